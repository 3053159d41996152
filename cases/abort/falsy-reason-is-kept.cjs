// claim: Only an undefined reason is replaced by the default one.
// rules: ABORT-1
// needs: abort
// tier: stable
// shape: yes

for (const reason of [0, '', false, null, undefined]) {
  const controller = new AbortController();
  controller.abort(reason);
  console.log(`${JSON.stringify(reason)} is kept: ${controller.signal.reason === reason}`);
}
