from __future__ import annotations

import click

from goldframe.checks.known import KnownFault, can_be_known, known_text, read_known
from goldframe.cli.common import exits, this_suite
from goldframe.config.model import KNOWN_FILE
from goldframe.model.files import write_if_changed
from goldframe.model.findings import Kind
from goldframe.model.frame_id import Selection
from goldframe.output.announce import announce
from goldframe.output.lines import count
from goldframe.output.progress import progress_bar
from goldframe.output.summary import Summary
from goldframe.output.terminal import echo
from goldframe.run.run import Options, run


@click.command()
@click.option("--prune", is_flag=True, help="Only remove those that are gone, and add none.")
@exits
def known(prune: bool) -> bool:
    """Record today's faults in known-faults.json, so that only new ones fail.

    A changed frame, a crash and a hang can never be known.
    """
    config = this_suite()
    before = {record.identity for record in read_known(config)}
    with progress_bar("scenes") as progress:
        result = run(config, Selection(), None, Options(progress=progress))
    added = [] if prune else list(filter(can_be_known, result.findings))
    records = [] if prune else [KnownFault.of(each) for each in (*result.known, *added)]
    if prune or result.failed:  # where a scene failed, nobody can say that a fault is gone
        records += result.known_records
    after = {record.identity for record in records}
    if (records or before) and write_if_changed(config.root / KNOWN_FILE, known_text(records)):
        changes = f"{len(after - before)} added, {len(before - after)} removed"
        echo(f"wrote {KNOWN_FILE}: {count(len(after), 'fault')}, {changes}")
    left = result._replace(
        findings=tuple(each for each in result.findings if prune or not can_be_known(each)),
        warnings=tuple(each for each in result.warnings if each.kind is not Kind.KNOWN),
        known=(*result.known, *added),
    )
    return announce(Summary.of_result(left))
