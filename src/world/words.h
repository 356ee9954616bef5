/* Rule words for the clock, the purse and messages. */
#ifndef PORCHLIGHT_WORLD_WORDS_H
#define PORCHLIGHT_WORLD_WORDS_H

#include "rules/vocabulary.h"

extern const struct word world_words[];

#endif
