#include <stdint.h>

extern uint8_t pixels[64];

void lcd_clear(void);
void lcd_text(int x, int page, const char* text);

/* The board's. */
void delay(unsigned ms);
unsigned now(void);
int key(int which);
void send(void);
void reboot(void);
