import pytest

CONFIG = "goldframe.toml"


def test_config_with_a_bom_is_read(kettle):
    kettle.write(CONFIG, f"\ufeff{kettle.read(CONFIG)}")
    assert kettle.findings() == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("width =", "widht =", "screen.widht is not a setting; did you mean width?"),
        ("[placeholders]", "[placeholder]", "did you mean placeholders?"),
        (
            "max = 12",
            "maximum = 12",
            "placeholders.cups.maximum is not a setting; did you mean max?",
        ),
        ("128", '"128"', "screen.width must be a whole number, not '128'"),
        ("128", "true", "screen.width must be a whole number"),
        ("128", "4097", "screen.width must be from 1 to 4096"),
        ('"pages"', '"page"', "did you mean pages?"),
        ('["src/*.c"]', '"src/*.c"', "c.sources must be a list of strings"),
        (
            "src/*.c",
            "scr/*.c",
            "c.sources has 'scr/*.c', which matches no file; did you mean src/*.c?",
        ),
        ("kettle.pot", "kettel.pot", "did you mean locale/kettle.pot?"),
        ("menu.item.*", "menu.items.*", "matches no key; did you mean menu.item.*?"),
        ("max = 12", "max = 0", "placeholders.cups.max must be from 1"),
        ('folder = "generated"', 'folder = "../generated"', "tables.folder must lie inside"),
        ('"upper"', "upper", "Invalid value"),
    ],
)
def test_mistake_names_its_line_and_key_and_suggests_the_right_one(kettle, old, new, said):
    line = kettle.edit(CONFIG, old, new)
    refusal = kettle.refusal()
    assert f"{CONFIG}:{line}: " in refusal
    assert said in refusal


@pytest.mark.parametrize("folder", [".", "src", "..", "/"])
def test_goldens_folder_that_holds_other_things_is_refused(kettle, folder):
    kettle.append(CONFIG, f'[goldens]\nfolder = "{folder}"\n')
    assert "goldens.folder must" in kettle.refusal("update")


def test_state_function_that_does_not_exist_is_named(kettle):
    kettle.make_playable()
    kettle.edit(CONFIG, "plain_render", "plain_draw")
    assert "state.render is 'plain_draw'" in kettle.refusal()
