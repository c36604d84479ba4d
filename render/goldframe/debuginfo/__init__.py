"""Reads a built library's symbols and debug information, with pyelftools.

That is slow to import, so a run that builds nothing and passes does not load this.
"""
