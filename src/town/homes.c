#include "town/homes.h"

#include "person/bonds.h"
#include "town/people.h"

int homes_empty(const struct town *town)
{
    return town->homes.count - town->occupied;
}

void homes_occupy(struct town *town, household_id household, home_id home)
{
    town->occupied += town_household(town, household)->home == 0;
    town_household(town, household)->home = home;
    town_home(town, home)->household = household;
}

void homes_release(struct town *town, household_id id, event_id cause)
{
    struct household *household = town_household(town, id);
    struct home *home = town_home(town, household->home);

    if (!home || household->members.count > 0)
        return;
    town->occupied--;
    home->household = 0;
    home->emptied = cause;
    household->home = 0;
}

const struct family_def *homes_draw_family(const struct world *world, struct pcg *dice,
                                           bool newcomers)
{
    const struct family_def *drawn = NULL;
    int64_t total = 0;

    EACH (const struct family_def, family, world->tuning->families)
        if (pcg_offer(dice, &total, newcomers ? family->newcomers : family->weight))
            drawn = family;
    return drawn;
}

static struct event household_event(const struct world *world, household_id id,
                                    const struct event_def *kind)
{
    const struct household *household = town_household(&world->town, id);
    struct event event = {.kind = kind, .home = household->home};

    EACH (const person_id, member, household->members)
        VEC_PUSH(event.people, *member);
    return event;
}

void homes_record_arrival(struct world *world, household_id id)
{
    struct event event = household_event(world, id, world->tuning->town.move_in);

    event.cause = town_home(&world->town, event.home)->emptied;
    world_record(world, event);
}

/* Nobody moves in on the day that a home falls empty. */
static bool is_ready(const struct world *world, home_id id)
{
    const struct home *home = town_home(&world->town, id);

    if (home->household)
        return false;
    EACH_PTR (const struct player, player, world->players)
        if (player->home == id)
            return false;
    if (home->owner > 0 && world_plays(world, world_person(world, home->owner)))
        return false;
    const struct event *emptied = chronicle_event(&world->chronicle, home->emptied);

    return !emptied || world->now - emptied->time >= DAY;
}

home_id homes_draw_ready(const struct world *world, struct pcg *dice)
{
    int count = world->town.homes.count, start = pcg_below(dice, count);

    for (int i = 0; i < count && homes_empty(&world->town) > 0; i++)
        if (is_ready(world, (start + i) % count + 1))
            return (start + i) % count + 1;
    return 0;
}

/* The last empty home is left for a player, who may lose theirs. */
static home_id draw_spare(const struct world *world, struct pcg *dice)
{
    return homes_empty(&world->town) > 1 ? homes_draw_ready(world, dice) : 0;
}

void homes_rehouse(struct town *town, household_id id, home_id to, event_id cause)
{
    struct home *old = town_home(town, town_household(town, id)->home);

    old->household = 0;
    old->emptied = cause;
    homes_occupy(town, id, to);
}

struct person *homes_move_in(struct world *world, struct pcg *dice, const struct family_def *family)
{
    home_id home = draw_spare(world, dice);

    if (!home || !family)
        return NULL;
    household_id id = people_make_family(world, dice, family, world->tuning->household.size_limit);

    homes_occupy(&world->town, id, home);
    homes_record_arrival(world, id);
    const person_ids *members = &town_household(&world->town, id)->members;
    struct person *head = world_person(world, members->items[0]);
    EACH (const person_id, member, *members)
        people_round_out(world, world_person(world, *member));
    if (head->partner) {
        struct bond *bond = bonds_meet(world, head, world_person(world, head->partner));
        VEC_PUSH(bond->history, chronicle_last(&world->chronicle));
    }
    return head;
}

static void settle_alone(struct world *world, struct person *person, home_id home)
{
    struct town *town = &world->town;

    people_join(world, person, people_new_household(world, 0));
    homes_occupy(town, person->household, home);
}

void homes_leave_parents(struct world *world, struct pcg *dice, struct person *person)
{
    struct town *town = &world->town;
    home_id home = draw_spare(world, dice);
    struct event event = {.kind = world->tuning->town.left_home, .home = home};
    household_id old = person->household;

    if (!home)
        return;
    VEC_PUSH(event.people, person->id);
    EACH (const person_id, parent, person->parents)
        if (world_person(world, *parent)->household == old)
            VEC_PUSH(event.people, *parent);
    event.cause = world->cause ? world->cause : town_home(town, home)->emptied;
    settle_alone(world, person, home);
    homes_release(town, old, world_record(world, event));
}

void homes_turn_out(struct world *world, struct pcg *dice, struct person *person, event_id cause)
{
    home_id home = draw_spare(world, dice);
    struct event event = {.kind = world->tuning->town.move_out,
                          .cause = cause,
                          .days = (int)((world->now - person->arrived) / DAY)};

    if (home) {
        settle_alone(world, person, home);
        return;
    }
    if (world->now < world->began)
        return; /* the past leaves the population be */
    VEC_PUSH(event.people, person->id);
    people_lose(world, person, RESIDENCY_MOVED, world_record(world, event));
}

void homes_move_out(struct world *world, const struct person *person)
{
    household_id id = person->household;
    struct event event = household_event(world, id, world->tuning->town.move_out);

    EACH (const person_id, member, event.people)
        event.days =
            MAX(event.days, (int)((world->now - world_person(world, *member)->arrived) / DAY));
    event_id cause = world_record(world, event);

    event = *chronicle_event(&world->chronicle, cause);
    EACH (const person_id, member, event.people)
        people_lose(world, world_person(world, *member), RESIDENCY_MOVED, cause);
    homes_release(&world->town, id, cause);
}
