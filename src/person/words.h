/* Rule words for who a person is, how they feel, what they are like, and who they know. */
#ifndef PORCHLIGHT_PERSON_WORDS_H
#define PORCHLIGHT_PERSON_WORDS_H

#include "rules/vocabulary.h"

extern const struct word identity_words[];
extern const struct word feeling_words[];
extern const struct word character_words[];
extern const struct word pair_words[];

#endif
