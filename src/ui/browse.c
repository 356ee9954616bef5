#include "ui/browse.h"

#include "ui/main_screen.h"
#include "ui/menu.h"
#include "ui/pager.h"
#include "view/makers.h"
#include "view/screens.h"

struct trip {
    struct app *app;
    bool (*behind)(struct app *);
    int closer;          /* the key that opened the first view, which closes any page; or 0 */
    person_id *borrowed; /* whoever an item has selected, for as long as the trip lasts */
};

static int visit(const struct trip *trip, struct view_link link, bool nested);

/* The lot's notice line is out of sight behind a page, so there a notice is a page too. */
static void tell(const struct trip *trip, bool covered)
{
    struct app *app = trip->app;
    struct view view = {.page.width = app_viewer(app).width};

    if (!covered && trip->behind == main_screen_draw)
        return;
    page_add_heading(&view.page, COLOUR_PLAIN, text_str(&app->notice));
    view_add_key(&view, ' ', "", NULL);
    pager_choose(app, &view, trip->behind, 0);
    text_clear(&app->notice);
    view_free(&view);
}

static bool give(const struct trip *trip, const struct view_item *item, bool covered)
{
    struct app *app = trip->app;
    struct text words = {0};

    text_clear(&app->notice);
    bool wanted =
        !item->prompt || (main_screen_prompt(app, item->prompt, &words) && words.length > 0);
    bool done = wanted && app_command(app, "%s %s", item->command, text_str(&words));

    if (wanted && !done)
        tell(trip, covered);
    if (done && item->takes_time && app->paused)
        app_notice(app, "time is paused: press Space to let it run, or %s to skip ahead.",
                   app_key(app, "skip"));
    text_free(&words);
    return done;
}

static void note_reading(struct app *app, const struct view *view)
{
    if (view->read_day <= app->read_up_to)
        return;
    app->read_up_to = view->read_day;
    if (!store_mark_read(app->store, app->read_up_to, &app->notice))
        text_capitalise(&app->notice, 0);
}

/* The index of the chosen item, or one of pager_choose()'s other answers. */
static int choose(const struct trip *trip, struct view *view, bool nested)
{
    note_reading(trip->app, view);
    if (view->notice.length > 0) {
        app_notice(trip->app, "%s", text_str(&view->notice));
        tell(trip, nested);
        return MENU_NONE;
    }
    if (view->page.lines.count > 0)
        return pager_choose(trip->app, view, trip->behind, trip->closer);
    if (view->items.count == 0)
        return MENU_NONE;
    return view->at_once ? 0 : menu_choose(trip->app, view, trip->behind);
}

/* Sets `next` to what is to be shown now, if anything is. */
static int take(const struct trip *trip, const struct view *view, const struct view_item *item,
                struct view_link *next, bool nested)
{
    bool page = view->page.lines.count > 0;
    int outcome = item->value >= 0 ? item->value : BROWSE_BACK;

    if (item->selects && item->selects != trip->app->selected)
        *trip->borrowed = trip->app->selected = item->selects;
    if (item->command)
        outcome = give(trip, item, nested || (page && !view->card)) && !item->stays ? BROWSE_DONE
                                                                                    : BROWSE_BACK;
    if (item->notice)
        app_notice(trip->app, "%s", item->notice);
    if (item->link.make == placing_menu) {
        trip->app->hand.object.def = &view->world->tuning->objects.items[item->link.subject];
        return BROWSE_BUILD;
    }
    if (item->link.make == building_menu) {
        app_point_into(trip->app, item->link.subject);
        return BROWSE_BUILD;
    }
    if (item->link.make && (item->replaces || !page)) {
        *next = item->link;
        return BROWSE_BACK;
    }
    if (item->link.make)
        outcome = visit(trip, item->link, true);
    if (outcome == BROWSE_BACK && page && !view->card)
        *next = view->link;
    return outcome;
}

static int visit_names(const struct trip *trip, const struct view *view)
{
    text_clear(&trip->app->named);
    view_write_text(view, &trip->app->named);
    return visit(trip, (struct view_link){names_menu, 0}, true);
}

static int visit(const struct trip *trip, struct view_link link, bool nested)
{
    int outcome = BROWSE_BACK;

    while (link.make && outcome == BROWSE_BACK && !trip->app->done) {
        struct viewer viewer = app_viewer(trip->app);

        viewer.words = link.make == names_menu ? text_str(&trip->app->named) : NULL;

        struct view view = view_make(&viewer, link);
        int chosen = choose(trip, &view, nested);

        link = chosen == MENU_NONE ? view.back : (struct view_link){0};
        if (chosen == MENU_NEXT_MEMBER) {
            app_next_person(trip->app);
            link = view.link;
        } else if (chosen == MENU_NAMES) {
            outcome = visit_names(trip, &view);
            link = view.link;
        } else if (chosen >= 0) {
            outcome = take(trip, &view, &view.items.items[chosen], &link, nested);
        }
        view_free(&view);
    }
    return outcome;
}

/* Somebody else's matter was opened as them. Only building may need them to stay selected. */
static void hand_back(struct app *app, person_id was, int outcome)
{
    const struct player *player = app->world->player;

    if (person_ids_have(world_members(app->world), was) &&
        (outcome != BROWSE_BUILD || scene_body(player_home(player), was)))
        app->selected = was;
}

int browse(struct app *app, view_maker *make, int subject, bool (*behind)(struct app *))
{
    const person_id was = app->selected;
    person_id borrowed = 0;
    struct trip trip = {app, behind, 0, &borrowed};

    for (int i = 0; screens[i].name; i++)
        trip.closer = screens[i].make == make ? app->config->keys.items[i].key : trip.closer;
    const int outcome = visit(&trip, (struct view_link){make, subject}, false);

    if (borrowed == app->selected)
        hand_back(app, was, outcome);
    return outcome;
}
