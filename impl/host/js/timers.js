const { customPromisify, defineLazy } = require('internal/properties');
const { notAFunction } = require('internal/tasks');
const {
  clearImmediate,
  clearTimeout,
  startImmediate,
  startTimeout,
  toDelay,
} = require('internal/timers');

function setTimeout(callback, delay, ...args) {
  if (typeof callback !== 'function') throw notAFunction(callback);
  return startTimeout(callback, toDelay(delay), args.length > 0 ? args : undefined, false, true);
}

function setInterval(callback, period, ...args) {
  if (typeof callback !== 'function') throw notAFunction(callback);
  return startTimeout(callback, toDelay(period), args.length > 0 ? args : undefined, true, true);
}

function setImmediate(callback, ...args) {
  if (typeof callback !== 'function') throw notAFunction(callback);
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
