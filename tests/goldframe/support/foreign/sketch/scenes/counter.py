from goldframe import scene


@scene
def start(app):
    pass


@scene
def one(app):
    app.press("up")
