"""Marks for the cases of a parametrized test."""

import pytest

SLOW = [pytest.mark.slow]
WIDE = [pytest.mark.slow, pytest.mark.wide]
