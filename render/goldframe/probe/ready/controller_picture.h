/* The memory of an SSD1306 or SH1106, and what the panel shows of it. The panel is upright with
 * the segments remapped (0xA1) and the rows scanned backwards (0xC8), as on most modules. */

enum { SSD1306 = 1, SH1106 };
enum { COLUMNS = GF_CONTROLLER == SH1106 ? 132 : 128, PAGES = 8, ROWS = 8 * PAGES };

/* What acts on the picture at once. */
typedef struct {
    uint8_t start_line, offset, last_row;
    bool scans_backwards, is_inverted, is_on, is_all_lit;
} Scan;

static Scan scan = {.last_row = ROWS - 1};
/* By a column's place on the glass, since a remap moves only what is written after it. */
static uint8_t memory[PAGES][COLUMNS];
static bool is_written[PAGES][COLUMNS];

/* GF_NONE if the panel does not show that row of the memory. */
static int y_of_row(int row) {
    int count = (row - scan.start_line) & (ROWS - 1);
    int common = scan.scans_backwards ? scan.last_row + scan.offset - count : count - scan.offset;
    common &= ROWS - 1;
    return count <= scan.last_row && common < BUFFER_HEIGHT ? BUFFER_HEIGHT - 1 - common : GF_NONE;
}

static bool is_on_glass(int column) {
    return column >= GF_FIRST_COLUMN && column < GF_FIRST_COLUMN + BUFFER_WIDTH;
}

static void show_memory(int page, int column) {
    for(int bit = 0, y; is_on_glass(column) && bit < 8; bit++) {
        if((y = y_of_row(8 * page + bit)) == GF_NONE) continue;
        bool is_lit = scan.is_all_lit || (memory[page][column] >> bit & 1) != scan.is_inverted;
        uint8_t* byte = &controller_picture[y / 8 * BUFFER_WIDTH + column - GF_FIRST_COLUMN];
        *byte = (uint8_t)((*byte & ~(1 << y % 8)) | (scan.is_on && is_lit) << y % 8);
    }
}

static void change_scan(Scan next) {
    if(!__builtin_memcmp(&scan, &next, sizeof scan)) return;
    scan = next;
    for(int32_t i = 0; i < GF_BUFFER_BYTES; i++)
        controller_picture[i] = 0;
    for(int page = 0; page < PAGES; page++)
        for(int column = 0; column < COLUMNS; column++)
            show_memory(page, column);
}

static uint8_t rows_in_view(int page) {
    uint8_t rows = 0;
    for(int bit = 0; bit < 8; bit++)
        rows |= (uint8_t)((y_of_row(8 * page + bit) != GF_NONE) << bit);
    return rows;
}

static bool shows_unwritten_memory(void) {
    for(int page = 0; scan.is_on && !scan.is_all_lit && page < PAGES; page++)
        for(int x = rows_in_view(page) ? 0 : BUFFER_WIDTH; x < BUFFER_WIDTH; x++)
            if(!is_written[page][GF_FIRST_COLUMN + x]) return true;
    return false;
}

/* A driver may well fill all of the memory with one colour. */
static bool has_picture_beside_glass(void) {
    bool has[2] = {false, false};
    for(int page = 0; page < PAGES; page++)
        for(int column = 0, rows = rows_in_view(page); column < COLUMNS; column++) {
            if(is_on_glass(column) || !is_written[page][column]) continue;
            has[0] |= (~memory[page][column] & rows) != 0;
            has[1] |= (memory[page][column] & rows) != 0;
        }
    return has[0] && has[1];
}
