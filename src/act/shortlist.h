/* From everything on offer to the few options that go into the draw. */
#ifndef PORCHLIGHT_ACT_SHORTLIST_H
#define PORCHLIGHT_ACT_SHORTLIST_H

#include "act/score.h"

typedef VEC(struct option_score) option_vec;

/*
 * The finalists, best first, for the caller to free: those of the most pressing group of needs
 * that has any. `only` limits the search to one need; it may be null.
 */
option_vec shortlist_make(struct scorer *scorer, const struct need_def *only);

/* The index of one finalist, drawn in proportion to score. */
int shortlist_draw(const option_vec *finalists, struct pcg *dice);

#endif
