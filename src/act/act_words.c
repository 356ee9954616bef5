#include "act/words.h"

#include "act/task.h"

static fixed read_doing(const struct call *call)
{
    const struct body *body = call->subject;

    for (int i = 0; i < TASK_COUNT; i++)
        EACH (const struct frame, frame, body->tasks[i].frames)
            if (tags_have(&frame->action->tags, call->def))
                return true;
    return false;
}

static fixed read_ordered(const struct call *call)
{
    const struct body *body = call->subject;

    return body->tasks[TASK_MAIN].origin == ORIGIN_ORDER;
}

static fixed read_talking(const struct call *call)
{
    return task_talking(call->subject) != NULL;
}

static fixed read_company(const struct call *call)
{
    const struct world *world = call->scope->world;
    int room = lot_room(&world->scene->lot, world_body_at(world, call->subject)), count = 0;

    EACH_PTR (const struct body, body, world->scene->bodies)
        count += body != call->subject && !body_asleep(body) && !body_out(body) &&
                 lot_room(&world->scene->lot, world_body_at(world, body)) == room;
    return FIXED(count);
}

static fixed read_free_will(const struct call *call)
{
    return world_gives_free_will(call->scope->world, call->subject);
}

static void run_force(const struct call *call)
{
    const struct body *body = call->subject;

    world_post(call->scope->world, (struct fact){FACT_FORCED, body->id, .action = call->def});
}

static void run_interrupt(const struct call *call)
{
    const struct body *body = call->subject;

    world_post(call->scope->world, (struct fact){FACT_INTERRUPTED, .person = body->id});
}

/* clang-format off */
const struct word act_words[] = {
    {"doing", WORD_TRUTH, ABOUT_BODY, "They are running an action with this tag.",
     .takes = "tag", .read = read_doing},
    {"free_will", WORD_TRUTH, ABOUT_BODY, "They choose for themselves when they have no orders.", .read = read_free_will},
    {"ordered", WORD_TRUTH, ABOUT_BODY, "The player asked for what they are doing.",
     .read = read_ordered},
    {"talking", WORD_TRUTH, ABOUT_BODY, "They are in a conversation.", .read = read_talking},
    {"company", WORD_NUMBER, ABOUT_BODY, "How many others are awake in the same room.",
     .read = read_company},
    {"interrupt", WORD_EFFECT, ABOUT_BODY, "Ends whatever they are doing, and has them think again.",
     .run = run_interrupt},
    {"force", WORD_EFFECT, ABOUT_BODY, "Ends whatever they are doing, and starts this.",
     .takes = "action", .run = run_force},
    {0},
};
/* clang-format on */
