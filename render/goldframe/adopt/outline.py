"""What a C or C++ file defines and declares, read without its headers or the preprocessor."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import tree_sitter_cpp
from tree_sitter import Language, Node, Parser

_PARSER = Parser(Language(tree_sitter_cpp.language()))
_LITERAL = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
_TABLE = re.compile(r"\{[\s\d,a-fA-Fx]{200,}\}")  # a font's bytes would be most of the parsing
_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w*)(?:\\\n|.)*", re.M)
_SCOPES = ("namespace_definition", "class_specifier", "struct_specifier")
_NAMES = ("identifier", "field_identifier", "qualified_identifier", "type_identifier")


class Parameter(NamedTuple):
    type: str
    name: str

    @property
    def is_text(self) -> bool:
        return bool(re.fullmatch(r"(const )?char( const)? ?(\*( ?const)?|\[\])", self.type))

    @property
    def is_pointer(self) -> bool:
        return bool(re.search(r"[*\[&]", self.type))


@dataclass(frozen=True, eq=False)
class Definition:
    name: str  # with its classes and namespaces
    file: str
    line: int
    type: str  # a function's result
    is_static: bool
    body: str  # a variable's initializer
    parameters: tuple[Parameter, ...] | None = None  # None for a variable
    dimensions: tuple[str, ...] = ()

    @property
    def short_name(self) -> str:
        return self.name.rpartition("::")[2]

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(re.findall(r"[A-Za-z_]\w*", _LITERAL.sub("", self.body)))

    @property
    def loops_for_ever(self) -> bool:
        return bool(re.search(r"while\s*\(\s*(1|true|TRUE)\s*\)|for\s*\(\s*;\s*;\s*\)", self.body))


@dataclass
class Outline:
    functions: list[Definition] = field(default_factory=list)
    variables: list[Definition] = field(default_factory=list)
    members: list[Definition] = field(default_factory=list)  # named as in Type::member
    prototypes: list[Definition] = field(default_factory=list)


def outline_of(file: str, text: str) -> Outline:
    outline = Outline()
    short = _TABLE.sub(lambda table: "{0" + "\n" * table[0].count("\n") + "}", text)
    # A macro such as PROGMEM before the = would hide the variable.
    short = re.sub(r"(?<=\])[ \t]*[A-Z_]{4,}(?=\s*[=;])|\b__(unused|weak)\b", "", short)
    short = _without_directives(short)
    for node, scope in _declarations(_PARSER.parse(short.encode()).root_node, ""):
        for declarator in node.children_by_field_name("declarator"):
            if found := _definition(file, node, declarator, scope):
                if node.type == "function_definition":
                    outline.functions += [found] * (found.parameters is not None)
                elif found.parameters is not None:
                    outline.prototypes.append(found)
                elif node.type == "field_declaration":
                    outline.members.append(found)
                elif found.body or "extern" not in _specifiers(node):
                    outline.variables.append(found)
    return outline


def calls_in(text: str, name: str) -> Iterator[tuple[list[str], re.Match[str], int]]:
    """For each call of a function that `name` matches: its arguments, its name, and its end."""
    for call in re.finditer(rf"\b({name})\s*\(", text):
        arguments, depth, start = [], 1, call.end()
        for mark in re.compile(rf"{_LITERAL.pattern}|[(),]").finditer(text, start):
            depth += (mark[0] == "(") - (mark[0] == ")")
            if not depth or (depth == 1 and mark[0] == ","):
                arguments.append(" ".join(text[start : mark.start()].split()))
                start = mark.end()
            if not depth:
                yield list(filter(None, arguments)), call, start
                break


def _without_directives(text: str) -> str:
    """One inside a declaration would hide it. An #else stays too, unless it has an odd brace."""
    kept, branches, at = [""], list[bool](), 0  # whether each open branch is an #else
    for directive in _DIRECTIVE.finditer(text):
        kept[-1] += text[at : directive.start()] + "\n" * directive[0].count("\n")
        word, at = directive[1], directive.end()
        if branches and word in ("elif", "else", "endif"):
            branch, is_else = kept.pop(), branches.pop()
            is_odd = is_else and branch.count("{") != branch.count("}")
            kept[-1] += "\n" * branch.count("\n") if is_odd else branch
        if word.startswith(("if", "el")):
            kept.append("")
            branches.append(word.startswith("el"))
    return "".join(kept) + text[at:]


def _declarations(top: Node, scope: str) -> Iterator[tuple[Node, str]]:
    pending = [(top, scope)]
    while pending:
        node, scope = pending.pop()
        if node.type in ("function_definition", "declaration", "field_declaration"):
            yield node, scope
            inner = list(filter(None, [node.child_by_field_name("type")]))
        elif node.type in _SCOPES:
            named = node.child_by_field_name("name")
            if node.parent and node.parent.type == "type_definition":
                named = node.parent.child_by_field_name("declarator")
            scope += f"{_text(named)}::" if named else ""
            inner = list(filter(None, [node.child_by_field_name("body")]))
        else:
            inner = node.named_children
        pending += ((each, scope) for each in reversed(inner))


def _definition(file: str, node: Node, declarator: Node, scope: str) -> Definition | None:
    chain = list(_inwards(declarator))
    if chain[-1].type not in _NAMES:
        return None
    is_function = chain[1:] and chain[-2].type == "function_declarator"
    body = node.child_by_field_name("body") or declarator.child_by_field_name("value")
    sizes = (each.child_by_field_name("size") for each in chain if each.type == "array_declarator")
    stars = "*" * sum(each.type == "pointer_declarator" for each in chain)
    qualifiers = [word for word in _specifiers(node) if word == "const"]
    return Definition(
        scope + _text(chain[-1]),
        file,
        declarator.start_point[0] + 1,
        " ".join([*qualifiers, _text(node.child_by_field_name("type"))]) + stars,
        "static" in _specifiers(node),
        _text(body),
        tuple(_parameters(chain[-2])) if is_function else None,
        tuple(map(_text, sizes))[::-1],
    )


def _inwards(declarator: Node) -> Iterator[Node]:
    """From `*name[3] = ...` down to `name`."""
    yield declarator
    inner = declarator.child_by_field_name("declarator")
    if not inner and declarator.type in ("reference_declarator", "parenthesized_declarator"):
        inner = next(iter(declarator.named_children), None)
    if inner:
        yield from _inwards(inner)


def _parameters(function: Node) -> Iterator[Parameter]:
    listed = function.child_by_field_name("parameters")
    for node in listed.children if listed else ():
        whole = " ".join(_text(node).partition("=")[0].split())
        if whole not in ("(", ")", ",", "void"):
            declarator = node.child_by_field_name("declarator")
            last = list(_inwards(declarator))[-1] if declarator else None
            name = _text(last) if last and last.type in _NAMES else ""
            yield Parameter("".join(whole.rsplit(name, 1)).strip() if name else whole, name)


def _specifiers(node: Node) -> list[str]:
    kinds = ("storage_class_specifier", "type_qualifier")
    return [_text(child) for child in node.children if child.type in kinds]


def _text(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""
