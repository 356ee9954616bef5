/* The selected person's decision, or their job, or the jobs that they could take. */
#include "view/makers.h"

#include <stdlib.h>
#include <string.h>

#include "household/promotion.h"
#include "household/rent.h"
#include "household/school.h"
#include "household/work.h"
#include "lot/bills.h"
#include "money/business.h"
#include "person/age.h"
#include "person/career_ladder.h"
#include "person/skills.h"
#include "world/scope.h"

static char *describe_career(const struct view *view, const struct career_def *career)
{
    const struct tuning *tuning = view->world->tuning;
    struct text detail = {0};

    text_addf(&detail, "%6s a week  ", MONEY(career_week_pay(tuning, career->level.items)));
    career_write_hours(tuning, career->level.items, &detail);
    EACH (const struct rung, rung, career->level) {
        if (rung->skill && !view->viewer.newcomer) {
            text_addf(&detail, "  %s", rung->skill->name);
            break;
        }
    }
    return text_take(&detail);
}

/* The others' wages for a week, less the rent and the bills. */
static int64_t week_without(struct world *world, const struct person *person)
{
    struct scene *was = world_focus(world, player_home(world->player));
    int64_t left = -(int64_t)bills_amount(world) -
                   (rent_is_payable(world) ? rent_if_employed(world, person->id, NULL) : 0);

    EACH (const person_id, id, *world_members(world)) {
        const struct job *job = &world_person(world, *id)->job;

        if (*id != person->id && career_is_working(job))
            left += career_week_pay(world->tuning, career_rung(job));
    }
    world_focus(world, was);
    return left;
}

enum leaving { LEAVING_QUIT, LEAVING_HOME, LEAVING_RETIRE };

static const char *const leaving_words[] = {"quit", "home", "retire"};

/* Of a way of leaving. */
static void leaving_page(struct view *view, int subject)
{
    const struct person *person = view->self;
    const bool retires = subject == LEAVING_RETIRE;

    if (!person || !career_is_working(&person->job))
        return;
    const struct rung *rung = career_rung(&person->job);

    view_make_question(view);
    page_addf(&view->page, COLOUR_PLAIN, "Shall %s %s as %s, and give up %s a week? %s",
              person->first, retires ? "retire" : "resign", rung->title,
              MONEY(career_week_pay(view->world->tuning, rung)),
              retires ? "There is a pension." : "The rung is lost, and employers remember.");
    view_command(
        view_add_key(view, 'y', retires ? "Retire" : "Resign", retires ? "y retire" : "y resign"),
        "job #%d %s", person->id, leaving_words[subject]);
}

/* A list of commands has nobody to ask. */
static struct view_item *ask_first(struct view *view, struct view_item *item, enum leaving leaving)
{
    if (!view->viewer.items_only && career_is_working(&view->self->job))
        view_link_to(item, leaving_page, (int)leaving);
    else
        view_command(item, "job #%d %s", view->self->id, leaving_words[leaving]);
    return item;
}

static void add_keeping_house(struct view *view, const struct person *person)
{
    if (!age_stage(view->world, person)->grown || person->job.retired)
        return;
    if (view->viewer.newcomer && !person->job.keeps_house) {
        ask_first(view, view_add(view, "Stay at home", "no wages"), LEAVING_HOME);
        return;
    }

    const int64_t left = week_without(view->world, person);

    ask_first(view,
              view_add(view, "Stay at home", "%swages %s a week %s rent and bills",
                       person->job.keeps_house ? "(now) "
                       : person->job.career    ? "resign; "
                                               : "",
                       MONEY(left < 0 ? -left : left), left < 0 ? "short of" : "over"),
              LEAVING_HOME)
        ->refused = person->job.keeps_house;
    view_link_to(view_add(view, "Earn from home", "what can be made and sold"), earnings_menu, 0);
}

static void add_careers(struct view *view, const struct person *person)
{
    const struct tuning *tuning = view->world->tuning;
    struct scope scope = scope_of(view->world, person->id);
    struct text school = {0};

    text_addf(&view->title, "Situations vacant, for %s", person->first);
    if (school_takes(view->world, person))
        text_addf(&school,
                  "%s is at school, with a grade of %s. Homework and a good mood raise it.",
                  person->first, school_grade_name(tuning, person));
    EACH (const struct career_def, career, tuning->careers) {
        if (career->branch_of || career->unlisted || !expr_holds(career->open_to, &scope))
            continue;
        char *detail = describe_career(view, career);

        view_command(view_add(view, career->name, "%s", detail), "job #%d %s", person->id,
                     career->sym.id);
        free(detail);
    }
    add_keeping_house(view, person);
    const int rent = rent_weekly(view->world),
              working = rent_if_employed(view->world, person->id, tuning->careers.items);

    if (school.length || view->items.count == 0)
        text_add(view->items.count ? &view->about : &view->notice,
                 school.length ? text_str(&school) : "they are too young to work.");
    else if (rent_is_payable(view->world) && working > rent)
        text_addf(&view->about, "The rent is %s a week, and would be %s with %s at work.",
                  MONEY(rent), MONEY(working), person->first);
    else if (rent_is_payable(view->world))
        text_addf(&view->about, "The rent is %s a week.%s", MONEY(rent),
                  view->viewer.newcomer ? "" : " The skill shown leads to promotion.");
    else if (!view->viewer.newcomer)
        text_add(&view->about, "Promotion takes a good mood at work, and the skill shown.");
    text_free(&school);
}

static char *describe_standing(const struct world *world, const struct person *person)
{
    const struct tuning *tuning = world->tuning;
    const struct rung *rung = career_rung(&person->job), *next = promotion_next(world, person);
    struct text line = {0};

    text_addf(&line, "$%d/h ", rung->pay);
    career_write_hours(tuning, rung, &line);
    text_addf(&line, ". Performance %d/%d", fixed_round(person->job.performance),
              tuning->work.promotion);
    if (next && next->skill)
        text_addf(&line, ", %s %d/%d", next->skill->name, skill_earned(person, next->skill),
                  next->skill_level);
    text_add(&line, ".");
    return text_take(&line);
}

static void add_application(struct view *view, const struct person *person)
{
    const struct rung *next = career_next_rung(&person->job);
    person_id rival = promotion_rival(view->world, person);
    fixed odds = promotion_odds(view->world, person);
    struct view_item *item =
        view_add(view, view_string(view, "Apply to be %s", next->title), "%s$%d/h; %d%%%s%s",
                 person->job.applied ? "(applied) " : "", next->pay, fixed_round(100 * odds),
                 rival ? " against " : "", rival ? view_owner(view, rival) : "");

    view_command(item, "job #%d apply", person->id)->odds = odds;
    item->refused = person->job.applied;
    item->letter = 'p';
}

/* For the index of a skill. */
static void practice_menu(struct view *view, int subject)
{
    const struct skill_def *skill = &view->world->tuning->skills.items[subject];

    if (!view->self)
        return;
    text_addf(&view->title, "How shall %s work on %s?", view->self->first, skill->name);
    actions_menu_add_practice(view, skill);
    if (view->items.count > 0)
        text_add(&view->about, skill->hint ? skill->hint : "");
    else
        text_addf(&view->notice, "nothing here teaches %s just now. %s", skill->name,
                  skill->hint ? skill->hint : "");
}

static void add_practice(struct view *view, const struct person *person, const struct rung *next)
{
    if (next && !skill_reaches_rung(person, next) && !view->viewer.items_only)
        view_link_to(view_add(view, view_string(view, "Work on %s", next->skill->name),
                              "promotion needs level %d", next->skill_level),
                     practice_menu, next->skill->sym.index)
            ->letter = 'w';
}

static void add_job(struct view *view, const struct person *person)
{
    const struct tuning *tuning = view->world->tuning;
    const struct job *job = &person->job;
    const struct rung *next = promotion_next(view->world, person);
    struct scope scope = scope_of(view->world, person->id);
    bool old_enough = expr_holds(tuning->work.may_retire, &scope);
    const struct business *employer = town_business_at(&view->world->town, job_place(job));
    person_id boss = employer ? business_boss(view->world, employer, person->id) : 0;
    char *about = describe_standing(view->world, person);

    text_addf(&view->title, "%s, %s (level %d)", person->first, career_rung(job)->title,
              career_level(job));
    if (town_is_shut(&view->world->town, job_place(job)))
        text_addf(&view->about, "Kept on in the next town, since the work here ended. %s", about);
    else
        text_addf(&view->about, "At %s%s%s. %s",
                  town_place_name(&view->world->town, job_place(job)), boss ? ", under " : "",
                  boss ? view_owner(view, boss) : "", about);
    view->legend = next && !skill_reaches_rung(person, next) ? next->skill->hint
                   : promotion_is_earned(view->world, person)
                       ? "Charisma, standing, the boss's friendship and having waited all count."
                   : job->at && !next
                       ? "The job stays on the terms that were agreed: there is no promotion."
                       : NULL;
    view->steady = true;
    if (promotion_is_earned(view->world, person))
        add_application(view, person);
    if (job->stalled)
        add_practice(view, person, next);
    EACH (const struct effort_def, effort, tuning->efforts)
        view_command(
            view_add(view, effort->name, "%s%s",
                     effort == (job->effort ? job->effort : tuning->work.effort) ? "(now) " : "",
                     effort->about),
            "effort #%d %s", person->id, effort->sym.id);
    if (!job->stalled)
        add_practice(view, person, next);
    view_command(
        view_add(view, "Take the next shift off", "%s",
                 job->off ? "booked" : view_string(view, "days off in hand: %d", job->days_off)),
        "job #%d off", person->id)
        ->refused = !work_can_take_day_off(view->world, person, NULL);
    ask_first(view, view_add(view, "Retire", "%s", old_enough ? "on a pension" : "not old enough"),
              LEAVING_RETIRE)
        ->refused = !old_enough;
    ask_first(view, view_add(view, "Resign", "and lose this rung"), LEAVING_QUIT);
    add_keeping_house(view, person);
    free(about);
}

void jobs_menu(struct view *view, int subject)
{
    (void)subject;
    if (view->self && career_is_working(&view->self->job))
        add_job(view, view->self);
    else if (view->self)
        add_careers(view, view->self);
}

/* A decision comes first. */
void work_menu(struct view *view, int subject)
{
    if (view->self && view->self->question.def && !view->viewer.items_only)
        decision_page(view, view->self->id);
    else
        jobs_menu(view, subject);
}
