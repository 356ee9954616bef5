/* The house room by room, the household's project for it, and how it stands with the judges. */
#include "view/makers.h"

#include "household/house_show.h"
#include "household/projects.h"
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
                     lot->rooms.count ? "Room           Charm            Decor Walls Floor Light"
                                      : "There are no rooms yet.");
    for (int room = 1; room <= lot->rooms.count; room++) {
        if (!rooms_is_judged(world, room))
            continue;
        const struct charm charm = rooms_charm(world, room);

        page_addf(&view->page, COLOUR_PLAIN, "%-15s%3d %-12s%6d%6d%6d%6d%s",
                  lot->rooms.items[room - 1]->name, charm.total,
                  rooms_verdict(world->tuning, charm.total), charm.decor, charm.walls, charm.floor,
                  charm.light, is_neglected(world, room) ? "  dirty or broken" : "");
    }
    page_addf(&view->page, COLOUR_GREY,
              "A second of any one thing adds no charm, and nor does light past %d.",
              world->tuning->house.most_light);
}

static void add_project(struct view *view, const struct project *project)
{
    struct scope scope = projects_scope(view->world, project);
    struct text text = {0};

    phrase_write(project->def->text, &scope, &text);
    page_add_heading(&view->page, COLOUR_CYAN, "The project");
    page_addf(&view->page, COLOUR_PLAIN, "%s", text_str(&text));
    EACH (const struct requirement, step, project->def->require) {
        const bool met = expr_holds(step->condition, &scope);

        text_clear(&text);
        text_add(&text, met ? "[x] " : "[ ] ");
        phrase_write(step->reason, &scope, &text);
        page_add_hanging(&view->page, met ? COLOUR_GREEN : COLOUR_PLAIN, 4, text_str(&text));
    }
    page_add_gap(&view->page);
    view_command(view_add_key(view, 'x', "Put the project aside, for another", "x another project"),
                 "shelve");
    text_free(&text);
}

static void add_show(struct view *view)
{
    struct world *world = view->world;
    const struct entrant rival = house_show_rival(world);

    if (!rival.householder)
        return;
    page_add_gap(&view->page);
    page_add_heading(&view->page, COLOUR_CYAN, "The best-kept house");
    page_addf(&view->page, COLOUR_PLAIN,
              "It is judged on the night of day %d, for %s. With its garden, this house would have "
              "%d marks. %s's would have %d.",
              house_show_day(world), MONEY(world->tuning->house.prize),
              house_show_ours(world).marks, view_owner(view, rival.householder), rival.marks);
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
        view_link_to(view_add_key(view, 'b', "Build and buy", "b build"), building_menu, 0);
    if (project)
        add_project(view, project);
    add_rooms(view);
    add_show(view);
    world_focus(world, was);
}
