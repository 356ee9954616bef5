/* The commands for starting, running and ending a business. */
#include <ctype.h>
#include <strings.h>

#include "base/utf8.h"
#include "command/argument.h"
#include "household/dealings.h"
#include "household/schemes.h"
#include "money/business.h"
#include "money/drags.h"
#include "money/manager.h"
#include "money/market.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "world/ledger.h"

enum { SIGN_COLUMNS_MAX = 32 };

/* By its #id or its place. */
static struct business *named_by(const struct request *request, const char *word)
{
    const struct town *town = &request->world->town;
    struct business *business =
        *word == '#' || isdigit((unsigned char)*word)
            ? town_business(town, *word == '#' ? argument_id(word)
                                               : (int)MIN(strtol(word, NULL, 10), INT32_MAX))
            : town_business_at(town, tuning_find(request->world->tuning, "place", word));

    if (business && !business->shut)
        return business;
    text_fail(request->why,
              "'%s' is not a business that is trading; the business page has their numbers", word);
    return NULL;
}

/* The first word may also be "ours", for a household that has only one. */
static struct business *ours(const struct request *request)
{
    struct business *found = NULL;
    int count = 0;

    if (strcasecmp(request->words[0], "ours") != 0) {
        found = named_by(request, request->words[0]);
        return !found || business_is_ours(request->world, found) ||
                       text_fail(request->why, "%s is not the household's", found->name)
                   ? found
                   : NULL;
    }
    EACH_BUSINESS (business, &request->world->town) {
        found = business_is_ours(request->world, business) ? business : found;
        count += found == business;
    }
    return count == 1 || text_fail(request->why, "the household has %d businesses", count) ? found
                                                                                           : NULL;
}

static bool put_to_player(const struct request *request, const struct move_def *move,
                          person_id actor, person_id other, const struct business *business)
{
    return schemes_put(
        request->world,
        (struct intent){move, actor, other,
                        .business = town_business_id(&request->world->town, business)},
        NULL, request->why);
}

static void add_empty_premises(const struct world *world, struct text *why)
{
    int listed = 0;

    EACH (const struct place_def, place, world->tuning->places)
        if (why && town_is_shut(&world->town, place))
            text_addf(why, "%s%s", listed++ ? ", " : ". The empty premises are ", place->sym.id);
}

static bool run_found(const struct request *request)
{
    struct world *world = request->world;
    struct person *person = argument_one_of_ours(request, request->words[0]);
    const struct trade_def *trade =
        person ? argument_def(request, "trade", request->words[1]) : NULL;

    if (!trade)
        return false;
    const struct place_def *place = request->count > 2
                                        ? argument_def(request, "place", request->words[2])
                                        : dealings_best_premises(world, person, trade);

    if ((!place && request->count > 2) ||
        !dealings_can_found(world, person, trade, place, request->why)) {
        if (request->count > 2 && (!place || !town_is_shut(&world->town, place)))
            add_empty_premises(world, request->why);
        return false;
    }
    struct business *business = business_open(world, person, trade, place);

    business->hands_on = true;
    world_say(world, TONE_NEWS, "%s has opened %s, with no staff as yet.", person->first,
              business->name);
    EACH_BUSINESS (rival, &world->town)
        if (rival->trade == trade && !business_is_ours(world, rival))
            world_tell(world, rival->owner, TONE_NEWS,
                       "%s %s has opened %s, and is after the customers of %s.", person->first,
                       person->last, business->name, rival->name);
    return true;
}

static bool bid(const struct request *request, const struct person *person,
                const struct business *business)
{
    struct world *world = request->world;
    struct intent intent = {world->tuning->intrigue.bid, person->id, business->owner,
                            .amount = business_price(world, business),
                            .business = town_business_id(&world->town, business)};

    return (request->count < 3 || argument_terms(request, request->words[2], &intent)) &&
           schemes_put(world, intent, NULL, request->why);
}

static bool run_acquire(const struct request *request)
{
    struct world *world = request->world;
    struct person *person = argument_one_of_ours(request, request->words[0]);
    struct business *business = person ? named_by(request, request->words[1]) : NULL;

    if (business && business_is_played(world, business) && !business_is_ours(world, business))
        return bid(request, person, business);
    if (business && request->count > 2)
        return text_fail(request->why, "only another player will hear a price of your own");
    if (!business || !dealings_can_acquire(world, person, business, request->why))
        return false;
    struct event refusal = {.kind = world->tuning->business.turned_down,
                            .business = town_business_id(&world->town, business),
                            .amount = business_price(world, business)};

    if (business->owner > 0 &&
        !dealings_ask(world, person->id, world_person(world, business->owner),
                      dealings_sale_odds(world, person, business), refusal))
        return true;
    business_buy(world, business, person, business_price(world, business));
    world_say(world, TONE_NEWS, "%s is %s's. Its staff will run it until told otherwise.",
              business->name, person->first);
    return true;
}

static bool run_sign(const struct request *request)
{
    struct business *business = ours(request);
    const char *name = request->words[1];

    if (business && (utf8_width(name) == 0 || utf8_width(name) > SIGN_COLUMNS_MAX))
        return text_fail(request->why, "a sign has room for %d letters", SIGN_COLUMNS_MAX);
    if (business)
        business_rename(request->world, business, name);
    return business != NULL;
}

static bool run_prices(const struct request *request)
{
    struct world *world = request->world;
    struct business *business = ours(request);
    char *word = mem_strndup(request->words[1],
                             strlen(request->words[1]) - (strrchr(request->words[1], '%') != NULL));
    fixed price;
    bool read = business &&
                argument_number(request, word, UNIT_NONE, world->tuning->business.prices, &price);

    free(word);
    if (!read || business->trade->share == 0)
        return read && text_fail(request->why, "%s sells beyond the town, at the going price",
                                 business->name);
    const struct business *rival = market_rival(world, business);
    struct event event = {.kind = world->tuning->business.undercut,
                          .business = town_business_id(&world->town, business)};

    if (rival && rival->owner > 0 && business->price >= rival->price &&
        fixed_round(price) < rival->price)
        business->news = world_record_for(world, event, business->owner, rival->owner);
    business->price = fixed_round(price);
    return true;
}

static bool offer_job(const struct request *request, const struct business *business,
                      const struct person *hand)
{
    struct world *world = request->world;
    const int loss = -drags_gain_by_hand(world, business, hand->id);

    if (!put_to_player(request, world->tuning->intrigue.offer_job, business->owner, hand->id,
                       business))
        return false;
    if (loss > 0)
        world_say(world, TONE_NEWS,
                  "There is too little work for %s at %s, which would lose %s a week by it. The "
                  "offer can be withdrawn, among the open matters.",
                  hand->first, business->name, MONEY(loss));
    return true;
}

static bool run_hire(const struct request *request)
{
    struct world *world = request->world;
    const struct business *business = ours(request);
    struct person *resident = business ? argument_resident(request, request->words[1]) : NULL;

    if (resident && world_is_rivals(world, resident) &&
        career_workplace(resident) != business->place)
        return offer_job(request, business, resident);
    if (!resident || !dealings_can_hire(world, business, resident, request->why))
        return false;
    const struct post_def *post = business_post_for(world, business, resident);
    struct event refusal = {.kind = world->tuning->business.turned_down,
                            .business = town_business_id(&world->town, business)};

    if (!dealings_ask(world, business->owner, resident,
                      dealings_hiring_odds(world, business, resident), refusal))
        return true;
    bonds_meet(world, world_person(world, business->owner), resident);
    business_hire(world, business, resident, post);
    world_say(world, TONE_PLAIN, "%s %s has been taken on, as %s.", resident->first, resident->last,
              post->title);
    return true;
}

static bool run_sack(const struct request *request)
{
    const struct business *business = ours(request);
    struct person *resident = business ? argument_resident(request, request->words[1]) : NULL;

    if (!resident)
        return false;
    if (world_is_rivals(request->world, resident) && career_workplace(resident) == business->place)
        return put_to_player(request, request->world->tuning->intrigue.give_notice, business->owner,
                             resident->id, business);
    if (!resident->post || career_workplace(resident) != business->place)
        return text_fail(request->why, "%s has no post at %s", resident->first, business->name);
    if (world_looks_after(request->world, resident))
        return text_fail(request->why, "%s is protected", resident->first);
    business_sack(request->world, business, resident);
    return true;
}

static bool run_invest(const struct request *request)
{
    struct world *world = request->world;
    const struct business *business = ours(request);
    int dollars;

    if (!business || !argument_dollars(request, request->words[1], &dollars) ||
        !dealings_can_afford(world, dollars, request->why))
        return false;
    ledger_move(world, ledger_of_household(world->player->household),
                ledger_of_business(&world->town, business), dollars, "Put in the till");
    return true;
}

static bool run_delegate(const struct request *request)
{
    struct business *business = ours(request);
    bool on;

    if (!business || !argument_switch(request, request->words[1], &on))
        return false;
    business->hands_on = !on;
    if (on)
        manager_recruit(request->world, business);
    else
        business_trim_vacancies(request->world, business, 0);
    return true;
}

static bool run_sell_up(const struct request *request)
{
    struct business *business = ours(request);

    if (business)
        business_sell(request->world, business);
    return business != NULL;
}

static bool run_wind_up(const struct request *request)
{
    struct business *business = ours(request);

    if (!business || business_is_spared(request->world, business))
        return business &&
               text_fail(request->why, "someone at %s is being looked after", business->name);
    business_close(request->world, business, business->trouble);
    return true;
}

/* clang-format off */
const struct command business_commands[] = {
    {"found", "PERSON TRADE [PLACE]", "open a business", 2, 3, .run = run_found},
    {"acquire", "PERSON BUSINESS [DOLLARS]", "make an offer for one", 2, 3, true, .run = run_acquire},
    {"sign", "BUSINESS NAME", "change its name", 2, 2, true, .run = run_sign},
    {"prices", "BUSINESS PERCENT", "set them, against the usual", 2, 2, .run = run_prices},
    {"hire", "BUSINESS RESIDENT", "offer them a job", 2, 2, true, .run = run_hire},
    {"sack", "BUSINESS RESIDENT", "take it away", 2, 2, true, .run = run_sack},
    {"invest", "BUSINESS DOLLARS", "put money in its till", 2, 2, .run = run_invest},
    {"delegate", "BUSINESS on|off", "leave it to its staff, or not", 2, 2, .run = run_delegate},
    {"sellup", "BUSINESS", "sell it to the bank", 1, 1, .run = run_sell_up},
    {"windup", "BUSINESS", "close it", 1, 1, .run = run_wind_up},
    {0},
};
/* clang-format on */
