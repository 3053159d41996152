// Filters a table of cases. The choices live in the address, so that a view can be linked to.
const form = document.getElementById('filters');
const body = document.getElementById('cases');
const table = body.parentElement;
const scroller = table.parentElement;
const columns = [...table.tHead.rows[0].cells].map((cell) => cell.textContent);
const RULE_ID = /^[a-z]+-\d+$/;
const VERDICTS = {
  failing: ['fail', 'hang', 'crash', 'flaky'],
  passing: ['pass'],
  'not judged': ['unsupported', 'inconclusive'],
  changed: ['differs'],
};

const cases = [...body.rows].map((row) => {
  const link = row.querySelector('a');
  return {
    row,
    link,
    page: link.getAttribute('href').split('#')[0],
    rules: row.dataset.rules.toLowerCase().split(' '),
    text: `${row.cells[0].textContent} ${globalThis.SOURCES?.[link.text] ?? ''}`.toLowerCase(),
  };
});
const ruleIds = new Set(cases.flatMap(({ rules }) => rules));

function hasVerdict(cells, { show, group }) {
  const judged = cells.filter((cell) => cell.className);
  if (show === 'differing')
    return new Set(judged.map((cell) => cell.className === 'pass')).size > 1;
  return judged.some(
    (cell) =>
      (!show || VERDICTS[show].includes(cell.className)) &&
      (!group || cell.dataset.group === group),
  );
}

function matches({ row, text, rules }, choice, chosen) {
  const cells = chosen.length ? chosen.map((index) => row.cells[index]) : [...row.cells].slice(1);
  const isFound = (word) =>
    RULE_ID.test(word) && ruleIds.has(word) ? rules.includes(word) : text.includes(word);
  return (
    ['topic', 'tier', 'depends'].every((key) => !choice[key] || row.dataset[key] === choice[key]) &&
    (!choice.rule || rules.includes(choice.rule.toLowerCase())) &&
    choice.search.toLowerCase().split(/\s+/).every(isFound) &&
    hasVerdict(cells, choice)
  );
}

// With a `problem`, no case is shown: a filter that is dropped would show another target's failures.
function apply(problem) {
  const fields = [...form.elements].map((field) => [field.name, field.value]);
  const choice = Object.fromEntries(fields);
  const chosen = [choice.target, choice.against].filter(Boolean).map((x) => columns.indexOf(x, 1));
  const anchor = chosen.length ? `#${table.rows[0].cells[chosen[0]].dataset.anchor}` : '';
  for (const each of cases) {
    each.row.hidden = Boolean(problem) || !matches(each, choice, chosen);
    each.link.setAttribute('href', each.page + anchor);
  }
  for (const row of table.rows) {
    for (const [index, cell] of [...row.cells].entries()) {
      cell.hidden = chosen.length > 0 && index > 0 && !chosen.includes(index);
    }
  }
  const shown = cases.filter(({ row }) => !row.hidden).length;
  const figures = [shown, cases.length].map((number) => number.toLocaleString('en'));
  document.getElementById('count').value = problem || `${figures.join(' of ')} cases`;
  return new URLSearchParams(fields.filter(([, value]) => value));
}

function readAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  let problem = '';
  for (const field of form.elements) {
    const value = asked.get(field.name) ?? '';
    field.value = value;
    if (field.value !== value) problem = `This report has no ${field.name} "${value}".`;
  }
  apply(problem);
}

form.hidden = false;
form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', () => history.replaceState(null, '', `#${apply()}`));
addEventListener('hashchange', () => {
  readAddress();
  form.scrollIntoView();
});
// Following this link would replace the filters in the address.
document.querySelector('.skip').addEventListener('click', (event) => {
  event.preventDefault();
  document.getElementById('main').focus();
});
// Browsers restore the page's position on Back, but not the table's own.
body.addEventListener('click', () => history.replaceState({ top: scroller.scrollTop }, ''));
readAddress();
scroller.scrollTop = history.state?.top ?? 0;
