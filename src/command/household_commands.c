/* The commands that any player may give. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "act/autonomy.h"
#include "act/orders.h"
#include "act/places.h"
#include "base/utf8.h"
#include "command/argument.h"
#include "game/days.h"
#include "game/game.h"
#include "household/dilemma.h"
#include "household/household.h"
#include "household/projects.h"
#include "household/promotion.h"
#include "household/rent.h"
#include "household/succession.h"
#include "household/travel.h"
#include "household/wants.h"
#include "household/work.h"
#include "money/business.h"
#include "person/care.h"
#include "town/draft.h"

static enum tone stop_for(const struct world *world)
{
    return world->player->heeded ? TONE_ALARM : TONE_COUNT;
}

static bool run_wait(const struct request *request)
{
    struct range limits = {0, span_to_minutes(request->world->player->wait_limit
                                                  ? request->world->player->wait_limit
                                                  : WORLD_RUN_DAYS_MAX * DAY)};
    fixed minutes;

    if (!argument_number(request, request->words[0], UNIT_SPAN, limits, &minutes) ||
        !game_can_wait(request->world, request->why))
        return false;
    game_wait(request->world, request->world->now + span_from_minutes(minutes),
              stop_for(request->world));
    return true;
}

static bool run_goodnight(const struct request *request)
{
    struct world *world = request->world;

    if (!game_can_wait(world, request->why))
        return false;
    days_note_parting(world, world->player);
    world->player->looked_in = true;
    game_skip_to_morning(world, stop_for(world));
    return true;
}

static bool run_admit(const struct request *request)
{
    bool open = !request->world->closed, read = argument_switch(request, request->words[0], &open);

    request->world->closed = !open;
    return read;
}

static bool run_watchers(const struct request *request)
{
    return argument_switch(request, request->words[0], &request->world->player->watchable);
}

static bool run_free_will(const struct request *request)
{
    bool on;

    if (!argument_switch(request, request->words[0], &on))
        return false;
    request->world->player->free_will = on;
    autonomy_wake(request->world);
    return true;
}

/* Lower is better: one that is allowed, then one that is free, then the nearest. */
static int rank_offer(struct world *world, struct body *body, struct order offer)
{
    const struct object *object = lot_object(&world->scene->lot, offer.target);
    int rank = point_distance(world_body_at(world, body), offers_place(world, body, offer));

    if (object && !places_any_free(world, body, object))
        rank += 2 * LOT_SIDE_MAX;
    return offers_judge(world, body, offer, NULL) == VERDICT_ALLOWED ? rank
                                                                     : rank + 4 * LOT_SIDE_MAX;
}

/* Fills in the order's target from among those on offer that the word, if any, names. */
static bool pick_target(const struct request *request, struct body *body, struct order *order)
{
    struct world *world = request->world;
    const char *word = request->count > 2 ? request->words[2] : NULL;
    const struct action_def *action = order->action;
    order_vec offers = offers_list(world, body);
    int best = -1;

    EACH (const struct order, offer, offers) {
        const struct object *object = lot_object(&world->scene->lot, offer->target);

        if (offer->action != action || (word && (!object || !argument_names(word, object))))
            continue;
        struct order candidate = {action, offer->target, offer->other, order->social};
        int rank = rank_offer(world, body, candidate);

        if (best < 0 || rank < best) {
            best = rank;
            *order = candidate;
        }
    }
    VEC_FREE(offers);
    if (best < 0 && word)
        return text_fail(request->why, "no '%s' here offers %s", word, action->sym.id);
    return best >= 0 || text_fail(request->why, "nothing here offers %s", action->sym.id);
}

static bool run_do(const struct request *request)
{
    struct body *body = argument_member(request, request->words[0]);
    struct order order = {.social =
                              tuning_find(request->world->tuning, "social", request->words[1])};

    if (!body)
        return false;
    order.action = order.social ? request->world->tuning->talk.approach
                                : argument_def(request, "action", request->words[1]);
    if (!order.action)
        return false;
    if (order.action->target == TARGET_CONTACT && request->count > 2) {
        const struct person *contact = argument_contact(request, body, request->words[2]);

        if (!contact)
            return false;
        order.other = contact->id;
    } else if (order.action->target == TARGET_PERSON && request->count > 2) {
        const struct body *other = argument_here(request, request->words[2]);

        if (!other)
            return false;
        order.other = other->id;
    } else if (!pick_target(request, body, &order)) {
        return false;
    }
    return orders_give(request->world, body, order, request->why);
}

static bool run_tend(const struct request *request)
{
    struct body *body = argument_member(request, request->words[0]);
    const struct matter_def *matter =
        body ? argument_def(request, "matter", request->words[1]) : NULL;

    return matter && orders_see_to(request->world, body, matter, request->why);
}

static bool run_cancel(const struct request *request)
{
    struct body *body = argument_member(request, request->words[0]);

    return body && orders_cancel(request->world, body, request->why);
}

static bool run_job(const struct request *request)
{
    struct person *person = argument_one_of_ours(request, request->words[0]);
    const char *word = request->words[1];

    if (!person)
        return false;
    if (strcasecmp(word, "quit") == 0)
        return work_quit(request->world, person, request->why);
    if (strcasecmp(word, "home") == 0)
        return work_keep_house(request->world, person, request->why);
    if (strcasecmp(word, "retire") == 0)
        return work_retire(request->world, person, request->why);
    if (strcasecmp(word, "apply") == 0)
        return promotion_apply(request->world, person, request->why);
    if (strcasecmp(word, "off") == 0)
        return work_take_day_off(request->world, person, request->why);
    EACH (const struct career_def, named, request->world->tuning->careers)
        word = strcasecmp(named->name, request->words[1]) == 0 &&
                       !tuning_find(request->world->tuning, "career", word)
                   ? named->sym.id
                   : word;

    const struct career_def *career = argument_def(request, "career", word);

    return career && work_apply(request->world, person, career, request->why);
}

static bool run_effort(const struct request *request)
{
    struct person *person = argument_one_of_ours(request, request->words[0]);
    const struct effort_def *effort =
        person ? argument_def(request, "effort", request->words[1]) : NULL;

    if (!effort)
        return false;
    if (!person->job.career)
        return text_fail(request->why, "%s has no job", person->first);
    person->job.effort = effort;
    return true;
}

static bool run_answer(const struct request *request)
{
    struct person *person = argument_one_of_ours(request, request->words[0]);
    bool first = strcmp(request->words[1], "1") == 0;

    if (person && !first && strcmp(request->words[1], "2") != 0)
        return text_fail(request->why, "the answer is 1 or 2");
    return person && dilemma_answer(request->world, person, first, request->why);
}

static bool run_aspire(const struct request *request)
{
    struct person *person = argument_one_of_ours(request, request->words[0]);
    const struct aspiration_def *def =
        person ? argument_def(request, "aspiration", request->words[1]) : NULL;

    return def && wants_aspire(request->world, person, def, request->why);
}

static bool run_reward(const struct request *request)
{
    struct person *person = argument_one_of_ours(request, request->words[0]);
    const struct reward_def *def =
        person ? argument_def(request, "reward", request->words[1]) : NULL;

    return def && wants_buy(request->world, person, def, request->why);
}

/* The card is made of messages. A first name alone might be anybody's, so it is left. */
static void rename_in(struct message *message, const struct person *person, const char *name)
{
    char *was = text_format("%s %s", person->first, person->last);
    const char *at = strstr(message->text, was);

    if (at) {
        char *text = text_format("%.*s%s%s", (int)(at - message->text), message->text, name,
                                 at + strlen(person->first));

        free(message->text);
        message->text = text;
    }
    free(was);
}

static bool run_name(const struct request *request)
{
    struct person *person = argument_one_of_ours(request, request->words[0]);
    const char *name = request->words[1];

    if (!person)
        return false;
    if (utf8_width(name) == 0 || utf8_width(name) > NAME_COLUMNS_MAX ||
        strchr("#0123456789", *name))
        return text_fail(request->why, "a name starts with a letter, and has at most %d of them",
                         NAME_COLUMNS_MAX);
    EACH (struct message, message, request->world->player->messages)
        rename_in(message, person, name);
    free(person->first);
    person->first = mem_strdup(name);
    return true;
}

static bool run_will(const struct request *request)
{
    struct person *person = argument_one_of_ours(request, request->words[0]);
    const struct person *heir = person ? argument_resident(request, request->words[1]) : NULL;

    return heir && succession_name_heir(request->world, person, heir, request->why);
}

static bool run_handover(const struct request *request)
{
    struct person *heir = argument_resident(request, request->words[0]);

    return heir && succession_step_down(request->world, heir, request->why);
}

static bool run_downsize(const struct request *request)
{
    return rent_take_cheap_lease(request->world, request->why);
}

static bool run_difficulty(const struct request *request)
{
    const struct difficulty_def *difficulty =
        argument_def(request, "difficulty", request->words[0]);

    if (difficulty)
        request->world->difficulty = difficulty;
    return difficulty != NULL;
}

static bool run_day_length(const struct request *request)
{
    int seconds;

    if (!days_read_length(request->words[0], &seconds, request->why))
        return false;
    request->world->real_days = (struct real_days){.length = seconds};
    return true;
}

static bool run_switch(const struct request *request)
{
    const struct person *person = argument_resident(request, request->words[0]);

    if (request->world->shared && world_members(request->world)->count > 0)
        return text_fail(request->why, "in a shared town, a household is played to its end");
    return person && household_switch(request->world, person->household, request->why);
}

static void add_places(const struct world *world, struct text *why)
{
    if (!why)
        return;
    text_add(why, ". The places are home");
    EACH (const struct place_def, place, world->tuning->places)
        if (business_welcomes(world, place) && !town_is_shut(&world->town, place))
            text_addf(why, ", %s", place->sym.id);
}

static bool travel(const struct request *request, person_id who, const char *word)
{
    struct world *world = request->world;
    struct outing outing = {who, .to.place = tuning_find(world->tuning, "place", word)};

    if (strcasecmp(word, "home") == 0) {
        outing.to = (struct location){NULL, world->player->home};
    } else if (!outing.to.place) {
        const struct person *resident = argument_resident(request, word);

        if (!resident) {
            add_places(world, request->why);
            return false;
        }
        outing = travel_to_see(world, who, resident);
    }
    if (travel_go(world, outing, request->why))
        return true;
    if (outing.to.place && !business_welcomes(world, outing.to.place))
        add_places(world, request->why);
    return false;
}

static bool run_go(const struct request *request)
{
    return travel(request, 0, request->words[0]);
}

static bool run_send(const struct request *request)
{
    const struct person *person = argument_one_of_ours(request, request->words[0]);

    return person && travel(request, person->id, request->words[1]);
}

static bool run_greet(const struct request *request)
{
    const struct person *member = argument_one_of_ours(request, request->words[0]);
    const struct person *walker = member ? argument_resident(request, request->words[1]) : NULL;

    return walker && travel_greet(request->world, member->id, walker, request->why);
}

static bool run_protect(const struct request *request)
{
    bool on;

    if (!argument_switch(request, request->words[0], &on))
        return false;
    const struct person *person = argument_resident(request, request->words[1]);

    if (!person)
        return false;
    town_household(&request->world->town, person->household)->sheltered = on;
    care_review_all(request->world);
    return true;
}

static bool set_regard(const struct request *request, enum regard regard)
{
    struct person *person = argument_resident(request, request->words[0]);

    if (person)
        player_set_regard(request->world->player, person->id, regard);
    return person != NULL;
}

static bool run_follow(const struct request *request)
{
    return set_regard(request, REGARD_FOLLOWED);
}

static bool run_mute(const struct request *request)
{
    return set_regard(request, REGARD_MUTED);
}

static bool run_unfollow(const struct request *request)
{
    return set_regard(request, REGARD_NONE);
}

static bool run_shelve(const struct request *request)
{
    return projects_shelve(request->world, request->why);
}

static bool run_forgo(const struct request *request)
{
    return projects_forgo(request->world, request->why);
}

static bool run_payoff(const struct request *request)
{
    return projects_pay(request->world, request->why);
}

/* clang-format off */
const struct command household_commands[] = {
    {"wait", "90m|12h|3d", "let time pass", 1, 1, .run = run_wait, .idle = true},
    {"goodnight", "", "live on free will until the morning", 0, 0, .run = run_goodnight, .idle = true},
    {"freewill", "on|off", "let people choose for themselves, or not", 1, 1, .run = run_free_will},
    {"do", "PERSON ACTION [TARGET]", "give an order: an action or a social", 2, 3, .run = run_do},
    {"tend", "PERSON MATTER", "see to all of something, such as crops", 2, 2, .run = run_tend},
    {"cancel", "PERSON", "take back the last order", 1, 1, .run = run_cancel},
    {"job", "PERSON CAREER", "take a job; or apply, quit, home, retire, off", 2, 2, .run = run_job},
    {"effort", "PERSON hard|steady|easy", "set how they work", 2, 2, .run = run_effort},
    {"answer", "PERSON 1|2", "settle their dilemma", 2, 2, .run = run_answer},
    {"aspire", "PERSON ASPIRATION", "change what they aim for in life", 2, 2, .run = run_aspire},
    {"reward", "PERSON REWARD", "spend their satisfaction", 2, 2, .run = run_reward},
    
    {"name", "PERSON NAME", "change their first name", 2, 2, true, .run = run_name},
    {"go", "home|PLACE|RESIDENT", "take the household there", 1, 1, true, .run = run_go},
    {"send", "PERSON home|PLACE|RESIDENT", "send one of them, alone", 2, 2, true, .run = run_send},
    {"greet", "PERSON RESIDENT", "stop a passer-by", 2, 2, true, .run = run_greet},
    {"protect", "on|off RESIDENT", "have their household looked after", 2, 2, true, .run = run_protect, .only = ONLY_ALONE},
    {"follow", "RESIDENT", "have the paper keep up with them", 1, 1, true, .run = run_follow},
    {"mute", "RESIDENT", "have it leave them out", 1, 1, true, .run = run_mute},
    {"unfollow", "RESIDENT", "undo either", 1, 1, true, .run = run_unfollow},
    {"switch", "RESIDENT", "play their household instead", 1, 1, true, .run = run_switch},
    {"will", "PERSON RESIDENT", "name their heir", 2, 2, true, .run = run_will},
    {"handover", "RESIDENT", "make them head of the family now", 1, 1, true, .run = run_handover, .at_home = true},
    {"difficulty", "gentle|standard|harsh", "change it, from now on", 1, 1, .run = run_difficulty, .founders = true},
    {"daylength", "24h|90m|off", "have days pass while you are away", 1, 1, .run = run_day_length, .founders = true},
    {"admit", "on|off", "let newcomers join the town, or not", 1, 1, .run = run_admit, .only = ONLY_SHARED, .founders = true},
    {"watchers", "on|off", "let others watch you play, or not", 1, 1, .run = run_watchers, .only = ONLY_SHARED},
    {"shelve", "", "put the house's project aside, for another", 0, 0, .run = run_shelve, .at_home = true},
    {"forgo", "", "decline an aim that has not been begun", 0, 0, .run = run_forgo, .at_home = true},
    {"downsize", "", "take the cheap lease of the house", 0, 0, .run = run_downsize, .at_home = true},
    {"payoff", "", "end the household's trouble, at its price", 0, 0, .run = run_payoff, .at_home = true},
    {0},
};
/* clang-format on */
