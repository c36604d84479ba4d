"""A simulator of the Flipper's firmware, under which the app's real entry code runs.

The app's C runs on a Machine, which is this PC or an emulated Cortex-M4, until it calls the
firmware; the call is then answered in Python. Time is counted, not measured, so a run repeats
exactly. Begin at flipper.py.
"""
