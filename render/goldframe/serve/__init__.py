"""A server for one page of goldframe's, which only this machine and that page can talk to."""
