#include "ui/start_screen.h"

#include <stdlib.h>
#include <string.h>

#include "command/journal.h"
#include "game/mods.h"
#include "household/household_file.h"
#include "paper/page.h"
#include "ui/creation_screen.h"
#include "world/scope.h"

enum { PICTURE_WIDTH = 56, REAL_DAY = 24 * 60 * 60 };

static void draw_start_screen(const struct app *app, const char *words, const char *hints)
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
        draw_start_screen(app, words, hints);
        int key = app_wait(app, TERM_FOREVER);

        if (key == TERM_ENTER || (key > 0 && key < 128 && strchr(others, key)))
            return key;
        if (app->done || key == 'q' || key == TERM_ESCAPE)
            return TERM_ESCAPE;
    }
}

static char *introduce(struct world *world, const char *about, bool plain)
{
    const person_ids *members = world_members(world);
    struct text text = {0};

    for (int i = 0; i < members->count; i++) {
        const struct person *person = world_person(world, members->items[i]);

        text_add_separator(&text, i, members->count);
        text_addf(&text, "%s %s", person->first, person->last);
    }
    struct scope scope = scope_of(world, members->items[0]);
    if (about) {
        text_addf(&text, ". %s", about);
    } else {
        text_add(&text, " ");
        phrase_write(world->start->about, &scope, &text);
        text_add(&text, ".");
    }
    if (!plain)
        text_addf(&text, " The town is %s (pop. %d). %s", world->town.name, world->town.population,
                  world->difficulty->about);
    if (world->real_days.length)
        text_add(&text, " A day passes every 24 hours, so there is a paper each morning.");
    text_add(&text, " Press Enter to move in.");
    return text_take(&text);
}

/* One of the starts or, after those, of the ready households. `words` gets its introduction. */
static struct world *propose(const struct app *app, const char *ready, int start, bool plain,
                             char **words, struct text *why)
{
    const struct tuning *tuning = app->tuning;
    struct game_plan plan = app->plan;
    struct draft draft = {0};
    struct diag diag = {0};

    plan.start = ready ? NULL : &tuning->starts.items[start];
    plan.seed = game_fresh_seed(plan.start);
    if (ready && household_file_read(tuning, ready, &draft, &diag))
        plan.draft = &draft;
    struct world *world = game_new(tuning, plan, why);
    *words = world ? introduce(world, plan.draft ? draft.about : NULL, plain) : NULL;
    diag_free(&diag);
    draft_free(&draft);
    return world;
}

/* A mistyped name would otherwise look like a lost game. */
static void own_up_to_new_name(const struct store *store, char **words)
{
    struct file_names games = store_list(store->folder);

    if (games.names.count > 0) {
        char *longer = text_format("There is no game called '%s', so this is a new one. %s",
                                   store->name, *words);

        free(*words);
        *words = longer;
    }
    file_names_free(&games);
}

static bool found_game(struct app *app, const struct draft *draft, struct text *why)
{
    struct game_plan plan = app->plan;

    plan.seed = game_fresh_seed(NULL);
    plan.draft = draft;
    app->world = game_new(app->tuning, plan, why);
    return app->world != NULL;
}

bool start_screen_welcome(struct app *app, const struct tuning *tuning, const char *data,
                          struct text *why)
{
    char *folder = text_format("%s/households", data);
    struct file_names ready = {0};
    int key = 0, start = 0, starts = tuning->starts.count;
    bool plain = app->newcomer;

    app->plan.difficulty = tuning->stakes.usual;
    file_list(folder, ".ini", &ready);
    while (!app->world && key != TERM_ESCAPE) {
        char *path = start >= starts
                         ? text_format("%s/%s", folder, ready.names.items[start - starts])
                         : NULL,
             *words;
        char *hints = text_format("Enter move in|r reroll|s %s|d %s|l days|c create|q quit",
                                  path ? "Ready-made" : tuning->starts.items[start].name,
                                  app->plan.difficulty->name);
        struct world *world = propose(app, path, start, plain, &words, why);

        if (world)
            own_up_to_new_name(app->store, &words);
        key = world ? ask(app, words, plain ? "Enter move in|? other ways to begin|q quit" : hints,
                          "?rsdlc")
                    : TERM_ESCAPE;
        app->just_moved_in = plain && key == TERM_ENTER;
        plain = false;
        if (key == 'l')
            app->plan.day_length = app->plan.day_length ? 0 : REAL_DAY;
        start = (start + (key == 's')) % (starts + ready.names.count);
        app->plan.difficulty =
            &tuning->difficulties.items[(app->plan.difficulty->sym.index + (key == 'd')) %
                                        tuning->difficulties.count];
        if (key == TERM_ENTER)
            app->world = world;
        else
            world_free(world);
        if (key == 'c')
            create_household(app, found_game);
        free(words);
        free(hints);
        free(path);
    }
    file_names_free(&ready);
    free(folder);
    if (why->length > 0)
        return false;
    return !app->world || store_create(app->store, app->world, why);
}

bool start_screen_offer_backup(struct app *app, const struct tuning *tuning, struct text *why)
{
    struct world *backup = store_load_backup(app->store, tuning, NULL);

    if (!backup)
        return false;
    int day = clock_day(backup->now);
    char *words =
        file_exists(app->store->path)
            ? text_format("%s. There is a backup from day %d. If you open it, this file is kept as "
                          "%s.save.damaged.",
                          text_str(why), day, app->store->name)
            : text_format("The save of '%s' is gone. There is a backup from day %d.",
                          app->store->name, day);
    struct text kept = {0};
    int key = ask(app, words, "Enter open the backup|q quit and change nothing", "");

    free(words);
    app->world = backup;
    bool recovered = key == TERM_ENTER && start_screen_settle_mods(app, why) &&
                     store_recover(app->store, backup, &kept, why);

    text_free(&kept);
    if (recovered)
        return true;
    world_free(backup);
    app->world = NULL;
    return false;
}

bool start_screen_offer_takeover(struct app *app, struct text *why)
{
    static const char words[] =
        "This game is open somewhere else, perhaps over a link that has dropped. If you take it "
        "over, it is saved and closed there first, and nothing is lost.";

    return app->store->holder > 0 &&
           ask(app, words, "Enter take it over|q leave it be", "") == TERM_ENTER &&
           store_take_over(app->store, why);
}

bool start_screen_settle_mods(struct app *app, struct text *why)
{
    bool agreed = app->world->lost.length == 0 || app->options.accept;

    text_clear(why);
    mods_write_changes(app->world, why);
    if (!agreed) {
        char *words = text_format("Since the last save, %s.", text_str(why));
        agreed = ask(app, words, "y go on without|q quit and change nothing", "y") == 'y';
        free(words);
    }
    if (agreed)
        mods_adopt(app->world);
    return agreed;
}

static bool join_town(struct app *app, const struct draft *draft, struct text *why)
{
    return journal_join(app->store, app->world, draft, why);
}

bool start_screen_offer_to_join(struct app *app, struct text *why)
{
    const struct world *world = app->world;

    if (!world->spectator || !app->store->player)
        return !world->spectator ||
               text_fail(why, "this town is shared: say who you are, with --player NAME");

    char *words = text_format(
        "%s (pop. %d) is a shared town, on day %d. Each player lives the day at their own pace, "
        "and night falls when all have said goodnight. Press Enter to move in.",
        world->town.name, world->town.population, clock_day(world->now));
    int key = ask(app, words, "Enter take a household|c create your own|q quit", "c");

    free(words);
    if (key == 'c')
        create_household(app, join_town);
    return key != TERM_ENTER || join_town(app, NULL, why);
}
