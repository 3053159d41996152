// claim: A round trip through CompressionStream completes with nothing else to hold the loop.
// rules: WEB-7
// needs: fetch, web-streams
// tier: stable

(async () => {
  const packed = new Blob(['text']).stream().pipeThrough(new CompressionStream('gzip'));
  console.log(await new Response(packed.pipeThrough(new DecompressionStream('gzip'))).text());
})();
