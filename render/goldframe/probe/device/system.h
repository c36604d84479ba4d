/* What a firmware with its own main loop adds to the probe, before its other parts. */
#include "gf_device.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

enum { MS = 1000 };
static uint64_t now_us; /* virtual time, which clock.h keeps */

static void before_clearing(void); /* the app says that it is about to */
static void after_controller_data(int32_t place);
static void before_taking_changes(void); /* a look at the screen has found some */
