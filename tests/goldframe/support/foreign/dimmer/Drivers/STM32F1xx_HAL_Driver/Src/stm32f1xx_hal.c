int HAL_Init(void) {
    for(;;) {
    }
}
