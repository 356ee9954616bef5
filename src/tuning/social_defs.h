/* Relationships, conversation and visits. social_defs.c says what each member means. */
#ifndef PORCHLIGHT_TUNING_SOCIAL_DEFS_H
#define PORCHLIGHT_TUNING_SOCIAL_DEFS_H

#include "tuning/action_defs.h"
#include "tuning/paper_defs.h"
#include "tuning/values.h"

enum { GOALS_MAX = 8 };

enum track { TRACK_FRIENDSHIP, TRACK_ROMANCE, TRACK_COUNT };

struct shift_def {
    struct symbol sym;
    curve by;
};

struct label_def {
    struct symbol sym;
    const char *name;
    enum track track;
    fixed arrives, leaves;
    bool asked, once;
    const struct label_def *with;
    const struct event_def *event;
    phrasing_list gained, lost;
};

struct context_def {
    struct symbol sym;
    bool romantic;
};

struct air_def {
    struct symbol sym;
    const char *name;
    const struct context_def *context;
    struct range range;
    enum colour colour;
};

struct sentiment_def {
    struct symbol sym;
    const char *name;
    simtime lasts;
    amount_list start;
    LIST(const struct sentiment_def *) replaces;
};

enum went { WENT_FAIR, WENT_WELL, WENT_BADLY, WENT_FLAT, WENT_COUNT };

struct outcome_def {
    struct symbol sym;
    enum went went;
    effect_list effects;
    phrasing_list line;
};

struct outcome_rule {
    const struct outcome_def *outcome;
    const struct expr *weight;
};

typedef LIST(struct outcome_rule) outcome_list;
typedef LIST(const struct expr *) term_list;

struct manner_def {
    struct symbol sym;
    const char *name;
    enum colour colour;
    tag_list tags;
    bool romantic;
    LIST(const struct need_def *) serves;
    const struct expr *appeal;
    term_list term;
    outcome_list outcome;
};

struct social_def {
    struct symbol sym;
    const char *label;
    const struct manner_def *manner;
    tag_list tags; /* with the manner's, once loaded */
    requirement_list require;
    const char *opens;
    amount_list skill;
    const struct expr *appeal;
    term_list term;
    outcome_list outcome;
    phrasing_list well, fair, badly;
    effect_list if_well, if_badly, always;
};

struct reaction_def {
    struct symbol sym;
    const struct expr *when;
    fixed chance;
    bool news;
    effect_list effects;
    phrasing_list line;
};

struct goal_def {
    struct symbol sym;
    const char *text, *hint;
    const struct expr *when;
    int times;
};

struct situation_def {
    struct symbol sym;
    const char *name;
    const struct expr *chance, *cast, *spoiled;
    struct range guests;
    simtime delay, lasts;
    bool everyone, expected, introduces;
    const struct buff_def *host, *guest;
    LIST(const struct goal_def *) goals;
    phrasing_list knock;
    effect_list welcome, parting, missed, unanswered, end;
    const struct expr *lasts_while;
    effect_list called_off;
};

struct bonds_settings {
    curve friendship_decay, romance_decay, compatibility;
    simtime rest, forget;
    fixed former_range, context_decay, relax;
    int kin, housemates, partners, strong_match;
    const char *acquaintance, *sweetheart, *intended, *cousin, *relative;
    const struct event_def *met;
    effect_list mourning, word_of_death;
    const char *step_parent, *stepchild, *guardian, *ward;
};

struct speech_settings {
    phrasing_list self, person, event, blank;
    const struct phrase *brief;
    int memory, days;
    const char *small_words, *you_words;
    int events;
};

struct talk_settings {
    const struct action_def *approach, *knock, *go_home;
    struct range turn;
    simtime reply, linger, doorstep;
    int memory, best_of, earshot, turn_taking;
    const struct expr *listener;
    effect_list haunting;
    outcome_list outcome;
    simtime tick;
};

/* As the data spells each enum track. */
extern const char *const track_names[];

#endif
