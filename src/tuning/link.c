#include "tuning/link.h"

#include <string.h>

#include "rules/node.h"

/* Definitions are const to everyone but the loader, which owns their memory. */
static void *writable(const void *def)
{
    union {
        const void *from;
        void *to;
    } cast = {def};

    return cast.to;
}

static bool is_on(const struct action_def *action, const bool *tagged)
{
    EACH_PTR (const struct tag_def, tag, action->on)
        if (tagged[tag->sym.index])
            return true;
    return false;
}

static void link_object(struct tuning *tuning, struct object_def *object)
{
    VEC(const struct action_def *) actions = {0};

    bool *tagged = arena_alloc(&tuning->arena, (size_t)tuning->tags.count);

    EACH_PTR (const struct tag_def, tag, object->tags)
        tagged[tag->sym.index] = true;
    object->tagged = tagged;
    EACH (const struct action_def, action, tuning->actions)
        if (is_on(action, tagged))
            VEC_PUSH(actions, action);
    EACH_PTR (const struct action_def, action, actions)
        object->needs |= action->needs;
    VEC_FREEZE(actions, &tuning->arena, object->actions);
}

static fixed favour_of(const struct need_def *need, const struct action_def *action)
{
    EACH (const struct amount, favourite, need->favourite)
        if (tags_have(&action->tags, favourite->def))
            return favourite->value;
    return 0;
}

/* An action that advertises at all advertises each need that counts it as a favourite. */
static void add_favourites(struct tuning *tuning, struct action_def *action)
{
    VEC(struct amount) adverts = {0}, favours = {0}, rates = {0};

    EACH (const struct amount, advert, action->advertise)
        VEC_PUSH(adverts, *advert);
    EACH (const struct need_def, need, tuning->needs) {
        struct amount favour = {need, favour_of(need, action)};

        if (favour.value > 0)
            VEC_PUSH(favours, favour);
        if (favour.value > 0 && adverts.count > 0 && amount_of(&action->advertise, need, 0) == 0)
            VEC_PUSH(adverts, favour);
    }
    EACH (const struct amount, advert, adverts)
        VEC_PUSH(rates, (struct amount){advert->def,
                                        fixed_div(advert->value, span_to_minutes(action->length))});
    VEC_FREEZE(rates, &tuning->arena, action->rates);
    VEC_FREEZE(adverts, &tuning->arena, action->advertise);
    VEC_FREEZE(favours, &tuning->arena, action->favours);
}

static void link_action(struct tuning *tuning, struct action_def *action)
{
    uint32_t fingerprint = 0;

    add_favourites(tuning, action);

    EACH (const struct amount, advert, action->advertise)
        action->needs |=
            advert->value > 0 ? NEED_BIT(((const struct need_def *)advert->def)->sym.index) : 0;
    EACH (const struct step, step, action->step)
        fingerprint = fingerprint * 31 + (uint32_t)step->fingerprint;
    action->fingerprint = (int)(fingerprint >> 1);
}

static void link_social(struct tuning *tuning, struct social_def *social)
{
    VEC(const struct tag_def *) tags = {0};

    EACH_PTR (const struct tag_def, tag, social->manner->tags)
        VEC_PUSH(tags, tag);
    EACH_PTR (const struct tag_def, tag, social->tags)
        if (!tags_have(&social->manner->tags, tag))
            VEC_PUSH(tags, tag);
    VEC_FREEZE(tags, &tuning->arena, social->tags);
}

static void list_unattached(struct tuning *tuning)
{
    VEC(const struct action_def *) actions = {0};

    EACH (const struct action_def, action, tuning->actions)
        if (action->target != TARGET_OBJECT && action->target != TARGET_CALLER)
            VEC_PUSH(actions, action);
    VEC_FREEZE(actions, &tuning->arena, tuning->unattached);
}

static void link_events(struct tuning *tuning)
{
    struct {
        VEC(const struct story_def *) shapes;
        VEC(const struct arc_def *) sequels;
        VEC(const struct impulse_def *) impulses;
        bool told; /* it has a shape of its own */
    } *of = mem_alloc((size_t)tuning->events.count * sizeof *of);

    EACH (const struct story_def, story, tuning->stories) {
        if (story->event) {
            VEC_PUSH(of[story->event->sym.index].shapes, story);
            of[story->event->sym.index].told |= !story->column;
            ((struct event_def *)writable(story->event))->in_columns |= story->column != NULL;
        }
    }
    EACH (const struct story_def, story, tuning->stories)
        for (int i = 0; !story->event && i < tuning->events.count; i++)
            if (story != tuning->paper.plain || (tuning->events.items[i].headline && !of[i].told))
                VEC_PUSH(of[i].shapes, story);
    EACH (const struct arc_def, arc, tuning->arcs)
        EACH_PTR (const struct event_def, cause, arc->after)
            VEC_PUSH(of[cause->sym.index].sequels, arc);
    EACH (const struct impulse_def, impulse, tuning->impulses)
        EACH_PTR (const struct event_def, cause, impulse->after)
            VEC_PUSH(of[cause->sym.index].impulses, impulse);
    for (int i = 0; i < tuning->events.count; i++) {
        struct event_def *event = writable(&tuning->events.items[i]);

        VEC_FREEZE(of[i].shapes, &tuning->arena, event->shapes);
        VEC_FREEZE(of[i].sequels, &tuning->arena, event->sequels);
        VEC_FREEZE(of[i].impulses, &tuning->arena, event->impulses);
    }
    free(of);
}

static void link_theme(struct tuning *tuning, struct theme_def *theme)
{
    bool *has = arena_alloc(&tuning->arena, (size_t)tuning->events.count);

    EACH_PTR (const struct event_def, event, theme->events)
        has[event->sym.index] = ((struct event_def *)writable(event))->themed = true;
    theme->has = has;
}

static void link_lifespan(struct tuning *tuning, struct lifespan_def *lifespan)
{
    VEC(simtime) ages = {0};
    simtime age = 0;

    VEC_PUSH(ages, age);
    EACH (const struct stage_def, stage, tuning->stages) {
        age += stage->days * DAY * lifespan->scale / FIXED_ONE;
        VEC_PUSH(ages, age);
    }
    VEC_FREEZE(ages, &tuning->arena, lifespan->ages);
}

/* Either trait's word holds for both. */
static void set_affinities(const struct trait_def *trait, const trait_list *others,
                           signed char affinity)
{
    EACH_PTR (const struct trait_def, other, *others) {
        ((signed char *)writable(trait->affinity))[other->sym.index] = affinity;
        ((signed char *)writable(other->affinity))[trait->sym.index] = affinity;
    }
}

static void link_traits(struct tuning *tuning)
{
    EACH (const struct trait_def, trait, tuning->traits) {
        signed char *affinity = arena_alloc(&tuning->arena, (size_t)tuning->traits.count);

        affinity[trait->sym.index] = 1;
        ((struct trait_def *)writable(trait))->affinity = affinity;
    }
    EACH (const struct trait_def, trait, tuning->traits)
        set_affinities(trait, &trait->gets_on, 1);
    EACH (const struct trait_def, trait, tuning->traits) {
        set_affinities(trait, &trait->grates, -1);
        set_affinities(trait, &trait->conflicts, -1);
        EACH (const struct buff_rule, swap, trait->swap)
            ((struct buff_def *)writable(swap->def))->swapped = true;
    }
}

static void link_people(struct tuning *tuning)
{
    fixed *ones = arena_alloc(&tuning->arena, (size_t)tuning->tags.count * sizeof *ones);

    for (int i = 0; i < tuning->tags.count; i++)
        ones[i] = FIXED_ONE;
    tuning->no_preferences = ones;
    EACH (const struct lifespan_def, lifespan, tuning->lifespans)
        link_lifespan(tuning, writable(lifespan));
    link_traits(tuning);
    EACH (const struct routine_def, routine, tuning->routines)
        ((struct routine_def *)writable(routine))->most = node_most(routine->chance);
    EACH (const struct pass_def, pass, tuning->passes)
        ((struct pass_def *)writable(pass))->most = pass->each ? node_most(pass->each) : 0;
    EACH (const struct happening_def, happening, tuning->happenings)
        ((struct happening_def *)writable(happening))->most = node_most(happening->chance);
    EACH (const struct need_def, need, tuning->needs)
        tuning->common_needs |= need->private ? 0 : NEED_BIT(need->sym.index);
}

void tuning_link(struct tuning *tuning)
{
    link_people(tuning);
    link_events(tuning);
    EACH (const struct theme_def, theme, tuning->themes)
        link_theme(tuning, writable(theme));
    EACH (const struct action_def, action, tuning->actions)
        link_action(tuning, writable(action));
    EACH (const struct object_def, object, tuning->objects)
        link_object(tuning, writable(object));
    EACH (const struct social_def, social, tuning->socials)
        link_social(tuning, writable(social));
    list_unattached(tuning);
}
