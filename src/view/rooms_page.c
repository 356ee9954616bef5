/* The house room by room, the household's project for it, and how it stands with the judges. */
#include "view/makers.h"

#include "household/house_show.h"
#include "household/projects.h"
#include "lot/bills.h"
#include "lot/house.h"
#include "lot/rooms.h"

static bool is_neglected(struct world *world, int room)
{
    EACH_PTR (const struct object, object, world->scene->lot.objects) {
        struct scope scope = {.world = world, .target = object->id, .inner = true};

        EACH_PTR (const struct tag_def, tag, object->def->tags)
            if (tag->ambience && !object->holder &&
                lot_room(&world->scene->lot, object->at) == room &&
                expr_number(tag->ambience, &scope) < 0)
                return true;
    }
    return false;
}

static void add_rooms(struct view *view)
{
    struct world *world = view->world;
    const struct lot *lot = &world->scene->lot;

    page_add_heading(&view->page, COLOUR_CYAN,
                     lot->rooms.count ? "Room             Charm          Decor Walls Floor Light"
                                      : "There are no rooms yet.");
    for (int room = 1; room <= lot->rooms.count; room++) {
        if (!rooms_is_judged(world, room)) {
            page_addf(&view->page, COLOUR_GREY, "%-17s    a cupboard: a room has at least %d tiles",
                      ROOM_NAME(lot, room), world->tuning->house.smallest_room);
            continue;
        }
        const struct charm charm = rooms_charm(world, room);

        page_addf(&view->page, COLOUR_PLAIN, "%-17s%3d %-10s%6d%6d%6d%6d%s", ROOM_NAME(lot, room),
                  charm.total, rooms_verdict(world->tuning, charm.total), charm.decor, charm.walls,
                  charm.floor, charm.light, is_neglected(world, room) ? "  dirty or broken" : "");
    }
    page_addf(&view->page, COLOUR_GREY,
              "A second of any one thing adds no charm, and nor does light past %d.",
              world->tuning->house.most_light);
}

/* The rate goes up by steps, and on the whole value. */
static void add_bills(struct view *view)
{
    const int value = house_value(world_home_lot(view->world));
    struct text step = {0};

    EACH (const struct curve_point, point, view->world->tuning->bills.rate)
        if (step.length == 0 && point->x >= FIXED(value) &&
            point < &VEC_LAST(view->world->tuning->bills.rate))
            text_addf(&step, " Past %s they jump to a higher band.", MONEY(fixed_round(point->x)));
    page_addf(&view->page, COLOUR_GREY, "It is worth %s, so the bills are %s a week.%s",
              MONEY(value), MONEY(bills_amount(view->world)), text_str(&step));
    text_free(&step);
}

static void add_sameness(struct view *view)
{
    struct world *world = view->world;
    struct text lost = {0};

    for (int room = 1; room <= world->scene->lot.rooms.count; room++) {
        const int marks = rooms_is_judged(world, room) ? rooms_sameness(world, room) : 0;

        if (marks > 0)
            text_addf(&lost, "%s %d in the %s", lost.length ? "," : " Repeats lose", marks,
                      ROOM_NAME(&world->scene->lot, room));
    }
    page_addf(&view->page, lost.length ? COLOUR_ORANGE : COLOUR_GREY,
              "The judges like variety, and count any one thing in only %d rooms.%s%s",
              world->tuning->house.most_alike, text_str(&lost), lost.length ? "." : "");
    text_free(&lost);
}

static void add_show(struct view *view)
{
    struct world *world = view->world;
    const struct entrant rival = house_show_rival(world);

    if (!rival.householder)
        return;
    page_add_gap(&view->page);
    page_add_heading(&view->page, COLOUR_CYAN, "The best-kept house");
    page_addf(
        &view->page, COLOUR_PLAIN,
        "It is judged on the night of day %d, for %s. Marks are the rooms' charm added up, "
        "with a few for each kind of thing in the garden. This house would have %d, and needs "
        "more than %d. "
        "The town's houses improve only from one year to the next.",
        house_show_day(world), MONEY(world->tuning->house.prize), house_show_ours(world).marks,
        rival.marks);
    add_sameness(view);
}

/* The room that a project is about, or 0. */
static int room_for(struct world *world, const struct project_def *def)
{
    struct lot *lot = &world->scene->lot;
    int best = 0, most = INT32_MIN;

    for (int room = 1; room <= lot->rooms.count; room++) {
        if (!rooms_is_judged(world, room) ||
            !(def->dullest || lot->rooms.items[room - 1] == def->room))
            continue;
        const int claim =
            def->dullest ? -rooms_charm(world, room).total : rooms_fabric(lot, room).tiles;

        best = claim > most ? room : best;
        most = MAX(most, claim);
    }
    return best;
}

void rooms_page(struct view *view, int subject)
{
    struct world *world = view->world;
    struct scene *was = world_focus(world, player_home(world->player));
    const struct project *project = projects_in_hand(world, PROJECT_HOUSE);
    struct text address = {0};

    (void)subject;
    view->live = true;
    town_write_address(&world->town, world->player->home, &address);
    page_add_title(&view->page, "%s", text_str(&address));
    text_free(&address);
    if (view->self)
        view_link_to(view_add_key(view, 'b', "Build and buy", "b build"), building_menu,
                     project ? room_for(world, project->def) : 0);
    if (project) {
        page_add_heading(&view->page, COLOUR_CYAN, "The project");
        project_page_add_steps(view, project);
        view_command(
            view_add_key(view, 'x', "Put the project aside, for another", "x another project"),
            "shelve")
            ->stays = true;
    }
    add_rooms(view);
    add_bills(view);
    add_show(view);
    world_focus(world, was);
}
