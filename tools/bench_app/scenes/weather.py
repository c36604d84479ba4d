from goldframe import App, scene


@scene(each=range(500))
def day(app: App, number: int) -> object:
    return app.lib.show_day(number)
