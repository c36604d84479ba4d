"""The search alone, on diffs too large to build for a test. A frame is the pieces that it shows."""

from hypothesis import given
from hypothesis import strategies as st

from goldframe.causes.diffs import Piece
from goldframe.causes.search import find_causes


def pieces_of(count):
    return tuple(Piece(number, 0, 0) for number in range(count))


@given(st.data(), st.integers(1, 14))
def test_each_frame_gets_its_own_pieces_whatever_builds_only_with_what(data, count):
    pieces = pieces_of(count)
    any_piece = st.sampled_from(pieces)
    frames = data.draw(st.lists(st.frozensets(any_piece, min_size=1, max_size=3), min_size=1))
    needs = data.draw(st.lists(st.tuples(any_piece, any_piece), max_size=4))

    def draw(applied):
        if all(needed in applied for piece, needed in needs if piece in applied):
            return {number: shown & applied for number, shown in enumerate(frames)}
        return None

    causes = find_causes(pieces, draw)
    tied = {piece for pair in needs for piece in pair}
    for number, shown in enumerate(frames):
        blamed = {piece for cause in causes if number in cause.effects for piece in cause.block}
        assert shown <= blamed <= shown | tied


def test_two_edits_among_two_hundred_take_few_trials():
    pieces, trials = pieces_of(200), []

    def draw(applied):
        trials.append(applied)
        return {number: pieces[number] in applied for number in (17, 140)}

    assert [cause.block for cause in find_causes(pieces, draw)] == [pieces[17:18], pieces[140:141]]
    assert len(trials) < 30
