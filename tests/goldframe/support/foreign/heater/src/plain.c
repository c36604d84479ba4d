#include "heater.h"

#ifdef CXX_ONLY
#error c.cxx_flags reached C
#endif

unsigned char pixels[32];

int from_c(void) {
    int class = C_ONLY;
    return class;
}
