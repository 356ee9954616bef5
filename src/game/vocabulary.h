/* Every system's words, brought together for tuning_load(). */
#ifndef PORCHLIGHT_GAME_VOCABULARY_H
#define PORCHLIGHT_GAME_VOCABULARY_H

#include "tuning/tuning.h"

extern const struct vocabulary game_vocabulary;

#endif
