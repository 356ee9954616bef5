/* Which project comes next, and when. */
#include "household/project_parts.h"

#include "household/dynasty.h"
#include "person/age.h"
#include "person/bonds.h"

enum { ROUND_SUM = 1000 };

static bool head_has_had(const struct world *world, const struct project_def *def)
{
    EACH (const struct project, project, world->player->projects)
        if (project->def == def && project->whose == dynasty_current(world)->head)
            return true;
    return false;
}

static bool has_precedent(struct world *world, const struct project_def *def)
{
    EACH (const person_id, id, dynasty_current(world)->forebears)
        if (def->precedent && expr_holds(def->precedent, &(struct scope){world, .actor = *id}))
            return true;
    return false;
}

static bool forebears_met(const struct world *world, const struct project_def *def)
{
    const struct dynasty *dynasty = dynasty_current(world);
    const struct event *handover = chronicle_event(&world->chronicle, dynasty->handover);

    EACH (const struct project, project, world->player->projects)
        if (handover && project->def == def &&
            (project->since < clock_day(handover->time) ||
             person_ids_have(&dynasty->forebears, project->whose)))
            return true;
    return false;
}

static bool was_lately_next_door(const struct world *world, const struct project_def *def)
{
    EACH_PTR (const struct player, player, world->players)
        EACH (const struct project, project, player->projects)
            if (player != world->player && project->def == def &&
                clock_day(world->now) - project->since <
                    def->days + world->tuning->stakes.apart_days)
                return true;
    return false;
}

/* The last head had one of its shape, or the latest of its sort was one. */
static bool repeats_a_shape(const struct world *world, const struct project_def *def)
{
    const person_ids *forebears = &dynasty_current(world)->forebears;
    bool latest = false;

    if (!def->shape)
        return false;
    EACH (const struct project, project, world->player->projects) {
        if (!project->def || project->def->sort != def->sort)
            continue;
        latest = project->def->shape && strcmp(project->def->shape, def->shape) == 0;
        if (latest && forebears->count > 0 && project->whose == VEC_LAST(*forebears))
            return true;
    }
    return latest;
}

/* Or is in hand next door. */
static bool is_resting(const struct world *world, const struct project_def *def, bool repeats)
{
    if ((!repeats || def->sort == PROJECT_TROUBLE) && repeats_a_shape(world, def))
        return true;
    if (def->again && repeats && def->sort == PROJECT_AIM)
        return head_has_had(world, def);
    if (def->sort == PROJECT_TROUBLE && ((!repeats && !def->again && forebears_met(world, def)) ||
                                         was_lately_next_door(world, def)))
        return true;
    EACH_PTR (const struct player, player, world->players)
        EACH (const struct project, project, player->projects)
            if (project->def == def &&
                (!project->over ||
                 (projects_comes_once(def)
                      ? world_person(world, project->whose)->dynasty == world->player->dynasty
                      : player == world->player && project->until >= clock_day(world->now))))
                return true;
    return false;
}

static int price_of(struct world *world, const struct project *project)
{
    struct scope scope = projects_scope(world, project);

    if (!project->def->price)
        return 0;
    const int price = fixed_round(expr_number(project->def->price, &scope)),
              step = project->def->sort != PROJECT_TROUBLE && price < ROUND_SUM ? 1 : PRICE_STEP;

    return CLAMP(price / step * step, step, DOLLARS_MAX);
}

static struct pcg dice_for(const struct world *world, enum project_sort sort)
{
    const int today = clock_day(world->now);

    return sort == PROJECT_AIM ? pcg_keyed(world->seed, "aims", world->player->household, today)
                               : pcg_keyed(world->seed, "projects", world->player->household,
                                           PROJECT_AIM * today + (int)sort);
}

/* An aim's steps take about two thirds of its days, and the head should live to take them. */
static bool suits_head(const struct world *world, const struct project_def *def)
{
    enum { UNDATED_DAYS = 14 };
    const struct person *head = world_person(world, dynasty_current(world)->head);
    const simtime needed = (simtime)(def->days ? def->days : UNDATED_DAYS) * DAY * 2 / 3;

    return def->sort != PROJECT_AIM ||
           (head && def->founder == (dynasty_current(world)->forebears.count == 0) &&
            age_of(world, head) + needed <= age_of_stage(world, world->tuning->stages.count));
}

/* A trouble that would die with its holder does not come to one who is dying. */
static bool would_outlive(const struct world *world, const struct project *project)
{
    return project->def->sort == PROJECT_TROUBLE && project->def->personal &&
           age_of(world, world_person(world, project->whose)) + project->def->days * DAY >
               age_of_stage(world, world->tuning->stages.count);
}

/* Any of the sort that is not resting, or else the one that is wanted. With none, it has no def. */
static struct project draw(struct world *world, enum project_sort sort,
                           const struct project_def *wanted, bool repeats)
{
    const int today = clock_day(world->now);
    struct pcg dice = dice_for(world, sort);
    struct project drawn = {0};
    int64_t total = 0;

    EACH (const struct project_def, def, world->tuning->projects) {
        if (wanted ? def != wanted
                   : def->sort != sort || !suits_head(world, def) ||
                         is_resting(world, def, repeats) || has_precedent(world, def))
            continue;
        EACH (const person_id, id, *world_members(world)) {
            struct scope scope = {world, *id, .dice = &dice};
            struct project project = {def, *id, .until = def->days ? today + def->days : 0,
                                      .since = today};
            fixed weight = sort != PROJECT_AIM || *id == dynasty_current(world)->head
                               ? expr_number(def->weight, &scope)
                               : 0;

            if (weight > 0 && sort != PROJECT_TROUBLE)
                project.price = price_of(world, &project);
            if (weight > 0 && !would_outlive(world, &project) &&
                (!def->about || (project.other = bonds_draw(&scope, def->about, true)) != 0) &&
                projects_is_live(world, &project) &&
                !(wanted || sort == PROJECT_TROUBLE ? projects_is_done
                                                    : projects_is_mostly_done)(world, &project) &&
                pcg_offer(&dice, &total, weight))
                drawn = project;
        }
    }
    return drawn;
}

void projects_say_trouble_is_over(struct world *world, const struct project *trouble)
{
    world_say(world, TONE_NEWS,
              "The trouble that hung over %s has been overtaken by events, and is at an end.",
              world_person(world, trouble->whose)->first);
    world_weigh_last(world, WEIGHT_LASTING);
}

bool projects_take_up(struct world *world, enum project_sort sort, const struct project_def *wanted)
{
    struct project drawn = draw(world, sort, wanted, false);
    struct text text = {0};

    if (!drawn.def && (sort == PROJECT_AIM || sort == PROJECT_TROUBLE))
        drawn = draw(world, sort, wanted, true);
    if (!drawn.def)
        return false;
    drawn.price = price_of(world, &drawn);
    if (sort == PROJECT_TROUBLE && projects_in_hand(world, sort))
        projects_say_trouble_is_over(world, projects_in_hand(world, sort));
    projects_drop(world, sort);
    VEC_PUSH(world->player->projects, drawn);
    projects_write(world, &drawn, &text);
    world_say(world,
              sort == PROJECT_TROUBLE ? TONE_ALARM
              : sort == PROJECT_AIM   ? TONE_NEWS
                                      : TONE_PLAIN,
              "%s", text_str(&text));
    text_free(&text);
    return true;
}

void projects_write_omen(struct world *world, struct text *out)
{
    const struct project *in_hand = projects_in_hand(world, PROJECT_TROUBLE);
    const struct scope head = {world, .actor = dynasty_current(world)->head};

    if ((in_hand && in_hand->def->omen) || !person_ids_have(world_members(world), head.actor) ||
        expr_number(world->difficulty->troubles, &head) <= 0)
        return;
    struct project likely = draw(world, PROJECT_TROUBLE, NULL, false);

    if (!likely.def || !likely.def->omen)
        return;
    likely.price = price_of(world, &likely);
    struct scope scope = projects_scope(world, &likely);

    phrase_write(likely.def->omen, &scope, out);
}

const struct project_def *projects_livelier_aim(struct world *world)
{
    for (int repeats = 0; repeats < 2; repeats++) {
        const struct project_def *def = draw(world, PROJECT_AIM, NULL, repeats).def;

        if (def && def->days && def->errands.count > 0)
            return def;
    }
    return NULL;
}

static bool heir_has_grace(const struct world *world)
{
    const struct event *handover =
        chronicle_event(&world->chronicle, dynasty_current(world)->handover);

    return handover &&
           clock_day(world->now) - clock_day(handover->time) < world->tuning->stakes.heir_grace;
}

/* Never for a household that is looked after, has a new head, or has only just seen the end of one.
 */
static bool trouble_comes(struct world *world)
{
    struct pcg dice =
        pcg_keyed(world->seed, "trouble", world->player->household, clock_day(world->now));
    struct scope scope = {world, .actor = dynasty_current(world)->head};

    EACH (const struct project, project, world->player->projects)
        if (project->over && project->next > clock_day(world->now) &&
            project->def->sort == PROJECT_TROUBLE)
            return false;
    return !heir_has_grace(world) && !player_is_spared(world->player) &&
           person_ids_have(world_members(world), scope.actor) &&
           pcg_chance(&dice, expr_number(world->difficulty->troubles, &scope));
}

void projects_find_aim(struct world *world)
{
    EACH (const struct project, project, world->player->projects)
        if (project->def && project->def->sort == PROJECT_AIM && project->over &&
            project->whose == dynasty_current(world)->head && project->next > clock_day(world->now))
            return;
    if (!projects_in_hand(world, PROJECT_AIM))
        projects_take_up(world, PROJECT_AIM, NULL);
}

void projects_think_of_more(struct world *world)
{
    projects_find_aim(world);
    EACH (const struct project_def, def, world->tuning->projects)
        if (def->urgent && !player_mourns(world->player, world->now) &&
            !is_resting(world, def, false))
            projects_force(world, def);
    for (enum project_sort sort = 0; sort < PROJECT_AIM; sort++)
        if (!projects_in_hand(world, sort) &&
            (sort == PROJECT_FAMILY || !player_mourns(world->player, world->now)) &&
            (sort != PROJECT_TROUBLE || trouble_comes(world)))
            projects_take_up(world, sort, NULL);
}

bool projects_shelve(struct world *world, struct text *why)
{
    if (!projects_in_hand(world, PROJECT_HOUSE))
        return text_fail(why, "nobody has a project for the house just now");
    projects_drop(world, PROJECT_HOUSE);
    projects_take_up(world, PROJECT_HOUSE, NULL);
    return true;
}

bool projects_force(struct world *world, const struct project_def *def)
{
    return def->sort != PROJECT_HONOUR && projects_take_up(world, def->sort, def);
}
