#include "town/life.h"

#include "person/age.h"
#include "town/homes.h"
#include "town/jobs.h"
#include "town/people.h"

static const person_ids *members_of(const struct world *world, household_id id)
{
    return &town_household(&world->town, id)->members;
}

static int room_in(const struct world *world, household_id id)
{
    return world->tuning->household.size_limit - members_of(world, id)->count;
}

static void add_child(struct world *world, struct pcg *dice, struct person *parent, simtime age,
                      struct event event)
{
    const struct pronoun_def *pronoun = people_draw_pronoun(world, dice);
    struct person *child =
        people_make(world, dice, pronoun, parent->last, members_of(world, parent->household));

    child->born -= age;
    people_add_child(world, parent, child);
    people_join(world, child, parent->household);
    event.time = world->now;
    event.home = town_home_of(&world->town, parent);
    VEC_PUSH(event.people, child->id);
    EACH (const person_id, id, child->parents)
        VEC_PUSH(event.people, *id);
    chronicle_add(&world->chronicle, event);
}

void life_give_birth(struct world *world, struct pcg *dice, struct person *parent)
{
    const struct town_settings *settings = &world->tuning->town;
    int64_t total = 0;
    int babies = 1;

    for (int i = 0; i < settings->babies.count; i++)
        if (pcg_offer(dice, &total, settings->babies.items[i]))
            babies = i + 1;
    for (int i = 0; i < babies && room_in(world, parent->household) > 0; i++)
        add_child(world, dice, parent, 0, (struct event){.kind = settings->birth});
}

void life_adopt(struct world *world, struct pcg *dice, struct person *parent)
{
    simtime age = pcg_between(dice, 0, age_grown(world) / 2);

    if (room_in(world, parent->household) > 0)
        add_child(world, dice, parent, age, (struct event){.kind = world->tuning->town.adoption});
}

static struct person *first_grown(const struct world *world, household_id id)
{
    EACH (const person_id, member, *members_of(world, id))
        if (age_stage(world, world_person(world, *member))->grown)
            return world_person(world, *member);
    return NULL;
}

static bool are_kin(const struct world *world, const struct person *grown,
                    const struct person *child)
{
    EACH (const person_id, parent, child->parents)
        if (person_ids_have(&grown->parents, *parent) ||
            person_ids_have(&world_person(world, *parent)->parents, grown->id))
            return true;
    return false;
}

/* Someone with room for all of them, so that brothers and sisters stay together. */
static struct person *find_guardian(struct world *world, struct pcg *dice,
                                    const person_ids *orphans)
{
    const struct person *eldest = world_person(world, orphans->items[0]);
    struct person *found = NULL;
    int64_t total = 0;

    for (household_id id = 1; id <= world->town.households.count; id++) {
        struct person *grown = id == world->played ? NULL : first_grown(world, id);

        if (!grown || room_in(world, id) < orphans->count)
            continue;
        if (are_kin(world, grown, eldest))
            return grown;
        if (pcg_offer(dice, &total, 1))
            found = grown;
    }
    return found;
}

static void rehome_orphans(struct world *world, struct pcg *dice, household_id id, event_id cause)
{
    const person_ids *orphans = members_of(world, id);

    if (orphans->count == 0 || first_grown(world, id))
        return;
    const struct person *guardian = find_guardian(world, dice, orphans);

    if (!guardian)
        homes_move_out(world, world_person(world, orphans->items[0]));
    while (guardian && orphans->count > 0) {
        struct person *child = world_person(world, orphans->items[0]);
        struct event event = {.kind = world->tuning->town.taken_in,
                              .time = world->now,
                              .cause = cause,
                              .home = town_home_of(&world->town, guardian)};

        people_join(world, child, guardian->household);
        VEC_PUSH(event.people, child->id);
        VEC_PUSH(event.people, guardian->id);
        chronicle_add(&world->chronicle, event);
        world_post(world, (struct fact){FACT_DEPARTED, .person = child->id});
    }
}

void life_end(struct world *world, struct pcg *dice, struct person *person,
              const struct fate_def *fate)
{
    household_id household = person->household;
    struct person *partner = world_person(world, person->partner);
    struct event event = {
        .kind = world->tuning->town.death,
        .time = world->now,
        .home = town_home_of(&world->town, person),
        .post = person->post,
        .fate = fate,
        .days = (int)((world->now - person->arrived) / DAY),
    };
    const struct event *last_job = chronicle_event(&world->chronicle, person->work_event);

    if (!event.post && last_job)
        event.post = last_job->post;
    VEC_PUSH(event.people, person->id);
    if (partner) {
        VEC_PUSH(event.people, partner->id);
        partner->partner = person->partner = 0;
    }
    event_id cause = chronicle_add(&world->chronicle, event);

    person->standing = STANDING_DEAD;
    person->died = world->now;
    world->town.population--;
    jobs_vacate(world, person, cause);
    people_join(world, person, 0);
    world_post(world, (struct fact){FACT_DEPARTED, .person = person->id});
    rehome_orphans(world, dice, household, cause);
    homes_release(&world->town, household, cause);
}
