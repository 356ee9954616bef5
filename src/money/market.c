#include "money/market.h"

#include "money/business.h"
#include "money/debts.h"
#include "money/figures.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "town/ways.h"
#include "world/knowledge.h"
#include "world/ledger.h"

/* A few rich households sway a small sample, and a player holds the figure against the books. */
enum { FORECAST_HOMES = 150, PLAYERS_FORECAST_HOMES = 600 };

struct stall {
    const struct business *business;
    fixed appeal;
    struct position at;
    int room;   /* the goods that it can still sell tonight */
    fixed pull; /* on the customer who is choosing */
};

typedef VEC(struct stall) stall_vec;

/* What households spend, as a sum for each head and a share of savings. */
struct budget {
    int living;
    fixed spree;
};

static struct budget budget_of(struct world *world)
{
    return (struct budget){figure_dollars(world, world->tuning->money.living),
                           MIN(FIXED_ONE, figure_of(world, world->tuning->money.spree))};
}

/* The household that is played does its own shopping, and one that is protected needs none. */
static int spending_of(const struct world *world, struct budget budget, household_id id)
{
    const struct household *household = town_household(&world->town, id);

    if (!household || household->sheltered || world_player_of(world, id))
        return 0;
    return (int)MIN(figure_share(household->funds, world->tuning->money.thrift),
                    (int64_t)budget.living * household->members.count +
                        figure_share(household->funds, budget.spree));
}

static fixed appeal_of(const struct world *world, const struct business *business, fixed standing)
{
    const struct business_settings *settings = &world->tuning->business;

    return fixed_mul(curve_at(&settings->by_price, fixed_div(business->price, 100)),
                     fixed_mul(curve_at(&settings->by_quality, business->quality),
                               curve_at(&settings->by_standing, standing)));
}

static struct stall stall_of(const struct world *world, const struct business *business)
{
    const fixed standing =
        business->owner > 0 ? knowledge_standing(world, world_person(world, business->owner)) : 0;

    return (struct stall){business, appeal_of(world, business, standing),
                          town_site(&world->town, business->place)->at, .room = DOLLARS_MAX};
}

/* A visitor has no home. */
static fixed pull_of(const struct world *world, const struct stall *stall, const struct home *home)
{
    const struct business_settings *settings = &world->tuning->business;

    if (!home)
        return stall->appeal;
    person_id head = town_household(&world->town, home->household)->members.items[0];
    const struct bond *bond = stall->business->owner > 0
                                  ? bond_between(&world->town, stall->business->owner, head)
                                  : NULL;
    fixed pull = fixed_mul(
        stall->appeal, curve_at(&settings->by_distance, FIXED(ways_straight(home->at, stall->at))));

    return bond ? fixed_mul(pull, curve_at(&settings->by_liking,
                                           bonds_level(world, bond, TRACK_FRIENDSHIP)))
                : pull;
}

static int loyal_share(const struct world *world, const struct business *business, int goods)
{
    return business->trade->share > 0 && goods > 0
               ? figure_share(goods, curve_at(&world->tuning->business.loyalty,
                                              fixed_div(business->price, 100)))
               : 0;
}

static int following_of(struct world *world, person_id id)
{
    return CLAMP(fixed_round(figure_score(world, world->tuning->business.following, id, 0)), 0,
                 DOLLARS_MAX);
}

int market_following(struct world *world, const struct business *business, person_id hand)
{
    return loyal_share(
        world, business,
        figure_share(following_of(world, hand),
                     (FIXED(50) + business_flair(world, business->trade, hand)) / 100));
}

int market_backing(struct world *world, const struct business *business, person_id lender,
                   int dollars)
{
    return loyal_share(world, business,
                       MIN(figure_share(dollars, world->tuning->business.backing),
                           following_of(world, lender) / 2));
}

struct goodwill market_goodwill(struct world *world, const struct business *business)
{
    const struct person *owner = world->shared ? world_person(world, business->owner) : NULL;
    struct goodwill sum = {0};

    if (!owner || !world_plays(world, owner))
        return sum;
    EACH_PTR (const struct player, player, world->players) {
        if (player->household == owner->household)
            continue;
        EACH (const person_id, id, *world_members_of(world, player)) {
            const struct person *friend = world_person(world, *id);
            const struct debt *loan =
                owner->keeps == business->place ? debts_between(world, *id, owner->id) : NULL;

            if (friend->job.at == business->place) {
                sum.hands++;
                sum.following = ledger_sum(sum.following, market_following(world, business, *id));
            }
            if (loan && !loan->called && loan->kind == DEBT_LOAN)
                sum.backing =
                    ledger_sum(sum.backing,
                               market_backing(world, business, *id, loan->amount - loan->interest));
        }
    }
    return sum;
}

static fixed luck_of(const struct world *world, const struct trade_def *trade, int which)
{
    struct pcg dice = pcg_keyed_by(world->seed, trade->sym.stream, which,
                                   (clock_day(world->now) + 1000 * WEEK_DAYS - 1) / WEEK_DAYS);

    return FIXED_ONE + pcg_between(&dice, -trade->swing, trade->swing);
}

static void sell(struct world *world, struct stall *stall, account_id buyer, int goods,
                 struct sales *sales)
{
    struct sales *sold = &sales[stall->business->place->sym.index];
    int served = MIN(goods, stall->room);
    int paid = ledger_move(world, buyer, ledger_of_business(&world->town, stall->business),
                           figure_share(served, fixed_div(stall->business->price, 100)), NULL);

    stall->room -= served;
    *sold = (struct sales){ledger_sum(sold->goods, served), ledger_sum(sold->takings, paid),
                           sold->customers + (served > 0),
                           ledger_sum(sold->turned_away, goods - served)};
}

/* Null for out of town. One draw decides, so a customer stays until something changes. */
static struct stall *choose(const struct world *world, const stall_vec *stalls,
                            const struct home *home, fixed draw)
{
    fixed total = world->tuning->business.elsewhere;

    EACH (struct stall, stall, *stalls) {
        stall->pull = pull_of(world, stall, home);
        total += stall->pull;
    }
    draw = fixed_mul(draw, total);
    EACH (struct stall, stall, *stalls)
        if ((draw -= stall->pull) < 0)
            return stall;
    return NULL;
}

static void trade_night(struct world *world, const struct trade_def *trade, stall_vec *stalls,
                        int *left, const int *budgets, struct sales *sales)
{
    const struct town *town = &world->town;
    fixed share =
        fixed_mul(fixed_mul(trade->share, figure_custom(world, trade)), luck_of(world, trade, 0));
    int visitors = MIN(figure_dollars(world, world->tuning->business.visitors), 1000),
        living = budget_of(world).living;
    struct pcg dice = pcg_keyed_by(world->seed, trade->sym.stream, -1, clock_day(world->now));

    for (int i = 0; i < town->homes.count + visitors; i++) {
        const struct home *home = i < town->homes.count ? &town->homes.items[i] : NULL;
        fixed draw = pcg_below(&dice, (int)FIXED_ONE);
        int goods =
            home ? MIN(left[i], figure_share(budgets[i], share)) : figure_share(living, share);
        struct stall *stall = goods > 0 ? choose(world, stalls, home, draw) : NULL;

        if (!stall)
            continue;
        if (home)
            left[i] -= MIN(goods, stall->room);
        sell(world, stall, ledger_of_household(home ? home->household : 0), goods, sales);
    }
}

static void sell_beyond(struct world *world, struct business *business, int hands,
                        struct sales *sales)
{
    const struct trade_def *trade = business->trade;
    struct stall stall = stall_of(world, business);
    fixed demand = fixed_mul(figure_custom(world, trade),
                             luck_of(world, trade, town_business_id(&world->town, business)));

    sell(world, &stall, ACCOUNT_OUTSIDE,
         figure_share(figure_share(trade->serves, FIXED(hands)), demand), sales);
}

void market_night(struct world *world, const int *hands, struct sales *sales)
{
    const struct town *town = &world->town;
    int *budgets = mem_alloc(2 * (size_t)town->homes.count * sizeof *budgets),
        *left = budgets + town->homes.count;
    struct budget budget = budget_of(world);
    stall_vec stalls = {0};

    for (int i = 0; i < town->homes.count; i++)
        budgets[i] = left[i] = spending_of(world, budget, town->homes.items[i].household);
    EACH (const struct trade_def, trade, world->tuning->trades) {
        stalls.count = 0;
        EACH_BUSINESS (business, town) {
            int working = hands[business->place->sym.index];

            if (business->trade != trade || trade->owner != KEEPER_PERSON)
                continue;
            if (trade->share == 0) {
                sell_beyond(world, business, working, sales);
                continue;
            }
            VEC_PUSH(stalls, stall_of(world, business));
            VEC_LAST(stalls).room =
                figure_share(trade->serves, working * world->tuning->business.stretch);
            const struct goodwill goodwill = market_goodwill(world, business);

            if (goodwill.following > 0 || goodwill.backing > 0)
                sell(world, &VEC_LAST(stalls), ACCOUNT_OUTSIDE,
                     ledger_sum(goodwill.following, goodwill.backing), sales);
        }
        if (stalls.count > 0)
            trade_night(world, trade, &stalls, left, budgets, sales);
    }
    for (int i = 0; i < town->homes.count; i++)
        ledger_move(world, ledger_of_household(town->homes.items[i].household), ACCOUNT_OUTSIDE,
                    left[i], NULL);
    VEC_FREE(stalls);
    free(budgets);
}

int market_overheads(struct world *world, const struct business *business)
{
    return figure_share(business->trade->overheads,
                        figure_of(world, world->tuning->business.overheads));
}

int market_rent(struct world *world, const struct business *business)
{
    const struct town *town = &world->town;

    return ledger_of_owner(town, town_site(town, business->place)->owner) ==
                       ledger_of_owner(town, business->owner) &&
                   business->owner != OWNER_BANK
               ? 0
               : figure_dollars(world, world->tuning->business.shop_rent);
}

static fixed chance_of(const struct world *world, const stall_vec *stalls, const struct home *home)
{
    fixed total = world->tuning->business.elsewhere;

    EACH (const struct stall, stall, *stalls)
        total += pull_of(world, stall, home);
    return fixed_div(pull_of(world, stalls->items, home), total);
}

/* Its part of all that is spent in a day, and in `all`, the whole. A large town is sampled. */
static int custom_for(struct world *world, const struct business *business,
                      struct supposing supposing, int *all)
{
    const struct town *town = &world->town;
    struct budget budget = budget_of(world);
    const struct person *owner = world_person(world, business->owner);
    const int stride =
        1 + town->homes.count /
                (owner && world_plays(world, owner) ? PLAYERS_FORECAST_HOMES : FORECAST_HOMES);
    stall_vec stalls = {0};

    VEC_PUSH(stalls, stall_of(world, business));
    if (supposing.unblemished)
        stalls.items[0].appeal = appeal_of(world, business, 0);
    EACH_BUSINESS (other, town)
        if (other->trade == business->trade && other->place != business->place &&
            other != supposing.without)
            VEC_PUSH(stalls,
                     stall_of(world, supposing.rival && supposing.rival->place == other->place
                                         ? supposing.rival
                                         : other));
    *all = figure_share(budget.living, figure_of(world, world->tuning->business.visitors));
    int ours = figure_share(*all, chance_of(world, &stalls, NULL));

    for (int i = 0; i < town->homes.count; i += stride) {
        int spent =
            figure_share(spending_of(world, budget, town->homes.items[i].household), FIXED(stride));

        *all = ledger_sum(*all, spent);
        ours = ledger_sum(
            ours,
            spent ? figure_share(spent, chance_of(world, &stalls, &town->homes.items[i])) : 0);
    }
    VEC_FREE(stalls);
    return ours;
}

/* That of one which does not depend on the town's custom: its part of the town's posts. */
static int establishment_of(const struct world *world, const struct business *business)
{
    int ours = 0, all = 0;

    EACH (const struct post_def, post, world->tuning->posts) {
        all += post->at ? post->weight : 0;
        ours += post->at == business->place ? post->weight : 0;
    }
    return figure_share(world->town.founded_with,
                        fixed_mul(world->tuning->business.posts_a_head, fixed_div(ours, all)));
}

int market_hand_wage(struct world *world)
{
    return figure_wage(world, NULL) *
           career_week_days(world->tuning, world->tuning->work.hand->level.items);
}

/* With so many staff, so many of whom are played, and so much custom on offer. */
static struct forecast reckon(struct world *world, const struct business *business, int staff,
                              int hands, int goods)
{
    const struct trade_def *trade = business->trade;
    const struct money_settings *money = &world->tuning->money;
    /* Custom comes unevenly, so not all of the stretch can be counted on. */
    int sold =
        MIN(goods, figure_share(trade->serves,
                                (staff + 1) * (FIXED_ONE + world->tuning->business.stretch) / 2));
    int wage = figure_share(figure_wage(world, NULL),
                            (FIXED_ONE + money->ranks.items[MIN(1, money->ranks.count - 1)]) / 2);
    int64_t outgoings = (int64_t)figure_share(sold, trade->costs) +
                        figure_share(wage, FIXED(staff - hands)) +
                        (hands ? (int64_t)hands * market_hand_wage(world) / WEEK_DAYS : 0) +
                        market_overheads(world, business) + market_rent(world, business);
    int takings = figure_share(sold, fixed_div(business->price, 100));

    return (struct forecast){takings, (int)MAX(-DOLLARS_MAX, takings - outgoings), staff, 0, hands};
}

static struct forecast best_staffed(struct world *world, const struct business *business, int hands,
                                    int goods)
{
    const int staff = MAX(hands, goods / business->trade->serves - 1);
    const struct forecast fewer = reckon(world, business, staff, hands, goods),
                          more = reckon(world, business, staff + 1, hands, goods);

    return more.profit > fewer.profit ? more : fewer;
}

struct forecast market_suppose(struct world *world, const struct business *business,
                               struct supposing supposing)
{
    const struct trade_def *trade = business->trade;
    int all = 0, staff = supposing.staffed ? supposing.staff : establishment_of(world, business);

    if (trade->share == 0)
        return reckon(world, business, staff, supposing.hands,
                      figure_share(trade->serves, FIXED(staff + 1)));
    int ours = custom_for(world, business, supposing, &all),
        goods = figure_share(ours, fixed_mul(trade->share, figure_custom(world, trade)));

    const struct goodwill goodwill = market_goodwill(world, business);

    if (supposing.this_week)
        goods = figure_share(goods, luck_of(world, trade, 0));
    goods = ledger_sum(goods, goodwill.backing);
    const int followed = ledger_sum(goods, ledger_sum(goodwill.following, supposing.custom));
    struct forecast forecast = supposing.staffed
                                   ? reckon(world, business, staff, supposing.hands, followed)
                                   : best_staffed(world, business, 0, goods);

    if (!supposing.staffed && goodwill.hands > 0) {
        const struct forecast kept_on = best_staffed(world, business, goodwill.hands, followed);

        forecast = kept_on.profit > forecast.profit ? kept_on : forecast;
    }
    forecast.share = fixed_div(ours, all);
    return forecast;
}

struct forecast market_forecast(struct world *world, const struct business *business)
{
    return market_suppose(world, business, (struct supposing){0});
}

struct business market_prospect(struct world *world, const struct person *founder,
                                const struct trade_def *trade, const struct place_def *place)
{
    return (struct business){
        NULL,         trade,
        place,        founder->id,
        .price = 100, .quality = (FIXED(50) + business_flair(world, trade, founder->id)) / 2};
}

/* Another player's counts for more than any takings. */
static int64_t threat_of(const struct world *world, const struct business *business,
                         const struct business *other)
{
    const bool personal = business->owner > 0 && other->owner > 0 &&
                          world_plays_apart(world, world_person(world, business->owner),
                                            world_person(world, other->owner));

    return business_totals(other, WEEK_DAYS).takings + (personal ? INT64_C(2) * DOLLARS_MAX : 0);
}

struct business *market_rival(const struct world *world, const struct business *business)
{
    struct business *rival = NULL;

    EACH_BUSINESS (other, &world->town)
        if (town_are_rivals(business, other) &&
            (!rival || threat_of(world, business, other) > threat_of(world, business, rival)))
            rival = other;
    return rival;
}
