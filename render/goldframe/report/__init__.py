"""The page that shows a failing run, as a file and in `goldframe review`."""
