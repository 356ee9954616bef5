#include "household/cup.h"

#include "motive/plots.h"
#include "world/ledger.h"
#include "world/scope.h"

static bool competes(const struct world *world, const struct player *player)
{
    return player->name && world_members_of(world, player)->count > 0;
}

static bool has_competitors(const struct world *world)
{
    int count = 0;

    EACH_PTR (const struct player, player, world->players)
        count += competes(world, player);
    return count > 1;
}

static person_id first_of(const struct world *world, const struct player *player)
{
    return world_members_of(world, player)->items[0];
}

const struct cup_def *cup_at_stake(const struct world *world)
{
    return world->cup && has_competitors(world) ? world->cup : NULL;
}

int cup_days_left(const struct world *world)
{
    return CLAMP(world->cup_until - clock_waking_day(world->tuning, world->now) + 1, 1,
                 world->cup->days);
}

/* Of one member, or with 0 of the household. */
static int measure(struct world *world, const struct player *player, person_id id)
{
    struct scene *was = world_focus(world, player_home(player));
    const struct scope scope = {world, .actor = id ? id : first_of(world, player)};
    const int value = fixed_round(expr_number(world->cup->measure, &scope));

    world_focus(world, was);
    return CLAMP(value, -DOLLARS_MAX, DOLLARS_MAX) / world->cup->step * world->cup->step;
}

static int gain_of(struct world *world, const struct player *player)
{
    int gain = 0;

    EACH (const struct cup_start, start, player->cup_starts)
        if (!start->person || person_ids_have(world_members_of(world, player), start->person))
            gain = ledger_sum(gain, measure(world, player, start->person) - start->value);
    return gain;
}

static struct cup_place place_of(struct world *world, struct player *player)
{
    const int gain = gain_of(world, player);

    return (struct cup_place){
        player, gain, CLAMP(ledger_sum(player->cup_banked, gain), -DOLLARS_MAX, DOLLARS_MAX)};
}

static int best_first(const void *left, const void *right)
{
    const struct cup_place *a = left, *b = right;

    return a->score != b->score ? ORDER(b->score, a->score)
                                : strcmp(a->player->name, b->player->name);
}

cup_place_vec cup_places(struct world *world)
{
    cup_place_vec places = {0};

    EACH_PTR (struct player, player, world->players)
        if (competes(world, player))
            VEC_PUSH(places, place_of(world, player));
    VEC_SORT(places, best_first);
    return places;
}

int cup_leaders(const cup_place_vec *places)
{
    int leaders = 0;

    EACH (const struct cup_place, place, *places)
        leaders += place->score == places->items[0].score;
    return leaders < places->count ? leaders : 0;
}

int cup_shortfall(const struct world *world, const cup_place_vec *places,
                  const struct player *player)
{
    const int64_t nights = cup_days_left(world), step = world->cup->step;
    int64_t own = 0, best = INT32_MIN;

    EACH (const struct cup_place, place, *places) {
        const int64_t final = place->score + (nights - 1) * place->gain;

        if (place->player == player)
            own = final;
        else
            best = MAX(best, final);
    }
    return own > best ? 0 : (int)MIN(((best - own) / nights / step + 1) * step, DOLLARS_MAX);
}

void cup_write_amount(const struct cup_def *def, int amount, struct text *out)
{
    if (def->unit)
        text_addf(out, "%d %s%s", amount, def->unit, abs(amount) == 1 ? "" : "s");
    else
        text_add_money(out, amount);
}

static void enter(struct world *world, struct player *player, person_id id)
{
    EACH (const struct cup_start, start, player->cup_starts)
        if (start->person == id)
            return;
    VEC_PUSH(player->cup_starts, (struct cup_start){id, measure(world, player, id)});
}

static void put_up(struct world *world, int index, int first_day)
{
    world->cup = &world->tuning->cups.items[index % world->tuning->cups.count];
    world->cup_until = first_day + world->cup->days - 1;
    EACH_PTR (struct player, player, world->players)
        player->cup_starts.count = player->cup_banked = 0;
}

static void enter_all(struct world *world, int first_day)
{
    if (!has_competitors(world) || world->tuning->cups.count == 0) {
        world->cup = NULL;
        return;
    }
    if (!world->cup)
        put_up(world, 0, first_day);
    EACH_PTR (struct player, player, world->players) {
        if (!competes(world, player))
            player->cup_starts.count = player->cup_banked = 0;
        else if (!world->cup->each)
            enter(world, player, 0);
        else
            EACH (const person_id, id, *world_members_of(world, player))
                enter(world, player, *id);
    }
}

void cup_enter_all(struct world *world)
{
    enter_all(world, clock_waking_day(world->tuning, world->now));
}

static void award(struct world *world, const cup_place_vec *places, int winners, int at)
{
    struct player *winner = places->items[at].player;
    const int prize = world->cup->prize / winners;
    const bool tied = winners > 1 && world->cup->tied;
    struct scope scope = {world, first_of(world, winner), .dice = &player_home(winner)->dice};
    struct text cause = {0};

    text_add(&cause, world->cup->name);
    text_capitalise(&cause, 0);
    scope.account = text_str(&cause);
    world_focus(world, player_home(winner));
    if (!tied || at > 0)
        scope.event = world_record_for(
            world,
            (struct event){.kind = tied ? world->cup->tied : world->cup->won, .amount = prize},
            scope.actor, first_of(world, places->items[at == 0].player));
    ledger_post(world, prize, scope.account);
    effects_run(&world->cup->effects, &scope, scope.dice);
    winner->cups++;
    text_free(&cause);
}

/* The first `winners` of the places have won. */
static void tell_result(struct world *world, const cup_place_vec *places, int winners, int at)
{
    const struct cup_def *def = world->cup;
    struct text text = {0};

    world_focus(world, player_home(places->items[at].player));
    for (int i = 0; i < winners; i++) {
        text_add_separator(&text, i, winners);
        text_add(&text, i == at ? "you" : places->items[i].player->name);
    }
    if (winners > 0)
        text_addf(&text, ", with a score of %d", places->items[0].score);
    if (winners > 0 && at >= winners)
        text_addf(&text, " to your %d", places->items[at].score);
    if (winners == 0)
        world_say(world, TONE_NEWS, "Everyone finished level, so %s was not given.", def->name);
    else
        world_say(world, TONE_NEWS, "%s and %s%s went to %s.", def->name,
                  MONEY(def->prize / winners), winners > 1 ? " each" : "", text_str(&text));
    world_weigh_last(world, WEIGHT_GREAT);
    text_free(&text);
}

static void judge(struct world *world)
{
    cup_place_vec places = cup_places(world);
    struct scene *was = world->scene;
    const int winners = cup_leaders(&places);

    for (int i = 0; i < places.count; i++) {
        if (i < winners)
            award(world, &places, winners, i);
        tell_result(world, &places, winners, i);
    }
    world_focus(world, was);
    VEC_FREE(places);
}

void cup_discount_forgetting(struct world *world)
{
    if (!cup_at_stake(world))
        return;
    EACH_PTR (struct player, player, world->players) {
        EACH (struct cup_start, start, player->cup_starts) {
            if (!person_ids_have(world_members_of(world, player), start->person))
                continue;
            struct person *person = world_person(world, start->person);
            const fixed forgotten = plots_forgotten(world, person);
            const int before = measure(world, player, person->id);

            person->standing -= forgotten;
            start->value = ledger_sum(start->value, measure(world, player, person->id) - before);
            person->standing += forgotten;
        }
    }
}

void cup_night(struct world *world)
{
    const int tomorrow = clock_waking_day(world->tuning, world->now) + 1;

    if (cup_at_stake(world) && world->cup_until < tomorrow) {
        judge(world);
        put_up(world, world->cup->sym.index + 1, tomorrow);
    } else if (cup_at_stake(world)) {
        EACH_PTR (struct player, player, world->players)
            if (competes(world, player))
                player->cup_banked = place_of(world, player).score;
    }
    enter_all(world, tomorrow);
}
