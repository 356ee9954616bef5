/* Buffs, and the mood that their weights add up to. */
#ifndef PORCHLIGHT_PERSON_MOOD_H
#define PORCHLIGHT_PERSON_MOOD_H

#include "world/world.h"

/*
 * Gives or renews a buff, or takes it away, as the person's traits swap it. Call needs_settle()
 * afterwards: it brings the mood, the rates and the alarm up to date.
 */
void buff_give(const struct world *world, struct body *body, const struct buff_def *def,
               simtime until);
void buff_take(const struct world *world, struct body *body, const struct buff_def *def);

/* The total weight of a person's buffs for one emotion. */
int mood_weight(const struct body *body, const struct emotion_def *emotion);

/* How many of its thresholds that weight reaches. */
int mood_level(const struct body *body, const struct emotion_def *emotion);

/* The emotion with most weight, or null. It is the mood unless the present one is holding out. */
const struct emotion_def *mood_heaviest(const struct body *body);

/* The mood at its level, as in "Furious". */
const char *mood_name(const struct body *body);

/* The visible buff that does most for the mood, or null. */
const struct buff *mood_cause(const struct body *body);

void mood_update(const struct world *world, struct body *body);

#endif
