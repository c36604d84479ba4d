// What each file holds after its header, field by field. docs/jokeri/saves.md says how to add one.
#pragma once

#include "save/stream.h"
#include "ui/session.h"
#include "ui/settings.h"

// The formats that this build writes. It reads every earlier one too.
#define SESSION_VERSION 2
#define SETTINGS_VERSION 1

// To read, begin with all zeros. Neither judges what it has read.
void fields_of_session(Stream* stream, Session* session);
void fields_of_settings(Stream* stream, Settings* settings);
