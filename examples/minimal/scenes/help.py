from goldframe import scene


@scene
def text(app):
    """A frame for each page, however many the language needs."""
    app.lib.oled_language = app.lang_index
    for first in range(0, app.lib.draw_help(0), app.lib.HELP_ROWS):
        app.lib.draw_help(first)
        yield app.lib.oled_buffer
