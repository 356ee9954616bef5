#include "lot/trade.h"

#include "lot/objects.h"
#include "world/ledger.h"

bool trade_offers(const struct object_def *def)
{
    return def->price > 0 && def->form != FORM_ITEM;
}

static bool is_home(const struct world *world, struct text *why)
{
    return (world->lot.home == world->home && world_household(world)->count > 0) ||
           text_fail(why, "this is not the household's home");
}

bool trade_buy(struct world *world, const struct object_def *def, struct point at, struct text *why)
{
    const struct cell *foot = lot_cell(&world->lot, (struct point){at.x, at.y + def->height - 1});

    if (!trade_offers(def))
        return text_fail(why, "that is not for sale");
    if (!is_home(world, why) || !objects_fit(world, def, at, why))
        return false;
    if (foot->ground->street)
        return text_fail(why, "the %s belongs to the town", foot->ground->name);
    if (world->funds < def->price)
        return text_fail(why, "it costs $%d", def->price);
    objects_add(world, def, at);
    ledger_post(world, -def->price, "Furniture");
    return true;
}

int trade_resale(const struct world *world, const struct object *object)
{
    return fixed_round(object->def->price * world->tuning->household.resale);
}

bool trade_sell(struct world *world, struct object *object, struct text *why)
{
    if (!trade_offers(object->def))
        return text_fail(why, "nobody would buy the %s", object->def->name);
    if (!is_home(world, why))
        return false;
    ledger_post(world, trade_resale(world, object), "Furniture sold");
    objects_remove(world, object);
    return true;
}
