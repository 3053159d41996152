"""Real Node as the oracle: its versions, qualifying a script on it, and its recordings."""
