#include "household/dilemma.h"

#include "person/age.h"
#include "person/bonds.h"
#include "person/career_ladder.h"

void dilemma_ask(struct world *world, struct person *person, struct question question)
{
    if (!question.def || person->question.def || person->errand.question.def ||
        !world_is_ours(world, person))
        return;
    person->question = question;
    for (int i = world->player->askings.count - 1; i >= 0; i--)
        if (world->player->askings.items[i].def == question.def)
            VEC_REMOVE(world->player->askings, i);
    VEC_PUSH(world->player->askings, (struct asking){question.def, world->now, person->id});
    world_say(world, TONE_ALARM, "%s" DILEMMA_MESSAGE, person->first);
}

bool dilemma_is_fresh(const struct world *world, const struct dilemma_def *def)
{
    if (player_mourns(world->player, world->now))
        return false;
    EACH (const struct asking, asking, world->player->askings)
        if (asking->def == def)
            return world->now - asking->time >= def->rest;
    return true;
}

bool dilemma_is_next_door(const struct world *world, const struct dilemma_def *def)
{
    const simtime apart = MIN(def->rest, world->tuning->stakes.apart_days * DAY);

    EACH_PTR (const struct player, player, world->players)
        for (int i = 0; player != world->player && i < player->askings.count; i++)
            if (player->askings.items[i].def == def &&
                world->now - player->askings.items[i].time < apart)
                return true;
    return false;
}

fixed dilemma_novelty(const struct world *world, const struct dilemma_def *def)
{
    EACH_PTR (const struct player, player, world->players)
        EACH (const struct asking, asking, player->askings)
            if (asking->def == def)
                return dilemma_is_next_door(world, def) ? 0 : world->tuning->work.dilemma_again;
    return FIXED_ONE;
}

const struct person *dilemma_waiting(const struct world *world)
{
    const struct person *waiting = NULL;
    int latest = -1;

    EACH (const person_id, id, *world_members(world)) {
        const struct person *person = world_person(world, *id);
        int at = world->player->askings.count;

        while (person->question.def && at > 0 &&
               world->player->askings.items[at - 1].def != person->question.def)
            at--;
        if (person->question.def && at > latest) {
            waiting = person;
            latest = at;
        }
    }
    return waiting;
}

simtime dilemma_quiet_for(const struct world *world)
{
    if (dilemma_waiting(world))
        return 0;
    return MAX(MINUTE,
               world->now - (world->player->askings.count ? VEC_LAST(world->player->askings).time
                                                          : world->began - DAY));
}

/* A household that has turned its back on the town is left more to its own affairs. */
static fixed closeness(const struct world *world, person_id other)
{
    const int ignored = world->player->ignored;

    if (!other)
        return FIXED_ONE;
    if (world_is_ours(world, world_person(world, other)))
        return FIXED(1 + ignored);
    return ignored >= IGNORED_MAX - 1 ? 0 : FIXED_ONE / (1 + ignored);
}

static bool is_settling_in(const struct world *world, const struct person *person)
{
    return person->arrived > MAX(person->born, world->began) &&
           world->now - person->arrived < world->tuning->work.settling &&
           !age_stage(world, person)->grown;
}

void dilemma_come_up(const struct scope *scope)
{
    struct world *world = scope->world;
    struct question drawn = {0};
    int64_t total = 0;

    EACH (const struct dilemma_def, def, world->tuning->dilemmas) {
        struct scope trial = {world, scope->actor, .dice = scope->dice};

        if (!def->weight || world->now % DAY < def->after || !dilemma_is_fresh(world, def) ||
            (def->about && (trial.other = bonds_draw(&trial, def->about, true)) == 0) ||
            (trial.other && (world_is_rivals(world, world_person(world, trial.other)) ||
                             is_settling_in(world, world_person(world, trial.other)))))
            continue;
        if (expr_holds(def->when, &trial) &&
            pcg_offer(scope->dice, &total,
                      fixed_mul(fixed_mul(expr_number(def->weight, &trial),
                                          closeness(world, trial.other)),
                                dilemma_novelty(world, def))))
            drawn = (struct question){def, trial.other, 0};
    }
    dilemma_ask(world, world_person(world, scope->actor), drawn);
}

static struct scope scope_for(struct world *world, const struct person *person,
                              const struct question *question)
{
    struct scope scope = scope_of(world, person->id);

    scope.other = question->other;
    scope.third = question->third;
    scope.account = question->def ? question->def->account : NULL;
    return scope;
}

static struct scope scope_for_answer(struct world *world, const struct person *person,
                                     const struct errand *answer)
{
    const struct dilemma_def *def = answer->question.def;
    struct scope scope = scope_for(world, person, &answer->question);

    if (def && answer->first && def->first_account)
        scope.account = def->first_account;
    return scope;
}

struct scope dilemma_scope(struct world *world, const struct person *person)
{
    return scope_for(world, person, &person->question);
}

static void say_closed(struct world *world, const struct person *gone, const char *what,
                       const struct phrase *matter, const struct scope *scope)
{
    struct text text = {0};

    phrase_write(matter, scope, &text);
    world_say(world, TONE_NEWS, "%s %s has %s, so %s: \"%s\".", gone->first, gone->last,
              gone->residency == RESIDENCY_DEAD   ? "died"
              : gone->residency == RESIDENCY_HERE ? "moved out"
                                                  : "left town",
              what, text_str(&text));
    player_weigh(world->player, world->player->messages_ever - 1, WEIGHT_LASTING);
    text_free(&text);
}

void dilemma_drop_about(struct world *world, person_id gone)
{
    EACH (const person_id, id, *world_members(world)) {
        struct person *person = world_person(world, *id);
        const struct errand errand = person->errand;

        if (person->question.other == gone || person->question.third == gone)
            person->question = (struct question){0};
        if (errand.question.other != gone && errand.question.third != gone)
            continue;
        const struct scope scope = scope_for(world, person, &errand.question);

        person->errand = (struct errand){0};
        if (errand.question.def)
            say_closed(world, world_person(world, gone), "this is off",
                       errand.first ? errand.question.def->first : errand.question.def->second,
                       &scope);
    }
}

void dilemma_forget_child(struct world *world, person_id child)
{
    EACH (const person_id, id, *world_members(world)) {
        struct person *person = world_person(world, *id);

        if (person->question.other == child)
            person->question = (struct question){0};
        if (person->errand.question.other == child)
            person->errand = (struct errand){0};
    }
    for (int i = world->player->sequels.count - 1; i >= 0; i--)
        if (world->player->sequels.items[i].answer.question.other == child)
            VEC_REMOVE(world->player->sequels, i);
}

/* It came up at the job that they still have. */
static bool is_from_work(const struct person *person, const struct dilemma_def *def)
{
    if (career_is_working(&person->job))
        EACH_PTR (const struct dilemma_def, each, person->job.career->dilemmas)
            if (each == def)
                return true;
    return false;
}

static int sequel_day(const struct world *world, const struct person *person,
                      const struct dilemma_def *def)
{
    int day = clock_day(world->now) + def->later;

    while (is_from_work(person, def) &&
           !career_works_on(career_rung(&person->job), clock_day_of_week(world->tuning, day)))
        day++;
    return day;
}

void dilemma_finish_errand(struct world *world, struct person *person)
{
    struct errand errand = person->errand;
    const struct dilemma_def *def = errand.question.def;
    struct scope scope = scope_for_answer(world, person, &errand);

    person->errand = (struct errand){0};
    if (!def)
        return;
    effects_run(errand.first ? &def->if_first : &def->if_second, &scope, scope.dice);
    if (errand.first ? def->first_pending : def->second_pending)
        VEC_PUSH(world->player->sequels,
                 (struct sequel){person->id, errand, sequel_day(world, person, def)});
}

void dilemma_write_errand(struct world *world, const struct person *person, struct text *out)
{
    const struct dilemma_def *def = person->errand.question.def;
    struct scope scope = scope_for(world, person, &person->errand.question);

    if (def)
        phrase_write(person->errand.first ? def->first : def->second, &scope, out);
}

simtime dilemma_takes(const struct scope *scope, const struct dilemma_def *def, bool first)
{
    const struct expr *takes = first ? def->first_takes : def->second_takes;

    return takes ? CLAMP(span_from_minutes(expr_number(takes, scope)), 0, DAY) : 0;
}

bool dilemma_answer(struct world *world, struct person *person, bool first, struct text *why)
{
    const struct dilemma_def *def = person->question.def;
    struct scope scope = dilemma_scope(world, person);

    if (!def)
        return text_fail(why, "%s has nothing to decide", person->first);
    simtime takes = dilemma_takes(&scope, def, first);

    person->errand = (struct errand){person->question, first};
    person->question = (struct question){0};
    if (takes == 0) {
        dilemma_finish_errand(world, person);
        return true;
    }
    alarm_set(&world->scene->alarms, ALARM_ERRAND, person->id, world->now + takes);
    if (!body_away(person->body) && world->tuning->work.errand)
        world_post(world,
                   (struct fact){FACT_FORCED, person->id, .action = world->tuning->work.errand});
    return true;
}

static bool has_lost_its_point(struct world *world, const struct dilemma_def *def, person_id id)
{
    return def && def->lasts && !expr_holds(def->lasts, &(struct scope){world, .actor = id});
}

void dilemma_let_lapse(struct world *world, struct person *person)
{
    const struct dilemma_def *def = person->question.def;
    simtime asked = 0;

    if (!def)
        return;
    EACH (struct asking, asking, world->player->askings) {
        if (asking->def != def)
            continue;
        /* The hours for which they are looked after do not count. */
        if (world->player->safe && !def->keeps)
            asking->time = MIN(asking->time + HOUR, world->now);
        asked = asking->time;
    }
    const simtime waited = world->now - asked,
                  patience = MAX(def->waits, (world->player->last_order > asked ? 1 : 3) * DAY);
    const bool outgrown =
        has_lost_its_point(world, def, person->id) ||
        waited > age_of(world, person) - age_of_stage(world, age_stage(world, person)->sym.index);

    if (def->keeps ? waited < def->keeps : world->player->safe || (!outgrown && waited < patience))
        return;
    person->question = (struct question){0};
    world_say(world, TONE_PLAIN, "%s has left it too long to decide, and the moment has passed.",
              person->first);
}

static bool can_follow(struct world *world, const struct sequel *sequel)
{
    const struct question *question = &sequel->answer.question;

    return question->def && person_ids_have(world_members(world), sequel->person) &&
           !has_lost_its_point(world, question->def, sequel->person) &&
           (!question->other ||
            world_person(world, question->other)->residency == RESIDENCY_HERE) &&
           (!question->third || world_person(world, question->third)->residency == RESIDENCY_HERE);
}

static bool is_mended(struct world *world, const struct sequel *sequel)
{
    const struct question *question = &sequel->answer.question;
    struct scope scope = scope_for(world, world_person(world, sequel->person), question);

    return !sequel->answer.first && question->def->mended &&
           expr_holds(question->def->mended, &scope);
}

void dilemma_write_pending(struct world *world, const struct sequel *sequel, struct text *out)
{
    const struct question *question = &sequel->answer.question;
    struct scope scope = scope_for(world, world_person(world, sequel->person), question);

    if (can_follow(world, sequel) && !is_mended(world, sequel))
        phrase_write(sequel->answer.first ? question->def->first_pending
                                          : question->def->second_pending,
                     &scope, out);
}

/* Somebody or something in it has gone. */
static void close_sequel(struct world *world, const struct sequel *sequel)
{
    const struct question *question = &sequel->answer.question;
    const struct person *holder = world_person(world, sequel->person),
                        *gone = world_person(world, question->other);
    const int seen = world->player->messages_ever;

    if (!question->def)
        return;
    const bool here =
        person_ids_have(world_members(world), holder->id) && world_focus_on(world, holder->id);
    struct scope scope = scope_for(world, holder, question);

    if (!gone || gone->residency == RESIDENCY_HERE)
        gone = here ? world_person(world, question->third) : holder;
    if (here && has_lost_its_point(world, question->def, holder->id))
        world_say(world, TONE_NEWS,
                  "%s: that is no longer %s's affair, and no more will come of it.",
                  question->def->account, holder->first);
    else if (here && !sequel->answer.first && question->def->if_gone.count > 0)
        effects_run(&question->def->if_gone, &scope, scope.dice);
    else if (gone && (here || question->def->if_gone.count > 0))
        say_closed(world, gone, "no more will come of this",
                   sequel->answer.first ? question->def->first_pending
                                        : question->def->second_pending,
                   &scope);
    player_weigh(world->player, seen, WEIGHT_LASTING);
}

/* One from work comes at work, and any other in the evening, at home and awake if it can.
 * What has been put right need not wait for the evening. */
static bool is_the_moment(struct world *world, const struct sequel *sequel, const struct body *body)
{
    const struct person *person = world_person(world, sequel->person);
    const struct range evening = world->tuning->work.sequel_hours;

    if (is_from_work(person, sequel->answer.question.def))
        return body_away(body) && world->now >= person->job.shift &&
               career_shift_left(world, &person->job) > 0;
    if (clock_hour(world->now) >= evening.to)
        return true;
    return !body_asleep(body) && !body_out(body) &&
           world->now % DAY >= sequel->answer.question.def->after &&
           (clock_hour(world->now) >= evening.from || is_mended(world, sequel));
}

void dilemma_follow_up(struct world *world)
{
    struct player *player = world->player;

    for (int i = player->sequels.count - 1; i >= 0; i--) {
        struct sequel sequel = player->sequels.items[i];
        const struct body *body =
            can_follow(world, &sequel) ? world_focus_on(world, sequel.person) : NULL;

        if (body &&
            ((player->safe && !world->real_days.length) || player_mourns(player, world->now) ||
             (clock_waking_day(world->tuning, world->now) < sequel.due &&
              !is_mended(world, &sequel)) ||
             !is_the_moment(world, &sequel, body)))
            continue;
        VEC_REMOVE(player->sequels, i);
        if (!body) {
            close_sequel(world, &sequel);
            continue;
        }
        const struct dilemma_def *def = sequel.answer.question.def;
        struct scope scope =
            scope_for_answer(world, world_person(world, sequel.person), &sequel.answer);
        const int seen = player->messages_ever;

        effects_run(sequel.answer.first ? &def->then_first : &def->then_second, &scope, scope.dice);
        player_weigh(player, seen, WEIGHT_LASTING);
    }
}
