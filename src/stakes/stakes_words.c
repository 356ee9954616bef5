#include "stakes/words.h"

#include "stakes/illness.h"
#include "stakes/pacing.h"
#include "stakes/selling.h"
#include "world/ledger.h"
#include "world/scope.h"

#define TIRED (FIXED(2) / 3)

static const struct weather_def *sky(const struct call *call)
{
    return call->scope->world->town.weather;
}

static fixed read_difficulty(const struct call *call)
{
    return call->scope->world->difficulty->sym.index;
}

static fixed read_courting_days(const struct call *call)
{
    return FIXED(call->scope->world->difficulty->courting_days);
}

static fixed read_pressure(const struct call *call)
{
    const struct player *player = world_player_of(call->scope->world, call_person(call)->household);

    return !player ? FIXED_ONE : player->safe ? 0 : player->pace.pressure;
}

static void run_relent(const struct call *call)
{
    struct player *player = world_player_of(call->scope->world, call_person(call)->household);

    if (player)
        pacing_relent(call->scope->world, player, CLAMP(fixed_round(call->number), 0, 1000));
}

static fixed read_weather(const struct call *call)
{
    return sky(call) ? sky(call)->sym.index : -1;
}

static fixed read_forecast(const struct call *call)
{
    return call->scope->world->town.forecast ? call->scope->world->town.forecast->sym.index : -1;
}

static fixed read_wet(const struct call *call)
{
    return sky(call) ? FIXED(sky(call)->wet) : 0;
}

static fixed read_chill(const struct call *call)
{
    return sky(call) ? FIXED(sky(call)->chill) : 0;
}

static fixed read_ill(const struct call *call)
{
    return call_person(call)->ailment.def ? FIXED(call_person(call)->ailment.severity) : 0;
}

static fixed read_illness(const struct call *call)
{
    return call_person(call)->ailment.def ? call_person(call)->ailment.def->sym.index : -1;
}

static void write_ailment(const struct call *call, struct text *out)
{
    text_add(out,
             call_person(call)->ailment.def ? call_person(call)->ailment.def->name : "an illness");
}

static fixed read_days_ill(const struct call *call)
{
    return call_person(call)->ailment.def
               ? FIXED(clock_day(call->scope->world->now) - call_person(call)->ailment.since)
               : 0;
}

static fixed read_laid_up(const struct call *call)
{
    return world_is_laid_up(call->scope->world, call_person(call));
}

static fixed read_nursed(const struct call *call)
{
    return call_person(call)->ailment.def &&
           call_person(call)->ailment.nursed >=
               clock_waking_day(call->scope->world->tuning, call->scope->world->now);
}

static fixed read_immune(const struct call *call)
{
    return clock_day(call->scope->world->now) < call_person(call)->ailment.immune;
}

static void run_fall_ill(const struct call *call)
{
    illness_begin(call->scope->world, call_person(call), call->def, 0);
}

static void run_infect(const struct call *call)
{
    struct person *other = world_person(call->scope->world, scope_counterpart(call));

    if (other && call_person(call)->ailment.def)
        illness_pass_on(call->scope->world, call->scope->dice, call_person(call), other);
    else if (other && other->ailment.def)
        illness_pass_on(call->scope->world, call->scope->dice, other, call_person(call));
}

static void run_tend(const struct call *call)
{
    call_person(call)->ailment.nursed =
        MAX(call_person(call)->ailment.nursed,
            clock_waking_day(call->scope->world->tuning, call->scope->world->now + 1) +
                CLAMP(fixed_round(call->number), 1, 100) - 1);
}

static void run_worsen(const struct call *call)
{
    illness_change(call->scope->world, call_person(call), fixed_round(call->number));
}

static fixed read_demand(const struct call *call)
{
    return selling_demand(call->scope->world, call->def);
}

static void run_sell(const struct call *call)
{
    struct world *world = call->scope->world;
    const struct market_def *market = call->def;
    fixed before = selling_demand(world, market);

    world->player->takings = selling_price(world, market, MAX(0, fixed_round(call->number)));
    ledger_post(world, world->player->takings, market->name);
    if (before >= TIRED && selling_demand(world, market) < TIRED)
        world_say(
            world, TONE_NEWS,
            "The town is tiring of it: prices are down a third for %s. They mend in a week or so.",
            market->name);
}

static fixed read_takings(const struct call *call)
{
    return FIXED(call->scope->world->player->takings);
}

/* clang-format off */
const struct word stakes_words[] = {
    {"difficulty", WORD_ID, ABOUT_WORLD, "The game's.", .gives = "difficulty", .read = read_difficulty},
    {"courting_days", WORD_NUMBER, ABOUT_WORLD, "Its days from meeting to becoming a couple.",
     .read = read_courting_days},
    {"pressure", WORD_NUMBER, ABOUT_PERSON, "How hard things are going for their household just now; 1 if it is not played.",
     .read = read_pressure},
    {"relent", WORD_EFFECT, ABOUT_PERSON, "If they are played, the pressure is off for so many days.",
     .argument = ARGUMENT_NUMBER, .run = run_relent},
    {"weather", WORD_ID, ABOUT_WORLD, "Today's.", .gives = "weather", .read = read_weather},
    {"forecast", WORD_ID, ABOUT_WORLD, "Tomorrow's.", .gives = "weather", .read = read_forecast},
    {"wet", WORD_NUMBER, ABOUT_WORLD, "How wet today is, from 0 to 3.", .read = read_wet},
    {"chill", WORD_NUMBER, ABOUT_WORLD, "How cold, from -3 to 3.", .read = read_chill},
    {"ill", WORD_NUMBER, ABOUT_PERSON, "How ill they are, from 0 to 100.", .read = read_ill},
    {"illness", WORD_ID, ABOUT_PERSON, "With what.", .gives = "illness", .read = read_illness},
    {"ailment", WORD_TEXT, ABOUT_PERSON, "Its name.", .write = write_ailment},
    {"days_ill", WORD_NUMBER, ABOUT_PERSON, "For how long.", .read = read_days_ill},
    {"laid_up", WORD_TRUTH, ABOUT_PERSON, "They are too ill for work or school.", .read = read_laid_up},
    {"nursed", WORD_TRUTH, ABOUT_PERSON, "They have been since last night.", .read = read_nursed},
    {"immune", WORD_TRUTH, ABOUT_PERSON, "They have lately had something, and will not catch it again yet.",
     .read = read_immune},
    {"fall_ill", WORD_EFFECT, ABOUT_PERSON, "They do, unless they are looked after.",
     .takes = "illness", .run = run_fall_ill},
    {"infect", WORD_EFFECT, ABOUT_PAIR, "Either may catch what the other has.", .run = run_infect},
    {"tend", WORD_EFFECT, ABOUT_PERSON, "They count as nursed for so many days, from today.",
     .argument = ARGUMENT_NUMBER, .run = run_tend},
    {"worsen", WORD_EFFECT, ABOUT_PERSON, "Adds to how ill they are.", .argument = ARGUMENT_NUMBER, .run = run_worsen},
    {"demand", WORD_NUMBER, ABOUT_WORLD, "The share of the full price that a market is paying.",
     .takes = "market", .read = read_demand},
    {"sell", WORD_EFFECT, ABOUT_WORLD, "Earns what a market will give for so many dollars' worth.",
     .takes = "market", .argument = ARGUMENT_NUMBER, .run = run_sell},
    {"takings", WORD_NUMBER, ABOUT_WORLD, "What that came to, for a message in the same step.", .read = read_takings},
    {0},
};
/* clang-format on */
