#ifdef __cplusplus
extern "C" {
#endif

extern unsigned char pixels[32];
extern const int from_assembly;

int from_c(void);
int from_cxx(void);
int count_everything(void);
long seconds_now(void);
void draw(void);
void fail(int how);
void use_hardware(int what);

#ifdef __cplusplus
}
#endif
