#include "game/mods.h"

#include <stdlib.h>
#include <string.h>

static const struct mod *find_mod(const mod_vec *mods, const char *name)
{
    EACH (const struct mod, mod, *mods)
        if (strcmp(mod->name, name) == 0)
            return mod;
    return NULL;
}

void mods_write_changes(const struct world *world, struct text *out)
{
    enum { LOST_COLUMNS = 200 };
    const char *lost = text_str(&world->lost);

    EACH (const struct mod, old, world->mods) {
        const struct mod *now = find_mod(&world->tuning->mods, old->name);
        if (!now || now->fingerprint != old->fingerprint)
            text_addf(out, "%sthe mod '%s' %s", out->length ? "; " : "", old->name,
                      now ? "has changed" : "is missing");
    }
    if (*lost)
        text_addf(out, "%sthe game would lose %.*s%s", out->length ? ", so " : "", LOST_COLUMNS,
                  lost, strlen(lost) > LOST_COLUMNS ? "..." : "");
}

void mods_adopt(struct world *world)
{
    struct text changes = {0};

    text_clear(&world->lost);
    mods_write_changes(world, &changes);
    if (changes.length > 0)
        world_say(world, TONE_NEWS, "Since the last save, %s.", text_str(&changes));
    text_free(&changes);
    EACH (struct mod, mod, world->mods)
        free(mod->name);
    world->mods.count = 0;
    EACH (const struct mod, mod, world->tuning->mods)
        VEC_PUSH(world->mods, (struct mod){mem_strdup(mod->name), mod->fingerprint});
}
