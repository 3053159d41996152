// claim: In the callback, this is the object that setImmediate returned.
// rules: API-2
// needs: immediates, timer-objects
// tier: stable
// shape: yes

const plain = setImmediate(function () {
  console.log(this === plain);
});
const withArguments = setImmediate(function () {
  console.log(this === withArguments);
}, 'argument');
