"""Macros, enumerators and array lengths, as the compiler works them out. cffi guesses at few."""

from __future__ import annotations

from collections.abc import Iterator

from goldframe.bindings.compiler_query import CompilerQuery
from goldframe.bindings.preprocessed import Declaration
from goldframe.bindings.syntax import (
    BASIC_TYPES,
    QUALIFIERS,
    TAGS,
    TOKEN,
    Tokens,
    bodies,
    closing,
    declared_names,
    enumerators,
    is_balanced,
    split,
)

_OPERATORS = {"sizeof", "_Alignof", "__alignof__", "__builtin_offsetof"}
_STATEMENTS = {";", "{", "}", "=", "#", "@", "\\", "'", '"'}


def settle_constants(
    declarations: list[Declaration], query: CompilerQuery
) -> tuple[list[Declaration], dict[str, int]]:
    """The declarations with plain numbers, and the value of each enumerator and integer macro."""
    macros = _macro_expressions(query)
    names = [name for each in declarations for name in enumerators(each.tokens)]
    asked = [question for each in declarations for question in _questions(each.tokens)]
    values = query.integers([*macros.values(), *names, *asked])
    constants = {name: values[text] for name, text in macros.items() if text in values}
    constants |= {name: values[name] for name in names if name in values}
    narrow: dict[str, str] = {}
    settled = [
        each._replace(tokens=_with_enums(_with_lengths(each.tokens, values), values, narrow))
        for each in declarations
    ]
    return settled, constants


def _macro_expressions(query: CompilerQuery) -> dict[str, str]:
    """Those that might be integers. Errors are slow, so the hopeless are not put to the test."""
    headers = query.headers
    known = {*BASIC_TYPES, *QUALIFIERS, *TAGS}
    for each in headers.declarations:
        known.update(enumerators(each.tokens), each.names if "typedef" in each.tokens else ())
    texts = {name: m.body for name, m in headers.macros.items() if m.body}
    tokens = {name: TOKEN.findall(text) for name, text in texts.items()}
    tokens = {name: words for name, words in tokens.items() if _is_expression(words)}
    nested = [name for name, words in tokens.items() if any(map(str.isidentifier, words))]
    tokens |= {name: TOKEN.findall(text) for name, text in query.expand(nested).items()}
    return {
        name: " ".join(words)
        for name, words in tokens.items()
        if _is_expression(words) and (_OPERATORS.intersection(words) or _is_plain(words, known))
    }


def _is_expression(words: list[str]) -> bool:
    return bool(words) and _STATEMENTS.isdisjoint(words) and is_balanced(words)


def _is_plain(words: list[str], known: set[str]) -> bool:
    """No string, no variable, and no cast to a pointer, which is how registers are defined."""
    if any(word.endswith('"') or (word.isidentifier() and word not in known) for word in words):
        return False
    return "* )" not in " ".join(words) and words[0] not in {*BASIC_TYPES, *QUALIFIERS, *TAGS}


def _lengths(tokens: Tokens) -> Iterator[tuple[int, int]]:
    """Where each array length that is more than a decimal number begins and ends."""
    end = 0
    for index, token in enumerate(tokens):
        if token == "[" and index >= end:
            end = closing(tokens, index)
            if end > index + 1 and not (end == index + 2 and tokens[index + 1].isdigit()):
                yield index + 1, end


def _enum_size(tokens: Tokens, keyword: int, start: int, end: int) -> str | None:
    """An expression for it, if the enum has a name."""
    if start - keyword == 2:
        return f"sizeof(enum {tokens[keyword + 1]})"
    plain = "{" not in tokens[:keyword] and tokens[end + 1 :] == tuple(declared_names(tokens))
    return f"sizeof({tokens[-1]})" if plain and end + 2 == len(tokens) else None


def _questions(tokens: Tokens) -> Iterator[str]:
    yield from (" ".join(tokens[start:end]) for start, end in _lengths(tokens))
    for body in bodies(tokens):
        if tokens[body[0]] == "enum" and (size := _enum_size(tokens, *body)):
            yield size


def _with_lengths(tokens: Tokens, values: dict[str, int]) -> Tokens:
    for start, end in reversed(list(_lengths(tokens))):
        length = values.get(" ".join(tokens[start:end]))
        if length is not None:
            tokens = (*tokens[:start], str(length), *tokens[end:])
        elif tokens[:start].count("(") > tokens[:start].count(")") and tokens[start - 2] != "]":
            tokens = (*tokens[:start], *tokens[end:])  # a parameter, which is a pointer anyway
    return tokens


def _with_enums(tokens: Tokens, values: dict[str, int], narrow: dict[str, str]) -> Tokens:
    """cffi has no enum smaller than an int, so those become integers. `narrow` keeps their tags."""
    if "enum" not in tokens:
        return tokens
    enums = [(body, _enum_size(tokens, *body)) for body in bodies(tokens)]
    for (keyword, start, end), size in reversed(enums):
        if tokens[keyword] != "enum":
            continue
        names = [entry[0] for entry in split(tokens[start + 1 : end], ",")]
        if not all(name in values for name in names):
            continue
        if (width := values.get(size or "", 4)) < 4:
            integer = f"{'u' * all(values[name] >= 0 for name in names)}int{8 * width}_t"
            narrow |= dict.fromkeys(tokens[keyword + 1 : start], integer)
            alone = keyword == 0 and end + 1 == len(tokens)
            tokens = () if alone else (*tokens[:keyword], integer, *tokens[end + 1 :])
        else:
            entries = [word for name in names for word in (name, "=", str(values[name]), ",")]
            tokens = (*tokens[: start + 1], *entries[:-1], *tokens[end:])
    for index in reversed(range(len(tokens) - 1)):
        if tokens[index] == "enum" and tokens[index + 1] in narrow:
            tokens = (*tokens[:index], narrow[tokens[index + 1]], *tokens[index + 2 :])
    return tokens
