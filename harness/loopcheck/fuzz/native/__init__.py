"""Generated native programs, which native-cases makes and plays. See docs/native-fuzzing.md."""
