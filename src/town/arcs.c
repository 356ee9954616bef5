#include "town/arcs.h"

#include "person/bonds.h"
#include "town/casting.h"
#include "town/people.h"

static event_id record(struct world *world, const struct thread *thread,
                       const struct event_def *kind)
{
    const struct person *lead = world_person(world, thread->cast[0]);
    struct event event = {
        .kind = kind, .cause = thread->last, .post = lead->post, .arc = thread->arc};

    for (int role = 0; role < CAST_SIZE - thread->third_absent; role++)
        if (thread->cast[role])
            VEC_PUSH(event.people, thread->cast[role]);
    event.absent = thread->third_absent ? thread->cast[2] : 0;
    event.days = lead->post ? (int)MAX(0, (world->now - lead->hired) / DAY) : 0;
    return world_record(world, event);
}

static void remember(const struct world *world, const struct thread *thread)
{
    struct bond *bond = bond_between(&world->town, thread->cast[0], thread->cast[1]);

    if (bond)
        VEC_PUSH(bond->history, thread->last);
}

/* The story has moved on without the player's answer. */
static void withdraw_question(struct world *world, const struct thread *thread)
{
    for (int i = 0; thread->chapter && thread->chapter->calls && i < world->bodies.count; i++) {
        struct question *question = &world_person(world, world->bodies.items[i]->id)->question;
        if (question->def == thread->chapter->calls && question->other == thread->cast[0])
            *question = (struct question){0};
    }
}

/* Plays a chapter. False if it was an ending. */
static bool play(struct world *world, struct pcg *dice, struct thread *thread,
                 const struct event_def *chapter)
{
    withdraw_question(world, thread);
    if (chapter->clause) {
        thread->last = record(world, thread, chapter);
        remember(world, thread);
    }
    event_id before = world->chronicle.events.count;
    struct scope scope = casting_scope(world, thread, dice);

    event_id outer = world->cause;
    world->cause = thread->last ? thread->last : outer;
    effects_run(&chapter->effects, &scope, dice);
    world->cause = outer;
    for (event_id id = before + 1; id <= world->chronicle.events.count; id++) {
        struct event *event = chronicle_event(&world->chronicle, id);
        event->arc = thread->arc;
        if (!chapter->clause && thread->last <= before &&
            chronicle_involves(event, thread->cast[0]))
            thread->last = id;
    }
    world_tally(world, &chapter->sym, 0, 1);
    thread->chapter = chapter;
    thread->due = clock_day(world->now) + range_draw(chapter->wait, dice);
    thread->calling = chapter->calls != NULL;
    return chapter->next.count > 0;
}

bool arcs_start(struct world *world, struct pcg *dice, const struct arc_def *arc, event_id cause)
{
    struct thread thread = {arc, .last = cause, .due = clock_day(world->now) + 1};

    for (int i = 0; arc->sole && i < world->town.threads.count; i++)
        if (world->town.threads.items[i].arc == arc)
            return false;
    if ((world->now < world->began && !arc->past) || !casting_fill(world, dice, &thread))
        return false;
    if (thread.cast[1]) {
        const struct bond *bond = bonds_meet(world, world_person(world, thread.cast[0]),
                                             world_person(world, thread.cast[1]));
        /* It follows from the last thing that the two would remember. */
        EACH (const event_id, id, bond->history)
            if (!cause && chronicle_event(&world->chronicle, *id)->kind->memory)
                thread.last = *id;
    }
    world_tally(world, &arc->sym, 0, 1);
    if (cause || play(world, dice, &thread, arc->first)) {
        casting_mark(world, &thread, true);
        VEC_PUSH(world->town.threads, thread);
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
        if (arc->pass == pass && (arc->past || world->now >= world->began)) {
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
    }
    VEC_FREE(entrants);
    return started;
}

static const struct event_def *draw_next(const struct scope *scope, const struct thread *thread)
{
    const struct event_def *drawn = NULL;
    int64_t total = 0;

    if (!thread->chapter)
        return thread->arc->first;
    EACH (const struct branch, branch, thread->chapter->next)
        if (pcg_offer(scope->dice, &total,
                      branch->weight ? expr_number(branch->weight, scope) : FIXED_ONE))
            drawn = branch->chapter;
    return drawn;
}

/* Someone has died or left: whoever remains is left with it. */
static void cut_short(struct world *world, const struct thread *thread, person_id gone)
{
    struct event event = {.kind = world->tuning->plots.cut_short,
                          .cause = thread->last,
                          .absent = gone,
                          .arc = thread->arc};

    for (int role = 0; role < CAST_SIZE - 1 && event.people.count == 0; role++) {
        const struct person *person = world_person(world, thread->cast[role]);
        if (person && person->standing == STANDING_RESIDENT)
            VEC_PUSH(event.people, person->id);
    }
    if (event.people.count > 0 && thread->chapter)
        world_record(world, event);
    else
        VEC_FREE(event.people);
}

/* False once it is over. */
static bool advance(struct world *world, struct thread *thread)
{
    int day = clock_day(world->now);
    bool open = true;

    for (int role = 0; role < CAST_SIZE - thread->third_absent; role++) {
        const struct person *person = world_person(world, thread->cast[role]);
        if (person && person->standing != STANDING_RESIDENT) {
            cut_short(world, thread, person->id);
            return false;
        }
        open = open && (!person || people_can_be_in_arcs(world, person));
    }
    if (open && day < thread->due)
        return true;

    struct pcg dice = pcg_keyed_by(world->seed, thread->arc->sym.stream, thread->cast[0], day);
    struct scope scope = casting_scope(world, thread, &dice);
    open = open && expr_holds(thread->arc->lasts_while, &scope);
    const struct event_def *next = open ? draw_next(&scope, thread) : NULL;
    if (next)
        return play(world, &dice, thread, next);
    if (open && day < thread->due + world->tuning->plots.patience)
        return true;
    if (thread->chapter)
        record(world, thread, world->tuning->plots.petered_out);
    return false;
}

void arcs_advance(struct world *world)
{
    struct town *town = &world->town;
    int kept = 0;

    for (int i = 0; i < town->threads.count; i++) {
        struct thread thread = town->threads.items[i];
        if (advance(world, &thread))
            town->threads.items[kept++] = thread;
        else
            casting_mark(world, &thread, false);
    }
    town->threads.count = kept;
}

void arcs_follow_events(struct world *world)
{
    while (world->town.stirred < world->chronicle.events.count) {
        event_id id = ++world->town.stirred;
        const struct event_def *kind = chronicle_event(&world->chronicle, id)->kind;
        EACH_PTR (const struct arc_def, arc, kind->sequels) {
            struct pcg dice = pcg_keyed_by(world->seed, arc->sym.stream,
                                           chronicle_event(&world->chronicle, id)->people.items[0],
                                           -clock_day(world->now));
            if (pcg_chance(&dice, arc->chance))
                arcs_start(world, &dice, arc, id);
        }
    }
}

struct thread *arcs_of(const struct world *world, const struct person *person)
{
    for (int i = person->busy ? world->town.threads.count - 1 : -1; i >= 0; i--) {
        struct thread *thread = &world->town.threads.items[i];
        if (thread->chapter && thread->last &&
            (thread->cast[0] == person->id || thread->cast[1] == person->id))
            return thread;
    }
    return NULL;
}

void arcs_sway(struct world *world, const struct person *person, person_id adviser, fixed amount)
{
    struct thread *thread = arcs_of(world, person);

    EACH (struct thread, asking, world->town.threads)
        if (asking->cast[0] == person->id && asking->chapter && asking->chapter->calls)
            thread = asking;
    if (!thread)
        return;
    thread->sway = fixed_clamp(thread->sway + amount);
    if (!adviser)
        return;
    struct event event = {
        .kind = world->tuning->plots.advised, .cause = thread->last, .arc = thread->arc};
    VEC_PUSH(event.people, person->id);
    VEC_PUSH(event.people, adviser);
    thread->last = world_record(world, event);
    remember(world, thread);
}
