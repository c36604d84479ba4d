"""The faults that a project has recorded as known, so that only new ones fail."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from goldframe.checks.evidence import Evidence
from goldframe.config.model import KNOWN_FILE, Config
from goldframe.model.errors import CannotRun
from goldframe.model.files import decode_input, read_input
from goldframe.model.findings import STRING_KINDS, Finding, Kind

VERSION = 1
_KNOWABLE = STRING_KINDS | {Kind.COLLISION, Kind.OFFSCREEN, Kind.INVISIBLE}
_LINE_NUMBER = r"(?<=\w):\d+\b"
_ROOM = r"(?<=needs )\d+|(?<=lines, )\d+|(?<=, has )\d+"


class KnownFault(NamedTuple):
    """A finding without what an unrelated edit would change."""

    kind: str
    lang: str = ""
    file: str = ""
    key: str = ""
    text: str = ""
    message: str = ""
    frame: str = ""  # one that showed it, which is no part of what it is

    @classmethod
    def of(cls, finding: Finding) -> KnownFault:
        """Words in the C, and an entry that nothing draws, are the fault of no one language."""
        is_literal = finding.kind is Kind.UNTRANSLATED and finding.text and not finding.key
        is_shared = is_literal or finding.kind is Kind.UNDRAWN
        return cls(
            str(finding.kind),
            "" if is_shared else finding.lang or (finding.frame.lang if finding.frame else ""),
            finding.file or "",
            finding.key or "",
            finding.text or "",
            re.sub(_LINE_NUMBER, "", finding.message),
            str(finding.frame or ""),
        )

    @property
    def identity(self) -> KnownFault:
        """A format in the C is one fault, whatever numbers fill it."""
        text = re.sub(r"\d+", "0", self.text) if self.kind == Kind.UNTRANSLATED else self.text
        return self._replace(text=text, frame="")

    @property
    def outline(self) -> KnownFault:
        return self.identity._replace(message=re.sub(_ROOM, "", self.message))

    @property
    def excess(self) -> list[int]:
        """By how many pixels an overflow is too wide, too high, or both."""
        sizes = re.findall(r"(\d+) px(?: of height)?, has (\d+)", self.message)
        return [int(needs) - int(has) for needs, has in sizes]


class Excused(NamedTuple):
    new: list[Finding]
    known: list[Finding]
    gone: list[Finding]  # warnings
    records: list[KnownFault]  # those that are not gone


def can_be_known(finding: Finding) -> bool:
    return finding.kind in _KNOWABLE and not finding.is_stale_table


def excuse(findings: Sequence[Finding], evidence: Evidence) -> Excused:
    lines = read_known(evidence.config)
    if not lines:
        return Excused(list(findings), [], [], [])
    by_outline: dict[KnownFault, list[KnownFault]] = {}
    for record in lines:
        by_outline.setdefault(record.outline, []).append(record)
    faults = [KnownFault.of(each) for each in findings]
    todays = {fault.identity for fault in faults}
    new, known, used = list[Finding](), list[Finding](), set[KnownFault]()
    for finding, fault in zip(findings, faults, strict=True):
        alike = by_outline.get(fault.outline, ()) if can_be_known(finding) else ()
        same = [record for record in alike if record.identity == fault.identity]
        shown = (finding.frame, *finding.also_in)
        frames = {str(frame) for frame in shown}
        frames |= {str(frame._replace(variant="")) for frame in shown if frame}  # an older record's
        changed = [r for r in alike if r.identity not in todays and r.frame in frames]
        used.update(same or changed)
        is_no_worse = any(all(map(int.__le__, fault.excess, r.excess)) for r in changed)
        (known if same or is_no_worse else new).append(finding)
    gone = {each: line for each, line in lines.items() if each not in used and _saw(each, evidence)}
    warnings = [_gone(*each) for each in gone.items()]
    return Excused(new, known, warnings, [record for record in lines if record not in gone])


def _saw(record: KnownFault, evidence: Evidence) -> bool:
    """Whether the run would have found it."""
    langs = [record.lang] if record.lang else evidence.tables.languages
    return all(evidence.selection.has_lang(lang) and evidence.saw_whole(lang) for lang in langs)


def _gone(record: KnownFault, line: int | None) -> Finding:
    cause = f"the known {record.kind} in {record.file or record.frame} is gone"
    advice = "`goldframe known --prune` removes it"
    where = record.lang or None, record.key or None, KNOWN_FILE, line, record.text or None
    return Finding(Kind.KNOWN, f"{cause}; {advice}", None, *where)


def read_known(config: Config) -> dict[KnownFault, int | None]:
    """Each has its line, unless a formatter has spread it over several."""
    if not (config.root / KNOWN_FILE).exists():
        return {}
    text = decode_input(read_input(config.root / KNOWN_FILE, KNOWN_FILE), "utf-8-sig", KNOWN_FILE)
    try:
        content = json.loads(text)
        if content["version"] != VERSION:
            cause = f"has version {content['version']}, and this goldframe reads {VERSION}"
            raise CannotRun.at(KNOWN_FILE, None, cause)
        records = [KnownFault(**{n: str(v) for n, v in each.items()}) for each in content["faults"]]
    except json.JSONDecodeError as error:
        raise CannotRun.at(KNOWN_FILE, error.lineno, f"not valid JSON: {error.msg}") from None
    except (KeyError, TypeError, AttributeError, RecursionError):
        cause = "is not as `goldframe known` writes it; mend it, or delete it and record it again"
        raise CannotRun.at(KNOWN_FILE, None, cause) from None
    numbers = {line.strip(" ,\r"): number for number, line in enumerate(text.split("\n"), 1)}
    return {record: numbers.get(_line_of(record)) for record in records}


def known_text(records: Iterable[KnownFault]) -> str:
    """One to a line and in order, so that a diff shows what was added and what was mended."""
    unique = {record.identity: record for record in sorted(records, reverse=True)}
    lines = ",\n".join(f"    {_line_of(record)}" for record in sorted(unique.values()))
    return f'{{\n  "version": {VERSION},\n  "faults": [\n{lines}\n  ]\n}}\n'


def _line_of(record: KnownFault) -> str:
    fields = {name: value for name, value in record._asdict().items() if value}
    return json.dumps(fields, ensure_ascii=False).encode(errors="backslashreplace").decode()
