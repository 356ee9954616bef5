#include "act/offers.h"

#include "act/approach.h"
#include "act/verdict.h"
#include "lot/bills.h"
#include "lot/objects.h"

/* In town, and not with any of the household. */
static bool can_be_rung(const struct world *world, const struct person *person)
{
    return person->residency == RESIDENCY_HERE &&
           !(person->scenes && player_scene_of(world->player, person->id));
}

static bool is_contact(const struct world *world, const struct body *body, person_id id)
{
    const struct person *other = world_person(world, id);

    return other && can_be_rung(world, other) && bond_between(&world->town, body->id, id);
}

/* Someone who knows many thinks of a few, and of different ones as the day goes on. */
static person_ids contacts_of(const struct world *world, const struct body *body, int most)
{
    const struct person *person = world_person(world, body->id);
    int count = person->bonds.count,
        start = count > most ? (int)(world->now / MINUTE * most % count) : 0;
    person_ids contacts = {0};

    for (int i = 0; i < MIN(most, count); i++) {
        const struct person *other = world_person(world, person->known.items[(start + i) % count]);

        if (can_be_rung(world, other))
            VEC_PUSH(contacts, other->id);
    }
    return contacts;
}

/* Whom an action that no object offers could be aimed at. Each list is made when first asked for.
 */
struct aims {
    const struct world *world;
    const struct body *body;
    int most_contacts;
    person_ids people, contacts;
    bool has_people, has_contacts;
    person_id nobody;
};

static person_ids people_present(struct aims *aims)
{
    if (aims->has_people)
        return aims->people;
    aims->has_people = true;
    EACH_PTR (const struct body, other, aims->world->scene->bodies)
        if (other != aims->body)
            VEC_PUSH(aims->people, other->id);
    return aims->people;
}

/* With no aim, it is a single 0. */
static inline person_ids aims_of(struct aims *aims, const struct action_def *action)
{
    if (action->target == TARGET_PERSON)
        return people_present(aims);
    if (action->target != TARGET_CONTACT)
        return (person_ids){&aims->nobody, 1, 0};
    if (!aims->has_contacts)
        aims->contacts = contacts_of(aims->world, aims->body, aims->most_contacts);
    aims->has_contacts = true;
    return aims->contacts;
}

static void aims_free(struct aims *aims)
{
    VEC_FREE(aims->people);
    VEC_FREE(aims->contacts);
}

static bool can_be_approached(const struct world *world, const struct action_def *action,
                              person_id other)
{
    return action != world->tuning->talk.approach ||
           world_body(world, other)->stage >= world->tuning->household.able;
}

void offers_gather(const struct world *world, const struct body *body,
                   bool (*wanted)(const void *subject, const struct action_def *action),
                   const void *subject, order_vec *offers)
{
    EACH_PTR (const struct object, object, world->scene->lot.objects)
        EACH_PTR (const struct action_def, action, object->def->actions)
            if (!object->holder && (!wanted || wanted(subject, action)))
                VEC_PUSH(*offers, (struct order){action, .target = object->id});
    struct aims aims = {world, body, .most_contacts = INT32_MAX};

    EACH_PTR (const struct action_def, action, world->tuning->unattached) {
        person_ids others =
            !wanted || wanted(subject, action) ? aims_of(&aims, action) : (person_ids){0};

        EACH (const person_id, other, others)
            if (action->target != TARGET_PERSON || can_be_approached(world, action, *other))
                VEC_PUSH(*offers, (struct order){action, .other = *other});
    }
    aims_free(&aims);
}

static inline bool passes(const struct world *world, const struct body *body,
                          struct offer_filter filter, const struct action_def *action)
{
    return (action->needs & filter.needs) &&
           (!(action->needs & filter.tried) || (action->needs & filter.urgent)) &&
           (!filter.alongside || action->reach > 0) && offers_suit_stage(world, body, action);
}

static inline bool would_do(const struct scope *scope, const struct action_def *action)
{
    return !requirements_unmet(&action->require, scope) && expr_holds(action->when, scope);
}

void offers_sift(struct world *world, const struct body *body, const struct offer_filter *filter,
                 order_vec *offers)
{
    const struct offer_filter sieve = *filter;
    struct scope scope = scope_of(world, body->id);

    EACH_PTR (const struct object, object, world->scene->lot.objects) {
        if (!(object->def->needs & sieve.needs) || object->holder)
            continue;
        scope.target = object->id;
        EACH_PTR (const struct action_def, action, object->def->actions)
            if (passes(world, body, sieve, action) && would_do(&scope, action))
                VEC_PUSH(*offers, (struct order){action, .target = object->id});
    }
    scope.target = 0;
    struct aims aims = {world, body, .most_contacts = sieve.contacts};

    EACH_PTR (const struct action_def, action, world->tuning->unattached) {
        if (!passes(world, body, sieve, action))
            continue;
        person_ids others = aims_of(&aims, action);

        EACH (const person_id, other, others) {
            scope.other = *other;
            if (would_do(&scope, action))
                VEC_PUSH(*offers, (struct order){action, .other = *other});
        }
    }
    aims_free(&aims);
}

order_vec offers_list(const struct world *world, const struct body *body)
{
    order_vec offers = {0};

    offers_gather(world, body, NULL, NULL, &offers);
    return offers;
}

static bool target_offers(const struct world *world, struct order order, struct text *why)
{
    const struct object *object = lot_object(&world->scene->lot, order.target);

    if (!object || object->holder)
        return text_fail(why, "it is no longer there");
    EACH_PTR (const struct action_def, action, object->def->actions)
        if (action == order.action)
            return true;
    return text_fail(why, "that cannot be done with the %s", object->def->name);
}

static bool person_offers(struct world *world, struct body *body, struct order order,
                          struct text *why)
{
    struct body *other = world_body(world, order.other);

    if (!other || other == body)
        return text_fail(why, "there is nobody there to do that with");
    if (order.action->step.items[0].places.count > 0 &&
        order.action->step.items[0].places.items[0].kind == PLACE_OTHER)
        return !body_out(other) ||
               text_fail(why, "%s is out", world_person(world, other->id)->first);
    return approach_together(body, other) || approach_available(world, other, why);
}

static bool is_on_offer(const struct world *world, const struct body *body, struct order order,
                        struct text *why)
{
    enum target_kind target = order.action->target;

    bool calling = world->scene->lot.home && world_is_away(world) && target == TARGET_OBJECT;

    if (target == TARGET_CALLER ||
        ((body->visit != VISIT_NONE || calling) && !order.action->guests))
        return text_fail(why, "that cannot be asked for");
    if (!offers_suit_stage(world, body, order.action))
        return text_fail(why, "that is not for someone of that age");
    if (target == TARGET_CONTACT && !is_contact(world, body, order.other))
        return text_fail(why, "only someone known, in town and not here can be rung");
    return target != TARGET_OBJECT || target_offers(world, order, why);
}

enum verdict offers_judge(struct world *world, struct body *body, struct order order,
                          struct text *why)
{
    struct scope scope = offers_scope(world, body, order);

    if (!is_on_offer(world, body, order, why))
        return VERDICT_HIDDEN;
    enum verdict verdict = verdict_on(&order.action->require, &order.action->skill, &scope, why);

    const struct object *object = lot_object(&world->scene->lot, order.target);
    const struct utility_def *lacking = object ? bills_cut_off(world, object->def) : NULL;

    const struct requirement *fault =
        object && verdict == VERDICT_ALLOWED ? objects_fault(&scope, object, order.action) : NULL;

    if (fault) {
        if (why) {
            text_clear(why);
            phrase_write(fault->reason, &scope, why);
        }
        return VERDICT_REFUSED;
    }
    if (verdict == VERDICT_ALLOWED && lacking) {
        text_fail(why, "the %s has been cut off", lacking->name);
        return VERDICT_REFUSED;
    }
    if (verdict == VERDICT_ALLOWED && order.social && order.other != body->id &&
        world_body(world, order.other))
        verdict = verdict_on_social(world, order.social, body->id, order.other, why);
    if (verdict == VERDICT_ALLOWED && order.action->target == TARGET_PERSON &&
        !person_offers(world, body, order, why))
        return VERDICT_REFUSED;
    return verdict;
}

struct point offers_place(const struct world *world, const struct body *body, struct order order)
{
    const struct object *object = lot_object(&world->scene->lot, order.target);
    const struct body *other = world_body(world, order.other);

    if (object)
        return object->at;
    return other ? body_destination(other) : world_body_at(world, body);
}

int offers_alongside(const struct world *world, const struct body *body, struct order order)
{
    const struct task *main = &body->tasks[TASK_MAIN];
    const struct action_def *running = task_action(main);

    if (order.action->reach == 0 || !order.action->multitask || !running || !running->multitask ||
        main->phase != PHASE_ACTING || body_out(body))
        return -1;
    for (int i = 0; i < TASK_COUNT; i++) {
        const struct task *task = &body->tasks[i];

        if (task_action(task) == order.action || (order.target && task->target == order.target) ||
            (order.other && task->conversation))
            return -1;
    }
    return task_in_reach(world, order, body->at) ? task_spare(body) : -1;
}
