/* Rule words for the contest between the players of a shared town. */
#include "household/cup.h"
#include "household/weak_points.h"
#include "household/words.h"
#include "world/ledger.h"
#include "world/scope.h"

static const struct player *player_of(const struct call *call)
{
    return world_player_of(call->scope->world, call_person(call)->household);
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

static fixed read_dunned(const struct call *call)
{
    int dollars = 0;

    EACH (const struct debt, debt, call->scope->world->town.economy.debts)
        if (debt->called && debt->borrower == call_person(call)->id)
            dollars = ledger_sum(dollars, debt->amount);
    return FIXED(dollars);
}

/* A weakness's own rules cannot ask for the list that they are being read for. */
static weak_point_vec weak_points_for(const struct call *call)
{
    return call->scope->other ? (weak_point_vec){0} : weak_points_list(call->scope->world);
}

static fixed read_weak_points(const struct call *call)
{
    weak_point_vec points = weak_points_for(call);
    const int count = points.count;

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
    {"until_cup", WORD_NUMBER, ABOUT_WORLD, "Days until the players' cup is given.", .read = read_until_cup},
    {"leads_cup", WORD_TRUTH, ABOUT_PERSON, "Their household would win it outright today.", .read = read_leads_cup},
    {"dunned", WORD_NUMBER, ABOUT_PERSON, "The dollars of their debts that have been called in, which is public.", .read = read_dunned},
    {"weak_points", WORD_NUMBER, ABOUT_WORLD, "How many the household knows of in other players; 0 in a rule that has an other.", .read = read_weak_points},
    {"weak_point", WORD_TEXT, ABOUT_WORLD, "The best of them.", .write = write_weak_point},
    {0},
};
/* clang-format on */
