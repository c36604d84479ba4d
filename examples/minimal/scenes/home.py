"""Each function is a state of the home screen. Its golden is goldens/<lang>/home/<name>.png."""

from goldframe import scene


def draw(app):
    app.lib.oled_language = app.lang_index
    app.lib.draw_home()
    return app.lib.oled_buffer


@scene
def cold(app):
    return draw(app)


@scene
def coffee(app):
    app.lib.kettle.drink = app.lib.COFFEE
    app.lib.kettle.degrees = 94
    app.lib.kettle.cups = 1
    return draw(app)


@scene
def empty(app):
    app.lib.kettle.is_empty = True
    return draw(app)
