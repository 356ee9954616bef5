/* A move that is arranged, or that waits for someone to be free. */
#include "view/makers.h"

#include "household/schemes.h"
#include "motive/moves.h"

void errand_page(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct plan *plan = intrigue_plan(&world->town.intrigue, subject);
    const bool waits = plan && schemes_is_intended(world, plan);
    struct text text = {0};

    if (!plan || (!waits && !schemes_expected(world, plan)))
        return;
    const person_id ours = waits ? plan->intent.actor : schemes_expected(world, plan),
                    other = ours == plan->intent.actor ? plan->intent.other : plan->intent.actor;

    (waits ? moves_write_intention : moves_write_arrangement)(world, &plan->intent, &text);
    page_add_title(&view->page, "Still to come");
    page_addf(&view->page, COLOUR_PLAIN, "%s.", text_str(&text));
    page_addf(&view->page, COLOUR_GREY,
              "%s will go without being told, and after work if there is a shift in the way.",
              world_person(world, ours)->first);
    if (other)
        view_link_to(view_add_key(view, 'a', view_owner(view, other), "a about them"), person_page,
                     other);
    if (waits)
        view_command(view_add_key(view, 'w', "Call it off", "w call it off"), "withdraw #%d",
                     plan->id);
    text_free(&text);
}
