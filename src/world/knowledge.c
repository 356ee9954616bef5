#include "world/knowledge.h"

#define SCANDAL FIXED(8) /* the least loss of standing that is one */

bool knowledge_is_public(const struct world *world, const struct event *event)
{
    return event && (!event->secret || person_ids_have(&world->town.intrigue.revealed, event->id));
}

bool knowledge_has(const struct world *world, person_id id, const struct event *event)
{
    if (knowledge_is_public(world, event))
        return true;
    const struct secret *secret = intrigue_secret(&world->town.intrigue, event->id);
    const struct knower *knower = intrigue_knower(secret, id);

    for (int i = 0; i < MIN(event->secret, event->people.count); i++)
        if (event->people.items[i] == id)
            return true;
    return knower && (!secret->liar || knower->traced);
}

enum inkling knowledge_of_player(const struct world *world, const struct event *event)
{
    if (world->all_seeing || knowledge_is_public(world, event))
        return INKLING_ALL;
    if (world->spectator)
        return INKLING_NONE;
    if (person_ids_have(&world->player->learned, event->id))
        return INKLING_ALL;
    const struct secret *secret = intrigue_secret(&world->town.intrigue, event->id);
    bool heard = secret && secret->printed;

    EACH (const person_id, id, *world_members(world)) {
        if (knowledge_has(world, *id, event))
            return INKLING_ALL;
        heard = heard || intrigue_knower(secret, *id);
    }
    return heard ? INKLING_CLAIM : INKLING_NONE;
}

/* Those who were in it, or saw it, come first, and are not yet a rumour. */
static int hearers_of(const struct secret *secret)
{
    int present = 0;

    while (present < secret->knowers.count && !secret->knowers.items[present].source)
        present++;
    return secret->knowers.count - present;
}

fixed knowledge_standing(const struct world *world, const struct person *person)
{
    fixed standing = person->standing;

    for (int i = 0; person->talked_of && i < world->town.intrigue.secrets.count; i++) {
        const struct secret *secret = &world->town.intrigue.secrets.items[i];

        if (secret->shamed == person->id && !secret->printed)
            standing += intrigue_harm(secret) *
                        MIN(FIXED_ONE, hearers_of(secret) * world->tuning->intrigue.rumour);
    }
    return CLAMP(standing, FIXED(-100), FIXED(100));
}

void knowledge_add_repute(struct person *person, fixed repute, event_id cause)
{
    person->standing = CLAMP(person->standing + repute, FIXED(-100), FIXED(100));
    if (cause && repute <= -SCANDAL)
        person->scandal = cause;
}

const struct knower *knowledge_in_household(const struct world *world, const struct player *player,
                                            const struct secret *secret)
{
    const struct knower *best = NULL;

    EACH (const person_id, id, *world_members_of(world, player))
        if (intrigue_knower(secret, *id) && !(best && best->traced))
            best = intrigue_knower(secret, *id);
    return best;
}
