"""Ways to change a build's input. Up to its `yield` each makes a dial show 1, and after it 2."""

import os
import shutil
from functools import partial

from tests.goldframe.support.dial import SOURCE

CHANGES = {}
EVERY = ("gcc", "clang", "zig")
INCBIN = r"""
__asm__(".section .rodata\n.hidden blob\n.globl blob\nblob: %s\n.text");
extern const char blob[];
"""


def change(compilers=EVERY, unknown=(), each=None):
    """With the compilers in `unknown`, goldframe cannot know the inputs, and builds each time."""

    def register(function):
        for label, value in (each or {"": None}).items():
            steps = partial(function, each=value) if each else function
            CHANGES[f"{function.__name__} {label}".strip()] = steps, compilers, unknown
        return function

    return register


def words(*values):
    return {value: value for value in values}


# Headers


@change(each=words("-isystem", "-idirafter"))
def header_in_folder_of(dial, env, each):
    dial.flags(each, "../vendor")
    dial.define("../vendor/value.h", 1)
    yield
    dial.define("../vendor/value.h", 2)


@change(each=words("-I", "-iquote", "-isystem"))
def hiding_header_in_new_folder_of(dial, env, each):
    dial.flags(each, "new/folder", "-isystem", "vendor")
    dial.define("vendor/value.h", 1)
    yield
    dial.define("new/folder/value.h", 2)


@change(each=words("CPATH", "C_INCLUDE_PATH"))
def hiding_header_in(dial, env, each):
    env.setenv(each, f"{dial / 'first'}:{dial / 'second'}")
    dial.define("second/value.h", 1)
    yield
    dial.define("first/value.h", 2)


@change(compilers=["gcc"])
def hiding_header_under_a_prefix(dial, env):
    dial.flags("-Btools/", "-idirafter", "vendor")
    dial.define("vendor/value.h", 1)
    yield
    dial.define("tools/include/value.h", 2)


@change()
def header_among_all_of_the_systems(dial, env):
    names = "assert ctype errno float inttypes limits locale math setjmp signal stdarg stdatomic"
    names += " stdbool stddef stdio stdlib string time wchar unistd pthread fcntl sys/stat"
    dial.flags("-Wall", "-Wextra", "-Werror", "-pedantic-errors", "-D_GNU_SOURCE", "-lm")
    dial.returns("VALUE", "".join(f'#include "{name}.h"\n' for name in [*names.split(), "value"]))
    dial.define("src/value.h", 1)
    yield
    dial.define("src/value.h", 2)


@change()
def header_that_hides_the_systems(dial, env):
    dial.flags("-Ivendor")
    dial.returns("EXIT_FAILURE", "#include <stdlib.h>")
    yield
    dial.write("vendor/stdlib.h", "#define EXIT_FAILURE 2\n")


@change()
def hiding_header_named_by_a_macro(dial, env):
    dial.flags("-Ia", "-Ib", "-DBOARD=<board/value.h>")
    dial.returns("VALUE", "#include BOARD")
    dial.define("b/board/value.h", 1)
    dial.write("a/board/other.h", "")
    yield
    dial.define("a/board/value.h", 2)


@change()
def hiding_header_for_include_next(dial, env):
    dial.flags("-Ia", "-Ib", "-Ic")
    dial.write("a/value.h", "#include_next <value.h>\n")
    dial.define("c/value.h", 1)
    yield
    dial.define("b/value.h", 2)


@change()
def hiding_header_for_a_forced_include(dial, env):
    dial.flags("-Ivendor", "-include", "value.h")
    dial.returns("VALUE")
    dial.define("vendor/value.h", 1)
    yield
    dial.define("value.h", 2)


@change()
def hiding_header_that_goes(dial, env):
    dial.flags("-Ia", "-Ib")
    dial.define("a/value.h", 1)
    dial.define("b/value.h", 2)
    yield
    shutil.rmtree(dial / "a")


@change()
def header_that_a_system_header_asks_for(dial, env):
    dial.flags("-isystem", "vendor", "-Iconf")
    dial.write("vendor/value.h", _if("__has_include(<my/conf.h>)"))
    yield
    dial.write("conf/my/conf.h", "")


@change()
def header_that_was_asked_for_and_goes(dial, env):
    dial.write("src/value.h", _if('!__has_include("../conf.h")'))
    dial.write("conf.h", "")
    yield
    (dial / "conf.h").unlink()


@change()
def header_asked_for_through_macros(dial, env):
    dial.flags('-DNAME="conf.h"')
    dial.write("src/value.h", "#define CONF NAME /* ours */\n" + _if("__has_include(CONF)"))
    yield
    dial.write("src/conf.h", "")


@change(unknown=EVERY)
def header_asked_for_by_a_name_that_is_put_together(dial, env):
    macros = "#define QUOTED(name) #name\n#define CONF QUOTED(conf.h)\n"
    dial.write("src/value.h", macros + _if("__has_include(CONF)"))
    yield
    dial.write("src/conf.h", "")


def _if(condition):
    return f"#if {condition}\n#define VALUE 2\n#else\n#define VALUE 1\n#endif\n"


@change(compilers=["gcc"])
def header_that_pragma_once_took_for_a_copy(dial, env):
    dial.returns("VALUE", '#include "a/value.h"\n#include "b/value.h"')
    for folder in "ab":
        dial.write(f"src/{folder}/value.h", "#pragma once\n#undef VALUE\n#define VALUE 1\n")
    yield
    dial.edit("src/b/value.h", "1", "2")


@change(compilers=["clang"], unknown=EVERY)
def precompiled_header(dial, env):
    dial.flags("-include-pch", "value.pch")
    dial.returns("VALUE")
    for value in 1, 2:
        dial.define(f"{value}.h", value)
        dial.tool("clang", "-O1", "-fPIC", "-xc-header", f"{value}.h", "-o", "value.pch")
        if value == 1:
            yield


@change(compilers=["gcc", "clang"], unknown=EVERY)
def header_beside_its_gch(dial, env):
    dial.define("src/value.h", 1)
    dial.tool("gcc", "-O1", "-fPIC", "src/value.h")
    yield
    dial.define("src/value.h", 2)
    dial.tool("gcc", "-O1", "-fPIC", "src/value.h")


@change(each={"file": ("vendor/value.h", "../{}/value.h"), "folder": ("vendor", "{}")})
def repointed_link_to_a(dial, env, each):
    name, target = each
    dial.flags("-isystem", str(dial / "vendor"))
    dial.define("a/value.h", 1)
    dial.define("b/value.h", 2)
    dial.link(name, target.format("a"))
    yield
    dial.link(name, target.format("b"))


@change()
def repointed_link_that_made_a_folder_a_duplicate(dial, env):
    dial.flags("-Ilink", "-Iplain", "-isystem", "vendor")
    dial.define("plain/value.h", 1)
    dial.define("vendor/value.h", 2)
    dial.define("other/value.h", 2)
    dial.link("link", "vendor")
    yield
    dial.link("link", "other")


@change()
def header_above_a_linked_folder(dial, env):
    dial.link("src/board", "../boards/a")
    dial.write("boards/a/board.h", '#include "../value.h"\n')
    dial.returns("VALUE", '#include "board/board.h"')
    dial.define("boards/value.h", 1)
    yield
    dial.define("boards/value.h", 2)


@change()
def folder_that_a_header_climbs_from_becomes_a_link(dial, env):
    for folder in ("src/board", "boards/a"):
        dial.write(f"{folder}/board.h", '#include "../value.h"\n')
    dial.returns("VALUE", '#include "board/board.h"')
    dial.define("src/value.h", 1)
    dial.define("boards/value.h", 2)
    yield
    (dial / "src/board/board.h").unlink()
    (dial / "src/board").rmdir()
    dial.link("src/board", "../boards/a")


ODD_NAMES = {
    "spaces": "a b\u00a0c\u3000d\u2028e",
    "makes signs": "a#b$c%d: e;f=g|h*",
    "no utf-8": os.fsdecode(b"caf\xe9"),
}


MISSPELT_BY_CLANG = {"backslash": "a\\ b\\c", "tab": "a\tb"}


@change(each=ODD_NAMES)
@change(each=MISSPELT_BY_CLANG, unknown=["clang", "zig"])
def header_named_with(dial, env, each):
    dial.returns("VALUE", "#include <odd.h>")
    (dial / SOURCE).write_bytes(os.fsencode(dial.read(SOURCE).replace("<odd.h>", f'"{each}.h"')))
    dial.define(f"src/{each}.h", 1)
    yield
    dial.define(f"src/{each}.h", 2)


@change(each=ODD_NAMES | {"quotes": "a'b\"c"})
@change(each={"newline": "a\nb"}, unknown=EVERY)
def source_named_with(dial, env, each):
    dial.define("src/value.h", 1)
    (dial / SOURCE).rename(dial / f"src/{each}.c")
    yield
    dial.define("src/value.h", 2)


# The assembler's files


@change(unknown=["clang", "zig"], each={"incbin": "{:c}", "include": ".byte {}\n"})
def file_of(dial, env, each):
    directive = "include" if "byte" in each else "incbin"
    dial.returns("blob[0]", INCBIN % rf".{directive} \"art/logo.dat\"")
    dial.write("art/logo.dat", each.format(1))
    yield
    dial.write("art/logo.dat", each.format(2))


@change(unknown=["clang", "zig"])
def hiding_file_for_incbin(dial, env):
    dial.flags("-Ia", "-Ib")
    dial.returns("blob[0]", INCBIN % r".incbin \"logo.dat\"")
    dial.write("b/logo.dat", "\1")
    yield
    dial.write("a/logo.dat", "\2")


@change(compilers=["gcc", "clang"], unknown=EVERY)
def file_of_incbin_with_lto(dial, env):
    dial.flags("-flto")
    dial.returns("blob[0]", INCBIN % r".incbin \"logo.dat\"")
    dial.write("logo.dat", "\1")
    yield
    dial.write("logo.dat", "\2")


# The driver. Where goldframe does the same for every compiler, gcc stands for all.


@change()
def response_file_within_another(dial, env):
    dial.flags("@outer.rsp")
    dial.returns("VALUE")
    dial.write("outer.rsp", "-Wall @inner.rsp\n")
    dial.write("inner.rsp", "-DVALUE=1\n")
    yield
    dial.write("inner.rsp", "-DVALUE=2\n")


@change()
def hiding_header_in_folder_of_a_response_file(dial, env):
    dial.flags("@flags.rsp")
    dial.write("flags.rsp", '-I"my folder" -Ib\n')
    dial.define("b/value.h", 1)
    yield
    dial.define("my folder/value.h", 2)


@change(compilers=["gcc"])
def specs_within_others(dial, env):
    dial.flags("-specs=outer.specs")
    dial.returns("VALUE")
    dial.write("outer.specs", f"%include <{dial / 'inner.specs'}>\n")
    dial.write("inner.specs", "*cpp:\n+ -DVALUE=1\n\n")
    yield
    dial.edit("inner.specs", "1", "2")


@change(compilers=["clang"])
def configuration_file(dial, env):
    dial.flags("--config", "./board.cfg")
    dial.returns("VALUE")
    dial.write("board.cfg", "-DVALUE=1\n")
    yield
    dial.edit("board.cfg", "1", "2")


@change(compilers=["gcc"], unknown=EVERY)
def wrapper_that_reads_a_file(dial, env):
    dial.script("tools/cc", f'exec {os.environ["CC"]} $(cat board.txt) "$@"')
    env.setenv("CC", str(dial / "tools/cc"))
    dial.returns("VALUE")
    dial.write("board.txt", "-DVALUE=1")
    yield "unwatched"
    dial.write("board.txt", "-DVALUE=2")


@change(compilers=["gcc"], unknown=EVERY)
def compiler_behind_a_launcher(dial, env):
    env.setenv("CC", f"env {dial / 'tools/cc'}")
    dial.returns("VALUE")
    dial.script("tools/cc", 'exec gcc -DVALUE=1 "$@"')
    yield
    dial.edit("tools/cc", "1", "2")


@change(compilers=["gcc"])
def compiler_behind_a_repointed_link(dial, env):
    env.setenv("CC", str(dial / "tools/cc"))
    dial.write("src/value.h", _if("defined __clang__"))
    dial.link("tools/cc", shutil.which("gcc"))
    yield
    dial.link("tools/cc", shutil.which("clang"))


@change(compilers=["gcc"])
def new_assembler_under_a_prefix(dial, env):
    dial.flags("-Btools/")
    dial.returns("blob[0]", INCBIN % r".ifdef NEW\n.byte 2\n.endif\n.byte 1")
    yield
    dial.script("tools/as", 'exec as --defsym NEW=1 "$@"')


@change(compilers=["gcc"], each=words("CPATH", "C_INCLUDE_PATH"))
def variable(dial, env, each):
    dial.define("a/value.h", 1)
    dial.define("b/value.h", 2)
    env.setenv(each, str(dial / "a"))
    yield "unwatched"
    env.setenv(each, str(dial / "b"))


@change(compilers=["gcc"])
def variable_source_date_epoch(dial, env):
    dial.returns("__TIME__[7] - '0'")
    env.setenv("SOURCE_DATE_EPOCH", "1")
    yield "unwatched"
    env.setenv("SOURCE_DATE_EPOCH", "2")


@change(compilers=["gcc"], unknown=EVERY)
def variable_that_specs_read(dial, env):
    dial.flags("-specs=board.specs")
    dial.returns("VALUE")
    dial.write("board.specs", "*cpp:\n+ -DVALUE=%:getenv(BOARD +0)\n\n")
    env.setenv("BOARD", "1")
    yield "unwatched"
    env.setenv("BOARD", "2")


# The linker's files


@change(
    each={
        "-l": ("lib/libb.a", "-Llib", "-lb"),
        "-l:": ("lib/b.a", "-L", "lib", "-l:b.a"),
        "path": ("my lib/b#$.a", "my lib/b#$.a"),
        "object": ("b.o", "b.o"),
    }
)
def library_by(dial, env, each):
    name, *flags = each
    dial.calls_library(*flags)
    dial.library(name, 1)
    yield
    dial.library(name, 2)


@change(unknown=["zig"])
def library_that_a_response_file_names(dial, env):
    dial.calls_library("@flags.rsp")
    dial.write("flags.rsp", "-Llib -lb\n")
    dial.library("lib/libb.a", 1)
    yield
    dial.library("lib/libb.a", 2)


@change()
def hiding_library_in_a_new_folder(dial, env):
    dial.calls_library("-Lnew", "-Llib", "-lb")
    dial.library("lib/libb.a", 1)
    yield
    dial.library("new/libb.a", 2)


@change(compilers=["gcc", "clang"])
def hiding_library_in_library_path(dial, env):
    env.setenv("LIBRARY_PATH", f"{dial / 'new'}:{dial / 'old'}")
    dial.calls_library("-lb")
    dial.library("old/libb.a", 1)
    yield
    dial.library("new/libb.a", 2)


@change()
def shared_library_that_hides_an_archive(dial, env):
    dial.calls_library("-Llib", "-lb", f"-Wl,-rpath,{dial / 'lib'}")
    dial.library("lib/libb.a", 1)
    yield
    dial.library("lib/libb.so", 2)


@change(compilers=["gcc", "clang"])  # zig puts archives first
def shared_library_that_gains_a_function(dial, env):
    dial.library("lib/libb.so", 0, function="other")
    dial.library("late.a", 1)
    dial.calls_library("-Llib", "-lb", "late.a", f"-Wl,-rpath,{dial / 'lib'}")
    yield
    dial.library("lib/libb.so", 2)


@change()
def shared_library_that_another_loads(dial, env):
    dial.calls_library("-Llib", "-lb", f"-Wl,-rpath,{dial / 'lib'}")
    dial.library("far/libinner.so", 1, function="inner")
    dial.library("lib/libb.so", "inner()", "-Lfar", "-linner", f"-Wl,-rpath,{dial / 'far'}")
    yield
    dial.library("far/libinner.so", 2, function="inner")


@change()
def member_of_a_thin_archive(dial, env):
    dial.calls_library("-Llib", "-lb")
    dial.library("lib/parts/b.o", 1)
    dial.tool("ar", "rcsT", "lib/libb.a", "lib/parts/b.o")
    yield
    dial.library("lib/parts/b.o", 2)


@change(compilers=["gcc", "clang"], each=words("bfd", "gold"))
def library_that_a_linker_script_names_for(dial, env, each):
    dial.calls_library(f"-fuse-ld={each}", "-Lnew", "-Llib", "board.ld")
    dial.write("board.ld", "INPUT(-lb)\n")
    dial.library("lib/libb.a", 1)
    yield
    dial.library("new/libb.a", 2)


@change(compilers=["gcc", "clang"], unknown=EVERY)  # ld lists it without its folder
def linker_script_within_another(dial, env):
    dial.calls_library("-Lscripts", "-Wl,-T,board.ld")
    dial.write("board.ld", "INCLUDE parts\nSECTIONS { .mine : { } } INSERT AFTER .text;\n")
    dial.library("one.a", 1)
    dial.library("two.a", 2)
    dial.write("scripts/parts", "INPUT(one.a)\n")
    yield
    dial.edit("scripts/parts", "one", "two")


@change(compilers=["gcc", "clang"])
def linkers_response_file(dial, env):
    dial.calls_library("-Wl,@link.rsp")
    dial.library("one.a", 1)
    dial.library("two.a", 2)
    dial.write("link.rsp", "one.a\n")
    yield
    dial.write("link.rsp", "two.a\n")
