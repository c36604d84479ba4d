// What the services know of each other.
#pragma once

#include <gui/gui.h>
#include <storage/storage.h>

typedef struct Loader Loader;

int32_t timer_srv(void* context);
int32_t input_srv(void* context);

Gui* gui_start(void);
void gui_take_input(const InputEvent* event);
void desktop_start(void);

Storage* storage_start(void);
// The app whose folder /data stands for.
void storage_set_app(Storage* storage, const char* id, size_t length);

Loader* loader_service_start(void);
