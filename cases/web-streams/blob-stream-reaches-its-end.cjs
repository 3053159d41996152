// claim: The stream of a Blob gives all its bytes and then ends, with nothing else to hold the loop.
// rules: WEB-7
// needs: web-streams
// tier: stable

(async () => {
  let bytes = 0;
  for await (const chunk of new Blob([new Uint8Array(70000), new Blob(['two']), 'three']).stream())
    bytes += chunk.length;
  console.log(bytes);
})();
