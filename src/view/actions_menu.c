/* The menus of things to do: under the cursor, on the phone, and anywhere on the lot. */
#include "view/makers.h"

#include <stdlib.h>
#include <string.h>

#include "act/offers.h"
#include "act/orders.h"
#include "act/places.h"
#include "act/timing.h"
#include "base/utf8.h"
#include "command/command.h"
#include "game/game.h"
#include "household/projects.h"
#include "lot/objects.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/needs.h"

enum action_menu { ACTIONS_HERE, ACTIONS_PHONE, ACTIONS_ALL };

static bool is_here(const struct view *view, const struct body *body, struct order offer)
{
    const struct object *object = lot_object(&view->world->scene->lot, offer.target);
    const struct body *there = world_body_on(view->world, view->viewer.cursor, body->id);

    if (object)
        return object_covers(object, view->viewer.cursor);
    if (offer.other)
        return there && there->id == offer.other;
    return there == body;
}

static int effort(const struct world *world, const struct body *body, const struct object *object)
{
    return point_distance(world_body_at(world, body), object->at) +
           (places_any_free(world, body, object) ? 0 : 2 * LOT_SIDE_MAX);
}

/* Objects of one kind offer the same things, so the whole-lot list keeps the handiest. */
static bool has_handier_twin(struct world *world, struct body *body, const order_vec *offers,
                             const struct order *offer)
{
    const struct object *object = lot_object(&world->scene->lot, offer->target);

    EACH (const struct order, rival, *offers) {
        const struct object *twin = object && rival->action == offer->action
                                        ? lot_object(&world->scene->lot, rival->target)
                                        : NULL;

        if (!twin || twin->def != object->def ||
            offers_judge(world, body, *rival, NULL) != VERDICT_ALLOWED)
            continue;
        int margin = effort(world, body, twin) - effort(world, body, object);

        if (margin < 0 || (margin == 0 && rival < offer))
            return true;
    }
    return false;
}

static order_vec list_offers(struct view *view, struct body *body, enum action_menu which)
{
    order_vec all = offers_list(view->world, body), listed = {0};

    EACH (const struct order, offer, all) {
        bool wanted;

        if (which == ACTIONS_HERE)
            wanted = is_here(view, body, *offer);
        else if (which == ACTIONS_PHONE)
            wanted =
                offer->action->target == TARGET_PHONE || offer->action->target == TARGET_CONTACT;
        else
            wanted = offer->action->target != TARGET_CONTACT &&
                     !has_handier_twin(view->world, body, &all, offer);
        if (wanted)
            VEC_PUSH(listed, *offer);
    }
    VEC_FREE(all);
    return listed;
}

/* How empty the need is that the action does most for, with the size of its promise for ties. */
static fixed use_of(const struct world *world, const struct body *body,
                    const struct action_def *action)
{
    const struct amount *chief = action_chief_advert(action);

    return chief ? chief->value / 1000 - need_level(world, body, chief->def) : -FIXED_MAX;
}

static void sort_by_use(const struct world *world, const struct body *body, order_vec *offers)
{

    VEC(fixed) uses = {0};

    for (int i = 0; i < offers->count; i++) {
        struct order offer = offers->items[i];
        fixed use = use_of(world, body, offer.action);
        int at = i;

        VEC_PUSH(uses, use);
        for (; at > 0 && uses.items[at - 1] < use; at--) {
            uses.items[at] = uses.items[at - 1];
            offers->items[at] = offers->items[at - 1];
        }
        uses.items[at] = use;
        offers->items[at] = offer;
    }
    VEC_FREE(uses);
}

/* "1h  Hunger+++ Fun+  Cooking" */
static void write_promise(const struct action_def *action, struct text *out)
{
    struct text length = {0};

    clock_write_span(&length, action->length);
    text_addf(out, "%4s ", text_str(&length));
    text_free(&length);
    EACH (const struct amount, advert, action->advertise) {
        const struct need_def *need = advert->def;
        int marks = 1 + (advert->value >= FIXED(30)) + (advert->value >= FIXED(80));

        if (!need->hidden)
            text_addf(out, " %s%.*s", need->name, marks, advert->value < 0 ? "---" : "+++");
    }
    const struct skill_def *skill = action_skill(action);

    if (skill)
        text_addf(out, "  %s", skill->name);
}

static void write_name(const struct person *person, struct text *out)
{
    if (person)
        text_addf(out, "%s %s", person->first, person->last);
    text_addf(out, "%*s", MAX(1, 19 - utf8_width(text_str(out))), "");
}

fixed actions_menu_amount(const struct action_def *action, const struct scope *scope,
                          const char *word)
{
    fixed sum = 0;

    EACH (const struct step, step, action->step)
        if (!step->guard.chance && expr_holds(step->guard.condition, scope))
            sum += step->kind == STEP_CALL ? actions_menu_amount(step->callee, scope, word)
                                           : effect_amount(&step->effect, scope, word);
    return fixed_clamp(sum);
}

struct view_item *actions_menu_add(struct view *view, const char *label, struct order order)
{
    struct body *body = view_body(view);
    struct scope scope = offers_scope(view->world, body, order);
    struct text why = {0}, command = {0};
    enum verdict verdict = orders_judge(view->world, body, order, &why);

    if (verdict == VERDICT_ALLOWED)
        timing_write(view->world, body, order, &why);
    struct view_item *item =
        verdict == VERDICT_HIDDEN ? NULL : view_add(view, label, "%s", text_str(&why));

    if (item) {
        command_write_order(&command, body->id, order);
        item->command = text_take(&command);
        item->refused = verdict == VERDICT_REFUSED;
        item->takes_time = true;
        item->cost = fixed_round(actions_menu_amount(order.action, &scope, "pay"));
    }
    text_free(&why);
    return item;
}

/* Whatever is done for one of the very young is found by the name of any such stage. */
static const char *keywords_of(struct view *view, const struct need_def *need, person_id other)
{
    const struct tuning *tuning = view->world->tuning;
    const char *words = need && need->keywords ? need->keywords : "";

    if (other && age_stage(view->world, world_person(view->world, other)) < tuning->household.able)
        for (const struct stage_def *stage = tuning->stages.items; stage < tuning->household.able;
             stage++)
            words = view_string(view, "%s %s", words, stage->name);
    return words;
}

/* The step that an errand would take, as its project's page has it; or null if it is not one. */
static const char *step_of(struct view *view, const struct action_def *action)
{
    const struct project *project = projects_of_errand(view->world, view->self->id, action);

    if (!project)
        return NULL;
    struct scope scope = projects_scope(view->world, project);
    const struct requirement *unmet = requirements_unmet(&project->def->require, &scope);
    struct text text = {0};

    if (!unmet)
        return NULL;
    phrase_write(unmet->reason, &scope, &text);
    const char *step =
        view_string(view, "%.*s", (int)strcspn(text_str(&text), ":;"), text_str(&text));

    text_free(&text);
    return step;
}

static void add_offer(struct view *view, struct order offer, bool name_target)
{
    const struct object *object = lot_object(&view->world->scene->lot, offer.target);
    const struct amount *chief = action_chief_advert(offer.action);
    const struct need_def *need = chief ? chief->def : NULL;
    struct view_item *item = actions_menu_add(view, offer.action->label, offer);
    struct text detail = {0};

    if (!item)
        return;
    const char *step = step_of(view, offer.action);

    if (step)
        text_addf(&detail, "%s: ", step);
    else if (name_target && object)
        text_addf(&detail, "%-18s ", object->def->name);
    else if (name_target)
        write_name(world_person(view->world, offer.other), &detail);
    text_add(&detail, item->detail);
    text_add(&detail, *item->detail && !item->refused ? "; " : "");
    if (!item->refused)
        write_promise(offer.action, &detail);
    free(item->detail);
    item->detail = text_take(&detail);
    item->keywords = step ? step : keywords_of(view, need, offer.other);
    item->group = need ? need->name : "Other";
    if (offer.other)
        item->group = world_person(view->world, offer.other)->first;
}

static void add_offers(struct view *view, enum action_menu which)
{
    order_vec offers = list_offers(view, view_body(view), which);

    if (which == ACTIONS_ALL)
        sort_by_use(view->world, view_body(view), &offers);
    EACH (const struct order, offer, offers)
        add_offer(view, *offer, which != ACTIONS_HERE);
    view->filtered = which != ACTIONS_HERE;
    VEC_FREE(offers);
}

void actions_menu(struct view *view, int subject)
{
    (void)subject;
    if (!view->self)
        return;
    text_addf(&view->title, "Everything %s could do", view->self->first);
    add_offers(view, ACTIONS_ALL);
}

static bool is_among(const void *actions, const struct action_def *action)
{
    EACH_PTR (const struct action_def, each, *(const action_list *)actions)
        if (each == action)
            return true;
    return false;
}

static bool has_row(const struct view *view, const char *label)
{
    EACH (const struct view_item, item, view->items)
        if (strcmp(item->label, label) == 0)
            return true;
    return false;
}

/* Of everyone with whom the same thing could be done: the best friend of those who would. */
static bool is_best_contact(struct world *world, struct body *body, const order_vec *offers,
                            const struct order *offer)
{
    const struct order *best = NULL;
    enum verdict best_verdict = VERDICT_HIDDEN;
    fixed best_level = 0;

    EACH (const struct order, rival, *offers) {
        if (rival->action != offer->action || person_ids_have(world_members(world), rival->other))
            continue;
        const struct bond *bond = bond_between(&world->town, body->id, rival->other);
        const enum verdict verdict = offers_judge(world, body, *rival, NULL);
        const fixed level = bond ? bonds_level(world, bond, TRACK_FRIENDSHIP) : 0;

        if (verdict < best_verdict || (verdict == best_verdict && level > best_level)) {
            best = rival;
            best_verdict = verdict;
            best_level = level;
        }
    }
    return best == offer;
}

void actions_menu_add_stakes(struct view *view, struct view_item *item, int standing, int quality)
{
    if (!item || item->refused)
        return;
    if (quality)
        view_lead_detail(item, view_string(view, "quality %+d", quality));
    if (standing)
        view_lead_detail(item, view_string(view, "standing %+d", standing));
}

static void add_ways(struct view *view,
                     bool (*wanted)(const void *subject, const struct action_def *action),
                     const void *subject, person_id towards)
{
    struct world *world = view->world;
    struct body *body = world_focus_on(world, view->self->id);
    order_vec offers = {0};

    if (body)
        offers_gather(world, body, wanted, subject, &offers);
    EACH (const struct order, offer, offers) {
        const struct object *object = lot_object(&world->scene->lot, offer->target);
        const struct person *other = world_person(world, object ? object->owner : offer->other);

        const bool outsider = offer->other && !person_ids_have(world_members(world), offer->other);

        if (projects_of_errand(world, view->self->id, offer->action) ||
            (towards ? offer->other && offer->other != towards
                     : outsider && !is_best_contact(world, body, &offers, offer)))
            continue;
        const char *label =
            view_string(view, "%s: %s%s%s", view->self->first, offer->action->label,
                        other ? " (" : "", other ? view_string(view, "%s)", other->first) : "");

        if (has_row(view, label))
            continue;
        const struct scope scope = offers_scope(world, body, *offer);

        actions_menu_add_stakes(view, actions_menu_add(view, label, *offer),
                                fixed_round(actions_menu_amount(offer->action, &scope, "repute")),
                                fixed_round(actions_menu_amount(offer->action, &scope, "improve")));
    }
    VEC_FREE(offers);
}

void actions_menu_add_errand(struct view *view, const action_list *errands)
{
    enum { STEP_WIDTH = 52 }; /* which leaves a row the room for "tomorrow, after work" */
    struct body *body = world_focus_on(view->world, view->self->id);
    const int listed = view->items.count;
    order_vec offers = {0};

    if (body)
        offers_gather(view->world, body, is_among, errands, &offers);
    EACH (const struct order, offer, offers) {
        const char *step = step_of(view, offer->action);

        if (step && view->items.count == listed)
            actions_menu_add(view, utf8_width(step) > STEP_WIDTH ? offer->action->label : step,
                             *offer);
    }
    VEC_FREE(offers);
}

static bool teaches(const void *skill, const struct action_def *action)
{
    return action_skill(action) == skill;
}

void actions_menu_add_practice(struct view *view, const struct skill_def *skill)
{
    add_ways(view, teaches, skill, 0);
}

static bool sells(const void *tuning, const struct action_def *action)
{
    EACH (const struct step, step, action->step)
        EACH (const struct market_def, market, ((const struct tuning *)tuning)->markets)
            if (step->kind == STEP_DO && effect_names(&step->effect, market))
                return true;
    return false;
}

static bool is_offered_by(const struct action_def *action, const struct object_def *object)
{
    EACH_PTR (const struct tag_def, wanted, action->on)
        EACH_PTR (const struct tag_def, tag, object->tags)
            if (tag == wanted)
                return true;
    return false;
}

/* The cheapest thing on which an action is done; null if the lot has one already. */
static const struct object_def *tool_wanted(const struct world *world,
                                            const struct action_def *action)
{
    const struct object_def *cheapest = NULL;

    EACH_PTR (const struct object, object, world_home_lot(world)->objects)
        if (is_offered_by(action, object->def))
            return NULL;
    EACH (const struct object_def, def, world->tuning->objects)
        if (def->price > 0 && is_offered_by(action, def) &&
            (!cheapest || def->price < cheapest->price))
            cheapest = def;
    return cheapest;
}

static void add_tools(struct view *view)
{
    EACH (const struct action_def, action, view->world->tuning->actions) {
        const struct object_def *tool =
            sells(view->world->tuning, action) ? tool_wanted(view->world, action) : NULL;
        const char *label = tool ? view_string(view, "Buy: %s", tool->name) : NULL;

        if (tool && !has_row(view, label))
            view_link_to(view_add(view, label, "%s; %s", MONEY(tool->price), action->label),
                         placing_menu, tool->sym.index);
    }
}

void earnings_menu(struct view *view, int subject)
{
    (void)subject;
    if (!view->self)
        return;
    text_add(&view->title, "Earning without a job");
    text_add(
        &view->about,
        "Skills open more, and so do an easel, a workbench, a computer and a vegetable patch.");
    add_ways(view, sells, view->world->tuning, 0);
    if (!view->viewer.items_only)
        add_tools(view);
    if (view->items.count == 0)
        text_add(&view->notice,
                 "that takes an easel, a workbench, a computer or a vegetable patch.");
}

void actions_menu_add_remedies(struct view *view, const action_list *actions, person_id towards)
{
    struct person *self = view->self;
    struct scene *was = view->world->scene;

    text_add(&view->title, "What can be done");
    EACH (const person_id, id, *world_members(view->world)) {
        view->self = world_person(view->world, *id);
        add_ways(view, is_among, actions, towards);
    }
    view->self = self;
    world_focus(view->world, was);
    if (view->items.count == 0)
        text_add(
            &view->notice,
            "nobody can see to that just now. It may need something that the house has not got.");
}

void phone_menu(struct view *view, int subject)
{
    (void)subject;
    if (!view->self)
        return;
    text_addf(&view->title, "%s's phone", view->self->first);
    add_offers(view, ACTIONS_PHONE);
    if (view->items.count == 0)
        text_addf(&view->notice, "%s has nobody to ring.", view->self->first);
}

void actions_here_menu(struct view *view, int subject)
{
    const struct object *object = objects_at(&view->world->scene->lot, view->viewer.cursor);

    (void)subject;
    if (!view->self)
        return;
    view->concerns = view->self->id;
    text_add(&view->title, view->self->first);
    if (object) {
        text_addf(&view->title, " and the %s", object->def->name);
        text_add(&view->about, object->def->about ? object->def->about : "");
    }
    add_offers(view, ACTIONS_HERE);
    if (view->items.count == 0 && view->about.length > 0)
        text_add(&view->notice, text_str(&view->about));
    else if (view->items.count == 0)
        text_addf(&view->notice,
                  "nothing to do here. Move the cursor to a letter, or press %s for everything.",
                  view_key(view, "actions"));
}

void cancel_menu(struct view *view, int subject)
{
    (void)subject;
    if (!view->self)
        return;
    text_add(&view->title, view->self->first);
    view->at_once = true;
    if (orders_can_cancel(view->world, view_body(view), &view->notice))
        view_command(view_add(view, "Cancel the last order", "%s", ""), "cancel #%d",
                     view->self->id);
    else
        text_add(&view->notice, ".");
}

void free_will_menu(struct view *view, int subject)
{
    bool on = view->world->player->free_will;
    struct view_item *item =
        view_add(view, on ? "Turn free will off" : "Turn free will on", "%s", "");

    (void)subject;
    view->at_once = true;
    view_command(item, "freewill %s", on ? "off" : "on")->notice =
        mem_strdup(on ? "free will is off: nobody will so much as eat without being told."
                      : "free will is on: people look after themselves.");
}

void goodnight_menu(struct view *view, int subject)
{
    (void)subject;
    view->at_once = true;
    if (game_can_wait(view->world, &view->notice))
        view_command(view_add(view, "Live on free will until the morning", "%s", ""), "goodnight");
}
