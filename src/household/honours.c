#include "household/honours.h"

#include "household/dynasty.h"

static bool is_ours(const struct world *world, const struct project *project)
{
    return project->def && project->def->sort == PROJECT_HONOUR &&
           world_person(world, project->whose)->dynasty == world->player->dynasty;
}

const struct project *honours_find(const struct world *world, const struct project_def *def)
{
    EACH (const struct project, project, world->player->projects)
        if (project->def == def && is_ours(world, project))
            return project;
    return NULL;
}

int honours_won(const struct world *world, person_id by)
{
    int count = 0;

    EACH (const struct project, project, world->player->projects)
        count += is_ours(world, project) && (!by || project->whose == by);
    return count;
}

int honours_total(const struct world *world)
{
    int count = 0;

    EACH (const struct project_def, def, world->tuning->projects)
        count += def->sort == PROJECT_HONOUR;
    return count;
}

static bool is_open(const struct project_def *def, const struct scope *head)
{
    const struct world *world = head->world;

    return def->sort == PROJECT_HONOUR && person_ids_have(world_members(world), head->actor) &&
           honours_won(world, head->actor) < world->tuning->dynasty.honours_each &&
           !honours_find(world, def) && expr_number(def->weight, head) > 0;
}

bool honours_write_next(struct world *world, struct text *out)
{
    struct scope head = {world, .actor = dynasty_current(world)->head, .inner = true};

    EACH (const struct project_def, def, world->tuning->projects) {
        if (!is_open(def, &head))
            continue;
        const struct requirement *unmet = requirements_unmet(&def->require, &head);

        if (unmet)
            phrase_write(unmet->reason, &head, out);
        else
            text_add(out, "Another is earned, and waits to be entered");
        return true;
    }
    return false;
}

/* The first from this one on that the head could enter, or null. */
static const struct project_def *first_earned(const struct scope *head, int from)
{
    EACH (const struct project_def, def, head->world->tuning->projects)
        if (def->sym.index >= from && is_open(def, head) &&
            !requirements_unmet(&def->require, head))
            return def;
    return NULL;
}

/* A head whose lines are all used gives up the highest on the roll for one further down, which is
 * harder. Gives that, or null. */
static const struct project_def *trade_up(const struct scope *head)
{
    struct world *world = head->world;
    struct project *easiest = NULL;

    EACH (struct project, project, world->player->projects)
        if (is_ours(world, project) && project->whose == head->actor &&
            (!easiest || project->def->sym.index < easiest->def->sym.index))
            easiest = project;
    if (!easiest)
        return NULL;
    const struct project held = *easiest;

    /* The rest are judged without it, since one may ask how many there are. */
    easiest->def = NULL;
    const struct project_def *harder = first_earned(head, held.def->sym.index + 1);

    *easiest = held;
    if (harder) {
        VEC_REMOVE(world->player->projects, (int)(easiest - world->player->projects.items));
        world_say(world, TONE_PLAIN,
                  "%s has earned a harder line of the roll, and leaves an easier one for an heir.",
                  world_person(world, head->actor)->first);
    }
    return harder;
}

void honours_review(struct world *world)
{
    struct scope head = {world, dynasty_current(world)->head, .dice = &world->scene->dice};
    const int today = clock_day(world->now);
    const struct project_def *def = first_earned(&head, 0);
    struct text mark = {0};

    if (!def && (def = trade_up(&head)) == NULL)
        return;
    VEC_PUSH(world->player->projects,
             (struct project){def, head.actor, .until = today, .since = today, .over = true});
    phrase_write(def->mark, &head, &mark);
    world_say(world, TONE_NEWS, "The family's roll of honour has %d of its %d lines: %s %s.",
              honours_won(world, 0), honours_total(world), world_person(world, head.actor)->first,
              text_str(&mark));
    world_weigh_last(world, WEIGHT_LASTING);
    text_free(&mark);
    effects_run(&def->effects, &head, head.dice);
}
