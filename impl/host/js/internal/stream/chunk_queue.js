const { Queue } = require('internal/queue');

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

module.exports = { ChunkQueue };
