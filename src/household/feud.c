#include "household/feud.h"

#include "household/dynasty.h"
#include "person/bonds.h"
#include "person/kin.h"
#include "town/homes.h"
#include "world/scope.h"

enum { GENERATIONS_TRACED = 4 };

struct feud *feud_of(const struct world *world, const struct person *person)
{
    const struct player *player = person ? world_player_of(world, person->household) : NULL;

    return player && player->dynasty ? &world->dynasties.items[player->dynasty - 1].feud : NULL;
}

static bool is_of_line(const struct world *world, const struct person *person,
                       const struct person *enemy, int generations)
{
    if (person == enemy || kin_siblings(person, enemy))
        return true;
    for (int i = 0; generations > 0 && i < person->parents.count; i++)
        if (is_of_line(world, world_person(world, person->parents.items[i]), enemy,
                       generations - 1))
            return true;
    return false;
}

bool feud_is_rival(const struct world *world, const struct feud *feud, const struct person *person)
{
    if (!feud || !feud->enemy || !person || person->dynasty || world_plays(world, person))
        return false;
    const struct person *enemy = world_person(world, feud->enemy),
                        *partner = world_person(world, person->partner);

    return person->id == feud->champion || is_of_line(world, person, enemy, GENERATIONS_TRACED) ||
           (partner && is_of_line(world, partner, enemy, GENERATIONS_TRACED));
}

static void run(struct world *world, const effect_list *effects, person_id ours, person_id theirs)
{
    struct pcg dice = pcg_keyed(world->seed, "feud", ours, clock_day(world->now));
    struct scene *was = world->scene;
    struct scope scope = {world, ours, theirs, .dice = &dice};

    world_focus_on(world, ours);
    effects_run(effects, &scope, &dice);
    world_focus(world, was);
}

void feud_count_bout(struct world *world, struct person *ours, struct person *theirs, bool won)
{
    struct feud *feud = feud_of(world, ours);

    if (!feud || !theirs || theirs->residency != RESIDENCY_HERE)
        return;
    if (!feud->enemy && !theirs->dynasty && !world_plays(world, theirs) &&
        !kin_close(world, ours, theirs) &&
        expr_holds(world->tuning->feud.begins,
                   &(struct scope){world, ours->id, .other = theirs->id}))
        *feud = (struct feud){.enemy = theirs->id, .champion = theirs->id, .record = feud->record};
    if (!feud_is_rival(world, feud, theirs))
        return;
    feud->won += won;
    feud->lost += !won;
    feud->last_bout = clock_day(world->now);
    run(world, &world->tuning->feud.after_bout, ours->id, theirs->id);
}

int feud_rest(const struct world *world, const struct feud *feud)
{
    return MAX(0, feud->last_bout + world->tuning->feud.rest - clock_day(world->now));
}

void feud_end(struct feud *feud, int result)
{
    *feud =
        (struct feud){.record = CLAMP(feud->record + result, -FEUD_RECORD_MAX, FEUD_RECORD_MAX)};
}

static fixed fitness_of(struct world *world, person_id head, const struct person *rival)
{
    return rival && rival->residency == RESIDENCY_HERE && !world_plays(world, rival)
               ? expr_number(world->tuning->feud.champion,
                             &(struct scope){world, head, .other = rival->id})
               : 0;
}

/* A newcomer of the rival house's name; or null. */
static struct person *send_for_cousin(struct world *world, const struct feud *feud)
{
    struct pcg dice = pcg_keyed(world->seed, "cousin", feud->enemy, clock_day(world->now));
    struct person *cousin = homes_move_in(world, &dice, world->tuning->feud.cousin);

    if (cousin) {
        free(cousin->last);
        cousin->last = mem_strdup(world_person(world, feud->enemy)->last);
    }
    return cousin;
}

/* Of the rival house, from away if need be; or else whoever would most gladly take its side. */
static struct person *next_champion(struct world *world, const struct feud *feud,
                                    const struct person *head)
{
    struct person *best = NULL;
    fixed most = 0;

    EACH_PTR (struct person, person, world->town.residents) {
        const fixed fitness =
            feud_is_rival(world, feud, person) ? fitness_of(world, head->id, person) : 0;

        best = fitness > most ? person : best;
        most = MAX(most, fitness);
    }
    best = best ? best : send_for_cousin(world, feud);
    if (best)
        return best;
    EACH_PTR (const struct bond, bond, head->bonds) {
        struct person *known = world_person(world, bond_other(bond, head->id));
        const fixed will = !known->dynasty && fitness_of(world, head->id, known) > 0
                               ? expr_number(world->tuning->feud.ally,
                                             &(struct scope){world, head->id, .other = known->id})
                               : 0;

        best = will > most ? known : best;
        most = MAX(most, will);
    }
    return best;
}

void feud_review(struct world *world)
{
    struct person *head = world_person(world, dynasty_current(world)->head);
    struct feud *feud = feud_of(world, head);

    if (!feud || !feud->enemy || player_is_spared(world->player) ||
        fitness_of(world, head->id, world_person(world, feud->champion)) > 0)
        return;
    const struct person *last = world_person(world, feud->champion);

    if (last && last->residency == RESIDENCY_HERE)
        run(world, &world->tuning->feud.stood_down, head->id, last->id);
    feud->champion = 0;
    struct person *champion = feud->enemy ? next_champion(world, feud, head) : NULL;

    if (!champion)
        return;
    feud->champion = champion->id;
    bonds_meet(world, head, champion);
    run(world, &world->tuning->feud.taken_up, head->id, champion->id);
}
