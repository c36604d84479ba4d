/* The registers of an ATmega328P and an ATmega32U4. Reading a port gives its keys, a transfer or a
 * conversion is always finished, and the rest only keep what is written to them. */
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef GF_REGISTER
#define GF_REGISTER extern volatile
#endif

GF_REGISTER uint8_t SREG, SMCR, MCUCR, MCUSR, CLKPR, PLLCSR, WDTCSR, PRR, PRR0, PRR1, GTCCR, ACSR,
    ADMUX, ADCSRB, ADCL, ADCH, DIDR0, DIDR1, DIDR2, SPCR, SPDR, TWBR, TWSR, EICRA, EICRB, EIMSK,
    EIFR, PCICR, PCIFR, PCMSK0, PCMSK1, PCMSK2, UDCON, UDIEN, UDINT, USBCON, UHWCON, GPIOR0,
    GPIOR1, GPIOR2;
GF_REGISTER uint8_t TCCR0A, TCCR0B, TCNT0, OCR0A, OCR0B, TIMSK0, TIFR0, TCCR1A, TCCR1B, TCCR1C,
    OCR1AL, OCR1AH, OCR1BL, OCR1BH, TIMSK1, TIFR1, TCCR2A, TCCR2B, TCNT2, OCR2A, OCR2B, TIMSK2,
    TIFR2, TCCR3A, TCCR3B, TCCR3C, TIMSK3, TIFR3, TCCR4A, TCCR4B, TCCR4C, TCCR4D, TCCR4E, TCNT4,
    TC4H, OCR4A, OCR4B, OCR4C, OCR4D, TIMSK4, TIFR4;
GF_REGISTER uint16_t ADC, TCNT1, OCR1A, OCR1B, OCR1C, ICR1, TCNT3, OCR3A, OCR3B, OCR3C, ICR3;
GF_REGISTER uint8_t gf_port_levels[5], gf_port_outputs[5]; /* from port B */

volatile uint8_t* gf_read_port(char letter);
volatile uint8_t* gf_register_with(uint8_t bits);

#ifdef __cplusplus
}
#endif

#define PORTB gf_port_levels[0]
#define DDRB gf_port_outputs[0]
#define PINB (*gf_read_port('B'))
#define PORTC gf_port_levels[1]
#define DDRC gf_port_outputs[1]
#define PINC (*gf_read_port('C'))
#define PORTD gf_port_levels[2]
#define DDRD gf_port_outputs[2]
#define PIND (*gf_read_port('D'))
#define PORTE gf_port_levels[3]
#define DDRE gf_port_outputs[3]
#define PINE (*gf_read_port('E'))
#define PORTF gf_port_levels[4]
#define DDRF gf_port_outputs[4]
#define PINF (*gf_read_port('F'))
#define SPSR (*gf_register_with(1 << SPIF))
#define ADCSRA (*gf_register_with(1 << ADIF))

#define bit_is_set(value, n) ((value) & 1 << (n))
#define bit_is_clear(value, n) (!bit_is_set(value, n))
#define loop_until_bit_is_set(value, n) while(bit_is_clear(value, n))
#define loop_until_bit_is_clear(value, n) while(bit_is_set(value, n))
/* device.timers can name such a handler by its vector. */
#ifdef __cplusplus
#define ISR(vector, ...) extern "C" void vector(void)
#else
#define ISR(vector, ...) void vector(void)
#endif

#define GF_EIGHT_(name) \
    enum { name##0, name##1, name##2, name##3, name##4, name##5, name##6, name##7 };
#define GF_PORT_BITS_(port) \
    GF_EIGHT_(PORT##port) GF_EIGHT_(PIN##port) GF_EIGHT_(DD##port) GF_EIGHT_(P##port)
#define GF_TIMER_BITS_(n)                                                              \
    enum { WGM##n##0, WGM##n##1, COM##n##B0 = 4, COM##n##B1, COM##n##A0, COM##n##A1 }; \
    enum { CS##n##0, CS##n##1, CS##n##2, WGM##n##2, WGM##n##3 };                       \
    enum { TOIE##n, OCIE##n##A, OCIE##n##B };

/* clang-format off */
GF_PORT_BITS_(B) GF_PORT_BITS_(C) GF_PORT_BITS_(D) GF_PORT_BITS_(E) GF_PORT_BITS_(F)
GF_TIMER_BITS_(0) GF_TIMER_BITS_(1) GF_TIMER_BITS_(2) GF_TIMER_BITS_(3)
GF_EIGHT_(PCINT)
    /* clang-format on */
    enum {
        PWM4B = 0,
        PWM4A = 1,
        COM4B0 = 4,
        COM4B1 = 5,
        COM4A0 = 6,
        COM4A1 = 7
    };
enum { CS40 = 0, CS41 = 1, CS42 = 2, CS43 = 3 };
enum { WGM40 = 0, WGM41 = 1 };
enum { TOIE4 = 2 };
enum { SPR0 = 0, SPR1 = 1, CPHA = 2, CPOL = 3, MSTR = 4, DORD = 5, SPE = 6, SPIE = 7 };
enum { SPI2X = 0, WCOL = 6, SPIF = 7 };
enum { MUX0 = 0, MUX1 = 1, MUX2 = 2, MUX3 = 3, MUX4 = 4, ADLAR = 5, REFS0 = 6, REFS1 = 7 };
enum { ADPS0 = 0, ADPS1 = 1, ADPS2 = 2, ADIE = 3, ADIF = 4, ADATE = 5, ADSC = 6, ADEN = 7 };
enum { MUX5 = 5 };
enum { SE = 0, SM0 = 1, SM1 = 2, SM2 = 3 };
enum { WDP0 = 0, WDP1 = 1, WDP2 = 2, WDE = 3, WDCE = 4, WDP3 = 5, WDIE = 6, WDIF = 7 };
enum { PORF = 0, EXTRF = 1, BORF = 2, WDRF = 3 };
enum { PRADC = 0, PRUSART0 = 1, PRSPI = 2, PRTIM1 = 3, PRTIM0 = 5, PRTIM2 = 6, PRTWI = 7 };
enum { PRUSART1 = 0, PRTIM3 = 3, PRTIM4 = 4, PRUSB = 7 };
enum { ISC00 = 0, ISC01 = 1, ISC10 = 2, ISC11 = 3 };
enum { INT0 = 0, INT1 = 1 };
enum { PCIE0 = 0, PCIE1 = 1, PCIE2 = 2 };
enum { PLOCK = 0, PLLE = 1, PINDIV = 4, CLKPCE = 7 };
enum { DETACH = 0, FRZCLK = 5, USBE = 7 };
