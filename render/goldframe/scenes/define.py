"""The `scene` decorator."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar, overload

F = TypeVar("F", bound=Callable[..., object])


class Definition(NamedTuple):
    function: Callable[..., object]
    name: str
    arguments: tuple[object, ...]
    specimen: bool
    driver: bool = True
    variants: tuple[str, ...] = ()  # empty for all

    def is_for(self, variant: str) -> bool:
        return not self.variants or variant in self.variants


# A list, not a module's attributes: a second `def` of one name must not hide the first.
defined: list[Definition] = []


@overload
def scene(function: F, /) -> F: ...
@overload
def scene(
    *,
    each: Mapping[str, object] | Iterable[object] | None = None,
    specimen: bool = False,
    driver: bool = True,
    variants: str | Iterable[str] | None = None,
) -> Callable[[F], F]: ...
def scene(
    function: F | None = None,
    /,
    *,
    each: Mapping[str, object] | Iterable[object] | None = None,
    specimen: bool = False,
    driver: bool = True,
    variants: str | Iterable[str] | None = None,
) -> F | Callable[[F], F]:
    """Makes a function the scene `<module>/<function>`.

    It is given the app, or the config's driver. It returns a framebuffer, or None to have the
    app's state rendered; a generator yields one such frame for each page.

    `each` makes a scene `<function>_<name>` for each value, which is passed as a second argument.
    A `specimen` is a test-only picture: its literal text may overflow, and hold any character.
    With `driver=False` it is given the app, even if the config names a driver.
    `variants` names the variant, or the variants, in which it runs. By default it runs in all.
    """
    only = (variants,) if isinstance(variants, str) else tuple(variants or ())
    if variants is not None and not only:
        raise ValueError("`variants` is empty, so the scene would draw nothing")

    def define(function: F) -> F:
        if not hasattr(function, "__code__"):
            raise TypeError(f"@scene goes on a function, not on {function!r}")
        name = function.__name__
        if each is None:
            defined.append(Definition(function, name, (), specimen, driver, only))
            return function
        cases = list(each.items() if isinstance(each, Mapping) else ((v, v) for v in each))
        if not cases:
            raise ValueError(f"`each` is empty, so {name} would draw nothing")
        defined.extend(
            Definition(function, f"{name}_{n}", (v,), specimen, driver, only) for n, v in cases
        )
        return function

    return define if function is None else define(function)
