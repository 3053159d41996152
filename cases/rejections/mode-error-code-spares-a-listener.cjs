// claim: In warn-with-error-code mode a listener prevents both the warning and the status.
// rules: REJ-5
// needs: process
// tier: documented
// cites: node:cli#--unhandled-rejectionsmode
// env: NODE_OPTIONS=--unhandled-rejections=warn-with-error-code

process.on('warning', (warning) => console.log(warning.name));
process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
Promise.reject('heard');
