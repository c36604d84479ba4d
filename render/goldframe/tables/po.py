"""Reads gettext PO files strictly: a file is understood whole, or refused by line and cause."""

from __future__ import annotations

import codecs
import re
from dataclasses import dataclass, field

from goldframe.errors import CannotRun
from goldframe.files import decode_input

_KEYWORD = re.compile(
    r"(msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*(\d{1,3})\s*\])?)(?![\w\[])\s*"
)
_LITERAL = re.compile(r'"((?:[^"\\]|\\.)*)"\s*')
_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|x([0-9A-Fa-f]+)|(.))", re.S)
_ESCAPED = dict(zip(b'ntrabfv\\"', b'\n\t\r\a\b\f\v\\"', strict=True))
_MERGE_MARKER = re.compile(r"(<{7}|={7}|>{7}|\|{7})( |$)")
_CURLY_QUOTES = "“”„‟«»"
_CHARSET = re.compile(rb'^(?:msgstr\s*)?"[^\n]*Content-Type:[^\n]*?charset=([\w.:-]+)', re.M | re.I)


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


@dataclass
class PoFile:
    name: str
    encoding: str
    text: str
    entries: list[Entry]
    header: Entry | None

    def header_field(self, name: str) -> tuple[str, int] | None:
        """A header field's value, and the line where it stands."""
        if self.header is None:
            return None
        found = re.search(rf"^{name}:(.*)$", self.header.forms[0], re.M | re.I)
        if found is None:
            return None
        written = re.search(rf'^[^#\n]*"{name}:', self.text, re.M | re.I)
        line = self.text.count("\n", 0, written.end()) + 1 if written else self.header.forms_line
        return found[1].strip(), line


def parse_po(data: bytes, name: str) -> PoFile:
    encoding = _encoding(data, name)
    text = decode_input(data, encoding, name)
    parser = _Parser(name, "utf-8" if encoding.startswith("utf") else encoding)
    for line in re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff")):
        parser.feed(line.strip(" \t\f\v"))
    parser.finish()
    header = parser.entries.pop((None, ""), None)
    return PoFile(name, encoding, text, list(parser.entries.values()), header)


def _encoding(data: bytes, name: str) -> str:
    """A byte order mark outranks the header: editors add one without reading the file."""
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        if data.startswith("\ufeff".encode(encoding)):
            return encoding
    declared = _CHARSET.search(data)
    if declared is None or declared[1] == b"CHARSET":
        return "utf-8"
    line = data.count(b"\n", 0, declared.end()) + 1
    charset = declared[1].decode()
    try:
        encoding = codecs.lookup(charset).name
        readable = "msgid".encode(encoding) == b"msgid"
    except LookupError:
        raise CannotRun.at(name, line, f"unknown charset {charset}; save as UTF-8") from None
    is_utf8 = not data.isascii() and data.decode(errors="ignore").encode() == data
    if not readable or (is_utf8 and encoding != "utf-8"):
        cause = f"the header says {charset}, but the file is UTF-8; write charset=UTF-8"
        raise CannotRun.at(name, line, cause)
    return encoding


class _Parser:
    """Fed line by line. A string is kept as bytes until it ends, since escapes stand for bytes."""

    def __init__(self, name: str, encoding: str) -> None:
        self.entries: dict[tuple[str | None, str], Entry] = {}
        self._name = name
        self._encoding = encoding
        self._line = 0
        self._entry = Entry(line=0)
        self._keyword: str | None = None
        self._keyword_line = 0
        self._pieces: list[bytes] = []

    def feed(self, line: str) -> None:
        self._line += 1
        if _MERGE_MARKER.match(line):
            raise self._error("a merge conflict marker; resolve the conflict")
        if "\0" in line:
            raise self._error("a NUL byte; save the file as UTF-8")
        while line:
            if line.startswith("#"):
                self._comment(line)
                return
            if keyword := _KEYWORD.match(line):
                self._begin(keyword[1].partition("[")[0].strip(), keyword[2])
                line = line[keyword.end() :]
            elif (literal := _LITERAL.match(line)) and self._keyword:
                self._pieces.append(self._unescape(literal[1]))
                line = line[literal.end() :]
            else:
                raise self._error(self._diagnose(line))

    def finish(self) -> None:
        self._end_string()
        if self._entry.line:
            self._end_entry()

    def _error(self, cause: str, line: int | None = None) -> CannotRun:
        return CannotRun.at(self._name, line or self._line, cause)

    def _diagnose(self, rest: str) -> str:
        if rest[0] in _CURLY_QUOTES or (rest[0] == '"' and rest[-1] in _CURLY_QUOTES):
            return 'curly quotes round a string; use straight ones (")'
        if rest[0] == '"':
            return "the closing quote is missing" if self._keyword else "a string without msgstr"
        if self._keyword and not self._pieces:
            return "the opening quote is missing"
        if self._keyword_line == self._line or rest.endswith('"'):
            return f'{rest[:30]!r} is outside the quotes; write a quote inside a string as \\"'
        return f"expected msgctxt, msgid, msgstr, a quoted string or a # comment: {rest[:30]!r}"

    def _comment(self, line: str) -> None:
        self.finish()
        if line.startswith("#~"):  # the comments so far were the obsolete entry's
            self._entry = Entry(line=0)
        elif line.startswith("#."):
            self._entry.notes.append(line[2:].strip())
        elif line.startswith("#,"):
            self._entry.flags += line[2:].replace(",", " ").split()

    def _begin(self, keyword: str, index: str | None) -> None:
        self._end_string()
        if keyword in ("msgctxt", "msgid") and self._entry.source:
            self._end_entry()
        entry = self._entry
        expected = self._expected()
        written = keyword if index is None else f"{keyword}[{int(index)}]"
        if written not in expected:
            raise self._error(f"expected {' or '.join(expected)}, not {written}")
        entry.line = entry.line or self._line
        if keyword == "msgid":
            entry.source_line = self._line
        elif keyword == "msgstr" and not entry.forms:
            entry.forms_line = self._line
        self._keyword, self._keyword_line = keyword, self._line

    def _expected(self) -> tuple[str, ...]:
        entry = self._entry
        if not entry.source:
            return ("msgctxt", "msgid") if entry.key is None else ("msgid",)
        if len(entry.source) == 2:
            return (f"msgstr[{len(entry.forms)}]",)
        return ("msgctxt", "msgid") if entry.forms else ("msgstr", "msgid_plural")

    def _unescape(self, literal: str) -> bytes:
        def replace(escape: re.Match[bytes]) -> bytes:
            octal, hexadecimal, letter = escape.groups()
            if letter:
                value = _ESCAPED.get(letter[0], 0)
            else:
                value = int(octal, 8) if octal else int(hexadecimal, 16)
            if not 0 < value < 256:
                shown = escape[0].decode("ascii", "ignore")
                raise self._error(f"bad escape {shown}; write a backslash as \\\\")
            return bytes([value])

        # Piece by piece: in some legacy charsets a backslash's byte also ends other letters.
        pieces = re.split(r"(\\(?:[0-7]{1,3}|x[0-9A-Fa-f]+|.))", literal)
        encoded = [piece.encode(self._encoding) for piece in pieces]
        encoded[1::2] = [_ESCAPE.sub(replace, escape) for escape in encoded[1::2]]
        return b"".join(encoded)

    def _end_string(self) -> None:
        if self._keyword is None:
            return
        if not self._pieces:
            raise self._error(f"{self._keyword} has no string after it", self._keyword_line)
        try:
            string = b"".join(self._pieces).decode(self._encoding)
        except UnicodeDecodeError:
            cause = f"the escapes in this string are not {self._encoding.upper()}"
            raise self._error(cause, self._keyword_line) from None
        if self._keyword == "msgctxt":
            self._entry.key = string
        else:
            (self._entry.forms if self._keyword == "msgstr" else self._entry.source).append(string)
        self._keyword, self._pieces = None, []

    def _end_entry(self) -> None:
        entry = self._entry
        if not entry.forms:
            lacking = "msgstr" if entry.source else "msgid"
            raise self._error(f"this entry has no {lacking}", entry.line)
        first = self.entries.setdefault((entry.key, entry.source[0]), entry)
        if first is not entry:
            name = entry.key or entry.source[0] or "the header"
            raise self._error(f"duplicate of {name!r}, first at line {first.line}", entry.line)
        self._entry = Entry(line=0)
