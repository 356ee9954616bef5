/* Rule words for the town and a person's place in it, and for the changes that it records. */
#ifndef PORCHLIGHT_TOWN_WORDS_H
#define PORCHLIGHT_TOWN_WORDS_H

#include "rules/vocabulary.h"

extern const struct word census_words[];
extern const struct word change_words[];
extern const struct word family_words[];

extern const struct word story_words[];

#endif
