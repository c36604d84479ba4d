"""Build files are read as text."""

import json

import pytest

from goldframe.adopt.builds.find import read_build
from goldframe.adopt.project import Project
from goldframe.model.errors import CannotRun

SOURCES = ["src/main.c", "src/ui/menu.cpp", "src/tests/fake.c", "small/board.c", "big/board.c"]
MAKEFILE = """
ifndef model
model := big
endif
include rules.mk
ifeq ($(model),$(filter $(model),big huge))
  DEFS = -D SCREEN=128 \\
         -DNAME=\\"Big\\"  # a comment
else ifeq "$(model)" "small"
\tDEFS = -DSCREEN=96
else
  $(error no such model)
endif
FOLDERS := $(shell find src -type d -not -path "src/tests*") $(model)
SOURCES := $(shell find ./src -name '*.cpp') $(wildcard $(model)/*.c)
OBJS += src/main.o
define RULE
OBJS += src/tests/fake.o
endef
"""
RULES = """
TOP := $(dir $(lastword $(MAKEFILE_LIST)))
includes = $(foreach folder,$(1),-I$(TOP)$(folder))
%.o: %.c
\t$(CC) $(DEFS) $(call includes,$(FOLDERS)) -I/usr/include -std=c99 -mthumb -Werror -c $<
"""
PLATFORMIO = """
[platformio]
default_envs = small

[common]
flags = -DCOMMON ; a comment

[env]
framework = arduino
build_src_filter = +<*> -<tests/>

[env:big]
build_flags = ${common.flags}
    -D SCREEN=128

[env:small]
extends = env:big
build_src_filter = -<*> +<main.c>
"""
CMAKE = """
file(GLOB_RECURSE UI "src/*.cpp")
set(SOURCES src/main.c)  # small/board.c
list(APPEND SOURCES ${UI})
add_executable(app ${SOURCES})
target_compile_definitions(app PRIVATE SCREEN=128)
if(DEBUG)
  add_definitions(-DLOUD)
endif()
add_subdirectory(big)
"""
ECLIPSE = """<cproject><cconfiguration><toolChain superClass="com.st.stm32cube.toolchain">
<option valueType="definedSymbols"><listOptionValue value="SCREEN=128"/></option>
<option valueType="includePath"><listOptionValue value="../src"/>
<listOptionValue value="&quot;${workspace_loc:/${ProjName}/big}&quot;"/></option></toolChain>
<entry kind="sourcePath" name="src" excluding="tests|ui/menu.cpp"/>
<entry kind="sourcePath" name="big"/></cconfiguration>
<cconfiguration><entry kind="sourcePath" name="small"/></cconfiguration></cproject>"""
KEIL = r"""<Project><Targets><Target><Cads><VariousControls><Define>SCREEN=128,</Define>
<IncludePath>..\src;../big</IncludePath></VariousControls></Cads>
<FilePath>..\src\main.c</FilePath><FilePath>../big/board.c</FilePath></Target></Targets></Project>"""


@pytest.fixture
def read(tmp_path):
    def build_of(files, **settings):
        for name, text in (dict.fromkeys(SOURCES, "") | files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return read_build(Project(tmp_path), None, settings)

    return build_of


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_makefile_gives_its_default_build_without_the_targets_flags(read, line_end):
    build = read({"Makefile": MAKEFILE.replace("\n", line_end), "rules.mk": RULES})
    assert sorted(build.sources) == ["big/board.c", "src/main.c", "src/ui/menu.cpp"]
    assert build.include == ["src", "src/ui", "big"]
    assert list(build.defines.values()) == ["SCREEN=128", 'NAME="Big"']
    assert (build.flags, build.dropped) == (["-std=gnu99", "-funsigned-char"], ["-mthumb"])
    assert "model=big" in build.choice


def test_makefiles_variable_can_be_set(read):
    build = read({"Makefile": MAKEFILE, "rules.mk": RULES}, model="small")
    assert ("small/board.c" in build.sources, "big/board.c" in build.sources) == (True, False)
    assert (list(build.defines.values()), build.choice) == (["SCREEN=96"], None)


def test_makefile_that_grows_without_end_is_refused(read):
    doubling = "".join(f"A{n + 1} := $(A{n}) $(A{n})\n" for n in range(60))
    with pytest.raises(CannotRun, match="grow without end"):
        read({"Makefile": f"A0 = x\n{doubling}"})


def test_compile_commands_from_another_machine_come_before_a_makefile(read):
    entries = [
        {
            "directory": "/home/ci/app/build",
            "file": "../src/main.c",
            "command": r"cc -I/home/ci/app/big -isystem ../src -DNAME=\"x\" -mcpu=cortex-m0 -c",
        },
        {"directory": "/home/ci/app", "file": "/home/ci/app/big/board.c", "arguments": ["-DA=1 2"]},
    ]
    build = read(
        {"build/compile_commands.json": json.dumps(entries), "Makefile": "S=small/board.c"}
    )
    assert (build.sources, build.include) == (["src/main.c", "big/board.c"], ["big", "src"])
    assert list(build.defines.values()) == ['NAME="x"', "A=1 2"]


def test_platformio_gives_the_default_environment_or_the_one_that_is_set(read):
    small, big = read({"platformio.ini": PLATFORMIO}), read({}, env="big")
    assert (small.sources, big.sources) == (["src/main.c"], ["src/main.c", "src/ui/menu.cpp"])
    assert list(small.defines.values()) == ["COMMON", "SCREEN=128"]
    assert (small.is_arduino, "small" in small.choice, big.choice) == (True, True, None)
    with pytest.raises(CannotRun, match="has no environment bug; did you mean"):
        read({}, env="bug")


def test_cmake_is_read_when_the_makefile_only_starts_it(read):
    inner = "target_sources(app PRIVATE board.c)\ninclude_directories(${CMAKE_CURRENT_LIST_DIR})"
    build = read(
        {"Makefile": "all:\n\tcmake .", "CMakeLists.txt": CMAKE, "big/CMakeLists.txt": inner}
    )
    assert build.sources == ["src/main.c", "src/ui/menu.cpp", "big/board.c"]
    assert (build.include, list(build.defines)) == (["big"], ["SCREEN"])


@pytest.mark.parametrize("files", [{".cproject": ECLIPSE}, {"MDK-ARM/app.uvprojx": KEIL}])
def test_ides_project_gives_its_first_configuration(read, files):
    build = read(files)
    assert (build.sources, build.include) == (["src/main.c", "big/board.c"], ["src", "big"])
    assert (list(build.defines.values()), build.flags) == (["SCREEN=128"], ["-funsigned-char"])
