// claim: A continue to any label of a for await loop leaves its iterator open, and a break closes it.
// rules: TASK-4
// needs: require, fs
// tier: stable

async function* numbers() {
  try {
    yield 1;
    yield 2;
    yield 3;
  } finally {
    await null;
    console.log('closed');
  }
}

// The project's linter cannot parse two labels on one loop, so the loop has a file of its own.
require('node:fs').writeFileSync(
  'loop.cjs',
  `module.exports = async (source) => {
     outer: inner: for await (const value of source) {
       console.log(value);
       if (value === 1) continue outer;
       if (value === 2) continue inner;
       break outer;
     }
     console.log('after');
   };`,
);
require('./loop.cjs')(numbers());
