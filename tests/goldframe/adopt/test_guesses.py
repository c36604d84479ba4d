"""What adopt makes of a firmware's text and pictures, without a whole run."""

import random

import pytest

from goldframe.adopt.arrangement import DOTS, by_dots
from goldframe.adopt.calls import Calls
from goldframe.adopt.compiling import Compiling
from goldframe.adopt.controller import find_controller
from goldframe.adopt.draft import Draft, DraftScreen
from goldframe.adopt.drawing import Drawing
from goldframe.adopt.graphics import find_graphics, screen_for
from goldframe.adopt.keys import find_keys, u8g2_menu_pins
from goldframe.adopt.main_loop import task_runner, time_function
from goldframe.adopt.options import Options
from goldframe.adopt.outline import outline_of
from goldframe.adopt.program import Program
from goldframe.adopt.project import Project
from goldframe.adopt.text_hook import draft_text_hook
from goldframe.adopt.translations import SUFFIXES, find_translations
from goldframe.config.read import read_config
from goldframe.model.layouts import read_framebuffer

SPLIT = """
const char font[] PROGMEM = {1, 2};
void first(int x) {
#ifdef WIDE
    if(x > 128) {
#else
    if(x > 96) {
#endif
    }
}
struct Item menu[] = {
#if A
    {1},
#endif
};
namespace ui { void Screen::draw(const char *text, int = 0) {} }
"""
RTOS = """
char pixels[1024];
void paint(void) { pixels[0] = 1; }
void menu(void) { paint(); }
void tilt_task(void* unused) { for(;;) paint(); }
void gui_task(void* unused) { while(1) menu(); }
"""


class Firmware:
    def __init__(self, root, **files):
        for name, text in files.items():
            (root / name.replace("_", ".")).write_text(text)
        self.draft = Draft(project := Project(root))
        headers = [file for file in project.files if file.endswith(".h")]
        self.sources = [file for file in project.files if file not in headers]
        self.program = Program(project, self.sources, headers)
        self.compiling = Compiling(self.draft, headers, lambda step: None)

    @property
    def symbols(self):
        self.compiling.attempt(self.sources)
        assert self.compiling.errors == {}
        return {
            s for each in self.compiling.compiled.values() for s in each.defined | each.undefined
        }

    @property
    def drawing(self):
        return Drawing(self.program, self.program.mentioning("pixels"))


def test_outline_sees_past_macros_and_branches_that_split_a_statement():
    outline = outline_of("a.cpp", SPLIT)
    assert [(each.name, each.line) for each in outline.variables] == [("font", 2), ("menu", 11)]
    assert [each.name for each in outline.functions] == ["first", "ui::Screen::draw"]
    assert [each.is_text for each in outline.functions[1].parameters] == [True, False]


@pytest.mark.parametrize(
    "code",
    [
        "void f(void) { PORTB |= _BV(PB3); REG(1) = 2; TIM2->CCR[1].half = MODE_A; }",
        "int f(int n) { switch(n) { case STATE_A: case STATE_B: return 1; } return 0; }",
        "const char font[] PROGMEM = {1};\nint f(void) { return pgm_read_byte(&font[0]); }",
        'const char* f(void) { return "v" BUILD_ID; }',
        "__weak u8 f(handle_t* h) { return h->regs->status + sizeof(uint16_t); }",
        'void f(void) { register int r __asm__("r0"); asm("svc 1" : "=r"(r) :: "r12"); }',
    ],
)
@pytest.mark.parametrize("source", ["a_c", "a_cpp"])
def test_code_that_needs_a_missing_header_compiles(tmp_path, source, code):
    assert Firmware(tmp_path, **{source: f'#include "../../sdk/chip.h"\n{code}\n'}).symbols


def test_name_is_not_guessed_where_no_header_is_missing(tmp_path):
    firmware = Firmware(tmp_path, a_c="int width = SCREEN_WIDTH;")
    firmware.compiling.attempt(["a.c"])
    assert "SCREEN_WIDTH" in firmware.compiling.errors["a.c"]


@pytest.mark.parametrize(
    ("code", "names", "line"),
    [
        (
            "enum { SW_OK = 9, BUSY_PIN };\nint gpio_get(int pin);\n"
            "int f(void) { if(gpio_get(SW_OK)) return gpio_get(BUSY_PIN); }",
            ["ok"],
            "pin == 0x9) return gf_key_down(0);",
        ),
        (
            "int getButtonA(void), getButtonB(void), getButtonState(void);\n"
            "int f(void) { return getButtonA() + getButtonB() + getButtonState(); }",
            ["a", "b"],
            "return gf_key_down(0);",
        ),
        (
            "enum { KEY_MENU = 10, KEY_UP, KEY_INVALID = 255 };\nextern int row;\n"
            "int keypad_scan(void) { if(row) return KEY_MENU; return row ? KEY_UP : KEY_INVALID; }",
            ["menu", "up"],
            "if(gf_key_down(1)) return 11;",
        ),
    ],
)
def test_keys_are_found_by_their_pins_their_functions_or_their_codes(tmp_path, code, names, line):
    firmware = Firmware(tmp_path, a_c=code)
    keys = find_keys(firmware.program, ["a.c"], firmware.symbols, firmware.compiling.values)
    assert (keys.names, line in "\n".join(keys.functions[0].body)) == (names, True)


def test_delay_that_counts_turns_of_a_loop_is_not_taken_for_milliseconds(tmp_path):
    program = Firmware(tmp_path, a_c="void delay(int turns) {}\nvoid lcd_delay(int ms) {}").program
    names = ["delay", "lcd_delay", "SYSTEM_DelayMs", "sleep_us", "relay_on", "HAL_GetTick"]
    found = [each and each.body[0] for each in (time_function(program, name) for name in names)]
    sleep, clock = "gf_sleep(ms);", "return gf_millis();"
    assert found == [None, sleep, sleep, "gf_sleep_us(us);", None, clock]


@pytest.mark.parametrize(
    ("main", "undefined", "symbol", "body"),
    [
        ("main", {"vTaskStartScheduler"}, "vTaskStartScheduler", ["gui_task(0);"]),
        ("app_main", set(), "start_firmware", ["app_main();", "gui_task(0);"]),
    ],
)
def test_scheduler_is_replaced_by_the_task_that_draws_most(tmp_path, main, undefined, symbol, body):
    firmware = Firmware(tmp_path, a_c=f"{RTOS}void {main}(void) {{}}")
    [main] = firmware.program.named(main)
    start = task_runner(firmware.drawing, main, {"tilt_task", "gui_task"}, undefined)
    assert (start.symbol, start.body) == (symbol, body)


def test_function_that_helps_to_paint_is_never_skipped_for_a_crash(tmp_path):
    code = (
        "char pixels[9];\nvoid wipe(char* p) {}\nvoid adc(void) {}\nvoid clear() { wipe(pixels); }"
    )
    drawing = Firmware(tmp_path, a_c=code).drawing
    chosen = [drawing.to_skip([name], is_hang=False) for name in ("adc", "wipe", "clear")]
    assert chosen == ["adc", None, None]


@pytest.mark.parametrize(
    ("code", "measure"),
    [
        (
            "int text_width(const char* s, int font) { return 1; }\n"
            "void text(int x, int y, const char* t, int font) { pixels[0] = 1; }\n"
            "void text_centred(int y, const char* t) { text(9, y, t, 0); }",
            "text_width(t, font) by 8 pixels",
        ),
        (
            "void put_str(int x0, int y0, int scale, char* s) {\n"
            "    for(; *s; x0 += 6) for(int row = 0; row < 7; row++) pixels[row] = 1; }",
            "strlen(s) * 6 * scale by 7 * scale pixels",
        ),
        ("void put_str(int x, int y, char* s, int size) { pixels[0] = x += 6; }", None),
    ],
)
def test_hook_is_switched_on_only_if_a_texts_width_is_known(tmp_path, code, measure):
    firmware = Firmware(tmp_path, lcd_c=f"char pixels[9];\n{code}")
    hook = draft_text_hook(firmware.program, firmware.compiling, firmware.drawing.text_function)
    assert (None if hook.unknown else hook.measure, "#if 0\n" in hook.text) == (
        measure,
        not measure,
    )


@pytest.mark.parametrize(
    ("code", "hook", "size"),
    [
        ("<U8g2lib.h>\n//U8G2_A_96X16_1 a;\nU8G2_SH1106_128X64_F_HW_I2C b;", "u8g2", (128, 64)),
        ('"u8g2.h"\nu8g2_Setup_ssd1306_i2c_72x40_er_f(&u);', "u8g2", (72, 40)),
        (
            "<Adafruit_SSD1306.h>\n#define H (32)\nAdafruit_SSD1306 d(96, H);",
            "adafruit-gfx",
            (96, 32),
        ),
        ('"lvgl/lvgl.h"\nconst int w = 200;\nlv_display_create(w, 96);', "lvgl", (200, 96)),
    ],
)
def test_graphics_library_and_its_screens_size_are_recognised(tmp_path, code, hook, size):
    draft = Firmware(tmp_path, a_cpp=f"#include {code}").draft
    screen_for(draft, find_graphics(draft.project, ["a.cpp"]), ["a.cpp"], Options())
    assert (draft.ready_hook, draft.screen.width, draft.screen.height) == (hook, *size)


LVGL = '"lvgl.h"\nlv_display_create(320, 240);'
TFT = "<Adafruit_ST7735.h>\n#include <Adafruit_ST7789.h>\n"


@pytest.mark.parametrize(
    ("code", "depth", "screen"),
    [
        (LVGL, 16, (320, 240, "rgb565")),
        (LVGL, 32, (320, 240, "rgb888")),
        (LVGL, 1, (320, 240, None)),
        (f"{LVGL} lv_display_set_color_format(d, LV_COLOR_FORMAT_I1);", 16, (320, 240, None)),
        (f"{LVGL} lv_display_set_color_format(d, LV_COLOR_FORMAT_L8);", 16, (320, 240, "grey8")),
        (f"{TFT}Adafruit_ST7735 t(1, 2, 3); t.initR(INITR_144GREENTAB);", 1, (128, 128, "rgb565")),
        (
            f"{TFT}//Adafruit_ST7735 t;\nAdafruit_ST7789 t; t.init(135, 240);",
            1,
            (135, 240, "rgb565"),
        ),
        ("<Adafruit_ILI9341.h>\nAdafruit_ILI9341 t(9); t.setRotation(1);", 1, (320, 240, "rgb565")),
        ("<Adafruit_SSD1327.h>\nAdafruit_SSD1327 d(128, 96);", 1, (128, 96, "grey4")),
        ("<Adafruit_GFX.h>\nGFXcanvas16 canvas(160, 80);", 1, (160, 80, "rgb565")),
    ],
)
def test_layout_follows_the_librarys_colours(tmp_path, code, depth, screen):
    (tmp_path / "lv_conf.h").write_text(f"#define LV_COLOR_DEPTH {depth}")
    draft = Firmware(tmp_path, a_cpp=f"#include {code}").draft
    screen_for(draft, find_graphics(draft.project, ["a.cpp"]), ["a.cpp"], Options())
    assert (draft.screen.width, draft.screen.height, draft.screen.layout) == screen


@pytest.mark.parametrize(
    ("byte_and_bit", "arrangement"),
    [
        (lambda x, y: (y // 8 * 32 + x, y % 8), ("pages", 0, None)),
        (lambda x, y: (y // 8 * 32 + 31 - x, y % 8), ("pages", 0, "x")),
        (lambda x, y: ((15 - y) * 4 + x // 8, x % 8), ("xbm", 0, "y")),
        (lambda x, y: ((15 - x) * 4 + y // 8, 7 - y % 8), ("rows", 90, None)),
    ],
)
def test_two_dots_tell_the_layout_and_the_way_up(byte_and_bit, arrangement):
    before = random.Random(1).randbytes(64)
    after = bytearray(before)
    for byte, bit in (byte_and_bit(*dot) for dot in DOTS):
        after[byte] ^= 1 << bit
    frames = (read_framebuffer(bytes(each), (32, 16), "pages", False) for each in (after, before))
    screen = by_dots(DraftScreen(32, 16, "pages"), *frames)
    assert (screen.layout, screen.rotate, screen.flip) == arrangement


@pytest.mark.parametrize(
    ("code", "senders"),
    [
        ("void send(char* b) { i2c_write_blocking(0, 60, b, 2, 0); }", ["i2c_write_blocking"]),
        ("void WriteCommand(int c) {}\nvoid WriteData(int d) {}", ["WriteCommand", "WriteData"]),
        ("void OLED_WR_Byte(int dat, int cmd) {}", ["OLED_WR_Byte"]),
        (
            "void lcd_cmd(char c[], int n) {}\nvoid lcd_data(char* d, int n) {}",
            ["lcd_cmd", "lcd_data"],
        ),
        ("void WriteCommand(int c) {}", None),
    ],
)
def test_driver_with_no_framebuffer_is_tied_to_the_controller(tmp_path, code, senders):
    start = "char start[] = {0x8D, 0x14, 0xAF};\nvoid f(void) { oled_init(128, 32); }\n"
    found = find_controller(Firmware(tmp_path, oled_c=start + code).program)
    assert (found and [each.symbol for each in found.senders]) == senders
    assert not found or (found.name, found.size) == ("ssd1306", (128, 32))


def test_scene_can_make_the_calls_of_a_main_function_that_halts(tmp_path):
    firmware = Firmware(
        tmp_path,
        a_c="""#define PSTR(text) text
        enum { ON = 0xAF };
        char pixels[9];
        void start(int mode) { pixels[0] = mode; }
        void put(const char* text, int row) { pixels[row] = *text; }
        int main(void) { start(ON); put("Hi, you", 2); put(PSTR("Bye"), pixels[0]); for(;;); }""",
    )
    assert "main" in firmware.symbols
    firmware.draft.sources, [main] = ["a.c"], firmware.program.named("main")
    calls = Calls(firmware.draft, firmware.program, firmware.compiling)
    lines = calls.lines_like(main, firmware.drawing.functions)
    assert lines == ["app.lib.start(175)", 'app.lib.put(b"Hi, you", 2)', 'app.lib.put(b"Bye", 0)']


def test_u8g2s_keys_come_from_the_displays_begin_alone():
    code = """U8G2_SH1106_128X64_NONAME_1_HW_I2C oled(U8G2_R0);
    void setup() { oled.begin(6, 7, A0); mui.begin(oled, forms, fields, 9); SPI.begin(1, 2, 3); }"""
    assert u8g2_menu_pins(code) == {"select": "6", "next": "7", "prev": "A0"}


@pytest.mark.parametrize(
    ("names", "globs", "languages"),
    [
        ("ui/de.json ui/en.json package.json", ["ui/*.json"], ["en", "de"]),
        ("lang/en/ui.json lang/pt-BR/ui.json", ["lang/*/ui.json"], ["en", "pt_BR"]),
        ("T/translation_DE.json T/translation_EN.json", ["T/translation_*.json"], ["en", "de"]),
        ("po/pl.po po/app.pot", ["po/*.po", "po/app.pot"], ["en", "pl"]),
        ("po/app.pot", ["po/app.pot"], ["en"]),
        ("boards/v1.json boards/io.json boards/ui.json", None, None),
    ],
)
def test_translation_files_are_known_by_their_names(names, globs, languages):
    assert find_translations(names.split()) == (globs and (globs, languages))


def test_suggested_catalog_needs_only_to_be_uncommented(tmp_path):
    (tmp_path / "po").mkdir()
    (tmp_path / "po/de.po").touch()
    draft = Firmware(tmp_path, main_c="").draft
    draft.screen, draft.sources = DraftScreen(8, 8, "rows"), ["main.c"]
    draft.translations = find_translations(draft.project.of_types(*SUFFIXES))
    draft.write()
    assert read_config(tmp_path).catalog is None
    config = tmp_path / "goldframe.toml"
    config.write_text(config.read_text().replace("# [catalog]\n# ", "[catalog]\n"))
    assert read_config(tmp_path).catalog.languages == ("en", "de")
