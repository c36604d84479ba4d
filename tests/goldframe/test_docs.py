import re
from pathlib import Path

import goldframe

ROOT = Path(__file__).parents[2]


def test_public_names_are_those_in_the_docs():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    table = page.partition("| Name |")[2].partition("\n\n")[0]
    assert sorted(re.findall(r"^\| `(\w+)", table, re.M)) == goldframe.__all__
    assert all(getattr(goldframe, name) for name in goldframe.__all__)


def test_links_in_the_docs_lead_somewhere():
    broken, followed = [], 0
    for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md")):
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            followed += 1
            path = page.parent / target if target else page
            heading = rf"(?im)^#+ {anchor.replace('-', '.')}$"
            text = (
                path.read_text("utf-8").replace("'", "").replace('"', "")
                if anchor and path.exists()
                else ""
            )
            if not path.exists() or (anchor and not re.search(heading, text)):
                broken.append((page.name, target, anchor))
    assert followed > 0
    assert broken == []
