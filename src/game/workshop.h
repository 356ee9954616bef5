/* Making up a household a field at a time, for the creation screen. */
#ifndef PORCHLIGHT_GAME_WORKSHOP_H
#define PORCHLIGHT_GAME_WORKSHOP_H

#include "town/draft.h"

enum { WORKSHOP_MEMBERS_MAX = 20, WORKSHOP_TRAITS_MAX = 3 };

enum facet {
    FACET_NAME,
    FACET_SURNAME,
    FACET_PRONOUNS,
    FACET_STAGE,
    FACET_LOOK, /* one for each kind */
    FACET_COLOUR = FACET_LOOK + LOOK_KINDS,
    FACET_TRAIT, /* and one for each slot */
    FACET_ASPIRATION = FACET_TRAIT + WORKSHOP_TRAITS_MAX,
    FACET_RELATION,
    FACET_COUNT,
};

/* What someone is to the first member. */
enum relation {
    RELATION_HOUSEMATE,
    RELATION_SWEETHEART,
    RELATION_SPOUSE,
    RELATION_CHILD,
    RELATION_SIBLING,
    RELATION_PARENT,
    RELATION_COUNT
};

struct figure {
    struct text names[2];
    int choices[FACET_COUNT]; /* each an index into that facet's options */
};

struct workshop {
    const struct tuning *tuning;
    struct pcg dice;
    struct figure figures[WORKSHOP_MEMBERS_MAX];
    int count;
};

/* Adds someone, drawn whole, if there is room. */
bool workshop_add(struct workshop *shop);
void workshop_remove(struct workshop *shop, int member);
/* Moves a facet to its next option that is open, forwards or back. */
void workshop_step(struct workshop *shop, int member, enum facet facet, int way);
void workshop_reroll(struct workshop *shop, int member, enum facet facet);
/* The facet as it stands, or null if it does not apply to them. `about` may be set. */
const char *workshop_show(const struct workshop *shop, int member, enum facet facet,
                          const char **about);
/* False, with the reason, if it does not make sense yet. Either way, call draft_free(). */
bool workshop_draft(const struct workshop *shop, struct draft *draft, struct text *why);
void workshop_free(struct workshop *shop);

#endif
