#include <stdint.h>

extern uint8_t pixels[1];

void send_frame(void);
void run_callback(void);
void show_clock(void);
void set_backlight(void);
void show_calibration(int index);
void follow_null(void);
void raise_fault(void);
