/* Moving house. */
#include "view/makers.h"

#include "household/estate.h"
#include "town/ways.h"

enum { HOMES_LISTED = 10 };

struct listing {
    home_id home;
    int metres;
};

static int nearest_first(const void *left, const void *right)
{
    const struct listing *a = left, *b = right;

    return a->metres != b->metres ? ORDER(a->metres, b->metres) : ORDER(a->home, b->home);
}

void homes_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    VEC(struct listing) listings = {0};

    (void)subject;
    text_add(&view->title, "Empty homes");
    text_addf(&view->about, "To look round one first, press %s, and then Enter on it.",
              view_key(view, "town"));
    for (home_id id = 1; id <= world->town.homes.count; id++)
        if (!town_home(&world->town, id)->household)
            VEC_PUSH(listings, (struct listing){
                                   id, ways_distance(&world->town,
                                                     (struct location){NULL, world->player->home},
                                                     (struct location){NULL, id})});
    VEC_SORT(listings, nearest_first);
    listings.count = MIN(listings.count, HOMES_LISTED);
    EACH (const struct listing, listing, listings) {
        struct text address = {0}, price = {0};

        town_write_address(&world->town, listing->home, &address);
        estate_write_price(world, listing->home, false, &price);
        view_link_to(view_add(view, text_str(&address), "%s", text_str(&price)), move_house_menu,
                     listing->home);
        text_free(&address);
        text_free(&price);
    }
    if (listings.count == 0)
        text_add(&view->notice, "no home is empty just now.");
    VEC_FREE(listings);
}

void move_house_menu(struct view *view, int subject)
{
    text_add(&view->title, "Move to ");
    town_write_address(&view->world->town, subject, &view->title);
    text_add(&view->title, "?");
    text_add(&view->about, "What you own of the old house is sold. Graves come too.");
    for (int bare = 0; bare < 2; bare++) {
        struct text detail = {0};
        bool allowed = estate_can_move(view->world, subject, bare, &detail);

        if (allowed)
            estate_write_price(view->world, subject, bare, &detail);
        struct view_item *item = view_add(view, bare ? "As a plot, with no house" : "Furnished",
                                          "%s", text_str(&detail));

        view_command(item, "relocate #%d%s", subject, bare ? " bare" : "")->refused = !allowed;
        item->cost = estate_price(view->world, subject, bare);
        text_free(&detail);
    }
}
