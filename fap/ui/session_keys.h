// What the keys do during a game.
#pragma once

#include "ui/session.h"

// Returns false if the key leaves the game for the menu.
bool session_key(Session* session, uint8_t key);
