#include "motive/moves.h"

#include "motive/appointments.h"
#include "motive/choice.h"
#include "motive/impulses.h"
#include "motive/motives.h"
#include "motive/move_news.h"
#include "person/bonds.h"
#include "person/kin.h"
#include "world/knowledge.h"

static event_id record(struct world *world, const struct intent *intent, struct event event)
{
    event.cause = event.cause ? event.cause : intent->cause ? intent->cause : intent->topic;
    event.topic = intent->topic;
    event.root = intent->root;
    event.reasons = intent->reasons;
    VEC_PUSH(event.people, intent->actor);
    if (intent->other)
        VEC_PUSH(event.people, intent->other);
    if (intent->third)
        VEC_PUSH(event.people, intent->third);
    return world_record(world, event);
}

static event_id resolve(struct world *world, const struct intent *intent, int reply,
                        struct event event)
{
    const struct move_def *move = intent->move;
    struct person *actor = world_person(world, intent->actor);
    struct motive *motive =
        motives_find(world, actor, intent->reasons.motive, intent->reasons.about);
    struct pcg dice =
        pcg_keyed_by(world->seed, move->sym.stream, actor->id, -clock_day(world->now));
    struct scope scope = choice_scope(world, intent);
    event_id outer = world->cause;
    const struct person *target = move->event->secret ? NULL : world_person(world, intent->other);
    const int polled = move_news_votes(world, actor),
              target_polled = move_news_votes(world, target);

    if (motive)
        motives_ease(
            world, motive,
            fixed_round(fixed_mul(amount_of(&move->advertise, motive->def, 0),
                                  reply == REPLY_YES ? FIXED_ONE : world->tuning->intrigue.spent)));
    struct bond *bond =
        intent->other ? bond_between(&world->town, intent->actor, intent->other) : NULL;

    if (!bond && intent->other && move->asks && world_plays(world, actor))
        bond = bonds_meet(world, actor, world_person(world, intent->other));
    /* Anything that the other knows of counts as being in touch. */
    if (bond && move->event->secret != 1)
        bond->spoke = world->now;
    event.move = move;
    event.kind = reply == REPLY_YES || !move->fails ? move->event
                 : move->outcomes[reply]            ? move->outcomes[reply]
                                                    : move->fails;
    event.amount = intent->amount ? intent->amount : choice_cost(world, intent);
    event.business = intent->business;
    world->cause = 0;
    world->cause = scope.event = record(world, intent, event);
    scope.dice = &dice;
    scope.account = move->name;
    move_news_tell(world, intent, scope.event);
    impulses_run(world);
    effects_run(reply == REPLY_YES  ? &move->effects
                : reply == REPLY_NO ? &move->otherwise
                                    : &move->after[reply],
                &scope, &dice);
    world->cause = outer;
    move_news_tell_traces(world, intent, scope.event);
    impulses_run(world);
    move_news_tell_swing(world, actor, polled);
    move_news_tell_swing(world, target, target_polled);
    return scope.event;
}

static struct plan *add_plan(struct world *world, const struct intent *intent,
                             enum plan_stage stage, int days, const char *said)
{
    struct intrigue *intrigue = &world->town.intrigue;

    VEC_PUSH(intrigue->plans,
             (struct plan){++intrigue->last_plan, stage, *intent, clock_day(world->now) + days - 1,
                           .said = said ? mem_strdup(said) : NULL});
    return &VEC_LAST(intrigue->plans);
}

static void note_attempt(struct world *world, const struct intent *intent)
{
    VEC_PUSH(world_person(world, intent->actor)->attempts,
             (struct attempt){intent->move, intent->other, clock_day(world->now)});
    if (intent->move->unrepeated && intent->other)
        VEC_PUSH(world_person(world, intent->other)->attempts,
                 (struct attempt){intent->move, 0, clock_day(world->now)});
}

void moves_write_ask(struct world *world, const struct intent *intent, struct text *out)
{
    const struct scope scope = choice_scope(world, intent);
    const struct person *actor = world_person(world, intent->actor),
                        *other = world_person(world, intent->other);
    const char *kin = kin_name(world, other, actor);
    char *name = text_format("%s %s ", actor->first, actor->last);
    struct text text = {0};

    phrase_write(intent->move->asks, &scope, &text);
    if (kin && strncmp(text_str(&text), name, strlen(name)) == 0)
        text_addf(out, "%s's %s ", other->first, kin);
    text_add(out, text_str(&text));
    text_free(&text);
    free(name);
}

/* With no other, it is the asking that they remember. */
static void note_asking(struct world *world, const struct intent *intent)
{
    struct person *asked = world_person(world, intent->other);
    struct player *player = world_player_of(world, asked->household);
    const struct attempt asking = {intent->move, 0, clock_day(world->now)};

    VEC_PUSH(asked->attempts, asking);
    if (player && intent->move->once)
        VEC_PUSH(player->offers, asking);
}

static void ask(struct world *world, const struct intent *intent, const char *said)
{
    const int days = intent->move == world->tuning->intrigue.note
                         ? world->tuning->intrigue.fades
                         : world->tuning->intrigue.answer_days;
    const struct plan *plan = add_plan(world, intent, PLAN_ASKING, days, said);
    const char *actor = world_person(world, intent->actor)->first,
               *other = world_person(world, intent->other)->first;
    struct text text = {0};

    if (!world_plays(world, world_person(world, intent->actor)))
        note_asking(world, intent);
    moves_write_ask(world, intent, &text);
    if (intent->move == world->tuning->intrigue.note) {
        world_tell(world, intent->other, TONE_NEWS, "%s \"%s\"", text_str(&text), said ? said : "");
        world_tell(world, intent->actor, TONE_PLAIN, "%s's note is on its way to %s.", actor,
                   other);
    } else {
        world_tell(world, intent->other, TONE_NEWS, "%s" MOVES_ASK_MESSAGE "%s.", text_str(&text),
                   clock_weekday(world->tuning, plan->due));
        if (intent->move->counter)
            world_tell(world, intent->actor, TONE_PLAIN, "Sent: %s" MOVES_ASK_MESSAGE "%s.",
                       text_str(&text), clock_weekday(world->tuning, plan->due));
        else
            world_tell(world, intent->actor, TONE_PLAIN,
                       "%s has sent word to %s, whose household has %d days to answer.", actor,
                       other, days);
    }
    text_free(&text);
}

static bool is_played(const struct world *world, person_id id)
{
    return id && world_plays(world, world_person(world, id));
}

bool moves_must_wait(const struct world *world, const struct intent *intent)
{
    return intent->move->arranged &&
           ((intent->move->asks && is_played(world, intent->other)) ||
            (is_played(world, intent->actor) && world->now % DAY < intent->move->at));
}

void moves_write_arrangement(struct world *world, const struct intent *intent, struct text *out)
{
    struct scope scope = choice_scope(world, intent);

    phrase_write(intent->move->arranged, &scope, out);
    text_add(out, ", at ");
    clock_write(out, intent->move->at);
}

/* It is an open matter until its hour, and is no news after that. */
static void tell_in_passing(struct world *world, person_id id, const char *text)
{
    struct player *player = world_player_of(world, world_person(world, id)->household);

    if (!player)
        return;
    const int seen = player->messages_ever;

    world_tell(world, id, TONE_PLAIN, "%s.", text);
    player_weigh(player, seen, WEIGHT_PASSING);
}

static void arrange(struct world *world, const struct intent *intent)
{
    const int day = appointments_day(world, intent);
    struct text text = {0};

    add_plan(world, intent, PLAN_ARRANGED, 1, NULL)->due = day;
    moves_write_arrangement(world, intent, &text);
    text_addf(&text, " on %s", clock_weekday(world->tuning, day));
    tell_in_passing(world, intent->actor, text_str(&text));
    if (intent->move->asks)
        tell_in_passing(world, intent->other, text_str(&text));
    text_free(&text);
}

void moves_write_intention(struct world *world, const struct intent *intent, struct text *out)
{
    const struct scope scope = choice_scope(world, intent);

    text_addf(out, "Next for %s, when free: ", world_person(world, intent->actor)->first);
    phrase_write(intent->move->label, &scope, out);
}

void moves_intend(struct world *world, const struct intent *intent, const char *said)
{
    enum { DAYS_HELD = 2 };
    struct text text = {0};

    add_plan(world, intent, PLAN_INTENDED, DAYS_HELD, said);
    moves_write_intention(world, intent, &text);
    world_tell(world, intent->actor, TONE_PLAIN, "%s.", text_str(&text));
    player_weigh(world->player, world->player->messages_ever - 1, WEIGHT_PASSING);
    text_free(&text);
}

event_id moves_make(struct world *world, const struct intent *intent, const char *said)
{
    struct person *actor = world_person(world, intent->actor);
    const struct person *other = world_person(world, intent->other);
    struct pcg dice = pcg_keyed_by(world->seed, intent->move->sym.stream + (uint64_t)intent->other,
                                   actor->id, clock_day(world->now));
    struct scope scope = choice_scope(world, intent);
    bool asking = intent->move->asks && other && world_plays(world, other);
    bool comes_off =
        pcg_chance(&dice, choice_odds(world, intent)) && expr_holds(intent->move->works, &scope);

    if (asking) {
        ask(world, intent, said);
        return 0;
    }
    if ((comes_off || !intent->move->fails) && moves_must_wait(world, intent)) {
        arrange(world, intent);
        return 0;
    }
    note_attempt(world, intent);
    return resolve(
        world, intent, comes_off || !intent->move->fails ? REPLY_YES : REPLY_NO,
        (struct event){.deed = world_plays(world, actor), .said = said ? mem_strdup(said) : NULL});
}

static void set_about(struct world *world, const struct intent *intent, const char *said)
{
    if (intent->move->brews == 0 || !intent->move->sign) {
        moves_make(world, intent, said);
        return;
    }
    event_id sign = record(world, intent, (struct event){.kind = intent->move->sign});

    add_plan(world, intent, PLAN_BREWING, intent->move->brews, said)->sign = sign;
    impulses_run(world);
}

/* Somebody has done them the same good turn today. */
static bool is_forestalled(const struct world *world, const struct intent *intent)
{
    if (!intent->other || intent->topic || intent->move->foul || intent->move->fails)
        return false;
    for (const struct event *event =
             chronicle_event(&world->chronicle, chronicle_last(&world->chronicle));
         event && clock_day(event->time) == clock_day(world->now);
         event = chronicle_event(&world->chronicle, event->id - 1))
        if (event->move == intent->move && event->people.items[1] == intent->other)
            return true;
    return false;
}

void moves_begin(struct world *world, const struct intent *intent, bool in_circle)
{
    if (is_forestalled(world, intent))
        return;
    if (in_circle && intent->move->weighty)
        add_plan(world, intent, PLAN_PONDERING, 1, NULL);
    else
        set_about(world, intent, NULL);
}

/* For the caller to free its words. */
static struct plan take_out(struct world *world, struct plan *plan)
{
    struct plan taken = *plan;

    VEC_REMOVE(world->town.intrigue.plans, (int)(plan - world->town.intrigue.plans.items));
    return taken;
}

void moves_withdraw(struct world *world, struct plan *plan)
{
    free(take_out(world, plan).said);
}

bool moves_can_answer(struct world *world, const struct plan *plan, int reply, struct text *why)
{
    struct scope scope = choice_scope(world, &plan->intent);
    const struct person *asked = world_person(world, plan->intent.other);
    const struct move_def *move = plan->intent.move;

    if (reply < 0 || reply >= REPLIES_MAX || !move->replies[reply])
        return text_fail(why, "there is no such answer");
    if (reply == REPLY_NO)
        return true;
    int price = move->prices[reply] ? fixed_round(expr_number(move->prices[reply], &scope)) : 0;

    const struct person *asker = world_person(world, plan->intent.actor);
    const int cost = choice_cost(world, &plan->intent);

    if (world_plays(world, asker) && cost > town_household(&world->town, asker->household)->funds)
        return text_fail(why, "%s no longer has the %s", asker->first, MONEY(cost));
    return (choice_allows(world, &plan->intent, NULL) || text_fail(why, "things have moved on")) &&
           (price <= town_household(&world->town, asked->household)->funds ||
            text_fail(why, "it takes %s", MONEY(price)));
}

static event_id conclude(struct world *world, struct plan plan, int reply, bool deed)
{
    note_attempt(world, &plan.intent);
    return resolve(
        world, &plan.intent, reply,
        (struct event){.deed = deed || world_plays(world, world_person(world, plan.intent.actor)),
                       .said = plan.said});
}

event_id moves_answer(struct world *world, struct plan *plan, int reply)
{
    struct plan taken = take_out(world, plan);

    if (reply != REPLY_YES || !moves_must_wait(world, &taken.intent))
        return conclude(world, taken, reply, true);
    free(taken.said);
    arrange(world, &taken.intent);
    return 0;
}

/* Nobody is left waiting for what will not now happen. */
static bool has_gone(const struct world *world, person_id id)
{
    return id && world_person(world, id)->residency != RESIDENCY_HERE;
}

static void call_off(struct world *world, const struct plan *plan)
{
    const struct intent *intent = &plan->intent;
    const int waiting = plan->stage == PLAN_INTENDED ? 1 : plan->stage >= PLAN_ASKING ? 2 : 0;

    if (waiting == 0)
        return;
    const struct scope scope = choice_scope(world, intent);
    struct text label = {0}, refusal = {0};
    const char *actor = world_person(world, intent->actor)->first,
               *why = choice_allows(world, intent, &refusal) ? "there was never a moment for it"
                      : has_gone(world, intent->other) || has_gone(world, intent->actor)
                          ? "it is too late"
                      : refusal.length ? refusal.data
                                       : "things have moved on";

    phrase_write(intent->move->label, &scope, &label);
    world_tell(world, intent->actor, TONE_NEWS, "%s has dropped the plan \"%s\": %s.", actor,
               text_str(&label), why);
    if (waiting > 1)
        world_tell(world, intent->other, TONE_NEWS, "Nothing will come of %s (%s's idea): %s.",
                   intent->move->name, actor, why);
    text_free(&label);
    text_free(&refusal);
}

void moves_call_off(struct world *world, struct plan *plan)
{
    struct plan taken = take_out(world, plan);

    call_off(world, &taken);
    free(taken.said);
}

void moves_keep(struct world *world, struct plan *plan)
{
    struct plan taken = take_out(world, plan);

    if (choice_allows(world, &taken.intent, NULL))
        conclude(world, taken, REPLY_YES, true);
    else
        call_off(world, &taken);
}

bool moves_would_lapse(const struct world *world, const struct plan *plan)
{
    return !is_played(world, plan->intent.actor) &&
           (world->difficulty->patient || plan->intent.move->lapses);
}

static void go_unanswered(struct world *world, struct plan plan)
{
    struct player *player =
        world_player_of(world, world_person(world, plan.intent.other)->household);
    const bool from_the_town = player && !is_played(world, plan.intent.actor);

    if (from_the_town)
        player->ignored = MIN(player->ignored + 1, IGNORED_MAX);
    if (player && moves_would_lapse(world, &plan)) {
        struct pcg dice = pcg_keyed(world->seed, "lapse", plan.id, 0);
        struct scope scope = choice_scope(world, &plan.intent);

        scope.dice = &dice;
        effects_run(&world->tuning->intrigue.unanswered, &scope, &dice);
        note_attempt(world, &plan.intent);
        free(plan.said);
        return;
    }
    conclude(world, plan, REPLY_NO, false);
}

static void finish_brewing(struct world *world, struct plan *plan)
{
    const struct intent *intent = &plan->intent;
    const struct event *sign = chronicle_event(&world->chronicle, plan->sign);
    bool known = sign && knowledge_has(world, intent->third ? intent->third : intent->other, sign);

    if (known || !motives_find(world, world_person(world, intent->actor), intent->reasons.motive,
                               intent->reasons.about)) {
        world_record_for(
            world, (struct event){.kind = world->tuning->intrigue.thwarted, .cause = plan->sign},
            intent->actor, intent->other);
        return;
    }
    plan->intent.root = intent->root ? intent->root : intent->cause;
    plan->intent.cause = plan->sign;
    moves_make(world, intent, plan->said);
}

void moves_let_drop(struct world *world, const struct player *player)
{
    for (int i = world->town.intrigue.plans.count - 1; i >= 0; i--) {
        struct plan *plan = &world->town.intrigue.plans.items[i];

        if (world_plan_awaits(world, plan, player) && plan->intent.move->lapses &&
            !is_played(world, plan->intent.actor))
            free(take_out(world, plan).said);
    }
}

static bool is_given_longer(const struct world *world, const struct person *asked)
{
    const struct player *player = world_player_of(world, asked->household);

    return player ? player_is_spared(player) : world_looks_after(world, asked);
}

void moves_advance(struct world *world)
{
    struct intrigue *intrigue = &world->town.intrigue;

    /* Any that this adds are at the end, and are left for tomorrow. */
    for (int i = intrigue->plans.count - 1; i >= 0; i--) {
        struct plan *plan = &intrigue->plans.items[i];
        bool possible = choice_allows(world, &plan->intent, NULL);

        if (possible && plan->stage == PLAN_ASKING &&
            is_given_longer(world, world_person(world, plan->intent.other)))
            plan->due++;
        if (possible && clock_day(world->now) <= plan->due)
            continue;
        if (plan->stage == PLAN_ARRANGED) {
            moves_keep(world, plan);
            continue;
        }
        struct plan ended = take_out(world, plan);

        if (possible && ended.stage == PLAN_ASKING) {
            go_unanswered(world, ended);
            continue;
        }
        if (possible && ended.stage == PLAN_PONDERING)
            set_about(world, &ended.intent, ended.said);
        else if (possible && ended.stage == PLAN_BREWING)
            finish_brewing(world, &ended);
        else
            call_off(world, &ended);
        free(ended.said);
    }
}
