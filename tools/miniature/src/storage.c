// The card is cut into equal slots. Each has one file or folder, whose first sector describes it.
#include <strings.h>

#include "hardware.h"
#include "services.h"

#define SLOTS 64
#define SECTOR_BYTES 512
#define PATH_BYTES 256

typedef enum { NEVER_USED, REMOVED, IS_FILE, IS_FOLDER } Kind;

typedef union {
    struct {
        Kind kind;
        uint32_t size;
        char path[PATH_BYTES];
    };
    uint8_t bytes[SECTOR_BYTES];
} Sector;

struct Storage {
    FuriMutex* mutex;
    uint32_t slot_sectors;
    Sector header, data;
    char app_id[32], path[PATH_BYTES];
};

struct File {
    Storage* storage;
    uint32_t header, size, at; // the first is a sector
    FS_AccessMode access;      // 0 unless it is open
    FS_Error error;
};

Storage* storage_start(void) {
    FuriHalSdInfo card;
    furi_hal_sd_info(&card);
    furi_check(card.logical_block_size == SECTOR_BYTES);
    Storage* storage = malloc(sizeof *storage);
    storage->mutex = furi_mutex_alloc(FuriMutexTypeNormal);
    storage->slot_sectors = card.logical_block_count / SLOTS;
    return storage;
}

void storage_set_app(Storage* storage, const char* id, size_t length) {
    strlcpy(storage->app_id, id, MIN(length + 1, sizeof storage->app_id));
}

static void put_header(Storage* storage, uint32_t sector, Kind kind) {
    storage->header = (Sector){.kind = kind};
    strcpy(storage->header.path, storage->path);
    furi_hal_sd_write_blocks(&storage->header, sector, 1);
}

FS_Error storage_sd_format(Storage* storage) {
    for(uint32_t slot = 0; slot < SLOTS; slot++)
        put_header(storage, slot * storage->slot_sectors, NEVER_USED);
    return FSE_OK;
}

// Takes the mutex. If there is no such path, `sector` is the header of a slot that is free.
static FS_Error look_up(Storage* storage, const char* path, uint32_t* sector) {
    furi_mutex_acquire(storage->mutex, FuriWaitForever);
    if(!furi_hal_sd_is_present()) return FSE_NOT_READY;
    if(!strncmp(path, "/data/", 6))
        snprintf(storage->path, PATH_BYTES, "/ext/apps_data/%s/%s", storage->app_id, path + 6);
    else
        strlcpy(storage->path, path, PATH_BYTES);
    FS_Error error = FSE_DENIED;
    for(uint32_t slot = 0; slot < SLOTS; slot++) {
        furi_hal_sd_read_blocks(&storage->header, slot * storage->slot_sectors, 1);
        Kind kind = storage->header.kind;
        bool is_it = kind > REMOVED && !strcasecmp(storage->header.path, storage->path);
        if(is_it || (kind <= REMOVED && error == FSE_DENIED))
            *sector = slot * storage->slot_sectors;
        if(is_it) return FSE_OK;
        if(kind <= REMOVED) error = FSE_NOT_EXIST;
        if(kind == NEVER_USED) break;
    }
    return error;
}

FS_Error storage_common_mkdir(Storage* storage, const char* path) {
    uint32_t sector;
    FS_Error error = look_up(storage, path, &sector);
    if(error == FSE_NOT_EXIST) put_header(storage, sector, IS_FOLDER);
    furi_mutex_release(storage->mutex);
    return error == FSE_NOT_EXIST ? FSE_OK : error == FSE_OK ? FSE_EXIST : error;
}

FS_Error storage_common_remove(Storage* storage, const char* path) {
    uint32_t sector;
    FS_Error error = look_up(storage, path, &sector);
    if(error == FSE_OK) put_header(storage, sector, REMOVED);
    furi_mutex_release(storage->mutex);
    return error;
}

File* storage_file_alloc(Storage* storage) {
    File* file = malloc(sizeof *file);
    file->storage = storage;
    return file;
}

void storage_file_free(File* file) {
    storage_file_close(file);
    free(file);
}

bool storage_file_open(File* file, const char* path, FS_AccessMode access, FS_OpenMode mode) {
    Storage* storage = file->storage;
    FS_Error error = look_up(storage, path, &file->header);
    if(!error && (mode == FSOM_CREATE_NEW || storage->header.kind == IS_FOLDER)) error = FSE_EXIST;
    if(error ? error == FSE_NOT_EXIST && mode != FSOM_OPEN_EXISTING : mode == FSOM_CREATE_ALWAYS) {
        put_header(storage, file->header, IS_FILE);
        error = FSE_OK;
    }
    file->size = storage->header.size;
    file->at = mode == FSOM_OPEN_APPEND ? file->size : 0;
    file->access = error ? 0 : access;
    file->error = error;
    furi_mutex_release(storage->mutex);
    return !error;
}

// Only now does the card learn how long the file has become.
bool storage_file_close(File* file) {
    Storage* storage = file->storage;
    FS_AccessMode access = file->access;
    file->access = 0;
    if(!(access & FSAM_WRITE)) return access;
    furi_mutex_acquire(storage->mutex, FuriWaitForever);
    furi_hal_sd_read_blocks(&storage->header, file->header, 1);
    storage->header.size = file->size;
    furi_hal_sd_write_blocks(&storage->header, file->header, 1);
    furi_mutex_release(storage->mutex);
    return true;
}

static size_t transfer(File* file, uint8_t* bytes, size_t count, FS_AccessMode access) {
    Storage* storage = file->storage;
    if((file->error = file->access & access ? FSE_OK : FSE_DENIED)) return 0;
    uint32_t end = access == FSAM_READ ? file->size : (storage->slot_sectors - 1) * SECTOR_BYTES;
    count = MIN(count, end - file->at);
    furi_mutex_acquire(storage->mutex, FuriWaitForever);
    for(size_t done = 0, part; done < count; done += part, file->at += part) {
        uint32_t sector = file->header + 1 + file->at / SECTOR_BYTES;
        uint8_t* held = storage->data.bytes + file->at % SECTOR_BYTES;
        part = MIN(count - done, SECTOR_BYTES - file->at % SECTOR_BYTES);
        furi_hal_sd_read_blocks(&storage->data, sector, 1);
        if(access == FSAM_READ) {
            memcpy(bytes + done, held, part);
        } else {
            memcpy(held, bytes + done, part);
            furi_hal_sd_write_blocks(&storage->data, sector, 1);
        }
    }
    furi_mutex_release(storage->mutex);
    file->size = MAX(file->size, file->at);
    return count;
}

size_t storage_file_read(File* file, void* buffer, size_t count) {
    return transfer(file, buffer, count, FSAM_READ);
}

size_t storage_file_write(File* file, const void* buffer, size_t count) {
    return transfer(file, (void*)buffer, count, FSAM_WRITE);
}

uint64_t storage_file_size(File* file) {
    return file->size;
}

FS_Error storage_file_get_error(File* file) {
    return file->error;
}
