// Whole files on the SD card. Each function returns a STORAGE_*, and leaves nothing open.
#pragma once

#include <storage/storage.h>

// Reads at most `capacity` bytes, and sets `size`.
uint8_t sd_read(Storage* storage, const char* path, uint8_t* bytes, size_t capacity, size_t* size);
// Replaces the file. What a failure leaves of it is removed, if that can be done.
uint8_t sd_write(Storage* storage, const char* path, const uint8_t* bytes, size_t size);
// STORAGE_DONE also if there was no such file.
uint8_t sd_remove(Storage* storage, const char* path);
