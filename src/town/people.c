#include "town/people.h"

#include <strings.h>

#include "person/age.h"
#include "person/bonds.h"
#include "person/care.h"
#include "person/skills.h"
#include "person/traits.h"
#include "town/vacancies.h"
#include "world/ledger.h"

enum { NAME_TRIES = 8 };

static const char *draw_name(const string_list *names, struct pcg *dice)
{
    return names->items[pcg_below(dice, names->count)];
}

const struct pronoun_def *people_draw_pronoun(const struct world *world, struct pcg *dice)
{
    const struct pronoun_def *drawn = world->tuning->pronouns.items;
    int64_t total = 0;

    EACH (const struct pronoun_def, pronoun, world->tuning->pronouns)
        if (pcg_offer(dice, &total, pronoun->weight))
            drawn = pronoun;
    return drawn;
}

const struct pronoun_def *people_pronoun_for(const struct tuning *tuning, const char *name)
{
    const struct pronoun_def *neutral = tuning->pronouns.items;

    EACH (const struct pronoun_def, pronoun, tuning->pronouns) {
        neutral = pronoun->plural ? pronoun : neutral;
        EACH_PTR (const char, listed, pronoun->names)
            if (strcasecmp(listed, name) == 0)
                return pronoun;
    }
    return neutral;
}

static bool is_played_name(const struct world *world, const char *first)
{
    EACH_PTR (const struct player, player, world->players) {
        const struct household *household = town_household(&world->town, player->household);

        if (household && town_has_name(&world->town, &household->members, first))
            return true;
    }
    return false;
}

/* One that a played household has is passed over for the next in the list. */
static const char *draw_first_name(const struct world *world, const string_list *names,
                                   struct pcg *dice)
{
    int at = pcg_below(dice, names->count);

    for (int i = 0; i < names->count && is_played_name(world, names->items[at]); i++)
        at = (at + 1) % names->count;
    return names->items[at];
}

struct person *people_make(struct world *world, struct pcg *dice, const struct pronoun_def *pronoun,
                           const char *surname, const person_ids *avoid)
{
    struct person *person = mem_alloc(sizeof *person);
    const char *first = draw_first_name(world, &pronoun->names, dice);

    for (int i = 0; i < NAME_TRIES && town_has_name(&world->town, avoid, first); i++)
        first = draw_first_name(world, &pronoun->names, dice);
    *person = (struct person){
        .id = world->town.people.count + 1,
        .first = mem_strdup(first),
        .last = mem_strdup(surname),
        .pronoun = pronoun,
        .born = world->now,
        .arrived = world->now,
    };
    VEC_PUSH(world->town.people, person);
    VEC_PUSH(world->town.residents, person);
    world->town.population++;
    return person;
}

void people_round_out(struct world *world, struct person *person)
{
    traits_fill(world, person);
    if (!world_plays(world, person))
        skills_fill(world, person);
}

static bool is_sheltered(const struct world *world, const struct person *person)
{
    return person && person->household &&
           (world_plays(world, person) ||
            town_household(&world->town, person->household)->sheltered);
}

bool people_can_be_cast(const struct world *world, const struct person *person)
{
    return person->residency == RESIDENCY_HERE && person->arrived <= world->now &&
           !is_sheltered(world, person);
}

bool people_can_be_in_arcs(const struct world *world, const struct person *person)
{
    return people_can_be_cast(world, person) &&
           !is_sheltered(world, world_person(world, person->partner)) &&
           person->detail != &VEC_LAST(world->tuning->details);
}

/* Strikes them off the residents, and drops what they shared with others who have gone. */
static void strike_off(struct world *world, struct person *person)
{
    struct town *town = &world->town;
    int low = 0, high = town->residents.count - 1;

    while (low < high) {
        int middle = (low + high) / 2;
        if (town->residents.items[middle]->id < person->id)
            low = middle + 1;
        else
            high = middle;
    }
    VEC_REMOVE(town->residents, low);
    town->population--;
    for (int i = person->bonds.count - 1; i >= 0 && !person->dynasty; i--) {
        const struct person *other =
            town_person(town, bond_other(person->bonds.items[i], person->id));
        if (other->residency != RESIDENCY_HERE && !other->dynasty && !other->scenes)
            bonds_forget(world, person->bonds.items[i]);
    }
}

void people_add_parent(struct person *child, struct person *parent)
{
    VEC_PUSH(child->parents, parent->id);
    VEC_PUSH(parent->children, child->id);
}

void people_add_child(struct world *world, struct person *parent, struct person *child)
{
    struct person *partner = world_person(world, parent->partner);

    people_add_parent(child, parent);
    if (partner && partner->household == parent->household)
        people_add_parent(child, partner);
}

void people_lose(struct world *world, struct person *person, enum residency residency,
                 event_id cause)
{
    struct person *partner = world_person(world, person->partner);

    world_post(world, (struct fact){FACT_LOST, person->id, .household = person->household});
    if (partner && (person->tie == TIE_MARRIED || partner->household == person->household))
        town_keep_stepchildren(&world->town, person, partner);
    if (partner && person->tie == TIE_MARRIED && residency == RESIDENCY_MOVED &&
        partner->residency == RESIDENCY_HERE && partner->household != person->household)
        world_record_for(world, (struct event){.kind = world->tuning->town.divorce, .cause = cause},
                         partner->id, person->id);
    if (partner && (residency == RESIDENCY_DEAD || (partner->residency == RESIDENCY_HERE &&
                                                    partner->household != person->household)))
        partner->partner = person->partner = 0;
    person->residency = residency;
    person->ended = cause;
    person->died = residency == RESIDENCY_DEAD ? world->now : 0;
    person->due = 0;
    strike_off(world, person);
    jobs_vacate(world, person, cause);
    people_join(world, person, 0);
}

/* A grown-up takes an equal share of the money, and the last to go takes all, with the debts. */
static int move_share(struct world *world, const struct person *person, household_id to)
{
    struct household *old = town_household(&world->town, person->household),
                     *new = town_household(&world->town, to);
    int grown = 0;

    EACH (const person_id, id, old->members)
        grown += age_stage(world, world_person(world, *id))->grown;
    int dollars =
        age_stage(world, person)->grown ? MAX(0, old->funds - old->owed) / MAX(grown, 1) : 0;
    char *cause = text_format("%s's share", person->first);

    if (old->members.count == 1) {
        dollars = old->funds;
        new->owed = ledger_sum(new->owed, old->owed);
        old->owed = 0;
    }
    ledger_move(world, ledger_of_household(person->household), ledger_of_household(to), dollars,
                cause);
    free(cause);
    return dollars;
}

void people_join(struct world *world, struct person *person, household_id id)
{
    struct household *old = town_household(&world->town, person->household);
    struct household *new = town_household(&world->town, id);
    struct fact fact = {FACT_MOVED_OUT, person->id, .household = person->household,
                        .dollars = old && new ? move_share(world, person, id) : 0};

    if (old)
        person_ids_remove(&old->members, person->id);
    if (new)
        VEC_PUSH(new->members, person->id);
    if (new &&world_plays(world, person))
        world_post(world, fact);
    person->household = id;
    fact.kind = FACT_JOINED;
    if (world_plays(world, person))
        world_post(world, fact);
    care_review(world, person);
}

static const struct pronoun_def *partner_pronoun(const struct world *world, struct pcg *dice,
                                                 const struct person *head)
{
    const struct pronoun_def *pronoun = head->pronoun;
    bool same = pcg_chance(dice, world->tuning->town.same_pronoun);

    for (int i = 0; i < NAME_TRIES && !same && pronoun == head->pronoun; i++)
        pronoun = people_draw_pronoun(world, dice);
    return pronoun;
}

/* `head` is the first adult, if this is to be their partner. */
static struct person *make_adult(struct world *world, struct pcg *dice,
                                 const struct family_def *family, household_id id,
                                 struct person *head)
{
    const struct pronoun_def *pronoun =
        head ? partner_pronoun(world, dice, head) : people_draw_pronoun(world, dice);
    bool shared = head && !family->unwed && pcg_chance(dice, world->tuning->town.shared_name);
    const char *surname = shared ? head->last : draw_name(&world->tuning->names.families, dice);
    struct person *adult =
        people_make(world, dice, pronoun, surname, &town_household(&world->town, id)->members);
    int stage = family->stage->sym.index;

    adult->born -=
        pcg_between(dice, age_of_stage(world, stage), age_of_stage(world, stage + 1) - 1);
    EACH_PTR (const struct trait_def, trait, family->traits)
        traits_add(adult, trait);
    people_join(world, adult, id);
    if (head) {
        adult->partner = head->id;
        head->partner = adult->id;
        head->tie = adult->tie = family->unwed ? TIE_COURTING : TIE_MARRIED;
    }
    return adult;
}

/* Born after both parents had grown up, and if that allows, soon enough to be raised by them. */
static void make_child(struct world *world, struct pcg *dice, struct person *head)
{
    const struct person *partner = world_person(world, head->partner);
    simtime grown = age_grown(world);
    simtime youngest = world->now - MAX(head->born, partner ? partner->born : head->born);
    const struct pronoun_def *pronoun = people_draw_pronoun(world, dice);
    struct person *child = people_make(world, dice, pronoun, head->last,
                                       &town_household(&world->town, head->household)->members);

    simtime life_left = age_of_stage(world, world->tuning->stages.count) - youngest;
    simtime oldest = MAX(0, MIN(youngest - grown, grown - 1));

    /* The lesser of two draws, since teenagers would otherwise outnumber all the rest. */
    simtime least = CLAMP(grown - life_left, 0, oldest), one = pcg_between(dice, least, oldest),
            another = pcg_between(dice, least, oldest);

    child->born -= MIN(one, another);
    people_add_child(world, head, child);
    people_join(world, child, head->household);
}

household_id people_new_household(struct world *world, int funds)
{
    VEC_PUSH(world->town.households, (struct household){0});
    ledger_post_to(world, world->town.households.count, funds, NULL);
    return world->town.households.count;
}

household_id people_make_family(struct world *world, struct pcg *dice,
                                const struct family_def *family, int limit)
{
    int adults = range_draw(family->adults, dice);
    int children = range_draw(family->children, dice);

    limit = MIN(limit, world->tuning->household.size_limit);
    household_id id = people_new_household(world, world->tuning->household.neighbour_funds);
    struct person *head = make_adult(world, dice, family, id, NULL);

    for (int i = 1; i < MIN(adults + children, limit); i++) {
        if (i < adults)
            make_adult(world, dice, family, id, i == 1 && family->couple ? head : NULL);
        else
            make_child(world, dice, head);
    }
    return id;
}

struct person *people_draw(struct world *world, struct pcg *dice, const struct expr *weight)
{
    struct person *drawn = NULL;
    int64_t total = 0;

    EACH_PTR (struct person, person, world->town.residents)
        if (people_can_be_cast(world, person) &&
            pcg_offer(dice, &total,
                      expr_number(weight, &(struct scope){world, .actor = person->id})))
            drawn = person;
    return drawn;
}

bool people_agree(const struct world *world, person_id asked, person_id asking, fixed odds)
{
    struct pcg dice = pcg_keyed_by(world->seed, (uint64_t)asking, asked, clock_day(world->now));

    return pcg_chance(&dice, odds);
}
