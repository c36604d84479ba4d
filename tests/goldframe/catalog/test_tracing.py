import pytest

from goldframe.catalog import index
from goldframe.catalog.model import AppCatalog, Entry, Wording
from goldframe.catalog.tracing import Tracer
from goldframe.checks.undrawn import Shown, undrawn_entries

GERMAN = {
    "size": "Größe",
    "left": "Noch %2d Min. für %s",
    "hello": "Hallo, {name}!",
    "tea": "Tee",
    "any": "%s",
    "named": "{name}",
    "unit": "%sh",
    "help": "Die Blätter bitte\nsofort herausnehmen",
    "ok.yes": "Gut",
    "ok.fine": "Gut",
    "greek": "Ρυθμίσεις",
    "turkish": "Dil seçimi",
    "chinese": "设置",
    "slow": "S",
}


def tracer_of(german, english=None, allowed=()):
    def entry(key, text):
        source = Wording(((english or {}).get(key, f"#{len(text)}#"),), "en.json", 1)
        return Entry(key, {"en": source, "de": Wording((text,), "de.json", 1)})

    entries = {key: entry(key, text) for key, text in german.items()}
    return Tracer(AppCatalog(("en", "de"), entries, {}, allowed))


@pytest.mark.parametrize(
    ("text", "keys", "strays"),
    [
        ("GRÖSSE", ["size"], ()),
        ("ΡΥΘΜΙΣΕΙΣ", ["greek"], ()),
        ("DİL SEÇİMİ", ["turkish"], ()),
        ("Noch  5 Min. für Tee", ["left", "tea"], ()),
        ("Hallo, Anna!", ["hello"], ()),
        ("1. Hallo, Anna!", ["hello"], ()),
        ("> Größe: 12 V", ["size"], ()),
        ("Tee Größe", ["size", "tea"], ()),
        ("设置5", ["chinese"], ()),
        ("Gut", ["ok.yes", "ok.fine"], ()),
        ("> S", ["slow"], ()),
        ("50s", [], ()),
        ("12 kg", [], ()),
        ("Teekanne", [], ("teekanne",)),
        ("Refresh", [], ("refresh",)),
        ("Tee is hot", ["tea"], ("is hot",)),
    ],
)
def test_text_is_traced(text, keys, strays):
    trace = tracer_of(GERMAN, allowed=("kg",)).trace("de", text)
    assert ([use.key for use in trace.uses], trace.strays) == (keys, strays)


@pytest.mark.parametrize(
    ("lines", "key"),
    [
        (("Die Blätter", "bitte sofort her-", "ausnehmen"), "help"),
        (("Noch 12", "Min. für", "Tee"), "left"),
        (("Noch 12 Mi", "n. für Tee"), "left"),
    ],
)
def test_lines_in_a_row_make_one_entry(lines, key):
    traces = tracer_of(GERMAN).trace_lines("de", ("Größe", *lines, "Back"))
    assert [t.uses[0].key for t in traces[:-1]] == ["size", *[key] * len(lines)]
    assert (traces[-1].uses, traces[-1].strays) == ((), ("back",))


def test_source_words_are_told_from_the_translation():
    [use] = tracer_of({"tea": "Tee"}, {"tea": "Tea"}).trace("de", "Tea").uses
    assert (use.key, use.lang) == ("tea", "en")


def undrawn_after(*texts):
    tracer = tracer_of({key: GERMAN[key] for key in ("size", "help", "tea", "ok.yes", "ok.fine")})
    shown = Shown("de", tracer)
    for text in texts:
        shown.add(trace := tracer.trace("de", text))
        if not trace.uses:
            shown.add_untraced(text)
    found = undrawn_entries(tracer.catalog, [shown])
    return [f.key for f in found.findings], [each.subject.key for each in found.not_checked]


def test_entry_is_undrawn_only_if_no_text_could_be_it():
    assert undrawn_after("Größe", "Gut", "Die Blätter bi...") == (
        ["tea"],
        ["help", "ok.yes", "ok.fine"],
    )
    scrolled = undrawn_after("Die Blätter bitte", "sofort herausnehmen", "eeT")
    assert scrolled == (["size"], ["tea", "ok.yes", "ok.fine"])
    assert undrawn_after("\x05\x07\x03")[0] == []


def test_a_text_is_not_tried_against_every_format(monkeypatch):
    names = [f"{chr(97 + n // 26)}{chr(97 + n % 26)}xy" for n in range(600)]
    tracer, tried, fill = tracer_of({n: f"%d Tassen {n}" for n in names}), [], index._fill
    monkeypatch.setattr(index, "_fill", lambda *given: tried.append(1) or fill(*given))
    assert [tracer.trace("de", f"3 Tassen {name}").uses[0].key for name in names] == names
    assert len(tried) < 3 * len(names)


def doubts_after(forms, *texts):
    wordings = {"en": Wording(("#",), "en.po", 1), "de": Wording(forms, "de.po", 1)}
    tracer = Tracer(AppCatalog(("en", "de"), {"k": Entry("k", wordings)}, {}, ()))
    shown = Shown("de", tracer)
    for text, trace in zip(texts, tracer.trace_lines("de", texts), strict=True):
        shown.add(trace, text)
        if not trace.uses:
            shown.add_untraced(text)
    found = undrawn_entries(tracer.catalog, [shown])
    assert not found.findings
    return [each.subject.message for each in found.not_checked]


def test_plural_form_that_no_scene_draws_is_not_passed_in_silence():
    forms = "Noch %d Tag", "Noch %d Tage"
    [said] = doubts_after(forms, "Noch 1 Tag")
    assert said.startswith('no scene draws its plural form "Noch %d Tage"')
    assert doubts_after(forms, "NOCH 2", "TAGE") == []


def test_entry_that_is_whole_in_one_place_may_be_cut_in_another():
    whole = "Pumpe ist bereit"
    [said] = doubts_after((whole,), whole, "Pumpe is")
    assert said.endswith("is it cut short?")
    assert doubts_after((whole,), whole, "Pumpe is", "st bereit") == []


def test_entry_within_a_longer_word_is_not_called_undrawn():
    [said] = doubts_after(("Pumpe",), "Pumpenx")
    assert said.endswith("'Pumpenx' may be it")
