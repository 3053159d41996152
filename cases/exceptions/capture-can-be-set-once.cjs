// claim: A second capture callback is refused while one is set.
// rules: API-11
// needs: process
// tier: documented
// cites: node:process#processsetuncaughtexceptioncapturecallbackfn
// cites: node:errors#err_uncaught_exception_capture_already_set
// cites: node:process#processhasuncaughtexceptioncapturecallback
// shape: yes

console.log(process.hasUncaughtExceptionCaptureCallback());
process.setUncaughtExceptionCaptureCallback(() => {});
console.log(process.hasUncaughtExceptionCaptureCallback());
try {
  process.setUncaughtExceptionCaptureCallback(() => {});
} catch (error) {
  console.log(error.code);
}
