/* The commands for making moves and answering them, and for a model's advice to a townsperson. */
#include "base/utf8.h"

#include "command/argument.h"
#include "household/schemes.h"
#include "motive/choice.h"
#include "motive/impulses.h"
#include "motive/moves.h"
#include <strings.h>

enum { ACCOUNT_COLUMNS_MAX = 300, LETTER_COLUMNS_MAX = 140 };

static bool read_resident(const struct request *request, int *at, person_id *id)
{
    const struct person *person =
        *at < request->count ? argument_resident(request, request->words[(*at)++]) : NULL;

    *id = person ? person->id : 0;
    return person != NULL;
}

static bool is_a_name(const struct request *request, int at)
{
    return at < request->count && *request->words[at] != '#';
}

static bool is_unknown(const struct request *request, int at)
{
    if (!is_a_name(request, at))
        return false;
    EACH_PTR (const struct person, person, request->world->town.residents)
        if (argument_is_called(person, request->words[at]))
            return false;
    return true;
}

/* A full name that is nobody's has been left as two words, and so has upset their count. */
static bool names_are_known(const struct request *request, int from, int extra)
{
    for (int at = from; at < request->count; at++) {
        if (!is_unknown(request, at))
            continue;
        const bool surname =
            extra > 0 && at > from && is_a_name(request, at - 1) && !is_unknown(request, at + 1);
        const int first = at - surname;
        const bool both = extra > 0 && is_a_name(request, first + 1);

        return text_fail(request->why, "there is nobody called '%s%s%s' in town",
                         request->words[first], both ? " " : "",
                         both ? request->words[first + 1] : "");
    }
    return true;
}

static bool run_try(const struct request *request)
{
    const struct person *person = argument_one_of_ours(request, request->words[0]);
    const struct move_def *move = person ? argument_def(request, "move", request->words[1]) : NULL;
    int at = 2;

    if (!move)
        return false;
    struct intent intent = {move, .actor = person->id};
    const int people = (move->aim != AIM_NOBODY) + move->third,
              extra = request->count - at - people - (move->topic != TOPIC_NONE);

    if (extra && people && !names_are_known(request, at, extra))
        return false;
    if (extra)
        return text_fail(request->why, "usage: try PERSON %s%s%s%s", move->sym.id,
                         move->aim != AIM_NOBODY ? " RESIDENT" : "", move->third ? " ANOTHER" : "",
                         move->topic != TOPIC_NONE ? " #SECRET" : "");
    if ((move->aim != AIM_NOBODY && !read_resident(request, &at, &intent.other)) ||
        (move->third && !read_resident(request, &at, &intent.third)))
        return false;
    intent.topic = at < request->count ? argument_id(request->words[at]) : 0;
    return schemes_make(request->world, intent, NULL, request->why);
}

static bool write_in(const struct request *request, struct intent intent)
{
    const char *words = request->words[request->count - 1];

    if (utf8_width(words) > LETTER_COLUMNS_MAX)
        return text_fail(request->why, "the paper has room for %d letters, and that is %d",
                         LETTER_COLUMNS_MAX, utf8_width(words));
    return schemes_make(request->world, intent, words, request->why);
}

static bool run_letter(const struct request *request)
{
    const struct paper_settings *settings = &request->world->tuning->paper;
    const struct person *person = argument_one_of_ours(request, request->words[0]);
    bool against = strcasecmp(request->words[1], "against") == 0;
    int at = 2;

    if (!person)
        return false;
    if (!against && strcasecmp(request->words[1], "for") != 0)
        return text_fail(request->why, "a letter is 'for' someone or 'against' them");

    struct intent intent = {against ? settings->letter_against : settings->letter_for,
                            .actor = person->id};

    return read_resident(request, &at, &intent.other) && write_in(request, intent);
}

static bool run_notice(const struct request *request)
{
    const struct person *person = argument_one_of_ours(request, request->words[0]);

    return person && write_in(request, (struct intent){request->world->tuning->paper.notice,
                                                       .actor = person->id});
}

/* Writing back answers the last note that came. */
static void keep_note_from(struct world *world, person_id writer, person_id reader)
{
    for (int i = world->town.intrigue.plans.count - 1; i >= 0; i--) {
        struct plan *plan = &world->town.intrigue.plans.items[i];

        if (plan->intent.move == world->tuning->intrigue.note && plan->intent.actor == writer &&
            plan->intent.other == reader) {
            moves_answer(world, plan, REPLY_YES);
            return;
        }
    }
}

static bool run_note(const struct request *request)
{
    const struct person *person = argument_one_of_ours(request, request->words[0]);
    /* It has no terms, but a figure keeps it out of the menus of moves. */
    struct intent intent = {request->world->tuning->intrigue.note, person ? person->id : 0,
                            .amount = 1};
    int at = 1;

    if (!person || !read_resident(request, &at, &intent.other))
        return false;
    if (!world_is_rivals(request->world, world_person(request->world, intent.other)))
        return text_fail(request->why, "a note is for another player's people");
    if (utf8_width(request->words[2]) > ACCOUNT_COLUMNS_MAX)
        return text_fail(request->why, "that is more than %d letters", ACCOUNT_COLUMNS_MAX);
    if (!schemes_put(request->world, intent, request->words[2], request->why))
        return false;
    keep_note_from(request->world, intent.other, intent.actor);
    return true;
}

/* Turning down the town's favours and invitations puts it off as silence does. */
static void note_reply(struct world *world, const struct plan *plan, int reply)
{
    const bool declined = reply == REPLY_NO && moves_would_lapse(world, plan);

    world->player->ignored = CLAMP(world->player->ignored + (declined ? 1 : -1), 0, IGNORED_MAX);
}

static struct plan *awaiting_us(const struct request *request)
{
    struct world *world = request->world;
    struct plan *plan = intrigue_plan(&world->town.intrigue, argument_id(request->words[0]));

    if (plan && world_plan_awaits(world, plan, world->player))
        return plan;
    text_fail(request->why,
              "'%s' is not waiting for an answer; options has the numbers of those that are",
              request->words[0]);
    return NULL;
}

static bool run_counter(const struct request *request)
{
    struct world *world = request->world;
    struct plan *plan = awaiting_us(request);

    if (!plan)
        return false;
    struct intent offer = schemes_turned_round(&plan->intent);

    if (!offer.move)
        return text_fail(request->why, "there is no haggling over that");
    if (!argument_terms(request, request->words[1], &offer) ||
        !schemes_can_put(world, &offer, request->why))
        return false;
    moves_withdraw(world, plan);
    return schemes_put(world, offer, NULL, request->why);
}

static bool run_withdraw(const struct request *request)
{
    struct world *world = request->world;
    struct plan *plan = intrigue_plan(&world->town.intrigue, argument_id(request->words[0]));

    if (!plan || !(schemes_is_our_offer(world, plan) || schemes_is_intended(world, plan)))
        return text_fail(request->why,
                         "'%s' is not an offer or an errand of yours that is still open",
                         request->words[0]);
    if (plan->stage == PLAN_ASKING)
        world_tell(world, plan->intent.other, TONE_NEWS, "%s has thought better of %s.",
                   world_person(world, plan->intent.actor)->first, plan->intent.move->name);
    moves_withdraw(world, plan);
    return true;
}

static bool run_settle(const struct request *request)
{
    struct world *world = request->world;
    struct plan *plan = awaiting_us(request);
    fixed reply;

    if (!plan ||
        !argument_number(request, request->words[1], UNIT_NONE,
                         (struct range){FIXED_ONE, FIXED(REPLIES_MAX)}, &reply) ||
        !moves_can_answer(world, plan, fixed_round(reply) - 1, request->why))
        return false;
    note_reply(world, plan, fixed_round(reply) - 1);
    impulses_run(world);
    moves_answer(world, plan, fixed_round(reply) - 1);
    return true;
}

static bool run_counsel(const struct request *request)
{
    struct world *world = request->world;
    struct plan *plan = intrigue_plan(&world->town.intrigue, argument_id(request->words[0]));
    const struct move_def *move = argument_def(request, "move", request->words[1]);
    bool open = false;

    if (!move || !plan || plan->stage != PLAN_PONDERING || plan->said)
        return move && text_fail(request->why, "nobody is thinking that over");
    if (utf8_width(request->words[2]) > ACCOUNT_COLUMNS_MAX)
        return text_fail(request->why, "that is more than %d letters", ACCOUNT_COLUMNS_MAX);
    prospect_vec options =
        choice_for_townsperson(world, world_person(world, plan->intent.actor), false);

    for (int i = 0; i < options.count && !open; i++) {
        open = options.items[i].intent.move == move;
        if (open && plan->intent.move != move)
            plan->intent = choice_as_drawn(&options, i);
    }
    VEC_FREE(options);
    if (open)
        plan->said = mem_strdup(request->words[2]);
    return open || text_fail(request->why, "that move is not open to them");
}

/* clang-format off */
const struct command move_commands[] = {
    {"try", "PERSON MOVE [RESIDENT]...", "make a move, as the menus of moves do", 2, 5, .full_names = true, .run = run_try},
    {"settle", "#MATTER 1|2|3|4", "answer a resident's", 2, 2, .run = run_settle},
    {"counter", "#MATTER TERMS", "haggle over a player's offer: any of sum, interest and days, as in $500 10% 7d", 2, 2, true, .run = run_counter, .only = ONLY_SHARED},
    {"withdraw", "#MATTER", "take back an offer to a player, or a move that is waiting", 1, 1, .run = run_withdraw},
    {"counsel", "#PLAN MOVE WORDS", "a model's choice for a resident, and why", 3, 3, true, .run = run_counsel, .only = ONLY_ALONE},
    {"letter", "PERSON for|against RESIDENT WORDS", "write to the paper", 4, 4, true, .full_names = true, .run = run_letter, .verbatim = true},
    {"notice", "PERSON WORDS", "place a notice in it", 2, 2, true, .run = run_notice, .verbatim = true},
    {"note", "PERSON RESIDENT WORDS", "write to another player, in private", 3, 3, true, .full_names = true, .run = run_note, .verbatim = true, .only = ONLY_SHARED},
    {0},
};
/* clang-format on */
