#include "town/life.h"

#include "person/age.h"
#include "person/bonds.h"
#include "person/looks.h"
#include "town/homes.h"
#include "town/people.h"
#include "town/vacancies.h"
#include "world/ledger.h"

static const person_ids *members_of(const struct world *world, household_id id)
{
    return &town_household(&world->town, id)->members;
}

/* A played family's name goes on, from either parent. */
static const char *surname_for(const struct world *world, const struct person *parent)
{
    const struct person *other =
        world_person(world, parent->co_parent ? parent->co_parent : parent->partner);
    const char *family = parent->dynasty && world_plays(world, parent)
                             ? world->dynasties.items[parent->dynasty - 1].name
                             : NULL;

    return family && other && strcmp(other->last, family) == 0 ? family : parent->last;
}

static void add_child(struct world *world, struct pcg *dice, struct person *parent, simtime age,
                      struct event event)
{
    const struct pronoun_def *pronoun = people_draw_pronoun(world, dice);
    struct person *child = people_make(world, dice, pronoun, surname_for(world, parent),
                                       members_of(world, parent->household));

    child->born -= age;
    if (event.kind == world->tuning->town.adoption)
        looks_fix(world, child);
    if (event.kind == world->tuning->town.birth && parent->co_parent) {
        people_add_parent(child, parent);
        people_add_parent(child, world_person(world, parent->co_parent));
    } else {
        people_add_child(world, parent, child);
    }
    people_join(world, child, parent->household);
    people_round_out(world, child);
    VEC_PUSH(event.people, child->id);
    EACH (const person_id, id, child->parents)
        VEC_PUSH(event.people, *id);
    world_record(world, event);
}

int life_room_in(const struct world *world, household_id id)
{
    int room = world->tuning->household.size_limit;

    EACH (const person_id, member, *members_of(world, id))
        room -= world_person(world, *member)->due ? 2 : 1;
    return room;
}

void life_conceive(struct world *world, struct person *carrier, struct person *other)
{
    if (carrier->due || life_room_in(world, carrier->household) < 1)
        return;
    carrier->due = age_clock(world, carrier) + world->tuning->town.pregnancy;
    carrier->co_parent = other->id;
    bonds_record(world, bonds_meet(world, carrier, other), carrier->id,
                 world->tuning->town.expecting);
}

/* The announcement of this pregnancy, or 0. */
static event_id expected_since(const struct world *world, const struct person *carrier)
{
    const struct bond *bond = bond_between(&world->town, carrier->id, carrier->co_parent);

    for (int i = bond ? bond->history.count - 1 : -1; i >= 0; i--)
        if (chronicle_event(&world->chronicle, bond->history.items[i])->kind ==
            world->tuning->town.expecting)
            return bond->history.items[i];
    return 0;
}

void life_give_birth(struct world *world, struct pcg *dice, struct person *parent)
{
    const struct town_settings *settings = &world->tuning->town;
    int64_t total = 0;
    int babies = 1;

    for (int i = 0; i < settings->babies.count; i++)
        if (pcg_offer(dice, &total, settings->babies.items[i]))
            babies = i + 1;
    parent->due = 0;
    for (int i = 0; i < babies && life_room_in(world, parent->household) > 0; i++)
        add_child(world, dice, parent, 0,
                  (struct event){.kind = settings->birth, .cause = expected_since(world, parent)});
    parent->co_parent = 0;
}

void life_adopt(struct world *world, struct pcg *dice, struct person *parent)
{
    const simtime most = pcg_between(dice, 0, age_grown(world) / 2);
    int stage = 0;

    /* At the start of a stage, so that there is the whole of it to come; but never newborn,
     * which would make the child a native. */
    while (age_of_stage(world, stage + 1) <= most)
        stage++;
    if (life_room_in(world, parent->household) > 0)
        add_child(world, dice, parent, MAX(age_of_stage(world, stage), HOUR),
                  (struct event){.kind = world->tuning->town.adoption});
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

static struct person *parent_with_room(const struct world *world, const person_ids *children)
{
    EACH (const person_id, id, *children) {
        const struct person *child = world_person(world, *id);

        EACH (const person_id, parent_id, child->parents) {
            struct person *parent = world_person(world, *parent_id);

            if (parent->residency == RESIDENCY_HERE && parent->household != child->household &&
                life_room_in(world, parent->household) >= children->count)
                return parent;
        }
    }
    return NULL;
}

/* A played child would lose them, and have to be taken in again, before coming of age. */
static bool would_not_last(const struct world *world, const struct person *grown,
                           const struct person *child)
{
    return child->dynasty && age_of(world, grown) + age_grown(world) - age_of(world, child) + DAY >
                                 age_of_stage(world, world->tuning->stages.count);
}

/* Someone with room for all of them, so that brothers and sisters stay together. */
static struct person *find_guardian(struct world *world, struct pcg *dice,
                                    const person_ids *orphans)
{
    const struct person *eldest = world_person(world, orphans->items[0]);
    struct person *found = parent_with_room(world, orphans);
    int64_t total = 0;

    if (found)
        return found;
    EACH (const struct home, home, world->town.homes) {
        household_id id = home->household;
        struct person *grown = id && id != eldest->household ? first_grown(world, id) : NULL;

        if (!grown || world_looks_after(world, grown) ||
            (world_plays(world, grown) && !are_kin(world, grown, eldest)))
            continue;
        if (life_room_in(world, id) < orphans->count || would_not_last(world, grown, eldest))
            continue;
        if (are_kin(world, grown, eldest))
            return grown;
        if (pcg_offer(dice, &total, 1))
            found = grown;
    }
    return found;
}

static void take_in(struct world *world, struct person *child, const struct person *guardian,
                    struct event event)
{
    event.kind = world->tuning->town.taken_in;

    const struct person *partner = world_person(world, guardian->partner);

    const bool ward = !person_ids_have(&child->parents, guardian->id);

    if (ward)
        person_ids_add(&child->guardians, guardian->id);
    if (ward && partner && partner->household == guardian->household)
        person_ids_add(&child->guardians, partner->id);
    people_join(world, child, guardian->household);
    VEC_PUSH(event.people, child->id);
    VEC_PUSH(event.people, guardian->id);
    world_record(world, event);
}

void life_foster(struct world *world, struct pcg *dice, struct person *child)
{
    person_ids alone = {&child->id, 1, 1};
    const struct person *guardian = find_guardian(world, dice, &alone);
    person_id from = 0;

    EACH (const person_id, id, *members_of(world, child->household))
        if (!from && age_stage(world, world_person(world, *id))->grown)
            from = *id;
    if (guardian)
        take_in(world, child, guardian, (struct event){.absent = from});
}

void life_reclaim(struct world *world, const struct person *parent, struct person *child)
{
    if (!parent->household || life_room_in(world, parent->household) < 1)
        return;
    child->guardians.count = 0;
    people_join(world, child, parent->household);
}

/* A player who takes in other people's children does not get their money with them. */
static void put_in_trust(struct world *world, household_id id, const struct person *guardian)
{
    struct household *household = town_household(&world->town, id);
    const int share = MAX(0, household->funds - household->owed) / household->members.count;

    EACH (const person_id, member, household->members) {
        struct person *child = world_person(world, *member);

        if (share == 0 || person_ids_have(&child->parents, guardian->id))
            continue;
        ledger_post_to(world, id, -share, NULL);
        child->trust = ledger_sum(child->trust, share);
        world_tell(world, guardian->id, TONE_NEWS, "%s has %s in trust, until grown.", child->first,
                   MONEY(child->trust));
    }
}

void life_release_trusts(struct world *world)
{
    EACH (const person_id, id, *world_members(world)) {
        struct person *person = world_person(world, *id);

        if (person->trust == 0 || !age_stage(world, person)->grown)
            continue;
        ledger_post(world, person->trust, "Held in trust");
        world_say(world, TONE_NEWS, "%s is of age, and has the %s that was held in trust.",
                  person->first, MONEY(person->trust));
        person->trust = 0;
    }
}

static void rehome_orphans(struct world *world, struct pcg *dice, household_id id, event_id cause)
{
    const person_ids *orphans = members_of(world, id);

    if (orphans->count == 0 || first_grown(world, id))
        return;
    const struct person *guardian = find_guardian(world, dice, orphans);

    if (!guardian)
        homes_move_out(world, world_person(world, orphans->items[0]));
    else if (world_plays(world, guardian))
        put_in_trust(world, id, guardian);
    while (guardian && orphans->count > 0)
        take_in(world, world_person(world, orphans->items[0]), guardian,
                (struct event){.cause = cause});
}

void life_end(struct world *world, struct pcg *dice, struct person *person,
              const struct fate_def *fate)
{
    household_id household = person->household;
    struct event event = {
        .kind = world->tuning->town.death,
        .post = person->post,
        .fate = fate,
        .days = (int)((world->now - person->arrived) / DAY),
    };
    const struct event *last_job = chronicle_event(&world->chronicle, person->work_event);

    if (!event.post && last_job) {
        event.post = last_job->post;
        event.business = last_job->business;
    }
    VEC_PUSH(event.people, person->id);
    if (person->partner)
        VEC_PUSH(event.people, person->partner);

    event_id cause = world_record(world, event);
    people_lose(world, person, RESIDENCY_DEAD, cause);
    rehome_orphans(world, dice, household, cause);
    homes_release(&world->town, household, cause);
}
