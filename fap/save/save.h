// A saved game or the settings, to and from the bytes of a file. Nothing here does I/O.
// docs/jokeri/saves.md gives the format.
#pragma once

#include <stddef.h>

#include "ui/event.h"

enum { SAVE_SESSION, SAVE_SETTINGS };

// More than any file of this version or an earlier one.
#define SAVE_CAPACITY 1024

typedef union {
    Session session;
    Settings settings;
} Saved;

// `value` is a Session or Settings, as `kind` says, and `counter` tells the later of two files.
// `bytes` has room for SAVE_CAPACITY. Returns the file's size.
size_t save_encode(uint8_t kind, const void* value, uint32_t counter, uint8_t* bytes);

// Safe on any bytes; of a longer file the first SAVE_CAPACITY are enough. Returns STORAGE_DONE,
// STORAGE_DAMAGED or STORAGE_NEWER, and only after the first do `saved` and `counter` mean
// anything.
uint8_t
save_decode(uint8_t kind, const uint8_t* bytes, size_t size, Saved* saved, uint32_t* counter);
