from goldframe import scene


@scene(each=range(2))
def boot(app, _):
    yield app.lib.pixels
    assert app.lib.boot() == 7
    yield app.lib.pixels


@scene(each=["wait_for_heat", "follow_missing_pointer", "print_much", "read_hardware"])
def uses(app, function):
    getattr(app.lib, function)()
    return app.lib.pixels
