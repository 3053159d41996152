"""The conformance and benchmark suite for Node.js-style event loops."""

__version__ = "0.1.0"
