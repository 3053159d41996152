// What stat() and readdir() say about a file.

const { constants } = binding('fs');
const kType = Symbol('type');

const countNames = 'dev mode nlink uid gid rdev blksize ino size blocks'.split(' ');
// stat(2) has no time of birth, so the time of the last status change stands in for it.
const timePlaces = { atime: 10, mtime: 12, ctime: 14, birthtime: 14 };

class Stats {
  constructor(fields, bigint) {
    const number = bigint ? BigInt : Number;
    for (const [index, name] of countNames.entries()) this[name] = number(fields[index]);
    for (const [name, at] of Object.entries(timePlaces)) {
      this[`${name}Ms`] = number(fields[at]) * number(1000) + number(fields[at + 1]) / number(1e6);
      if (bigint) this[`${name}Ns`] = BigInt(fields[at]) * 10n ** 9n + BigInt(fields[at + 1]);
    }
  }

  get [kType]() {
    return Number(this.mode) & constants.S_IFMT;
  }
}

for (const name of Object.keys(timePlaces)) {
  Object.defineProperty(Stats.prototype, name, {
    get() {
      return new Date(Math.round(Number(this[`${name}Ms`])));
    },
  });
}

class Dirent {
  constructor(name, parentPath, type) {
    this.name = name;
    this.parentPath = parentPath;
    this[kType] = type;
  }
}

const typeTests = {
  isFile: constants.S_IFREG,
  isDirectory: constants.S_IFDIR,
  isSymbolicLink: constants.S_IFLNK,
  isBlockDevice: constants.S_IFBLK,
  isCharacterDevice: constants.S_IFCHR,
  isFIFO: constants.S_IFIFO,
  isSocket: constants.S_IFSOCK,
};
for (const [name, type] of Object.entries(typeTests)) {
  Stats.prototype[name] = Dirent.prototype[name] = function () {
    return this[kType] === type;
  };
}

// The binding puts a letter for the entry's type before its name.
const direntOf = (entry, folder) =>
  new Dirent(entry.slice(1), folder, (entry.charCodeAt(0) - 97) << 12);

module.exports = { Dirent, Stats, direntOf };
