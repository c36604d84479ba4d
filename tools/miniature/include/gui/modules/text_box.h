// A text that wraps and scrolls. It keeps the text's address.
#pragma once

#include <gui/view.h>

typedef struct TextBox TextBox;

TextBox* text_box_alloc(void);
void text_box_free(TextBox* box);
View* text_box_get_view(TextBox* box);
void text_box_set_text(TextBox* box, const char* text);
