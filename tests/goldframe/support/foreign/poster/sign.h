/* A grey sign that reports its texts by GF_TEXT alone. */
#include <stdint.h>

typedef struct {
    uint8_t ink, is_covered, is_copied;
} Sign;

void sign_start(Sign* sign, uint8_t language, uint32_t seed);
void sign_render(const Sign* sign, uint8_t* pixels);
uint8_t* sign_show(Sign sign);
