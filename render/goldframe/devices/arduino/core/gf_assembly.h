/* A device's assembly cannot run on a PC. Each statement of it becomes a call that fails the
 * scene, so the rest of its file builds, and a hook can take its function's place.
 *
 * In `asm volatile(...)` no bracket follows `asm`, so that becomes a 0, and `volatile(...)`
 * becomes a comma and the call. A `volatile` that no bracket follows is left alone. */
#pragma once

#ifdef __cplusplus
extern "C"
#endif
    void gf_assembly_reached(const char* code);

enum { gf_asm_, gf_asm_or_label_ };

#define asm gf_asm_
#define gf_asm_(...) gf_assembly_reached(#__VA_ARGS__)
#define volatile(...) , gf_assembly_reached(#__VA_ARGS__)
#define __volatile__(...) , gf_assembly_reached(#__VA_ARGS__)
/* The C library's headers rename functions with a plain __asm__("name"). */
#define __asm__ gf_asm_or_label_
#define gf_asm_or_label_(...) __asm(__VA_ARGS__)
