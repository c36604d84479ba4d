// The app's side of the conversation with storage, the notices that come of it, and quitting.
#pragma once

#include "ui/app.h"

void files_ask(App* app, uint8_t request);
// Asks for a save whose failure is not told again if the save before it failed too.
void files_autosave(App* app);
// The pending request that is to be answered next, or REQUEST_NOTHING.
uint8_t files_next_request(const App* app);
void files_answer(App* app, const Event* event);

// Asks for whatever is unsaved to be written, and then to quit.
void files_quit(App* app);
void files_notice_key(App* app, uint8_t key);
