#include "social/conversation.h"

#include <stdlib.h>

#include "act/approach.h"
#include "act/offers.h"
#include "person/influence.h"
#include "person/needs.h"
#include "person/rapport.h"
#include "social/social.h"
#include "social/visit.h"

typedef VEC(struct body *) body_vec;

static struct body *draw_speaker(struct world *world, const body_vec *circle)
{
    person_id last = world->player->remarks.count ? VEC_LAST(world->player->remarks).speaker : 0;
    struct body *drawn = NULL;
    int64_t total = 0;

    EACH_PTR (struct body, body, *circle) {
        bool willing =
            world_gives_free_will(world, body) || task_talking(body)->origin == ORIGIN_ORDER;

        if (willing && pcg_offer(&world->scene->dice, &total,
                                 body->id == last ? 1 : world->tuning->talk.turn_taking))
            drawn = body;
    }
    return drawn;
}

static const struct body *draw_listener(struct world *world, const body_vec *circle,
                                        const struct body *speaker)
{
    struct scope scope = scope_of(world, speaker->id);
    const struct body *drawn = NULL;
    int64_t total = 0;

    EACH_PTR (const struct body, body, *circle) {
        scope.other = body->id;
        if (body != speaker && pcg_offer(&world->scene->dice, &total,
                                         MAX(1, expr_number(world->tuning->talk.listener, &scope))))
            drawn = body;
    }
    return drawn;
}

static fixed manner_weight(const struct scope *scope, const fixed *desires,
                           const fixed *preferences, const struct manner_def *manner)
{
    fixed desire = manner->serves.count ? 0 : FIXED_ONE;

    EACH_PTR (const struct need_def, need, manner->serves)
        desire = MAX(desire, desires[need->sym.index]);
    return fixed_mul(fixed_mul(expr_number(manner->appeal, scope), desire),
                     influence_preference(preferences, &manner->tags));
}

static const struct social_def *draw_of_manner(struct scope scope, const fixed *preferences,
                                               const struct manner_def *manner)
{
    struct world *world = scope.world;
    const struct bond *bond = bond_between(&world->town, scope.actor, scope.other);
    const struct social_def *drawn = NULL;
    int64_t total = 0;

    EACH (const struct social_def, social, world->tuning->socials) {
        if (social->manner != manner ||
            verdict_on_social(world, social, scope.actor, scope.other, NULL) != VERDICT_ALLOWED)
            continue;
        scope.social = social;
        fixed weight = fixed_mul(expr_number(social->appeal, &scope),
                                 influence_preference(preferences, &social->tags));

        for (int i = rapport_repeats(world, bond, social); i > 0; i--)
            weight = fixed_mul(weight, world->tuning->autonomy.stale);
        if (pcg_offer(scope.dice, &total, weight))
            drawn = social;
    }
    return drawn;
}

/* A manner by its best need and then a social by its appeal; a manner with nothing to say is out.
 */
static const struct social_def *draw_social(struct world *world, const struct body *speaker,
                                            const struct body *listener)
{
    struct scope scope = scope_of(world, speaker->id);
    int count = world->tuning->manners.count;
    fixed *weights = mem_alloc((size_t)count * sizeof *weights);
    const struct social_def *social = NULL;

    fixed desires[NEEDS_MAX], *preferences = influence_preferences(world, speaker);

    needs_desires(world, speaker, desires);
    scope.other = listener->id;
    for (int i = 0; i < count; i++)
        weights[i] = manner_weight(&scope, desires, preferences, &world->tuning->manners.items[i]);
    while (!social) {
        int64_t total = 0;
        int drawn = -1;

        for (int i = 0; i < count; i++)
            if (pcg_offer(&world->scene->dice, &total, weights[i]))
                drawn = i;
        if (drawn < 0)
            break;
        weights[drawn] = 0;
        social = draw_of_manner(scope, preferences, &world->tuning->manners.items[drawn]);
    }
    free(weights);
    free(preferences);
    return social;
}

static void speak(struct world *world, const struct social_def *social, struct body *speaker,
                  const struct body *listener, conversation_listener *said)
{
    /* Nobody who has been ordered into a conversation is left on the step. */
    if (listener->visit == VISIT_KNOCKING && task_talking(speaker)->origin == ORIGIN_ORDER)
        visit_admit(world);
    struct scope scope = social_perform(world, social, speaker, listener);

    visit_try_goals(&scope);
    said(&scope);
}

static void speak_as_ordered(struct world *world, struct body *speaker, conversation_listener *said)
{
    struct task *task = task_talking(speaker);
    const struct social_def *social = task->social;
    struct body *listener = world_body(world, task->other);
    struct text why = {0};

    if (!listener || !approach_together(speaker, listener))
        text_addf(&why, "%s had left", world_person(world, task->other)->first);
    else if (verdict_on_social(world, social, speaker->id, listener->id, &why) == VERDICT_ALLOWED)
        speak(world, social, speaker, listener, said);
    if (why.length > 0) {
        world_say(world, TONE_NEWS, "%s skipped \"%s\": %s.",
                  world_person(world, speaker->id)->first, social->label, text_str(&why));
        world_weigh_last(world, WEIGHT_PASSING);
    }
    text_free(&why);
    task->social = NULL;
    task->origin = ORIGIN_FREE_WILL;
    if (speaker->orders.count > 0)
        alarm_set(&world->scene->alarms, ALARM_THINK, speaker->id, world->now + 1);
}

static void take_turn(struct world *world, const body_vec *circle, conversation_listener *said)
{
    EACH_PTR (struct body, body, *circle) {
        if (task_talking(body)->social) {
            speak_as_ordered(world, body, said);
            return;
        }
    }
    struct body *speaker = draw_speaker(world, circle);
    const struct body *listener = speaker ? draw_listener(world, circle, speaker) : NULL;
    const struct social_def *social = listener ? draw_social(world, speaker, listener) : NULL;

    if (social)
        speak(world, social, speaker, listener, said);
}

void conversation_turn(struct world *world, int conversation, conversation_listener *said)
{
    body_vec circle = {0};
    bool waiting = false;

    EACH_PTR (struct body, body, world->scene->bodies)
        if (task_talking(body) && task_talking(body)->conversation == conversation)
            VEC_PUSH(circle, body);
    if (circle.count >= 2) {
        take_turn(world, &circle, said);
        EACH_PTR (struct body, body, circle)
            waiting = waiting || task_talking(body)->social;
        simtime reply = world->tuning->talk.reply;
        simtime turn =
            range_draw(world->tuning->talk.turn, &world->scene->dice) * MINUTE * 2 / circle.count;
        simtime gap = waiting ? reply : MAX(reply, turn);

        alarm_set(&world->scene->alarms, ALARM_TALK, conversation, world->now + gap);
    }
    VEC_FREE(circle);
}
