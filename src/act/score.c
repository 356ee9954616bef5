#include "act/score.h"

#include "person/influence.h"
#include "person/needs.h"
#include <stdlib.h>

static fixed product(const fixed *factors, int count)
{
    fixed result = FIXED_ONE;

    for (int i = 0; i < count; i++)
        result = factors[i] == FIXED_ONE ? result : fixed_mul(result, factors[i]);
    return result;
}

static bool is_served(const struct body *body, const struct need_def *need)
{
    for (int i = 0; i < TASK_COUNT; i++) {
        const struct action_def *action = task_action(&body->tasks[i]);

        if (action && (action->needs & NEED_BIT(need->sym.index)))
            return true;
    }
    return false;
}

fixed score_served_desire(const struct scorer *scorer)
{
    fixed most = 0;

    for (int i = 0; i < scorer->body->needs.count; i++)
        if (scorer->desires[i] > most && is_served(scorer->body, scorer->body->needs.items[i].def))
            most = scorer->desires[i];
    return most;
}

static fixed preference_for(const struct scorer *scorer, struct order order)
{
    struct scope scope = offers_scope(scorer->world, scorer->body, order);
    fixed preference =
        fixed_mul(MAX(0, expr_number(order.action->appeal, &scope)),
                  influence_preference(scorer->world, scorer->body, &order.action->tags));

    EACH_PTR (const struct action_def, action, scorer->body->recent)
        if (action == order.action)
            preference = fixed_mul(preference, scorer->world->tuning->autonomy.stale);
    return preference;
}

/* Keeps the factors of the need that is worth most, and sums the others. */
static void weigh_needs(const struct scorer *scorer, struct option_score *option, bool running)
{
    const struct action_def *action = option->order.action;
    fixed best = 0, total = 0;

    EACH (const struct amount, advert, action->advertise) {
        const struct need_def *need = advert->def;
        bool served = !running && is_served(scorer->body, need);
        fixed factors[] = {
            fixed_div(advert->value, span_to_minutes(action->length)),
            scorer->desires[need->sym.index],
            need->weight,
            option->preference,
            served ? scorer->world->tuning->autonomy.already : FIXED_ONE,
        };
        fixed worth = product(factors, COUNT_OF(factors));

        total = fixed_clamp(total + worth);
        if (option->need && worth <= best)
            continue;
        best = worth;
        option->need = need;
        option->rate = factors[0];
        option->desire = factors[1];
        option->weight = factors[2];
        option->already = factors[4];
    }
    option->other_needs = fixed_clamp(total - best);
}

static void weigh_situation(const struct scorer *scorer, struct option_score *option)
{
    option->situation = option->exclusive = FIXED_ONE;
    EACH (const struct buff, buff, scorer->body->buffs) {
        bool suited = false;

        EACH (const struct amount, suit, buff->def->suits) {
            if (tags_have(&option->order.action->tags, suit->def)) {
                suited = true;
                option->situation = fixed_mul(option->situation, suit->value);
            }
        }
        if (buff->def->exclusive && !suited)
            option->exclusive = scorer->world->tuning->autonomy.exclusive;
    }
}

static void weigh_place(const struct scorer *scorer, struct option_score *option)
{
    struct world *world = scorer->world;
    const struct autonomy_settings *settings = &world->tuning->autonomy;
    struct scope scope = offers_scope(world, scorer->body, option->order);
    const struct cell *cell =
        lot_cell(&world->lot, offers_place(world, scorer->body, option->order));
    struct body *other = world_body(world, option->order.other);
    bool outside = option->order.target && cell->room == 0;

    option->outdoors = outside ? expr_number(settings->outdoors, &scope) : FIXED_ONE;
    option->away = outside && cell->ground->street ? settings->away : FIXED_ONE;
    option->relationship =
        option->order.other ? expr_number(settings->relationship, &scope) : FIXED_ONE;
    option->group = other && task_talking(other) ? expr_number(settings->group, &scope) : FIXED_ONE;
}

static struct option_score weigh(const struct scorer *scorer, struct order order, bool running)
{
    const struct object *object = lot_object(&scorer->world->lot, order.target);
    struct option_score option = {
        .order = order,
        .thing = object ? object->def : NULL,
        .efficiency = FIXED_ONE,
        .preference = preference_for(scorer, order),
        .posture = FIXED_ONE,
    };

    weigh_needs(scorer, &option, running);
    weigh_situation(scorer, &option);
    weigh_place(scorer, &option);
    return option;
}

fixed score_worth(const struct option_score *option)
{
    const fixed main[] = {option->rate, option->desire, option->weight, option->preference,
                          option->already};
    const fixed whole[] = {
        fixed_clamp(product(main, COUNT_OF(main)) + option->other_needs),
        option->efficiency,
        option->outdoors,
        option->relationship,
        option->group,
        option->situation,
        option->away,
    };

    return product(whole, COUNT_OF(whole));
}

/* Desire fades as a need fills, so a running action keeps the worth that it was chosen for. */
static fixed running_worth(const struct scorer *scorer, const struct task *task)
{
    if (!task_action(task))
        return 0;
    struct option_score running = weigh(scorer, task_order(task), true);
    fixed worth = score_worth(&running);

    return MAX(worth, task->worth);
}

struct scorer scorer_begin(struct world *world, struct body *body)
{
    struct scorer scorer = {world, body,
                            .desires = mem_alloc((size_t)body->needs.count * sizeof(fixed))};

    for (int i = 0; i < body->needs.count; i++)
        scorer.desires[i] = need_desire(world, body, body->needs.items[i].def);
    for (int i = 0; i < TASK_COUNT; i++)
        scorer.worths[i] = running_worth(&scorer, &body->tasks[i]);
    return scorer;
}

void scorer_end(struct scorer *scorer)
{
    free(scorer->desires);
}

static bool would_keep(const struct scorer *scorer, const struct option_score *option, int index)
{
    const struct body *body = scorer->body;
    const struct task *task = &body->tasks[index];

    if (option->alongside)
        return true;
    return index != TASK_MAIN && option->order.action->multitask &&
           task_survives(scorer->world, body, task,
                         offers_place(scorer->world, body, option->order));
}

static void weigh_running(const struct scorer *scorer, struct option_score *option)
{
    const struct body *body = scorer->body;
    const struct object *seat = lot_object(&scorer->world->lot, body->tasks[TASK_MAIN].used);

    for (int i = 0; i < TASK_COUNT && !scorer->urgent; i++) {
        if (!task_action(&body->tasks[i]))
            continue;

        fixed *sum = would_keep(scorer, option, i) ? &option->kept : &option->interrupted;

        *sum = fixed_clamp(*sum + scorer->worths[i]);
    }
    if ((seat && seat->def->form == FORM_SEAT) ||
        (option->thing && option->thing->form == FORM_SEAT))
        option->posture = scorer->world->tuning->autonomy.posture;
}

struct option_score score_option(const struct scorer *scorer, struct order order)
{
    struct option_score option = weigh(scorer, order, false);

    option.alongside = !scorer->urgent && offers_alongside(scorer->world, scorer->body, order) >= 0;
    weigh_running(scorer, &option);
    score_add_walk(&option, 0);
    return option;
}

void score_add_walk(struct option_score *option, simtime walk)
{
    simtime length = option->order.action->length;

    option->efficiency = fixed_div(length, length + walk);
    fixed net =
        score_worth(option) - fixed_mul(option->interrupted, option->posture) + option->kept;

    option->score = fixed_mul(fixed_clamp(net), option->exclusive);
}

fixed score_attention(const struct scorer *scorer, const struct option_score *option)
{
    fixed cost = option->order.action->attention;

    for (int i = 0; i < TASK_COUNT; i++) {
        const struct action_def *action = task_action(&scorer->body->tasks[i]);

        if (action && would_keep(scorer, option, i))
            cost += action->attention;
    }
    return cost;
}
