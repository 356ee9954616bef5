/* Every definition from the data files: typed, cross-linked, and never changed once loaded. */
#ifndef PORCHLIGHT_TUNING_TUNING_H
#define PORCHLIGHT_TUNING_TUNING_H

#include "base/diag.h"
#include "base/index.h"
#include "tuning/action_defs.h"
#include "tuning/arc_defs.h"
#include "tuning/hint_defs.h"
#include "tuning/life_defs.h"
#include "tuning/lot_defs.h"
#include "tuning/money_defs.h"
#include "tuning/motive_defs.h"
#include "tuning/office_defs.h"
#include "tuning/paper_defs.h"
#include "tuning/person_defs.h"
#include "tuning/place_defs.h"
#include "tuning/project_defs.h"
#include "tuning/rivalry_defs.h"
#include "tuning/social_defs.h"
#include "tuning/stakes_defs.h"
#include "tuning/town_defs.h"
#include "tuning/trait_defs.h"
#include "tuning/want_defs.h"
#include "tuning/work_defs.h"

/* A folder that is laid over the data. */
struct mod {
    char *name; /* its last component */
    int fingerprint;
};

typedef VEC(struct mod) mod_vec;

struct tuning {
    struct arena arena;
    int serials;        /* one more than the highest */
    struct index index; /* of serials, by id */
    struct catalogued {
        const char *kind, *id;
        const struct symbol *symbol; /* null for settings */
        bool named;                  /* by some other definition */
    } * catalogue;                   /* by serial */

    uint32_t checksum; /* of every file that was read */
    mod_vec mods;
    struct diag notes; /* what each overrides */
    usage_vec usages;  /* if it was loaded to be linted */

    LIST(struct need_def) needs;
    LIST(struct emotion_def) emotions;
    LIST(struct buff_def) buffs;
    LIST(struct stage_def) stages;
    LIST(struct lifespan_def) lifespans;
    LIST(struct pronoun_def) pronouns;
    LIST(struct look_def) looks;
    LIST(struct trait_def) traits;
    LIST(struct skill_def) skills;
    LIST(struct shift_def) shifts;
    LIST(struct label_def) labels;
    LIST(struct context_def) contexts;
    LIST(struct air_def) airs;
    LIST(struct sentiment_def) sentiments;
    LIST(struct outcome_def) outcomes;
    LIST(struct manner_def) manners;
    LIST(struct social_def) socials;
    LIST(struct reaction_def) reactions;
    LIST(struct goal_def) goals;
    LIST(struct situation_def) situations;
    LIST(struct career_def) careers;
    LIST(struct dilemma_def) dilemmas;
    LIST(struct effort_def) efforts;
    LIST(struct utility_def) utilities;
    LIST(struct wantset_def) wantsets;
    LIST(struct want_def) wants;
    LIST(struct aspiration_def) aspirations;
    LIST(struct reward_def) rewards;
    LIST(struct start_def) starts;
    LIST(struct happening_def) happenings;
    LIST(struct tag_def) tags;
    LIST(struct state_def) states;
    LIST(struct object_def) objects;
    LIST(struct ground_def) grounds;
    LIST(struct suite_def) suites;
    LIST(struct room_def) rooms;
    LIST(struct action_def) actions;
    LIST(struct lines_def) lines;
    LIST(struct family_def) families;
    LIST(struct post_def) posts;
    LIST(struct fate_def) fates;
    LIST(struct pass_def) passes;
    LIST(struct place_def) places;
    LIST(struct routine_def) routines;
    LIST(struct arc_def) arcs;
    LIST(struct detail_def) details;
    LIST(struct column_def) columns;
    LIST(struct event_def) events;
    LIST(struct story_def) stories;
    LIST(struct theme_def) themes;
    LIST(struct pattern_def) patterns;
    LIST(struct hint_def) hints;
    LIST(struct trade_def) trades;
    LIST(struct figure_def) figures;
    LIST(struct landmark_def) landmarks;
    LIST(struct bylaw_def) bylaws;
    LIST(struct motive_def) motives;
    LIST(struct impulse_def) impulses;
    LIST(struct move_def) moves;
    LIST(struct difficulty_def) difficulties;
    LIST(struct weather_def) weathers;
    LIST(struct illness_def) illnesses;
    LIST(struct market_def) markets;
    LIST(struct matter_def) matters;
    LIST(struct strategy_def) strategies;
    LIST(struct project_def) projects;
    LIST(struct charm_def) charms;
    LIST(struct cup_def) cups;
    LIST(struct weakness_def) weaknesses;

    LIST(const struct action_def *) unattached; /* the actions that no object offers */
    const fixed *no_preferences;                /* a 1 for each tag */
    uint64_t common_needs;                      /* a NEED_BIT for each that is not private */

    struct clock_settings clock;
    struct household_settings household;
    struct character_settings character;
    struct bonds_settings bonds;
    struct talk_settings talk;
    struct speech_settings speech;
    struct work_settings work;
    struct school_settings school;
    struct bills_settings bills;
    struct wishing_settings wishing;
    struct dynasty_settings dynasty;
    struct feud_settings feud;
    struct lot_settings lot;
    struct autonomy_settings autonomy;
    struct names_settings names;
    struct town_settings town;
    struct street_settings street;
    struct plots_settings plots;
    struct paper_settings paper;
    struct money_settings money;
    struct business_settings business;
    struct council_settings council;
    struct intrigue_settings intrigue;
    struct stakes_settings stakes;
    struct house_settings house;
};

void tuning_free(struct tuning *tuning);

/* A parser for rules about this data, which compiles them into an arena. */
struct parser tuning_parser(const struct tuning *tuning, const struct vocabulary *vocabulary,
                            struct arena *arena);

/* The definition of a kind with an id, in any letter case, or null. */
const void *tuning_find(const struct tuning *tuning, const char *kind, const char *id);

/* Offers the guess every id of a kind. */
void tuning_suggest(const void *subject, const char *kind, struct guess *guess);

/* Whether [settings plots] says that only old saves have any use for it. */
bool tuning_is_retired(const struct tuning *tuning, const char *kind, const char *id);

#endif
