// claim: The closed and ready promises of a failed or released stream give no unhandledRejection.
// rules: WEB-3, WEB-4
// needs: immediates, process, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

process.on('unhandledRejection', say('unhandled'));
const fail = (controller) => turn().then(() => controller.error(new Error()));
new ReadableStream({ start: fail }).getReader();
new WritableStream({ start: fail }).getWriter();
new ReadableStream().getReader().releaseLock();
new WritableStream().getWriter().releaseLock();
new ReadableStream({ start: fail }).pipeThrough(new TransformStream());
process.on('exit', say('exit'));
