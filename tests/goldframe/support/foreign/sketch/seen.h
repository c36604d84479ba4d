/* What scenes and tests reach. */
#ifdef __cplusplus
extern "C" {
#endif

enum { BY_WIRE, BY_SPI, BY_PINS };
extern int count, edges, port, analog, bus, task;
extern char said[600];

#ifdef __cplusplus
}
#endif
