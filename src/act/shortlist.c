#include "act/shortlist.h"

#include "act/places.h"
#include "act/talk.h"
#include <stdlib.h>
#include <string.h>

enum { CONTACTS_IN_MIND = 8 };

struct sifting {
    const struct scorer *scorer;
    const struct autonomy_settings *settings;
    struct search search;
    bool outranked;  /* what is running serves a more pressing group, so it must not be ended */
    bool committed;  /* so only what could go alongside is of use */
    uint64_t wanted; /* the needs of the present group */
    uint64_t distressed;
};

static bool is_snubbed(const struct scorer *scorer, struct order order)
{
    EACH (const struct snub, snub, scorer->body->snubs)
        if (snub->until > scorer->world->now && snub->target == order.target &&
            snub->other == order.other)
            return true;
    return false;
}

static bool is_too_far(const struct sifting *sifting, struct order order)
{
    const struct world *world = sifting->scorer->world;
    struct point place = offers_place(world, sifting->scorer->body, order);
    int range = order.other ? sifting->settings->walker_range : sifting->settings->object_range;

    return lot_cell(&world->lot, place)->ground->street &&
           point_distance(place, sifting->search.from) > range;
}

/* An order stands, and so does a chain with something in hand; either allows only company. */
static bool is_committed(const struct sifting *sifting)
{
    const struct body *body = sifting->scorer->body;
    bool committed = body->held != 0 || sifting->outranked;

    for (int i = 0; i < TASK_COUNT; i++)
        committed = committed || body->tasks[i].origin != ORIGIN_FREE_WILL;
    return committed && !sifting->scorer->urgent;
}

/* What can be told from the action alone. */
static bool is_thinkable(const void *subject, const struct action_def *action)
{
    const struct sifting *sifting = subject;
    const struct body *body = sifting->scorer->body;

    if ((sifting->committed && action->reach == 0) ||
        (body->visit != VISIT_NONE && !action->guests))
        return false;
    for (int i = 0; i < TASK_COUNT; i++)
        if (task_action(&body->tasks[i]) == action)
            return false;
    return offers_suit_stage(sifting->scorer->world, body, action);
}

static bool fits_in(const struct sifting *sifting, struct order order)
{
    const struct scorer *scorer = sifting->scorer;
    struct body *other = world_body(scorer->world, order.other);

    if (other && order.action->step.items[0].kind == STEP_TALK &&
        talk_together(scorer->body, other))
        return false;
    return !sifting->committed || offers_alongside(scorer->world, scorer->body, order) >= 0;
}

static bool is_candidate(const struct sifting *sifting, struct order order)
{
    struct world *world = sifting->scorer->world;
    struct body *body = sifting->scorer->body;
    bool desperate = order.action->needs & sifting->wanted & sifting->distressed;

    if (is_snubbed(sifting->scorer, order) || !fits_in(sifting, order))
        return false;
    const struct object *object = lot_object(&world->lot, order.target);
    struct scope scope = offers_scope(world, body, order);

    if (object && !desperate && order.action->reach == 0 && !places_any_free(world, body, object))
        return false;
    return expr_holds(order.action->when, &scope) &&
           (!(order.target || order.other) || !is_too_far(sifting, order)) &&
           offers_judge(world, body, order, NULL) == VERDICT_ALLOWED;
}

static order_vec gather(struct sifting *sifting)
{
    struct offer_filter filter = {is_thinkable, sifting, sifting->wanted, CONTACTS_IN_MIND};
    order_vec offers = {0};
    int kept = 0;

    sifting->committed = is_committed(sifting);
    offers_gather(sifting->scorer->world, sifting->scorer->body, filter, &offers);
    EACH (const struct order, order, offers)
        if (is_candidate(sifting, *order))
            offers.items[kept++] = *order;
    offers.count = kept;
    return offers;
}

/* Keeps a few of each action's copies, each as likely as any other. */
static void thin_copies(const struct sifting *sifting, order_vec *orders)
{
    for (int i = orders->count - 1; i >= 0; i--) {
        int here = 0, later = 0;
        if (!orders->items[i].target && !orders->items[i].other)
            continue;

        for (int j = 0; j < orders->count; j++)
            if (orders->items[j].action == orders->items[i].action)
                ++*(j <= i ? &here : &later);
        int room = sifting->settings->copies - later;

        if (here > room && pcg_below(&sifting->scorer->world->dice, here) >= room)
            VEC_REMOVE(*orders, i);
    }
}

/* The walk's length, or UNREACHABLE. */
static int tiles_to(struct sifting *sifting, const struct option_score *option)
{
    const struct world *world = sifting->scorer->world;
    const struct object *object = lot_object(&world->lot, option->order.target);
    const struct body *other = world_body(world, option->order.other);

    if (option->alongside || (!object && !other))
        return 0;
    if (other)
        return search_beside(&sifting->search, body_destination(other)).tiles;
    return places_slot(world, sifting->scorer->body, &sifting->search, object).route.tiles;
}

static int by_score(const void *left, const void *right)
{
    const struct option_score *a = left, *b = right;

    if (a->score != b->score)
        return ORDER(b->score, a->score);
    if (a->order.action != b->order.action)
        return ORDER(a->order.action->sym.index, b->order.action->sym.index);
    return a->order.target != b->order.target ? ORDER(a->order.target, b->order.target)
                                              : ORDER(a->order.other, b->order.other);
}

/* Scores one priority's candidates, searching for paths only while they might still matter. */
static option_vec rank(struct sifting *sifting, const order_vec *candidates, int priority)
{
    option_vec options = {0}, finalists = {0};
    fixed leader = 0;

    EACH (const struct order, order, *candidates)
        if (order->action->priority == priority)
            VEC_PUSH(options, score_option(sifting->scorer, *order));
    VEC_SORT(options, by_score);
    EACH (struct option_score, option, options) {
        if (option->score <= 0 ||
            option->score < fixed_mul(leader, sifting->settings->search_share))
            break;
        int tiles = tiles_to(sifting, option);

        if (tiles == UNREACHABLE)
            continue;
        score_add_walk(option, tiles * sifting->scorer->world->tuning->lot.tile_time);
        leader = MAX(leader, option->score);
        if (option->score > 0)
            VEC_PUSH(finalists, *option);
    }
    VEC_FREE(options);
    VEC_SORT(finalists, by_score);
    finalists.count = MIN(finalists.count, sifting->settings->finalists);
    return finalists;
}

static option_vec sift_group(struct sifting *sifting)
{
    order_vec candidates = gather(sifting);
    option_vec finalists = {0};

    thin_copies(sifting, &candidates);
    for (int priority = PRIORITY_MAX; priority > 0 && finalists.count == 0; priority--)
        finalists = rank(sifting, &candidates, priority);
    VEC_FREE(candidates);
    return finalists;
}

/* Moves on to the needs under a ceiling, which it then lowers. False when none has any desire. */
static bool next_group(struct sifting *sifting, fixed *ceiling)
{
    const fixed *desires = sifting->scorer->desires;
    int count = sifting->scorer->body->needs.count;
    fixed strongest = 0;

    for (int i = 0; i < count; i++)
        if (desires[i] < *ceiling)
            strongest = MAX(strongest, desires[i]);
    fixed floor = MAX(1, fixed_mul(strongest, sifting->settings->group_share));

    sifting->wanted = 0;
    for (int i = 0; i < count; i++)
        sifting->wanted |= desires[i] >= floor && desires[i] < *ceiling ? NEED_BIT(i) : 0;
    sifting->outranked = score_served_desire(sifting->scorer) >= *ceiling;
    *ceiling = floor;
    return strongest > 0;
}

/* With nothing worth doing, an idle person does whatever is nearest. */
static option_vec nearest(struct sifting *sifting)
{
    option_vec finalists = {0};
    int fewest = 0;

    sifting->wanted = UINT64_MAX;
    order_vec candidates = gather(sifting);
    EACH (const struct order, order, candidates) {
        struct option_score option = score_option(sifting->scorer, *order);
        int tiles = tiles_to(sifting, &option);

        if (tiles == UNREACHABLE || option.preference == 0 || option.situation == 0 ||
            (finalists.count > 0 && tiles >= fewest))
            continue;
        fewest = tiles;
        finalists.count = 0;
        VEC_PUSH(finalists, option);
    }
    VEC_FREE(candidates);
    return finalists;
}

option_vec shortlist_make(const struct scorer *scorer, const struct need_def *only)
{
    const struct world *world = scorer->world;
    struct sifting sifting = {
        .scorer = scorer,
        .settings = &world->tuning->autonomy,

        .search = search_from_body(&world->lot, scorer->body, world_body_at(world, scorer->body)),

    };
    option_vec finalists = {0};
    fixed ceiling = INT64_MAX;

    for (int i = 0; i < scorer->body->needs.count; i++)
        sifting.distressed |= scorer->body->needs.items[i].distressed ? NEED_BIT(i) : 0;
    if (only) {
        sifting.wanted = NEED_BIT(only->sym.index);
        finalists = sift_group(&sifting);
    }
    while (!only && finalists.count == 0 && next_group(&sifting, &ceiling))
        finalists = sift_group(&sifting);
    if (!only && finalists.count == 0 && body_idle(scorer->body))
        finalists = nearest(&sifting);
    search_end(&sifting.search);
    return finalists;
}

int shortlist_draw(const option_vec *finalists, struct pcg *dice)
{
    int64_t total = 0;
    int drawn = 0;

    for (int i = 0; i < finalists->count; i++)
        if (pcg_offer(dice, &total, finalists->items[i].score))
            drawn = i;
    return drawn;
}
