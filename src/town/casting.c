#include "town/casting.h"

#include <string.h>

#include "person/audition.h"
#include "town/people.h"

struct session {
    struct world *world;
    struct pcg *dice;
    struct running_arc *running;
    int role;
    audition candidates;
    struct scope scope; /* of the cast so far */
};

static uint64_t busy_bit(const struct arc_def *arc)
{
    return UINT64_C(1) << (arc->pass ? 1 + arc->pass->sym.index % 63 : 0);
}

void casting_mark(const struct world *world, const struct running_arc *running, bool busy)
{
    for (int role = 0; role < CAST_SIZE - running->third_absent; role++) {
        struct person *person = world_person(world, running->cast[role]);
        if (person)
            person->busy = busy ? person->busy | busy_bit(running->arc)
                                : person->busy & ~busy_bit(running->arc);
    }
}

struct scope casting_scope(struct world *world, const struct running_arc *running, struct pcg *dice)
{
    return (struct scope){world,
                          running->cast[0],
                          running->cast[1],
                          running->cast[2],
                          .event = running->last,
                          .dice = dice,
                          .sway = running->sway};
}

/* How one story between two people has ended stands for a while, before another of its sort begins.
 */
static bool has_just_ended(const struct session *session, person_id id)
{
    const struct world *world = session->world;
    const struct pass_def *pass = session->running->arc->pass;
    const struct bond *bond =
        pass && pass->stands ? bond_between(&world->town, session->running->cast[0], id) : NULL;

    for (int i = bond ? bond->history.count - 1 : -1; i >= 0; i--) {
        const struct event *event = chronicle_event(&world->chronicle, bond->history.items[i]);

        if (world->now - event->time >= pass->stands * DAY)
            return false;
        if (event->arc && event->arc->pass == pass)
            return true;
    }
    return false;
}

static void try_for_role(struct session *session, person_id id)
{
    const struct person *person = world_person(session->world, id);
    struct running_arc *running = session->running;
    struct scope *scope = &session->scope;
    person_id *const roles[CAST_SIZE] = {&scope->actor, &scope->other, &scope->third};

    if ((person->busy & busy_bit(running->arc)) || !people_can_be_in_arcs(session->world, person))
        return;
    *roles[session->role] = id;
    fixed fit = expr_number(running->arc->roles[session->role], scope);
    const struct pass_def *pass = running->arc->pass;

    if (fit > 0 && session->role < 2 && pass && pass->prompted)
        fit = fixed_mul(fit, expr_number(pass->prompted, scope));
    /* A story with two Floras in it cannot be followed. Partners are stuck with theirs. */
    for (int role = 0; role < session->role && fit > 0; role++) {
        const struct person *cast = world_person(session->world, running->cast[role]);

        if (cast && cast->partner != id && strcmp(cast->first, person->first) == 0)
            return;
    }
    if (fit <= 0 || session->role != 1 || !has_just_ended(session, id))
        audition_add(&session->candidates, session->dice, id, fit);
}

static void try_anyone(struct session *session)
{
    const struct town *town = &session->world->town;

    for (int i = 0; i < session->world->tuning->plots.auditions && town->residents.count > 0; i++)
        try_for_role(session,
                     town->residents.items[pcg_below(session->dice, town->residents.count)]->id);
}

/* Parents and children count, even if they have never been introduced. */
static void try_acquaintances(struct session *session, person_id id)
{
    const struct town *town = &session->world->town;
    const struct person *person = town_person(town, id);
    const person_ids *const kin[] = {&person->parents, &person->children};

    EACH (const person_id, known, person->known)
        try_for_role(session, *known);
    for (int i = 0; i < COUNT_OF(kin); i++)
        EACH (const person_id, relative, *kin[i])
            if (!bond_between(town, id, *relative))
                try_for_role(session, *relative);
    EACH (const person_id, parent, person->parents)
        EACH (const person_id, sibling, town_person(town, *parent)->children)
            if (*sibling != id && !bond_between(town, id, *sibling))
                try_for_role(session, *sibling);
}

static void try_candidates(struct session *session)
{
    const struct running_arc *running = session->running;
    const struct event *cause = chronicle_event(&session->world->chronicle, running->last);

    if (session->role > 0) {
        try_acquaintances(session, running->cast[0]);
    } else if (cause) {
        try_acquaintances(session, cause->people.items[0]);
        EACH (const person_id, id, cause->people)
            try_for_role(session, *id);
    }
    if (session->role > 0 ? running->arc->strangers : !cause)
        try_anyone(session);
}

bool casting_fill(struct world *world, struct pcg *dice, struct running_arc *running)
{
    const struct event *cause = chronicle_event(&world->chronicle, running->last);
    struct session session = {.world = world, .dice = dice, .running = running};
    bool filled = true;

    running->cast[2] = cause ? cause->people.items[0] : 0;
    running->third_absent = !running->arc->roles[2];
    for (; session.role < CAST_SIZE && filled; session.role++) {
        if (!running->arc->roles[session.role])
            continue;
        session.candidates.count = 0;
        session.scope = casting_scope(world, running, NULL);
        try_candidates(&session);
        running->cast[session.role] =
            audition_draw(&session.candidates, dice, world->tuning->talk.best_of);
        filled = running->cast[session.role] != 0;
    }
    VEC_FREE(session.candidates);
    return filled;
}
