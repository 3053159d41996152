// Copies members with their getters and setters intact.
function mixIn(target, members) {
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(members));
}

// Node's I/O constructors may be called without `new`, or on an object that exists already, so they
// are plain functions and not classes.
function inherit(Child, Parent, ...memberSets) {
  Object.setPrototypeOf(Child, Parent);
  Object.setPrototypeOf(Child.prototype, Parent.prototype);
  for (const members of memberSets) mixIn(Child.prototype, members);
}

module.exports = { inherit, mixIn };
