/* What is said of a frame as a whole: that it may not be the device's, or cannot be a golden. */

enum { MAX_REMARKS = 16 };

/* The message may name the numbers as {x} and {y}, and the config's size as {w} and {h}. */
typedef struct {
    const char* message;
    int32_t kind, x, y;
    GfCallers callers;
} Remark;

static Remark remarks[MAX_REMARKS];
static int32_t remark_count;

static void set_remark(int32_t kind, const char* message, bool holds, int x, int y) {
    Remark* remark = remarks;
    while(remark < remarks + remark_count && remark->message != message)
        remark++;
    bool is_known = remark < remarks + remark_count;
    if(is_known && !holds) *remark = remarks[--remark_count];
    if(is_known || !holds || remark_count == MAX_REMARKS) return;
    remarks[remark_count++] = (Remark){message, kind, x, y, gf_hook_callers()};
}

void gf_screen_doubt(const char* message, bool holds) {
    set_remark(GF_DOUBT_SCREEN, message, holds, 0, 0);
}

void gf_display_doubt(const char* message, bool holds) {
    gf_screen_doubt(message, holds && !GF_CONTROLLER);
}

void gf_screen_refuse(const char* message, bool holds) {
    set_remark(GF_ERROR_SCREEN, message, holds, 0, 0);
}

static void log_remarks(void) {
    for(const Remark* remark = remarks; remark < remarks + remark_count; remark++) {
        int32_t site = remark->callers.count ? site_of(&remark->callers) : 0;
        add_error((GfError){
            remark->kind, GF_NONE, site, 0, remark->x, remark->y, BUFFER_WIDTH, BUFFER_HEIGHT,
            add_chars(remark->message)});
    }
}
