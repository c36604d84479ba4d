/* Program memory is ordinary memory here. */
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define PROGMEM
#define PGM_P const char*
#define PGM_VOID_P const void*
#define PSTR(text) ((const char*)(text))

/* An AVR's pointers have 16 bits, so code reads its tables of pointers with pgm_read_word(). */
#ifdef __cplusplus
extern "C++" {
template <class Number> inline Number gf_read_flash(const volatile void* address) {
    Number value;
    return memcpy(&value, (const void*)address, sizeof value), value;
}
template <class Number> inline Number gf_read_flash(uintptr_t address) {
    return gf_read_flash<Number>((const volatile void*)address);
}
template <class Number, class Target>
inline uintptr_t gf_read_flash(Target* const volatile* address) {
    return (uintptr_t)*address;
}
}
#define GF_READ_FLASH_(Number, address) gf_read_flash<Number>(address)
#else
#define GF_IS_POINTER_(value) (__builtin_classify_type(value) == __builtin_classify_type((char*)0))
#define GF_TARGET_(address) \
    *_Generic(              \
        (address) + 0,      \
        void*: "",          \
        const void*: "",    \
        int: "",            \
        unsigned: "",       \
        long: "",           \
        unsigned long: "",  \
        default: (address))
#define GF_READ_FLASH_(Number, address)                                    \
    __builtin_choose_expr(                                                 \
        GF_IS_POINTER_(GF_TARGET_(address)), *(const uintptr_t*)(address), \
        *(const Number*)(address))
#endif

#define pgm_read_byte(address) (*(const uint8_t*)(address))
#define pgm_read_word(address) GF_READ_FLASH_(uint16_t, address)
#define pgm_read_dword(address) GF_READ_FLASH_(uint32_t, address)
#define pgm_read_float(address) (*(const float*)(address))
#define pgm_read_ptr(address) (*(void* const*)(address))
#define pgm_get_far_address(variable) ((uintptr_t)&(variable))
#define pgm_read_byte_near pgm_read_byte
#define pgm_read_byte_far pgm_read_byte
#define pgm_read_word_near pgm_read_word
#define pgm_read_word_far pgm_read_word
#define pgm_read_dword_near pgm_read_dword
#define pgm_read_dword_far pgm_read_dword
#define pgm_read_float_near pgm_read_float
#define pgm_read_float_far pgm_read_float
#define pgm_read_ptr_near pgm_read_ptr
#define pgm_read_ptr_far pgm_read_ptr

#define memchr_P memchr
#define memcmp_P memcmp
#define memcpy_P memcpy
#define strcasecmp_P strcasecmp
#define strcat_P strcat
#define strchr_P strchr
#define strcmp_P strcmp
#define strcpy_P strcpy
#define strlcpy_P strlcpy
#define strlen_P strlen
#define strncasecmp_P strncasecmp
#define strncat_P strncat
#define strncmp_P strncmp
#define strncpy_P strncpy
#define strnlen_P strnlen
#define strrchr_P strrchr
#define strstr_P strstr
#define printf_P printf
#define snprintf_P snprintf
#define sprintf_P sprintf
#define sscanf_P sscanf
#define vsnprintf_P vsnprintf
#define vsprintf_P vsprintf
