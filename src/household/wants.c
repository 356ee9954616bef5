#include "household/wants.h"

#include <string.h>

#include "act/offers.h"
#include "household/wish.h"
#include "person/bonds.h"
#include "person/needs.h"
#include "person/traits.h"

enum { SATISFACTION_MAX = 1000000000 };

static bool has_wants(const struct world *world, const struct person *person)
{
    return person && world_is_ours(world, person) && person->body &&
           person->body->stage >= world->tuning->household.able;
}

/* A stream of their own, so that wanting things changes nothing else on the lot. */
static struct pcg next_dice(const struct world *world, struct person *person)
{
    return pcg_keyed(world->seed, "wants", person->id, ++person->hopes.draws);
}

static void note_stirrings(struct world *world, struct person *person)
{
    struct scope scope = scope_of(world, person->id);
    struct hopes old = person->hopes;

    memset(&person->hopes.stirrings, 0, sizeof person->hopes.stirrings);
    EACH (const struct wantset_def, set, world->tuning->wantsets) {
        struct stirring stirring = {set, world->now};

        if (!expr_holds(set->when, &scope))
            continue;
        EACH (const struct stirring, earlier, old.stirrings)
            if (earlier->set == set)
                stirring = *earlier;
        VEC_PUSH(person->hopes.stirrings, stirring);
    }
    VEC_FREE(old.stirrings);
}

static bool is_taken(const struct hopes *hopes, const struct want_def *def)
{
    EACH (const struct wish, wish, hopes->slots)
        if (wish->def == def)
            return true;
    EACH (const struct wish, wish, hopes->resting)
        if (wish->def == def)
            return true;
    return false;
}

/* It suits the moment's actor, is not met already, and could be set about. */
static bool is_open(const struct moment *moment, const struct want_def *def)
{
    struct world *world = moment->scope.world;
    const struct person *person = world_person(world, moment->scope.actor);

    if (!expr_holds(def->when, &moment->scope))
        return false;
    struct wish wish = wish_begin(world, person, def, moment->scope.other), trial = wish;

    return !wish_advance(&trial, moment) && wish_is_possible(world, person, &wish);
}

static struct wish draw_from_set(struct world *world, const struct person *person,
                                 const struct wantset_def *set, struct pcg *dice)
{
    struct moment moment = {.scope = {.world = world, .actor = person->id, .dice = dice}};
    VEC(const struct want_def *) defs = {0};
    struct wish drawn = {0};

    if (set->about && (moment.scope.other = bonds_draw(&moment.scope, set->about, true)) == 0)
        return drawn;
    EACH (const struct want_def, def, world->tuning->wants)
        if (def->set == set && !is_taken(&person->hopes, def))
            VEC_PUSH(defs, def);
    /* Whether one could be done is dear to find out, so only those that are drawn are asked. */
    while (!drawn.def && defs.count > 0) {
        int64_t total = 0;
        int at = 0;

        for (int i = 0; i < defs.count; i++)
            at = pcg_offer(dice, &total, defs.items[i]->weight) ? i : at;
        if (is_open(&moment, defs.items[at]))
            drawn = wish_begin(world, person, defs.items[at], moment.scope.other);
        VEC_REMOVE(defs, at);
    }
    VEC_FREE(defs);
    return drawn;
}

/* A set by its priority, then a want in it; a set with nothing to offer drops out. */
static struct wish draw(struct world *world, const struct person *person, bool fear,
                        struct pcg *dice)
{
    const struct wishing_settings *settings = &world->tuning->wishing;
    VEC(struct stirring) sets = {0};
    struct wish wish = {0};

    EACH (const struct stirring, stirring, person->hopes.stirrings)
        if (stirring->set->fear == fear)
            VEC_PUSH(sets, *stirring);
    while (!wish.def && sets.count > 0) {
        int64_t total = 0;
        int drawn = 0;

        for (int i = 0; i < sets.count; i++)
            if (pcg_offer(dice, &total,
                          world->now - sets.items[i].since < settings->fresh
                              ? settings->fresh_priority
                              : settings->priority))
                drawn = i;
        wish = draw_from_set(world, person, sets.items[drawn].set, dice);
        VEC_REMOVE(sets, drawn);
    }
    VEC_FREE(sets);
    return wish;
}

static void fill_slots(struct world *world, struct person *person)
{
    const struct wishing_settings *settings = &world->tuning->wishing;
    struct hopes *hopes = &person->hopes;
    bool noted = false;

    while (hopes->slots.count < settings->slots)
        VEC_PUSH(hopes->slots, (struct wish){0});
    /* A sleeper thinks of nothing new while anything is left. */
    EACH (const struct wish, slot, hopes->slots)
        if (slot->def && body_asleep(person->body))
            return;
    EACH (struct wish, slot, hopes->slots) {
        if (slot->def)
            continue;
        if (!noted)
            note_stirrings(world, person);
        noted = true;
        struct pcg dice = next_dice(world, person);
        if (slot == &VEC_LAST(hopes->slots) && pcg_chance(&dice, settings->fear_chance))
            *slot = draw(world, person, true, &dice);
        if (!slot->def)
            *slot = draw(world, person, false, &dice);
    }
}

static void vacate(const struct world *world, struct hopes *hopes, struct wish *slot)
{
    slot->since = world->now;
    VEC_PUSH(hopes->resting, *slot);
    *slot = (struct wish){0};
}

void wants_credit(struct person *person, int points)
{
    person->hopes.satisfaction = MIN(person->hopes.satisfaction + points, SATISFACTION_MAX);
    person->hopes.earned = MIN(person->hopes.earned + points, SATISFACTION_MAX);
}

static void satisfy(struct world *world, struct person *person, struct wish wish)
{
    struct scope scope = wish_scope(world, person, &wish);
    struct text text = {0};

    wants_credit(person, wish.def->points);
    phrase_write(wish.def->text, &scope, &text);
    if (!wish.def->set)
        world_say(world, TONE_NEWS, "%s passed a milestone: %s. +%d", person->first,
                  text_str(&text), wish.def->points);
    else if (wish.def->points >= world->tuning->wishing.mention && clock_day(world->now) > 1)
        world_say(world, TONE_PLAIN, "%s's wish came true: %s. +%d satisfaction", person->first,
                  text_str(&text), wish.def->points);
    text_free(&text);
    effects_run(&wish.def->effects, &scope, scope.dice);
}

int wants_milestones_passed(const struct person *person, const struct aspiration_def *def)
{
    for (int count = 0; count < def->milestones.count; count++) {
        bool passed = false;
        EACH_PTR (const struct want_def, want, person->hopes.passed)
            passed = passed || want == def->milestones.items[count];
        if (!passed)
            return count;
    }
    return def->milestones.count;
}

static void take_up(struct world *world, struct person *person, const struct aspiration_def *def)
{
    int passed = def ? wants_milestones_passed(person, def) : 0;
    bool open = def && passed < def->milestones.count;

    person->hopes.aspiration = open ? def : NULL;
    person->hopes.milestone =
        open ? wish_begin(world, person, def->milestones.items[passed], 0) : (struct wish){0};
}

static bool may_aspire(struct world *world, const struct person *person,
                       const struct aspiration_def *def)
{
    struct scope scope = scope_of(world, person->id);

    return expr_holds(def->when, &scope) &&
           wants_milestones_passed(person, def) < def->milestones.count;
}

static void draw_aspiration(struct world *world, struct person *person)
{
    struct scope scope = scope_of(world, person->id);
    struct pcg dice = next_dice(world, person);
    const struct aspiration_def *drawn = NULL;
    int64_t total = 0;

    EACH (const struct aspiration_def, def, world->tuning->aspirations)
        if (may_aspire(world, person, def) &&
            pcg_offer(&dice, &total, expr_number(def->appeal, &scope)))
            drawn = def;
    take_up(world, person, drawn);
}

static void pass_milestone(struct world *world, struct person *person)
{
    const struct aspiration_def *aspiration = person->hopes.aspiration;
    struct scope scope = scope_of(world, person->id);

    VEC_PUSH(person->hopes.passed, person->hopes.milestone.def);
    satisfy(world, person, person->hopes.milestone);
    take_up(world, person, aspiration);
    if (person->hopes.aspiration)
        return;
    world_say(world, TONE_NEWS, "%s has achieved \"%s\", and the trait %s.", person->first,
              aspiration->name, aspiration->trait->name);
    traits_add(person, aspiration->trait);
    needs_settle(world, person->body);
    effects_run(&world->tuning->wishing.fulfilled, &scope, scope.dice);
}

static void try_moment(const struct moment *moment)
{
    struct world *world = moment->scope.world;
    struct person *person = world_person(world, moment->scope.actor);
    bool emptied = false;

    if (!has_wants(world, person))
        return;
    EACH (struct wish, slot, person->hopes.slots) {
        if (slot->def && wish_advance(slot, moment)) {
            satisfy(world, person, *slot);
            vacate(world, &person->hopes, slot);
            emptied = true;
        }
    }
    if (person->hopes.milestone.def && wish_advance(&person->hopes.milestone, moment))
        pass_milestone(world, person);
    if (emptied)
        fill_slots(world, person);
}

static bool has_lapsed(struct world *world, const struct person *person, const struct wish *wish)
{
    struct scope scope = wish_scope(world, person, wish);

    return world->now - wish->since >= wish->def->lasts || !expr_holds(wish->def->when, &scope) ||
           (wish->other && world_person(world, wish->other)->residency != RESIDENCY_HERE);
}

void wants_review(struct world *world, struct person *person)
{
    struct hopes *hopes = &person->hopes;

    if (!has_wants(world, person))
        return;
    try_moment(&(struct moment){.scope = scope_of(world, person->id)});
    while (hopes->resting.count > 0 &&
           world->now - hopes->resting.items[0].since >= world->tuning->wishing.rest)
        VEC_REMOVE(hopes->resting, 0);
    EACH (struct wish, slot, hopes->slots)
        if (slot->def && has_lapsed(world, person, slot))
            vacate(world, hopes, slot);
    if (!hopes->aspiration || !may_aspire(world, person, hopes->aspiration))
        draw_aspiration(world, person);
    else if (!hopes->milestone.def)
        take_up(world, person, hopes->aspiration);
    fill_slots(world, person);
}

void wants_after_action(struct run run, int frame)
{
    try_moment(&(struct moment){run_scope(run), run.task->frames.items, frame});
}

void wants_after_social(const struct scope *scope)
{
    try_moment(&(struct moment){.scope = *scope});
}

void wants_after_event(struct world *world, event_id id)
{
    /* A want's effects may add events, which moves them all. */
    for (int i = 0; i < chronicle_event(&world->chronicle, id)->people.count; i++) {
        const person_ids *people = &chronicle_event(&world->chronicle, id)->people;

        if (!world_focus_on(world, people->items[i]))
            continue;
        struct moment moment = {.scope = scope_of(world, people->items[i])};

        moment.scope.other = people->count > 1 ? people->items[i == 0] : 0;
        moment.scope.event = id;
        try_moment(&moment);
    }
}

bool wants_aspire(struct world *world, struct person *person, const struct aspiration_def *def,
                  struct text *why)
{
    if (!has_wants(world, person) || !may_aspire(world, person, def))
        return text_fail(why, "that is not open to %s", person->first);
    if (def != person->hopes.aspiration)
        take_up(world, person, def);
    return true;
}

enum verdict wants_judge_reward(struct world *world, const struct person *person,
                                const struct reward_def *reward, struct text *why)
{
    struct scope scope = scope_of(world, person->id);

    return verdict_on(&reward->require, &(amount_list){0}, &scope, why);
}

bool wants_buy(struct world *world, struct person *person, const struct reward_def *reward,
               struct text *why)
{
    struct scope scope = scope_of(world, person->id);

    if (wants_judge_reward(world, person, reward, why) != VERDICT_ALLOWED)
        return false;
    if (person->hopes.satisfaction < reward->cost)
        return text_fail(why, "it costs %d satisfaction, and %s has %d", reward->cost,
                         person->first, person->hopes.satisfaction);
    person->hopes.satisfaction -= reward->cost;
    scope.account = reward->name;
    effects_run(&reward->effects, &scope, scope.dice);
    return true;
}

bool wants_on_offer(struct world *world, const struct person *person, const struct want_def *def)
{
    struct moment moment = {.scope = scope_of(world, person->id)};

    return has_wants(world, person) && def->set && !def->set->about && !def->set->fear &&
           !is_taken(&person->hopes, def) && expr_holds(def->set->when, &moment.scope) &&
           is_open(&moment, def);
}

bool wants_choose(struct world *world, struct person *person, const struct want_def *def,
                  struct text *why)
{
    struct wish *oldest = person->hopes.slots.items;

    if (!oldest || !wants_on_offer(world, person, def))
        return text_fail(why, "%s could not want that just now", person->first);
    EACH (struct wish, slot, person->hopes.slots)
        oldest = slot->since < oldest->since ? slot : oldest;
    vacate(world, &person->hopes, oldest);
    *oldest = wish_begin(world, person, def, 0);
    return true;
}
