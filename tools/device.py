"""Build Jokeri for the Flipper's Cortex-M4, run it on an emulated one, and check its limits."""

import json
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

import click

from cortex import FAP, ROOT
from cortex.report import Report, measure
from goldframe import CannotRun


def describe(report: Report) -> str:
    lines = [f"{'frames':28}{report.identical:>12} of {report.frames} are their goldens"]
    lines.append(f"{'pulka':28}{'the same' if report.pulka_identical else 'differs':>12}")
    lines += [
        f"{name:28}{getattr(report, name):>12,} of at most {limit:,}"
        for name, limit in report.limits.items()
    ]
    if report.unexported is None:
        lines.append(f"{'imports':28}{len(report.imports):>12} not checked: see --api-symbols")
    else:
        lines.append(f"{'unexported':28}{len(report.unexported):>12} of {len(report.imports)}")
    return "\n".join([*lines, *(f"FAILED {fault}" for fault in report.faults)])


def show_progress(stage: str) -> None:
    if sys.stderr.isatty():
        click.echo(f"{stage}...", err=True)


@click.command()
@click.option(
    "--api-symbols",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Check the imports against an SDK's api_symbols.csv.",
)
@click.option(
    "--all-deals",
    is_flag=True,
    help="Measure Hard bots over a whole pulka of each rule set, not six deals. Takes minutes.",
)
@click.option(
    "--cache",
    type=click.Path(file_okay=False, path_type=Path),
    default=ROOT / ".goldframe" / "miniature",
    metavar="FOLDER",
    help="Keep compiled files here, instead of in .goldframe/miniature.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def main(api_symbols: Path | None, all_deals: bool, cache: Path, as_json: bool) -> None:
    """Compile fap/ with the firmware's flags, and run it on an emulated Cortex-M4.

    Every scene must give its golden there, and every step the state that it gives on this PC.
    Exits with 0 if all holds, 1 if not, and 2 if it could not run.
    """
    try:
        with tempfile.TemporaryDirectory() as folder:
            report = measure(FAP, Path(folder), cache, api_symbols, all_deals, show_progress)
    except CannotRun as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(2)
    ok = not report.faults
    click.echo(json.dumps({"ok": ok, **asdict(report)}) if as_json else describe(report))
    sys.exit(0 if ok else 1)


if __name__ == "__main__":
    main()
