// The part of the firmware's GUI that the app uses, as API 87.1 declares it.
#pragma once

#include <input/input.h>

#define RECORD_GUI "gui"

typedef struct Gui Gui;
typedef struct ViewPort ViewPort;
typedef struct Canvas Canvas;

typedef enum {
    GuiLayerDesktop,
    GuiLayerWindow,
    GuiLayerStatusBarLeft,
    GuiLayerStatusBarRight,
    GuiLayerFullscreen,
} GuiLayer;

typedef enum { ColorWhite, ColorBlack, ColorXOR } Color;

typedef enum {
    ViewPortOrientationHorizontal,
    ViewPortOrientationHorizontalFlip,
    ViewPortOrientationVertical,
    ViewPortOrientationVerticalFlip,
} ViewPortOrientation;

typedef void (*ViewPortDrawCallback)(Canvas* canvas, void* context);
typedef void (*ViewPortInputCallback)(InputEvent* event, void* context);

ViewPort* view_port_alloc(void);
void view_port_free(ViewPort* view_port);
void view_port_draw_callback_set(
    ViewPort* view_port, ViewPortDrawCallback callback, void* context);
void view_port_input_callback_set(
    ViewPort* view_port, ViewPortInputCallback callback, void* context);
void view_port_set_orientation(ViewPort* view_port, ViewPortOrientation orientation);
void view_port_update(ViewPort* view_port);

void gui_add_view_port(Gui* gui, ViewPort* view_port, GuiLayer layer);
void gui_remove_view_port(Gui* gui, ViewPort* view_port);

void canvas_set_bitmap_mode(Canvas* canvas, bool alpha);
void canvas_draw_xbm(
    Canvas* canvas, int32_t x, int32_t y, size_t width, size_t height, const uint8_t* bitmap);
