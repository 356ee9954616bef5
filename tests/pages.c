#include "pages.h"

#include "program.h"

#include "view/screens.h"

struct view made(struct world *world, view_maker *make, struct keymap *keys)
{
    screens_bind(keys, false);
    return view_make(&(struct viewer){world, keys, scratch(""), world_members(world)->items[0],
                                      .width = PAGE_WIDTH},
                     (struct view_link){make, 0});
}

const char *page_text(struct world *world, view_maker *make)
{
    struct keymap keys;
    struct view view = made(world, make, &keys);
    struct text text = {0};

    EACH (const struct page_line, line, view.page.lines)
        text_addf(&text, "%s ", line->text);
    view_free(&view);
    return keep(text_take(&text));
}

const char *words_of(struct world *world, view_maker *make)
{
    struct keymap keys;
    struct view view = made(world, make, &keys);
    struct text words = {0};

    for (int i = 0; i < view.page.lines.count; i++)
        text_addf(&words, "%s\n", view.page.lines.items[i].text);
    EACH (const struct view_item, item, view.items)
        text_addf(&words, "%s: %s\n", item->label, item->detail);
    view_free(&view);
    return keep(text_take(&words));
}

struct world *quiet_town(void)
{
    struct world *world = start_as(modded(NO_PLOTS), (struct game_plan){5, 60, .calm = 100});

    hush(world);
    return world;
}
