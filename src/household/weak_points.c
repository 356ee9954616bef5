#include "household/weak_points.h"

#include "motive/choice.h"
#include "motive/motives.h"
#include "person/age.h"

/* By any of the household, against any of theirs. Each secret is a weak point of its own. */
static bool was_used(const struct world *world, const struct intent *intent)
{
    EACH (const person_id, id, *world_members(world))
        EACH (const struct attempt, attempt, world_person(world, *id)->attempts)
            if (!intent->topic && attempt->move == intent->move && attempt->other &&
                clock_day(world->now) - attempt->day < attempt->move->rest &&
                world_person(world, attempt->other)->household ==
                    world_person(world, intent->other)->household)
                return true;
    return false;
}

static void weigh(struct world *world, struct weak_point *best, struct intent intent)
{
    const struct scope scope = choice_scope(world, &intent);
    const fixed weight = !was_used(world, &intent) && choice_allows(world, &intent, NULL)
                             ? expr_number(best->def->weight, &scope)
                             : 0;

    if (weight > best->weight)
        *best = (struct weak_point){best->def, intent, .weight = weight};
}

/* A move is allowed only with a secret that its maker has heard, so no other can be listed. */
static void weigh_pair(struct world *world, struct weak_point *best, person_id ours,
                       person_id theirs)
{
    struct intent intent = {best->def->moves.items[0], ours, .other = theirs};

    if (!age_stage(world, world_person(world, ours))->grown ||
        !age_stage(world, world_person(world, theirs))->grown)
        return;
    if (intent.move->topic == TOPIC_NONE) {
        weigh(world, best, intent);
        return;
    }
    EACH (const struct secret, secret, world->town.intrigue.secrets) {
        intent.topic = secret->event;
        if (secret->shamed == theirs && !person_ids_have(world_members(world), secret->liar))
            weigh(world, best, intent);
    }
}

static bool is_at_odds_with(const struct world *world, const struct player *rival)
{
    EACH (const person_id, ours, *world_members(world))
        EACH (const person_id, theirs, *world_members_of(world, rival))
            if (motives_show_ill_will(world, world_person(world, *ours), *theirs) ||
                motives_show_ill_will(world, world_person(world, *theirs), *ours))
                return true;
    return false;
}

static int weightiest_first(const void *left, const void *right)
{
    const struct weak_point *a = left, *b = right;

    if (a->urged != b->urged)
        return ORDER(b->urged, a->urged);
    if (a->weight != b->weight)
        return ORDER(b->weight, a->weight);
    return a->def != b->def ? ORDER(a->def->sym.index, b->def->sym.index)
                            : ORDER(a->intent.other, b->intent.other);
}

weak_point_vec weak_points_list(struct world *world)
{
    weak_point_vec points = {0};

    EACH_PTR (const struct player, rival, world->players) {
        if (rival == world->player || !rival->name)
            continue;
        EACH (const struct weakness_def, def, world->tuning->weaknesses) {
            struct weak_point best = {.def = def};

            EACH (const person_id, ours, *world_members(world))
                EACH (const person_id, theirs, *world_members_of(world, rival))
                    weigh_pair(world, &best, *ours, *theirs);
            best.urged = !def->quiet && (best.intent.topic || is_at_odds_with(world, rival));
            if (best.weight > 0)
                VEC_PUSH(points, best);
        }
    }
    VEC_SORT(points, weightiest_first);
    return points;
}

void weak_points_write(struct world *world, const struct weak_point *point, struct text *out)
{
    const struct scope scope = choice_scope(world, &point->intent);
    const size_t start = out->length;

    phrase_write(point->def->text, &scope, out);
    text_capitalise(out, start);
}
