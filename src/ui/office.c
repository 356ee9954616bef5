#include "ui/office.h"

#include "act/dilemma.h"
#include "act/school.h"
#include "lot/bills.h"
#include "person/career.h"
#include "person/skills.h"
#include "ui/home.h"
#include "ui/menu.h"
#include "ui/pager.h"
#include "world/scope.h"
#include <stdlib.h>
#include <string.h>

enum { WEEK = 7 };

static void compose_dilemma(struct app *app, struct page *page, const void *subject)
{
    const struct person *person = subject;
    const struct dilemma_def *dilemma = person->question.def;
    struct scope scope = dilemma_scope(app->world, person);
    struct text text = {0};

    text_addf(&text, "A decision for %s", person->first);
    page_add_heading(page, COLOUR_ORANGE, text_str(&text));
    page_add_gap(page);
    text_clear(&text);
    phrase_write(dilemma->text, &scope, &text);
    text_capitalise(&text, 0);
    page_add(page, COLOUR_PLAIN, 0, text_str(&text));
    page_add_gap(page);
    for (int i = 0; i < 2; i++) {
        text_clear(&text);
        text_addf(&text, "%c  ", 'y' + i);
        phrase_write(i ? dilemma->second : dilemma->first, &scope, &text);
        page_add(page, COLOUR_PLAIN, 1, text_str(&text));
    }
    text_free(&text);
}

/* The answers are y and z, which do nothing on the lot, so a stray key cannot give one. */
static void ask(struct app *app, const struct person *person)
{
    int key =
        pager_show(app, (struct pager){compose_dilemma, person, "y or z to answer|", "yz", false});

    if (key != TERM_ESCAPE)
        app_command(app, "answer #%d %d", person->id, 1 + key - 'y');
    else
        app_notice(app, "the decision will wait: select %s and press o.", person->first);
}

void office_ask(struct app *app)
{
    for (int i = 0; i < world_household(app->world)->count; i++) {
        const struct person *person =
            world_person(app->world, world_household(app->world)->items[i]);

        if (person->question.def)
            ask(app, person);
    }
}

static char *describe_career(const struct tuning *tuning, const struct career_def *career)
{
    struct text detail = {0};

    text_addf(&detail, "$%-3d an hour  ", career->level.items[0].pay);
    career_write_hours(tuning, career->level.items, &detail);
    EACH (const struct rung, rung, career->level) {
        if (rung->skill) {
            text_addf(&detail, "  %s", rung->skill->name);
            break;
        }
    }
    return text_take(&detail);
}

static void choose_career(struct app *app, const struct person *person)
{
    const struct tuning *tuning = app->world->tuning;
    struct scope scope = scope_of(app->world, person->id);
    char *title = text_format("Situations vacant, for %s", person->first);
    struct menu menu = {.title = title,
                        .about = "Promotion takes a good mood at work, and the skill shown.",
                        .behind = home_draw};

    EACH (const struct career_def, career, tuning->careers) {
        if (career->branch_of || !expr_holds(career->open_to, &scope))
            continue;
        menu_add(&menu, career->name, describe_career(tuning, career), false);
        VEC_LAST(menu.items).value = career->sym.index;
    }
    int chosen = menu.items.count ? menu_choose(app, &menu) : -1;
    if (chosen >= 0)
        app_command(app, "job #%d %s", person->id, tuning->careers.items[chosen].sym.id);
    free(title);
}

static char *describe_standing(const struct tuning *tuning, const struct person *person)
{
    const struct rung *rung = career_rung(&person->job), *next = career_next_rung(&person->job);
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

static void manage_job(struct app *app, const struct person *person)
{
    static const char *const steps[] = {"off", "retire", "quit"};
    const struct tuning *tuning = app->world->tuning;
    const struct job *job = &person->job;
    struct scope scope = scope_of(app->world, person->id);
    char *title =
        text_format("%s, %s at %s (level %d)", person->first, career_rung(job)->title,
                    town_place_name(&app->world->town, job->career->at), career_level(job));
    char *about = describe_standing(tuning, person);
    struct menu menu = {.title = title, .about = about, .behind = home_draw};
    bool old_enough = expr_holds(tuning->work.may_retire, &scope);

    EACH (const struct effort_def, effort, tuning->efforts)
        menu_add(
            &menu, effort->name,
            text_format("%s%s",
                        effort == (job->effort ? job->effort : tuning->work.effort) ? "(now) " : "",
                        effort->about),
            false);
    menu_add(&menu, "Take the next shift off",
             job->off ? mem_strdup("booked") : text_format("%d earned", job->days_off),
             job->off || job->days_off == 0);
    menu_add(&menu, "Retire", mem_strdup(old_enough ? "on a pension" : "not old enough"),
             !old_enough);
    menu_add(&menu, "Resign", mem_strdup("and lose this rung"), false);
    int chosen = menu_choose(app, &menu), step = chosen - tuning->efforts.count;

    if (step >= 0 && step < COUNT_OF(steps))
        app_command(app, "job #%d %s", person->id, steps[step]);
    else if (chosen >= 0)
        app_command(app, "effort #%d %s", person->id, tuning->efforts.items[chosen].sym.id);
    free(title);
    free(about);
}

void office_open(struct app *app)
{
    const struct person *person = app_body(app) ? world_person(app->world, app->selected) : NULL;

    if (!person)
        return;
    if (!person->question.def && !career_is_working(&person->job) &&
        school_takes(app->world, person))
        app_notice(app, "%s is at school, with a grade of %s. Homework and a good mood raise it.",
                   person->first, school_grade_name(app->world->tuning, person));
    if (person->question.def)
        ask(app, person);
    else if (career_is_working(&person->job))
        manage_job(app, person);
    else
        choose_career(app, person);
}

static void add_sum(struct page *page, const char *cause, int64_t dollars)
{
    struct text amount = {0};

    text_add_money(&amount, dollars);
    page_addf(page, dollars < 0 ? COLOUR_RED : COLOUR_GREEN, "%10s  %s", text_str(&amount), cause);
    text_free(&amount);
}

/* Each cause once, with its total over some days: what came in, and then what went out. */
static void add_period(struct page *page, const struct world *world, const char *title,
                       int last_day)
{
    VEC(struct ledger_line) sums = {0};
    int64_t net = 0;

    EACH (const struct ledger_line, line, world->ledger) {
        int at = 0;

        if (line->day > last_day || line->day <= last_day - WEEK)
            continue;
        while (at < sums.count && strcmp(sums.items[at].cause, line->cause) != 0)
            at++;
        if (at < sums.count)
            sums.items[at].dollars =
                fixed_round(fixed_clamp(FIXED(sums.items[at].dollars) + FIXED(line->dollars)));
        else
            VEC_PUSH(sums, *line);
        net += line->dollars;
    }
    if (sums.count > 0) {
        page_add_gap(page);
        page_add_heading(page, COLOUR_CYAN, title);
        for (int spent = 0; spent < 2; spent++)
            EACH (const struct ledger_line, sum, sums)
                if ((sum->dollars < 0) == spent)
                    add_sum(page, sum->cause, sum->dollars);
        add_sum(page, "in all", net);
    }
    VEC_FREE(sums);
}

static void compose_ledger(struct app *app, struct page *page, const void *unused)
{
    const struct world *world = app->world;
    struct text line = {0};

    (void)unused;
    text_add_money(&line, world->funds);
    size_t bold = line.length;

    text_add(&line, " in hand. Bills of ");
    text_add_money(&line, bills_amount(world));
    text_addf(&line, " come every %s", clock_weekday(world->tuning, world->tuning->bills.weekday));
    if (world->owed > 0) {
        text_add(&line, ", and ");
        text_add_money(&line, world->owed);
        text_add(&line, " is unpaid");
    }
    text_add(&line, ".");
    page_add(page, COLOUR_PLAIN, bold, text_str(&line));
    text_free(&line);
    add_period(page, world, "The last seven days", clock_day(world->now));
    add_period(page, world, "The seven before", clock_day(world->now) - WEEK);
}

void office_ledger(struct app *app)
{
    pager_show(app, (struct pager){compose_ledger, .keys = "$"});
}
