#include <stdint.h>

const uint16_t* show_day(int day);
