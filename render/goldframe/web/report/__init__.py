"""What shows a failing run: its page, as a file and in `goldframe review`, and its pictures."""
