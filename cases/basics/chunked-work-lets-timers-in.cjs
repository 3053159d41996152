// claim: Work split over immediates lets a timer fire between the pieces.
// rules: IMM-1, LOOP-1
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

function piece(number) {
  console.log(`piece ${number}`);
  if (number === 1) {
    setTimeout(() => console.log('timer'), 1);
    spin(3);
  }
  if (number < 3) setImmediate(piece, number + 1);
}
setImmediate(piece, 1);
