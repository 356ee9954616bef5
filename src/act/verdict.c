#include "act/verdict.h"

#include "person/skills.h"

enum verdict verdict_on(const requirement_list *require, const amount_list *skills,
                        const struct scope *scope, struct text *why)
{
    const struct world *world = scope->world;
    const struct requirement *unmet = requirements_unmet(require, scope);

    if (unmet && !unmet->reason) {
        text_fail(why, "that does not suit %s just now", world_person(world, scope->actor)->first);
        return VERDICT_HIDDEN;
    }
    int gap = skills_short_of(world, world_person(world, scope->actor), skills, why);

    if (gap > 0)
        return gap > world->tuning->character.foresight ? VERDICT_HIDDEN : VERDICT_REFUSED;
    if (unmet && why) {
        text_clear(why);
        phrase_write(unmet->reason, scope, why);
    }
    return unmet ? VERDICT_REFUSED : VERDICT_ALLOWED;
}
