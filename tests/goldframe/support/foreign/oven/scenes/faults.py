from goldframe import scene

FAULTS = {
    "null": lambda app: app.lib.read_null(),
    "call": lambda app: app.lib.call_null(),
    "division": lambda app: app.lib.divide(0),
    "assert": lambda app: app.lib.check(400),
    "recursion": lambda app: app.lib.recurse(0),
    "library": lambda app: app.lib.copy_to(app.ffi.NULL, 32),
    "loop": lambda app: app.lib.spin(),
    "overrun": lambda app: app.lib.smash_stack(200),
}


@scene(each=FAULTS)
def uses(app, fault):
    fault(app)
    return app.lib.pixels
