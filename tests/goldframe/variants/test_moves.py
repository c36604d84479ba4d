import shutil

from tests.goldframe.support.kettle import FRAMES, SCREENS
from tests.goldframe.support.reviewing import reviewing
from tests.goldframe.support.variants import VARIANTS, goldens_of, of_kind


def as_before_the_variants(line, built_kettle):
    shutil.rmtree(line / "goldens")
    shutil.copytree(built_kettle / "goldens", line / "goldens")


def test_update_moves_goldens_to_the_variant_that_has_their_screen(built_line, built_kettle):
    assert built_line.first_update.status == 0
    assert f"moved {FRAMES + 2} files from goldens to goldens/plain" in built_line.first_update.out
    assert goldens_of(built_line, "goldens/plain") == goldens_of(built_kettle)
    assert {path.name for path in (built_line / "goldens").iterdir()} == {"plain", "tall"}


def test_frame_that_differs_from_its_old_golden_is_a_change_with_a_cause(line, built_kettle):
    as_before_the_variants(line, built_kettle)
    line.edit("goldframe.toml", VARIANTS, "")
    line.commit()
    line.append("goldframe.toml", VARIANTS)
    at = line.edit(SCREENS, "{4, 58, 10", "{5, 58, 10")
    before = line.snapshot()
    findings = line.findings("check", "--lang", "en")
    [moved] = of_kind(findings, "moved")
    assert (moved["variant"], moved["file"]) == ("plain", "goldens")
    assert "moves them to goldens/plain" in moved["message"]
    assert {f["frame"].rpartition("/")[0] for f in of_kind(findings, "changed")} == {
        "plain/en/home"
    }
    assert {f["variant"] for f in of_kind(findings, "missing")} == {"tall"}
    assert of_kind(findings, "orphan") == []
    out = line.run("check", "--against", "HEAD", "plain/en/home/cold").out
    assert f"changed by {SCREENS}:{at}" in out
    assert ": 1 changed\n" in out
    assert line.changes_since(before) == set()


def test_other_variants_update_leaves_the_old_goldens_and_a_review_moves_them(line, built_kettle):
    as_before_the_variants(line, built_kettle)
    old = goldens_of(line)
    assert line.run("update", "--variant", "tall", "menu").status == 0
    assert old.items() < goldens_of(line).items()
    with reviewing(line) as review:
        assert {group["kind"] for group in review.load()} == {"new", "boxes"}
    assert goldens_of(line, "goldens/plain") == old


def test_renamed_variant_keeps_its_goldens_and_a_removed_one_leaves_nothing(line, built_kettle):
    line.edit("goldframe.toml", VARIANTS, "[variants.basic]\n")
    assert line.kinds() == {"moved", "orphan"}
    assert line.run("update").status == 0
    assert goldens_of(line) == {f"basic/{n}": data for n, data in goldens_of(built_kettle).items()}


def test_taking_the_variants_away_gives_the_old_suite(line, built_kettle):
    line.edit("goldframe.toml", VARIANTS, "")
    assert line.run("update").status == 0
    assert goldens_of(line) == goldens_of(built_kettle)


def test_move_that_fails_loses_nothing(line, built_kettle):
    as_before_the_variants(line, built_kettle)
    line.write("goldens/plain/en/menu", "in the way")
    before = goldens_of(line)
    assert "goldens/plain/en/menu" in line.refusal("update", "--variant", "plain", "home")
    assert goldens_of(line) == before


def test_move_that_was_killed_is_taken_up_again(line, built_kettle):
    as_before_the_variants(line, built_kettle)
    shutil.copytree(line / "goldens/de/home", line / "goldens/plain/de/home")
    out = line.run("update", "plain/en/home/cold").out
    assert "0 files written, 0 removed" in out
    assert goldens_of(line) == {f"plain/{n}": data for n, data in goldens_of(built_kettle).items()}


def test_inherited_golden_that_no_scene_draws_is_removed_as_an_orphan(line, built_kettle):
    as_before_the_variants(line, built_kettle)
    shutil.copy(line / "goldens/en/home/cold.png", line / "goldens/en/home/gone.png")
    assert line.run("update", "plain/en/home/gone").status == 0
    assert goldens_of(line, "goldens/plain") == goldens_of(built_kettle)
