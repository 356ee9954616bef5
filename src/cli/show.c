/* The show subcommand: the household and the clock. */
#include <inttypes.h>

#include "act/task.h"
#include "cli/output.h"
#include "cli/subcommand.h"
#include "cli/view_text.h"
#include "money/debts.h"
#include "money/worth.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "person/needs.h"
#include "save/save.h"
#include "view/keymap.h"
#include "view/makers.h"
#include "view/view.h"

static json_t *number_json(fixed value)
{
    return json_real((double)value / (double)FIXED_ONE);
}

static json_t *bond_json(const struct world *world, const struct bond *bond, person_id self)
{
    const struct person *other = world_person(world, bond_other(bond, self));
    json_t *labels = json_array();

    EACH (const struct label_def, label, world->tuning->labels)
        if (bonds_has_label(world, bond, label))
            json_array_append_new(labels, json_string(label->sym.id));
    return json_pack("{si so so so so}", "id", other->id, "name",
                     json_sprintf("%s %s", other->first, other->last), "friendship",
                     number_json(bonds_level(world, bond, TRACK_FRIENDSHIP)), "romance",
                     number_json(bonds_level(world, bond, TRACK_ROMANCE)), "labels", labels);
}

static json_t *job_json(const struct job *job)
{
    if (!job->career)
        return json_null();
    return json_pack("{ss si ss so sb}", "career", job->career->sym.id, "level", career_level(job),
                     "title", career_rung(job)->title, "performance", number_json(job->performance),
                     "retired", job->retired);
}

static json_t *hopes_json(const struct hopes *hopes)
{
    json_t *wants = json_array();

    EACH (const struct wish, wish, hopes->slots)
        if (wish->def)
            json_array_append_new(wants, json_string(wish->def->sym.id));
    return json_pack("{so ss? si}", "wants", wants, "aspiration",
                     hopes->aspiration ? hopes->aspiration->sym.id : NULL, "satisfaction",
                     hopes->satisfaction);
}

static json_t *with_character(json_t *member, const struct world *world,
                              const struct person *person)
{
    json_t *traits = json_array(), *skills = json_object(), *bonds = json_array();

    EACH_PTR (const struct trait_def, trait, person->traits)
        json_array_append_new(traits, json_string(trait->sym.id));
    EACH (const struct skill, skill, person->skills)
        json_object_set_new(skills, skill->def->sym.id, json_integer(skill->level));
    EACH_PTR (const struct bond, bond, person->bonds)
        json_array_append_new(bonds, bond_json(world, bond, person->id));
    json_object_set_new(member, "job", job_json(&person->job));
    json_object_set_new(member, "dilemma",
                        person->question.def ? json_string(person->question.def->sym.id)
                                             : json_null());
    json_object_update_new(member, hopes_json(&person->hopes));
    json_object_set_new(member, "traits", traits);
    json_object_set_new(member, "skills", skills);
    json_object_set_new(member, "relationships", bonds);
    return member;
}

static json_t *remarks_json(const struct world *world)
{
    json_t *remarks = json_array();

    EACH (const struct remark, remark, world->player->remarks)
        json_array_append_new(remarks, json_pack("{sI so so ss? ss}", "time",
                                                 (json_int_t)(remark->time - world->began),
                                                 "speaker", output_id(remark->speaker), "listener",
                                                 output_id(remark->listener), "social",
                                                 remark->social ? remark->social->sym.id : NULL,
                                                 "text", remark->text));
    return remarks;
}

/* As `send` would take it: "home", a place's id, or the id of someone whose home it is. */
static json_t *location_json(const struct world *world)
{
    const struct lot *lot = &world->scene->lot;
    const struct household *hosts =
        lot->home ? town_household(&world->town, town_home(&world->town, lot->home)->household)
                  : NULL;

    if (lot->place || !world_is_away(world))
        return json_string(lot->place ? lot->place->sym.id : "home");
    return json_sprintf("#%d", hosts && hosts->members.count > 0 ? hosts->members.items[0] : 0);
}

static json_t *member_json(const struct world *world, const struct person *person)
{
    const struct body *body = person->body;
    const struct action_def *action = task_action(&body->tasks[task_leading(body)]);
    struct point at = world_body_at(world, body);
    json_t *needs = json_object(), *buffs = json_array(), *orders = json_array();

    EACH (const struct need_def, need, world->tuning->needs)
        if (!need->hidden)
            json_object_set_new(needs, need->sym.id, number_json(need_level(world, body, need)));
    EACH (const struct buff, buff, body->buffs)
        json_array_append_new(buffs, json_string(buff->def->sym.id));
    EACH (const struct order, order, body->orders)
        json_array_append_new(orders, json_string(order->action->sym.id));
    EACH (const struct order, order, body->later)
        json_array_append_new(orders, json_string(order->action->sym.id));
    json_t *member =
        json_pack("{si so ss ss ss? so so so si si so}", "id", person->id, "name",
                  json_sprintf("%s %s", person->first, person->last), "stage",
                  age_stage(world, person)->sym.id, "mood", body->mood->sym.id, "action",
                  action ? action->sym.id : NULL, "needs", needs, "buffs", buffs, "orders", orders,
                  "x", at.x, "y", at.y, "at", location_json(world));

    return with_character(member, world, person);
}

static json_t *matters_json(struct world *world)
{
    matter_vec matters = matters_list(world);
    json_t *list = json_array();

    EACH (const struct matter, matter, matters)
        json_array_append_new(
            list, json_pack("{ss so}", "text", matter->text, "due", output_id(matter->due)));
    matters_free(&matters);
    return list;
}

static json_t *game_json(struct world *world)
{
    json_t *household = json_array(), *messages = json_array();

    json_t *guests = json_array();

    EACH (const person_id, id, *world_members(world)) {
        world_focus_on(world, *id);
        json_array_append_new(household, member_json(world, world_person(world, *id)));
    }
    EACH_PTR (struct scene, scene, world->player->scenes) {
        world_focus(world, scene);
        EACH_PTR (const struct body, body, scene->bodies)
            if (body->visit != VISIT_NONE)
                json_array_append_new(guests, member_json(world, world_person(world, body->id)));
    }
    EACH (const struct message, message, world->player->messages)
        json_array_append_new(messages, json_pack("{sI ss}", "time",
                                                  (json_int_t)(message->time - world->began),
                                                  "text", message->text));
    return json_pack(
        "{ss ss? si sI so si sI si si si sb so so so so so}", "difficulty",
        world->difficulty->sym.id, "weather",
        world->town.weather ? world->town.weather->sym.id : NULL, "day", clock_day(world->now),
        "time", (json_int_t)(world->now - world->began), "hash",
        json_sprintf("%016" PRIx64, save_hash(world)), "funds", world_household(world)->funds,
        "worth", (json_int_t)worth_of_household(world, world->player->household), "arrears",
        debts_arrears(world, world->player->household), "population", world->town.population,
        "need_failures", world->player->need_failures, "free_will", world->player->free_will,
        "household", household, "guests", guests, "remarks", remarks_json(world), "messages",
        messages, "matters", matters_json(world));
}

enum status cli_show(struct invocation *call)
{
    enum { UNWRAPPED = 1000 };
    struct keymap keys;
    struct viewer viewer = view_text_viewer(call, &keys);

    if (call->options->format == FORMAT_JSON) {
        output_json(call->options, game_json(call->world));
        return STATUS_OK;
    }
    viewer.width = UNWRAPPED;
    struct view view = view_make(&viewer, (struct view_link){household_page, 0});

    struct text waiting = {0};

    invocation_write_waiting(call, &waiting);
    if (waiting.length > 0)
        page_add(&view.page, COLOUR_PLAIN, 0, waiting.data);
    text_free(&waiting);
    output_page(call->options, &view.page);
    view_free(&view);
    return STATUS_OK;
}
