// OK turns the screen between landscape and portrait, and Back closes the app.
#include <furi.h>
#include <gui/gui.h>

static bool is_tall;

static void draw(Canvas* canvas, void* context) {
    UNUSED(context);
    canvas_draw_frame(canvas, 0, 0, canvas_width(canvas), canvas_height(canvas));
    canvas_draw_str(canvas, 4, 12, is_tall ? "Tall" : "Wide");
}

static void queue_key(InputEvent* event, void* queue) {
    if(event->type == InputTypeShort) furi_message_queue_put(queue, &event->key, 0);
}

int32_t turning_app(void* argument) {
    UNUSED(argument);
    FuriMessageQueue* queue = furi_message_queue_alloc(8, sizeof(InputKey));
    ViewPort* view_port = view_port_alloc();
    view_port_draw_callback_set(view_port, draw, NULL);
    view_port_input_callback_set(view_port, queue_key, queue);
    Gui* gui = furi_record_open(RECORD_GUI);
    gui_add_view_port(gui, view_port, GuiLayerFullscreen);
    for(InputKey key = InputKeyUp; key != InputKeyBack;) {
        furi_message_queue_get(queue, &key, FuriWaitForever);
        is_tall ^= key == InputKeyOk;
        view_port_set_orientation(
            view_port, is_tall ? ViewPortOrientationVertical : ViewPortOrientationHorizontal);
        view_port_update(view_port);
    }
    gui_remove_view_port(gui, view_port);
    return 0;
}
