// claim: A bad callback gives ERR_INVALID_ARG_TYPE before the delay is looked at.
// rules: API-1
// tier: stable
// shape: yes

try {
  setTimeout(42, { valueOf: () => console.log('delay read') });
} catch (error) {
  console.log(error.code);
}
