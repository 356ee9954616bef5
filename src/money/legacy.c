#include "money/legacy.h"

#include "money/business.h"
#include "money/debts.h"
#include "money/deeds.h"
#include "money/worth.h"
#include "person/age.h"
#include "world/ledger.h"

static bool can_inherit(const struct person *person)
{
    return person && person->residency == RESIDENCY_HERE;
}

/* Those of the nearest generation that has anyone in town, eldest first. For the caller to free. */
static person_ids descendants_of(const struct world *world, const struct person *person)
{
    person_ids heirs = {0};

    EACH (const person_id, id, person->children)
        if (can_inherit(world_person(world, *id)))
            VEC_PUSH(heirs, *id);
    for (int i = 0, children = heirs.count; children == 0 && i < person->children.count; i++)
        EACH (const person_id, id, world_person(world, person->children.items[i])->children)
            if (can_inherit(world_person(world, *id)))
                person_ids_add(&heirs, *id);
    return heirs;
}

/* Whoever their will names, or else their partner, or else their descendants, or else a grown-up
 * whom they lived with. */
static person_ids heirs_of(const struct world *world, const struct person *person,
                           const struct household *household)
{
    const struct event *end = chronicle_event(&world->chronicle, person->ended);
    bool dead = person->residency == RESIDENCY_DEAD;
    const struct person *partner =
        dead && end && end->people.count > 1 ? world_person(world, end->people.items[1]) : NULL;
    person_ids heirs = {0};

    if (dead && can_inherit(world_person(world, person->heir)))
        VEC_PUSH(heirs, person->heir);
    else if (can_inherit(partner) && town_household(&world->town, partner->household) == household)
        VEC_PUSH(heirs, partner->id);
    else if (dead)
        heirs = descendants_of(world, person);
    EACH (const person_id, id, household->members)
        if (heirs.count == 0 && age_stage(world, world_person(world, *id))->grown)
            VEC_PUSH(heirs, *id);
    return heirs;
}

static event_id record(struct world *world, const struct person *from, owner_id heir,
                       struct event event)
{
    event.kind = world->tuning->money.inherited;
    event.cause = from->ended;
    event.absent = from->id;
    return heir > 0 ? world_record_for(world, event, heir, 0) : from->ended;
}

static void pass_debts(struct world *world, const struct person *person, account_id purse,
                       owner_id heir)
{
    struct economy *economy = &world->town.economy;
    bool spared = heir > 0 && world_looks_after(world, world_person(world, heir));

    for (int i = economy->debts.count - 1; i >= 0; i--) {
        struct debt *debt = &economy->debts.items[i];

        if (debt->lender == person->id)
            debt->lender = heir;
        if (debt->borrower != person->id)
            continue;
        if (heir == OWNER_BANK || ledger_of_owner(&world->town, heir) != purse)
            debt->amount -=
                ledger_move_to(world, purse, debt->lender, debt->amount, "From an estate");
        if (debt->amount == 0 || heir == OWNER_BANK ||
            (spared && ledger_of_owner(&world->town, heir) != purse)) {
            debts_strike_out(world, debt);
            continue;
        }
        debt->borrower = heir;
        if (debt->kind == DEBT_LOAN)
            debt->cause = record(world, person, heir,
                                 (struct event){.amount = debt->amount, .debt = DEBT_LOAN + 1});
        world_tell(world, heir, TONE_NEWS, "%s's debt of %s has passed to %s.", person->first,
                   MONEY(debt->amount), world_person(world, heir)->first);
    }
}

static void announce_homes(struct world *world, const struct person *person, owner_id heir)
{
    const struct town *town = &world->town;
    struct text addresses = {0};
    int listed = 0;

    if (heir <= 0 || !world_plays(world, world_person(world, heir)))
        return;
    for (home_id home = 1; home <= town->homes.count; home++) {
        if (town_home(town, home)->owner != person->id)
            continue;
        text_add_separator(&addresses, listed++, person->deeds);
        town_write_address(town, home, &addresses);
    }
    if (listed > 0)
        world_tell(world, heir, TONE_NEWS, "%s has left %s the deeds of %s.", person->first,
                   world_person(world, heir)->first, text_str(&addresses));
    text_free(&addresses);
}

/* The heir if they are grown. In a household that is played it may also be one who is old enough to
 * be left in charge, or else a grown-up at home. Failing those, it is the bank. */
static owner_id keeper_for(const struct world *world, owner_id heir)
{
    const struct person *person = heir > 0 ? world_person(world, heir) : NULL;

    if (!person || age_stage(world, person)->grown)
        return person ? heir : OWNER_BANK;
    /* An orphan of the family is with guardians for the moment, and will come home. */
    if (age_stage(world, person)->minds && (person->dynasty || world_plays(world, person)))
        return heir;
    if (!world_plays(world, person))
        return OWNER_BANK;
    EACH (const person_id, id, town_household(&world->town, person->household)->members)
        if (age_stage(world, world_person(world, *id))->minds)
            return *id;
    return OWNER_BANK;
}

static void pass_property(struct world *world, const struct person *person, owner_id heir)
{
    struct town *town = &world->town;

    EACH_BUSINESS (business, town) {
        if (business->owner != person->id)
            continue;
        const owner_id keeper = keeper_for(world, heir);
        event_id cause = record(world, person, keeper,
                                (struct event){.business = town_business_id(town, business)});

        if (heir > 0 && keeper == OWNER_BANK) {
            const int fetched = ledger_move(world, ACCOUNT_OUTSIDE, ledger_of_owner(town, heir),
                                            business_worth(world, business), "Inheritance");

            world_tell(world, heir, TONE_NEWS, "%s is too young to keep %s, which has fetched %s.",
                       world_person(world, heir)->first, business->name, MONEY(fetched));
        }
        business->trouble = keeper == OWNER_BANK ? cause : business->trouble;
        business_hand_over(world, business, keeper);
        if (keeper != OWNER_BANK)
            world_tell(world, keeper, TONE_NEWS, "%s has left %s to %s.", person->first,
                       business->name, world_person(world, keeper)->first);
    }
    announce_homes(world, person, heir);
    EACH (struct home, home, town->homes) {
        if (home->owner != person->id)
            continue;
        town_convey(town, home, heir);
        deeds_tell_tenants(world, home, person->id);
        home->rent = heir > 0 && world_plays(world, world_person(world, heir)) ? home->rent : 0;
    }
    EACH (struct site, site, town->sites)
        site->owner = site->owner == person->id ? heir : site->owner;
}

static void pass_money(struct world *world, const struct person *person, household_id id,
                       const person_ids *heirs)
{
    for (int i = 0; i < MAX(1, heirs->count); i++) {
        const owner_id heir = heirs->count ? heirs->items[i] : OWNER_BANK;
        const int share = ledger_move_to(
            world, ledger_of_household(id), heir,
            town_household(&world->town, id)->funds / MAX(1, heirs->count - i), "Inheritance");

        if (heir <= 0 || share <= 0)
            continue;
        world_tell(world, heir, TONE_NEWS, "%s %s has left %s %s.", person->first, person->last,
                   world_person(world, heir)->first, MONEY(share));
        world_weigh_told(world, heir, WEIGHT_GREAT);
    }
}

void legacy_settle(struct world *world, struct person *person, household_id id)
{
    const struct household *household = town_household(&world->town, id);
    person_ids heirs = heirs_of(world, person, household);
    bool played = world_player_of(world, id) != NULL;
    owner_id heir = heirs.count ? heirs.items[0] : OWNER_BANK;
    account_id purse = ledger_of_household(id);

    /* What a household that is played has built up stays in it. */
    if (played && household->members.count > 0 && !person_ids_have(&household->members, heir))
        heir = household->members.items[0];
    const household_id abroad = played && heir > 0 && household->members.count == 0
                                    ? world_person(world, heir)->household
                                    : 0;
    const int64_t had = abroad ? worth_of_household(world, abroad) : 0;

    pass_debts(world, person, purse, heir);
    pass_property(world, person, heir);
    if (played)
        world_player_of(world, id)->bequeathed =
            abroad ? worth_of_household(world, abroad) - had : 0;
    /* A dynasty's money waits for its heir. */
    if (household->members.count == 0 && !played)
        pass_money(world, person, id, &heirs);
    VEC_FREE(heirs);
}
