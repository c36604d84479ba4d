#include "gf_hook.h"

#include <Panel.h>

GF_HOOK(size_t, Panel::write, (Panel * self, uint8_t c)) {
    GF_CHAR(c, self->x, 8 * self->row, 6, 8);
    return GF_REAL(Panel::write)(self, c);
}

GF_HOOK(void, Panel::clear, (Panel * self)) {
    memset(self->bytes, 0, sizeof self->bytes);
}
