#include "town/founding.h"

#include <stdlib.h>

#include "person/age.h"
#include "town/homes.h"
#include "town/past.h"
#include "town/people.h"
#include "town/plan.h"
#include "town/vacancies.h"
#include "town/ways.h"

static void house_everyone(struct world *world, struct pcg *dice,
                           const struct street_map *street_map)
{
    struct town *town = &world->town;
    int households = town->households.count;

    /* However small a shared town is, it starts with room for every player. */
    int homes = households + MAX(fixed_round(households * world->tuning->town.spare_homes),
                                 world->shared ? PLAYERS_MAX : 0);

    if (street_map)
        street_map_lay_out(world, dice, street_map, homes);
    else
        plan_town(world, dice, homes);
    ways_prepare(town);
    int *order = pcg_shuffled(dice, town->homes.count);
    for (int i = 0; i < households; i++)
        homes_occupy(town, i + 1, order[i] + 1);
    free(order);
}

/* Founders have been here, and in their jobs, for part of their grown lives. */
static void give_past(struct world *world, struct pcg *dice, const struct household *household)
{
    const struct person *head = world_person(world, household->members.items[0]);
    simtime settled = world->now - pcg_between(dice, 0, age_of(world, head));

    EACH (const person_id, id, household->members) {
        struct person *person = world_person(world, *id);
        simtime grown_for = age_of(world, person) - age_grown(world);

        person->arrived = MAX(settled, person->born);
        if (!pcg_chance(dice, age_stage(world, person)->employed))
            continue;
        person->post = jobs_draw_post(world, dice);
        person->hired =
            world->now - pcg_between(dice, 0, CLAMP(grown_for, 0, world->now - person->arrived));
    }
}

void founding_start_young(struct world *world, struct pcg *dice, household_id household)
{
    EACH (const person_id, id, town_household(&world->town, household)->members) {
        struct person *person = world_person(world, *id);
        const struct stage_def *stage = age_stage(world, person);

        if (stage->grown && person->children.count == 0)
            person->born =
                world->now - age_of_stage(world, stage->sym.index) - pcg_between(dice, 0, DAY / 2);
    }
}

/* Whether anyone in a household has the first name of one of the player's. */
static bool shares_a_name(const struct world *world, household_id id)
{
    EACH (const person_id, member, town_household(&world->town, id)->members)
        if (town_has_name(&world->town, world_members(world), world_person(world, *member)->first))
            return true;
    return false;
}

/* The first of the household is no stranger here: someone in town is their parent. */
static void give_family(struct world *world, struct pcg *dice, struct person *child)
{
    simtime latest = child->born - age_grown(world);
    struct person *parent = NULL;
    int64_t total = 0;

    EACH_PTR (struct person, person, world->town.people) {
        const struct person *partner = world_person(world, person->partner);
        bool fits = person->born <= latest && (!partner || partner->born <= latest) &&
                    !shares_a_name(world, person->household);

        if (fits && age_stage(world, person) != &VEC_LAST(world->tuning->stages) &&
            pcg_offer(dice, &total, 1))
            parent = person;
    }
    if (!parent || child->partner || child->children.count > 0)
        return;
    people_add_child(world, parent, child);
    free(child->last);
    child->last = mem_strdup(parent->last);
}

/* Once the town has its share of children, the families that remain are drawn again for none. */
static void fill_town(struct world *world, struct pcg *dice, int population)
{
    enum { REDRAWS = 10 };
    const struct tuning *tuning = world->tuning;
    int children = 0, most = fixed_round(population * tuning->town.most_children);

    while (world->town.population < population) {
        const struct family_def *family = homes_draw_family(world, dice, false);
        for (int i = 0; i < REDRAWS && children >= most && family->children.to > 0; i++)
            family = homes_draw_family(world, dice, false);
        const struct household *household =
            town_household(&world->town, people_make_family(world, dice, family,
                                                            population - world->town.population));

        give_past(world, dice, household);
        EACH (const person_id, id, household->members)
            children += age_stage(world, world_person(world, *id)) <= tuning->household.able;
    }
}

void founding_make_town(struct world *world, int population, const struct draft *draft,
                        const struct street_map *street_map)
{
    const struct tuning *tuning = world->tuning;
    struct town *town = &world->town;
    struct pcg dice = pcg_keyed(world->seed, "town", 0, 0);

    town->name = mem_strdup(tuning->names.towns.items[pcg_below(&dice, tuning->names.towns.count)]);
    town->founded_with = population;
    if (draft) {
        world->player->household = town->households.count + 1;
        draft_settle(world, &dice, draft);
        world->facts.count = 0; /* they are moving in, not joining */
    } else {
        world->player->household =
            people_make_family(world, &dice, world->start->family, population);
        founding_start_young(world, &dice, world->player->household);
    }
    fill_town(world, &dice, population);
    if (!draft)
        give_family(world, &dice, world_person(world, world_members(world)->items[0]));
    house_everyone(world, &dice, street_map);
    world->player->home = world->scene->lot.home =
        town_household(town, world->player->household)->home;
    EACH_PTR (struct person, person, town->people)
        people_round_out(world, person);
    jobs_establish(world, &dice);
    past_live(world, &dice);
    homes_record_arrival(world, world->player->household);
}
