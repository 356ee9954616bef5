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

bool body_away(const struct body *body)
{
    const struct task *task = &body->tasks[TASK_MAIN];
    const struct step *step = task_step(task);

    return step && step->with && step->with->away && task->phase == PHASE_ACTING;
}

bool body_out(const struct body *body)
{
    const struct task *task = &body->tasks[TASK_MAIN];
    const struct step *step = task_step(task);

    return step && task->phase == PHASE_ACTING && (step->kind == STEP_LEAVE || body_away(body));
}

struct point body_destination(const struct body *body)
{
    return body->path.count ? VEC_LAST(body->path) : body->at;
}

struct buff *body_buff(const struct body *body, const struct buff_def *def)
{
    EACH (struct buff, buff, body->buffs)
        if (buff->def == def)
            return buff;
    return NULL;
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
    VEC_FREE(body->choice.finalists);
    VEC_FREE(body->snubs);
    VEC_FREE(body->recent);
    free(body);
}
