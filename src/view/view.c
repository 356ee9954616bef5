#include "view/view.h"

#include <strings.h>

#include "command/command.h"

static void refuse_closed_commands(struct view *view)
{
    for (int i = view->items.count - 1; view->world->shared && i >= 0; i--) {
        struct view_item *item = &view->items.items[i];
        char *name = item->command ? mem_strndup(item->command, strcspn(item->command, " ")) : NULL;
        const struct command *command = name ? command_find(name) : NULL;
        struct text why = {0};

        if (command && !command_is_open(view->world, command, &why)) {
            free(item->detail);
            item->detail = text_take(&why);
            item->refused = true;
            item->hint = NULL;
        }
        free(name);
    }
}

struct view view_make(const struct viewer *viewer, struct view_link link)
{
    struct view view = {*viewer, link, viewer->world, world_person(viewer->world, viewer->selected),
                        .page.width = viewer->width};

    world_focus_on(view.world, viewer->selected);
    link.make(&view, link.subject);
    refuse_closed_commands(&view);
    return view;
}

void view_free(struct view *view)
{
    EACH (struct view_item, item, view->items) {
        free(item->label);
        free(item->detail);
        free(item->command);
        free(item->prompt);
        free(item->notice);
    }
    VEC_FREE(view->items);
    text_free(&view->title);
    text_free(&view->about);
    text_free(&view->notice);
    page_free(&view->page);
    arena_free(&view->arena);
}

struct view_item *view_add(struct view *view, const char *label, const char *detail, ...)
{
    struct view_item item = {mem_strdup(label), .colour = COLOUR_CYAN, .odds = -1, .value = -1};
    struct text text = {0};
    va_list args;

    va_start(args, detail);
    text_vaddf(&text, detail, args);
    va_end(args);
    item.detail = text_take(&text);
    VEC_PUSH(view->items, item);
    return &VEC_LAST(view->items);
}

struct view_item *view_add_key(struct view *view, char key, const char *label, const char *hint)
{
    struct view_item *item = view_add(view, label, "%s", "");

    item->key = key;
    item->hint = hint;
    return item;
}

struct view_item *view_command(struct view_item *item, const char *format, ...)
{
    struct text text = {0};
    va_list args;

    va_start(args, format);
    text_vaddf(&text, format, args);
    va_end(args);
    free(item->command);
    item->command = text_take(&text);
    return item;
}

struct view_item *view_link_to(struct view_item *item, view_maker *make, int subject)
{
    item->link = (struct view_link){make, subject};
    return item;
}

const char *view_string(struct view *view, const char *format, ...)
{
    struct text text = {0};
    va_list args;

    va_start(args, format);
    text_vaddf(&text, format, args);
    va_end(args);
    const char *kept = arena_strndup(&view->arena, text_str(&text), text.length);

    text_free(&text);
    return kept;
}

const char *view_mark_last(struct view *view, int gap)
{
    struct view_item *item = &VEC_LAST(view->items);

    item->on_page = true;
    return view->viewer.keyed
               ? view_string(view, "%c%*s", item->key, gap, "")
               : view_string(view, "%d. %s", view->items.count, item->refused ? "(No.) " : "");
}

const char *view_key(const struct view *view, const char *screen)
{
    return keymap_key(view->viewer.keys, screen);
}

struct body *view_body(const struct view *view)
{
    return view->self ? view->self->body : NULL;
}

const struct view_item *view_item_for(const struct view *view, int key)
{
    EACH (const struct view_item, item, view->items)
        if (item->key && item->key == key)
            return item;
    return NULL;
}

enum colour view_tone_colour(enum tone tone)
{
    static const enum colour colours[] = {
        [TONE_PLAIN] = COLOUR_PLAIN, [TONE_NEWS] = COLOUR_ORANGE, [TONE_ALARM] = COLOUR_RED};

    return colours[tone];
}

struct view_item *view_add_unless(struct view *view, struct text *why, const char *label,
                                  const char *detail, ...)
{
    struct text text = {0};
    va_list args;

    va_start(args, detail);
    text_vaddf(&text, detail, args);
    va_end(args);
    struct view_item *item = view_add(view, label, "%s", text_str(why->length ? why : &text));

    item->refused = why->length > 0;
    text_free(&text);
    text_free(why);
    return item;
}

const char *view_owner(struct view *view, owner_id owner)
{
    struct text text = {0};

    town_write_owner(&view->world->town, owner, &text);
    const char *kept = view_string(view, "%s", text_str(&text));

    text_free(&text);
    return kept;
}

void view_write_text(const struct view *view, struct text *out)
{
    text_addf(out, "%s %s", text_str(&view->title), text_str(&view->about));
    EACH (const struct page_line, line, view->page.lines)
        text_addf(out, " %s", line->text + strspn(line->text, " "));
    EACH (const struct view_item, item, view->items)
        text_addf(out, " %s %s", item->label, item->detail);
}

void view_make_card(struct view *view)
{
    enum { CARD_WIDTH = 64 };

    view->card = true;
    view->page.width = view->viewer.keyed ? MIN(view->page.width, CARD_WIDTH) : view->page.width;
}

void view_make_question(struct view *view)
{
    view_make_card(view);
    view->way_out = "Enter or Esc no";
}

void view_lead_detail(struct view_item *item, const char *words)
{
    if (strstr(item->label, words) || strstr(item->detail, words))
        return;
    char *detail = text_format("%s%s%s", words, *item->detail ? ", " : "", item->detail);

    free(item->detail);
    item->detail = detail;
}

struct view_link view_screen(const struct view *view, const char *name)
{
    const struct keymap *keys = view->viewer.keys;

    for (int i = 0; name && i < keys->count; i++)
        if (strcasecmp(keys->items[i].name, name) == 0)
            return (struct view_link){keys->items[i].make, 0};
    return (struct view_link){0};
}
