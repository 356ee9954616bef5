#include "ui/catalogue.h"

#include "ui/home.h"

#include "lot/objects.h"
#include "lot/trade.h"
#include "ui/menu.h"

void catalogue_open(struct app *app)
{
    const struct tuning *tuning = app->world->tuning;
    const struct object *here = objects_at(&app->world->lot, app->cursor);
    struct menu menu = {
        .title = "Buy, to stand at the cursor", .filtered = true, .behind = home_draw};

    if (here && trade_offers(here->def))
        menu_add(&menu, "Sell this",
                 text_format("$%-5d %s", trade_resale(app->world, here), here->def->name), false)
            ->value = tuning->objects.count;
    EACH (const struct object_def, def, tuning->objects)
        if (trade_offers(def))
            menu_add(&menu, def->name,
                     text_format("$%-5d %s", def->price, def->about ? def->about : ""),
                     def->price > app->world->funds)
                ->value = def->sym.index;

    int chosen = menu_choose(app, &menu);
    if (here && chosen == tuning->objects.count)
        app_command(app, "sell #%d", here->id);
    else if (chosen >= 0)
        app_command(app, "buy %s %d %d", tuning->objects.items[chosen].sym.id, app->cursor.x,
                    app->cursor.y);
}
