// claim: In a timer's callback, this is the object that setTimeout returned.
// rules: API-2
// needs: timer-objects
// tier: stable
// shape: yes

const plain = setTimeout(function () {
  console.log(this === plain);
}, 1);
const withArguments = setTimeout(
  function () {
    console.log(this === withArguments);
  },
  1,
  'argument',
);
