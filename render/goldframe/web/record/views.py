"""The data that the page is sent. types.d.ts declares it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from goldframe.checks.drawing import check_errors
from goldframe.fit.records import MeasuredFrame
from goldframe.goldens import png
from goldframe.model.closed_frame import is_closed
from goldframe.model.digests import digest_of, digest_of_frame
from goldframe.model.findings import Finding, Kind
from goldframe.model.frame import Frame
from goldframe.model.frame_id import FrameId
from goldframe.output.lines import detail_of, line_of, lines_of_not_checked, subject_of
from goldframe.probe.log import Picture
from goldframe.scenes.routes import Route, scene_source, variants_with_keys, with_waits_joined
from goldframe.web.bundle import packed
from goldframe.web.record.names import modules_of
from goldframe.web.record.saving import UnsavedScene
from goldframe.web.record.session import RecordSession

Json = dict[str, object]

_PLACEHOLDER = "new_scene"


def turn_of(session: RecordSession) -> str:
    """A page sends it back, to prove which steps and which frame it shows."""
    pixels = digest_of_frame(session.picture.pixels) if session.picture else b""
    return digest_of(session.lang, repr(session.route), pixels)


def source_of(session: RecordSession, route: Route, function: str = "") -> str:
    config, name = session.player.config, function or _PLACEHOLDER
    return scene_source(
        config, name, with_waits_joined(route), "", variants_with_keys(config, route)
    )


def view_of_session(session: RecordSession, function: str) -> Json:
    player, failure = session.player, session.failure
    keypad = player.device.keypad
    return {
        "turn": turn_of(session),
        "builds": session.builds,
        "turns": player.config.screen.turns,
        "warnings": [*map(line_of, player.device.warnings)],
        "keys": keypad.keys,
        "holdMs": keypad.hold_ms,
        "tickMs": keypad.tick_ms,
        "languages": player.tables.languages,
        "modules": modules_of(player.config),
        "lang": session.lang,
        "taken": session.taken,
        "steps": len(session.steps),
        "source": source_of(session, session.route, function),
        "frame": session.picture and _played_frame(session, session.picture),
        "problem": session.problem,
        "failure": failure
        and {
            "kind": failure.kind,
            "message": failure.message,
            "lang": failure.lang,
            "source": source_of(session, failure.route, f"found_{failure.kind}"),
        },
    }


def view_of_scene(scene: UnsavedScene) -> Json:
    """What saving mends is no finding. `elsewhere` are those of no frame, such as of a PO file."""
    result, files = scene.result, scene.files
    findings = [
        each
        for each in result.findings
        if each.kind is not Kind.MISSING and not (each.kind is Kind.BOXES and each.file in files)
    ]
    findings += [each for each in scene.refusals.values() if each not in findings]
    frames = []
    for frame in scene.frames:
        faults = _faults(_of(frame, findings), _of(frame, result.warnings), scene.pixels(frame))
        shown = _frame(scene.pixels(frame), faults)
        frames.append(shown | {"id": str(frame), "isGolden": scene.is_golden(frame)})
    return {
        "digest": scene.digest,
        "source": scene.source,
        "frames": frames,
        "files": files,
        "elsewhere": _faults(_of(None, findings), _of(None, result.warnings), None),
        "notChecked": [*lines_of_not_checked(result.not_checked)],
    }


def _played_frame(session: RecordSession, picture: Picture) -> Json:
    player, log = session.player, picture.log
    errors = MeasuredFrame(FrameId(session.lang, "record", _PLACEHOLDER), picture).errors()
    checked = check_errors(errors, player.config, player.tables)
    findings, warnings = (
        [each._replace(frame=None) for each in found]  # it has no name yet
        for found in (checked.findings, checked.warnings)
    )
    texts = [log.string(text.chars) for text in log.texts() if not text.gone]
    frame = _frame(picture.pixels, _faults(findings, warnings, picture.pixels))
    has_closed = bool(player.config.flipper) and is_closed(picture.pixels)
    return frame | {"texts": texts, "hasClosed": has_closed}


def _of(frame: FrameId | None, findings: Iterable[Finding]) -> list[Finding]:
    return [each for each in findings if frame == each.frame or frame in each.also_in]


def _frame(pixels: Frame | None, faults: list[Json]) -> Json:
    return {"png": pixels and packed(png.encode(pixels)), "faults": faults}


def _faults(
    findings: Sequence[Finding], warnings: Sequence[Finding], shown: Frame | None
) -> list[Json]:
    """One that only a worst case has comes with a picture of its own."""
    faults: list[Json] = []
    for finding in (*findings, *warnings):
        fault: Json = {
            "kind": finding.kind,
            "line": line_of(finding) if subject_of(finding) else detail_of(finding),
            "isWarning": finding not in findings,
        }
        if highlight := finding.highlight:
            fault["outline"] = highlight.outline
            if not shown or highlight.pixels.data != shown.data:
                fault["png"] = packed(png.encode(highlight.pixels))
        faults.append(fault)
    return faults
