// claim: Handling the middle one of three rejections leaves the order of the other two.
// rules: REJ-2
// needs: process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
const promises = ['a', 'b', 'c'].map((reason) => Promise.reject(reason));
Promise.resolve().then(() => promises[1].catch(() => console.log('catch b')));
