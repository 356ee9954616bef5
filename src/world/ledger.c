#include "world/ledger.h"

#include <stdlib.h>
#include <string.h>

account_id ledger_of_owner(const struct town *town, owner_id owner)
{
    if (owner > 0)
        return ledger_of_household(town_person(town, owner)->household);
    return owner == OWNER_TOWN ? ACCOUNT_TOWN : ACCOUNT_OUTSIDE;
}

static household_id household_of(account_id account)
{
    return account % 2 ? account / 2 : 0;
}

/* Of any but outside. */
static int *purse_of(struct town *town, account_id account)
{
    if (account == ACCOUNT_TOWN)
        return &town->economy.treasury;
    return account % 2 ? &town_household(town, household_of(account))->funds
                       : &town_business(town, account / 2 - 1)->funds;
}

int64_t ledger_balance(const struct town *town, account_id account)
{
    if (account <= ACCOUNT_TOWN)
        return account == ACCOUNT_TOWN ? town->economy.treasury : town->economy.outside;
    return account % 2 ? town_household(town, household_of(account))->funds
                       : town_business(town, account / 2 - 1)->funds;
}

/* One end of a payment. */
struct party {
    account_id account;
    owner_id owner; /* who is dealt with, if that is one person of a household */
};

/* Null for outside. For the caller to free. */
static char *name_of(const struct town *town, struct party party)
{
    const account_id account = party.account;
    const struct household *household = town_household(town, household_of(account));
    struct text name = {0};

    if (account == ACCOUNT_OUTSIDE || (household && household->members.count == 0))
        return NULL;
    if (party.owner > 0)
        town_write_owner(town, party.owner, &name);
    else if (household || account == ACCOUNT_TOWN)
        town_write_owner(town, household ? household->members.items[0] : OWNER_TOWN, &name);
    else
        text_add(&name, town_business(town, account / 2 - 1)->name);
    text_add(&name,
             party.owner <= 0 && household && household->members.count > 1 ? "'s house" : "");
    return text_take(&name);
}

static void enter(struct world *world, account_id account, int dollars, const char *cause,
                  struct party with)
{
    if (!world_player_of(world, household_of(account)))
        return;
    struct household *household = town_household(&world->town, household_of(account));
    char *party = name_of(&world->town, with);
    int day = clock_waking_day(world->tuning, world->now);

    while (household->ledger.count > 0 && household->ledger.items[0].day <= day - LEDGER_DAYS) {
        free(household->ledger.items[0].cause);
        free(household->ledger.items[0].party);
        VEC_REMOVE(household->ledger, 0);
    }
    struct ledger_line entry = {day, dollars, mem_strdup(cause), party};

    EACH (struct ledger_line, line, household->ledger) {
        if (line->day == day && ledger_lines_match(line, &entry)) {
            line->dollars = ledger_sum(line->dollars, dollars);
            free(entry.cause);
            free(party);
            return;
        }
    }
    VEC_PUSH(household->ledger, entry);
}

bool ledger_lines_match(const struct ledger_line *a, const struct ledger_line *b)
{
    return strcmp(a->cause, b->cause) == 0 &&
           strcmp(a->party ? a->party : "", b->party ? b->party : "") == 0;
}

static void add_to(struct town *town, account_id account, int dollars)
{
    if (account == ACCOUNT_OUTSIDE)
        town->economy.outside += dollars;
    else
        *purse_of(town, account) += dollars;
}

static int transfer(struct world *world, struct party giver, struct party taker, int dollars,
                    const char *cause)
{
    const account_id from = giver.account, to = taker.account;
    struct town *town = &world->town;

    if (dollars <= 0 || from == to)
        return MAX(dollars, 0);
    if (from != ACCOUNT_OUTSIDE)
        dollars = MIN(dollars, *purse_of(town, from));
    if (to != ACCOUNT_OUTSIDE)
        dollars = MIN(dollars, DOLLARS_MAX - *purse_of(town, to));
    add_to(town, from, -dollars);
    add_to(town, to, dollars);
    if (dollars > 0 && cause) {
        enter(world, from, -dollars, cause, taker);
        enter(world, to, dollars, cause, giver);
    }
    return dollars;
}

int ledger_move(struct world *world, account_id from, account_id to, int dollars, const char *cause)
{
    return transfer(world, (struct party){from, 0}, (struct party){to, 0}, dollars, cause);
}

int ledger_move_to(struct world *world, account_id from, owner_id to, int dollars,
                   const char *cause)
{
    return transfer(world, (struct party){from, 0},
                    (struct party){ledger_of_owner(&world->town, to), to}, dollars, cause);
}

int ledger_pay(struct world *world, owner_id from, owner_id to, int dollars, const char *cause)
{
    return transfer(world, (struct party){ledger_of_owner(&world->town, from), from},
                    (struct party){ledger_of_owner(&world->town, to), to}, dollars, cause);
}

void ledger_post_to(struct world *world, household_id id, int dollars, const char *cause)
{
    if (dollars > 0)
        ledger_move(world, ACCOUNT_OUTSIDE, ledger_of_household(id), dollars, cause);
    else
        ledger_move(world, ledger_of_household(id), ACCOUNT_OUTSIDE, -dollars, cause);
}

void ledger_post(struct world *world, int dollars, const char *cause)
{
    ledger_post_to(world, world->player->household, dollars, cause);
}
