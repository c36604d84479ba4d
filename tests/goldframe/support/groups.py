"""The groups of changed frames in a check's report, and two edits of the kettle to make some."""

from collections import Counter
from typing import NamedTuple

from tests.goldframe.support.kettle import SCREENS
from tests.goldframe.support.reviewing import data_of


class Group(NamedTuple):
    data: dict

    @property
    def items(self):
        return [item for way in self.data["ways"] for item in way]

    @property
    def screens(self):
        return dict(Counter(item["name"].split("/")[1] for item in self.items))

    @property
    def texts(self):
        return [text for item in self.items for text in item["texts"]]

    @property
    def edits(self):
        """Each as the places of its hunks, and its effect unless that is its own."""
        return " + ".join(
            " ".join(f"{file}:{line}" for file, line in (hunk["place"] for hunk in edit["hunks"]))
            + f" {edit['effect']}" * (edit["effect"] != "own")
            for edit in self.data["edits"]
        )


def reported_groups(suite):
    groups = data_of(suite.read(".goldframe/report.html"))["groups"]
    return [Group(group) for group in groups if group["kind"] == "changed"]


def groups_of(suite, *options):
    """The JSON must agree with the report."""
    findings = suite.findings("check", *options)
    groups = reported_groups(suite)
    in_report = {item["name"]: group.data["id"] for group in groups for item in group.items}
    assert {f["frame"]: f["group"] for f in findings if f["kind"] == "changed"} == in_report
    return groups


def screens_by_edits(suite, *options):
    return {group.edits: group.screens for group in groups_of(suite, *options)}


def move_title(kettle):
    return f"{SCREENS}:{kettle.edit(SCREENS, '{3, 1, 60, 7}', '{3, 2, 60, 7}')}"


def swap_menu_title(kettle):
    return f"{SCREENS}:{kettle.edit(SCREENS, '(STR_MENU_TITLE)', '(STR_HOME_TITLE)')}"
