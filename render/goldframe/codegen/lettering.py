"""Every language's strings, held against the fonts before anything is drawn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from goldframe.codegen.repertoire import Repertoire
from goldframe.codegen.spelling import Misdrawn, Speller
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding, Kind
from goldframe.strings.catalog import Translation
from goldframe.strings.keyed_catalog import KeyedCatalog
from goldframe.strings.placeholders import Pattern
from goldframe.strings.scripts import cannot_judge, name_characters

_AS_READ = "it is drawn as FreeType reads it, which may not be as it was meant"


def spell_strings(strings: KeyedCatalog, fonts: Sequence[Repertoire]) -> KeyedCatalog:
    """With the characters that are drawn, and with what is wrong or doubtful about them."""
    speller = Speller(fonts)
    translations, findings = [], list(strings.findings)
    warnings: dict[tuple[str, str], Finding] = {}
    for translation in strings.translations:
        lang, texts = translation.lang, {}
        for message in (each for each in strings.messages if each.key in translation.texts):
            texts[message.key], faults = _spell_forms(speller, translation, message.key)
            where = (None, lang, message.key, *strings.place(lang, message))
            for fault in faults:
                finding = Finding(Kind.GLYPH, _explain(fault), *where)
                if fault.is_accent:
                    warnings.setdefault((lang, "accents"), finding)
                else:
                    findings.append(finding)
            text = "".join(p for form in texts[message.key] for p in form if isinstance(p, str))
            for cause in filter(None, (cannot_judge(lang, text), *_unknown_charsets(fonts, text))):
                warnings.setdefault((lang, cause), Finding(Kind.GLYPH, cause, *where))
        translations.append(translation._replace(texts=texts))
    return strings._replace(
        translations=tuple(translations),
        findings=tuple(findings),
        warnings=(*strings.warnings, *warnings.values()),
    )


def _spell_forms(
    speller: Speller, translation: Translation, key: str
) -> tuple[tuple[Pattern, ...], list[Misdrawn]]:
    forms = translation.texts[key]
    parts = (part for form in forms for part in form if isinstance(part, str))
    spelled = {part: speller.spell(translation.lang, part) for part in parts}
    faults = dict.fromkeys(fault for _, faults in spelled.values() for fault in faults)
    respelled = (tuple(spelled[p][0] if isinstance(p, str) else p for p in form) for form in forms)
    return tuple(respelled), list(faults)


def _explain(fault: Misdrawn) -> str:
    cause = (
        f"has {name_characters(fault.typed)}, which the font {fault.font} draws as {fault.drawn},"
        f" but its capital here is {fault.capital}"
    )
    if fault.other_font:
        remedy = f"let both fold, or type the capitals and let {fault.font} not fold"
        return f"{cause}, and the font {fault.other_font} would not draw that for it; {remedy}"
    return f"{cause}; draw {name_characters(fault.capital)} in the font"


def _unknown_charsets(fonts: Sequence[Repertoire], text: str) -> Iterator[str]:
    for font in fonts:
        charset = font.face.unknown_charset
        if charset and any(not font.draws.get(character, "").isascii() for character in text):
            yield (
                f"has a character beyond ASCII, and {font.font.file} is in the unknown charset"
                f" {charset}; goldframe took its numbers for Unicode's, and cannot judge whether"
                " it draws the right letters"
            )


def check_glyphs(font: Repertoire, used: frozenset[str] | None) -> list[Finding]:
    """Warnings, or a refusal. A glyph that the app has no use for does no harm."""
    kept, file = font.kept(used), font.font.file
    needed = {ord(own) for c, own in font.draws.items() if kept is None or c in kept}
    for code in sorted(needed & font.face.too_large.keys()):
        line, cause = font.face.too_large[code]
        raise CannotRun.at(file, line, f"glyph U+{code:04X} {cause}")
    return [
        Finding(Kind.GLYPH, f"glyph U+{code:04X} {cause}; {_AS_READ}", file=file, line=line)
        for code, (line, cause) in sorted(font.face.damaged.items())
        if code in needed
    ]
