#include "person/needs.h"

#include "person/influence.h"
#include "person/mood.h"
#include "person/skills.h"
#include "person/traits.h"

static bool is_felt(const struct world *world, const struct body *body, const struct need_def *def)
{
    return !def->private || traits_feel_need(world_person(world, body->id), def);
}

static bool at_or_below(const struct need *need, simtime now, fixed points)
{
    return drift_units(&need->level, now) <= drift_from_points(points);
}

/* Null above the first band. */
static const struct band *band_of(const struct need *need, simtime now)
{
    const struct band *found = NULL;

    EACH (const struct band, band, need->def->band) {
        if (!at_or_below(need, now, band->edge))
            break;
        found = band;
    }
    return found;
}

fixed need_level(const struct world *world, const struct body *body, const struct need_def *def)
{
    return drift_points(&body->needs.items[def->sym.index].level, world->now);
}

fixed need_desire(const struct world *world, const struct body *body, const struct need_def *def)
{
    if (!is_felt(world, body, def))
        return 0;
    const struct band *band = band_of(&body->needs.items[def->sym.index], world->now);
    int next = band ? (int)(band - def->band.items) + 1 : 0;
    struct range desire = band ? band->desire : def->desire;
    struct curve_point ends[] = {
        {next < def->band.count ? def->band.items[next].edge : FIXED(-NEED_LIMIT), desire.to},
        {band ? band->edge : FIXED(NEED_LIMIT), desire.from},
    };
    curve ramp = {ends, COUNT_OF(ends)};

    return influence_desire(world, body, def, curve_at(&ramp, need_level(world, body, def)));
}

static const struct buff_def *step_buff(const struct task *task)
{
    const struct step *step = task_step(task);

    return step && task->phase == PHASE_ACTING ? step->with : NULL;
}

/* What each of the person's tasks, and then each of their needs, is holding; null for nothing. */
static const struct buff_def *held_by(const struct world *world, const struct body *body, int at)
{
    if (at < TASK_COUNT)
        return step_buff(&body->tasks[at]);
    const struct need *need = &body->needs.items[at - TASK_COUNT];
    const struct band *band = is_felt(world, body, need->def) ? band_of(need, world->now) : NULL;

    return band ? band->buff : NULL;
}

static bool is_held(const struct world *world, const struct body *body, const struct buff_def *def)
{
    for (int i = 0; i < TASK_COUNT + body->needs.count; i++) {
        const struct buff_def *held = held_by(world, body, i);

        if (held && traits_swap(world_person(world, body->id), held) == def)
            return true;
    }
    return false;
}

static void settle_buffs(const struct world *world, struct body *body)
{
    for (int i = body->buffs.count - 1; i >= 0; i--) {
        const struct buff *buff = &body->buffs.items[i];

        if (buff->until == NEVER ? !is_held(world, body, buff->def) : buff->until <= world->now)
            VEC_REMOVE(body->buffs, i);
    }
    for (int i = 0; i < TASK_COUNT + body->needs.count; i++) {
        const struct buff_def *held = held_by(world, body, i);

        if (held)
            buff_give(world, body, held, NEVER);
    }
}

/* Points a minute from being a favourite of the need. */
static fixed favour_of(const struct task *task, const struct need_def *need)
{
    const struct action_def *action = task_action(task);

    if (!action || task->phase != PHASE_ACTING || need->favourite.count == 0)
        return 0;
    return fixed_div(need_favours(need, action), span_to_minutes(action->length));
}

/* Points a minute. A need does not decay while an action is changing it. */
static fixed rate_of(const struct world *world, const struct body *body, const struct need *need)
{
    const struct band *band = band_of(need, world->now);
    bool filling = false;
    fixed rate = 0;

    for (int i = 0; i < TASK_COUNT; i++) {
        fixed favour = favour_of(&body->tasks[i], need->def);

        filling = filling || favour > 0;
        rate += favour;
        EACH (const struct fill, fill, body->tasks[i].fills) {
            if (fill->need == need->def) {
                filling = true;
                rate += fill->rate;
            }
        }
    }
    if (filling)
        return rate < 0 ? fixed_mul(rate, influence_drain(world, body, need->def)) : rate;
    rate = fixed_mul(need->def->decay, band ? band->decay : FIXED_ONE);
    return -fixed_mul(rate, influence_decay(world, body, need->def));
}

static void post_changes(struct world *world, const struct body *body, struct need *need)
{
    const struct need_def *def = need->def;
    bool distressed = !def->hidden && at_or_below(need, world->now, def->distress);
    bool failed =
        !def->hidden && def->failure.count > 0 && at_or_below(need, world->now, FIXED(-NEED_LIMIT));
    struct fact fact = {.person = body->id, .need = def};

    if (failed && !need->failed)
        fact.kind = FACT_FAILURE;
    else if (distressed && !need->distressed)
        fact.kind = FACT_DISTRESS;
    else if (need->level.rate > 0 && !at_or_below(need, world->now, FIXED(NEED_LIMIT) - 1))
        fact.kind = FACT_FULL;
    else
        fact.need = NULL;
    need->distressed = distressed;
    need->failed = failed;
    if (fact.need)
        world_post(world, fact);
}

static simtime next_threshold(const struct need *need, simtime now)
{
    const fixed fixed_edges[] = {FIXED(-NEED_LIMIT), need->def->distress, FIXED(NEED_LIMIT) - 1};
    simtime next = NEVER;

    for (int i = 0; i < COUNT_OF(fixed_edges) + need->def->band.count; i++) {
        int band = i - COUNT_OF(fixed_edges);
        simtime time = drift_crossing(&need->level, now,
                                      band < 0 ? fixed_edges[i] : need->def->band.items[band].edge);

        next = MIN(next, time);
    }
    return next;
}

void needs_settle(struct world *world, struct body *body)
{
    settle_buffs(world, body);
    mood_update(world, body);
    simtime next = skills_settle(world, body);

    EACH (struct need, need, body->needs) {
        if (!is_felt(world, body, need->def)) {
            drift_set_rate(&need->level, world->now, 0);
            continue;
        }
        drift_set_rate(&need->level, world->now, rate_of(world, body, need));
        post_changes(world, body, need);
        simtime threshold = next_threshold(need, world->now);

        next = MIN(next, threshold);
    }
    EACH (const struct buff, buff, body->buffs)
        next = MIN(next, buff->until);
    alarm_set(&world->alarms, ALARM_BODY, body->id, next);
}

void need_set(struct world *world, struct body *body, const struct need_def *def, fixed level)
{
    drift_set(&body->needs.items[def->sym.index].level, world->now, level);
    needs_settle(world, body);
}

void need_add(struct world *world, struct body *body, const struct need_def *def, fixed points)
{
    drift_add(&body->needs.items[def->sym.index].level, world->now, points);
    needs_settle(world, body);
}

void needs_align(struct world *world, struct body *body)
{
    struct need *old = body->needs.items;
    int old_count = body->needs.count;

    memset(&body->needs, 0, sizeof body->needs);
    EACH (const struct need_def, def, world->tuning->needs) {
        struct need need = {.def = def};
        int at = 0;

        while (at < old_count && old[at].def != def)
            at++;
        if (at < old_count)
            need = old[at];
        else
            drift_set(&need.level, world->now, FIXED(range_draw(def->start, &world->dice)));
        VEC_PUSH(body->needs, need);
    }
    free(old);
}
