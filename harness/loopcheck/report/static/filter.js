// Filters the table of cases. The choices live in the address, so that a view can be linked to.
const form = document.getElementById('filters');
const body = document.getElementById('cases');
const table = body.parentElement;
const VERDICTS = {
  failing: ['fail', 'hang', 'crash', 'flaky'],
  passing: ['pass'],
  'not judged': ['unsupported', 'inconclusive'],
};

const cases = [...body.rows].map((row) => ({
  row,
  text: `${row.cells[0].textContent} ${row.dataset.rules}`.toLowerCase(),
  verdicts: [...row.cells].slice(1).map((cell) => cell.className),
}));

function matches({ row, text, verdicts }, choice, column) {
  const seen = column ? [verdicts[column - 1]] : verdicts;
  const wanted = (verdict) => !choice.show || VERDICTS[choice.show].includes(verdict);
  const words = choice.search.toLowerCase().split(/\s+/);
  return (
    (!choice.topic || row.dataset.topic === choice.topic) &&
    (!choice.tier || row.dataset.tier === choice.tier) &&
    (!choice.rule || row.dataset.rules.split(' ').includes(choice.rule)) &&
    words.every((word) => text.includes(word)) &&
    seen.some((verdict) => verdict && wanted(verdict))
  );
}

function apply() {
  const fields = [...form.elements].map((field) => [field.name, field.value]);
  const choice = Object.fromEntries(fields);
  // The targets come in the same order in the menu as in the table.
  const column = Math.max(form.elements.target.selectedIndex, 0);
  for (const each of cases) each.row.hidden = !matches(each, choice, column);
  for (const row of table.rows) {
    for (const [index, cell] of [...row.cells].entries()) {
      cell.hidden = column > 0 && index > 0 && index !== column;
    }
  }
  const shown = cases.filter(({ row }) => !row.hidden).length;
  const figures = [shown, cases.length].map((number) => number.toLocaleString('en'));
  document.getElementById('count').value = `${figures.join(' of ')} cases`;
  return new URLSearchParams(fields.filter(([, value]) => value));
}

function readAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  for (const field of form.elements) field.value = asked.get(field.name) ?? '';
  apply();
}

form.hidden = false;
form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', () => history.replaceState(null, '', `#${apply()}`));
addEventListener('hashchange', () => location.hash !== '#main' && readAddress());
readAddress();
