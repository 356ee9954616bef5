#include "game/vocabulary.h"

#include "act/words.h"
#include "household/words.h"
#include "lot/words.h"
#include "money/words.h"
#include "motive/words.h"
#include "office/words.h"
#include "paper/words.h"
#include "person/words.h"
#include "social/words.h"
#include "stakes/words.h"
#include "town/words.h"
#include "world/scope.h"
#include "world/words.h"

static const struct word *const tables[] = {
    world_words,  identity_words, feeling_words, character_words, pair_words,     act_words,
    social_words, work_words,     offer_words,   lot_words,       hazard_words,   room_words,
    census_words, change_words,   family_words,  home_words,      dynasty_words,  story_words,
    event_words,  press_words,    civic_words,   money_words,     business_words, office_words,
    motive_words, stakes_words,   fortune_words, rivalry_words,   feud_words,     NULL,
};

const struct vocabulary game_vocabulary = {tables, scope_roles, scope_finder, scope_needs};
