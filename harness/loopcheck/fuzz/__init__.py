"""Comparing targets with Node on generated programs."""
