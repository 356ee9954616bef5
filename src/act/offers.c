#include "act/offers.h"

#include "act/social.h"
#include "act/talk.h"
#include "lot/bills.h"
#include "lot/objects.h"

bool offers_suit_stage(const struct world *world, const struct body *body,
                       const struct action_def *action)
{
    return body->stage >= (action->youngest ? action->youngest : world->tuning->household.able) &&
           (!action->oldest || body->stage <= action->oldest);
}

static bool is_contact(const struct world *world, const struct body *body, person_id id)
{
    const struct person *other = world_person(world, id);

    return other && other->standing == STANDING_RESIDENT && !other->body &&
           bond_between(&world->town, body->id, id);
}

static void add_people(const struct world *world, const struct body *body,
                       const struct action_def *action, order_vec *offers)
{
    EACH_PTR (const struct body, other, world->bodies)
        if (other != body && (action != world->tuning->talk.approach ||
                              other->stage >= world->tuning->household.able))
            VEC_PUSH(*offers, (struct order){action, .other = other->id});
}

/* Someone who knows many thinks of a few, and of different ones as the day goes on. */
static void add_contacts(const struct world *world, const struct body *body,
                         const struct action_def *action, int most, order_vec *offers)
{
    const struct person *person = world_person(world, body->id);
    int count = person->bonds.count,
        start = most && count > most ? (int)(world->now / MINUTE * most % count) : 0;

    for (int i = 0; i < (most ? MIN(most, count) : count); i++) {
        const struct person *other =
            world_person(world, bond_other(person->bonds.items[(start + i) % count], body->id));
        if (other->standing == STANDING_RESIDENT && !other->body)
            VEC_PUSH(*offers, (struct order){action, .other = other->id});
    }
}

static bool passes(const struct offer_filter *filter, const struct action_def *action)
{
    return (!filter->needs || (filter->needs & action->needs)) &&
           (!filter->wanted || filter->wanted(filter->subject, action));
}

void offers_gather(const struct world *world, const struct body *body, struct offer_filter filter,
                   order_vec *offers)
{
    EACH_PTR (const struct object, object, world->lot.objects)
        for (int i = 0; i < object->def->actions.count && !object->holder; i++)
            if (passes(&filter, object->def->actions.items[i]))
                VEC_PUSH(*offers,
                         (struct order){object->def->actions.items[i], .target = object->id});
    for (int i = 0; i < world->tuning->unattached.count; i++) {
        const struct action_def *action = world->tuning->unattached.items[i];
        if (!passes(&filter, action))
            continue;
        if (action->target == TARGET_PERSON)
            add_people(world, body, action, offers);
        else if (action->target == TARGET_CONTACT)
            add_contacts(world, body, action, filter.contacts, offers);
        else
            VEC_PUSH(*offers, (struct order){.action = action});
    }
}

order_vec offers_list(const struct world *world, const struct body *body)
{
    order_vec offers = {0};

    offers_gather(world, body, (struct offer_filter){0}, &offers);
    return offers;
}

struct scope offers_scope(struct world *world, const struct body *body, struct order order)
{
    struct scope scope = scope_of(world, body->id);

    scope.target = order.target;
    scope.other = order.other;
    return scope;
}

static bool target_offers(const struct world *world, struct order order, struct text *why)
{
    const struct object *object = lot_object(&world->lot, order.target);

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
    return talk_together(body, other) || talk_available(world, other, why);
}

static bool is_on_offer(const struct world *world, const struct body *body, struct order order,
                        struct text *why)
{
    enum target_kind target = order.action->target;

    bool calling = world->lot.home && world_is_away(world) && target == TARGET_OBJECT;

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

    const struct object *object = lot_object(&world->lot, order.target);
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
        verdict = social_judge(world, order.social, body->id, order.other, why);
    if (verdict == VERDICT_ALLOWED && order.action->target == TARGET_PERSON &&
        !person_offers(world, body, order, why))
        return VERDICT_REFUSED;
    return verdict;
}

struct point offers_place(const struct world *world, const struct body *body, struct order order)
{
    const struct object *object = lot_object(&world->lot, order.target);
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
