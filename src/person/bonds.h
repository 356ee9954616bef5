/* The two tracks of a relationship, their decay, and the labels that they earn. */
#ifndef PORCHLIGHT_PERSON_BONDS_H
#define PORCHLIGHT_PERSON_BONDS_H

#include "world/scope.h"

/*
 * The pair's record, made if they had not met. Family and housemates start part of the way along;
 * for anyone but kin, partners and the household, the meeting goes in the chronicle.
 */
struct bond *bonds_meet(struct world *world, struct person *a, struct person *b);
/* The same, at a place that may be null. */
struct bond *bonds_meet_at(struct world *world, struct person *a, struct person *b,
                           const struct place_def *place);
/* Makes them strangers again. The chronicle keeps what passed between them. */
void bonds_forget(struct world *world, struct bond *bond);

/* From -100 to 100; 0 for a null bond. */
fixed bonds_level(const struct world *world, const struct bond *bond, enum track track);

/* Both bring the labels up to date. Romance is 0 wherever it is ruled out. */
void bonds_set(struct world *world, struct bond *bond, enum track track, fixed level);
void bonds_shift(struct world *world, struct bond *bond, enum track track,
                 const struct shift_def *shift);

/* Sets a track as it has stood for some time: its labels come with no fuss. */
void bonds_preset(const struct world *world, struct bond *bond, enum track track, fixed level);
bool bonds_has_label(const struct world *world, const struct bond *bond,
                     const struct label_def *label);

/* Gives a label that must be asked for, if the track has come far enough; or takes one away. */
void bonds_set_label(struct world *world, struct bond *bond, const struct label_def *label,
                     bool wanted);

/* The label to show for a track, or null. */
const struct label_def *bonds_label(const struct world *world, const struct bond *bond,
                                    enum track track);

/* Says which labels have been lost to decay. */
void bonds_review(struct world *world);

/* Puts an event about the pair in the chronicle, caused by the last one that they share. */
event_id bonds_record(struct world *world, struct bond *bond, person_id first,
                      const struct event_def *kind);

/* Someone that the scope's actor has known, drawn by their weight as other; or 0. */
person_id bonds_draw(const struct scope *scope, const struct expr *weight, bool residents);

#endif
