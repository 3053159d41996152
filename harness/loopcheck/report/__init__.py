"""`loopcheck report`: a static site, a Markdown summary and badges, made from results."""
