from goldframe import scene


@scene
def basket(app):
    for items in (1, 3, 5):
        app.lib.show_basket(items)
        yield app.lib.screen


@scene
def instructions(app):
    app.lib.show_help()
    return app.lib.screen
