#include "habits.h"
#include "lcd.h"

#include <unistd.h>

#define STATUS (*(volatile unsigned*)0x70000000)
#define COUNTER (*(volatile unsigned*)0x70000004)

void (*volatile habit)(void) = draws_and_sleeps;
volatile unsigned ticks;
unsigned turns, presses, held_ms, edges, spins, step;
const char* label = "ready";
int is_sampling, interrupts, language;

static void (*work)(void); /* what the timer does besides */

static void systick(void) {
    static int was_down;
    if(is_sampling && key(0) != was_down) edges++, was_down = !was_down;
    COUNTER = ++ticks;
    if(work && ticks % 10 == 0) work();
}

void (*const vectors[])(void) = {systick};

static void draw(void (*between)(void)) {
    lcd_clear();
    lcd_text(0, 0, "title");
    for(int i = 0; between && i < 3; i++)
        between();
    lcd_text(0, 1, label);
}

static void poll(void) {
    key(1);
}

static void pause_between_pages(void) {
    delay(10);
}

void draws_and_sleeps(void) {
    draw(0);
    delay(20);
}

void draws_with_no_delay(void) {
    draw(0);
    key(1);
}

void polls_while_drawing(void) {
    draw(poll);
}

void sleeps_while_sending_pages(void) {
    draw(pause_between_pages);
    send();
}

void clears_after_sending(void) {
    draw(0);
    lcd_clear();
    delay(20);
}

void clears_after_showing(void) {
    draw(0);
    send();
    lcd_clear();
    delay(1000);
}

void draws_once_and_clears(void) {
    clears_after_sending();
    delay(1000);
}

void polls_the_clock(void) {
    for(unsigned start = now(); now() - start < 10;) {
    }
}

void polls_a_flag(void) {
    for(unsigned start = ticks; ticks - start < 10;) {
    }
}

void polls_a_flag_and_counts(void) {
    for(unsigned start = ticks; ticks - start < 10;)
        spins++;
}

void polls_a_register(void) {
    for(unsigned start = COUNTER; COUNTER - start < 10;) {
    }
}

void sleeps_in_libc(void) {
    usleep(10000);
}

void computes(void) {
    for(step = 0; step < 5000; step++) {
    }
    delay(10);
}

void debounces(void) {
    static unsigned changed_at, down_at, raw, stable;
    if(key(1) != raw) raw = !raw, changed_at = now();
    if(raw != stable && now() - changed_at > 50) {
        presses += stable = raw;
        if(stable)
            down_at = changed_at;
        else
            held_ms = changed_at - down_at;
    }
}

void reads_keys_seldom(void) {
    presses += key(1);
    delay(700);
}

void answers_slowly(void) {
    static int was_down;
    if(was_down > key(1)) label = "let go";
    was_down = key(1);
    const char* drawn = label;
    lcd_clear();
    lcd_text(0, 1, drawn);
    delay(300);
    send();
}

void waits_for_an_edge(void) {
    for(unsigned seen = edges; *(volatile unsigned*)&edges == seen;) {
    }
}

void waits_for_hardware(void) {
    while(!STATUS) {
    }
}

void loops_for_ever(void) {
    for(;;) {
    }
}

static void answer_key(void) {
    if(key(1)) label = "pressed";
    draw(0);
}

void works_in_interrupts(void) {
    work = answer_key;
    loops_for_ever();
}

void loops_in_an_interrupt(void) {
    work = loops_for_ever;
    delay(100);
}

void counts_for_ever(void) {
    while(!STATUS)
        spins++;
}

void resets(void) {
    reboot();
}

void recurses(void) {
    recurses();
}

void quits(void) {
    habit = 0;
}

int main(void) {
    for(; habit; turns++)
        habit();
    return 0;
}
