import pytest

from goldframe.model.findings import Finding, Kind
from goldframe.output.lines import detail_of


@pytest.mark.parametrize("key", ["Log out", '"Log out"'])
def test_key_with_a_space_has_one_pair_of_quotes(key):
    assert detail_of(Finding(Kind.BOXES, "is new", key=key)) == '"Log out"  is new'
