// Ready parts of a screen.
#pragma once

#include <gui/canvas.h>

void elements_scrollbar(Canvas* canvas, size_t position, size_t total);
void elements_button_left(Canvas* canvas, const char* label);
void elements_button_right(Canvas* canvas, const char* label);
void elements_text_box(
    Canvas* canvas, int32_t x, int32_t y, size_t width, size_t height, Align horizontal,
    Align vertical, const char* text, bool ends_in_dots);
