from goldframe import scene


@scene
def start(app):
    pass
