// A first-in, first-out queue whose operations take constant time on average.

class Queue {
  #items = [];
  #head = 0;

  get size() {
    return this.#items.length - this.#head;
  }

  get first() {
    return this.#items[this.#head];
  }

  push(item) {
    this.#items.push(item);
  }

  unshift(item) {
    if (this.#head > 0) this.#items[--this.#head] = item;
    else this.#items.unshift(item);
  }

  shift() {
    const item = this.#items[this.#head];
    this.#items[this.#head++] = undefined;
    if (this.#head * 2 > this.#items.length) {
      this.#items = this.#items.slice(this.#head);
      this.#head = 0;
    }
    return item;
  }

  toArray() {
    return this.#items.slice(this.#head);
  }

  takeAll() {
    const all = this.toArray();
    this.#items = [];
    this.#head = 0;
    return all;
  }
}

// A queue of strings or of buffers that can be cut anywhere.
class ChunkQueue extends Queue {
  take(count) {
    const parts = [];
    for (let missing = count; missing > 0; missing -= parts.at(-1).length) {
      const chunk = this.shift();
      if (chunk.length > missing) this.unshift(chunk.slice(missing));
      parts.push(chunk.length > missing ? chunk.slice(0, missing) : chunk);
    }
    if (parts.length === 1) return parts[0];
    return typeof parts[0] === 'string' ? parts.join('') : Buffer.concat(parts, count);
  }
}

module.exports = { ChunkQueue, Queue };
