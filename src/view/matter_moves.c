/* The moves that bear on one matter: a rival business, or a secret. */
#include "view/makers.h"

#include "motive/choice.h"
#include "world/knowledge.h"

enum { OFFERED = 4 };

void competitor_menu(struct view *view, int subject)
{
    if (!view->self)
        return;
    prospect_vec options = moves_menu_begin(view, subject);

    EACH (const struct prospect, option, options)
        if (option->intent.move->competitive)
            moves_menu_add(view, &option->intent);
    view_link_to(view_add(view, "Something else", "make peace, or make trouble"),
                 world_is_rivals(view->world, world_person(view->world, subject)) ? deal_menu
                                                                                  : moves_menu,
                 subject);
    VEC_FREE(options);
}

/* Whoever is to blame, or if that is one of the household, someone else who is in it; or 0. */
static person_id whom_to_see(const struct world *world, const struct secret *secret,
                             const struct knower *knower)
{
    const person_id candidates[] = {secret->liar && knower->traced ? secret->liar : secret->shamed,
                                    knower->source, secret->wronged};

    for (int i = 0; i < COUNT_OF(candidates); i++)
        if (candidates[i] && !person_ids_have(world_members(world), candidates[i]))
            return candidates[i];
    return 0;
}

static void add_turning_on(struct view *view, const prospect_vec *options, event_id secret,
                           bool foul)
{
    int room = OFFERED;

    EACH (const struct prospect, option, *options)
        if (option->intent.topic == secret && option->intent.move->foul == foul && room-- > 0)
            moves_menu_add(view, &option->intent);
}

void secret_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct secret *secret = intrigue_secret(&world->town.intrigue, subject);
    const struct knower *knower =
        secret ? knowledge_in_household(world, world->player, secret) : NULL;

    if (!knower || !view->self) {
        text_add(&view->notice, "that story is over and done with.");
        return;
    }
    const person_id other = whom_to_see(world, secret, knower);
    prospect_vec options = moves_menu_begin(view, other);

    add_turning_on(view, &options, subject, false);
    add_turning_on(view, &options, subject, true);
    view_link_to(view_add(view, "The story behind it", "who has said what"), story_page, subject);
    view_link_to(view_add(view, "Something else", "moves that leave it be"), moves_menu, other);
    VEC_FREE(options);
}
