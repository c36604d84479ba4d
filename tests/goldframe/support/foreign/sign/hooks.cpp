#include "canvas.h"
#include "gf_hook.h"

GF_HOOK(int, gfx::Canvas::write, (gfx::Canvas * self, uint8_t letter)) {
    GF_CHAR(letter, self->x_, self->y_, 4, 7);
    return GF_REAL(gfx::Canvas::write)(self, letter);
}

GF_HOOK(int, gfx::Canvas::write, (gfx::Canvas * self, uint8_t letter, int times)) {
    return 100 + GF_REAL(gfx::Canvas::write)(self, letter, times);
}
