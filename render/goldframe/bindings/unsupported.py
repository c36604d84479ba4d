"""What scenes cannot be given, and why. A struct stays as an opaque type, for its pointers."""

from __future__ import annotations

from collections.abc import Iterable

from goldframe.bindings.preprocessed import Declaration
from goldframe.bindings.syntax import TYPE_OPERATORS, bodies, defined_types, mentions
from goldframe.model.findings import Place

_UNKNOWN_TO_CFFI = {
    *("__builtin_va_list", "__int128", "__int128_t", "__uint128_t", "_Float16", "__fp16"),
    *("_Float128", "__float128", "_BitInt", "_Thread_local", "__thread", *TYPE_OPERATORS),
}
_ADVICE = "reach it through a C function of your own, in a header that c.headers names"


class Unsupported:
    def __init__(self) -> None:
        self.reasons: dict[str, str] = {}
        self._missing: dict[str, str] = {}  # types, with their causes
        self._opaque: dict[str, str] = {}

    def note(self, names: Iterable[str], place: Place, cause: str) -> None:
        for name in names:
            self.reasons[name] = f"scenes cannot use {name} ({place}): it {cause}; {_ADVICE}"

    def omit(self, declaration: Declaration, cause: str) -> list[Declaration]:
        """Returns what is left of it."""
        tokens, types = declaration.tokens, defined_types(declaration.tokens)
        self.note((*types, *declaration.names), declaration.place, cause)
        keyword, start, end = next(bodies(tokens), (0, 0, 0))
        if not end or tokens[keyword] == "enum" or not types:
            self._missing |= dict.fromkeys(types, cause)
            return []
        tag = tokens[keyword + 1] if start - keyword == 2 else f"opaque_{types[-1].split()[-1]}"
        self.reasons[f"{tokens[keyword]} {tag}"] = self.reasons[types[0]]
        rest = (*tokens[: keyword + 1], tag, *tokens[end + 1 :])
        pointers = tokens[end + 1 : end + 2] == ("*",)
        self._opaque |= {name: cause for name in types if " " in name or not pointers}
        if "typedef" not in tokens:
            rest = (tokens[keyword], tag)
        return [declaration._replace(tokens=rest, unusual=None, packed=False)]

    def sift(self, declarations: list[Declaration]) -> list[Declaration]:
        """Omits what cffi is known not to read, and what is built on that."""
        kept = []
        for each in declarations:
            cause = self._cause(each)
            kept += self.omit(each, cause) if cause else [each]
        return [each for each in kept if each.tokens]

    def _cause(self, declaration: Declaration) -> str | None:
        tokens = declaration.tokens
        if unknown := declaration.unusual or min(_UNKNOWN_TO_CFFI.intersection(tokens), default=""):
            return f"has {unknown}, which cffi cannot read"
        if not (self._missing or self._opaque):
            return None
        own = defined_types(tokens)
        if "{" not in tokens and (len(tokens) == 2 or self._opaque.keys() & own):
            return None  # the opaque type that omit() left
        for word, pointed_to in mentions(tokens):
            if word in self._missing:
                return f"needs {word}, which {self._missing[word]}"
            if word in self._opaque and not pointed_to and word not in own:
                cause = f"needs {word}, which {self._opaque[word]}"
                if "{" in tokens or "[" in tokens or "(" in tokens or not own:
                    return cause
                self._opaque |= dict.fromkeys(own, self._opaque[word])  # another name for it
                self.note(own, declaration.place, cause)
        return None
