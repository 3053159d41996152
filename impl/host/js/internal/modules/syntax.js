// Questions about a source that the engine has no call for. Patterns only prepare the text; where
// a wrong answer would matter, the engine's parser has the last word.

const { checkSyntax } = binding('modules');

function parses(source) {
  try {
    checkSyntax(source, 'probe');
    return true;
  } catch {
    return false;
  }
}

const withoutShebang = (source) => source.replace(/^#!/, '//');
const parsesAsBody = (source, kind = '') =>
  parses(`(${kind} function () {${withoutShebang(source)}\n})`);

const STRING = String.raw`(?:'[^'\n]*'|"[^"\n]*")`;
const FROM = String.raw`${STRING}(?:\s*with\s*\{[^}]*\})?`;
const DECLARATIONS = new RegExp(
  String.raw`\b(?:import\s*${FROM}|(?:import|export)\b[\w$\s,*{}]*?\bfrom\s*${FROM}|export\s*\{[^}]*\})`,
  'g',
);

// A module's code with its imports and exports taken out.
const asFunctionBody = (source) =>
  source
    .replace(DECLARATIONS, '')
    .replace(/\bexport\s+default\b/g, ';var $default =')
    .replace(/\bexport\s+(?=(?:async|class|const|function|let|var)\b)/g, '')
    .replace(/\bimport\.meta\b/g, 'meta');

function hasTopLevelAwait(source) {
  if (!/\bawait\b/.test(source)) return false;
  // In a plain function, `await (x)` would parse as a call.
  const body = asFunctionBody(source).replace(/(?<!\bfor\s*)\bawait\s*(?=[([`+-])/g, 'await void ');
  return !parsesAsBody(body) && parsesAsBody(body, 'async');
}

// Whether it is sound as a script or as a module.
const parsesLoosely = (source) => parsesAsBody(asFunctionBody(source), 'async');

// Whether it has syntax that only a module may have.
function isModule(source) {
  if (!/\b(?:import|export|await)\b/.test(source) || parsesAsBody(source)) return false;
  return parsesLoosely(source);
}

const NAME = String.raw`[\w$]+`;
const EXPORT_FORMS = [
  new RegExp(String.raw`\bexports\.(${NAME})\s*=(?!=)`, 'g'),
  /\bexports\[['"]([^'"]+)['"]\]\s*=(?!=)/g,
  /\bdefineProperty\(\s*(?:module\.)?exports\s*,\s*['"]([^'"]+)['"]/g,
];

// Like Node, this reads an exported object literal only as far as its values are plain names.
function literalKeys(source) {
  const literal = /\bmodule\.exports\s*=\s*\{([^}]*)/.exec(source)?.[1] ?? '';
  const keys = [];
  for (const entry of literal.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '').split(',')) {
    const [, key, colon, value, rest] =
      /^\s*['"]?([\w$]+)['"]?\s*(:?)\s*([A-Za-z_$][\w$]*)?([\s\S]*)/.exec(entry) ?? [];
    if (key === undefined || (colon && !value)) break;
    keys.push(key);
    if (rest.trim() !== '') break;
  }
  return keys;
}

// The names that an ES module may import from a CommonJS source, found without running it.
function commonjsExports(source) {
  const assigned = EXPORT_FORMS.flatMap((form) =>
    [...source.matchAll(form)].map(([, name]) => name),
  );
  return [...assigned, ...literalKeys(source)];
}

module.exports = { commonjsExports, hasTopLevelAwait, isModule, parsesLoosely };
