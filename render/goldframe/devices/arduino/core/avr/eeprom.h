/* Every scene starts with an erased EEPROM. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define E2END 4095

#ifdef __cplusplus
extern "C" {
#endif

/* It fails the scene if the bytes are not all inside. */
uint8_t* gf_eeprom_at(uintptr_t address, size_t size);

#ifdef __cplusplus
}
#endif

#define GF_EEPROM_(Number, address) (*(Number*)gf_eeprom_at((uintptr_t)(address), sizeof(Number)))
#define eeprom_read_byte(address) GF_EEPROM_(uint8_t, address)
#define eeprom_read_word(address) GF_EEPROM_(uint16_t, address)
#define eeprom_read_dword(address) GF_EEPROM_(uint32_t, address)
#define eeprom_read_block(to, address, size) \
    __builtin_memcpy(to, gf_eeprom_at((uintptr_t)(address), size), size)
#define eeprom_write_byte(address, value) (eeprom_read_byte(address) = (value))
#define eeprom_write_word(address, value) (eeprom_read_word(address) = (value))
#define eeprom_write_dword(address, value) (eeprom_read_dword(address) = (value))
#define eeprom_write_block(from, address, size) \
    __builtin_memcpy(gf_eeprom_at((uintptr_t)(address), size), from, size)
#define eeprom_update_byte eeprom_write_byte
#define eeprom_update_word eeprom_write_word
#define eeprom_update_dword eeprom_write_dword
#define eeprom_update_block eeprom_write_block
#define eeprom_is_ready() 1
#define eeprom_busy_wait() ((void)0)
