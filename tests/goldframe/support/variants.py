"""The kettle as a product line. `tall` comes first, so that it is not the first that inherits."""

VARIANTS = """
[variants.tall]
screen = { height = 72 }
c = { defines = ["OLED_HEIGHT=72"] }

[variants.plain]
"""


def goldens_of(app, folder="goldens"):
    files = (path for path in (app / folder).rglob("*") if path.is_file())
    return {str(path.relative_to(app / folder)): path.read_bytes() for path in files}


def of_kind(findings, kind):
    return [finding for finding in findings if finding["kind"] == kind]
