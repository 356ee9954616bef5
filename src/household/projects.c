#include "household/projects.h"

#include "act/offers.h"
#include "household/dealings.h"
#include "household/dynasty.h"
#include "household/honours.h"
#include "household/wants.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/skills.h"
#include "world/ledger.h"

enum { PRICE_STEP = 50, ROUND_SUM = 1000, RESPITE_MAX = 1000 };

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

static bool is_done(struct world *world, const struct project *project)
{
    struct scope scope = projects_scope(world, project);

    return !requirements_unmet(&project->def->require, &scope);
}

static bool is_chancy(const struct project *project)
{
    return project->def->knack && project->def->sort == PROJECT_TROUBLE && project->until;
}

int projects_odds(struct world *world, const struct project *project)
{
    if (!is_chancy(project))
        return 0;
    const struct scope scope = {
        world, project->whose,
        .amount = skill_level(world, world_person(world, project->whose), project->def->knack)};
    const int odds = fixed_round(100 * expr_number(world->tuning->house.trouble_odds, &scope));

    return CLAMP(odds, 1, 100);
}

static void write_odds(struct world *world, const struct project *project, struct text *out)
{
    if (!is_chancy(project))
        return;
    if (is_done(world, project))
        text_addf(out, " The work is done, and its chance is %d%%; %s and friends add to that.",
                  projects_odds(world, project), project->def->knack->name);
    else
        text_addf(out, " With all the work done, the chance of escape is %d%%; without, none.",
                  projects_odds(world, project));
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

void projects_write_step(struct world *world, const struct project *project, struct text *out)
{
    struct scope scope = projects_scope(world, project);
    const struct requirement *unmet = requirements_unmet(&project->def->require, &scope);

    if (!unmet)
        return;
    phrase_write(unmet->reason, &scope, out);
    if (projects_awaits_step(world, project))
        text_addf(out, " (from %s)", clock_weekday(world->tuning, project->next));
}

/* Past the figure in "4" or "friendship -7"; or null if there is none. */
static const char *past_starting_point(const char *from, const char **figure)
{
    *figure = from + strspn(from, "abcdefghijklmnopqrstuvwxyz");
    *figure += **figure == ' ';
    const size_t length = strspn(*figure, "-0123456789");

    return length > 0 ? *figure + length : NULL;
}

void projects_write_met(const char *step, struct text *out)
{
    static const char from[] = " from ", to[] = " to ";

    for (const char *at; (at = strstr(step, from)) != NULL;) {
        const char *measure = at + strlen(from), *figure,
                   *rest = past_starting_point(measure, &figure);

        if (!rest) {
            text_addf(out, "%.*s", (int)(measure - step), step);
            step = measure;
            continue;
        }
        text_addf(out, "%.*s", (int)(at - step) - (at > step && at[-1] == ','), step);
        step = rest;
        if (strncmp(rest, to, strlen(to)) == 0) {
            text_addf(out, "%s%.*s", to, (int)(figure - measure), measure);
            step += strlen(to);
        }
    }
    text_add(out, step);
}

void projects_write(struct world *world, const struct project *project, struct text *out)
{
    struct scope scope = projects_scope(world, project);
    struct text step = {0};

    phrase_write(project->def->text, &scope, out);
    if (project->def->threat && project->def->sort != PROJECT_AIM) {
        text_add(out, " ");
        phrase_write(project->def->threat, &scope, out);
        write_odds(world, project, out);
        if (!project->def->abates)
            return;
    }
    projects_write_step(world, project, &step);
    if (step.length > 0)
        text_addf(out, " %s.", text_str(&step));
    text_free(&step);
}

void projects_write_reminder(struct world *world, const struct project *project, struct text *out)
{
    struct scope scope = projects_scope(world, project);
    const char *name = world_person(world, project->whose)->first;

    if (project->def->sort == PROJECT_TROUBLE)
        text_addf(out, "Trouble for %s.", name);
    else if (project->def->sort == PROJECT_AIM && project->def->errands.count > 0)
        text_addf(out, "%s (%s).", VEC_LAST(project->def->errands)->label, name);
    else
        text_addf(out, "%s's %s.", name,
                  project->def->sort == PROJECT_AIM ? "life's work" : "project");
    if (!is_done(world, project)) {
        text_add(out, " ");
        projects_write_step(world, project, out);
        text_add(out, ".");
    }
    write_odds(world, project, out);
    if (project->def->sort != PROJECT_TROUBLE || !project->price ||
        strstr(text_str(out), MONEY(project->price)))
        return;
    text_add(out, " Or else: ");
    phrase_write(project->def->payment, &scope, out);
    text_addf(out, ", for %s.", MONEY(project->price));
}

static bool has_errand(const struct project_def *def, const struct action_def *action)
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
            has_errand(project->def, action))
            return project;
    return NULL;
}

static bool is_live(struct world *world, const struct project *project)
{
    struct scope scope = projects_scope(world, project);

    return person_ids_have(world_members(world), project->whose) &&
           (project->def->sort != PROJECT_HOUSE || !world_household(world)->tenancy.roofless) &&
           (!project->other || world_person(world, project->other)->residency == RESIDENCY_HERE) &&
           expr_holds(project->def->lasts_while, &scope);
}

/* More than half of its steps. */
static bool is_mostly_done(struct world *world, const struct project *project)
{
    struct scope scope = projects_scope(world, project);
    int met = 0;

    EACH (const struct requirement, step, project->def->require)
        met += expr_holds(step->condition, &scope);
    return 2 * met > project->def->require.count;
}

static bool comes_once(const struct project_def *def)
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
                 (comes_once(def)
                      ? world_person(world, project->whose)->dynasty == world->player->dynasty
                      : player == world->player && project->until >= clock_day(world->now))))
                return true;
    return false;
}

static int respite(struct world *world)
{
    if (!world->difficulty->respite)
        return 0;
    const int days =
        fixed_round(expr_number(world->difficulty->respite, &(struct scope){.world = world}));

    return CLAMP(days, 0, RESPITE_MAX);
}

static void put_to_rest(struct world *world, struct project *project, int days)
{
    project->over = true;
    project->next =
        project->def->sort == PROJECT_TROUBLE ? clock_day(world->now) + respite(world) : 0;
    project->until = comes_once(project->def) ? 0 : clock_day(world->now) + days;
}

void projects_drop(struct world *world, enum project_sort sort)
{
    if (projects_in_hand(world, sort))
        put_to_rest(world, projects_in_hand(world, sort), world->tuning->house.shelved);
}

/* Where its holder is, so that they can feel it. */
static void conclude(struct world *world, struct project *project, const effect_list *effects)
{
    struct scene *was = world->scene;
    const int seen = world->player->messages_ever;
    struct scope scope = projects_scope(world, project);

    put_to_rest(world, project, project->def->rest);
    if (comes_once(project->def) && effects == &project->def->effects)
        project->until = clock_day(world->now);
    struct body *body = world_focus_on(world, scope.actor);

    for (int i = body ? body->later.count - 1 : -1; i >= 0; i--)
        if (has_errand(project->def, body->later.items[i].action))
            VEC_REMOVE(body->later, i);
    effects_run(effects, &scope, scope.dice);
    player_weigh(world->player, seen, WEIGHT_LASTING);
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

        if (!project || is_chancy(project) || !is_live(world, project) || !is_done(world, project))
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
    const int odds =
        is_chancy(project) && is_done(world, project) ? projects_odds(world, project) : 0;

    if (pcg_below(&dice, 100) < odds) {
        win(world, project);
        return;
    }
    if (odds > 0) {
        world_say(world, TONE_ALARM, "%s did the work, but it was not enough: the chance was %d%%.",
                  world_person(world, project->whose)->first, odds);
        world_weigh_last(world, WEIGHT_LASTING);
    }
    conclude(world, project, &project->def->otherwise);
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
            if (weight > 0 &&
                (!def->about || (project.other = bonds_draw(&scope, def->about, true)) != 0) &&
                is_live(world, &project) &&
                !(wanted || sort == PROJECT_TROUBLE ? is_done : is_mostly_done)(world, &project) &&
                pcg_offer(&dice, &total, weight))
                drawn = project;
        }
    }
    return drawn;
}

/* For one that is neither worked off, paid nor lost. */
static void say_trouble_is_over(struct world *world, const struct project *trouble)
{
    world_say(world, TONE_NEWS,
              "The trouble that hung over %s has been overtaken by events, and is at an end.",
              world_person(world, trouble->whose)->first);
    world_weigh_last(world, WEIGHT_LASTING);
}

static bool take_up(struct world *world, enum project_sort sort, const struct project_def *wanted)
{
    struct project drawn = draw(world, sort, wanted, false);
    struct text text = {0};

    if (!drawn.def && (sort == PROJECT_AIM || sort == PROJECT_TROUBLE))
        drawn = draw(world, sort, wanted, true);
    if (!drawn.def)
        return false;
    drawn.price = price_of(world, &drawn);
    if (sort == PROJECT_TROUBLE && projects_in_hand(world, sort))
        say_trouble_is_over(world, projects_in_hand(world, sort));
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

static bool pass_to(struct world *world, struct project *project, person_id id)
{
    const struct person *gone = world_person(world, project->other);
    struct person *next = world_person(world, id), *whose = world_person(world, project->whose);
    struct project passed = *project;

    passed.other = id;
    if (!next || world_plays(world, next) || !is_live(world, &passed) ||
        !age_stage(world, next)->grown || is_done(world, &passed))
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
    else if (project->def->forfeit.count > 0 &&
             person_ids_have(world_members(world), project->whose)) {
        const int seen = world->player->messages_ever;

        conclude(world, project, &project->def->forfeit);
        if (world->player->messages_ever == seen && project->def->sort == PROJECT_TROUBLE)
            say_trouble_is_over(world, project);
        return;
    } else if (project->def->sort == PROJECT_TROUBLE)
        say_trouble_is_over(world, project);
    put_to_rest(world, project, project->def->rest);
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
            project->other == heir->id || !is_live(world, &passed))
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
    if (comes_once(project->def) || (project->def->sort == PROJECT_TROUBLE && project->def->shape))
        return true;
    for (const struct project *earlier = player->projects.items; earlier < project; earlier++)
        if (earlier->def == project->def)
            return false;
    return project->def->sort == PROJECT_TROUBLE;
}

bool projects_is_unbegun(const struct project *project)
{
    return project->def->sort == PROJECT_AIM && project->def->errands.count > 0 && !project->steps;
}

static void forgo(struct world *world, struct project *project)
{
    put_to_rest(world, project, 0);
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

/* Of the aims that have a date and errands, and that fit today. */
static const struct project_def *livelier_aim(struct world *world)
{
    for (int repeats = 0; repeats < 2; repeats++) {
        const struct project_def *def = draw(world, PROJECT_AIM, NULL, repeats).def;

        if (def && def->days && def->errands.count > 0)
            return def;
    }
    return NULL;
}

/* An aim with no date gives way to a livelier, or in twice the time to whatever comes. One who is
 * standing for the council is left to see the count. */
static void review_stalled_aim(struct world *world)
{
    struct project *aim = projects_in_hand(world, PROJECT_AIM);

    if (!aim || aim->until || player_is_spared(world->player) ||
        council_candidate(&world->town.council, aim->whose))
        return;
    const int days = clock_day(world->now) - MAX(aim->since, aim->next),
              stalled = world->tuning->house.stalled;

    if (days < stalled)
        return;
    const struct project_def *next = is_mostly_done(world, aim) ? NULL : livelier_aim(world);

    if (!next && days < 2 * stalled)
        return;
    world_say(world, TONE_NEWS, "%s's life's work has been %d days in hand, and is put aside.",
              world_person(world, aim->whose)->first, clock_day(world->now) - aim->since);
    put_to_rest(world, aim, 0);
    if (next)
        take_up(world, PROJECT_AIM, next);
}

static void end_the_overdue(struct world *world)
{
    struct player *player = world->player;

    for (int i = player->projects.count - 1; i >= 0; i--) {
        struct project *project = &player->projects.items[i];
        const bool late = project->until && clock_day(world->now) > project->until;

        if (project->def && project->over && is_remembered(player, project))
            continue;
        if (project->def && !project->over &&
            (project->def->sort == PROJECT_TROUBLE || comes_once(project->def)) &&
            !is_live(world, project))
            let_lapse(world, project);
        else if (!project->def || (project->over ? late : !is_live(world, project)))
            VEC_REMOVE(player->projects, i);
        else if (late && project->def->founder && projects_is_unbegun(project))
            forgo(world, project);
        else if (late)
            settle(world, project);
        else if (!project->until && project->def->sort != PROJECT_AIM &&
                 clock_day(world->now) - project->since >= world->tuning->house.stale)
            put_to_rest(world, project, world->tuning->house.shelved);
    }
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
        take_up(world, PROJECT_AIM, NULL);
}

void projects_abate(struct project *project, int percent)
{
    const int64_t steps = (int64_t)(project->price / PRICE_STEP) * CLAMP(percent, -100, 100) / 100;

    project->price = (int)MIN(project->price - steps * PRICE_STEP, DOLLARS_MAX);
}

/* So that one order covers a trouble's errands, day after day. */
static void arrange_next_errand(struct world *world, const struct project *project)
{
    struct body *body = world_body(world, project->whose);

    if (!body || is_done(world, project))
        return;
    EACH (const struct order, held, body->later)
        if (has_errand(project->def, held->action))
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
    review_stalled_aim(world);
    projects_find_aim(world);
    EACH (const struct project_def, def, world->tuning->projects)
        if (def->urgent && !player_mourns(world->player, world->now) &&
            !is_resting(world, def, false))
            projects_force(world, def);
    for (enum project_sort sort = 0; sort < PROJECT_AIM; sort++)
        if (!projects_in_hand(world, sort) &&
            (sort == PROJECT_FAMILY || !player_mourns(world->player, world->now)) &&
            (sort != PROJECT_TROUBLE || trouble_comes(world)))
            take_up(world, sort, NULL);
}

bool projects_shelve(struct world *world, struct text *why)
{
    if (!projects_in_hand(world, PROJECT_HOUSE))
        return text_fail(why, "nobody has a project for the house just now");
    projects_drop(world, PROJECT_HOUSE);
    take_up(world, PROJECT_HOUSE, NULL);
    return true;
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

bool projects_force(struct world *world, const struct project_def *def)
{
    return def->sort != PROJECT_HONOUR && take_up(world, def->sort, def);
}
