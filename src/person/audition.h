/* Casting a role: everyone is tried, and one of the few who fit best is drawn by their fit. */
#ifndef PORCHLIGHT_PERSON_AUDITION_H
#define PORCHLIGHT_PERSON_AUDITION_H

#include "world/world.h"

struct candidate {
    fixed fit;
    uint32_t luck; /* settles ties */
    person_id id;
};

/* A zeroed one is empty. */
typedef VEC(struct candidate) audition;

/* Only a fit above 0 counts. */
void audition_add(audition *candidates, struct pcg *dice, person_id id, fixed fit);
/* Takes one out, or gives 0 when there is nobody left. */
person_id audition_draw(audition *candidates, struct pcg *dice, int best_of);

#endif
