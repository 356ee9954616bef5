#include "motive/lies.h"

#include "money/business.h"
#include "money/drags.h"
#include "motive/secrets.h"
#include "office/votes.h"
#include "person/age.h"
#include "world/knowledge.h"

static bool believes(const struct secret *lie, const struct knower *knower)
{
    return !knower->traced && knower->person != lie->shamed;
}

/* From a townsperson among its first `tellers` knowers, to any that they know. The first
 * listener does not take it straight to its victim. */
static void pass_on(struct world *world, struct secret *lie, int tellers, struct pcg *dice)
{
    person_id from = 0, to = 0;
    int64_t total = 0;

    for (int i = 0; i < tellers; i++) {
        const struct person *teller = world_person(world, lie->knowers.items[i].person);

        if (!believes(lie, &lie->knowers.items[i]) || teller->residency != RESIDENCY_HERE ||
            world_plays(world, teller))
            continue;
        EACH_PTR (const struct bond, bond, teller->bonds) {
            const struct person *hearer = world_person(world, bond_other(bond, teller->id));

            if (hearer->residency == RESIDENCY_HERE && age_stage(world, hearer)->minds &&
                hearer->household != world_person(world, lie->liar)->household &&
                (lie->knowers.items[i].source != lie->liar || hearer->id != lie->shamed) &&
                !intrigue_knower(lie, hearer->id) && pcg_offer(dice, &total, 1)) {
                from = teller->id;
                to = hearer->id;
            }
        }
    }
    if (to)
        secrets_spread(world, lie, from, to);
}

struct fortunes {
    fixed standing;
    int takings; /* in a week */
    int votes;
};

static struct fortunes fortunes_of(struct world *world, const struct person *person)
{
    struct fortunes fortunes = {.standing = knowledge_standing(world, person)};
    vote_count_vec poll = {0};

    EACH_BUSINESS (business, &world->town)
        if (business->owner == person->id)
            fortunes.takings += WEEK_DAYS * drags_as_it_stands(world, business).takings;
    if (council_candidate(&world->town.council, person->id))
        poll = votes_poll(world, 0);
    EACH (const struct vote_count, count, poll)
        fortunes.votes += count->person == person->id ? count->votes : 0;
    VEC_FREE(poll);
    return fortunes;
}

/* The victim's fortunes as they are, against what they would be if it did no harm. */
static void write_cost(struct world *world, struct secret *lie, struct text *out)
{
    const struct person *victim = world_person(world, lie->shamed);
    const struct fortunes with = fortunes_of(world, victim);
    const int repute = lie->repute;

    lie->repute = 0;
    const struct fortunes without = fortunes_of(world, victim);

    lie->repute = repute;
    const int points = fixed_round(without.standing - with.standing),
              custom = without.takings - with.takings, votes = without.votes - with.votes;

    text_addf(out, "%d point%s of standing", points, points == 1 ? "" : "s");
    if (custom > 0)
        text_addf(out, "%s%s a week in custom", votes > 0 ? ", " : " and ", MONEY(custom));
    if (votes > 0)
        text_addf(out, " and %d vote%s", votes, votes == 1 ? "" : "s");
}

/* Once it is stale, it is news only when twice as many believe it. */
static void report(struct world *world, struct secret *lie, bool fresh)
{
    const struct person *liar = world_person(world, lie->liar),
                        *victim = world_person(world, lie->shamed);
    struct text cost = {0}, claim = {0};
    int believers = 0;

    EACH (const struct knower, knower, lie->knowers)
        believers += believes(lie, knower);
    if (believers <= MAX(1, fresh ? lie->reported : 2 * lie->reported - 1))
        return;
    lie->reported = believers;
    write_cost(world, lie, &cost);
    secrets_write(world, lie->event, NULL, &claim);
    world_tell(world, liar->id, TONE_NEWS,
               "%d people now believe %s's lie that %s. It is costing %s %s.", believers,
               liar->first, text_str(&claim), victim->first, text_str(&cost));
    world_weigh_told(world, liar->id, WEIGHT_LASTING);
    text_free(&cost);
    text_free(&claim);
}

void lies_night(struct world *world)
{
    const struct intrigue_settings *settings = &world->tuning->intrigue;
    const int today = clock_day(world->now);

    EACH (struct secret, lie, world->town.intrigue.secrets) {
        if (!lie->liar || lie->printed || !world_plays(world, world_person(world, lie->liar)))
            continue;
        struct pcg dice = pcg_keyed(world->seed, "lie", lie->event, today);
        const int tellers = lie->knowers.count;
        const bool fresh = !lie->denied && today - lie->day <= settings->lie_nights;

        for (int i = 0; fresh && i < settings->lie_hearers; i++)
            pass_on(world, lie, tellers, &dice);
        report(world, lie, fresh);
    }
}
