// Answers the app's requests to load, save and delete its files, from the SD card.
#pragma once

#include <storage/storage.h>

#include "play/play.h"

// Until none is left. Returns false if the picture is sure to be as it was.
bool file_requests_answer(Play* play, Storage* storage);
