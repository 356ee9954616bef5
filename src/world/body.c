#include "world/body.h"

#include <stdlib.h>

const struct step *task_step(const struct task *task)
{
    if (task->frames.count == 0)
        return NULL;
    const struct frame *frame = &VEC_LAST(task->frames);

    return frame->step < frame->action->step.count ? &frame->action->step.items[frame->step] : NULL;
}

bool body_idle(const struct body *body)
{
    for (int i = 0; i < TASK_COUNT; i++)
        if (task_action(&body->tasks[i]))
            return false;
    return true;
}

bool body_asleep(const struct body *body)
{
    EACH (const struct buff, buff, body->buffs)
        if (buff->def->asleep)
            return true;
    return false;
}

uint64_t body_distressed(const struct body *body)
{
    uint64_t needs = 0;

    EACH (const struct need, need, body->needs)
        if (need->distressed)
            needs |= NEED_BIT(need->def->sym.index);
    return needs;
}

bool body_away(const struct body *body)
{
    const struct step *step = task_acting(&body->tasks[TASK_MAIN]);

    return step && step->with && step->with->away;
}

bool body_out(const struct body *body)
{
    const struct step *step = task_acting(&body->tasks[TASK_MAIN]);

    return step && (step->kind == STEP_LEAVE || (step->with && step->with->away));
}

struct point body_destination(const struct body *body)
{
    return body->path.count ? VEC_LAST(body->path) : body->at;
}

void body_free(struct body *body)
{
    for (int i = 0; i < TASK_COUNT; i++) {
        VEC_FREE(body->tasks[i].frames);
        VEC_FREE(body->tasks[i].fills);
    }
    VEC_FREE(body->path);
    VEC_FREE(body->needs);
    VEC_FREE(body->buffs);
    VEC_FREE(body->orders);
    VEC_FREE(body->later);
    VEC_FREE(body->choice.finalists);
    VEC_FREE(body->snubs);
    VEC_FREE(body->recent);
    free(body);
}
