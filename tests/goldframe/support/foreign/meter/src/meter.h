#include "lcd.h"

void show_label(int x, int y, const char* text);
void show_value(int x, int y, const char* text);
void show_centred(const char* text);
void show_title(const char* text);
void show_through_pointer(const char* text);
void show_number(int x, int number);
void show_list(int top, int count, const char* last);
void show_printed(int x, int y, const char* text);
void show_bar(int x, int y, int w, int h, LcdMode mode);
void show_dialog(void);
