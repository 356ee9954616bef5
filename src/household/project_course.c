/* The course of a project in hand: its steps, and how it ends or is handed on. */
#include "household/project_parts.h"

#include "act/offers.h"
#include "household/dealings.h"
#include "household/dynasty.h"
#include "household/feud.h"
#include "household/honours.h"
#include "household/wants.h"
#include "person/age.h"
#include "person/bonds.h"
#include "world/ledger.h"

/* Where its holder is, so that they can feel it. */
static void conclude(struct world *world, struct project *project, const effect_list *effects)
{
    struct scene *was = world->scene;
    const int seen = world->player->messages_ever;
    struct scope scope = projects_scope(world, project);
    const bool done = effects == &project->def->effects,
               awaited = project->def->sort == PROJECT_TROUBLE && effects != &project->def->paid,
               bout = project->def->feud && effects != &project->def->forfeit;

    projects_put_to_rest(world, project, project->def->rest);
    if (projects_comes_once(project->def) && done)
        project->until = clock_day(world->now);
    struct body *body = world_focus_on(world, scope.actor);

    for (int i = body ? body->later.count - 1 : -1; i >= 0; i--)
        if (projects_has_errand(project->def, body->later.items[i].action))
            VEC_REMOVE(body->later, i);
    effects_run(effects, &scope, scope.dice);
    if (bout)
        feud_count_bout(world, world_person(world, scope.actor), world_person(world, scope.other),
                        done);
    player_weigh(world->player, seen, awaited ? WEIGHT_GREAT : WEIGHT_LASTING);
    world_focus(world, was);
}

static void win(struct world *world, struct project *project)
{
    struct person *person = world_person(world, project->whose);
    const int points = project->def->points;

    conclude(world, project, &project->def->effects);
    wants_credit(person, points);
    if (points > 0)
        world_say(world, TONE_PLAIN, "That is %d satisfaction for %s.", points, person->first);
}

void projects_review(struct world *world)
{
    for (enum project_sort sort = 0; sort < PROJECT_SORTS; sort++) {
        struct project *project = projects_in_hand(world, sort);

        if (!project || projects_is_chancy(project) || !projects_is_live(world, project) ||
            !projects_is_done(world, project))
            continue;
        win(world, project);
        if (sort == PROJECT_AIM)
            projects_find_aim(world);
    }
}

/* Its days have run out. */
static void settle(struct world *world, struct project *project)
{
    struct pcg dice = pcg_keyed(world->seed, "settling", project->whose, project->since);
    const int odds = projects_is_chancy(project) && projects_is_done(world, project)
                         ? projects_odds(world, project)
                         : 0;

    if (pcg_below(&dice, 100) < odds) {
        win(world, project);
        return;
    }
    if (odds > 0) {
        const struct scope scope = projects_scope(world, project);
        struct text heading = {0};

        phrase_write(project->def->heading, &scope, &heading);
        world_say(world, TONE_ALARM,
                  "%s: %s did the work, but it was not enough. The chance was %d%%.",
                  text_str(&heading), world_person(world, project->whose)->first, odds);
        world_weigh_last(world, WEIGHT_GREAT);
        text_free(&heading);
    }
    conclude(world, project, &project->def->otherwise);
}

static bool pass_to(struct world *world, struct project *project, person_id id)
{
    const struct person *gone = world_person(world, project->other);
    struct person *next = world_person(world, id), *whose = world_person(world, project->whose);
    struct project passed = *project;

    passed.other = id;
    if (!next || world_plays(world, next) || !projects_is_live(world, &passed) ||
        !age_stage(world, next)->grown || projects_is_done(world, &passed))
        return false;
    bonds_meet(world, whose, next);
    passed.until = project->until ? clock_day(world->now) + project->def->days : 0;
    *project = passed;
    world_say(world, TONE_ALARM, "%s %s %s, but %s %s has taken up the quarrel with %s.",
              gone->first, gone->last,
              gone->residency == RESIDENCY_DEAD ? "is dead" : "has left town", next->first,
              next->last, whose->first);
    return true;
}

static bool pass_to_kin(struct world *world, struct project *project)
{
    const struct person *gone = world_person(world, project->other);

    EACH (const person_id, id, gone->children)
        if (pass_to(world, project, *id))
            return true;
    return pass_to(world, project, gone->partner);
}

static void say_aim_is_lost(struct world *world, const struct project *aim,
                            const struct person *gone)
{
    const char *name = world_person(world, aim->whose)->first;

    if (gone)
        world_say(world, TONE_ALARM,
                  "%s's life's work ends unfinished. With %s %s gone, %s has let the matter rest.",
                  name, gone->first, gone->last, name);
    else
        world_say(world, TONE_ALARM, "%s's life's work ends unfinished, overtaken by events.",
                  name);
    world_weigh_last(world, WEIGHT_GREAT);
}

static void say_plan_is_over(struct world *world, const struct project *project)
{
    if (project->def->sort != PROJECT_FAMILY || !project->other ||
        !person_ids_have(world_members(world), project->whose) ||
        person_ids_have(world_members(world), project->other))
        return;
    const struct person *other = world_person(world, project->other);

    world_say(world, TONE_NEWS, "%s's plans concerning %s %s have been overtaken by events.",
              world_person(world, project->whose)->first, other->first, other->last);
    world_weigh_last(world, WEIGHT_LASTING);
}

static void say_relented(struct world *world, const struct project *trouble)
{
    const struct scope scope = projects_scope(world, trouble);
    struct text heading = {0};

    phrase_write(trouble->def->heading, &scope, &heading);
    world_say(world, TONE_NEWS,
              "%s has come to nothing: %s has grown too fond of %s to go on with it.",
              text_str(&heading), world_person(world, trouble->other)->first,
              world_person(world, trouble->whose)->first);
    world_weigh_last(world, WEIGHT_GREAT);
    text_free(&heading);
}

static void let_lapse(struct world *world, struct project *project)
{
    const struct person *other = world_person(world, project->other);
    const bool left_alone = other && other->residency != RESIDENCY_HERE &&
                            person_ids_have(world_members(world), project->whose);

    if (left_alone && project->def->passes && pass_to_kin(world, project))
        return;
    if (project->def->sort == PROJECT_AIM && person_ids_have(world_members(world), project->whose))
        say_aim_is_lost(world, project, left_alone ? other : NULL);
    else if (left_alone && project->def->sort == PROJECT_TROUBLE)
        world_say(world, TONE_ALARM, "With %s %s gone, the trouble that hung over %s is at an end.",
                  other->first, other->last, world_person(world, project->whose)->first);
    else if (projects_is_relented(world, project))
        say_relented(world, project);
    else if (project->def->forfeit.count > 0 &&
             person_ids_have(world_members(world), project->whose)) {
        const int seen = world->player->messages_ever;

        conclude(world, project, &project->def->forfeit);
        if (world->player->messages_ever == seen && project->def->sort == PROJECT_TROUBLE)
            projects_say_trouble_is_over(world, project);
        return;
    } else if (project->def->sort == PROJECT_TROUBLE)
        projects_say_trouble_is_over(world, project);
    projects_put_to_rest(world, project, project->def->rest);
    /* One that died with its holder earns the heir no respite. */
    if (world_person(world, project->whose)->residency == RESIDENCY_DEAD)
        project->next = 0;
}

void projects_inherit(struct world *world, const struct person *old, const struct person *heir)
{
    EACH (struct project, project, world->player->projects) {
        struct project passed = *project;

        passed.whose = heir->id;
        if (!project->def || project->over || project->def->sort != PROJECT_TROUBLE ||
            project->whose != old->id || !project->price || project->def->personal ||
            project->other == heir->id || !projects_is_live(world, &passed))
            continue;
        passed.until = project->until ? clock_day(world->now) + world->tuning->stakes.heir_grace +
                                            project->def->days
                                      : 0;
        *project = passed;
        if (project->other)
            bonds_meet(world, world_person(world, heir->id), world_person(world, project->other));
        world_say(world, TONE_ALARM, "The trouble that hung over %s has passed to %s.", old->first,
                  heir->first);
    }
}

/* The family remembers the first time that it met each trouble, and every one that has a shape. */
static bool is_remembered(const struct player *player, const struct project *project)
{
    if (projects_comes_once(project->def) ||
        (project->def->sort == PROJECT_TROUBLE && project->def->shape))
        return true;
    for (const struct project *earlier = player->projects.items; earlier < project; earlier++)
        if (earlier->def == project->def)
            return false;
    return project->def->sort == PROJECT_TROUBLE;
}

static void forgo(struct world *world, struct project *project)
{
    projects_put_to_rest(world, project, 0);
    project->next = clock_day(world->now) + world->tuning->house.forgone;
    world_say(world, TONE_PLAIN, "%s has enough to do at home, and has let an idea go.",
              world_person(world, project->whose)->first);
}

bool projects_forgo(struct world *world, struct text *why)
{
    struct project *project = projects_in_hand(world, PROJECT_AIM);

    if (!project || !projects_is_unbegun(project))
        return text_fail(why, "nobody has an aim whose first errand is still to be run");
    forgo(world, project);
    return true;
}

/* Being in touch with whoever it concerns is work on it. */
static int days_stalled(const struct world *world, const struct project *aim)
{
    const struct bond *bond =
        aim->other ? bond_between(&world->town, aim->whose, aim->other) : NULL;

    return clock_day(world->now) -
           MAX(MAX(aim->since, aim->next), bond ? clock_day(bond->spoke) : aim->since);
}

/* An aim with no date gives way to a livelier, or in twice the time to whatever comes. One who is
 * standing for the council is left to see the count. */
static void review_stalled_aim(struct world *world)
{
    struct project *aim = projects_in_hand(world, PROJECT_AIM);

    if (!aim || aim->until || player_is_spared(world->player) ||
        council_candidate(&world->town.council, aim->whose))
        return;
    const int days = days_stalled(world, aim), stalled = world->tuning->house.stalled;

    if (days < stalled)
        return;
    const struct project_def *next =
        projects_is_mostly_done(world, aim) ? NULL : projects_livelier_aim(world);

    if (!next && days < 2 * stalled)
        return;
    world_say(world, TONE_NEWS, "%s's life's work has been %d days in hand, and is put aside.",
              world_person(world, aim->whose)->first, clock_day(world->now) - aim->since);
    projects_put_to_rest(world, aim, 0);
    if (next)
        projects_take_up(world, PROJECT_AIM, next);
}

static void end_the_overdue(struct world *world)
{
    struct player *player = world->player;

    for (int i = player->projects.count - 1; i >= 0; i--) {
        struct project *project = &player->projects.items[i];
        const bool late = project->until && clock_day(world->now) > project->until;

        if (project->def && project->over && is_remembered(player, project))
            continue;
        if (project->def && !project->over && !projects_is_live(world, project))
            say_plan_is_over(world, project);
        if (project->def && !project->over &&
            (project->def->sort == PROJECT_TROUBLE || projects_comes_once(project->def)) &&
            !projects_is_live(world, project))
            let_lapse(world, project);
        else if (!project->def || (project->over ? late : !projects_is_live(world, project)))
            VEC_REMOVE(player->projects, i);
        else if (late && project->def->founder && projects_is_unbegun(project))
            forgo(world, project);
        else if (late)
            settle(world, project);
        else if (!project->until && project->def->sort != PROJECT_AIM &&
                 clock_day(world->now) - project->since >= world->tuning->house.stale)
            projects_put_to_rest(world, project, world->tuning->house.shelved);
    }
}

/* So that one order covers a trouble's errands, day after day. */
static void arrange_next_errand(struct world *world, const struct project *project)
{
    struct body *body = world_body(world, project->whose);

    if (!body || projects_is_done(world, project))
        return;
    EACH (const struct order, held, body->later)
        if (projects_has_errand(project->def, held->action))
            return;
    EACH_PTR (const struct action_def, errand, project->def->errands) {
        const struct order order = {.action = errand};

        if (offers_judge(world, body, order, NULL) != VERDICT_HIDDEN) {
            VEC_PUSH(body->later, order);
            return;
        }
    }
}

int projects_foresee(struct world *world, struct project *project, const char *word)
{
    const struct scope scope = projects_scope(world, project);
    fixed sum = 0;

    project->steps++;
    EACH (const struct effect, effect, project->def->stepped)
        sum += effect_amount(effect, &scope, word) -
               (project->other
                    ? effect_amount_to(effect, &scope, word, world_person(world, project->other))
                    : 0);
    project->steps--;
    return fixed_round(fixed_clamp(sum));
}

void projects_take_step(struct world *world, struct project *project)
{
    if (project->next > clock_day(world->now))
        return;
    project->steps++;
    project->next = clock_day(world->now) + project->def->pace;
    if (project->until > clock_day(world->now))
        project->next = MIN(project->next, project->until);
    projects_abate(project, project->def->abates);
    struct scope scope = projects_scope(world, project);

    effects_run(&project->def->stepped, &scope, scope.dice);
    if (project->def->sort == PROJECT_TROUBLE && project->def->pace == 1)
        arrange_next_errand(world, project);
}

void projects_hour(struct world *world)
{
    projects_review(world);
    if (world->now % DAY / HOUR != world->tuning->house.project_hour / HOUR)
        return;
    EACH (struct project, project, world->player->projects)
        project->until += player_is_spared(world->player) && project->until && !project->over;
    end_the_overdue(world);
    honours_review(world);
    feud_review(world);
    review_stalled_aim(world);
    projects_think_of_more(world);
}

bool projects_pay(struct world *world, struct text *why)
{
    struct project *project = projects_in_hand(world, PROJECT_TROUBLE);

    if (!project || !project->price)
        return text_fail(why, "the household has no trouble that money would end");
    if (!dealings_can_afford(world, project->price, why))
        return false;
    struct scope scope = projects_scope(world, project);
    struct text cause = {0};

    phrase_write(project->def->payment, &scope, &cause);
    ledger_move_to(world, ledger_of_household(world->player->household),
                   project->other ? project->other : OWNER_BANK, project->price, text_str(&cause));
    text_free(&cause);
    conclude(world, project, &project->def->paid);
    return true;
}
