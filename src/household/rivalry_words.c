/* Rule words for the contest between the players of a shared town. */
#include "household/cup.h"
#include "household/house_show.h"
#include "household/weak_points.h"
#include "household/words.h"
#include "money/worth.h"
#include "world/ledger.h"
#include "world/scope.h"

static const struct player *player_of(const struct call *call)
{
    return world_player_of(call->scope->world, call_person(call)->household);
}

static fixed read_house_marks(const struct call *call)
{
    struct world *world = call->scope->world;
    const struct player *player = player_of(call);

    if (!player || call->scope->inner)
        return 0;
    struct scene *was = world_focus(world, player_home(player));
    const int marks = house_show_ours(world).marks;

    world_focus(world, was);
    return FIXED(marks);
}

/* Of the other players, the one whose house has most marks; null if there is no contest. */
static const struct player *best_other_house(const struct call *call, int *marks)
{
    struct world *world = call->scope->world;
    const struct player *best = NULL;

    *marks = 0;
    if (call->scope->inner || !cup_at_stake(world))
        return NULL;
    EACH_PTR (const struct player, player, world->players) {
        if (player == player_of(call))
            continue;
        struct scene *was = world_focus(world, player_home(player));
        const int theirs = house_show_ours(world).marks;

        world_focus(world, was);
        best = theirs > *marks ? player : best;
        *marks = MAX(*marks, theirs);
    }
    return best;
}

static fixed read_rival_marks(const struct call *call)
{
    int marks;

    best_other_house(call, &marks);
    return FIXED(marks);
}

static void write_rival_builder(const struct call *call, struct text *out)
{
    int marks;
    const struct player *player = best_other_house(call, &marks);

    text_add(out, player && player->name ? player->name : "nobody");
}

static void write_player(const struct call *call, struct text *out)
{
    const struct player *player = player_of(call);

    text_add(out, player && player->name ? player->name : "nobody");
}

static fixed read_until_cup(const struct call *call)
{
    const struct world *world = call->scope->world;

    return cup_at_stake(world) ? FIXED(cup_days_left(world) - 1) : 0;
}

static fixed read_leads_cup(const struct call *call)
{
    struct world *world = call->scope->world;

    if (!cup_at_stake(world))
        return false;
    cup_place_vec places = cup_places(world);
    const bool leads = cup_leaders(&places) == 1 && places.items[0].player == player_of(call);

    VEC_FREE(places);
    return leads;
}

/* In the hundreds that the card shows. To be nearly level is not to be behind. */
static fixed read_behind(const struct call *call)
{
    enum { ROUNDED_TO = 100, LEAST_GAP = 1000 };
    struct world *world = call->scope->world;
    const struct player *ours = player_of(call);

    if (!ours || !cup_at_stake(world))
        return 0;
    const int64_t worth = worth_of_household(world, ours->household) / ROUNDED_TO * ROUNDED_TO;
    int64_t best = worth;

    EACH_PTR (const struct player, player, world->players) {
        if (player == ours || world_members_of(world, player)->count == 0)
            continue;
        const int64_t theirs =
            worth_of_household(world, player->household) / ROUNDED_TO * ROUNDED_TO;

        if (theirs < worth)
            return 0;
        best = MAX(best, theirs);
    }
    const int gap = (int)MIN(best - worth, DOLLARS_MAX);

    return gap >= LEAST_GAP && gap >= best / 4 ? FIXED(gap) : 0;
}

static fixed read_among_players(const struct call *call)
{
    const struct world *world = call->scope->world;

    if (!world->shared)
        return false;
    EACH_PTR (const struct player, player, world->players)
        EACH_PTR (const struct scene, scene, player->scenes)
            EACH_PTR (const struct body, body, scene->bodies)
                if (body_buff(body, call->def))
                    return true;
    return false;
}

static fixed read_dunned(const struct call *call)
{
    int dollars = 0;

    EACH (const struct debt, debt, call->scope->world->town.economy.debts)
        if (debt->called && debt->borrower == call_person(call)->id)
            dollars = ledger_sum(dollars, debt->amount);
    return FIXED(dollars);
}

/* Only what the town has seen counts, and each for as long as it cannot be done again. */
static fixed read_attacks(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct person *attacker = call->subject,
                        *victim = world_person(world, scope_counterpart(call));
    int count = 0;

    if (!victim || !world_plays_apart(world, attacker, victim))
        return 0;
    EACH (const person_id, id, town_household(&world->town, attacker->household)->members)
        EACH (const struct attempt, attempt, world_person(world, *id)->attempts)
            count += attempt->other && attempt->move->foul && !attempt->move->event->secret &&
                     world_person(world, attempt->other)->household == victim->household;
    return FIXED(count);
}

static fixed read_named_a_liar(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct person *liar = call_person(call);

    if (!world->shared || !world_plays(world, liar))
        return false;
    EACH_PTR (const struct player, player, world->players)
        EACH (const person_id, id, *world_members_of(world, player))
            EACH (const struct attempt, attempt, world_person(world, *id)->attempts)
                if (attempt->other == liar->id && attempt->move->topic == TOPIC_THEIR_LIE &&
                    clock_day(world->now) - attempt->day < WEEK_DAYS)
                    return true;
    return false;
}

static void run_sympathy(const struct call *call)
{
    struct world *world = call->scope->world;
    const struct person *keeper = call_person(call);
    const int dollars = CLAMP(fixed_round(call->number), 0, DOLLARS_MAX);

    ledger_post_to(world, keeper->household, dollars, "Sympathy custom");
    world_tell(world, keeper->id, TONE_NEWS,
               "The town has taken %s's side, and spent %s over the counter to show it.",
               keeper->first, MONEY(dollars));
}

static fixed read_at_stake(const struct call *call)
{
    return cup_at_stake(call->scope->world) == call->def;
}

/* A weakness's own rules cannot ask for the list that they are being read for. */
static weak_point_vec weak_points_for(const struct call *call)
{
    if (call->scope->other)
        return (weak_point_vec){0};
    return weak_points_list(call->scope->world);
}

static fixed read_weak_points(const struct call *call)
{
    weak_point_vec points = weak_points_for(call);
    int count = 0;

    EACH (const struct weak_point, point, points)
        count += point->urged;
    VEC_FREE(points);
    return FIXED(count);
}

static void write_weak_point(const struct call *call, struct text *out)
{
    weak_point_vec points = weak_points_for(call);

    if (points.count > 0)
        weak_points_write(call->scope->world, points.items, out);
    VEC_FREE(points);
}

/* clang-format off */
const struct word rivalry_words[] = {
    {"player", WORD_TEXT, ABOUT_PERSON, "Who plays them, in a shared town.", .write = write_player},
    {"house_marks", WORD_NUMBER, ABOUT_PERSON, "What their house would be given, if they are played.", .read = read_house_marks},
    {"rival_marks", WORD_NUMBER, ABOUT_PERSON, "And the best of the other players' houses, or 0.", .read = read_rival_marks},
    {"rival_builder", WORD_TEXT, ABOUT_PERSON, "The player whose house that is.", .write = write_rival_builder},
    {"until_cup", WORD_NUMBER, ABOUT_WORLD, "Days until the players' cup is given.", .read = read_until_cup},
    {"leads_cup", WORD_TRUTH, ABOUT_PERSON, "Their household would win it outright today.", .read = read_leads_cup},
    {"behind", WORD_NUMBER, ABOUT_PERSON, "The dollars by which their household trails the richest player's, if it is last, by a quarter and by $1,000; or else 0.",
     .read = read_behind},
    {"among_players", WORD_TRUTH, ABOUT_WORLD, "The town is shared, and somebody who is played has this buff.", .takes = "buff",
     .read = read_among_players},
    {"at_stake", WORD_TRUTH, ABOUT_WORLD, "This is the cup that is being played for.", .takes = "cup", .read = read_at_stake},
    {"attacks", WORD_NUMBER, ABOUT_PAIR, "The foul moves that the first's household has lately made in public against the second's, which is another player's. In a move's effects, that one is among them.", .read = read_attacks},
    {"named_a_liar", WORD_TRUTH, ABOUT_PERSON, "They are played, and another player has named them as a liar within the week.", .read = read_named_a_liar},
    {"sympathy", WORD_EFFECT, ABOUT_PERSON, "Their household has so many dollars in custom from well-wishers, and is told.", .argument = ARGUMENT_NUMBER, .run = run_sympathy},
    {"dunned", WORD_NUMBER, ABOUT_PERSON, "The dollars of their debts that have been called in, which is public.", .read = read_dunned},
    {"weak_points", WORD_NUMBER, ABOUT_WORLD, "How many the household knows of in players that it is at odds with, and secrets heard of any; 0 in a rule that has an other.", .read = read_weak_points},
    {"weak_point", WORD_TEXT, ABOUT_WORLD, "The best of them.", .write = write_weak_point},
    {0},
};
/* clang-format on */
