/* A firmware that has any one of many habits, as a scene chooses. */

/* One turn of the main loop. */
extern void (*volatile habit)(void);
extern volatile unsigned ticks;
extern unsigned turns, presses, held_ms, edges;
extern int interrupts, language;
extern const char* label;
extern int is_sampling; /* the timer's handler then counts the edges of the first key */

void draws_and_sleeps(void);
void draws_with_no_delay(void);
void polls_while_drawing(void);
void sleeps_while_sending_pages(void);
void clears_after_sending(void);
void clears_after_showing(void);
void draws_once_and_clears(void);

void polls_the_clock(void);
void polls_a_flag(void);
void polls_a_flag_and_counts(void);
void polls_a_register(void);
void sleeps_in_libc(void);
void computes(void);

void debounces(void);
void reads_keys_seldom(void);
void answers_slowly(void);
void waits_for_an_edge(void);
void works_in_interrupts(void);

void waits_for_hardware(void);
void loops_for_ever(void);
void loops_in_an_interrupt(void);
void counts_for_ever(void);
void resets(void);
void recurses(void);
void quits(void);
