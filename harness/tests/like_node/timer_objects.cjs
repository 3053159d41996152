const proxied = new Proxy(
  setTimeout(() => console.log('must not run'), 1),
  {},
);
console.log(proxied.hasRef(), proxied.unref().hasRef(), proxied.ref().hasRef());
clearTimeout(proxied);
console.log(proxied._destroyed, proxied._idleTimeout);

const numbered = setTimeout(() => console.log('must not run'), 1);
setTimeout(() => console.log('a guessed number clears nothing'), 1);
for (let guess = 1; guess < 50; guess++) clearTimeout(guess);
for (const near of [numbered + 0.5, ` ${numbered}`]) clearTimeout(near);
console.log(numbered._destroyed);
clearTimeout(`${numbered}`);
console.log(numbered._destroyed);
