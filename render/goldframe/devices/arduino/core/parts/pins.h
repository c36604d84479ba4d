/* Pins, the keys that are wired to them, and their interrupts. */

enum { PIN_COUNT = 256, KEY_LOW = -1, KEY_HIGH = -2, FULL_SCALE = 1023, NO_KEY = -3 };

static const struct {
    int pin, level;
} keys[] = {GF_KEYS{-1, 0}};

static struct {
    bool is_high; /* as it was written, or pulled */
    bool was_high;
    int trigger;
    void (*handler)(void);
} pins[PIN_COUNT];

static bool are_interrupts_on = true;

static void on_rising_edge(uint8_t pin);

static int reading_of(int level, bool is_down) {
    if(level >= 0) return is_down ? level : FULL_SCALE;
    return is_down == (level == KEY_HIGH) ? FULL_SCALE : 0;
}

/* Asking for a key that does not exist lets time pass in a loop that polls any other pin. */
static int voltage_at(uint8_t pin) {
    int at_rest = NO_KEY;
    for(int key = 0; keys[key].pin >= 0; key++) {
        if(keys[key].pin != pin) continue;
        if(gf_key_down(key)) return reading_of(keys[key].level, true);
        at_rest = reading_of(keys[key].level, false);
    }
    if(at_rest != NO_KEY) return at_rest;
    gf_key_down(NO_KEY - pin);
    return pins[pin].is_high ? FULL_SCALE : 0;
}

void pinMode(uint8_t pin, uint8_t mode) {
    if(mode != OUTPUT) pins[pin].is_high = mode == INPUT_PULLUP;
}

void digitalWrite(uint8_t pin, uint8_t level) {
    bool rises = level && !pins[pin].is_high;
    pins[pin].is_high = level;
    if(rises) on_rising_edge(pin);
}

int digitalRead(uint8_t pin) {
    return voltage_at(pin) > FULL_SCALE / 2;
}

/* A channel's number stands for its pin, unless a key is on the pin of that number. */
int analogRead(uint8_t pin) {
    bool is_channel = pin < GF_FIRST_ANALOG;
    for(int key = 0; keys[key].pin >= 0; key++)
        is_channel &= keys[key].pin != pin || keys[key].level < 0;
    return voltage_at(pin + is_channel * GF_FIRST_ANALOG);
}

void analogWrite(uint8_t pin, int value) {
    digitalWrite(pin, value > 127);
}

void analogReference(uint8_t) {
}

void analogReadResolution(int) {
}

void analogWriteResolution(int) {
}

void tone(uint8_t, unsigned int, unsigned long) {
}

void noTone(uint8_t) {
}

unsigned long pulseIn(uint8_t, uint8_t, unsigned long timeout_us) {
    gf_sleep_us(timeout_us);
    return 0;
}

void shiftOut(uint8_t data_pin, uint8_t clock_pin, uint8_t order, uint8_t value) {
    for(int i = 0; i < 8; i++) {
        digitalWrite(data_pin, bitRead(value, order == LSBFIRST ? i : 7 - i));
        digitalWrite(clock_pin, HIGH);
        digitalWrite(clock_pin, LOW);
    }
}

uint8_t shiftIn(uint8_t data_pin, uint8_t, uint8_t) {
    return digitalRead(data_pin) ? 0xFF : 0;
}

/* Only a key can change an input. */
static void look_for_edges(void) {
    for(int key = 0; are_interrupts_on && keys[key].pin >= 0; key++) {
        auto& pin = pins[keys[key].pin];
        if(!pin.handler) continue;
        bool is_high = voltage_at(keys[key].pin) > FULL_SCALE / 2,
             has_changed = is_high != pin.was_high;
        pin.was_high = is_high;
        bool is_edge = pin.trigger == CHANGE || pin.trigger == (is_high ? RISING : FALLING);
        if(pin.trigger == LOW ? !is_high : has_changed && is_edge) pin.handler();
    }
}

void attachInterrupt(uint8_t interrupt, void (*handler)(void), int mode) {
    static const uint8_t numbered[GF_FIRST_PIN_INTERRUPT] = {GF_INTERRUPT_PINS};
    bool is_numbered = interrupt < GF_FIRST_PIN_INTERRUPT;
    uint8_t pin = is_numbered ? numbered[interrupt] : interrupt - GF_FIRST_PIN_INTERRUPT;
    pins[pin].was_high = voltage_at(pin) > FULL_SCALE / 2;
    pins[pin].trigger = mode;
    pins[pin].handler = handler;
    gf_timer(look_for_edges, 1000);
}

void detachInterrupt(uint8_t interrupt) {
    attachInterrupt(interrupt, NULL, CHANGE);
}

void interrupts(void) {
    are_interrupts_on = true;
}

void noInterrupts(void) {
    are_interrupts_on = false;
}

/* GF_PIN_PORTS has a letter and a digit for each pin. */
volatile uint8_t* gf_read_port(char letter) {
    static volatile uint8_t inputs[sizeof gf_port_levels];
    uint8_t levels = gf_port_levels[letter - 'B'];
    yield();
    for(int key = 0; keys[key].pin >= 0; key++) {
        size_t at = 2 * keys[key].pin;
        if(at + 1 < sizeof GF_PIN_PORTS && GF_PIN_PORTS[at] == letter)
            bitWrite(
                levels, GF_PIN_PORTS[at + 1] - '0', voltage_at(keys[key].pin) > FULL_SCALE / 2);
    }
    inputs[letter - 'B'] = levels;
    return &inputs[letter - 'B'];
}

volatile uint8_t* gf_register_with(uint8_t bits) {
    static volatile uint8_t value;
    value = bits;
    return &value;
}
