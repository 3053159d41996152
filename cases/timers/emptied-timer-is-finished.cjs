// claim: A timer whose _onTimeout is null is finished once it is due, and stops holding the loop.
// rules: API-8
// needs: timer-objects, process
// tier: stable
// shape: yes

const emptied = setTimeout(() => console.log('emptied'), 1);
emptied._onTimeout = null;
setTimeout(() => console.log('far timer'), 60_000).unref();
process.on('exit', () => console.log(`destroyed: ${emptied._destroyed}`));
