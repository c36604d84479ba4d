/* The display's controller, for a config with screen.controller. The function by which the app
 * transmits to its display passes the bytes on to one of these, and the frame is what they make:
 *
 *     #include "gf_controller.h"
 *     void i2c_write(uint8_t address, const uint8_t* bytes, size_t count) {
 *         if(address == 0x3C) gf_controller_i2c(bytes, count);
 *     }
 *
 * A command's arguments may come in later calls than the command.
 */
#ifndef GF_CONTROLLER_H
#define GF_CONTROLLER_H

#ifndef GOLDFRAME_CONTROLLER
#error "gf_controller.h needs screen.controller in goldframe.toml"
#endif

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One whole transfer, without the address. It begins with a control byte. */
void gf_controller_i2c(const void* bytes, size_t count);

/* The same in pieces: a start condition, and then each byte that follows the address. */
void gf_controller_i2c_start(void);
void gf_controller_i2c_byte(uint8_t byte);

/* Bytes that were sent with the D/C line high (data) or low (commands). */
void gf_controller_spi(int is_data, const void* bytes, size_t count);

#ifdef __cplusplus
}
#endif
#endif
