#pragma once

typedef enum { EVENT_NONE, EVENT_UP, EVENT_DOWN, EVENT_OK, EVENT_LONG_OK } Event;

/* For the timer interrupt. */
void buttons_sample(void);
Event buttons_take_event(void);
