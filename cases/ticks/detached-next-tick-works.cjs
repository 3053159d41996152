// claim: nextTick works when it is called without process as its receiver.
// rules: API-2
// needs: next-tick
// tier: stable
// shape: yes

const { nextTick } = process;
nextTick(() => console.log('detached'));
nextTick.call({}, () => console.log('other receiver'));
