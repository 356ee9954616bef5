/* Reading the paper: editions, the causes behind a story, search, and catching up. */
#include "view/makers.h"

#include "paper/causes.h"
#include "paper/history.h"

enum { TALL_ROWS = 30, CATCH_UP_NIGHTS = 3 };

/* One with no event asks for an answer. If that has been given, it leads to all the matters. */
static struct view_link link_of(const struct world *world, const struct story *story)
{
    if (story->events.count > 0)
        return (struct view_link){story_page, story->events.items[0]};
    EACH (const struct plan, plan, world->town.intrigue.plans)
        if (world_plan_awaits(world, plan, world->player) &&
            plan->intent.move != world->tuning->intrigue.note)
            return (struct view_link){answer_page, plan->id};
    return (struct view_link){matters_page, 0};
}

static view_maker edition_page;

void paper_page_add_editions(struct page *page, const struct world *world,
                             const struct edition *editions, int count)
{
    for (int i = 0; i < count; i++) {
        for (int gap = 0; i > 0 && gap < 2; gap++)
            page_add_gap(page);
        page_add_edition(page, world, &editions[i], false);
    }
    if (count > 0 && world->town.mapped)
        page_add(page, COLOUR_GREY, 0, TOWN_MAP_CREDIT);
}

static void add_front_page(struct view *view, const struct edition *edition)
{
    story_vec stories = page_stories(view->world, edition);
    char letter = 'a';

    page_add_edition(&view->page, view->world, edition, true);
    if (view->viewer.rows >= TALL_ROWS)
        history_add_overflow(&view->page, view->world, edition, view->viewer.rows - 3);
    if (view->world->town.mapped)
        page_add(&view->page, COLOUR_GREY, 0, TOWN_MAP_CREDIT);
    EACH_PTR (const struct story, story, stories) {
        if (!page_is_lettered(story) || letter > PAGE_LAST_LETTER)
            continue;
        const struct view_link link = link_of(view->world, story);

        view_link_to(view_add_key(view, letter,
                                  view_string(view, "Follow [%c] %s", letter, story->heading),
                                  NULL),
                     link.make, link.subject);
        view->items.items[0].hint = view_string(view, "a-%c follow", letter++);
    }
    VEC_FREE(stories);
    if (view->self)
        view_link_to(view_add_key(view, 'w', "Write to the paper", "w write"), press_menu, 0);
}

static void add_turn(struct view *view, char key, const char *label, const char *hint,
                     struct view_link to)
{
    view_link_to(view_add_key(view, key, label, hint), to.make, to.subject)->replaces = true;
}

/* Of a day. */
static void rest_page(struct view *view, int subject)
{
    view->back = (struct view_link){edition_page, subject};
    page_add_title(&view->page, "Everything else");
    history_add_day(&view->page, view->world, chronicle_edition(&view->world->chronicle, subject));
    add_turn(view, '\t', "The front page", "Tab front page", view->back);
}

/* From a day's edition. */
static void search_menu(struct view *view, int subject)
{
    const struct chronicle *chronicle = &view->world->chronicle;

    text_add(&view->title, "Search the back numbers");
    view->filtered = view->alone = true;
    view->back = (struct view_link){edition_page, subject};
    for (int i = chronicle_latest(chronicle); i >= 1; i--) {
        const struct edition *edition = chronicle_edition(chronicle, i);
        const char *day = view_string(view, "day %d", i);

        if (!edition)
            continue;

        EACH (const struct story, story, edition->stories) {
            bool foot = story->section >= SECTION_COLUMN;

            view_link_to(view_add(view, day, "%s%s%s", foot ? story->heading : "", foot ? " " : "",
                                  story->text),
                         edition_page, edition->day)
                ->colour = COLOUR_PLAIN;
        }
    }
}

/* Of a day. */
static void edition_page(struct view *view, int subject)
{
    const struct chronicle *chronicle = &view->world->chronicle;
    const struct edition *edition = chronicle_edition(chronicle, subject);

    if (!edition) {
        text_add(&view->notice, "there is no edition for that day.");
        return;
    }
    view->read_day = subject;
    add_front_page(view, edition);
    /* A key that leads nowhere is harmless, but a numbered line promises something. */
    if (view->viewer.keyed || subject > 1)
        add_turn(view, '<', "The day before", "</> days",
                 (struct view_link){edition_page, MAX(subject - 1, 1)});
    if (view->viewer.keyed || subject < chronicle_latest(chronicle))
        add_turn(view, '>', "The day after", NULL,
                 (struct view_link){edition_page, MIN(subject + 1, chronicle_latest(chronicle))});
    if (view->viewer.keyed)
        add_turn(view, '/', "Search", "/ search", (struct view_link){search_menu, subject});
    add_turn(view, '\t', "Everything else that happened", "Tab more",
             (struct view_link){rest_page, subject});
}

void paper_page(struct view *view, int subject)
{
    const char *typed = view->viewer.words;
    int latest = chronicle_latest(&view->world->chronicle), read = view->viewer.read_up_to;
    struct edition digest = {0};

    (void)subject;
    if (view->viewer.keyed && latest - read >= CATCH_UP_NIGHTS)
        digest = history_catch_up(view->world, read, &view->arena);
    if (digest.stories.count > 0) {
        view->read_day = latest;
        add_front_page(view, &digest);
        add_turn(view, '>', "Today's paper", "> today's paper",
                 (struct view_link){edition_page, latest});
    } else {
        long day = typed && *typed ? strtol(typed, NULL, 10) : latest;

        edition_page(view, (int)CLAMP(day, 0, WORLD_DAYS_MAX));
    }
    VEC_FREE(digest.stories);
}
