// Tells a session from bytes that only have the shape of one.
#pragma once

#include "ui/session.h"

// True of every session that keys, ticks and legal moves lead to. Safe on any bytes at all, and
// whatever it accepts can be drawn and played to its end.
bool session_is_possible(const Session* session);
