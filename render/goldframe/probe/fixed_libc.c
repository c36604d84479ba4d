/* The C library's clocks, fixed, so that a frame is the same every day. An app's own function of
 * the same name takes the place of one here. */
#include <time.h>

enum { EPOCH = 946684800 }; /* 2000-01-01 00:00:00 UTC */

__attribute__((weak)) time_t time(time_t* now) {
    if(now) *now = EPOCH;
    return EPOCH;
}
