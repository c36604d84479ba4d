from goldframe import scene


@scene
def started(app):
    app.wait(500).press("down", "ok")


@scene
def paused(app):
    app.wait(500).press("up", "ok").wait(75_000).press("ok")


@scene
def ready(app):
    app.wait(500).press("ok").wait(120_000)


@scene
def low_battery(app):
    app.lib.battery_percent = 5
    app.wait(500).press("ok")
