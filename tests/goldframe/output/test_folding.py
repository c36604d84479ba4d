"""Findings with one cause share a line of the terminal."""

from goldframe.model.findings import Finding, Kind
from goldframe.model.frame_id import FrameId
from goldframe.output.summary import fold


def test_frame_with_several_alike_findings_is_named_once():
    frames = [FrameId("en", "menu", state) for state in "abbbbc"]
    [entry] = fold(Finding(Kind.COLLISION, "touches other ink", frame) for frame in frames)
    assert entry.detail.endswith("; likewise en/menu/b, en/menu/c")
