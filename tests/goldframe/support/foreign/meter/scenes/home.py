from goldframe import scene


@scene
def asking(app):
    app.lib.show_title(b"Voltage")
    app.lib.show_printed(0, 16, b"12 V")
    app.lib.show_bar(0, 28, 40, 3, app.lib.LCD_SET)
    app.lib.show_dialog()
