/* The menus of things to buy and to build with. */
#include "view/makers.h"

#include <string.h>

#include "lot/edit_plan.h"
#include "lot/objects.h"

static void add_word(struct text *list, const char *word)
{
    if (!strstr(text_str(list), word))
        text_addf(list, "%s%s", list->length ? ", " : "", word);
}

/* An age limit, or a requirement with no reason to give, hides an action from most people. */
static bool is_for_anyone(const struct action_def *action)
{
    if (action->oldest && !action->oldest->grown)
        return false;
    EACH (const struct requirement, requirement, action->require)
        if (!requirement->reason)
            return false;
    return true;
}

/* Its charm, the needs and skills that it serves, and then how well. */
static void write_uses(const struct object_def *def, struct text *out)
{
    struct text uses = {0};

    if (def->ambience != 0) {
        add_word(&uses, "charm ");
        fixed_write(&uses, def->ambience, 0);
    }
    EACH_PTR (const struct action_def, action, def->actions) {
        const struct amount *chief = action_chief_advert(action);
        if (chief && chief->value >= FIXED(20) && action->on.count < 3 && is_for_anyone(action))
            add_word(&uses, ((const struct need_def *)chief->def)->name);
    }
    EACH_PTR (const struct action_def, action, def->actions)
        if (action->advertise.count > 0 && action_skill(action) && action->on.count == 1 &&
            is_for_anyone(action))
            add_word(&uses, action_skill(action)->name);
    if (def->quality != FIXED_ONE) {
        add_word(&uses, "quality ");
        fixed_write(&uses, def->quality, 2);
    }
    if (def->light > 0)
        add_word(&uses, "light");
    text_add(out, uses.length || !def->about ? text_str(&uses) : def->about);
    text_free(&uses);
}

/* Its own, and the rooms that it would give a name to. */
static const char *keywords_of(struct view *view, const struct object_def *def)
{
    struct text rooms = {0};

    EACH (const struct room_def, room, view->world->tuning->rooms)
        if (room->holds && def->tagged[room->holds->sym.index])
            add_word(&rooms, room->name);
    const char *words =
        view_string(view, "%s %s %s", def->keywords ? def->keywords : "", text_str(&rooms),
                    def->ambience > 0 ? "decor decoration ornament" : "");

    text_free(&rooms);
    return words;
}

static int by_room_and_price(const void *left, const void *right)
{
    const struct object_def *a = *(const struct object_def *const *)left,
                            *b = *(const struct object_def *const *)right;

    if (a->room != b->room)
        return ORDER(a->room ? a->room->sym.index : INT32_MAX,
                     b->room ? b->room->sym.index : INT32_MAX);
    return a->price != b->price ? ORDER(a->price, b->price) : ORDER(a->sym.index, b->sym.index);
}

enum { SUITS_THE_ROOM, SUITS_ANY_ROOM, SUITS_ANOTHER, SUITINGS };

static int suiting(const struct object_def *def, const struct room_def *room)
{
    if (room && def->room == room)
        return SUITS_THE_ROOM;
    return room && !def->room && def->ambience > 0 ? SUITS_ANY_ROOM : SUITS_ANOTHER;
}

static void add_stock(struct view *view, const struct object_def *def)
{
    struct text detail = {0};

    text_addf(&detail, "%c $%-5d %-11s ", def->glyph, def->price,
              def->room ? def->room->name : "any room");
    write_uses(def, &detail);
    struct view_item *item = view_add(view, def->name, "%s", text_str(&detail));

    item->refused = def->price > world_household(view->world)->funds;
    item->value = def->sym.index;
    item->keywords = keywords_of(view, def);
    text_free(&detail);
}

void catalogue_menu(struct view *view, int subject)
{
    const struct tuning *tuning = view->world->tuning;
    VEC(const struct object_def *) stock = {0};
    const struct room_def *room = subject ? view->world->scene->lot.rooms.items[subject - 1] : NULL;

    text_add(&view->title, "Catalogue: type a thing, a room, a need or who it is for");
    view->filtered = view->columns = true;
    EACH (const struct object_def, def, tuning->objects)
        if (edit_can_trade(def))
            VEC_PUSH(stock, def);
    VEC_SORT(stock, by_room_and_price);
    for (int pass = 0; pass < SUITINGS; pass++)
        EACH_PTR (const struct object_def, def, stock)
            if (suiting(def, room) == pass)
                add_stock(view, def);
    VEC_FREE(stock);
}

static const char *sort_of(const struct tuning *tuning, const struct ground_def *def)
{
    if (def->shape == GROUND_OPEN)
        return "floor or garden";
    if (def->shape != GROUND_WALL)
        return def->low ? "goes in a fence" : "goes in a wall";
    return ground_is_paint(tuning, def) ? "paints a room" : "a line, or a ring";
}

void grounds_menu(struct view *view, int subject)
{
    const struct tuning *tuning = view->world->tuning;

    (void)subject;
    text_add(&view->title, "Floors, paint, fences and garden");
    view->filtered = true;
    EACH (const struct ground_def, def, tuning->grounds) {
        struct text detail = {0};
        if (def->price == 0)
            continue;
        text_addf(&detail, "$%-3d a tile  %-18s", edit_tile_price(tuning, def),
                  sort_of(tuning, def));
        if (def->ambience != 0)
            text_addf(&detail, "charm %d", fixed_round(def->ambience));
        struct view_item *item = view_add(view, def->name, "%s", text_str(&detail));
        item->value = def->sym.index;
        item->colour = def->colour;
        text_free(&detail);
    }
}
