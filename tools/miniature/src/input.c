// Turns the levels of the keys' pins into events.
#include "hardware.h"
#include "scheduler.h"
#include "services.h"

#define STEADY_SAMPLES 4 // a tick apart
#define LONG_TICKS 300
#define REPEAT_TICKS 150
#define PIN(port, number) \
    &(const GpioPin){1 << (number), (GPIO_TypeDef*)(0x48000000 + 0x400 * (port))}

typedef struct {
    bool inverted;
    const char* name;
    InputKey key;
    const GpioPin* gpio;
} InputPin;

typedef struct {
    InputEvent event; // the last
    FuriTimer* timer;
    uint8_t samples; // that have differed from `is_down`, in a row
    bool is_down;
} Button;

// Wired otherwise than a Flipper's, which goldframe must not count on.
const InputPin input_pins[] = {
    {false, "Back", InputKeyBack, PIN(0, 1)},  {true, "OK", InputKeyOk, PIN(0, 2)},
    {true, "Left", InputKeyLeft, PIN(3, 0)},   {false, "Up", InputKeyUp, PIN(3, 15)},
    {true, "Right", InputKeyRight, PIN(4, 7)}, {true, "Down", InputKeyDown, PIN(0, 9)},
};
const size_t input_pins_count = COUNT_OF(input_pins);

static Button buttons[COUNT_OF(input_pins)];

static void send(Button* button, InputType type) {
    button->event.type = type;
    gui_take_input(&button->event);
}

static void on_held(void* context) {
    Button* button = context;
    furi_timer_start(button->timer, REPEAT_TICKS);
    send(button, button->event.type == InputTypePress ? InputTypeLong : InputTypeRepeat);
}

static void toggle(Button* button) {
    static uint32_t presses;
    button->is_down = !button->is_down;
    if(button->is_down) {
        button->event.sequence_counter = ++presses;
        furi_timer_start(button->timer, LONG_TICKS);
        send(button, InputTypePress);
        return;
    }
    furi_timer_stop(button->timer);
    if(button->event.type == InputTypePress) send(button, InputTypeShort);
    send(button, InputTypeRelease);
}

// Returns whether it has yet to come to rest.
static bool sample(const InputPin* pin, Button* button) {
    bool is_down = (bool)(pin->gpio->port->IDR & pin->gpio->pin) != pin->inverted;
    button->samples = is_down == button->is_down ? 0 : button->samples + 1;
    if(button->samples == STEADY_SAMPLES) toggle(button);
    return button->samples %= STEADY_SAMPLES;
}

static void input_isr(void* thread) {
    furi_thread_flags_set(thread, 1);
}

int32_t input_srv(void* context) {
    UNUSED(context);
    for(size_t at = 0; at < input_pins_count; at++) {
        buttons[at].event.key = input_pins[at].key;
        buttons[at].timer = furi_timer_alloc(on_held, FuriTimerTypeOnce, &buttons[at]);
        furi_hal_gpio_add_int_callback(input_pins[at].gpio, input_isr, furi_thread_get_current());
    }
    for(;;) {
        bool is_bouncing = false;
        for(size_t at = 0; at < input_pins_count; at++)
            is_bouncing |= sample(&input_pins[at], &buttons[at]);
        if(is_bouncing)
            furi_delay_tick(1);
        else
            furi_thread_flags_wait(1, FuriFlagWaitAny, FuriWaitForever);
    }
}
