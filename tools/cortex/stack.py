"""The most stack that any path through the app could take, from the compiler's call graphs.

Running the app measures only the paths that were run. The frames of the firmware's functions and
of the C library are not known here, and count as nothing.
"""

import re
from functools import cache

from goldframe import CannotRun
from miniature.build import Fap, symbols_of

# A static function's title is file:name.
NODE = re.compile(r'node: \{ title: "([^"]+)" label: "[^"]*\\n(\d+) bytes \(([a-z,]+)\)')
EDGE = re.compile(r'edge: \{ sourcename: "([^"]+)" targetname: "([^"]+)"')
INDIRECT = "__indirect_call"


class CallGraph:
    def __init__(self, fap: Fap) -> None:
        self.frames: dict[str, int] = {}
        self.callees: dict[str, set[str]] = {}
        self._neighbours: dict[str, set[str]] = {}
        linked = set(symbols_of(fap))
        for path in fap.objects.values():
            self._read(path.with_suffix(".ci").read_text(encoding="utf-8"), linked)
        self._follow_pointers()

    def _read(self, graph: str, linked: set[str]) -> None:
        functions: set[str] = set()
        for function, size, kind in NODE.findall(graph):
            if function.rpartition(":")[2] not in linked:
                continue
            if kind == "dynamic":
                raise CannotRun(f"the stack has no bound: the frame of {function} varies in size")
            functions.add(function)
            self.frames[function] = int(size)
            self.callees[function] = set()
            self._neighbours[function] = functions
        for caller, callee in EDGE.findall(graph):
            if caller in functions:
                self.callees[caller].add(callee)

    def _follow_pointers(self) -> None:
        """A pointer is taken to lead to any function of its own file or that nothing calls by name,
        but not back to its caller."""
        unnamed = set(self.frames).difference(*self.callees.values())
        for caller, callees in self.callees.items():
            if INDIRECT in callees:
                targets = unnamed | self._neighbours[caller]
                callees |= {target for target in targets if caller not in self._reach(target)}

    def _reach(self, function: str) -> set[str]:
        reached, fresh = set(), {function}
        while fresh:
            reached |= fresh
            fresh = set().union(*(self.callees.get(name, ()) for name in fresh)) - reached
        return reached


def stack_bound(fap: Fap, *entries: str) -> int:
    """Of the deepest of them."""
    graph = CallGraph(fap)
    if unknown := sorted(set(entries) - set(graph.frames)):
        raise CannotRun(f"the stack has no bound: the app has no function {unknown[0]}")
    begun: set[str] = set()

    @cache
    def depth(function: str) -> int:
        if function in begun:
            raise CannotRun(f"the stack has no bound: {function} is recursive")
        begun.add(function)
        below = max(map(depth, graph.callees.get(function, ())), default=0)
        return graph.frames.get(function, 0) + below

    return max(map(depth, entries))
