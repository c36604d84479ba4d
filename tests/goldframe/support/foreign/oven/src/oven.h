#include <stdint.h>

extern uint8_t pixels[32];

int boot(void);
int has_curve(void);
void wait_for_heat(void);
void follow_missing_pointer(void);
void print_much(void);
int read_hardware(void);

void read_null(void);
void call_null(void);
void divide(int by);
void check(int degrees);
int recurse(int depth);
void copy_to(char* target, int size);
void spin(void);
void smash_stack(int size);
