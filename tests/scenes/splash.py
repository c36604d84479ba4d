from goldframe import scene


@scene
def opening(table):
    """The app opens on it."""
