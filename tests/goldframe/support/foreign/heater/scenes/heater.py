import re
from pathlib import Path

from goldframe import scene


@scene(each=range(3))
def fresh(app, _):
    assert app.lib.count_everything() == 0
    assert (app.lib.from_c(), app.lib.from_cxx(), app.lib.from_assembly) == (3, 4, 5)
    assert app.lib.seconds_now() == 946684800
    app.lib.draw()
    libraries = set(re.findall(r"/cache/\S+", Path("/proc/self/maps").read_text()))
    assert len(libraries) == 2, "an earlier scene's library is still loaded"
    return app.lib.pixels


@scene(each={"standard": 0, "text": 1, "own": 2, "library": 3})
def uses_throw(app, how):
    app.lib.fail(how)
    return app.lib.pixels


@scene(each={"functions": 0, "vtable": 1, "static": 2, "object": 3})
def uses_undefined(app, what):
    app.lib.use_hardware(what)
    assert app.lib.pixels[0] == 0
    return app.lib.pixels


@scene
def uses_mangled(app):
    app.lib.without_c_linkage()
