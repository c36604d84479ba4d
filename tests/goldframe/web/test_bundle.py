import re

import pytest

from goldframe.web.bundle import Page, inline_page, link_modules
from tests.goldframe.support.reviewing import data_of

MARKUP = "</script></title><b>$script"


@pytest.fixture
def page(tmp_path):
    (tmp_path / "body.html").write_text("<main></main>")
    (tmp_path / "main.js").write_text('import { a } from "./a.js";\nimport { b } from "./b.js";\n')
    (tmp_path / "a.js").write_text('import { b } from "./b.js";\nexport const a = b;\n')
    (tmp_path / "b.js").write_text("export function b() {}\n")
    return Page([tmp_path / "body.html"], [], tmp_path / "main.js")


def test_title_and_data_never_become_markup(page):
    html = inline_page(page, MARKUP, {"text": MARKUP})
    assert "<b>" not in html
    assert data_of(html) == {"text": MARKUP}


def test_only_a_served_page_may_connect(page):
    assert "default-src 'none'" in inline_page(page, "", {})
    assert "connect-src" not in inline_page(page, "", {})
    assert "connect-src 'self'" in inline_page(page, "", {}, served=True)


def test_each_module_is_linked_once_after_its_imports(page):
    script = link_modules(page.script)
    assert re.findall(r"^// (\S+)", script, re.M) == ["b.js", "a.js", "main.js"]
    assert not re.search(r"^(import|export) ", script, re.M)


def test_modules_that_import_each_other_are_refused(page):
    page.script.with_name("b.js").write_text('import { a } from "./a.js";\n')
    with pytest.raises(ValueError, match=r"a\.js imports itself, through b\.js"):
        link_modules(page.script)
