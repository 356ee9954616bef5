#include "cli/view_text.h"

#include "cli/output.h"
#include "view/screens.h"

/* A longer menu is read out by its groups, with no details. */
enum { DETAILED_MAX = 24 };

struct viewer view_text_viewer(const struct invocation *call, struct keymap *keys)
{
    const person_ids *members = world_members(call->world);

    screens_bind(keys, false);
    return (struct viewer){call->world,           keys,
                           call->options->folder, members->count ? members->items[0] : 0,
                           .width = PAGE_WIDTH,   .wizard = call->options->wizard};
}

static int number_of(const struct view *view, const struct view_item *item)
{
    int number = item->on_page ? 1 : view->numbered_first + 1;

    for (const struct view_item *before = view->items.items; before < item; before++)
        number += view->numbered_first == 0 || before->on_page == item->on_page;
    return number;
}

const struct view_item *view_text_item(const struct view *view, long number)
{
    EACH (const struct view_item, item, view->items)
        if (number_of(view, item) == number)
            return item;
    return NULL;
}

/* Details are padded into columns for the screen. */
static void add_squeezed(struct text *out, const char *text)
{
    for (text += strspn(text, " "); *text; text++)
        if (*text != ' ' || (text[1] != ' ' && text[1] != '\0'))
            text_add_bytes(out, text, 1);
}

static void add_item(struct page *page, const struct view_item *item, int number)
{
    struct text line = {0};

    text_addf(&line, item->refused ? "%d. (No.) %s" : "%d. %s", number, item->label);
    text_add(&line, item->detail[strspn(item->detail, " ")] ? ": " : "");
    add_squeezed(&line, item->detail);
    page_add_hanging(page, COLOUR_PLAIN, 2, text_str(&line));
    text_free(&line);
}

static bool share_group(const struct view_item *a, const struct view_item *b)
{
    return !a->refused && a->group && strcmp(a->group, b->group) == 0;
}

/* Only for the first of its group. */
static void add_group(struct page *page, const struct view *view, const struct view_item *first)
{
    struct text list = {0};

    EACH (const struct view_item, item, view->items) {
        if (item < first && share_group(item, first))
            break;
        if (share_group(item, first))
            text_addf(&list, "%s%d %s", list.length ? "; " : "", number_of(view, item),
                      item->label);
    }
    if (list.length > 0)
        page_addf(page, COLOUR_PLAIN, "%s: %s.", first->group, text_str(&list));
    text_free(&list);
}

/* The card is read many times a day, and these never change. */
static void add_run_on(struct page *page, const struct view *view)
{
    struct text list = {0};

    EACH (const struct view_item, item, view->items)
        if (!item->on_page)
            text_addf(&list, "%s%d. %s", list.length ? "; " : "", number_of(view, item),
                      item->label);
    page_addf(page, COLOUR_PLAIN, "%s.", text_str(&list));
    text_free(&list);
}

void view_text_print(const struct options *options, const struct view *view)
{
    struct page page = {.width = PAGE_WIDTH};
    struct text notice = {0};

    text_add(&notice, text_str(&view->notice));
    text_capitalise(&notice, 0);
    output_page(options, &view->page);
    if (notice.length > 0)
        page_add(&page, COLOUR_PLAIN, 0, text_str(&notice));
    else if (view->page.lines.count == 0)
        page_addf(&page, COLOUR_PLAIN, "%s%s %s",
                  view->title.length ? text_str(&view->title) : "There is nobody left",
                  view->title.length && view->title.data[view->title.length - 1] == '?' ? "" : ".",
                  text_str(&view->about));
    if (view->numbered_first)
        add_run_on(&page, view);
    EACH (const struct view_item, item, view->items) {
        if (item->on_page || view->numbered_first)
            continue;
        if (view->items.count <= DETAILED_MAX || !item->group)
            add_item(&page, item, number_of(view, item));
        else if (!item->refused)
            add_group(&page, view, item);
    }
    output_page(options, &page);
    page_free(&page);
    text_free(&notice);
}
