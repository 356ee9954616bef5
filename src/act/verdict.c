#include "act/verdict.h"

#include "person/age.h"
#include "person/kin.h"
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
    int gap = skills_short_of(world_person(world, scope->actor), skills, why);

    if (gap > 0)
        return gap > world->tuning->character.foresight ? VERDICT_HIDDEN : VERDICT_REFUSED;
    if (unmet && why) {
        text_clear(why);
        phrase_write(unmet->reason, scope, why);
    }
    return unmet ? VERDICT_REFUSED : VERDICT_ALLOWED;
}

enum verdict verdict_on_social(struct world *world, const struct social_def *social,
                               person_id speaker, person_id listener, struct text *why)
{
    struct scope scope = {.world = world, .actor = speaker, .other = listener, .social = social};

    if (age_stage(world, world_person(world, listener)) < world->tuning->household.able) {
        text_fail(why, "%s is too small for conversation", world_person(world, listener)->first);
        return VERDICT_HIDDEN;
    }
    if (social->manner->romantic && !kin_allows_romance(world, world_person(world, speaker),
                                                        world_person(world, listener), why))
        return VERDICT_HIDDEN;
    return verdict_on(&social->require, &social->skill, &scope, why);
}
