#ifndef __arm__
#error "only for the device"
#endif

void radio_start(void) {
}
