#ifdef __cplusplus
extern "C" {
#endif

enum { OLED, CANVAS, DIRECT, TALL, CANVAS_8, CANVAS_16 };

void start(int kind, int turns);
void clear(void);
void show(void);
void invert(void);
void poke(void);
void poke_16(int colour);
void stream(int colour);
void finish(void);

void colour(int ink, int ground);
void size(int times);
void digits(void);
void wrap(int is_on);
void bar(int x, int y, int w, int h);
void fill(int x, int y, int w, int h, int colour);

void label(int x, int y, const char* text);
void value(int x, int y, const char* text);
void sprite(const char* text);

#ifdef __cplusplus
}
#endif
