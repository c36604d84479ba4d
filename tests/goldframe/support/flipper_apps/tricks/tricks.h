// One app that does many things, so that the tests need only one build.
//
// Down adds 1 to the number of a trick, Right adds 8, and OK runs it on the app's own thread.
#pragma once

#include <furi.h>
#include <gui/gui.h>

// clang-format off
#define TRICKS(X) \
    X(lists_keys) X(lists_keys_flipped) X(lists_keys_upright) X(lists_keys_upright_flipped) \
    X(leaves_traces) X(reads_the_card) X(shows_its_number) X(patches_its_code) \
    X(sleeps_for_an_hour) X(counts_by_timer) X(computes_a_little) X(computes_a_lot) \
    X(waits_busily) X(polls_for_keys) X(works_in_a_thread) X(divides_long_numbers) \
    X(juggles_registers) X(closes) X(listens_to_the_radio) X(spins_until_a_key) \
    X(fails_a_check) X(crashes) X(passes_null) X(runs_out_of_memory) X(reads_null) X(writes_null) \
    X(writes_the_flash) X(jumps_wildly) X(runs_no_instruction) X(recurses) X(recurses_in_a_thread) \
    X(restarts) X(crashes_in_drawing) X(loops) X(loops_in_drawing) X(loops_in_input) \
    X(loops_in_a_timer) X(locks_twice) X(keeps_the_guis_mutex) X(opens_no_record) \
    X(waits_for_the_radio) X(waits_for_a_register) \
    X(runs_off_the_right) X(runs_off_the_top) X(runs_off_upright) X(runs_off_turned) \
    X(overprints) X(lacks_letters) X(lacks_letters_in_its_own_font) X(hands_over_bad_texts) \
    X(fills_the_screen) X(casts_a_shadow) X(opens_a_dialog) X(sets_side_by_side) \
    X(scrolls_a_list) X(scrolls_sideways) X(writes_too_much) \
    X(fills_text_boxes) X(overfills_a_text_box) X(breaks_a_line) X(crowds_its_buttons) \
    X(leaves_a_timer) X(leaves_a_thread) X(leaves_a_view_port) X(leaves_a_listener) \
    X(crashes_in_a_method) X(shares_a_call)
// clang-format on

#define DECLARE(name) void name(void);
TRICKS(DECLARE)

#define ROWS 6
#define SAY(row, ...) snprintf(said[row], sizeof said[row], __VA_ARGS__)

extern char said[ROWS][32];
extern ViewPort* view_port;
extern void (*painter)(Canvas* canvas);           // draws in place of what has been said
extern void (*on_gui_input)(void);                // runs in the input callback
extern void (*listener)(const InputEvent* event); // gets the keys in place of the choosing
extern volatile bool is_over;                     // the app is to close
