#include "flipper/sd.h"

#include "ui/event.h"

static uint8_t fault_of(FS_Error error) {
    return error == FSE_NOT_READY ? STORAGE_NO_CARD : STORAGE_FAILED;
}

// A full card takes fewer bytes than it was given, and may report no error.
static uint8_t write_fault_of(File* file) {
    FS_Error error = storage_file_get_error(file);
    return error == FSE_OK ? STORAGE_FULL : fault_of(error);
}

uint8_t
sd_read(Storage* storage, const char* path, uint8_t* bytes, size_t capacity, size_t* size) {
    File* file = storage_file_alloc(storage);
    bool opened = storage_file_open(file, path, FSAM_READ, FSOM_OPEN_EXISTING);
    *size = opened ? storage_file_read(file, bytes, capacity) : 0;
    FS_Error error = storage_file_get_error(file);
    storage_file_close(file); // even a failed open may hold its path
    storage_file_free(file);
    if(opened && error == FSE_OK) return STORAGE_DONE;
    return error == FSE_NOT_EXIST ? STORAGE_NO_FILE : fault_of(error);
}

uint8_t sd_write(Storage* storage, const char* path, const uint8_t* bytes, size_t size) {
    File* file = storage_file_alloc(storage);
    bool opened = storage_file_open(file, path, FSAM_WRITE, FSOM_CREATE_ALWAYS);
    uint8_t outcome = STORAGE_DONE;
    if(!opened)
        outcome = fault_of(storage_file_get_error(file));
    else if(storage_file_write(file, bytes, size) != size)
        outcome = write_fault_of(file);
    if(!storage_file_close(file) && outcome == STORAGE_DONE) outcome = write_fault_of(file);
    storage_file_free(file);
    if(opened && outcome != STORAGE_DONE) sd_remove(storage, path);
    return outcome;
}

uint8_t sd_remove(Storage* storage, const char* path) {
    FS_Error error = storage_common_remove(storage, path);
    return error == FSE_OK || error == FSE_NOT_EXIST ? STORAGE_DONE : fault_of(error);
}
