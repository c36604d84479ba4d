#include <stdint.h>

class Paper {
public:
    static void init();
    static void print(int line, const char* text);
    static uint8_t framebuffer[24][6];
};
