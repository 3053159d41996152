const { customPromisify, defineLazy } = require('internal/properties');
const { clearImmediate, clearTimeout, startImmediate, startTimeout } = require('internal/timers');
const { validateFunction } = require('internal/validators');

function setTimeout(callback, delay, ...args) {
  validateFunction(callback, 'callback');
  return startTimeout(callback, delay, args.length > 0 ? args : undefined, false, true);
}

function setInterval(callback, period, ...args) {
  validateFunction(callback, 'callback');
  return startTimeout(callback, period, args.length > 0 ? args : undefined, true, true);
}

function setImmediate(callback, ...args) {
  validateFunction(callback, 'callback');
  return startImmediate(callback, args.length > 0 ? args : undefined);
}

function clearInterval(timer) {
  clearTimeout(timer);
}

defineLazy(setTimeout, customPromisify, () => require('timers/promises').setTimeout);
defineLazy(setImmediate, customPromisify, () => require('timers/promises').setImmediate);

module.exports = {
  setTimeout,
  clearTimeout,
  setImmediate,
  clearImmediate,
  setInterval,
  clearInterval,
};
defineLazy(module.exports, 'promises', () => require('timers/promises'));
