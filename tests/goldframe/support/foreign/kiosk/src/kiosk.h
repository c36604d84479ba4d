#include "tft.h"

void report(TftReporting how);
void ink(int colour);
void paper(int colour);
void plain(void);
void gradient(void);
void picture(int seed);
void shade(int w, int h);
void bar(int x, int y, int w, int h, int colour);
void slant(int x, int colour);
void plot(int colour);
void label(int x, int y, const char* text);
void value(int x, int y, const char* text);
void printed(int x, int y, const char* text);
void popup(void);
uint16_t* frame(void);
