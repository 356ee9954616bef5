#include "household/succession.h"

#include "household/dynasty.h"
#include "household/feud.h"
#include "household/household.h"
#include "household/projects.h"
#include "money/business.h"
#include "money/worth.h"
#include "motive/impulses.h"
#include "motive/motives.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/kin.h"
#include "town/couples.h"
#include "town/people.h"
#include "world/knowledge.h"

bool succession_may_inherit(const struct world *world, const struct person *person,
                            const struct person *heir, struct text *why)
{
    const struct bond *bond = bond_between(&world->town, person->id, heir->id);

    if (!age_stage(world, person)->grown)
        return text_fail(why, "%s is too young to make a will", person->first);
    if (heir == person || heir->residency != RESIDENCY_HERE)
        return text_fail(why, "an heir must be someone else who lives in town");
    if (world_plays(world, heir) && heir->household != person->household)
        return text_fail(why, "%s is played by someone else", heir->first);
    return heir->household == person->household || kin_name(world, person, heir) ||
           (bond && bonds_level(world, bond, TRACK_FRIENDSHIP) > 0 &&
            bonds_label(world, bond, TRACK_FRIENDSHIP)) ||
           text_fail(why, "%s is neither family nor a friend", heir->first);
}

/* The family hears, and then feels what it makes of that. */
static void react(struct world *world)
{
    impulses_run(world);
    impulses_run(world);
}

bool succession_name_heir(struct world *world, struct person *person, const struct person *heir,
                          struct text *why)
{
    if (!succession_may_inherit(world, person, heir, why))
        return false;
    if (person->heir == heir->id)
        return text_fail(why, "%s is the heir already", heir->first);
    world_record_for(
        world, (struct event){.kind = world->tuning->dynasty.will_made, .absent = person->heir},
        person->id, heir->id);
    person->heir = heir->id;
    world_say(world, TONE_NEWS, "%s has made a will, and left everything to %s. It will get about.",
              person->first, heir->first);
    react(world);
    return true;
}

/* An heir who lives elsewhere comes home, with their partner, as far as there is room. */
static void fetch_heir(struct world *world, struct person *heir)
{
    struct person *host = world_person(world, world_members(world)->items[0]),
                  *partner = world_person(world, heir->partner);
    bool together =
        partner && partner->household == heir->household && heir->household != host->household;

    couples_share(world, host, heir);
    if (together && heir->household == host->household)
        couples_share(world, host, partner);
    if (together && partner->household == host->household)
        household_say_who_came(world, heir, partner);
}

/* By the will; or else the eldest grown child, or else whoever has been in the house longest. */
static struct person *choose_heir(struct world *world, const struct person *old)
{
    struct person *heir = world_person(world, old->heir);

    if (heir && people_can_be_cast(world, heir) && age_stage(world, heir)->grown)
        fetch_heir(world, heir);
    if (heir && heir->household == world->player->household)
        return heir;
    EACH (const person_id, id, old->children)
        if (person_ids_have(world_members(world), *id) &&
            age_stage(world, world_person(world, *id))->grown)
            return world_person(world, *id);
    return world_person(world, world_members(world)->items[0]);
}

/* Those who owed the dead a kindness, or an ill turn, now owe it to the heir. */
static void carry_over(struct world *world, const struct person *old, struct person *heir)
{
    EACH_PTR (struct person, person, world->town.residents) {
        for (int i = 0; !world_plays(world, person) && i < person->motives.count; i++) {
            struct motive motive = person->motives.items[i];
            int strength = motive_strength(&motive, clock_day(world->now));

            if (motive.about != old->id || !motive.def->inherited ||
                strength < world->tuning->intrigue.spur)
                continue;
            struct event event = {.kind = world->tuning->dynasty.carried_over,
                                  .cause = dynasty_current(world)->handover,
                                  .root = motive.cause,
                                  .absent = old->id};

            bonds_meet(world, person, heir);
            motives_stir(world, person, motive.def, heir->id, FIXED(strength),
                         world_record_for(world, event, person->id, heir->id));
            break;
        }
    }
}

/* Whoever had a part in the life comes to look at the heir. */
static void introduce(struct world *world, const struct person *old, struct person *heir)
{
    EACH (const struct clipping, clipping, old->clippings) {
        struct person *known = world_person(world, clipping->with);

        if (known && known != heir && known->residency == RESIDENCY_HERE)
            bonds_meet(world, heir, known);
    }
}

struct estate {
    int cash;
    int64_t worth;
};

/* Before an heir moves in, so that nothing of their own is counted. */
static struct estate appraise(struct world *world)
{
    return (struct estate){world_household(world)->funds,
                           worth_of_household(world, world->player->household) +
                               (world_members(world)->count == 0 ? world->player->bequeathed : 0)};
}

/* Deeds, businesses and debts pass at a death, to one of the household who may not be the heir. */
static void hand_over(struct world *world, const struct person *old, struct person *heir,
                      struct estate estate)
{
    struct event event = {.kind = world->tuning->dynasty.took_over,
                          .cause = old->ended,
                          .absent = old->id,
                          .amount = estate.cash};
    struct scope scope = {world,
                          heir->id,
                          old->id,
                          .dice = &world->scene->dice,
                          .days = world->tuning->stakes.duty_days,
                          .account = "Death duty"};
    const int64_t kept = MIN(estate.worth, worth_of_household(world, world->player->household));

    dynasty_current(world)->estate = (int)CLAMP(kept, 0, DOLLARS_MAX);
    for (int i = 0; i < old->children.count; i++)
        if (old->children.items[i] != heir->id &&
            world_person(world, old->children.items[i])->residency == RESIDENCY_HERE)
            bonds_meet(world, heir, world_person(world, old->children.items[i]));
    scope.event = dynasty_current(world)->handover = world_record_for(world, event, heir->id, 0);
    VEC_PUSH(dynasty_current(world)->forebears, old->id);
    knowledge_add_repute(heir, old->standing / 2, 0);
    introduce(world, old, heir);
    carry_over(world, old, heir);
    projects_drop(world, PROJECT_FAMILY);
    world_say(world, TONE_ALARM, "%s is head of the family now.", heir->first);
    projects_inherit(world, old, heir);
    world->cause = scope.event;
    effects_run(&world->tuning->dynasty.handover, &scope, scope.dice);
    world->cause = 0;
    react(world);
    dynasty_current(world)->feud.champion = 0;
    feud_review(world);
    projects_find_aim(world);
}

bool succession_may_step_down(struct world *world, struct text *why)
{
    const struct person *head = world_person(world, dynasty_current(world)->head);
    const struct project *trouble = projects_in_hand(world, PROJECT_TROUBLE);

    if (!head || !person_ids_have(world_members(world), head->id))
        return text_fail(why, "the family has no head");
    if (!expr_holds(world->tuning->dynasty.may_step_down,
                    &(struct scope){world, .actor = head->id}))
        return text_fail(why, "%s is too young to hand over", head->first);
    return !trouble || trouble->whose != head->id ||
           text_fail(why, "%s has a trouble to see through first", head->first);
}

bool succession_may_take_over(struct world *world, const struct person *heir, struct text *why)
{
    if (!succession_may_step_down(world, why) ||
        !succession_may_inherit(world, world_person(world, dynasty_current(world)->head), heir,
                                why))
        return false;
    if (!age_stage(world, heir)->grown)
        return text_fail(why, "%s is not of age", heir->first);
    if (person_ids_have(&dynasty_current(world)->forebears, heir->id) ||
        heir->born <= world_person(world, dynasty_current(world)->head)->born)
        return text_fail(why, "it must go to someone younger");
    return heir->household == world->player->household || people_can_be_cast(world, heir) ||
           text_fail(why, "%s cannot come home just now", heir->first);
}

bool succession_step_down(struct world *world, struct person *heir, struct text *why)
{
    if (!succession_may_take_over(world, heir, why))
        return false;
    struct person *old = world_person(world, dynasty_current(world)->head);
    const struct estate estate = appraise(world);

    if (heir->household != old->household)
        fetch_heir(world, heir);
    if (heir->household != old->household)
        return text_fail(why, "there is no room in the house for %s", heir->first);
    if (old->keeps && !heir->keeps)
        business_hand_over(world, town_business_at(&world->town, old->keeps), heir->id);
    projects_drop(world, PROJECT_AIM);
    old->heir = dynasty_current(world)->head = heir->id;
    heir->led = true;
    hand_over(world, old, heir, estate);
    return true;
}

void succession_review(struct world *world)
{
    if (person_ids_have(world_members(world), dynasty_current(world)->head) ||
        (world_members(world)->count == 0 && dynasty_current(world)->ended))
        return;
    const struct estate estate = appraise(world);

    household_pass_on(world);
    if (world_members(world)->count == 0 ||
        person_ids_have(world_members(world), dynasty_current(world)->head))
        return;
    const struct person *old = world_person(world, dynasty_current(world)->head);
    bool died = old && old->residency == RESIDENCY_DEAD;
    struct person *heir =
        died ? choose_heir(world, old) : world_person(world, world_members(world)->items[0]);

    dynasty_current(world)->head = heir->id;
    heir->led = true;
    if (died)
        hand_over(world, old, heir, estate);
}
