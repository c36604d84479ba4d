#pragma once

#include "../Arduino.h"
#include "io.h"
