import pytest

APP = "src/meter.c"
SCENES = """
@scene
def faulty(app):
    app.lib.show_label(0, 0, b"News that runs past the edge")
    app.lib.show_title(b"")
    app.lib.show_centred(b"Struck out")
    app.lib.show_bar(0, 11, 128, 1, app.lib.LCD_SET)
"""


@pytest.fixture
def faulty(meter):
    meter.add_scenes("news", SCENES)
    return meter


def exempt(app, **settings):
    entry = "".join(f"{name} = {value!r}\n" for name, value in settings.items())
    app.append("goldframe.toml", f"[[exempt]]\n{entry}")
    return app.run("fit", "--json").json


def test_exempt_call_is_no_finding_and_its_reason_is_told(faulty):
    at = f"{APP}:{faulty.line(APP, '/* label')}"
    report = exempt(faulty, at=at, reason="The ticker scrolls.")
    assert [finding["kind"] for finding in report["findings"]] == ["collision"]
    [told] = [entry for entry in report["not_checked"] if "file" in entry]
    assert (told["check"], told["reason"]) == ("overflow", f"{at} is exempt: The ticker scrolls.")
    report = exempt(faulty, at=f"{APP}:{faulty.line(APP, '/* bar')}", reason="It is struck out.")
    assert (report["findings"], report["warnings"]) == ([], [])


def test_exemption_reaches_only_its_text_and_checks_and_an_idle_one_is_reported(faulty):
    exempt(faulty, at=APP, text="Struck*", checks=["overflow"], reason="Wrong check.")
    exempt(faulty, at=f"{APP}:1-3", reason="Wrong lines.")
    report = exempt(faulty, at=APP, text="News*", reason="Right.")
    assert [finding["text"] for finding in report["findings"]] == ["Struck out"]
    lines = [faulty.line("goldframe.toml", at) for at in ("at = ", f"{APP}:1-3")]
    assert [(w["kind"], w["line"]) for w in report["warnings"]] == [("exempt", n) for n in lines]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (f'at = "{APP}"', "exempt.reason is missing"),
        (f'at = "{APP}"\nreason = " "', "must say why"),
        ('at = "src/metre.c:3"\nreason = "x"', "did you mean src/meter.c?"),
        (f'at = "{APP}"\nreason = "x"\nchecks = ["changed"]', "but not 'changed'"),
    ],
)
def test_bad_exemption_is_refused(faulty, entry, cause):
    faulty.append("goldframe.toml", f"[[exempt]]\n{entry}\n")
    assert cause in faulty.refusal()
