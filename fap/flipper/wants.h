// Answers what the app wants of storage, from the SD card.
#pragma once

#include <storage/storage.h>

#include "play/play.h"

// Until no file is wanted. Returns false if the picture is sure to be as it was.
bool wants_answer(Play* play, Storage* storage);
