/* Accounts, and the one way that money moves between them, so that they always sum to nothing. */
#ifndef PORCHLIGHT_WORLD_LEDGER_H
#define PORCHLIGHT_WORLD_LEDGER_H

#include "world/world.h"

enum { LEDGER_DAYS = 14 };

/* After these two, households and businesses take turns. The bank is outside. */
typedef int account_id;
enum { ACCOUNT_OUTSIDE = 1, ACCOUNT_TOWN };

static inline account_id ledger_of_household(household_id id)
{
    return id ? 2 * id + 1 : ACCOUNT_OUTSIDE;
}

static inline account_id ledger_of_business(const struct town *town,
                                            const struct business *business)
{
    return 2 * town_business_id(town, business) + 2;
}

/* A person's is their household's. */
account_id ledger_of_owner(const struct town *town, owner_id owner);
int64_t ledger_balance(const struct town *town, account_id account);

/*
 * Moves dollars, as far as the payer has them and the payee has room, and gives how many. Only
 * outside can be overdrawn. A played household's ledger gets a line a day for each cause and party,
 * unless the cause is null.
 */
int ledger_move(struct world *world, account_id from, account_id to, int dollars,
                const char *cause);
/* The same, but the ledger names the person dealt with, and not their household. */
int ledger_move_to(struct world *world, account_id from, owner_id to, int dollars,
                   const char *cause);
int ledger_pay(struct world *world, owner_id from, owner_id to, int dollars, const char *cause);

/* Between outside and any household, or the one in focus: a negative sum is spent. */
void ledger_post_to(struct world *world, household_id id, int dollars, const char *cause);
void ledger_post(struct world *world, int dollars, const char *cause);

/* In cause and party. */
bool ledger_lines_match(const struct ledger_line *a, const struct ledger_line *b);
/* It stops at the largest figure that a rule can hold. */
static inline int ledger_sum(int dollars, int more)
{
    return (int)CLAMP((int64_t)dollars + more, -DOLLARS_MAX, DOLLARS_MAX);
}

#endif
