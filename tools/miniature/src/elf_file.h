// Puts the sections of a relocatable file into the heap, and links them with the firmware.
#pragma once

#include <elf.h>
#include <furi.h>

#define MOST_SECTIONS 32

typedef struct {
    const char* name;
    uint32_t address;
} Export;

typedef struct {
    const Export* exports; // up to one without a name
    uint16_t api_version_minor, api_version_major;
} ElfApiInterface;

typedef struct {
    const uint8_t* bytes; // of the file, while it is being loaded
    uint8_t* placed[MOST_SECTIONS];
    uint32_t entry;
} ELFFile;

typedef struct {
    const char* name;
    uint16_t section;
    uint32_t address;
} ELFMemoryMapEntry;

typedef struct {
    ELFMemoryMapEntry* mmap_entries;
    ELFMemoryMapEntry room[MOST_SECTIONS];
    uint8_t mmap_entry_count;
} ELFDebugInfo;

extern const ElfApiInterface* const firmware_api_interface;

// In the file; NULL if it has none of that name.
const void* elf_file_section(const ELFFile* elf, const char* name);
// If it fails, it has logged why.
bool elf_file_load(ELFFile* elf);
void elf_file_init_debug_info(const ELFFile* elf, ELFDebugInfo* info);
void elf_file_free(ELFFile* elf);

// Gives false.
bool log_error(const char* message, const char* subject);
