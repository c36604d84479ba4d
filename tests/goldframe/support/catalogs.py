"""A [catalog] from files that a test gives as text, with no app to build."""

import json

from goldframe.catalog.read import read_catalog
from goldframe.config.read import read_config

SUITE = '[screen]\nwidth = 8\nheight = 8\nlayout = "rows"\n[c]\nsources = ["*.c"]\n[catalog]\n'


def config_of(root, files, settings="", languages=("en", "de"), pattern="i18n/**/*.*"):
    top = f"languages = {json.dumps(languages)}\n" if languages else ""
    suite = {"goldframe.toml": f'{top}{SUITE}files = "{pattern}"\n{settings}\n', "app.c": ""}
    for name, content in (suite | files).items():
        if isinstance(content, dict):
            content = json.dumps(content, indent=1, ensure_ascii=False)
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_config(root, needs_scenes=False)


def catalog_of(root, files, *arguments, **options):
    settings = config_of(root, files, *arguments, **options).catalog
    return read_catalog(settings, {f.name: (root / f.name).read_bytes() for f in settings.files})


def places(findings, *fields):
    return sorted((f["kind"], f["file"], f.get("line", 0), *map(f.get, fields)) for f in findings)
