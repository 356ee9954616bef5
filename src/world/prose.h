/* Choosing among ways of saying a thing, so that the same words come back as seldom as they can. */
#ifndef PORCHLIGHT_WORLD_PROSE_H
#define PORCHLIGHT_WORLD_PROSE_H

#include "world/scope.h"

/* Appends whichever phrasing that fits has gone longest unused. False if none fits. */
bool prose_write(const phrasing_list *phrasings, const struct scope *scope, struct text *out);

/* The same, as a message to the player. */
void prose_say(const phrasing_list *phrasings, const struct scope *scope, enum tone tone);
/* One that matters only now, and is left off a later card. */
void prose_say_in_passing(const phrasing_list *phrasings, const struct scope *scope,
                          enum tone tone);
/* Whether one fits that the player has not had lately. */
bool prose_has_fresh(const phrasing_list *phrasings, const struct scope *scope);

/* The paper's memory of what it has used. The day is 0 if it has not, or has forgotten. */
int prose_last_printed(const struct chronicle *chronicle, int fingerprint);
void prose_note_printed(struct world *world, int fingerprint, int rests);
/* The same for a story about that kind of event: any, or one that befell a played household. */
int prose_last_headline(const struct chronicle *chronicle, const struct event_def *kind,
                        bool played);
void prose_note_headline(struct world *world, const struct event_def *kind, bool played);
/* Drops whatever has rested long enough. */
void prose_forget(struct world *world);

#endif
