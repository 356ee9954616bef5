#include "world/words.h"

#include "world/ledger.h"
#include "world/prose.h"

static fixed read_hour(const struct call *call)
{
    return clock_hour(call->scope->world->now + call->scope->ahead);
}

static fixed read_day(const struct call *call)
{
    return FIXED(clock_day(call->scope->world->now));
}

static fixed read_weekday(const struct call *call)
{
    const struct world *world = call->subject;

    return FIXED(clock_day_of_week(world->tuning, clock_day(world->now + call->scope->ahead)));
}

static fixed read_season(const struct call *call)
{
    const struct world *world = call->subject;

    return FIXED(clock_season(world->tuning, clock_day(world->now)) + 1);
}

static fixed read_dark(const struct call *call)
{
    const struct world *world = call->subject;

    return clock_is_dark(world->tuning, world->now + call->scope->ahead);
}

static void write_today(const struct call *call, struct text *out)
{
    const struct world *world = call->subject;

    text_add(out, clock_weekday(world->tuning, clock_day(world->now)));
}

static fixed read_funds(const struct call *call)
{
    return FIXED(world_household(call->scope->world)->funds);
}

/* The ledger puts it down to whatever the actor is saying or doing. In a move, it is the money of
 * whoever made it. */
static void change_funds(const struct scope *scope, fixed dollars)
{
    const struct body *body = world_body(scope->world, scope->actor);
    const struct action_def *action = body ? task_action(&body->tasks[TASK_MAIN]) : NULL;
    const struct person *actor = world_person(scope->world, scope->actor);
    const char *cause = action ? action->label : "Sundries";

    if (scope->account || scope->social)
        cause = scope->account ? scope->account : scope->social->label;
    /* The ledger has a column for the sum that a label ends with. */
    const char *sum = strstr(cause, ", for $");
    char *entry = text_format("%.*s", (int)(sum ? (size_t)(sum - cause) : strlen(cause)), cause);

    if (actor && actor->household && scope->event && !world_is_ours(scope->world, actor) &&
        chronicle_event(&scope->world->chronicle, scope->event)->move)
        ledger_post_to(scope->world, actor->household, fixed_round(dollars), entry);
    else
        ledger_post(scope->world, fixed_round(dollars), entry);
    free(entry);
}

static void run_pay(const struct call *call)
{
    change_funds(call->scope, -call->number);
}

static void run_earn(const struct call *call)
{
    change_funds(call->scope, call->number);
}

static void run_say(const struct call *call)
{
    world_say(call->subject, TONE_PLAIN, "%s", call->text);
}

/* It is for whichever household it is about, which in a shared town may not be the one in focus. */
static void say_to_those_concerned(const struct call *call, enum tone tone)
{
    struct world *world = call->subject;
    const struct person *people[] = {world_person(world, call->scope->actor),
                                     world_person(world, call->scope->other)};
    person_id elsewhere = 0;

    for (int i = COUNT_OF(people) - 1; i >= 0; i--) {
        if (people[i] && world_is_ours(world, people[i])) {
            elsewhere = 0;
            break;
        }
        elsewhere = people[i] && world_plays(world, people[i]) ? people[i]->id : elsewhere;
    }
    if (elsewhere && !world_body(world, elsewhere))
        world_tell(world, elsewhere, tone, "%s", call->text);
    else
        world_say(world, tone, "%s", call->text);
}

static void run_announce(const struct call *call)
{
    say_to_those_concerned(call, TONE_NEWS);
}

static void run_warn(const struct call *call)
{
    say_to_those_concerned(call, TONE_ALARM);
}

static void run_in_passing(const struct call *call)
{
    world_weigh_last(call->subject, WEIGHT_PASSING);
}

static void run_big_news(const struct call *call)
{
    world_weigh_last(call->subject, WEIGHT_GREAT);
}

static void run_for_good(const struct call *call)
{
    world_mark_loss(call->subject);
}

static void run_tell(const struct call *call)
{
    const struct lines_def *lines = call->def;

    prose_say(&lines->line, call->scope, TONE_PLAIN);
}

static void run_remark(const struct call *call)
{
    const struct lines_def *lines = call->def;

    if (prose_has_fresh(&lines->line, call->scope))
        run_tell(call);
}

static void run_treasure(const struct call *call)
{
    struct player *player = call->scope->world->player;
    const int seen = player->messages_ever;

    run_remark(call);
    player_weigh(player, seen, WEIGHT_LASTING);
}

/* Outside the paper nothing is drawn, since a phrase may be written for a mere look. */
static void write_line(const struct call *call, struct text *out)
{
    enum { DEPTH_MAX = 2 };
    const struct lines_def *lines = call->def;
    struct scope scope = *call->scope;

    if (++scope.depth > DEPTH_MAX)
        return;
    if (scope.telling && scope.telling->dice)
        prose_write(&lines->line, &scope, out);
    else
        phrase_write(phrasing_first(&lines->line, &scope), &scope, out);
}

static fixed read_hazards(const struct call *call)
{
    const struct world *world = call->subject;

    return world->player->safe ? 0
                               : world->player->pace.pressure * (100 - world->player->calm) / 100;
}

static fixed read_at_home(const struct call *call)
{
    return !world_is_away(call->subject);
}

static fixed read_at_venue(const struct call *call)
{
    return call->scope->world->scene->lot.place != NULL;
}

static fixed read_journey(const struct call *call)
{
    const struct body *body = world_body(call->scope->world, call->scope->actor);

    return body ? span_to_minutes(body->journey) : 0;
}

static void write_here(const struct call *call, struct text *out)
{
    const struct world *world = call->subject;

    town_write_location(&world->town, scene_location(world->scene), out);
}

static fixed read_players(const struct call *call)
{
    return FIXED(call->scope->world->players.count);
}

static fixed read_day_length(const struct call *call)
{
    return fixed_div(call->scope->world->real_days.length, 60);
}

/* clang-format off */
const struct word world_words[] = {
    {"hour", WORD_NUMBER, ABOUT_WORLD, "Hours since midnight.", .read = read_hour},
    {"day", WORD_NUMBER, ABOUT_WORLD, "The day, from 1.", .read = read_day},
    {"weekday", WORD_NUMBER, ABOUT_WORLD, "The day of the week, from 1.", .read = read_weekday},
    {"season", WORD_NUMBER, ABOUT_WORLD, "The season, from 1 for spring to 4 for winter.", .read = read_season},
    {"dark", WORD_TRUTH, ABOUT_WORLD, "It is between dusk and dawn.", .read = read_dark},
    {"today", WORD_TEXT, ABOUT_WORLD, "The name of the weekday.", .write = write_today},
    {"line", WORD_TEXT, ABOUT_WORLD, "One of these lines, inside a phrase. Outside the paper it is the first that fits.", .takes = "lines",
     .write = write_line},
    {"hazards", WORD_NUMBER, ABOUT_WORLD, "The player's scale for their chances, times the pressure; 0 with --safe.",
     .read = read_hazards},
    {"at_home", WORD_TRUTH, ABOUT_WORLD, "This lot is the household's.", .read = read_at_home},
    {"at_venue", WORD_TRUTH, ABOUT_WORLD, "It is one of the town's places.", .read = read_at_venue},
    {"here", WORD_TEXT, ABOUT_WORLD, "Its name or address.", .write = write_here},
    {"journey", WORD_NUMBER, ABOUT_WORLD, "Minutes of the actor's walk to it.", .read = read_journey},
    {"funds", WORD_NUMBER, ABOUT_WORLD, "The household's dollars.", .read = read_funds},
    {"pay", WORD_EFFECT, ABOUT_WORLD, "The household on the lot, or in a move its maker's, spends dollars, as far as there are any. For anybody else's, see give and spend.",
     .argument = ARGUMENT_NUMBER, .run = run_pay},
    {"earn", WORD_EFFECT, ABOUT_WORLD, "The household on the lot, or in a move its maker's, gains dollars. For anybody else's, see give and spend.",
     .argument = ARGUMENT_NUMBER, .run = run_earn},
    {"say", WORD_EFFECT, ABOUT_WORLD, "Prints a message.",
     .argument = ARGUMENT_TEXT, .run = run_say},
    {"announce", WORD_EFFECT, ABOUT_WORLD, "Prints a message that also stops a skip.",
     .argument = ARGUMENT_TEXT, .run = run_announce},
    {"warn", WORD_EFFECT, ABOUT_WORLD, "Prints a message that stops the clock.",
     .argument = ARGUMENT_TEXT, .run = run_warn},
    {"for_good", WORD_EFFECT, ABOUT_WORLD, "The last message was of what cannot be undone, so run prints it.",
     .run = run_for_good},
    {"big_news", WORD_EFFECT, ABOUT_WORLD, "What has just been said heads the next card.", .run = run_big_news},
    {"in_passing", WORD_EFFECT, ABOUT_WORLD, "What has just been said matters only now, and is left off a later card.",
     .run = run_in_passing},
    {"tell", WORD_EFFECT, ABOUT_WORLD, "Prints one of these lines.",
     .takes = "lines", .run = run_tell},
    {"remark", WORD_EFFECT, ABOUT_WORLD, "The same, unless the player has lately had them all.",
     .takes = "lines", .run = run_remark},
    {"treasure", WORD_EFFECT, ABOUT_WORLD, "A remark that is kept for the morning's card.",
     .takes = "lines", .run = run_treasure},
    {"players", WORD_NUMBER, ABOUT_WORLD, "How many households are played.", .read = read_players},
    {"day_length", WORD_NUMBER, ABOUT_WORLD, "The real minutes of a day; 0 if the game moves only when it is played.",
         .read = read_day_length},
    {0},
};
/* clang-format on */
