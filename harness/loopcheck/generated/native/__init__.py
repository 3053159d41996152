"""Generated native programs: playing, recording and shrinking them."""
