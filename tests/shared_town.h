/* A town of several players, named p0, p1 and so on by their seats, and saved as "town". */
#ifndef PORCHLIGHT_TESTS_SHARED_TOWN_H
#define PORCHLIGHT_TESTS_SHARED_TOWN_H

#include "program.h"
#include "view/view.h"

/* Runs the program as a player. `read_as` gives what it printed. */
struct outcome as(const char *player, const char *arguments, const char *input);
const char *read_as(const char *player, const char *arguments);

/* Runs lines of script, with wizard commands allowed. `must` fails if any is refused. */
struct outcome order(const char *player, const char *lines);
void must(const char *player, const char *lines);

const char *name_of(int seat);
void found(int players);
/* Nobody in a player's household goes out unbidden, so that a move is made when it is ordered. */
void keep_in(int seat);
const struct player *seat_of(const struct world *world, int seat);
person_id head_of(const struct world *world, int seat);
int funds_of(const struct world *world, int seat);
int latest_edition(void);
int count_in(const char *text, const char *word);
int last_plan(void);
struct person *befriend(struct world *world);
void all_say_goodnight(int players);
business_id open_a_shop(int seat);
const char *text_of(struct world *world, person_id reader, struct view_link link);
/* A player's open matters, a line each. */
const char *matters_of(struct world *world, int seat);

#endif
