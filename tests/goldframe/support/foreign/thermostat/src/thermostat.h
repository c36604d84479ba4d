void start(int width, int format);
void refresh(void);

/* Each view holds what is made after it. */
void panel(int x, int y, int w, int h);
void column(int x, int y, int w, int h);
void list(int x, int y, int w, int h);
void dialog(int x, int y, int w, int h);

void blank(int x, int y, int w, int h);
void tint(int ground, int ink);
void scrolling(void);
void label(const char* text);
void number(int value);
