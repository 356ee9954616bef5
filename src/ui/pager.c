#include "ui/pager.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "ui/menu.h"
#include "ui/overlay.h"

enum { TOP_MARGIN_MAX = 8 };

static struct box whole_screen(const struct page *page)
{
    /* On a tall screen, a short page comes down towards the middle. */
    int margin =
        LINES > SCREEN_ROWS_MIN ? CLAMP((LINES - 1 - page->lines.count) / 3, 0, TOP_MARGIN_MAX) : 0;

    return (struct box){(COLS - page->width) / 2, margin, page->width + 1, LINES - 1 - margin};
}

static struct box draw_card(const struct app *app, const struct view *view)
{
    const int height = view->page.lines.count + 2;

    return draw_frame(&app->term, overlay_place(app, view, view->page.width + 4, height, height),
                      text_str(&view->title));
}

void pager_draw(const struct app *app, const struct view *view, int top)
{
    const struct page *page = &view->page;
    struct box box = view->card ? draw_card(app, view) : whole_screen(page);
    bool more = top + box.height < page->lines.count;

    for (int row = 0; row < box.height && top + row < page->lines.count; row++) {
        const struct page_line *line = &page->lines.items[top + row];
        struct pen pen = draw_row(&app->term, box, row);

        draw_textf(&pen, draw_colour(line->colour) | A_BOLD, "%.*s", (int)line->bold, line->text);
        draw_text(&pen, draw_colour(line->colour), line->text + line->bold);
    }
    struct text hints = {0};

    text_addf(&hints, "%s%s", more ? "Space more|" : "", top > 0 ? "Up earlier~|" : "");
    menu_write_hints(view, &hints);
    draw_hints(&app->term, text_str(&hints));
    text_free(&hints);
}

static int scroll_for(int key)
{
    switch (key) {
    case TERM_UP:
    case 'k':
        return -1;
    case TERM_DOWN:
    case 'j':
        return 1;
    case TERM_PAGE_UP:
        return 2 - LINES;
    case TERM_PAGE_DOWN:
    case ' ':
        return LINES - 2;
    default:
        return 0;
    }
}

static void remake(struct view *view, struct viewer viewer)
{
    viewer.before = view;
    struct view fresh = view_make(&viewer, view->link);

    fresh.viewer.before = NULL;
    view_free(view);
    *view = fresh;
}

static void fit_to_screen(struct app *app, struct view *view)
{
    struct viewer viewer = view->viewer;

    viewer.width = app_viewer(app).width;
    viewer.rows = LINES;
    if (view->link.make && (viewer.width != view->viewer.width || viewer.rows != view->viewer.rows))
        remake(view, viewer);
}

/* Only if the others have done something. */
static void refresh_view(struct app *app, struct view *view)
{
    const int64_t line = app->store->next_line, generation = app->store->generation;

    app_follow_town(app);
    if (line == app->store->next_line && generation == app->store->generation && !app->done)
        return;

    remake(view, app_viewer(app));
}

int pager_choose(struct app *app, struct view *view, bool (*behind)(struct app *), int closer)
{
    int top = view->from_end ? INT_MAX / 2 : 0;

    while (!app->done) {
        if (view->card ? behind(app) : draw_begin(&app->term)) {
            fit_to_screen(app, view);
            top = MAX(0, MIN(top, view->page.lines.count - (LINES - (view->card ? 4 : 1))));
            pager_draw(app, view, top);
        }
        const bool following = view->live && app->world->shared;
        int key = app_wait(app, following ? TOWN_POLL_MS : TERM_FOREVER);

        if (following && key == TERM_NOTHING)
            refresh_view(app, view);
        if (key == TERM_LEFT || key == TERM_RIGHT)
            key = key == TERM_LEFT ? '<' : '>';
        if (view_item_for(view, key))
            return (int)(view_item_for(view, key) - view->items.items);
        if (key == MENU_NAMES_KEY)
            return MENU_NAMES;
        if (key == '\t' && view->each_member)
            return MENU_NEXT_MEMBER;
        if (key == TERM_ESCAPE || (closer && key == closer) || key == 'q' || key == TERM_ENTER)
            break;
        top += scroll_for(key);
    }
    return MENU_NONE;
}
