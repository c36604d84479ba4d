from goldframe import scene

USES = {
    "nothing": lambda lib, ffi: None,
    "call": lambda lib, ffi: lib.send_frame(),
    "callback": lambda lib, ffi: lib.run_callback(),
    "read": lambda lib, ffi: lib.show_clock(),
    "write": lambda lib, ffi: lib.set_backlight(),
    "element": lambda lib, ffi: lib.show_calibration(40_000),
    "main": lambda lib, ffi: lib.main(),
    "null": lambda lib, ffi: lib.follow_null(),
    "raised": lambda lib, ffi: lib.raise_fault(),
    "spaced": lambda lib, ffi: ffi.new("Spaced *"),
    "spaced_field": lambda lib, ffi: lib.the_spaced().last,
    "holds_spaced": lambda lib, ffi: ffi.new("HoldsSpaced *"),
    "straddling": lambda lib, ffi: ffi.new("struct straddling *"),
    "vector": lambda lib, ffi: ffi.new("Vector *"),
    "holds_vector": lambda lib, ffi: ffi.sizeof("HoldsVector"),
    "vector_sum": lambda lib, ffi: lib.vector_sum,
    "log_list": lambda lib, ffi: lib.log_list,
    "gaussian": lambda lib, ffi: lib.gaussian,
    "assembly": lambda lib, ffi: lib.enter_critical(),
    "unnamed_header": lambda lib, ffi: lib.vendor_twice(1),
    "static": lambda lib, ffi: lib.private_limit,
    "register": lambda lib, ffi: lib.GPIOA,
    "static_variable": lambda lib, ffi: lib.shadow,
    "static_function": lambda lib, ffi: lib.is_font(),
    "never_defined": lambda lib, ffi: lib.never_defined(),
    "incomplete": lambda lib, ffi: lib.door_icon,
    "typo": lambda lib, ffi: lib.sned_frame(),
}


@scene(each=USES)
def uses(app, use):
    use(app.lib, app.ffi)
    return app.lib.pixels
