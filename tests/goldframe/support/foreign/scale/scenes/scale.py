from goldframe import scene


@scene
def weight(app):
    app.lib.language, app.lib.grams = app.lang_index, 250
    app.lib.show_weight()
    return app.lib.lcd


@scene
def settings(app):
    app.lib.language = ["en", "de"].index(app.lang)
    app.lib.show_settings()
    return app.lib.lcd
