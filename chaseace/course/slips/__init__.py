"""Plain words in place of a traceback, for the slips that come of typing maths into Python."""
