from pathlib import Path

import pytest

from goldframe.web.bundle import link_modules
from tests.goldframe.support.kettle import Kettle
from tests.goldframe.support.projects import copy_jokeri, make_live
from tests.goldframe.web.preview.visitor import Visitor


@pytest.fixture
def visit(browser):
    """Opens a file or a served page. It may log no error, and ask for nothing from elsewhere."""
    visitors = []

    def visit(address, route="", **options):
        url = address.as_uri() if isinstance(address, Path) else address
        visitors.append(Visitor(browser, url, route, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [complaint for visitor in visitors for complaint in visitor.complaints] == []


@pytest.fixture(scope="module")
def twin(chromium):
    page = chromium.new_page()
    page.add_script_tag(content=link_modules(Path(__file__).with_name("twins.js")))
    yield lambda name, argument: page.evaluate(f"(given) => twins.{name}(given)", argument)
    page.close()


@pytest.fixture(scope="session")
def jokeri(tmp_path_factory):
    """A copy with its page built, which no test may change."""
    jokeri = copy_jokeri(tmp_path_factory.mktemp("jokeri") / "jokeri")
    assert jokeri.run("preview", "--out", "page.html").status == 0
    return jokeri


@pytest.fixture(scope="session")
def built_live(tmp_path_factory, built_kettle):
    kettle = make_live(Kettle(tmp_path_factory.mktemp("live") / "kettle", built_kettle.root))
    assert kettle.run("preview", "--out", "page.html").status == 0
    return kettle


@pytest.fixture
def live(tmp_path, built_live):
    """The minimal example with a plain state, and its page."""
    return Kettle(tmp_path / "kettle", built_live.root)


@pytest.fixture
def page(built_live):
    """The same page, for a test that changes no file."""
    return built_live / "page.html"
