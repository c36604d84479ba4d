"""Reads gettext PO files strictly: a file is understood whole, or refused by line and cause."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from goldframe.model.errors import CannotRun
from goldframe.strings.po_charset import decode_po
from goldframe.strings.po_tokens import Token, tokens_of

_ESCAPE = re.compile(r"(\\(?:[0-7]{1,3}|x[0-9A-Fa-f]+|.))", re.S)
_ESCAPED = dict(zip('ntrabfv\\"', b'\n\t\r\a\b\f\v\\"', strict=True))
_MERGE_MARKER = re.compile(r"(<{7}|={7}|>{7}|\|{7})( |$)")
_CURLY_QUOTES = "“”„‟«»"
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_SWALLOWED = re.compile(r"\\\n[ \t\r]*(?:msg|#[,!~|])")


class Objection(NamedTuple):
    """Something that goldframe can read, and that `msgfmt --check` refuses."""

    line: int
    cause: str


@dataclass
class Entry:
    line: int
    key: str | None = None
    source: list[str] = field(default_factory=list)  # msgid, then any msgid_plural
    forms: list[str] = field(default_factory=list)
    source_line: int = 0
    forms_line: int = 0
    notes: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    # Places in the text, for writing.
    forms_span: tuple[int, int] = (0, 0)
    flags_at: int | None = None  # in its last line of flags
    marks: list[int] = field(default_factory=list)  # each #~


@dataclass
class PoFile:
    name: str
    encoding: str
    text: str
    entries: list[Entry] = field(default_factory=list)
    header: Entry | None = None
    obsolete: list[Entry] = field(default_factory=list)
    objections: list[Objection] = field(default_factory=list)  # to its syntax

    @property
    def header_text(self) -> str:
        return self.header.forms[0] if self.header else ""

    def header_field(self, name: str) -> tuple[str, int] | None:
        """A header field's value, and the line where it stands."""
        found = re.search(rf"^{name}:(.*)$", self.header_text, re.M | re.I)
        return found and (found[1].strip(), self.header_line(f"{name}:"))

    def header_line(self, words: str) -> int:
        if self.header is None:
            return 1
        start, end = self.header.forms_span
        before = re.split(words, self.text[start:end], maxsplit=1, flags=re.I)[:-1]
        return self.header.forms_line + "".join(before).count("\n")


class _Fault(Exception):
    def __init__(self, line: int, cause: str) -> None:
        self.line = line
        self.cause = cause


def parse_po(data: bytes, name: str) -> PoFile:
    po = PoFile(name, *decode_po(data, name))
    try:
        _read_runs(po, _runs(po))
        _sort_out(po)
    except _Fault as fault:
        raise CannotRun.at(name, fault.line, fault.cause) from None
    return po


def _runs(po: PoFile) -> list[list[Token]]:
    """Each is all comments, or all live, obsolete or previous. No entry spans two."""
    tokens = []
    for token in tokens_of(po.text):
        if "\0" in token.text:
            raise _Fault(token.line, "a NUL byte; save the file as UTF-8")
        if token.kind == "odd_space":
            cause = f"U+{ord(token.text[0]):04X} is outside the quotes; use an ordinary space"
            po.objections.append(Objection(token.line, cause))
            continue
        if token.kind == "comment" and _SWALLOWED.match(po.text, token.end - 1):
            cause = "this comment ends in a backslash, so gettext takes the next line into it"
            po.objections.append(Objection(token.line, cause))
        tokens.append(token)
    return [list(run) for _, run in groupby(tokens, _standing)]


def _standing(token: Token) -> tuple[bool, bool] | None:
    return None if token.kind == "comment" else (token.obsolete, token.previous)


def _read_runs(po: PoFile, runs: list[list[Token]]) -> None:
    entry = Entry(line=0)
    for run, following in pairwise([*runs, []]):
        first = run[0]
        if first.kind == "comment":
            for comment in run:
                _take_comment(entry, comment)
            continue
        try:
            if first.previous:
                _Parser(po, Entry(line=0)).read_previous(run, following)
                entry.marks += [token.mark for token in run if token.obsolete]
                continue
            (po.obsolete if first.obsolete else po.entries).extend(_Parser(po, entry).read(run))
        except _Fault as fault:
            if not (first.obsolete or first.previous):
                raise
            mark = "#~" if first.obsolete else "#|"
            cause = f'gettext reads what follows {mark}: {fault.cause}; a comment begins with "# "'
            po.objections.append(Objection(fault.line, cause))
            if not first.obsolete:
                continue
        entry = Entry(line=0)


def _take_comment(entry: Entry, comment: Token) -> None:
    kind, rest = comment.text[:2], comment.text[2:]
    if kind == "#.":
        entry.notes.append(_STRAY_BYTE.sub("\ufffd", rest).replace("\r", " ").strip())
    elif kind in ("#,", "#!"):
        entry.flags += rest.replace(",", " ").split()
        entry.flags_at = comment.start + 2


def _sort_out(po: PoFile) -> None:
    """Sets the header apart, and looks for duplicates."""
    seen: dict[tuple[str | None, str], Entry] = {}
    for entry in (*po.entries, *po.obsolete):
        first = seen.setdefault((entry.key, entry.source[0]), entry)
        if first is entry:
            continue
        name = entry.key or entry.source[0] or "the header"
        if not entry.marks:
            raise _Fault(entry.line, f"duplicate of {name!r}, first at line {first.line}")
        cause = f"obsolete duplicate of {name!r} at line {first.line}; delete one of them"
        po.objections.append(Objection(entry.line, cause))
    po.header = next(filter(_is_header, po.entries), None)
    po.entries = [entry for entry in po.entries if entry is not po.header]


def _is_header(entry: Entry) -> bool:
    return entry.key is None and entry.source[:1] == [""]


class _Parser:
    """Reads one run. A string is kept as bytes until it ends, since escapes stand for bytes."""

    def __init__(self, po: PoFile, first: Entry) -> None:
        self._po = po
        self._encoding = "utf-8" if po.encoding.startswith("utf") else po.encoding
        self._entries: list[Entry] = []
        self._entry = first
        self._keyword: Token | None = None
        self._pieces: list[bytes] = []

    def read(self, run: list[Token]) -> list[Entry]:
        for token in run:
            if token.kind == "keyword":
                self._begin(token)
            elif token.kind == "string" and self._keyword:
                self._pieces.append(self._unescape(token))
                self._entry.forms_span = (self._entry.forms_span[0], token.end)
            else:
                raise _Fault(token.line, self._diagnose(token))
            if token.obsolete:
                self._entry.marks.append(token.mark)
        self._end_string()
        self._end_entry()
        return self._entries

    def read_previous(self, run: list[Token], following: list[Token]) -> None:
        """It is an entry without its msgstr, directly before the entry that it belongs to."""
        last, keywords = run[-1], [token.text for token in run if token.kind == "keyword"]
        keyword = "msgstr[0]" if "msgid_plural" in keywords else "msgstr"
        ending = [
            last._replace(kind="keyword", text=keyword),
            last._replace(kind="string", text='""'),
        ]
        if last.kind != "junk" and "msgid" not in keywords:
            raise _Fault(last.line, "expected msgid")
        is_one = len(self.read(run + ending)) == 1
        if not (is_one and following and _standing(following[0]) == (last.obsolete, False)):
            raise _Fault(last.line, "it must come directly before its entry")

    def _diagnose(self, token: Token) -> str:
        rest = token.text.rstrip(" \t\f\v")
        if _MERGE_MARKER.match(rest):
            return "a merge conflict marker; resolve the conflict"
        if _STRAY_BYTE.search(rest):
            return self._stray_byte(rest)
        if rest[0] in _CURLY_QUOTES or (rest[0] == '"' and rest[-1] in _CURLY_QUOTES):
            return 'curly quotes round a string; use straight ones (")'
        if re.match(r'domain\s*"', rest):
            return "a domain line; a language has one catalog, so delete it"
        if rest[0] == '"':
            return "the closing quote is missing" if self._keyword else "a string without msgstr"
        if self._keyword and not self._pieces:
            return "the opening quote is missing"
        if (self._keyword and self._keyword.line == token.line) or rest.endswith('"'):
            return f'{rest[:30]!r} is outside the quotes; write a quote inside a string as \\"'
        return f"expected msgctxt, msgid, msgstr, a quoted string or a # comment: {rest[:30]!r}"

    def _stray_byte(self, text: str) -> str:
        byte = ord(_STRAY_BYTE.findall(text)[0]) & 0xFF
        return f"byte 0x{byte:02X} is not {self._encoding.upper()}; save the file as UTF-8"

    def _begin(self, token: Token) -> None:
        self._end_string()
        written = re.sub(r"\s*\[\s*0*(\d+)\s*", r"[\1", token.text)
        if written in ("msgctxt", "msgid") and self._entry.source:
            self._end_entry()
        entry = self._entry
        expected = self._expected()
        if written not in expected:
            raise _Fault(token.line, f"expected {' or '.join(expected)}, not {written}")
        entry.line = entry.line or token.line
        if written == "msgid":
            entry.source_line = token.line
        elif written.startswith("msgstr") and not entry.forms:
            entry.forms_line, entry.forms_span = token.line, (token.start, token.end)
        self._keyword = token

    def _expected(self) -> tuple[str, ...]:
        entry = self._entry
        if not entry.source:
            return ("msgctxt", "msgid") if entry.key is None else ("msgid",)
        if len(entry.source) == 2:
            return (f"msgstr[{len(entry.forms)}]",)
        return ("msgctxt", "msgid") if entry.forms else ("msgstr", "msgid_plural")

    def _unescape(self, token: Token) -> bytes:
        if _STRAY_BYTE.search(token.text) and not _is_header(self._entry):
            raise _Fault(token.line, self._stray_byte(token.text))
        # Piece by piece: in some legacy charsets a backslash's byte also ends other letters.
        pieces = [
            _escaped_byte(piece, token.line)
            if place % 2
            else piece.encode(self._encoding, "surrogateescape")
            for place, piece in enumerate(_ESCAPE.split(token.text[1:-1]))
        ]
        string = b"".join(pieces).partition(b"\0")[0]  # as in gettext, \0 ends a quoted piece
        if b"\4" in string:
            cause = "this string has U+0004, which gettext keeps for itself; delete it"
            self._po.objections.append(Objection(token.line, cause))
        return string

    def _end_string(self) -> None:
        keyword, entry = self._keyword, self._entry
        if keyword is None:
            return
        if not self._pieces:
            raise _Fault(keyword.line, f"{keyword.text} has no string after it")
        is_unused = keyword.obsolete or keyword.previous or _is_header(entry)
        try:
            string = b"".join(self._pieces).decode(
                self._encoding, "surrogateescape" if is_unused else "strict"
            )
        except UnicodeError:
            cause = f"the escapes in this string are not {self._encoding.upper()}"
            raise _Fault(keyword.line, cause) from None
        if keyword.text == "msgctxt":
            entry.key = string
        else:
            (entry.forms if keyword.text.startswith("msgstr") else entry.source).append(string)
        self._keyword, self._pieces = None, []

    def _end_entry(self) -> None:
        entry = self._entry
        if not entry.forms:
            raise _Fault(entry.line, f"this entry has no {'msgstr' if entry.source else 'msgid'}")
        self._entries.append(entry)
        self._entry = Entry(line=0)


def _escaped_byte(escape: str, line: int) -> bytes:
    if escape[1] in _ESCAPED:
        return bytes([_ESCAPED[escape[1]]])
    if escape[1] in "01234567":
        return bytes([int(escape[1:], 8) & 0xFF])
    if len(escape) > 2:
        return bytes([int(escape[2:][-2:], 16)])
    shown = escape.encode("ascii", "ignore").decode()
    raise _Fault(line, f"bad escape {shown}; write a backslash as \\\\")
