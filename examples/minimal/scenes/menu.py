from goldframe import scene


@scene(each={"first": 0, "last": 2})
def row(app, cursor):
    app.lib.oled_language = app.lang_index
    app.lib.kettle.cursor = cursor
    app.lib.draw_menu()
    return app.lib.oled_buffer
