/* Rule words for work, school, decisions, bills, offers, who is at home, and the family. */
#ifndef PORCHLIGHT_HOUSEHOLD_WORDS_H
#define PORCHLIGHT_HOUSEHOLD_WORDS_H

#include "rules/vocabulary.h"

extern const struct word work_words[], offer_words[];
extern const struct word home_words[], dynasty_words[], feud_words[], fortune_words[],
    rivalry_words[];

#endif
