// Ready parts of a screen.
#pragma once

#include <gui/canvas.h>

void elements_scrollbar(Canvas* canvas, size_t position, size_t total);
