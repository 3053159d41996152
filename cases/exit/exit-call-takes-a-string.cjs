// claim: process.exit() takes a string that spells an integer, and its listeners get the number.
// rules: EXIT-6
// needs: process
// tier: quirk
// shape: yes

process.on('exit', (code) => console.log(`exit: ${typeof code} ${code}`));
process.exit('4');
