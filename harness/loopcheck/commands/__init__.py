"""The commands that judge subjects, one module each."""
