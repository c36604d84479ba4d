#ifdef __cplusplus
extern "C" {
#endif
void show(int x, int y, const char* text);
int show_dashes(int count);
#ifdef __cplusplus
}
#endif
