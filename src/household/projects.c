/* How a project stands: whose it is, whether it is done, and its odds. */
#include "household/project_parts.h"

#include "person/skills.h"

enum { RESPITE_MAX = 1000 };

struct project *projects_in_hand(const struct world *world, enum project_sort sort)
{
    EACH (struct project, project, world->player->projects)
        if (project->def && !project->over && project->def->sort == sort &&
            person_ids_have(world_members(world), project->whose))
            return project;
    return NULL;
}

struct scope projects_scope(struct world *world, const struct project *project)
{
    return (struct scope){world,
                          project->whose,
                          project->other,
                          .dice = &world->scene->dice,
                          .amount = project->price,
                          .account = project->def->account};
}

bool projects_is_done(struct world *world, const struct project *project)
{
    struct scope scope = projects_scope(world, project);

    return !requirements_unmet(&project->def->require, &scope);
}

bool projects_is_chancy(const struct project *project)
{
    return project->def->knack && project->def->sort == PROJECT_TROUBLE && project->until;
}

int projects_odds(struct world *world, const struct project *project)
{
    if (!projects_is_chancy(project))
        return 0;
    const struct scope scope = {
        world, project->whose,
        .amount = skill_level(world, world_person(world, project->whose), project->def->knack)};
    const int odds = fixed_round(100 * expr_number(world->tuning->house.trouble_odds, &scope));

    return CLAMP(odds, 1, 100);
}

/* A requirement with no reason is what takes an action off the menus. */
static bool is_left_to_run(const struct action_def *errand, const struct scope *scope)
{
    EACH (const struct requirement, requirement, errand->require)
        if (!requirement->reason && !expr_holds(requirement->condition, scope))
            return false;
    return true;
}

bool projects_awaits_step(struct world *world, const struct project *project)
{
    const struct scope scope = projects_scope(world, project);

    if (project->next <= clock_day(world->now) ||
        (project->until && project->next > project->until))
        return false;
    EACH_PTR (const struct action_def, errand, project->def->errands)
        if (is_left_to_run(errand, &scope))
            return true;
    return false;
}

bool projects_has_errand(const struct project_def *def, const struct action_def *action)
{
    EACH_PTR (const struct action_def, errand, def->errands)
        if (errand == action)
            return true;
    return false;
}

const struct project *projects_of_errand(const struct world *world, person_id id,
                                         const struct action_def *action)
{
    EACH (const struct project, project, world->player->projects)
        if (project->def && !project->over && project->whose == id &&
            projects_has_errand(project->def, action))
            return project;
    return NULL;
}

bool projects_is_relented(struct world *world, const struct project *project)
{
    const struct scope scope = projects_scope(world, project);

    return project->def->feud && project->def->sort == PROJECT_TROUBLE && project->other &&
           expr_holds(world->tuning->feud.relents, &scope);
}

bool projects_is_live(struct world *world, const struct project *project)
{
    struct scope scope = projects_scope(world, project);

    return person_ids_have(world_members(world), project->whose) &&
           (project->def->sort != PROJECT_HOUSE || !world_household(world)->tenancy.roofless) &&
           (!project->other || world_person(world, project->other)->residency == RESIDENCY_HERE) &&
           expr_holds(project->def->lasts_while, &scope) && !projects_is_relented(world, project);
}

bool projects_is_mostly_done(struct world *world, const struct project *project)
{
    struct scope scope = projects_scope(world, project);
    int met = 0;

    EACH (const struct requirement, step, project->def->require)
        met += expr_holds(step->condition, &scope);
    return 2 * met > project->def->require.count;
}

bool projects_comes_once(const struct project_def *def)
{
    return def->once || def->sort == PROJECT_AIM || def->sort == PROJECT_HONOUR;
}

bool projects_is_won(const struct project *project)
{
    return project->def && project->def->sort == PROJECT_AIM && project->over && project->until;
}

const struct project *projects_life_work(const struct world *world, person_id id)
{
    const struct project *latest = NULL;

    EACH_PTR (const struct player, player, world->players)
        EACH (const struct project, project, player->projects)
            latest = project->whose == id && projects_is_won(project) ? project : latest;
    return latest;
}

int projects_aims_won(const struct world *world)
{
    int count = 0;

    EACH (const struct project, project, world->player->projects)
        count += projects_is_won(project) && !project->def->founder &&
                 world_person(world, project->whose)->dynasty == world->player->dynasty;
    return count;
}

static int respite(struct world *world)
{
    if (!world->difficulty->respite)
        return 0;
    const int days =
        fixed_round(expr_number(world->difficulty->respite, &(struct scope){.world = world}));

    return CLAMP(days, 0, RESPITE_MAX);
}

void projects_put_to_rest(struct world *world, struct project *project, int days)
{
    project->over = true;
    project->next =
        project->def->sort == PROJECT_TROUBLE ? clock_day(world->now) + respite(world) : 0;
    project->until = projects_comes_once(project->def) ? 0 : clock_day(world->now) + days;
}

void projects_drop(struct world *world, enum project_sort sort)
{
    if (projects_in_hand(world, sort))
        projects_put_to_rest(world, projects_in_hand(world, sort), world->tuning->house.shelved);
}

bool projects_is_unbegun(const struct project *project)
{
    return project->def->sort == PROJECT_AIM && project->def->errands.count > 0 && !project->steps;
}

void projects_abate(struct project *project, int percent)
{
    const int64_t steps = (int64_t)(project->price / PRICE_STEP) * CLAMP(percent, -100, 100) / 100;

    project->price = (int)MIN(project->price - steps * PRICE_STEP, DOLLARS_MAX);
}
