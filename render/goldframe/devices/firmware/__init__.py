"""A firmware with its own main loop, run as a coroutine in virtual time."""
