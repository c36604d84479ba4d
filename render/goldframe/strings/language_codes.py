"""Which language a PO file from elsewhere is in. The page's twin is po/language.js."""

from __future__ import annotations

import re
from collections.abc import Mapping

from goldframe.config.read import LANGUAGE_CODE
from goldframe.strings.cldr import home_regions, script_codes

MAX_CODE_LENGTH = 35

Project = Mapping[str, str | None]  # each language's code, and the Language in its file's header


def normalised(text: str | None) -> str | None:
    """As gettext writes it: pt_BR, zh_Hant, sr@latin. None if it is no code."""
    code = re.sub(r"\.(utf|iso)[^@]*", "", (text or "").strip(), flags=re.I)
    if not LANGUAGE_CODE.fullmatch(code) or len(code) > MAX_CODE_LENGTH:
        return None
    locale, at, variant = code.lower().partition("@")
    language, *parts = re.split("[_-]", locale)
    cased = (p.upper() if len(p) == 2 else p.capitalize() if len(p) == 4 else p for p in parts)
    return "_".join((language, *cased)) + at + variant


def as_in_project(code: str, project: Project) -> str:
    """In the project's own spelling, if it has the language."""
    normal = normalised(code) or code
    twins = (own for own in project if normalised(own) == normal)
    return code if code in project else next(twins, normal)


def language_of_file(name: str, header: str | None, project: Project) -> str | None:
    """The name outranks the header, as in the project's folder, unless the header only adds to it.

    The project's first language is its source.
    """
    headers = {normalised(code): normalised(field) for code, field in project.items()}
    declared = normalised(header)
    named = normalised(re.sub(r"( ?\(\d+\))?\.\w*$", "", name))  # browsers number their downloads
    if named and declared:
        is_language = named in headers or _is_known(named)
        if not is_language or named == next(iter(headers)):
            named = None
    code = _weigh(named, declared, headers) if declared else named
    return code and as_in_project(code, project)


def _weigh(named: str | None, declared: str, headers: dict[str | None, str | None]) -> str:
    if named and (headers.get(named) == declared or not re.match(f"{named}[_@]", declared)):
        return named
    language = re.split("[_@]", declared)[0]
    # Editors write ka_GE for a project's ka.
    is_alias = declared in (headers.get(language), f"{language}_{home_regions().get(language)}")
    is_wanted = language == named or (language in headers and not named)
    return language if is_alias and is_wanted and declared not in headers else declared


def _is_known(code: str) -> bool:
    """Names such as new.po and de_copy.po only look like codes."""
    language, *parts = code.partition("@")[0].split("_")
    return language in home_regions() and all(
        part in script_codes() or re.fullmatch(r"[A-Z]{2}|\d{3}", part) for part in parts
    )
