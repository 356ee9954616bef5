/* The dump subcommand: everyone who has ever lived here, all that has happened, and the lot. */
#include "cli/output.h"
#include "cli/subcommand.h"
#include "person/age.h"

static json_t *address_json(const struct town *town, home_id home)
{
    struct text address = {0};

    town_write_address(town, home, &address);
    json_t *value = home ? json_string(text_str(&address)) : json_null();

    text_free(&address);
    return value;
}

static json_t *person_json(const struct world *world, const struct person *person)
{
    return json_pack(
        "{si so ss sI sb sb so so so so ss?}", "id", person->id, "name",
        json_sprintf("%s %s", person->first, person->last), "stage",
        age_stage(world, person)->sym.id, "age", (json_int_t)(age_of(world, person) / DAY), "alive",
        person->standing != STANDING_DEAD, "resident", person->standing == STANDING_RESIDENT,
        "household", output_id(person->household), "address",
        address_json(&world->town, town_home_of(&world->town, person)), "partner",
        output_id(person->partner), "parents",
        output_ids(person->parents.items, person->parents.count), "job",
        person->post ? person->post->sym.id : NULL);
}

static json_t *event_json(const struct event *event)
{
    return json_pack("{si si ss so so ss? ss?}", "id", event->id, "day", clock_day(event->time),
                     "kind", event->kind->sym.id, "people",
                     output_ids(event->people.items, event->people.count), "cause",
                     output_id(event->cause), "job", event->post ? event->post->sym.id : NULL,
                     "fate", event->fate ? event->fate->sym.id : NULL);
}

enum status cli_dump(struct errand *errand)
{
    const struct world *world = errand->world;
    json_t *people = json_array(), *events = json_array(), *objects = json_array();

    EACH_PTR (const struct person, person, world->town.people)
        json_array_append_new(people, person_json(world, person));
    EACH (const struct event, event, world->chronicle.events)
        json_array_append_new(events, event_json(event));
    EACH_PTR (const struct object, object, world->lot.objects)
        json_array_append_new(objects,
                              json_pack("{si ss si si so}", "id", object->id, "kind",
                                        object->def->sym.id, "x", object->at.x, "y", object->at.y,
                                        "holder", output_id(object->holder)));
    output_json(errand->options, json_pack("{ss sI si so so so}", "town", world->town.name, "seed",
                                           (json_int_t)world->seed, "day", clock_day(world->now),
                                           "people", people, "events", events, "objects", objects));
    return STATUS_OK;
}
