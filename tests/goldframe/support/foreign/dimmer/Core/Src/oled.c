/* The panel is mounted upside down, and a command goes before its pixels. */
#include "oled.h"

#include "main.h"

const Font small_font = {4, 7};
static uint8_t oled_buffer[1 + OLED_WIDTH * OLED_HEIGHT / 8];
static int cursor_x, cursor_y;

static void spi_write(uint8_t byte) {
    SPI1->DR = byte;
    while(!(SPI1->SR & SPI_FLAG_TXE))
        __asm volatile("wfe");
}

void oled_init(void) {
    spi_write(0xAF);
}

void oled_clear(void) {
    memset(&oled_buffer[1], 0, sizeof oled_buffer - 1);
}

void oled_pixel(int x, int y, int colour) {
    if(colour && x < OLED_WIDTH && y < OLED_HEIGHT)
        oled_buffer[sizeof oled_buffer - 1 - x - y / 8 * OLED_WIDTH] |= 0x80 >> y % 8;
}

void oled_set_cursor(int x, int y) {
    cursor_x = x;
    cursor_y = y;
}

/* A letter is its own code, as three columns of bits. */
void oled_write_string(const char* text, Font font) {
    for(; *text; text++, cursor_x += font.width)
        for(int dot = 0; dot < 21; dot++)
            oled_pixel(cursor_x + dot / 7, cursor_y + dot % 7, *text >> dot % 7 & 1);
}

void oled_refresh(void) {
    for(unsigned at = 0; at < sizeof oled_buffer; at++)
        spi_write(oled_buffer[at]);
}
