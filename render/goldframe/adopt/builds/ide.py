"""Reads the first configuration of an Eclipse project, such as STM32CubeIDE's, or of Keil's."""

from __future__ import annotations

import re
from pathlib import Path
from xml.etree import ElementTree

from goldframe.adopt.builds.description import BuildDescription
from goldframe.adopt.project import Project, folder_of
from goldframe.model.errors import CannotRun

_IN_THE_PROJECT = re.compile(r"\$\{workspace_loc:/?(?:\$\{ProjName\}|[^/}]+)/?(.*)\}")


def read_eclipse(project: Project, file: str) -> BuildDescription:
    """Its compiler runs in a folder just below the project's, such as Debug."""
    build, top = BuildDescription(file), project.root / folder_of(file)
    configuration = _first(project, file, "cconfiguration")
    for option in configuration.iter("option"):
        kind = option.get("valueType")
        for value in (each.get("value", "").strip('"') for each in option.iter("listOptionValue")):
            if kind == "definedSymbols":
                build.add_define(value)
            elif kind == "includePath":
                inside = _IN_THE_PROJECT.fullmatch(value)
                way = inside[1] if inside else f"Debug/{value}".replace("\\", "/")
                build.add_include(project, Path(project.name_of(top / way)))
    for entry in (e for e in configuration.iter("entry") if e.get("kind") == "sourcePath"):
        folder = top / entry.get("name", "")
        excluded = [folder / each for each in entry.get("excluding", "").split("|") if each]
        for source in project.under(project.name_of(folder)):
            if not any(map((project.root / source).is_relative_to, excluded)):
                build.add_source(project, Path(source))
    chains = (each.get("superClass", "") for each in configuration.iter("toolChain"))
    if any(re.search("stm32|arm|riscv", chain) for chain in chains):
        build.flags.append("-funsigned-char")
    return build


def read_keil(project: Project, file: str) -> BuildDescription:
    build, top = BuildDescription(file, flags=["-funsigned-char"]), project.root / folder_of(file)
    target = _first(project, file, "Target")
    for define in re.split(r"[,\s]+", target.findtext(".//Cads/VariousControls/Define", "")):
        build.add_define(define)
    for folder in target.findtext(".//Cads/VariousControls/IncludePath", "").split(";"):
        build.add_include(project, top / folder.strip().replace("\\", "/"))
    for source in target.iter("FilePath"):
        build.add_source(project, top / (source.text or "").replace("\\", "/"))
    return build


def _first(project: Project, file: str, tag: str) -> ElementTree.Element:
    try:
        whole = ElementTree.parse(project.root / file).getroot()
    except ElementTree.ParseError as error:
        raise CannotRun.at(file, error.position[0], "is not XML; try --build none") from None
    return next(whole.iter(tag), whole)
