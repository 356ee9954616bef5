/* The whole list of open matters. */
#include "view/makers.h"

static bool can_wait(const struct matter *matter)
{
    return matter->next || matter->old || (matter->aside && !matter->harm);
}

void matters_page(struct view *view, int subject)
{
    /* All but those that the page itself takes. */
    static const char letters[] = "abcdefghijklnoprstuvwxyz";
    enum { LETTERS = sizeof letters - 1, DATE_WIDTH = 14 };
    struct world *world = view->world;
    matter_vec matters = matters_list(world);

    (void)subject;
    page_add_title(&view->page, "Open matters");
    for (int i = 0; i < matters.count; i++) {
        const struct matter *matter = &matters.items[i];
        const char *date = matters_date(view, matter);
        char letter = (char)(i < LETTERS ? letters[i] : ' ');

        if (i > 0 && can_wait(matter) && !can_wait(matter - 1)) {
            page_add_gap(&view->page);
            page_add_heading(&view->page, COLOUR_CYAN, "Less pressing");
        }
        page_add_hanging(&view->page, matter->pressing ? COLOUR_ORANGE : COLOUR_PLAIN, DATE_WIDTH,
                         view_string(view, "%-3s%-*s%s",
                                     view->viewer.keyed || i >= LETTERS
                                         ? view_string(view, "%c", letter)
                                         : view_string(view, "%d", i + 1),
                                     DATE_WIDTH - 3, date, matter->text));
        if (i >= LETTERS || !view->self)
            continue;

        struct view_item *item =
            view_link_to(view_add_key(view, letter, matter->text, i ? NULL : "a-z open"),
                         matters_link(view, matter).make, matter->link.subject);

        item->selects = matter->whose;
        item->on_page = true;
    }
    if (matters.count == 0)
        page_addf(&view->page, COLOUR_PLAIN, "Nothing is waiting. That could be changed.");
    moves_menu_offer(view);
    view->each_member = true;
    matters_free(&matters);
}
