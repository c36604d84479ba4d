from hypothesis import given
from hypothesis import strategies as st

from goldframe.fit.numbers import Digits, worst_numbers
from goldframe.tables.plural import ENGLISH, PluralRule

POLISH = PluralRule(3, "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2")
TEN_WIDTHS = st.tuples(*[st.integers(1, 7)] * 10)
FACES = st.builds(Digits, TEN_WIDTHS, TEN_WIDTHS, st.tuples(*[st.sampled_from("aaab")] * 10))


def extremes(numbers, digits, rule):
    """For each sign and plural form: both greatest widths, and the shapes of digit in use."""
    groups = {}
    for number in numbers:
        groups.setdefault(((number > 0) - (number < 0), rule.form(number)), []).append(abs(number))
    return {
        group: (
            max(map(digits.inner_width, members)),
            max(map(digits.final_width, members)),
            {digits.shapes[int(digit)] for digit in set(str(members)) if digit.isdigit()},
        )
        for group, members in groups.items()
    }


@given(
    st.integers(-30_000, 30_000), st.integers(0, 4_000), FACES, st.sampled_from([ENGLISH, POLISH])
)
def test_chosen_numbers_are_as_wide_as_any_in_the_range(low, length, digits, rule):
    chosen = worst_numbers(low, low + length, digits, rule)
    whole = range(low, low + length + 1)
    assert all(number in whole for number in chosen)
    assert extremes(chosen, digits, rule) == extremes(whole, digits, rule)


def test_whole_int32_range_comes_down_to_a_few_numbers():
    digits = Digits((6, 4, 6, 6, 7, 6, 6, 6, 6, 6), (5, 3, 5, 5, 6, 5, 5, 5, 5, 5), ("a",) * 10)
    assert worst_numbers(-(2**31) + 1, 2**31 - 1, digits, None) == (0, 2044444444, -2044444444)
