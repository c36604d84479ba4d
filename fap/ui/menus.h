// What the keys do outside a game: the splash, the menu and the screens that it opens.
#pragma once

#include "ui/app.h"

// The MENU_* at the top of the menu: Continue is there only with a game to continue.
uint8_t menus_first_item(const App* app);
void menus_key(App* app, uint8_t key);
