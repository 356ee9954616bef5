/* The balance subcommand: how households fare on free will, with and without the mods. */
#include <stdlib.h>
#include <string.h>

#include "act/task.h"
#include "cli/output.h"
#include "cli/subcommand.h"
#include "game/new_game.h"
#include "game/vocabulary.h"
#include "person/career_ladder.h"
#include "tuning/load.h"

enum { SAMPLE_MINUTES = 10, BAR_WIDTH = 20, ROWS_SHOWN = 12, SEEDS_USUAL = 10, DAYS_USUAL = 14 };

struct line {
    const char *name;
    double values[2]; /* with the mods, and without */
};

static void count(json_t *report, const char *table, const char *name, double amount)
{
    if (!json_object_get(report, table))
        json_object_set_new(report, table, json_object());
    json_t *counts = json_object_get(report, table);
    json_object_set_new(counts, name,
                        json_real(json_number_value(json_object_get(counts, name)) + amount));
}

static void sample(struct world *world, json_t *report, double share)
{
    EACH (const person_id, id, *world_members(world)) {
        const struct body *body = world_focus_on(world, *id);
        const struct action_def *action = task_action(&body->tasks[task_leading(body)]);
        double each = 100 * share / world_members(world)->count;

        count(report, "time", action ? action->sym.id : "nothing", each);
        count(report, "moods", body->mood->sym.id, each);
    }
}

static void run_seed(const struct tuning *tuning, uint64_t seed, int days, double share,
                     json_t *report)
{
    struct world *world = game_new(tuning, (struct game_plan){.seed = seed}, NULL);
    int samples = days * 24 * 60 / SAMPLE_MINUTES;

    if (!world)
        return;
    int people = world_members(world)->count, events = chronicle_last(&world->chronicle);
    world->player->unattended = true;
    count(report, "money", "at the start", world_household(world)->funds * share);
    for (int i = 0; i < samples; i++) {
        game_advance(world, world->now + SAMPLE_MINUTES * MINUTE);
        sample(world, report, share / samples);
    }
    count(report, "money", "at the end",
          (world_household(world)->funds - world_household(world)->owed) * share);
    count(report, "needs", "failures a person a day",
          world->player->need_failures * share / people / days);
    EACH (const struct move_def, move, tuning->moves)
        count(report, "moves", move->sym.id, 0);
    EACH (const struct motive_def, motive, tuning->motives)
        count(report, "motives", motive->sym.id, 0);
    while (events < chronicle_last(&world->chronicle)) {
        const struct event *event = chronicle_event(&world->chronicle, ++events);

        count(report, "stories", event->kind->sym.id, share);
        if (event->move)
            count(report, "moves", event->move->sym.id, share);
        if (event->move && event->reasons.motive)
            count(report, "motives", event->reasons.motive->sym.id, share);
    }
    world_free(world);
}

/* A trunk is judged by its first level and a branch by its last. */
static void weigh_careers(const struct tuning *tuning, json_t *report)
{
    EACH (const struct career_def, career, tuning->careers) {
        const struct rung *top = &VEC_LAST(career->level);

        if (!career->branch_of)
            count(report, "first_pay", career->sym.id,
                  (double)career_week_pay(tuning, career->level.items));
        if (career->fork)
            continue;
        count(report, "top_pay", career->sym.id, (double)career_week_pay(tuning, top));
        count(report, "top_hours", career->sym.id, (double)career_week_length(tuning, top) / HOUR);
    }
}

static json_t *measure(const struct tuning *tuning, const struct options *options)
{
    int seeds = options->seeds ? options->seeds : SEEDS_USUAL,
        days = options->days ? options->days : DAYS_USUAL;
    json_t *report = json_pack("{si si}", "seeds", seeds, "days", days);

    for (int seed = 1; seed <= seeds; seed++) {
        output_progress("seed", seed, seeds);
        run_seed(tuning, MAX(options->seed, 1) + (uint64_t)seed - 1, days, 1.0 / seeds, report);
    }
    output_progress(NULL, 0, 0);
    weigh_careers(tuning, report);
    return report;
}

static double size_of(const struct line *line)
{
    return MAX(line->values[0], line->values[1]);
}

static int largest_first(const void *left, const void *right)
{
    const struct line *a = left, *b = right;
    int order = ORDER(size_of(b), size_of(a));

    return order ? order : strcmp(a->name, b->name);
}

static void print_table(const struct options *options, json_t *const reports[2], const char *table,
                        const char *title)
{
    json_t *modded = json_object_get(reports[0], table),
           *plain = json_object_get(reports[1], table), *value;
    VEC(struct line) lines = {0};
    const char *name;

    json_object_foreach (modded, name, value) {
        struct line line = {
            name, {json_number_value(value), json_number_value(json_object_get(plain, name))}};
        VEC_PUSH(lines, line);
    }
    json_object_foreach (plain, name, value) {
        struct line line = {name, {0, json_number_value(value)}};
        if (!json_object_get(modded, name))
            VEC_PUSH(lines, line);
    }
    VEC_SORT(lines, largest_first);
    output_line(options, "%s", "");
    output_line(options, "%-57s%s", title, reports[1] ? "   without mods" : "");
    for (int i = 0; i < lines.count; i++) {
        const struct line *line = &lines.items[i];
        int bar = size_of(lines.items) > 0
                      ? (int)(BAR_WIDTH * MAX(line->values[0], 0) / size_of(lines.items) + 0.5)
                      : 0;
        if (i >= ROWS_SHOWN &&
            (!reports[1] || (line->values[1] > 0 && line->values[0] > 0) || size_of(line) < 0.5))
            continue;
        char *usual = reports[1] ? text_format("%*s%12.2f", BAR_WIDTH - bar, "", line->values[1])
                                 : mem_strdup("");
        output_line(options, "  %-26.26s%10.2f  %.*s%s", line->name, line->values[0], bar,
                    "####################", usual);
        free(usual);
    }
    VEC_FREE(lines);
}

static void print_unused(const struct options *options, json_t *report, const char *table)
{
    struct page page = {.width = PAGE_WIDTH};
    struct text names = {0};
    const char *name;
    json_t *value;

    json_object_foreach (json_object_get(report, table), name, value) {
        if (json_number_value(value) <= 0)
            text_addf(&names, "%s%s", names.length ? ", " : "  Never: ", name);
    }
    if (names.length > 0)
        page_add_hanging(&page, COLOUR_PLAIN, 2, text_str(&names));
    output_page(options, &page);
    page_free(&page);
    text_free(&names);
}

enum status cli_balance(struct invocation *call)
{
    const struct options *options = call->options;

    if (options->given & FLAG(STAKES))
        return cli_stakes(call);
    struct diag diag = {0};
    struct tuning *plain = options->data.count > 1
                               ? tuning_load(options->data.items, 1, &game_vocabulary, &diag)
                               : NULL;
    json_t *reports[2] = {measure(call->tuning, options), NULL};

    reports[1] = plain ? measure(plain, options) : NULL;
    if (options->format != FORMAT_JSON) {
        output_line(options, "Means on free will. Seeds: %d. Days of each: %d.",
                    options->seeds ? options->seeds : SEEDS_USUAL,
                    options->days ? options->days : DAYS_USUAL);
        print_table(options, reports, "time", "Time, per cent");
        print_table(options, reports, "moods", "Moods, per cent");
        print_table(options, reports, "needs", "Needs");
        print_table(options, reports, "money", "Dollars");
        print_table(options, reports, "stories", "Events");
        print_table(options, reports, "moves", "Moves");
        print_unused(options, reports[0], "moves");
        print_table(options, reports, "motives", "Motives that were acted on");
        print_unused(options, reports[0], "motives");
        print_table(options, reports, "first_pay", "Dollars a week, starting a career");
        print_table(options, reports, "top_pay", "Dollars a week, at the top");
        print_table(options, reports, "top_hours", "Hours a week, at the top");
    }
    json_object_set_new(reports[0], "default", reports[1] ? reports[1] : json_null());
    if (options->format == FORMAT_JSON)
        output_json(options, reports[0]);
    else
        json_decref(reports[0]);
    tuning_free(plain);
    diag_free(&diag);
    return STATUS_OK;
}
