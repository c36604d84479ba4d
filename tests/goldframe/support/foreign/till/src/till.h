extern unsigned char screen[128 * 64];
void show_basket(int items);
void show_help(void);
