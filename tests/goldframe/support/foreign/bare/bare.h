void copy_in(const char* data, int size);
unsigned char* framebuffer(void);
