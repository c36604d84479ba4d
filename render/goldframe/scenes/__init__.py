"""Defining scenes, finding them, and starting the device for each."""

IMPORTING = "goldframe: importing "  # in the worker's log, before a module's name or nothing
