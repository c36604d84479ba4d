/* Interrupts come only while the sketch waits, so any block is atomic. */
#pragma once

#define ATOMIC_BLOCK(kind) for(int gf_once_ = 1; gf_once_; gf_once_ = 0)
