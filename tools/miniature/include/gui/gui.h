// View ports, each of which fills the screen and takes the keys.
#pragma once

#include <gui/canvas.h>
#include <input/input.h>

#define RECORD_GUI "gui"

typedef struct Gui Gui;
typedef struct ViewPort ViewPort;

typedef enum {
    GuiLayerDesktop,
    GuiLayerWindow,
    GuiLayerStatusBarLeft,
    GuiLayerStatusBarRight,
    GuiLayerFullscreen,
} GuiLayer;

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
