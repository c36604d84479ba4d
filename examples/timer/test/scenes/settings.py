from goldframe import scene


@scene
def opened(app):
    app.wait(500).hold("ok", ms=900)


@scene
def silent(app):
    app.wait(500).hold("ok", ms=900).press("ok", "up")


@scene
def about(app):
    app.wait(500).hold("ok", ms=900).press("down", "down", "ok")
