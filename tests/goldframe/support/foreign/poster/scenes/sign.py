from goldframe import scene

SIGNS = {"seen": (255, 0, 0), "unseen": (40, 0, 0), "covered": (255, 1, 0), "copied": (255, 1, 1)}


@scene(each=SIGNS)
def way(app, sign):
    if app.state is None:
        return app.lib.sign_show(sign)
    app.state[0] = sign
    return None
