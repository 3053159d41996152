const { defineHidden, defineTag } = require('internal/properties');
const { declareUnsupportedValues } = require('internal/unsupported');

const LEGACY_CODES = {
  IndexSizeError: 1,
  InvalidCharacterError: 5,
  NotFoundError: 8,
  NotSupportedError: 9,
  InvalidStateError: 11,
  SyntaxError: 12,
  NetworkError: 19,
  AbortError: 20,
  QuotaExceededError: 22,
  TimeoutError: 23,
  DataCloneError: 25,
};

class DOMException extends Error {
  #name;

  constructor(message = '', options = 'Error') {
    const hasFields = typeof options === 'object' && options !== null;
    super(message, hasFields ? options : undefined);
    this.#name = `${hasFields ? (options.name ?? 'Error') : options}`;
    defineHidden(this, 'stack', this.stack.replace('Error', this.#name));
  }

  // Error's constructor reads it before the field exists.
  get name() {
    return #name in this ? this.#name : 'Error';
  }

  get code() {
    return Object.hasOwn(LEGACY_CODES, this.name) ? LEGACY_CODES[this.name] : 0;
  }
}
defineTag(DOMException);
Object.assign(DOMException, { ABORT_ERR: 20, TIMEOUT_ERR: 23, DATA_CLONE_ERR: 25 });
for (const target of [DOMException, DOMException.prototype]) {
  declareUnsupportedValues(
    target,
    'DOMException',
    `ABORT_ERR DATA_CLONE_ERR DOMSTRING_SIZE_ERR HIERARCHY_REQUEST_ERR INDEX_SIZE_ERR
   INUSE_ATTRIBUTE_ERR INVALID_ACCESS_ERR INVALID_CHARACTER_ERR INVALID_MODIFICATION_ERR
   INVALID_NODE_TYPE_ERR INVALID_STATE_ERR NAMESPACE_ERR NETWORK_ERR NOT_FOUND_ERR
   NOT_SUPPORTED_ERR NO_DATA_ALLOWED_ERR NO_MODIFICATION_ALLOWED_ERR QUOTA_EXCEEDED_ERR
   SECURITY_ERR SYNTAX_ERR TIMEOUT_ERR TYPE_MISMATCH_ERR URL_MISMATCH_ERR VALIDATION_ERR
   WRONG_DOCUMENT_ERR`,
  );
}

module.exports = { DOMException };
