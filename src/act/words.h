/* Rule words for what a person is doing, and for conversations, visits, work and home. */
#ifndef PORCHLIGHT_ACT_WORDS_H
#define PORCHLIGHT_ACT_WORDS_H

#include "rules/vocabulary.h"

extern const struct word act_words[];
extern const struct word company_words[];
extern const struct word work_words[];
extern const struct word home_words[];

#endif
