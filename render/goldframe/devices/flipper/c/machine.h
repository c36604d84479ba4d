/* The emulated Flipper, as Python sees it. cffi reads this file, so it has no directives. */

enum {
    FLASH = 0x08000000,
    /* The chip has 1 MiB. What follows is goldframe's, for the arguments of its own calls. */
    FLASH_BYTES = 0x100000,
    SPARE_BYTES = 0x10000,
    RAM = 0x20000000,
    RAM_BYTES = 0x40000,
    CYCLES_PER_MS = 64000,
    PANEL_WIDTH = 128,
    PANEL_HEIGHT = 64,
    PIXELS = 8192,
    MAX_CALLS = 6,
    MAX_STROKES = 4096,
    MAX_GLYPHS = 2048,
    MAX_THREADS = 64,
    MAX_DEPTH = 24,
    MAX_REGISTERS = 2048,
    MAX_INTERRUPTS = 8,
    MAX_UNMODELLED = 16,
    MAX_TRACKS = 1024,
    LOG_BYTES = 2048
};

/* What happens when the processor comes to the first instruction of a function. */
enum {
    MARK_NONE,
    MARK_STATEMENT, /* of the app's, which need not begin a function */
    MARK_FUNCTION,
    MARK_TRAP,            /* machine_run() returns */
    MARK_TRAP_FROM_APP,   /* likewise, if the app's own code has called it */
    MARK_CONSTANT,        /* it returns its entry in `results` */
    MARK_UNMODELLED,      /* likewise, and it is noted */
    MARK_NOTED,           /* it runs, and is noted if the app's own code has called it */
    MARK_POLLS,           /* the thread is not stuck, since it looks for something to do */
    MARK_WAITS_FOR_FLAGS, /* likewise; the GUI's thread does so whenever it has finished */
    MARK_SWITCHES,        /* the scheduler has chosen the thread that has this stack */
    MARK_IDLES,
    MARK_SLEEPS,
    MARK_RANDOM,
    MARK_RANDOM_BYTES,
    MARK_LOGS,
    MARK_INPUT,
    MARK_VIEW_PORT,
    MARK_VIEW,
    MARK_CLEARS,
    MARK_PAINTS,
    MARK_WRITES,
    MARK_STRING,
    MARK_GLYPH,
    MARK_TEXT_BOX,
    MARK_SCROLLBAR,
    MARK_COMMITS
};

enum {
    STOP_NONE,
    STOP_TIME,
    STOP_TRAP,
    STOP_BAD_READ,
    STOP_BAD_WRITE,
    STOP_BAD_JUMP,
    STOP_BAD_INSTRUCTION,
    STOP_BREAKPOINT,
    STOP_STACK_OVERFLOW,
    STOP_CLOSED_APP /* its code is run once it has closed */
};

/* In the order of the firmware's CanvasOrientation. */
enum { LANDSCAPE, LANDSCAPE_FLIPPED, PORTRAIT, PORTRAIT_FLIPPED };

typedef struct {
    uint32_t site, sp; /* where the app called one of its own functions; 0 if the firmware did */
} Call;

typedef struct {
    uint32_t stack; /* its lowest address, which tells the threads apart */
    uint32_t end;   /* of the last block of the app's code that it ran */
    uint32_t site;  /* as a rule the same; see site_of() */
    uint32_t api;   /* the firmware's function that it called from there, unless it has returned */
    uint32_t api_return;
    uint32_t view;   /* the function with which the firmware is drawing one of its own views */
    uint32_t polled; /* the register that the app's code read last, if nothing models it */
    int32_t is_in_app, is_worker, depth;
    int64_t busy; /* cycles since it last waited, polled or drew */
    Call calls[MAX_DEPTH];
} Thread;

/* One call of the canvas. */
typedef struct {
    uint32_t sites[MAX_CALLS]; /* the app's calls, innermost first; 0 after the last */
    uint32_t api, view, caller;
    uint32_t text;           /* a hash of its characters and of what drew it */
    uint16_t call;           /* equal for the strokes that one call of the app's has made */
    uint16_t box;            /* how many text boxes have been begun */
    uint16_t has_more_lines; /* its string goes on after a newline, at which the firmware stops */
    uint8_t is_text, colour;
} Stroke;

typedef struct {
    uint32_t font;
    int32_t x, y;
    uint16_t code, stroke;
    uint8_t direction, orientation;
} Glyph;

/* What has been drawn since the canvas was cleared. Pixels are the panel's, row by row. */
typedef struct {
    uint32_t view_port; /* the one that fills the screen; 0 if the app draws directly */
    int32_t orientation, stroke_count, glyph_count, box_count, is_full, has_scrollbar;
    uint8_t pages[1024];
    uint16_t painters[PIXELS]; /* the stroke that changed each pixel last */
    uint16_t covers[PIXELS];   /* likewise, of those that are neither text nor XOR */
    Glyph glyphs[MAX_GLYPHS];
    Stroke strokes[MAX_STROKES];
} Drawing;

/* Where one text has been since the app started. It is at its hash, modulo MAX_TRACKS. */
typedef struct {
    uint32_t text;
    int32_t least[2], most[2]; /* of x and of y */
    int64_t frame;
} Track;

typedef struct {
    uint32_t address, value;
} Register;

typedef struct {
    uint32_t handler, argument;
} Interrupt;

typedef struct {
    uint32_t what, site; /* a function or a register, and the app's line that first led to it */
} Unmodelled;

/* With the processor's registers, this is all that a snapshot needs. */
typedef struct {
    int64_t credit, alarm, most_credit; /* in cycles; see clock.h */
    int64_t spent, credit_at_switch, ms;
    int32_t waited; /* cycles of this millisecond that have passed in busy waits */
    int32_t is_ticking, is_tick_due, is_woken;
    int32_t exception, is_switch_pending, is_tick_pending, interrupt_count;
    Interrupt interrupts[MAX_INTERRUPTS];
    uint32_t passing; /* the trap that Python has seen to */

    Thread now; /* a copy of the thread that runs, or else an interrupt's */
    Thread threads[MAX_THREADS];
    int32_t thread, thread_count, idle_thread, app_thread, gui_thread;
    int32_t has_launched, has_closed, is_gui_busy;
    int64_t gui_turns, frames;
    uint8_t guard[32];

    uint64_t random;
    int32_t unmodelled_count;
    Unmodelled unmodelled[MAX_UNMODELLED];
    int64_t log_length;
    char log[LOG_BYTES];
    Register registers[MAX_REGISTERS];

    uint32_t canvas;
    uint16_t call;
    Drawing drawing, shown;
    Track tracks[MAX_TRACKS];
    uint8_t ram[RAM_BYTES];
} State;

/* Where the firmware has the members of its Canvas. */
typedef struct {
    uint32_t u8g2, pages, orientation, font, colour, direction, coordinate_bytes;
} CanvasLayout;

typedef struct {
    State state;
    int64_t until;
    int32_t stop;
    uint32_t bad_address, step_tick; /* the latter is vTaskStepTick() */
    uint32_t key_registers[MAX_INTERRUPTS];
    int32_t is_counting; /* which takes time, so a check never does */
    int64_t instructions;
    CanvasLayout canvas;
    void* engine;
    uint8_t* flash;
    uint8_t* marks;     /* one for each halfword of the flash */
    uint16_t* results;  /* likewise */
    uint8_t* app_marks; /* and of the RAM */
} Machine;

typedef struct {
    State state;
    void* context;
} Snapshot;

/* Returns unicorn's complaint, or NULL. The caller has given it its memory. */
const char* machine_open(Machine* machine);
void machine_close(Machine* machine);
/* Returns a STOP. Unless something else comes first, it ends when the millisecond `until` does. */
int32_t machine_run(Machine* machine, int64_t until);
/* Registers are numbered as in an instruction, so that 15 is the program counter. */
uint32_t machine_get(Machine* machine, int32_t number);
void machine_set(Machine* machine, int32_t number, uint32_t value);
/* A peripheral's register keeps what was written to it. */
uint32_t* machine_register(Machine* machine, uint32_t address);
void machine_interrupt(Machine* machine, uint32_t handler, uint32_t argument);
/* So many cycles may be run at once without any time passing. */
void machine_allow(Machine* machine, int64_t cycles);
/* Writes the thread's calls of the app's, innermost first. */
void machine_sites(const Thread* thread, uint32_t sites[MAX_CALLS]);
/* Call it whenever the RAM may have other code than before. */
void machine_forget_code(Machine* machine);
void machine_save(Machine* machine, Snapshot* snapshot);
void machine_restore(Machine* machine, const Snapshot* snapshot);
void machine_discard(Snapshot* snapshot);
/* The same way up as it was drawn: the frame's rows of bits, or a map of its pixels. */
void drawing_rows(const Drawing* drawing, uint8_t* rows);
void drawing_map(const Drawing* drawing, const uint16_t* panel, uint16_t* upright);
