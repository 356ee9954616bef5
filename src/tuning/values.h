/* The compound values that keys of many kinds share. */
#ifndef PORCHLIGHT_TUNING_VALUES_H
#define PORCHLIGHT_TUNING_VALUES_H

#include "rules/effect.h"
#include "rules/phrase.h"

/* Sim seconds: a span, or a moment counted from midnight before day 1. */
typedef int64_t simtime;

#define MINUTE INT64_C(60)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

enum colour {
    COLOUR_PLAIN,
    COLOUR_GREY,
    COLOUR_RED,
    COLOUR_ORANGE,
    COLOUR_YELLOW,
    COLOUR_GREEN,
    COLOUR_CYAN,
    COLOUR_BLUE,
    COLOUR_PURPLE,
    COLOUR_PINK,
    COLOUR_BROWN,
    COLOUR_COUNT,
};

/* "3" or "1 to 4". */
struct range {
    fixed from, to;
};

/* "hunger 120": a definition and a number. */
struct amount {
    const void *def;
    fixed value;
};

struct action_def;
typedef LIST(const struct action_def *) action_list;

/* A condition and, if the player is to be shown that it failed, why. */
struct requirement {
    const struct expr *condition;
    const struct phrase *reason; /* may be null */
};

/* One way of saying something. */
struct phrasing {
    const struct expr *condition; /* may be null */
    const struct phrase *phrase;
    int fingerprint; /* of its source, to tell when it was last used */
};

struct curve_point {
    fixed x, y;
};

/* Straight lines between points in order of x, and level beyond the ends. */
typedef LIST(struct curve_point) curve;

typedef LIST(const char *) string_list;
typedef LIST(struct amount) amount_list;
typedef LIST(struct requirement) requirement_list;
typedef LIST(struct phrasing) phrasing_list;
typedef LIST(const struct tag_def *) tag_list;

struct tag_def {
    struct symbol sym;
    const char *name;
    /* For the objects that have it. */
    effect_list made, used;
    requirement_list require;
    const struct tag_def *unless;
    phrasing_list look;
    const struct expr *ambience;
};

struct lines_def {
    struct symbol sym;
    phrasing_list line;
};

/* The number that a list gives a definition, or `otherwise`. */
fixed amount_of(const amount_list *amounts, const void *def, fixed otherwise);
static inline bool tags_have(const tag_list *tags, const struct tag_def *tag)
{
    for (int i = 0; i < tags->count; i++)
        if (tags->items[i] == tag)
            return true;
    return false;
}

/* The first requirement that fails, or null. */
static inline const struct requirement *requirements_unmet(const requirement_list *list,
                                                           const struct scope *scope)
{
    for (int i = 0; i < list->count; i++)
        if (!expr_number(list->items[i].condition, scope))
            return &list->items[i];
    return NULL;
}

/* Its condition holds, and it has someone or something for each slot. */
bool phrasing_fits(const struct phrasing *phrasing, const struct scope *scope);
/* The first that does, with nothing drawn and nothing noted; or null. */
const struct phrase *phrasing_first(const phrasing_list *phrasings, const struct scope *scope);

fixed curve_at(const curve *points, fixed x);

/* The same points read as steps: each holds up to its x, and the last beyond it too. */
fixed curve_step(const curve *points, fixed x);

/* Whether a day or an hour is in a range, which wraps round if it runs from high to low. */
bool range_has_day(struct range days, int day_of_week);
static inline bool range_has_hour(struct range hours, fixed hour)
{
    if (hours.from <= hours.to)
        return hour >= hours.from && hour < hours.to;
    return hour >= hours.from || hour < hours.to;
}

/* A whole number from the range. */
int range_draw(struct range range, struct pcg *dice);

/* Minutes, as rules count them, to seconds and back. */
simtime span_from_minutes(fixed minutes);
fixed span_to_minutes(simtime span);

#endif
