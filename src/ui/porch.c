#include "ui/porch.h"

#include "game/game.h"
#include "paper/page.h"
#include "world/scope.h"
#include <stdlib.h>
#include <string.h>

enum { PICTURE_WIDTH = 56 };

static void draw_porch(const struct app *app, const char *words, const char *hints)
{
    static const char *const picture[] = {
        "             ______________________||___",
        "            /                           \\",
        "           /_____________________________\\",
        "            |  ___    \\ /  ___     ___  |",
        "            | |_|_|  - * -|   |   |_|_| |",
        "            | |_|_|   / \\ |  o|   |_|_| |",
        "     ,  .  ,|_____________|___|_________|,   .  ,",
    };
    struct page page = {.width = PICTURE_WIDTH};
    struct box box = {(COLS - PICTURE_WIDTH) / 2, MAX(0, LINES / 2 - 9), PICTURE_WIDTH, LINES - 2};
    int row = 0;

    if (!draw_begin(&app->term))
        return;
    for (; row < COUNT_OF(picture); row++) {
        for (int x = 0; picture[row][x]; x++) {
            bool glow = row >= 3 && row <= 5 && x >= 21 && x <= 25;

            mvaddch(box.y + row, box.x + x,
                    (chtype)picture[row][x] |
                        (glow ? draw_colour(COLOUR_YELLOW) | A_BOLD : draw_colour(COLOUR_BLUE)));
        }
    }
    page_add_gap(&page);
    page_add_heading(&page, COLOUR_ORANGE, "                 P O R C H L I G H T");
    page_add_gap(&page);
    page_add(&page, COLOUR_PLAIN, 0, words);
    EACH (const struct page_line, line, page.lines) {
        struct pen pen = draw_row(&app->term, box, row++);

        draw_text(&pen, draw_colour(line->colour) | (line->bold ? A_BOLD : A_NORMAL), line->text);
    }
    page_free(&page);
    draw_hints(&app->term, hints);
}

/* Waits for Enter or one of some other keys. Esc and q come back as Esc. */
static int ask(struct app *app, const char *words, const char *hints, const char *others)
{
    for (;;) {
        draw_porch(app, words, hints);
        int key = app_wait(app, TERM_FOREVER);

        if (key == TERM_ENTER || (key > 0 && key < 128 && strchr(others, key)))
            return key;
        if (app->done || key == 'q' || key == TERM_ESCAPE)
            return TERM_ESCAPE;
    }
}

static char *introduce(struct world *world)
{
    const person_ids *members = world_household(world);
    struct text text = {0};

    for (int i = 0; i < members->count; i++) {
        const struct person *person = world_person(world, members->items[i]);

        text_add_separator(&text, i, members->count);
        text_addf(&text, "%s %s", person->first, person->last);
    }
    struct scope scope = scope_of(world, members->items[0]);
    text_add(&text, " ");
    phrase_write(world->start->about, &scope, &text);
    text_addf(&text, ". The town is %s (pop. %d). Press Enter to move in.", world->town.name,
              world->town.population);
    return text_take(&text);
}

bool porch_welcome(struct app *app, const struct tuning *tuning, struct text *why)
{
    int key = 'r', start = 0;

    while (key == 'r' || key == 's') {
        start = (start + (key == 's')) % tuning->starts.count;
        struct game_plan plan = {.start = &tuning->starts.items[start]};
        plan.seed = game_fresh_seed(plan.start);
        struct world *world = game_new(tuning, plan, why);
        if (!world)
            return false;
        char *hints =
            text_format("Enter move in|r another household|s start: %s|q quit", plan.start->name);
        char *words = introduce(world);

        key = ask(app, words, hints, "rs");
        free(hints);
        free(words);
        if (key == TERM_ENTER)
            app->world = world;
        else
            world_free(world);
    }
    return !app->world || store_save(app->store, app->world, why);
}

bool porch_offer_backup(struct app *app, const struct tuning *tuning, struct text *why)
{
    struct world *backup = store_load_backup(app->store, tuning, NULL);

    if (!backup)
        return false;
    char *words = text_format(
        "%s. There is a backup from day %d. If you open it, this file is kept as %s.save.damaged.",
        text_str(why), clock_day(backup->now), app->store->name);
    int key = ask(app, words, "Enter open the backup|q quit and change nothing", "");

    free(words);
    if (key == TERM_ENTER && store_recover(app->store, backup, why))
        app->world = backup;
    else
        world_free(backup);
    return app->world != NULL;
}
