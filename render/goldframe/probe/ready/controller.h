/* Takes the commands and data that a driver sends to an SSD1306 or SH1106. */

enum { HORIZONTAL, VERTICAL, BY_PAGE };
enum { CONTINUES = 0x80, IS_DATA = 0x40 }; /* the bits of I2C's control byte */

/* Where the next data goes. */
static struct {
    uint8_t mode, column, page, first_column, last_column, first_page, last_page;
    uint8_t page_mode_column; /* at which the mode BY_PAGE begins again */
    bool is_remapped;
} pen = {.mode = BY_PAGE, .last_column = COLUMNS - 1, .last_page = PAGES - 1};

static uint8_t command[7], command_length, control;
static bool awaits_control = true, has_had_bytes, has_been_on, has_alternating_rows = true;

static void step_on(uint8_t* place, uint8_t first, uint8_t last, uint8_t count) {
    *place = *place == last ? first : (uint8_t)((*place + 1) % count);
}

static void take_data(uint8_t byte) {
    if(pen.column < COLUMNS) {
        int column = pen.is_remapped ? pen.column : COLUMNS - 1 - pen.column;
        memory[pen.page][column] = byte;
        is_written[pen.page][column] = true;
        show_memory(pen.page, column);
        if(is_on_glass(pen.column))
            after_controller_data(pen.page * BUFFER_WIDTH + pen.column - GF_FIRST_COLUMN);
    }
    bool ends_row = pen.column == pen.last_column, ends_column = pen.page == pen.last_page;
    if(GF_CONTROLLER == SH1106) {
        pen.column += pen.column < COLUMNS;
    } else if(pen.mode == BY_PAGE) {
        step_on(&pen.column, pen.page_mode_column, COLUMNS - 1, COLUMNS);
    } else {
        if(pen.mode == HORIZONTAL || ends_column)
            step_on(&pen.column, pen.first_column, pen.last_column, COLUMNS);
        if(pen.mode == VERTICAL || ends_row)
            step_on(&pen.page, pen.first_page, pen.last_page, PAGES);
    }
}

static int arguments_of(uint8_t code) {
    switch(code) {
    case 0x81: /* contrast */
    case 0xA8:
    case 0xAD: /* the supply */
    case 0xD3:
    case 0xD5: /* the clock */
    case 0xD9: /* precharge */
    case 0xDA:
    case 0xDB: /* a voltage */
        return 1;
    }
    if(GF_CONTROLLER == SH1106) return 0;
    if(code == 0x20 || code == 0x23 || code == 0x8D || code == 0xD6) return 1;
    if(code == 0x21 || code == 0x22 || code == 0xA3) return 2;
    return code == 0x26 || code == 0x27 ? 6 : code == 0x29 || code == 0x2A ? 5 : 0;
}

/* The datasheet has these for the mode BY_PAGE, but drivers rely on them in the other modes too.
 */
static bool set_place(uint8_t code) {
    if(code >= 0xB0 && code <= 0xB7) pen.page = code & 7;
    if(code >= 0x20) return code >= 0xB0 && code <= 0xB7;
    uint8_t old = GF_CONTROLLER == SH1106 ? pen.column : pen.page_mode_column;
    pen.column = (uint8_t)(code < 0x10 ? (old & 0xF0) | code : (old & 0x0F) | code << 4);
    if(GF_CONTROLLER == SSD1306) pen.page_mode_column = pen.column %= COLUMNS;
    return true;
}

static bool set_scan(uint8_t code, uint8_t argument) {
    enum { FEWEST_ROWS = GF_CONTROLLER == SH1106 ? 1 : 16 };
    Scan next = scan;
    if(code >= 0x40 && code < 0x40 + ROWS)
        next.start_line = code - 0x40;
    else if(code == 0xD3)
        next.offset = argument % ROWS;
    else if(code == 0xA8 && argument % ROWS + 1 >= FEWEST_ROWS)
        next.last_row = argument % ROWS;
    else if(code >> 4 == 0xC)
        next.scans_backwards = code & 8;
    else if(code == 0xA4 || code == 0xA5)
        next.is_all_lit = code & 1;
    else if(code == 0xA6 || code == 0xA7)
        next.is_inverted = code & 1;
    else if(code == 0xAE || code == 0xAF)
        has_been_on |= next.is_on = code & 1;
    else
        return false;
    change_scan(next);
    return true;
}

/* Scrolling moves the memory itself, which must be written anew after it. */
static void set_scrolling(bool is_on) {
    static bool was_on;
    gf_screen_doubt("is shown still, though the display scrolls it", is_on);
    if(was_on && !is_on) __builtin_memset(is_written, 0, sizeof is_written);
    was_on = is_on;
}

static bool obey_as_ssd1306(uint8_t code, uint8_t first, uint8_t second) {
    switch(code) {
    case 0x20:
        if(first % 4 > BY_PAGE) return false;
        pen.mode = first % 4;
        return true;
    case 0x21:
        pen.column = pen.first_column = first % COLUMNS;
        pen.last_column = second % COLUMNS;
        return true;
    case 0x22:
        pen.page = pen.first_page = first % PAGES;
        pen.last_page = second % PAGES;
        return true;
    case 0x23:
        gf_screen_doubt("is shown lit, though the display fades or blinks", first & 0x20);
        return true;
    case 0x2E:
    case 0x2F:
        set_scrolling(code & 1);
        return true;
    case 0xD6:
        gf_screen_doubt("is shown whole, though the display zooms in", first & 1);
        return true;
    }
    return false;
}

/* Many drivers begin an SH1106 as an SSD1306. It passes over 0x20, 0x2E and 0x8D, and takes their
 * arguments for commands. 0x30 to 0x33 set a voltage. */
static bool is_idle_on_sh1106(uint8_t code) {
    return code == 0x20 || code == 0x2E || code == 0x8D || (code >= 0x30 && code <= 0x33);
}

static bool obey(uint8_t code, uint8_t first, uint8_t second) {
    enum { NO_OPERATION = 0xE3 };
    if(set_place(code) || set_scan(code, first)) return true;
    if(code == 0xA0 || code == 0xA1) {
        pen.is_remapped = code & 1;
        return true;
    }
    if(code == 0xDA) {
        has_alternating_rows = first & 0x10;
        gf_screen_doubt("is shown as if 0xDA did not swap the panel's halves", first & 0x20);
    }
    if(GF_CONTROLLER == SH1106 ? is_idle_on_sh1106(code) : obey_as_ssd1306(code, first, second))
        return true;
    return code == NO_OPERATION || (arguments_of(code) && code != 0x20 && code != 0xA8);
}

static void take_byte(bool is_data, uint8_t byte) {
    static const char UNKNOWN[] =
        "may be wrong, since the model of the controller does not know the command 0x{x:02X}";
    has_had_bytes = true;
    if(is_data) {
        take_data(byte);
        return;
    }
    command[command_length++] = byte;
    if(command_length <= arguments_of(command[0])) return;
    command_length = 0;
    if(!obey(command[0], command[1], command[2]))
        set_remark(GF_DOUBT_SCREEN, UNKNOWN, true, command[0], 0);
}

void gf_controller_spi(int is_data, const void* bytes, size_t count) {
    for(size_t i = 0; i < count; i++)
        take_byte(is_data, ((const uint8_t*)bytes)[i]);
}

void gf_controller_i2c_start(void) {
    awaits_control = true;
}

void gf_controller_i2c_byte(uint8_t byte) {
    static const char NO_CONTROL[] =
        "may be wrong, since 0x{x:02X} came in place of an I2C control byte; is that the address?";
    if(awaits_control) {
        control = byte;
        if(byte & ~(CONTINUES | IS_DATA)) set_remark(GF_DOUBT_SCREEN, NO_CONTROL, true, byte, 0);
    } else {
        take_byte(control & IS_DATA, byte);
    }
    awaits_control = !awaits_control && control & CONTINUES;
}

void gf_controller_i2c(const void* bytes, size_t count) {
    gf_controller_i2c_start();
    for(size_t i = 0; i < count; i++)
        gf_controller_i2c_byte(((const uint8_t*)bytes)[i]);
}

/* Only the flat panels, 128x32 and 96x16, have all their rows wired to one side of the chip. */
static void judge_controller(void) {
    static const char NO_BYTES[] =
        "has no picture, since nothing was sent to the controller; does the app's function that"
        " transmits call one of gf_controller.h?";
    static const char ROWS_DIFFER[] = "is sent to a display of {y} rows, but [screen] has {w}x{h}";
    static const char BESIDE[] =
        "has pixels in columns that a panel of {w}x{h} does not show; check screen.width and"
        " screen.first_column";
    static const char WIRING[] =
        "may have its rows in another order, since the command 0xDA is not as usual for {w}x{h}";
    bool is_beside = scan.is_on && has_picture_beside_glass();
    bool is_flat = BUFFER_WIDTH >= 4 * BUFFER_HEIGHT, fits = scan.last_row + 1 == BUFFER_HEIGHT;
    gf_screen_refuse(NO_BYTES, !has_had_bytes);
    set_remark(GF_ERROR_SCREEN, ROWS_DIFFER, scan.is_on && !fits, 0, scan.last_row + 1);
    (BUFFER_WIDTH < 128 ? gf_screen_refuse : gf_screen_doubt)(BESIDE, is_beside);
    gf_screen_doubt(WIRING, scan.is_on && fits && has_alternating_rows == is_flat);
    gf_screen_doubt(
        "is dark, since the display was never switched on", has_had_bytes && !has_been_on);
    gf_screen_doubt(
        "shows memory that the app has not written, at all or since the display scrolled",
        shows_unwritten_memory());
}
