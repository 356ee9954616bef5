#include "mechanisms/newsroom.h"

#include "motive/impulses.h"
#include "paper/brief.h"
#include "paper/compose.h"
#include "paper/editor.h"
#include "paper/page.h"
#include "person/age.h"
#include "person/kin.h"
#include "town/people.h"

struct world *newsless_town(const char *mod)
{
    struct world *world = start_as(modded(keep(text_format("%s%s", NO_LOSSES NO_PLOTS, mod))),
                                   (struct game_plan){.seed = 4, .population = 60, .calm = 100});

    world->player->unattended = true;
    world->town.running_arcs.count = 0;
    script(world, "effect #1 earn 1000");
    return world;
}

static bool has_an_introduction(struct world *world, const struct person *person)
{
    EACH (const person_id, id, *world_members(world))
        if (kin_name(world, world_person(world, *id), person))
            return true;
    return council_seat_of(&world->town.council, person->id) >= 0;
}

struct person *nth_adult(struct world *world, int nth)
{
    EACH_PTR (struct person, person, world->town.residents)
        if (people_can_be_cast(world, person) && age_stage(world, person)->grown &&
            age_stage(world, person) != &VEC_LAST(world->tuning->stages) &&
            !has_an_introduction(world, person) && nth-- == 0)
            return person;
    fail();
    return NULL;
}

event_id stage_event(struct world *world, const char *kind, person_id first, person_id second)
{
    event_id id =
        world_record_for(world, (struct event){.kind = def(world, "event", kind)}, first, second);

    impulses_run(world);
    game_settle(world);
    return id;
}

const struct story *story_on(const struct world *world, event_id id)
{
    story_vec stories = page_stories(world, &VEC_LAST(world->chronicle.editions));
    const struct story *found = NULL;

    EACH_PTR (const struct story, story, stories)
        if (!found && story->section != SECTION_REGISTER && story->events.count > 0 &&
            story->events.items[0] == id)
            found = story;
    VEC_FREE(stories);
    return found;
}

const char *short_story_on(struct world *world, event_id id)
{
    struct brief brief = {chronicle_event(&world->chronicle, id), SECTION_TOWN,
                          .length = LENGTH_SHORT, .urgent = true};
    struct pcg dice = pcg_keyed(world->seed, "told", 0, 0);
    struct story story;

    brief_research(world, &brief);
    assert_true(compose_story(world, &dice, &brief, &story));

    const char *text = keep(mem_strdup(story.text));

    chronicle_free_story(&story);
    return text;
}

/* A town of strangers, whose paper has room for everything and has caught up with the news. */
struct world *roomy_town(const char *mod)
{
    struct world *world = newsless_town(
        keep(text_format("[settings paper]\ncloseness = 0\nrows = 200\n" CUP "%s", mod)));

    script(world, "wait 1d");
    world->chronicle.wordings.count = 0; /* the first edition may have used an arc that is staged */
    return world;
}

void go_to_press(struct world *world)
{
    world->now = world->player->now += DAY;
    editor_print(world);
}
