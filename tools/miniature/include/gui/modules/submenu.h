// A list to choose from. It copies its labels, and shortens those that are too wide.
#pragma once

#include <gui/view.h>

typedef struct Submenu Submenu;
typedef void (*SubmenuItemCallback)(void* context, uint32_t index);

Submenu* submenu_alloc(void);
void submenu_free(Submenu* submenu);
View* submenu_get_view(Submenu* submenu);
void submenu_set_header(Submenu* submenu, const char* header);
void submenu_add_item(
    Submenu* submenu, const char* label, uint32_t index, SubmenuItemCallback callback,
    void* context);
