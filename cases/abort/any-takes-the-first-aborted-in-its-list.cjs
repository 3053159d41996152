// claim: AbortSignal.any() of signals that are already aborted takes the reason of the first in its list.
// rules: ABORT-1
// needs: abort
// tier: stable
// shape: yes

const earlier = AbortSignal.abort('earlier');
const later = AbortSignal.abort('later');
console.log(AbortSignal.any([earlier, later]).reason);
console.log(AbortSignal.any([later, earlier]).reason);
