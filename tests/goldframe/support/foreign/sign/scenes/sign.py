from goldframe import scene


@scene
def too_long(app):
    app.lib.show(0, 0, b"Open all day and night")
    assert app.lib.show_dashes(17) == 117


@scene
def overprinted(app):
    app.lib.show(0, 0, b"Open")
    app.lib.show(10, 1, b"Shut")
