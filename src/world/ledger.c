#include "world/ledger.h"

#include <stdlib.h>
#include <string.h>

int ledger_sum(int dollars, int more)
{
    return fixed_round(fixed_clamp(FIXED(dollars) + FIXED(more)));
}

void ledger_post(struct world *world, int dollars, const char *cause)
{
    int day = clock_day(world->now);
    int funds = MAX(0, ledger_sum(world->funds, dollars));

    dollars = funds - world->funds;
    world->funds = funds;
    while (world->ledger.count > 0 && world->ledger.items[0].day <= day - LEDGER_DAYS) {
        free(world->ledger.items[0].cause);
        VEC_REMOVE(world->ledger, 0);
    }
    EACH (struct ledger_line, line, world->ledger) {
        if (line->day == day && strcmp(line->cause, cause) == 0) {
            line->dollars = ledger_sum(line->dollars, dollars);
            return;
        }
    }
    if (dollars != 0)
        VEC_PUSH(world->ledger, (struct ledger_line){day, dollars, mem_strdup(cause)});
}

void ledger_open(struct world *world, int dollars)
{
    EACH (struct ledger_line, line, world->ledger)
        free(line->cause);
    world->ledger.count = 0;
    world->funds = dollars;
}
