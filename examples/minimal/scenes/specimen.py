from goldframe import scene


@scene(specimen=True)
def font(app):
    """Every glyph, and the mark that stands for one that the font lacks."""
    text = "ABCDEFGHIJKLM NOPQRSTUVWXYZ ÄÖÜ 0123456789 .,:!?+- €"
    app.lib.oled_literal({"x": 4, "y": 4, "w": 120, "h": 56}, text.encode())
    return app.lib.oled_buffer
