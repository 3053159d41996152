// What the loader reads from a file's syntax: its format, its exports and a top-level await.

const FILES = {
  'comment.js': "// import 'a';\nexports.word = 'export default 1'; // exports.absent = 1",
  'redeclares.js': 'const require = 1; export { require };',
  'quoted.js': "const a = 1; export { a as 'two words' }; export const text = `import b from '`;",
  'inner-await.mjs': 'export const later = async () => await (0), text = "await x";',
  'call-await.mjs': 'await(0);',
  'key-await.mjs': 'class A { [await 0]() {} }',
  'loop-await.mjs': 'for await (const a of []);',
  'base.cjs': 'exports.first = 1; if (false) exports.never = 2;',
  'forward.cjs': "module.exports = require('./base.cjs');",
  'spread.cjs': "const own = 1; module.exports = { own, ...require('./forward.cjs') };",
};

async function main() {
  for (const [name, text] of Object.entries(FILES)) require('node:fs').writeFileSync(name, text);
  for (const name of Object.keys(FILES)) {
    const path = `${process.cwd()}/${name}`;
    try {
      require(path);
    } catch (error) {
      console.log(name, error.code);
    }
    console.log(name, Object.keys(await import(path)).join());
  }
}
main();
