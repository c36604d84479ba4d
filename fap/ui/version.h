// The version that the about screen shows.
#pragma once

#define JOKERI_VERSION_MAJOR 0
#define JOKERI_VERSION_MINOR 1
