"""What a player would see of the app that a scene's driver holds."""


def name_of(lib, prefix, value):
    """Of a C constant: "game_over" for the value of SCREEN_GAME_OVER."""
    names = (name for name in dir(lib) if name.startswith(prefix))
    return next(name for name in names if getattr(lib, name) == value).removeprefix(prefix).lower()


def screen(table):
    return name_of(table.lib, "SCREEN_", table.lib.app_screen(table.app))


def frame(table):
    pixels = table.ffi.new("uint8_t[]", table.lib.FRAME_BYTES)
    table.lib.app_render(table.app, pixels)
    return bytes(table.ffi.buffer(pixels))
