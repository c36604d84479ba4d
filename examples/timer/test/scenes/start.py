from goldframe import scene


@scene
def splash(app):
    """A scene begins as soon as the firmware shows something."""


@scene
def teas(app):
    app.wait(500)


@scene
def asleep(app):
    app.wait(31_000)
