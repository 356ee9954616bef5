/* The settings that belong to a game, and the list of every page. */
#include "view/makers.h"

#include "game/days.h"

static void difficulty_menu(struct view *view, int subject)
{
    (void)subject;
    text_add(&view->title, "Difficulty, from now on");
    EACH (const struct difficulty_def, def, view->world->tuning->difficulties)
        view_command(view_add(view, def->name, "%s%s",
                              def == view->world->difficulty ? "(now) " : "", def->about),
                     "difficulty %s", def->sym.id);
}

static void day_length_menu(struct view *view, int subject)
{
    (void)subject;
    text_add(&view->title, "How long is a day, while you are away?");
    text_add(&view->about, "The household is looked after, and at most three days are caught up.");
    view_command(view_add(view, "No days pass", "the game moves only when it is played"),
                 "daylength off");
    view_command(view_add(view, "24 hours", "a paper every morning"), "daylength 24h");
    view_command(view_add(view, "12 hours", "morning and evening"), "daylength 12h");
    view_command(view_add(view, "Something else", "%s", ""), "daylength")->prompt =
        mem_strdup("A length, such as 90m or 6h: ");
}

static void hazards_menu(struct view *view, int subject)
{
    static const struct {
        const char *label;
        int percent;
    } levels[] = {{"Never", 0}, {"Half as often", 50}, {"As usual", 100}, {"Twice as often", 200}};

    (void)subject;
    text_add(&view->title, "Fires, floods and burglars");
    for (int i = 0; i < COUNT_OF(levels); i++)
        view_command(view_add(view, levels[i].label, "%s",
                              levels[i].percent == 100 - view->world->player->calm ? "as now" : ""),
                     "hazards %d", levels[i].percent);
}

void game_menu(struct view *view, int subject)
{
    const struct world *world = view->world;
    struct text length = {0};

    (void)subject;
    text_add(&view->title, "This game");
    if (world->real_days.length)
        days_write_length(world->real_days.length, &length);
    view_link_to(
        view_add(view, "Day length", "%s",
                 length.length ? text_str(&length) : "none: nothing happens while you are away"),
        day_length_menu, 0);
    view_link_to(view_add(view, "Difficulty", "%s", world->difficulty->name), difficulty_menu, 0);
    view_link_to(view_add(view, "Hazards", "%d%% of the usual", 100 - world->player->calm),
                 hazards_menu, 0);
    text_free(&length);
}

void pages_menu(struct view *view, int subject)
{
    const person_ids *members = world_members(view->world);

    (void)subject;
    text_addf(&view->title, "Everything%s%s", view->self ? ", for " : "",
              view->self ? view->self->first : "");
    EACH (const struct binding, binding, *view->viewer.keys)
        if (binding->make && binding->make != pages_menu &&
            (view->world->shared ||
             (binding->make != cup_page && binding->make != weak_point_menu)))
            view_link_to(view_add(view, binding->help, "%s", ""), binding->make, 0);
    for (int i = 0; view->self && i < members->count; i++)
        if (members->items[i] != view->self->id)
            view_link_to(view_add(view,
                                  view_string(view, "the same for %s",
                                              world_person(view->world, members->items[i])->first),
                                  "%s", ""),
                         pages_menu, 0)
                ->selects = members->items[i];
}
