/* Staging events in a quiet town, and reading what the paper makes of them. */
#ifndef PORCHLIGHT_TESTS_NEWSROOM_H
#define PORCHLIGHT_TESTS_NEWSROOM_H

#include "support.h"

#define KITES                                                                                      \
    "[event kite_lost]\nclause = {who} lost {other.who}'s kite\nnews = 0\n"                        \
    "[event kite_back]\nclause = {who} found a kite\nnews = 0\n"                                   \
    "[event kite_day]\nclause = {who} flew kites with {other.who}\nheadline = Kites for "          \
    "{name}\nnews = 500\n"                                                                         \
    "[theme lost]\nevents = kite_lost\n[theme back]\nevents = kite_back\n[theme kites]\nevents = " \
    "kite_day\n"                                                                                   \
    "[pattern old_kite]\nnow = kites\nthen = lost reversed\nunless = back\nsurprise = 50\ntext = " \
    "{Then.when}, {then.clause}.\n"

#define CUP "[event kite_cup]\nclause = {who} won the cup\nheadline = The cup\nnews = 5000\n"

struct world *newsless_town(const char *mod);
struct world *roomy_town(const char *mod);
void go_to_press(struct world *world);
/* Not one on the council, nor kin of the household: the paper would introduce them as that. */
struct person *nth_adult(struct world *world, int nth);
event_id stage_event(struct world *world, const char *kind, person_id first, person_id second);
const struct story *story_on(const struct world *world, event_id id);
/* The text of a short story on it, whatever the editor would make of it. */
const char *short_story_on(struct world *world, event_id id);

#endif
