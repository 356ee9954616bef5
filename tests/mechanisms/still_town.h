/* A town in which nothing happens but what a test of money stages. */
#ifndef PORCHLIGHT_TESTS_STILL_TOWN_H
#define PORCHLIGHT_TESTS_STILL_TOWN_H

#include "support.h"

struct world *still_town(const char *more, int funds);
void silence(struct alarms *alarms);
/* Only the money's part of each night is lived, so that nothing else blurs the sums. */
void nights(struct world *world, int count);

#endif
