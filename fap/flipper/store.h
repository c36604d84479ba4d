// The saved game and the settings, each kept in two files that are written in turn: the firmware
// has no way to replace a file at a stroke. `kind` is a SAVE_*, and each returns a STORAGE_*.
#pragma once

#include <storage/storage.h>

#include "save/save.h"

// `saved` is filled if the outcome is STORAGE_DONE or STORAGE_RECOVERED.
uint8_t store_load(Storage* storage, uint8_t kind, Saved* saved);
// `scratch` is room in which to check what the files hold now.
uint8_t store_save(Storage* storage, uint8_t kind, const void* value, Saved* scratch);
uint8_t store_delete(Storage* storage, uint8_t kind, Saved* scratch);
