#include <stdint.h>

enum { FULL, PAGED, TALL };

void start(int kind, int turns);
void turn(int turns);
void first_page(void);
int next_page(void);
void page(int row);
void clear(void);
void send_all(void);
void power_save(int is_on);
uint8_t* pixels(void);

void colour(int number);
void transparent(void);
void from_top(void);
void direction(int turns);
void window(int x, int y, int w, int h);
void bar(int x, int y, int w, int h);

void label(int x, int y, const char* text);
void value(int x, int y, const char* text);
void large(int x, int y, const char* text);
void printed(int x, int y, const char* text, int is_utf8);
void spelled(int x, int y, const char* text);
void logged(const char* text);
void tiled(int column, int row, const char* text);
