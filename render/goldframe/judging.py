"""Takes become findings."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from goldframe.checks.boxes import compare_boxes
from goldframe.checks.drawn import (
    find_dropped_glyphs,
    find_twin_languages,
    find_undrawn,
    find_unjudged_scripts,
    find_untraced,
)
from goldframe.checks.flaws import explain_flaws
from goldframe.checks.frames import compare
from goldframe.checks.not_checked import NotChecked, Probing, find_not_checked
from goldframe.checks.orphans import find_orphans
from goldframe.checks.store import Store
from goldframe.errors import CannotRun
from goldframe.findings import Finding, Kind
from goldframe.fit.records import Flaw
from goldframe.identity import FrameId, Selection
from goldframe.outcome import Outcome
from goldframe.scenes.shots import Shot, Take
from goldframe.scenes.takes import Takes
from goldframe.tables.checked_in import refuse_stale_copies, stale_tables

_BATCH = 20  # taking turns with the caller's own work, take by take, spoils the processor's caches


class Judge:
    """Fills in an empty outcome, as the takes come."""

    def __init__(
        self, outcome: Outcome, takes: Takes, on_shot: Callable[[Shot], None] | None
    ) -> None:
        self.outcome = outcome
        self._takes = takes
        self._coming = iter(takes)
        self._on_shot = on_shot
        self._heard: dict[FrameId, tuple[list[FrameId], list[Flaw]]] = {}  # by scene
        self._finished = False

    @property
    def scenes(self) -> list[FrameId]:
        return self._takes.scenes

    def clean_frames(self, scene: FrameId) -> list[FrameId]:
        """Waits for the scene. It has none unless all match their goldens, and none has a fault."""
        while scene not in self._heard:
            heard = len(self._heard)
            for _ in range(min(heard + 1, _BATCH, len(self.scenes) - heard)):
                self._hear_next()
        frames, flaws = self._heard[scene]
        differs = any(frame in self.outcome.mismatches for frame in frames)
        return [] if differs or explain_flaws(flaws, self.outcome.tables).findings else frames

    def finish(self) -> Outcome:
        if not self._finished:
            while len(self._heard) < len(self.scenes):
                self._hear_next()
            _conclude(self.outcome, [flaw for _, flaws in self._heard.values() for flaw in flaws])
            self._finished = True
        return self.outcome

    def _hear_next(self) -> None:
        outcome, store = self.outcome, self.outcome.store
        take = next(self._coming, None)
        if take is None:
            raise CannotRun("the run was interrupted")
        for shot in _note(outcome, take):
            if store and (mismatch := compare(shot, store, outcome.config.screen, outcome.spool)):
                outcome.mismatches[shot.frame] = mismatch
            if self._on_shot:
                self._on_shot(shot)
        self._heard[take.scene] = [shot.frame for shot in take.shots], self._spooled(take.flaws)

    def _spooled(self, flaws: list[Flaw]) -> list[Flaw]:
        """Their rows, and so their exhibits', become `Spooled`, unless the caller wants pixels."""
        if self._on_shot or not flaws:
            return flaws
        spooled = {rows: self.outcome.spool.put(rows) for rows in {flaw.rows for flaw in flaws}}
        return [flaw._replace(rows=spooled[flaw.rows]) for flaw in flaws]


def _conclude(outcome: Outcome, flaws: list[Flaw]) -> None:
    config, tables, store = outcome.config, outcome.tables, outcome.store
    _order_by_language(outcome, flaws)
    explained = explain_flaws(flaws, tables)
    outcome.findings += explained.findings
    outcome.warnings += explained.warnings
    if outcome.findings and not tables.strings:
        from goldframe.checks.literals import at_their_literals

        outcome.findings = at_their_literals(outcome.findings, config)
    probing = Probing.of(outcome.target.build.library)
    outcome.not_checked = explained.not_checked + _not_checked(outcome, probing)
    _check_strings(outcome, probing)
    if store:
        _check_goldens(outcome, store)
    _require_matches(outcome)


def _order_by_language(outcome: Outcome, flaws: list[Flaw]) -> None:
    place = {lang: index for index, lang in enumerate(outcome.tables.languages)}
    outcome.frames.sort(key=lambda frame: place[frame.lang])
    outcome.failed.sort(key=lambda scene: place[scene.lang])
    outcome.findings.sort(key=lambda failure: place[failure.frame.lang] if failure.frame else 0)
    flaws.sort(key=lambda flaw: place[flaw.frame.lang])
    outcome.measures = {lang: outcome.measures[lang] for lang in place if lang in outcome.measures}
    outcome.mismatches = {
        f: outcome.mismatches[f] for f in outcome.frames if f in outcome.mismatches
    }


def _note(outcome: Outcome, take: Take) -> Iterator[Shot]:
    outcome.measures.setdefault(take.scene.lang, []).extend(take.measures)
    if take.failure:
        outcome.failed.append(take.scene)
        outcome.findings.append(take.failure)
    for shot in take.shots:
        if outcome.selection.takes(str(shot.frame)):
            outcome.frames.append(shot.frame)
            outcome.pictures.setdefault(shot.frame.lang, set()).add(hash(shot.picture.rows))
            yield shot


def _not_checked(outcome: Outcome, probing: Probing) -> list[NotChecked]:
    whole = all(map(outcome.saw_whole, outcome.languages))
    unmeasured = whole and not any(outcome.measures.values())
    untraced = find_untraced(chain(*outcome.measures.values()), outcome.tables)
    return [*untraced, *find_not_checked(probing, unmeasured, outcome.tables.strings is not None)]


def _check_strings(outcome: Outcome, probing: Probing) -> None:
    tables, selection = outcome.tables, outcome.selection
    outcome.findings += find_dropped_glyphs(chain(*outcome.measures.values()), tables)
    outcome.warnings += tables.font_warnings
    folds = any(font.fold for font in outcome.config.fonts)
    outcome.warnings += find_unjudged_scripts(chain(*outcome.measures.values()), tables, folds)
    if tables.strings is None:
        whole = {
            lang: outcome.pictures[lang] for lang in outcome.languages if outcome.saw_whole(lang)
        }
        outcome.warnings += find_twin_languages(whole)
        return

    def selected(findings: Iterable[Finding]) -> list[Finding]:
        """A fault of the template is one of every language."""
        return [
            finding
            for finding in findings
            if finding.lang == tables.languages[0] or selection.takes_lang(finding.lang or "")
        ]

    outcome.findings += selected(tables.strings.findings)
    outcome.warnings += selected(tables.strings.warnings)
    if not probing.tells_what_is_shown:
        return
    undrawn: dict[tuple[str | None, str], Finding] = {}
    for lang in filter(outcome.saw_whole, outcome.languages):
        for finding in find_undrawn(lang, outcome.measures[lang], tables.strings):
            undrawn.setdefault((finding.key, finding.message), finding)
    outcome.findings += undrawn.values()


def _check_goldens(outcome: Outcome, store: Store) -> None:
    refuse_stale_copies(outcome.config, outcome.tables)
    outcome.findings += stale_tables(outcome.config, outcome.tables)
    outcome.findings += [mismatch.finding for mismatch in outcome.mismatches.values()]
    outcome.orphans = find_orphans(store, outcome.selection, outcome.frames, outcome.failed)
    for name in outcome.orphans:
        cause = "no scene draws this golden"
        outcome.findings.append(Finding(Kind.ORPHAN, cause, file=store.name_of(name)))
    for lang, measures in outcome.measures.items():
        whole = outcome.saw_whole(lang)
        if box_list := compare_boxes(lang, measures, outcome.tables.strings, store, whole):
            outcome.box_lists[lang] = box_list
            outcome.findings += box_list.findings


def _require_matches(outcome: Outcome) -> None:
    """A mistyped pattern must not pass, even beside one that is right."""
    if not outcome.selection.patterns:
        return
    names = [*map(str, outcome.frames), *(name[:-4] for name in outcome.orphans)]
    for pattern in outcome.selection.patterns:
        alone = Selection((pattern,))
        if not any(map(alone.takes, names)) and not any(map(alone.takes_scene, outcome.failed)):
            raise CannotRun(f"no frame matches {pattern!r}; an id reads <lang>/<screen>/<state>")
