/* Finding somewhere to do a step: which slots are free, and which object is best. */
#ifndef PORCHLIGHT_ACT_PLACES_H
#define PORCHLIGHT_ACT_PLACES_H

#include "act/task.h"

/* From worst to best. */
enum vacancy_state { PLACE_MISSING, PLACE_CUT_OFF, PLACE_TAKEN, PLACE_FREE };

struct spot {
    enum vacancy_state state;
    const struct object *object; /* null for "here", or if missing */
    int slot;
    struct route route; /* unless missing or cut off */
};

/* The nearest slot of an object that nobody but this person holds; failing that, a taken one. */
struct spot places_slot(const struct world *world, const struct body *body, struct search *search,
                        const struct object *object);

/* Whether any slot is open to this person, without searching for a way to it. */
bool places_any_free(const struct world *world, const struct body *body,
                     const struct object *object);

/* To the tile nearest a goal, in its room, where nobody else is standing or heading. */
struct route places_near(struct run run, struct search *search, struct point goal);

/* The first of a use step's places that is free; failing that, the nearest to being so. */
struct spot places_find(struct run run, struct search *search, const struct step *step);

/* Why a spot that is not free cannot be used, in the player's words. */
void places_explain(struct run run, const struct step *step, struct spot spot, struct text *why);

#endif
