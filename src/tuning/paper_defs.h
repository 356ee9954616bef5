/* What the chronicle records and how the paper tells it. paper_defs.c says what each key means. */
#ifndef PORCHLIGHT_TUNING_PAPER_DEFS_H
#define PORCHLIGHT_TUNING_PAPER_DEFS_H

#include "tuning/motive_defs.h"
#include "tuning/values.h"

struct branch {
    const struct event_def *chapter;
    const struct expr *weight; /* null for 1 */
};

enum wronged { WRONGED_NOBODY, WRONGED_OTHER, WRONGED_THIRD, WRONGED_PARTNER };

struct event_def {
    struct symbol sym;
    const char *heading;
    const struct phrase *clause, *brief, *memory, *headline, *claim, *matter, *known_for;
    int known_days;
    phrasing_list why, blind, prompt;
    LIST(const struct move_def *) moves, other_moves;
    const struct expr *news, *routine;
    effect_list read;
    int secret, repute;
    bool incidental, restates, formality, no_deed, highlight, of_a_child, owed, in_print, anonymous;
    bool kin_news, ceremony;
    enum wronged wrongs;

    /* As a chapter of an arc. */
    effect_list effects;
    struct range wait;
    LIST(struct branch) next;
    const struct dilemma_def *calls;

    /* Worked out from the stories and the arcs. */
    LIST(const struct story_def *) shapes;
    bool in_columns; /* one of its own shapes is for a column */
    LIST(const struct arc_def *) sequels;
    LIST(const struct impulse_def *) impulses;
    bool themed;
    bool recites, pardons;
};

struct theme_def {
    struct symbol sym;
    LIST(const struct event_def *) events;
    const bool *has; /* by kind of event; worked out */
};

/* Whose an earlier event was, in the order of the words for it. */
enum whose {
    WHOSE_BETWEEN,
    WHOSE_SAME,
    WHOSE_REVERSED,
    WHOSE_BY_ACTOR,
    WHOSE_TO_ACTOR,
    WHOSE_WITH_ACTOR,
    WHOSE_BY_OTHER,
    WHOSE_TO_OTHER,
    WHOSE_WITH_OTHER,
    WHOSE_SECRET,
};

struct precedent {
    const struct theme_def *theme; /* null for the secret, and if there is no precedent */
    enum whose whose;
};

struct pattern_def {
    struct symbol sym;
    LIST(const struct theme_def *) now;
    struct precedent then, earlier;
    const struct theme_def *unless;
    struct range ago;
    bool either;
    const struct expr *when;
    int surprise;
    phrasing_list headline, text, closing;
};

struct column_def {
    struct symbol sym;
    const char *heading;
    const struct expr *when;
    struct range ago;
    int most;
    bool tomorrow;
};

struct story_def {
    struct symbol sym;
    const struct event_def *event;
    const struct column_def *column;
    const struct expr *when, *no_cause;
    int weight;
    LIST(const struct event_def *) kept_by;
    phrasing_list headline, opening, because, fact, quote, detail, closing;
};

struct paper_settings {
    const struct phrase *masthead;
    const struct story_def *plain;
    const struct expr *closeness;
    int known, urgent, payoff, regular, followed, uncaused, repetition;
    int dear, stale, stale_in_hand, stale_at_home, stale_arc;
    int cast, cooldown, rows, register_names, mention;
    int continuing_stories, known_stories, fresh_shape, particular;
    const char *continuing_title, *known_title, *town_title, *overflow_title, *catch_up_title;
    phrasing_list tie, calling, because, recap, origin, deed, served, survivors, quiet, unkept,
        headline;
    const char *kept_title, *brief_title, *blind_title, *margin_title, *move_title;
    const struct move_def *letter_for, *letter_against, *notice;
    LIST(const struct move_def *) visits;
    int least, notable, twist, humdrum, rivals, history, old_plot, lifetime, clippings, obituary,
        checks;
    const struct event_def *correction;
    int reach;
    int window;
    int mourned;
};

#endif
