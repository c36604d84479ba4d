/* As a chip's maker writes them. The config does not name it. */
#pragma once
#include <stdint.h>

typedef struct {
    volatile uint32_t MODER, RESERVED[(0x20 - 4) / sizeof(uint32_t)];
} GPIO_TypeDef;

#define PERIPH_BASE 0x40000000UL
#define GPIOA ((GPIO_TypeDef*)(PERIPH_BASE + 0x20000))
#define PIN_Pos (5U)
#define PIN_Msk (0x1UL << PIN_Pos)

__attribute__((always_inline)) static inline void __disable_irq(void) {
    __asm volatile("cpsid i" : : : "memory");
}

static inline uint32_t vendor_twice(uint32_t value) {
    return 2 * value;
}
