#include "act/autonomy.h"

#include "act/orders.h"
#include "act/shortlist.h"
#include "world/prose.h"

/* The need in distress that is wanted more than any that is being served, or null. */
static const struct need_def *urgent_need(const struct scorer *scorer)
{
    const struct body *body = scorer->body;
    const struct need_def *urgent = NULL;
    fixed most = score_served_desire(scorer);

    for (int i = 0; i < body->needs.count; i++) {
        if (body->needs.items[i].distressed && scorer->desires[i] > most) {
            most = scorer->desires[i];
            urgent = body->needs.items[i].def;
        }
    }
    return urgent;
}

/* Urgency overrides free will's own choices and any sleep, but no other order. */
static bool can_drop_everything(const struct world *world, const struct body *body)
{
    const struct task *main = &body->tasks[TASK_MAIN];

    if (main->origin == ORIGIN_FORCED || body_out(body))
        return false;
    return main->origin == ORIGIN_FREE_WILL || body_asleep(body) || world->player->safe;
}

static void start(const struct scorer *scorer, option_vec finalists, int chosen)
{
    struct world *world = scorer->world;
    struct body *body = scorer->body;
    const struct option_score *option = &finalists.items[chosen];
    int index = option->alongside ? task_spare(body) : TASK_MAIN;

    if (body->tasks[index].origin == ORIGIN_ORDER)
        task_interrupt(run_of(world, body, index), "something else could not wait");
    task_begin(run_of(world, body, index), option->order, ORIGIN_FREE_WILL, score_worth(option));
    VEC_PUSH(body->recent, option->order.action);
    while (body->recent.count > world->tuning->autonomy.memory)
        VEC_REMOVE(body->recent, 0);

    body->choice.time = world->now;
    body->choice.chosen = chosen;
    body->choice.finalists.count = 0;
    EACH (const struct option_score, finalist, finalists)
        VEC_PUSH(body->choice.finalists, *finalist);
}

/* False if there was nothing to choose from. */
static bool choose(struct scorer *scorer, const struct need_def *only)
{
    struct world *world = scorer->world;
    option_vec finalists = shortlist_make(scorer, only);
    bool found = finalists.count > 0;

    if (found) {
        int chosen = shortlist_draw(&finalists, &world->scene->dice);
        fixed cost = score_attention(scorer, &finalists.items[chosen]);

        if (scorer->urgent || body_idle(scorer->body) ||
            pcg_chance(&world->scene->dice, curve_at(&world->tuning->autonomy.attention, cost)))
            start(scorer, finalists, chosen);
    }
    VEC_FREE(finalists);
    return found;
}

static bool is_absorbed(const struct body *body)
{
    const struct action_def *action = task_action(&body->tasks[TASK_MAIN]);

    if (body->visit == VISIT_KNOCKING || body->visit == VISIT_LEAVING)
        return true;
    return body->orders.count > 0 || body_out(body) || (action && !action->multitask);
}

/* False if they looked for something to do, and found nothing. */
static bool deliberate(struct world *world, struct body *body)
{
    if (is_absorbed(body) && !body_distressed(body))
        return true;
    struct scorer scorer = scorer_begin(world, body);
    const struct need_def *urgent = body_idle(body) ? NULL : urgent_need(&scorer);

    scorer.urgent = urgent && can_drop_everything(world, body);
    bool settled = scorer.urgent && choose(&scorer, urgent);

    scorer.urgent = false;
    settled = settled || is_absorbed(body) || choose(&scorer, NULL);
    scorer_end(&scorer);
    return settled;
}

void autonomy_think(struct world *world, struct body *body)
{
    const struct autonomy_settings *settings = &world->tuning->autonomy;

    if (orders_dispatch(world, body) || !world_gives_free_will(world, body))
        return;
    bool settled = deliberate(world, body);
    int minutes = range_draw(settled ? settings->busy : settings->fruitless, &world->scene->dice);

    alarm_set(&world->scene->alarms, ALARM_THINK, body->id, world->now + minutes * MINUTE);
}

void autonomy_distress(struct world *world, struct body *body, const struct need_def *need)
{
    struct scope scope = scope_of(world, body->id);
    struct scorer scorer = scorer_begin(world, body);
    const struct need_def *urgent = urgent_need(&scorer);

    scorer_end(&scorer);
    if (world_is_ours(world, world_person(world, body->id)))
        prose_say_in_passing(&need->warning, &scope,
                             need->deadly               ? TONE_ALARM
                             : world->player->free_will ? TONE_PLAIN
                                                        : TONE_NEWS);
    if (urgent != need)
        return;
    if (body_asleep(body) && can_drop_everything(world, body))
        task_end(run_of(world, body, TASK_MAIN));
    alarm_set(&world->scene->alarms, ALARM_THINK, body->id, world->now + 1);
}

void autonomy_summon(struct world *world, struct body *body)
{
    const struct task *main = &body->tasks[TASK_MAIN];

    if (!world_gives_free_will(world, body) || body_distressed(body))
        return;
    if (body_asleep(body) && main->origin != ORIGIN_FORCED)
        task_end(run_of(world, body, TASK_MAIN));
    alarm_set(&world->scene->alarms, ALARM_THINK, body->id, world->now + 1);
}

void autonomy_wake(struct world *world)
{
    EACH_PTR (struct scene, scene, world->player->scenes)
        EACH_PTR (const struct body, body, scene->bodies)
            if (world_gives_free_will(world, body) &&
                alarm_time(&scene->alarms, ALARM_THINK, body->id) == NEVER)
                alarm_set(&scene->alarms, ALARM_THINK, body->id, world->now + 1);
}
