// The game's pictures, all model-drawn.
#pragma once

#include "game/move.h"
#include "game/rules.h"
#include "gfx/bitmap.h"

// Black suits are filled and red ones are outlines, so a pip is only ever drawn black on white.
extern const Bitmap ART_PIPS[SUIT_COUNT];
extern const Bitmap ART_LARGE_PIPS[SUIT_NONE + 1]; // the last is the sign for no trump
extern const Bitmap ART_UNKNOWN_PIP;
extern const Bitmap ART_JOKER_CAP, ART_JOKER_FACE, ART_LARGE_JOKER_CAP;
extern const Bitmap ART_CALLS[CALL_LOW + 1]; // for CALL_HIGH and CALL_LOW
extern const Bitmap ART_CARD_BACK;

extern const Bitmap ART_UP, ART_DOWN, ART_LEFT, ART_RIGHT;
extern const Bitmap ART_CHIP;
extern const Bitmap ART_OUTCOMES[OUTCOME_KHISHTI + 1]; // a plain miss has an empty one
extern const Bitmap ART_MARK;                          // a khishti that counts towards a strike
extern const Bitmap ART_WARNING;

extern const Bitmap ART_CAP, ART_LOGO;
