/* The help: a short guide, the live keys, a legend and the commands. */
#include "view/makers.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "base/utf8.h"
#include "command/command.h"
#include "paper/page.h"
#include "view/keymap.h"

static const char *const fixed_keys[][2] = {
    {"arrows", "cursor (hjkl; HJKL by 5)"},
    {"[ ]", "hop between objects"},
    {"Enter", "act on what is there"},
    {"Tab", "the next person"},
    {"Space", "pause, or run"},
    {"1 2 3", "speeds"},
};

/* The fixed keys, and then the screens'. */
static void write_key(const struct keymap *keymap, int at, struct text *out)
{
    int screen = at - COUNT_OF(fixed_keys);
    const struct binding *binding =
        screen >= 0 && screen < keymap->count ? &keymap->items[screen] : NULL;

    if (screen < 0)
        text_addf(out, "%-7s %-31s", fixed_keys[at][0], fixed_keys[at][1]);
    else if (binding && binding->key)
        text_addf(out, "%s%*s %-31s", binding->spelt, 7 - utf8_width(binding->spelt), "",
                  binding->help);
}

static void add_legend(const struct world *world, struct page *page)
{
    struct text row = {0};
    int shown = 0;

    EACH (const struct object_def, def, world->tuning->objects) {
        bool present = false;
        EACH_PTR (const struct object, object, world->scene->lot.objects)
            present = present || object->def == def;
        if (present)
            text_addf(&row, "%c %-24s", def->glyph, def->name);
        if (present && ++shown % 3 == 0) {
            page_add(page, COLOUR_PLAIN, 0, text_str(&row));
            text_clear(&row);
        }
    }
    if (row.length > 0)
        page_add(page, COLOUR_PLAIN, 0, text_str(&row));
    text_free(&row);
}

static void add_commands(struct page *page, const struct command *command)
{
    for (; command->name; command++) {
        char *line = text_format("%-8s %-24s %s", command->name, command->usage, command->help);
        page_add_hanging(page, COLOUR_PLAIN, 34, line);
        free(line);
    }
}

static void add_guide(const struct view *view, struct page *page)
{
    int keys = COUNT_OF(fixed_keys);

    EACH (const struct binding, binding, *view->viewer.keys)
        keys += binding->key != 0;
    int rows = (keys + 1) / 2;

    page_add_title(page, "Playing");
    page_add(page, COLOUR_PLAIN, 0,
             "The household is @, and everyone else their initial: ) is talking, z asleep, ! upset "
             "and + elated. "
             "People keep themselves alive; your orders (>) come before their own ideas (~). "
             "Find work before the rent is due, read the paper, and raise an heir. On any page, @ "
             "lists the names.");
    page_add_gap(page);
    for (int row = 0; row < rows; row++) {
        struct text line = {0};
        write_key(view->viewer.keys, row, &line);
        write_key(view->viewer.keys, row + rows, &line);
        page_add(page, COLOUR_PLAIN, 0, text_str(&line));
        text_free(&line);
    }
    page_add_gap(page);
    page_add_heading(page, COLOUR_CYAN, "On this lot");
    add_legend(view->world, page);
    page_add_gap(page);
    page_add_heading(page, COLOUR_CYAN, "Commands");
    for (const struct command *const *table = command_tables; *table; table++)
        add_commands(page, *table);
    if (view->viewer.wizard)
        add_commands(page, wizard_commands);
}

enum { EXAMPLES = 4 };

static void add_usage(struct page *page, const struct command *command)
{
    page_addf(page, COLOUR_PLAIN, "%s%s%s: %s.", command->name, *command->usage ? " " : "",
              command->usage, command->help);
}

/* As "tracing" does with "trace". */
static bool begins_with(const char *text, const char *word)
{
    const size_t length = strlen(word);

    return strncasecmp(text, word, length) == 0 ||
           (length > 2 && tolower((unsigned char)word[length - 1]) == 'e' &&
            strncasecmp(text, word, length - 1) == 0 &&
            strncasecmp(text + length - 1, "ing", 3) == 0);
}

static bool mentions_one(const char *text, const char *word)
{
    for (const char *at = text; *at; at++)
        if ((at == text || !isalpha((unsigned char)at[-1])) && begins_with(at, word))
            return true;
    return false;
}

/* Each of the words, in any order. */
static bool mentions(const char *text, const char *words)
{
    char *copy = mem_strdup(words), *rest = NULL;
    const char *word = strtok_r(copy, " ", &rest);

    while (word && mentions_one(text, word))
        word = strtok_r(NULL, " ", &rest);
    const bool all = !word;

    free(copy);
    return all;
}

static void add_moves(const struct view *view, struct page *page, const char *word,
                      struct guess *guess)
{
    int shown = 0;

    EACH (const struct move_def, move, view->world->tuning->moves) {
        text_guess(guess, move->sym.id);
        if (move->counter || (!mentions(move->sym.id, word) && !mentions(move->name, word)) ||
            ++shown > EXAMPLES)
            continue;
        page_addf(
            page, COLOUR_PLAIN,
            "A move, %s: try PERSON %s%s%s%s. It is listed under %s, when it is open to them.",
            move->name, move->sym.id, move->aim != AIM_NOBODY ? " RESIDENT" : "",
            move->third ? " ANOTHER" : "", move->topic != TOPIC_NONE ? " #SECRET" : "",
            move->aim == AIM_NOBODY ? "alone" : "Make a move, on the card");
    }
}

static bool add_order(struct page *page, const char *word, const struct symbol *sym,
                      const char *label, const char *list)
{
    if (!label || (!mentions(label, word) && !mentions(sym->id, word)))
        return false;
    page_addf(page, COLOUR_PLAIN,
              "%s: do PERSON %s. It is listed under %s, when it is open to them.", label, sym->id,
              list);
    return true;
}

static void add_orders(const struct tuning *tuning, struct page *page, const char *word)
{
    int shown = 0;

    EACH (const struct action_def, action, tuning->actions)
        shown += shown < EXAMPLES && add_order(page, word, &action->sym, action->label, "actions");
    EACH (const struct social_def, social, tuning->socials)
        shown += shown < EXAMPLES && add_order(page, word, &social->sym, social->label, "talk");
}

static void add_commands_about(struct page *page, const char *word)
{
    for (const struct command *const *table = command_tables; *table; table++)
        for (const struct command *command = *table; command->name; command++)
            if (mentions(command->help, word))
                add_usage(page, command);
}

/* Whatever the game is showing can be found by its word. */
static void add_places(const struct view *view, struct page *page, const char *word)
{
    struct text places = {0}, text = {0};
    struct viewer viewer = view->viewer;

    viewer.words = NULL;
    EACH (const struct binding, binding, *viewer.keys) {
        if (!binding->typed || binding->make == help_page)
            continue;
        struct view other = view_make(&viewer, (struct view_link){binding->make, 0});

        text_clear(&text);
        view_write_text(&other, &text);
        if (mentions(text_str(&text), word) || mentions(binding->help, word))
            text_addf(&places, "%s%s", places.length ? ", " : "", binding->name);
        view_free(&other);
    }
    if (places.length > 0)
        page_addf(page, COLOUR_PLAIN, "For '%s', see: %s.", word, text_str(&places));
    text_free(&places);
    text_free(&text);
}

/* For those who type: every word, or how to use one. */
static void add_words(const struct view *view, struct page *page, const char *word)
{
    struct text pages = {0}, commands = {0};
    struct guess guess = {.typed = word};

    EACH (const struct binding, binding, *view->viewer.keys) {
        if (!binding->typed)
            continue;
        text_addf(&pages, "%s%s", pages.length ? ", " : "", binding->name);
        text_guess(&guess, binding->name);
        if (strcasecmp(word, binding->name) == 0)
            page_addf(page, COLOUR_PLAIN, "%s: %s.", binding->name, binding->help);
    }
    for (const struct command *const *table = command_tables; *table; table++) {
        for (const struct command *command = *table; command->name; command++) {
            text_addf(&commands, "%s%s", commands.length ? ", " : "", command->name);
            text_guess(&guess, command->name);
            if (strcasecmp(word, command->name) == 0)
                add_usage(page, command);
        }
    }
    if (page->lines.count == 0 && *word) {
        add_commands_about(page, word);
        add_moves(view, page, word, &guess);
        add_orders(view->world->tuning, page, word);
        add_places(view, page, word);
        if (page->lines.count == 0) {
            char *near = text_guessed(&guess);

            page_addf(page, COLOUR_PLAIN,
                      "No page, command or move has '%s'%s Type help for them all.", word,
                      *near ? near : ".");
            free(near);
        }
    } else if (page->lines.count == 0) {
        page_addf(
            page, COLOUR_PLAIN,
            "The pages and menus are: %s. Add a name to have one for somebody else, as in: "
            "actions Ann. A number chooses from the last one, and names lists whoever it names.",
            text_str(&pages));
        page_addf(page, COLOUR_PLAIN, "The commands are: %s.", text_str(&commands));
        page_add(page, COLOUR_PLAIN, 0,
                 "Type help and a word for more. An empty line waits for something to happen, and "
                 "quit leaves.");
    }
    text_free(&pages);
    text_free(&commands);
}

void help_page(struct view *view, int subject)
{
    (void)subject;
    if (!view->viewer.keyed) {
        add_words(view, &view->page, view->viewer.words ? view->viewer.words : "");
        return;
    }
    add_guide(view, &view->page);
    view_add_key(view, 'r', "Change a key", "r change a key")->value = 'r';
    view_add_key(view, 't', "Theme", "t theme")->value = 't';
    view_add_key(view, 'p', "Pausing", "p pausing")->value = 'p';
}
