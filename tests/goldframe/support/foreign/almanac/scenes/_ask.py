def ask(app, name):
    raise Exception(app.ffi.string(app.lib.ask(name.encode())).decode())
