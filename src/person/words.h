/* Rule words for who a person is, and for how they feel. */
#ifndef PORCHLIGHT_PERSON_WORDS_H
#define PORCHLIGHT_PERSON_WORDS_H

#include "rules/vocabulary.h"

extern const struct word identity_words[];
extern const struct word feeling_words[];

#endif
