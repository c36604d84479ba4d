"""What `msgfmt --check` would refuse in a PO file that goldframe can read.

msgfmt itself is not run, since the findings must not depend on what a machine has installed.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from goldframe.model.errors import CannotRun
from goldframe.strings.directives import FORMATS, mismatch
from goldframe.strings.plural import CHECKED, PluralRule, parse_plural_forms
from goldframe.strings.po import Entry, Objection, PoFile, parse_po
from goldframe.strings.po_tokens import with_line_feeds

_OFTEN = 5  # msgfmt takes a form that serves so many numbers to serve infinitely many
_UNCHECKED_FORMATS = (
    "objc|java|java-printf|csharp|javascript|scheme|lisp|elisp|librep|ruby|sh|awk|lua|object-pascal"
    "|smalltalk|qt|qt-plural|kde|kde-kuit|boost|tcl|perl|perl-brace|php|gcc-internal|gfc-internal|ycp"
)


def plural_rule(po: PoFile) -> PluralRule | None:
    return _plural_rule(po)[0]


def objections(po: PoFile) -> list[Objection]:
    """With none, msgfmt takes the file, if it is saved in a form that gettext reads."""
    rule = plural_rule(po)
    judged = (entry for entry in po.entries if "fuzzy" not in entry.flags)
    return [*file_objections(po), *filter(None, (entry_objection(e, rule) for e in judged))]


def file_objections(po: PoFile) -> Iterator[Objection]:
    if not po.header_text:
        header = r'msgid "" and msgstr "Content-Type: text/plain; charset=UTF-8\n"'
        yield Objection(po.header_line("msgstr"), f"the file has no header; begin with {header}")
    if fault := _plural_rule(po)[1]:
        yield Objection(_rule_line(po), f"gettext cannot read the plural rule: {fault}")
    yield from po.objections


def entry_objection(entry: Entry, rule: PluralRule | None) -> Objection | None:
    """As if the entry were not fuzzy."""
    if not (entry.forms[0] and entry.source[0]):
        return None
    cause = _miscount(entry, rule) or _unlike_ends(entry) or _format_fault(entry, rule)
    return Objection(entry.forms_line, cause) if cause else None


def reservations(po: PoFile) -> Iterator[Objection]:
    """Where goldframe passes a file without knowing that msgfmt does."""
    if form := foreign_form(po):
        yield Objection(1, f"gettext cannot read a file with {form}; save it as plain UTF-8")
    seen = set()
    for entry in po.entries:
        for flag in entry.flags:
            if flag not in seen and re.fullmatch(
                f"(possible-)?({_UNCHECKED_FORMATS})-format", flag
            ):
                seen.add(flag)
                cause = f"goldframe does not check {flag} strings; run msgfmt --check"
                yield Objection(entry.line, cause)


def foreign_form(po: PoFile) -> str | None:
    """How an editor saved the file, if gettext cannot read that."""
    if po.text.startswith("\ufeff"):
        return "a byte order mark" if po.encoding == "utf-8" else "UTF-16 text"
    return None if with_line_feeds(po.text) == po.text else "lines that end in CR"


def refuse_unreadable(data: bytes, name: str) -> None:
    plural_rule(parse_po(data, name))


def refuse_what_msgfmt_would(data: bytes, name: str) -> None:
    po = parse_po(data, name)
    if form := foreign_form(po):
        raise CannotRun.at(name, None, f"gettext cannot read a file with {form}")
    if found := objections(po):
        raise CannotRun.at(name, *found[0])


def _plural_rule(po: PoFile) -> tuple[PluralRule | None, str | None]:
    """The rule, and what msgfmt has against it. Raises CannotRun if neither can read it."""
    fault = None
    if "plural=" in po.header_text and "nplurals=" in po.header_text:
        try:
            return parse_plural_forms(po.header_text), None
        except ValueError as error:
            fault = str(error)
    field, _ = po.header_field("Plural-Forms") or ("", 0)
    if not field or "EXPRESSION" in field:  # as xgettext leaves it in a template
        return None, fault
    if any(len(e.source) > 1 and e.forms[0] and "fuzzy" not in e.flags for e in po.entries):
        fault = fault or 'write "nplurals=" and "plural=" without spaces'
    try:
        return parse_plural_forms(re.sub(r"(plurals?)\s*=\s*", r"\1=", field)), fault
    except ValueError as error:
        if fault:
            raise CannotRun.at(po.name, _rule_line(po), f"not a plural rule: {error}") from None
        return None, None


def _rule_line(po: PoFile) -> int:
    return po.header_line("Plural-Forms:|nplurals")


def _miscount(entry: Entry, rule: PluralRule | None) -> str | None:
    if len(entry.source) == 1 or (rule and len(entry.forms) == rule.forms):
        return None
    if rule is None:
        return "has plural forms, but the header has no Plural-Forms"
    return f"ends at msgstr[{len(entry.forms) - 1}], but the header says nplurals={rule.forms}"


def _unlike_ends(entry: Entry) -> str | None:
    others = [*(("msgid_plural", text) for text in entry.source[1:]), *_named_forms(entry)]
    for verb, test in (("begin", str.startswith), ("end", str.endswith)):
        for name, text in others:
            if test(text, "\n") != test(entry.source[0], "\n"):
                return f"msgid and {name} must both {verb} with \\n, or neither"
    return None


def _named_forms(entry: Entry) -> list[tuple[str, str]]:
    is_plural = len(entry.source) > 1
    return [(f"msgstr[{n}]" if is_plural else "msgstr", text) for n, text in enumerate(entry.forms)]


def _format_fault(entry: Entry, rule: PluralRule | None) -> str | None:
    for language in FORMATS:
        flags = [
            f for f in entry.flags if re.fullmatch(f"(no-|(im)?possible-)?{language}-format", f)
        ]
        if not flags or flags[-1].startswith(("no-", "im")):
            continue
        for form, (name, text) in enumerate(_named_forms(entry)):
            strict = rule is None or len(entry.forms) == 1 or _serves_many(entry, rule, form)
            if cause := mismatch(language, entry.source[-1], text, strict=strict):
                return f"{name} {cause} (the entry is marked {language}-format)"
    return None


def _serves_many(entry: Entry, rule: PluralRule, form: int) -> bool:
    ranges = re.findall(r"(?:^| )range: (\d{1,10})\.\.(\d{1,10})", " ".join(entry.flags), re.A)
    low, high = map(int, ranges[-1]) if ranges else (1, 0)
    within = range(low, high + 1)[: len(CHECKED)]
    return _served(rule, form, CHECKED) >= _OFTEN and (
        not within or _served(rule, form, within) > 1
    )


@cache
def _served(rule: PluralRule, form: int, numbers: range) -> int:
    return sum(rule.form(number) == form for number in numbers)
