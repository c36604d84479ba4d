#include "elf_file.h"

#include "hardware.h"

enum { ABS32 = 2, THUMB_CALL = 10, THUMB_JUMP = 30 };

#define HEADER(elf) ((const Elf32_Ehdr*)(elf)->bytes)
#define SECTIONS(elf) ((const Elf32_Shdr*)((elf)->bytes + HEADER(elf)->e_shoff))

extern const Export exports[];
static const ElfApiInterface API = {exports, API_MINOR, API_MAJOR};
const ElfApiInterface* const firmware_api_interface = &API;

bool log_error(const char* message, const char* subject) {
    char line[160];
    snprintf(line, sizeof line, "%lu [E][Loader] %s%s\r\n", furi_get_tick(), message, subject);
    furi_log_tx(line, strlen(line));
    return false;
}

static const void* contents(const ELFFile* elf, uint32_t section) {
    return elf->bytes + SECTIONS(elf)[section].sh_offset;
}

static const char* name_of(const ELFFile* elf, uint32_t section) {
    return (const char*)contents(elf, HEADER(elf)->e_shstrndx) + SECTIONS(elf)[section].sh_name;
}

const void* elf_file_section(const ELFFile* elf, const char* name) {
    for(uint32_t section = 0; section < HEADER(elf)->e_shnum; section++)
        if(!strcmp(name_of(elf, section), name)) return contents(elf, section);
    return NULL;
}

static uint32_t exported(const char* name) {
    const Export* export = firmware_api_interface->exports;
    while(export->name && strcmp(export->name, name))
        export++;
    if(!export->name) log_error("No symbol address of ", name);
    return export->address;
}

// Within the app, which is far smaller than 4 MiB, so that J1 and J2 stay set.
static void aim_branch(uint16_t* halves, uint32_t target) {
    int32_t addend = (int32_t)((uint32_t)halves[0] << 21 | (halves[1] & 0x7FF) << 10) >> 9;
    uint32_t distance = (target & ~1u) + addend - (uint32_t)halves;
    halves[0] = (halves[0] & 0xF800) | (distance >> 12 & 0x7FF);
    halves[1] = (halves[1] & 0xF800) | (distance >> 1 & 0x7FF);
}

static bool relocate(const ELFFile* elf, const Elf32_Shdr* table) {
    const Elf32_Rel* entries = (const Elf32_Rel*)(elf->bytes + table->sh_offset);
    const Elf32_Sym* symbols = contents(elf, table->sh_link);
    const char* names = contents(elf, SECTIONS(elf)[table->sh_link].sh_link);
    bool is_sound = true;
    for(const Elf32_Rel* entry = entries; entry < entries + table->sh_size / sizeof *entry;
        entry++) {
        const Elf32_Sym* symbol = &symbols[ELF32_R_SYM(entry->r_info)];
        const char* name = names + symbol->st_name;
        uint32_t kind = ELF32_R_TYPE(entry->r_info), home = symbol->st_shndx;
        uint32_t target = home ? (uint32_t)elf->placed[home] + symbol->st_value : exported(name);
        void* place = elf->placed[table->sh_info] + entry->r_offset;
        if(!target)
            is_sound = false;
        else if(kind == ABS32)
            *(uint32_t*)place += target;
        else if(home && (kind == THUMB_CALL || kind == THUMB_JUMP))
            aim_branch(place, target);
        else
            is_sound = log_error("Unknown kind of relocation for ", name);
    }
    return is_sound;
}

bool elf_file_load(ELFFile* elf) {
    const Elf32_Shdr* sections = SECTIONS(elf);
    uint32_t count = HEADER(elf)->e_shnum;
    if(count > MOST_SECTIONS) return log_error("Too many sections", "");
    for(uint32_t at = 0; at < count; at++) {
        if(!(sections[at].sh_flags & SHF_ALLOC) || !sections[at].sh_size) continue;
        elf->placed[at] = malloc(sections[at].sh_size);
        if(sections[at].sh_type != SHT_NOBITS)
            memcpy(elf->placed[at], contents(elf, at), sections[at].sh_size);
        if(!strcmp(name_of(elf, at), ".text"))
            elf->entry = (uint32_t)elf->placed[at] + HEADER(elf)->e_entry;
    }
    bool is_sound = true;
    for(const Elf32_Shdr* table = sections; table < sections + count; table++)
        if(table->sh_type == SHT_REL && elf->placed[table->sh_info])
            is_sound &= relocate(elf, table);
    return is_sound;
}

// The last comes first, so that the code is not the first entry.
void elf_file_init_debug_info(const ELFFile* elf, ELFDebugInfo* info) {
    info->mmap_entries = info->room;
    for(uint32_t at = MOST_SECTIONS; at--;)
        if(elf->placed[at])
            info->room[info->mmap_entry_count++] =
                (ELFMemoryMapEntry){name_of(elf, at), at, (uint32_t)elf->placed[at]};
}

void elf_file_free(ELFFile* elf) {
    for(uint32_t at = 0; at < MOST_SECTIONS; at++)
        free(elf->placed[at]);
}
