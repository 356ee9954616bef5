/* Rule words for objects and for where people stand. */
#ifndef PORCHLIGHT_LOT_WORDS_H
#define PORCHLIGHT_LOT_WORDS_H

#include "rules/vocabulary.h"

extern const struct word lot_words[];

extern const struct word hazard_words[], room_words[];

#endif
