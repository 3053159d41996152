// claim: A digest is of the bytes at the call, even if they change while it waits for the pool.
// rules: ENGINE-1
// needs: web-crypto
// tier: stable
// env: UV_THREADPOOL_SIZE=1

(async () => {
  const { subtle } = globalThis.crypto;
  const data = new Uint8Array(8);
  subtle.digest('SHA-1', new Uint8Array(1 << 22));
  const sum = subtle.digest('SHA-1', data);
  data.fill(1);
  console.log(new Uint8Array(await sum)[0]);
})();
