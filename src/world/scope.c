#include "world/scope.h"

#include "world/knowledge.h"

enum {
    ROLE_ACTOR,
    ROLE_OTHER,
    ROLE_THIRD,
    ROLE_PARTNER,
    ROLE_OWNER,
    ROLE_HEAD,
    ROLE_FOREBEAR,
    ROLE_TARGET,
    ROLE_USED,
    ROLE_UNDER,
    ROLE_HELD,
    ROLE_CAUSE,
    ROLE_THEN,
    ROLE_EARLIER
};

#define SOMEONE (ABOUT_PERSON | ABOUT_BODY | ABOUT_PAIR)

const struct role scope_roles[] = {
    [ROLE_ACTOR] = {"actor", SOMEONE,
                    "Who the rule is about. A person's word with no role is theirs."},
    [ROLE_OTHER] = {"other", SOMEONE, "Who they are dealing with, or an event's second person."},
    [ROLE_THIRD] = {"third", SOMEONE, "An event's third person, or who an onlooker saw spoken to."},
    [ROLE_PARTNER] = {"partner", SOMEONE, "The actor's partner."},
    [ROLE_OWNER] = {"owner", SOMEONE, "Whose the target is, as with a grave."},
    [ROLE_HEAD] = {"head", SOMEONE,
                   "The first of the player's household who is on this lot, or else anywhere."},
    [ROLE_FOREBEAR] = {"forebear", SOMEONE,
                       "The last head of the player's family to have died or handed over."},
    [ROLE_UNDER] =
        {"under", ABOUT_OBJECT,
         "What shares the target's tile: something that it seeks, or else a solid thing."},
    [ROLE_TARGET] = {"target", ABOUT_OBJECT,
                     "The object that offered the action. An object's word with no role is its."},
    [ROLE_USED] = {"used", ABOUT_OBJECT, "The object of the latest use step."},
    [ROLE_HELD] = {"held", ABOUT_OBJECT, "What the actor is carrying."},
    [ROLE_CAUSE] = {"cause", ABOUT_EVENT | ABOUT_PERSON,
                    "The event that caused this one, or the person it was about."},
    [ROLE_THEN] =
        {"then", ABOUT_EVENT | SOMEONE,
         "In a pattern, the event looked back to; or whoever was in it besides actor and other."},
    [ROLE_EARLIER] = {"earlier", ABOUT_EVENT | SOMEONE, "Likewise, the one before that."},
    {0},
};

static struct event *event_in(const struct scope *scope, int role)
{
    const struct chronicle *chronicle = &scope->world->chronicle;
    struct event *event = chronicle_event(chronicle, scope->event);

    if (role == ROLE_THEN || role == ROLE_EARLIER)
        return chronicle_event(chronicle, role == ROLE_THEN ? scope->then : scope->earlier);
    if (!event || role != ROLE_CAUSE)
        return event;
    /* No rule can give away a secret by way of what came of it. */
    event = chronicle_event(chronicle, event->cause);
    return knowledge_is_public(scope->world, event) ? event : NULL;
}

static person_id head_of(const struct world *world)
{
    const person_ids *members = world_members(world);

    EACH (const person_id, id, *members)
        if (world_body(world, *id))
            return *id;
    return members->count ? members->items[0] : 0;
}

static person_id forebear_of(const struct world *world)
{
    const int number = world->player->dynasty;
    const struct dynasty *dynasty = number ? &world->dynasties.items[number - 1] : NULL;

    return dynasty && dynasty->forebears.count ? VEC_LAST(dynasty->forebears) : 0;
}

static person_id outsider_in(const struct scope *scope, const struct event *event)
{
    for (int i = 0; event && i < event->people.count; i++)
        if (event->people.items[i] != scope->actor && event->people.items[i] != scope->other)
            return event->people.items[i];
    return 0;
}

static person_id person_in(const struct scope *scope, int role)
{
    if (role == ROLE_CAUSE) {
        const struct event *cause = event_in(scope, role);

        return cause && cause->people.count ? cause->people.items[0] : 0;
    }
    if (role >= ROLE_THEN)
        return outsider_in(scope, event_in(scope, role));
    if (role == ROLE_PARTNER) {
        const struct person *actor = world_person(scope->world, scope->actor);
        return actor ? actor->partner : 0;
    }
    if (role == ROLE_OWNER) {
        const struct object *target = lot_object(&scope->world->scene->lot, scope->target);
        return target ? target->owner : 0;
    }
    if (role == ROLE_HEAD || role == ROLE_FOREBEAR)
        return role == ROLE_HEAD ? head_of(scope->world) : forebear_of(scope->world);
    if (role == ROLE_OTHER)
        return scope->other;
    return role == ROLE_THIRD ? scope->third : scope->actor;
}

/* A `seeks` that asked what was under its own candidate would never end, so it gets nothing. */
static object_id under(const struct scope *scope)
{
    const struct lot *lot = &scope->world->scene->lot;
    const struct object *target = scope->depth == 0 ? lot_object(lot, scope->target) : NULL;

    if (!target || !target->def->seeks)
        return target ? lot_cell(lot, target->at)->solid : 0;
    EACH_PTR (const struct object, object, lot->objects) {
        struct scope candidate = {.world = scope->world, .target = object->id, .depth = 1};
        if (object != target && object_covers(object, target->at) &&
            expr_number(target->def->seeks, &candidate) > 0)
            return object->id;
    }
    return 0;
}

static object_id object_in(const struct scope *scope, int role)
{
    if (role == ROLE_UNDER)
        return under(scope);
    if (role == ROLE_HELD) {
        const struct body *body = world_body(scope->world, scope->actor);

        return body ? body->held : 0;
    }
    return role == ROLE_USED ? scope->used : scope->target;
}

static void *find_world(const struct scope *scope, int role)
{
    (void)role;
    return scope->world;
}

static void *find_event(const struct scope *scope, int role)
{
    return event_in(scope, role);
}

static void *find_object(const struct scope *scope, int role)
{
    return lot_object(&scope->world->scene->lot, object_in(scope, role));
}

static void *find_person(const struct scope *scope, int role)
{
    return world_person(scope->world, role == ROLE_OTHER ? scope->other : person_in(scope, role));
}

static void *find_body(const struct scope *scope, int role)
{
    return world_body(scope->world, role == ROLE_OTHER ? scope->other : person_in(scope, role));
}

/* Most words are about the actor, so these two go straight there. */
static void *find_actor(const struct scope *scope, int role)
{
    (void)role;
    return world_person(scope->world, scope->actor);
}

static void *find_actors_body(const struct scope *scope, int role)
{
    (void)role;
    return world_body(scope->world, scope->actor);
}

subject_finder *scope_finder(int role, int about)
{
    switch (about) {
    case ABOUT_PAIR:
    case ABOUT_PERSON:
        return role <= ROLE_ACTOR ? find_actor : find_person;
    case ABOUT_BODY:
        return role <= ROLE_ACTOR ? find_actors_body : find_body;
    case ABOUT_OBJECT:
        return find_object;
    case ABOUT_EVENT:
        return find_event;
    default:
        return find_world;
    }
}

unsigned scope_needs(int role, const struct word *word)
{
    if (word->about == ABOUT_OBJECT)
        return role == ROLE_HELD ? NEEDS_PERSON : NEEDS_OBJECT;
    if (word->about == ABOUT_EVENT || role >= ROLE_CAUSE)
        return NEEDS_EVENT;
    if (!(word->about & SOMEONE) || word->may_be_nobody || role == ROLE_HEAD ||
        role == ROLE_FOREBEAR)
        return 0;
    if (role == ROLE_OWNER)
        return NEEDS_OBJECT;
    if (role == ROLE_OTHER || role == ROLE_THIRD)
        return NEEDS_OTHER;
    return word->about == ABOUT_PAIR && role <= ROLE_ACTOR ? NEEDS_PERSON | NEEDS_OTHER
                                                           : NEEDS_PERSON;
}

struct scope scope_of_event(struct world *world, const struct event *event)
{
    const person_ids *people = &event->people;

    return (struct scope){
        .world = world,
        .actor = people->count > 0 ? people->items[0] : 0,
        .other = people->count > 1 ? people->items[1] : 0,
        .third = people->count > 2 ? people->items[2] : event->absent,
        .event = event->id,
        .topic = event->topic,
    };
}

static const struct person *namesake_among(const struct world *world, const struct person *person,
                                           const person_id *ids, int count)
{
    for (int i = 0; i < count; i++)
        if (ids[i] && ids[i] != person->id &&
            strcmp(world_person(world, ids[i])->first, person->first) == 0)
            return world_person(world, ids[i]);
    return NULL;
}

void scope_write_name(const struct scope *scope, const struct person *person, struct text *out)
{
    const person_id present[] = {scope->actor, scope->other, scope->third};
    const struct person *namesake =
        namesake_among(scope->world, person, present, COUNT_OF(present));

    if (!namesake && scope->telling)
        namesake = namesake_among(scope->world, person, scope->telling->named.items,
                                  scope->telling->named.count);
    /* A stranger must not be taken for one of a household that is played. */
    for (int i = 0;
         !namesake && !world_plays(scope->world, person) && i < scope->world->players.count; i++) {
        const person_ids *members = world_members_of(scope->world, scope->world->players.items[i]);

        namesake = namesake_among(scope->world, person, members->items, members->count);
    }
    text_add(out, person->first);
    if (namesake && strcmp(namesake->last, person->last) != 0)
        text_addf(out, " %s", person->last);
    else if (namesake)
        text_add(out, namesake->born < person->born ||
                              (namesake->born == person->born && namesake->id < person->id)
                          ? " the younger"
                          : " the elder");
}
