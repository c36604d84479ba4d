/* goldframe's probe: how drawing code tells the suite what it draws.
 *
 * Outside goldframe's own builds (GOLDFRAME undefined) every macro compiles to nothing, and
 * no argument is evaluated. Coordinates are screen pixels, from the top left.
 *
 * One line in the text function is enough for the fit check:
 *
 * GF_TEXT(text, x, y, w, h)
 *                       This string takes w by h pixels, with its top left corner at x, y. Say so
 *                       before clipping it. Its box runs from there to the screen's edge.
 * GF_TEXT_IN(text, x, y, w, h, box_x, box_y, box_w, box_h)
 *                       Likewise, where the app has a box for it.
 *
 * The rest adds the checks of bounds, collisions and glyphs, and the lines that drew a change:
 *
 * GF_DRAW(call)         Makes the call, and credits what it paints to this line. Wrap a function
 *                       once, in its header, and findings name its callers, outermost first:
 *                           void draw_icon(int x, int y);
 *                           #define draw_icon(...) GF_DRAW(draw_icon(__VA_ARGS__))
 *                       Its definition then needs brackets: void(draw_icon)(int x, int y) {...}
 * GF_FILL(x, y, w, h)   A rectangle is painted, in either colour. Say so before clipping it to
 *                       the screen. Filling the whole screen begins a new frame.
 * GF_PIXEL(x, y)        Likewise one pixel. Inside a text, it is glyph ink.
 * GF_LAYER()            What follows, a popup say, may cover the text drawn so far.
 *
 * GF_TEXT_BEGIN(text, face, x, y, w, h, kind)
 *                       A UTF-8 string is about to be drawn into this box. Pass the pointer that
 *                       gf_format() returned, and the text is known by its key. `face` is any
 *                       integer that tells fonts and sizes apart; `kind` is one of the two below.
 * GF_MISSING(code)      The font has no glyph for this code point of the text. It may also
 *                       follow a GF_TEXT.
 * GF_CLIPPED(x, y)      A pixel of glyph ink was left out, because it lies outside the box.
 * GF_LINE_SHOWN(line)   This line (from 0) of a scrolling text is in view.
 * GF_TEXT_END(w, h, lines)
 *                       The room that the whole text needs after wrapping, clipped or not.
 */
#ifndef GF_PROBE_H
#define GF_PROBE_H

enum {
    GF_BOX_FIXED,    /* limits width and height */
    GF_BOX_SCROLLING /* limits width alone; each line must be shown by some frame */
};

#ifdef GOLDFRAME

int gf_probe_enter(const char* file, int line);
void gf_probe_leave(const int* entered);
void gf_probe_fill(int x, int y, int w, int h);
void gf_probe_pixel(int x, int y);
void gf_probe_layer(void);
void gf_probe_text(const char* text, int x, int y, int w, int h);
void gf_probe_text_in(
    const char* text, int x, int y, int w, int h, int box_x, int box_y, int box_w, int box_h);
void gf_probe_text_begin(const char* text, int face, int x, int y, int w, int h, int kind);
void gf_probe_missing(unsigned code);
void gf_probe_clipped(int x, int y);
void gf_probe_line_shown(int line);
void gf_probe_text_end(int w, int h, int lines);

#define GF_DRAW(call)                                                            \
    __extension__({                                                              \
        __attribute__((cleanup(gf_probe_leave), unused)) const int gf_entered_ = \
            gf_probe_enter(__FILE__, __LINE__);                                  \
        call;                                                                    \
    })
/* Leaves a mark in the library, by which a run knows the checks that it cannot make. */
#define GF_USES_(macro, call)                                                  \
    __extension__({                                                            \
        __attribute__((used)) static const char gf_uses_[] = "gf-uses:" macro; \
        call;                                                                  \
    })
#define GF_TEXT(text, x, y, w, h) \
    GF_USES_("GF_TEXT", GF_DRAW(gf_probe_text((const char*)(text), x, y, w, h)))
#define GF_TEXT_IN(text, x, y, w, h, box_x, box_y, box_w, box_h) \
    GF_USES_(                                                    \
        "GF_TEXT",                                               \
        GF_DRAW(gf_probe_text_in((const char*)(text), x, y, w, h, box_x, box_y, box_w, box_h)))
#define GF_FILL(x, y, w, h) gf_probe_fill(x, y, w, h)
#define GF_PIXEL(x, y) GF_USES_("GF_PIXEL", gf_probe_pixel(x, y))
#define GF_LAYER() gf_probe_layer()
#define GF_TEXT_BEGIN(text, face, x, y, w, h, kind) \
    GF_USES_("GF_TEXT_BEGIN", gf_probe_text_begin(text, face, x, y, w, h, kind))
#define GF_MISSING(code) GF_USES_("GF_MISSING", gf_probe_missing(code))
#define GF_CLIPPED(x, y) gf_probe_clipped(x, y)
#define GF_LINE_SHOWN(line) gf_probe_line_shown(line)
#define GF_TEXT_END(w, h, lines) gf_probe_text_end(w, h, lines)

#else

/* sizeof keeps a variable that only the probe reads from being reported as unused. */
#define GF_IGNORE_(value) ((void)sizeof(value))
#define GF_TEXT(text, x, y, w, h) GF_IGNORE_((text)[0] + (x) + (y) + (w) + (h))
#define GF_TEXT_IN(text, x, y, w, h, box_x, box_y, box_w, box_h) \
    GF_IGNORE_((text)[0] + (x) + (y) + (w) + (h) + (box_x) + (box_y) + (box_w) + (box_h))
#define GF_DRAW(call) call
#define GF_FILL(x, y, w, h) GF_IGNORE_((x) + (y) + (w) + (h))
#define GF_PIXEL(x, y) GF_IGNORE_((x) + (y))
#define GF_LAYER() ((void)0)
#define GF_TEXT_BEGIN(text, face, x, y, w, h, kind) \
    GF_IGNORE_((text)[0] + (face) + (x) + (y) + (w) + (h) + (kind))
#define GF_MISSING(code) GF_IGNORE_(code)
#define GF_CLIPPED(x, y) GF_IGNORE_((x) + (y))
#define GF_LINE_SHOWN(line) GF_IGNORE_(line)
#define GF_TEXT_END(w, h, lines) GF_IGNORE_((w) + (h) + (lines))

#endif
#endif
