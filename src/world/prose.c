#include "world/prose.h"

enum { WORDINGS_KEPT = 400 };

/* Its place among the recent wordings, or -1 if it is fresh. */
static int last_use(const struct world *world, const struct phrasing *phrasing)
{
    int at = world->wordings.count - 1;

    while (at >= 0 && world->wordings.items[at] != phrasing->fingerprint)
        at--;
    return at;
}

bool prose_write(const phrasing_list *phrasings, const struct scope *scope, struct text *out)
{
    struct world *world = scope->world;
    const struct phrasing *best = NULL;
    int best_use = world->wordings.count;
    int64_t ties = 0;

    EACH (const struct phrasing, phrasing, *phrasings) {
        int use = last_use(world, phrasing);

        if (use > best_use || !expr_holds(phrasing->condition, scope))
            continue;
        if (use < best_use)
            ties = 0;
        best_use = use;
        if (pcg_offer(&world->prose, &ties, 1))
            best = phrasing;
    }
    if (!best)
        return false;
    if (best_use >= 0 || world->wordings.count >= WORDINGS_KEPT)
        VEC_REMOVE(world->wordings, MAX(best_use, 0));
    VEC_PUSH(world->wordings, best->fingerprint);
    phrase_write(best->phrase, scope, out);
    return true;
}

void prose_say(const phrasing_list *phrasings, const struct scope *scope, enum tone tone)
{
    struct text text = {0};

    prose_write(phrasings, scope, &text);
    world_say(scope->world, tone, "%s", text_str(&text));
    text_free(&text);
}
