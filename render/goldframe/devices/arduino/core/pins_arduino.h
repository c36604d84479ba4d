/* The names of the pins of the board that device.board chooses. */
#pragma once

#include "gf_board.h"

#include <stdint.h>

#define GF_BOARD_PLAIN 0
#define GF_BOARD_UNO 1
#define GF_BOARD_LEONARDO 2

#define LED_BUILTIN 13
#define NOT_AN_INTERRUPT (-1)
/* Any pin can interrupt. The numbers below are those that older sketches write out. */
#define GF_FIRST_PIN_INTERRUPT 8
#define digitalPinToInterrupt(pin) ((pin) + GF_FIRST_PIN_INTERRUPT)

static const uint8_t A0 = GF_FIRST_ANALOG, A1 = GF_FIRST_ANALOG + 1, A2 = GF_FIRST_ANALOG + 2,
                     A3 = GF_FIRST_ANALOG + 3, A4 = GF_FIRST_ANALOG + 4, A5 = GF_FIRST_ANALOG + 5,
                     A6 = GF_FIRST_ANALOG + 6, A7 = GF_FIRST_ANALOG + 7;

#if GF_BOARD == GF_BOARD_LEONARDO
#define GF_INTERRUPT_PINS 3, 2, 0, 1, 7
static const uint8_t SDA = 2, SCL = 3, MISO = 14, SCK = 15, MOSI = 16, SS = 17;
#define TX_RX_LED_INIT ((void)0)
#define TXLED0 ((void)0)
#define TXLED1 ((void)0)
#define RXLED0 ((void)0)
#define RXLED1 ((void)0)
/* What the bootloader looks for after a reset, and where. */
#define MAGIC_KEY 0x7777
#define MAGIC_KEY_POS ((uintptr_t)gf_bootloader_key)
__attribute__((weak)) uint8_t gf_bootloader_key[2];
#else
#define GF_INTERRUPT_PINS 2, 3
static const uint8_t SS = 10, MOSI = 11, MISO = 12, SCK = 13, SDA = 18, SCL = 19;
#endif
