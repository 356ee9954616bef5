#include "town/arcs.h"

#include "person/bonds.h"
#include "town/casting.h"
#include "town/people.h"
#include "world/knowledge.h"
#include "world/prose.h"

static event_id record(struct world *world, const struct running_arc *running,
                       const struct event_def *kind)
{
    const struct person *lead = world_person(world, running->cast[0]);
    struct event event = {
        .kind = kind, .cause = running->last, .post = lead->post, .arc = running->arc};

    for (int role = 0; role < CAST_SIZE - running->third_absent; role++)
        if (running->cast[role])
            VEC_PUSH(event.people, running->cast[role]);
    event.absent = running->third_absent ? running->cast[2] : 0;
    event.days = lead->post ? (int)MAX(0, (world->now - lead->hired) / DAY) : 0;
    return world_record(world, event);
}

static void remember(const struct world *world, const struct running_arc *running)
{
    struct bond *bond = bond_between(&world->town, running->cast[0], running->cast[1]);

    if (bond)
        VEC_PUSH(bond->history, running->last);
}

/* The story has moved on without the player's answer. */
static void withdraw_question(struct world *world, const struct running_arc *running)
{
    for (int i = 0; running->chapter && running->chapter->calls && i < world->scene->bodies.count;
         i++) {
        struct question *question =
            &world_person(world, world->scene->bodies.items[i]->id)->question;
        if (question->def == running->chapter->calls && question->other == running->cast[0])
            *question = (struct question){0};
    }
}

/* Plays a chapter. False if it was an ending. */
static bool play(struct world *world, struct pcg *dice, struct running_arc *running,
                 const struct event_def *chapter)
{
    withdraw_question(world, running);
    if (chapter->clause) {
        running->last = record(world, running, chapter);
        remember(world, running);
    }
    event_id before = chronicle_last(&world->chronicle);
    struct scope scope = casting_scope(world, running, dice);

    event_id outer = world->cause;
    world->cause = running->last ? running->last : outer;
    effects_run(&chapter->effects, &scope, dice);
    world->cause = outer;
    for (event_id id = before + 1; id <= chronicle_last(&world->chronicle); id++) {
        struct event *event = chronicle_event(&world->chronicle, id);
        event->arc = running->arc;
        if (!chapter->clause && running->last <= before &&
            chronicle_involves(event, running->cast[0]))
            running->last = id;
    }
    world_tally(world, &chapter->sym, 0, 1);
    running->chapter = chapter;
    running->due = clock_day(world->now) + range_draw(chapter->wait, dice);
    running->calling = chapter->calls != NULL;
    return chapter->next.count > 0;
}

/* What is behind the lead's strongest motive about the other, if the pass heeds motives and that is
 * public; or 0. */
static event_id prompt_of(const struct world *world, const struct running_arc *running)
{
    event_id prompt = 0;
    int most = 0;

    EACH (const struct motive, motive, world_person(world, running->cast[0])->motives) {
        int strength = motive_strength(motive, clock_day(world->now));

        if (motive->about == running->cast[1] && strength > most &&
            knowledge_is_public(world, chronicle_event(&world->chronicle, motive->cause))) {
            prompt = motive->cause;
            most = strength;
        }
    }
    return running->arc->pass && running->arc->pass->prompted ? prompt : 0;
}

static bool is_resting(const struct world *world, const struct arc_def *arc)
{
    EACH (const struct arc_run, run, world->town.arc_runs)
        if (run->arc == arc)
            return clock_day(world->now) - run->day < arc->rests;
    return false;
}

static void note_run(struct world *world, const struct arc_def *arc)
{
    for (int i = world->town.arc_runs.count - 1; i >= 0; i--)
        if (world->town.arc_runs.items[i].arc == arc || !world->town.arc_runs.items[i].arc)
            VEC_REMOVE(world->town.arc_runs, i);
    VEC_PUSH(world->town.arc_runs, (struct arc_run){arc, clock_day(world->now)});
}

bool arcs_start(struct world *world, struct pcg *dice, const struct arc_def *arc, event_id cause)
{
    struct running_arc running = {arc, .last = cause, .due = clock_day(world->now) + 1};

    for (int i = 0; arc->sole && i < world->town.running_arcs.count; i++)
        if (world->town.running_arcs.items[i].arc == arc)
            return false;
    if ((world->now < world->began && !arc->past) || !casting_fill(world, dice, &running))
        return false;
    if (running.cast[1]) {
        const struct bond *bond = bonds_meet(world, world_person(world, running.cast[0]),
                                             world_person(world, running.cast[1]));
        event_id prompt = prompt_of(world, &running);

        /* Failing that, it follows from the last thing that the two would remember. */
        EACH (const event_id, id, bond->history)
            if (!cause && chronicle_event(&world->chronicle, *id)->kind->memory)
                running.last = *id;
        running.last = prompt && !cause ? prompt : running.last;
    }
    world_tally(world, &arc->sym, 0, 1);
    if (arc->rests)
        note_run(world, arc);
    if (cause || play(world, dice, &running, arc->first)) {
        casting_mark(world, &running, true);
        VEC_PUSH(world->town.running_arcs, running);
    }
    return true;
}

struct entrant {
    const struct arc_def *arc;
    int weight;
};

static int weight_of(const struct world *world, const struct arc_def *arc)
{
    const struct plots_settings *settings = &world->tuning->plots;
    struct pcg dice =
        pcg_keyed_by(world->seed, arc->sym.stream, 0, clock_day(world->now) / settings->vogue_days);

    return arc->weight * (pcg_chance(&dice, settings->vogue) ? settings->vogue_weight : 1);
}

bool arcs_start_for(struct world *world, struct pcg *dice, const struct pass_def *pass)
{
    VEC(struct entrant) entrants = {0};
    int total = 0;
    bool started = false;

    EACH (const struct arc_def, arc, world->tuning->arcs) {
        if (arc->pass == pass && !is_resting(world, arc) &&
            (arc->past || world->now >= world->began)) {
            VEC_PUSH(entrants, (struct entrant){arc, weight_of(world, arc)});
            total += VEC_LAST(entrants).weight;
        }
    }
    for (int attempt = 0; attempt < world->tuning->plots.attempts && entrants.count > 0 && !started;
         attempt++) {
        int at = 0, ticket = pcg_below(dice, total);

        while (at < entrants.count - 1 && (ticket -= entrants.items[at].weight) >= 0)
            at++;
        started = arcs_start(world, dice, entrants.items[at].arc, 0);
        /* One that could not be cast is less worth another try. */
        total -= entrants.items[at].weight / 2;
        entrants.items[at].weight -= entrants.items[at].weight / 2;
    }
    VEC_FREE(entrants);
    return started;
}

static const struct event_def *draw_next(const struct scope *scope,
                                         const struct running_arc *running)
{
    const struct chronicle *chronicle = &scope->world->chronicle;
    const struct event_def *drawn = NULL;
    int64_t total = 0;

    if (!running->chapter)
        return running->arc->first;
    /* A story that is in the paper is unlikely to go the way that another has just gone. */
    const struct event *last = chronicle_event(chronicle, running->last);
    const bool in_print = last && last->printed;

    EACH (const struct branch, branch, running->chapter->next) {
        fixed weight = branch->weight ? expr_number(branch->weight, scope) : FIXED_ONE;

        if (in_print && weight > 0 && prose_last_headline(chronicle, branch->chapter, false))
            weight = MAX(1, fixed_mul(weight, scope->world->tuning->plots.retold));
        if (pcg_offer(scope->dice, &total, weight))
            drawn = branch->chapter;
    }
    return drawn;
}

/* Someone has died or left: whoever remains is left with it. */
static void cut_short(struct world *world, const struct running_arc *running, person_id gone)
{
    struct event event = {.kind = world->tuning->plots.cut_short,
                          .cause = running->last,
                          .absent = gone,
                          .arc = running->arc};

    for (int role = 0; role < CAST_SIZE - 1 && event.people.count == 0; role++) {
        const struct person *person = world_person(world, running->cast[role]);
        if (person && person->residency == RESIDENCY_HERE)
            VEC_PUSH(event.people, person->id);
    }
    if (event.people.count > 0 && running->chapter)
        world_record(world, event);
    else
        VEC_FREE(event.people);
}

/* False once it is over. */
static bool advance(struct world *world, struct running_arc *running)
{
    int day = clock_day(world->now);
    bool open = true;

    for (int role = 0; role < CAST_SIZE - running->third_absent; role++) {
        const struct person *person = world_person(world, running->cast[role]);
        if (person && person->residency != RESIDENCY_HERE) {
            cut_short(world, running, person->id);
            return false;
        }
        open = open && (!person || people_can_be_in_arcs(world, person));
    }
    if (open && day < running->due)
        return true;

    struct pcg dice = pcg_keyed_by(world->seed, running->arc->sym.stream, running->cast[0], day);
    struct scope scope = casting_scope(world, running, &dice);
    open = open && expr_holds(running->arc->lasts_while, &scope);
    const struct event_def *next = open ? draw_next(&scope, running) : NULL;
    if (next)
        return play(world, &dice, running, next);
    if (open && day < running->due + world->tuning->plots.patience)
        return true;
    if (running->chapter)
        record(world, running, world->tuning->plots.petered_out);
    return false;
}

void arcs_advance(struct world *world)
{
    struct town *town = &world->town;
    int kept = 0;

    for (int i = 0; i < town->running_arcs.count; i++) {
        struct running_arc running = town->running_arcs.items[i];
        if (advance(world, &running))
            town->running_arcs.items[kept++] = running;
        else
            casting_mark(world, &running, false);
    }
    town->running_arcs.count = kept;
}

void arcs_follow_events(struct world *world)
{
    while (world->town.stirred < chronicle_last(&world->chronicle)) {
        event_id id = ++world->town.stirred;
        const struct event_def *kind = chronicle_event(&world->chronicle, id)->kind;
        EACH_PTR (const struct arc_def, arc, kind->sequels) {
            struct pcg dice = pcg_keyed_by(world->seed, arc->sym.stream,
                                           chronicle_event(&world->chronicle, id)->people.items[0],
                                           -clock_day(world->now));
            if (pcg_chance(&dice, arc->chance) && !is_resting(world, arc))
                arcs_start(world, &dice, arc, id);
        }
    }
}

struct running_arc *arcs_of(const struct world *world, const struct person *person)
{
    for (int i = person->busy ? world->town.running_arcs.count - 1 : -1; i >= 0; i--) {
        struct running_arc *running = &world->town.running_arcs.items[i];
        if (running->chapter && running->last &&
            (running->cast[0] == person->id || running->cast[1] == person->id))
            return running;
    }
    return NULL;
}

void arcs_sway(struct world *world, const struct person *person, person_id adviser, fixed amount)
{
    struct running_arc *running = arcs_of(world, person);

    EACH (struct running_arc, asking, world->town.running_arcs)
        if (asking->cast[0] == person->id && asking->chapter && asking->chapter->calls)
            running = asking;
    if (!running)
        return;
    running->sway = fixed_clamp(running->sway + amount);
    if (!adviser)
        return;
    struct event event = {
        .kind = world->tuning->plots.advised, .cause = running->last, .arc = running->arc};
    VEC_PUSH(event.people, person->id);
    VEC_PUSH(event.people, adviser);
    running->last = world_record(world, event);
    remember(world, running);
}
