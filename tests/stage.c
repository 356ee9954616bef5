/* Small lots drawn by hand, and the invariants that hold on any lot. */
#include "support.h"

#include "act/approach.h"
#include "lot/objects.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "person/kin.h"
#include "person/needs.h"
#include "person/presence.h"
#include "person/traits.h"
#include "town/casting.h"

static const struct ground_def *ground_for(const struct world *world, char mark)
{
    switch (mark) {
    case '#':
        return def(world, "ground", "wall");
    case '+':
        return def(world, "ground", "door");
    case ',':
        return def(world, "ground", "lawn");
    case ':':
        return def(world, "ground", "pavement");
    default:
        return def(world, "ground", "boards");
    }
}

static void flood_room(struct lot *lot, struct point at, const struct ground_def *floor)
{
    struct cell *cell = lot_cell(lot, at);

    if (!cell || cell->room || cell->ground != floor)
        return;
    cell->room = lot->rooms.count;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        flood_room(lot, point_step(at, direction), floor);
}

static void lay_out(struct world *world, const char *picture)
{
    struct lot *lot = &world->scene->lot;
    const struct ground_def *floor = ground_for(world, '.');

    lot->cells.count = lot->rooms.count = 0;
    lot->width = (int)strcspn(picture, "\n");
    for (const char *mark = picture; *mark; mark++)
        if (*mark != '\n')
            VEC_PUSH(lot->cells, (struct cell){.ground = ground_for(world, *mark)});
    lot->height = lot->cells.count / lot->width;
    assert_int_equal(lot->cells.count, lot->width * lot->height);
    for (int i = 0; i < lot->cells.count; i++) {
        if (lot->cells.items[i].ground == floor && !lot->cells.items[i].room) {
            VEC_PUSH(lot->rooms, world->tuning->rooms.items);
            flood_room(lot, (struct point){i % lot->width, i / lot->width}, floor);
        }
    }
    lot->gate = (struct point){0, lot->height - 1};
}

static void reset_person(struct world *world, person_id id, const char *name)
{
    struct person *person = world_person(world, id);

    free(person->first);
    person->first = mem_strdup(name);
    script(world, "clear #%d", id);
    EACH (const struct need_def, need, world->tuning->needs)
        need_set(world, person->body, need, FIXED(NEED_LIMIT));
}

static void set_mark(struct world *world, char mark, struct point at, const char *legend)
{
    if (mark == '1' || mark == '2')
        world_body(world, mark - '0')->at = at;
    for (const char *entry = legend; *entry; entry += strspn(entry, " ")) {
        int length = (int)strcspn(entry + 2, " ");

        if (entry[0] == mark)
            objects_add(world, def(world, "object", keep(text_format("%.*s", length, entry + 2))),
                        at);
        entry += 2 + length;
    }
}

struct world *stage(const struct tuning *tuning, const char *picture, const char *legend)
{
    struct world *world = start(tuning, 1);

    script(world, "freewill off");
    alarm_set(&world->player->alarms, ALARM_HOUR, 0, NEVER); /* nobody calls */
    while (world->scene->lot.objects.count > 0)
        objects_remove(world, VEC_LAST(world->scene->lot.objects));
    lay_out(world, picture);
    world_body(world, 1)->at = world_body(world, 2)->at = world->scene->lot.gate;
    for (int y = 0; y < world->scene->lot.height; y++)
        for (int x = 0; x < world->scene->lot.width; x++)
            set_mark(world, picture[y * (world->scene->lot.width + 1) + x], (struct point){x, y},
                     legend);
    reset_person(world, 1, "Ann");
    reset_person(world, 2, "Bob");
    script(world, "set Ann friendship.Bob 0");
    return world;
}

void write_out(struct world *world, const struct person *person)
{
    for (int i = world->town.running_arcs.count - 1; i >= 0; i--) {
        const struct running_arc *running = &world->town.running_arcs.items[i];
        bool cast = false;

        for (int role = 0; role < CAST_SIZE; role++)
            cast |= running->cast[role] == person->id;
        if (cast) {
            casting_mark(world, running, false);
            VEC_REMOVE(world->town.running_arcs, i);
        }
    }
}

struct person *stranger(struct world *world)
{
    struct person *found = NULL;

    EACH_PTR (struct person, person, world->town.people)
        if (!found && !person->body && person->deeds <= 1 && person->residency == RESIDENCY_HERE &&
            !bond_between(&world->town, 1, person->id) && age_stage(world, person)->grown &&
            !kin_close(world, world_person(world, 1), person) &&
            !kin_close(world, world_person(world, 2), person) &&
            (!person->partner || person->id > world->town.people.count / 2))
            found = person;
    assert_non_null(found);
    write_out(world, found);
    if (found->partner)
        world_person(world, found->partner)->partner = 0;
    found->partner = 0;
    while (found->bonds.count > 0)
        bonds_forget(world, found->bonds.items[0]);
    found->born = world_person(world, 1)->born;
    return found;
}

struct body *bring_in(struct world *world, const char *name)
{
    struct person *found = stranger(world);

    if (!world->scene->gathering.def) {
        VEC_FREE(world->scene->gathering.guests);
        VEC_FREE(world->scene->gathering.progress);
        world->scene->gathering = (struct gathering){
            .def = def(world, "situation", "invited"), .host = 1, .stage = VISIT_INSIDE};
    }
    presence_arrive(world, found, world->scene->lot.gate)->visit = VISIT_INSIDE;
    VEC_PUSH(world->scene->gathering.guests, found->id);
    found->skills.count = 0;
    reset_person(world, found->id, name);
    return found->body;
}

void hush(struct world *world)
{
    world->player->calm = 100;
    /* As if one had only just been put, for a long time to come. */
    VEC_PUSH(world->player->askings,
             (struct asking){world->tuning->dilemmas.items, world->now + 100 * DAY, 0});
    EACH (struct running_arc, running, world->town.running_arcs)
        running->calling = false;
    /* A frail relation would head the household's matters, and then be mourned. */
    const simtime oldest = age_of_stage(world, world->tuning->stages.count) * 9 / 10;

    EACH_PTR (struct person, person, world->town.residents)
        if (!world_plays(world, person))
            person->born += MAX(0, age_of(world, person) - oldest);
}

struct point open_tile(const struct world *world)
{
    for (int i = 0; i < world->scene->lot.cells.count; i++) {
        struct point at = {i % world->scene->lot.width, i / world->scene->lot.width};

        if (lot_walkable(&world->scene->lot, at) && !objects_at(&world->scene->lot, at))
            return at;
    }
    fail();
    return world->scene->lot.gate;
}

void assert_founders_at_home(const struct world *world, int count)
{
    for (person_id id = 1; id <= count; id++)
        assert_true(world_plays(world, world_person(world, id)));
}

static void assert_task_sound(const struct world *world, const struct body *body,
                              const struct task *task)
{
    if (!task_action(task)) {
        assert_int_equal(task->used | task->conversation | task->fills.count, 0);
        assert_true(task_due(world, body, task) == NEVER);
        return;
    }
    assert_true(task_due(world, body, task) != NEVER);
    assert_true(!task->used || lot_object(&world->scene->lot, task->used));
    if (task->conversation) {
        assert_in_range(task_circle_size(world, task->conversation), 2, 5);
        assert_true(alarm_time(&world->scene->alarms, ALARM_TALK, task->conversation) != NEVER);
    }
    EACH_PTR (const struct body, other, world->scene->bodies) {
        const struct task *theirs = &other->tasks[TASK_MAIN];

        assert_false(other != body && task->used && theirs->used == task->used &&
                     theirs->slot == task->slot);
    }
}

static bool is_band_buff(const struct world *world, const struct body *body,
                         const struct buff_def *buff)
{
    EACH (const struct need_def, need, world->tuning->needs)
        EACH (const struct band, band, need->band)
            if (band->buff && traits_swap(world_person(world, body->id), band->buff) == buff)
                return true;
    return false;
}

static void assert_at_rest(const struct world *world, const struct body *body)
{
    EACH (const struct need, need, body->needs)
        assert_true(need->level.rate <= 0);
    EACH (const struct buff, buff, body->buffs)
        assert_true(buff->until != NEVER || is_band_buff(world, body, buff->def));
}

static void assert_scene_sound(const struct world *world)
{
    EACH_PTR (const struct bond, bond, world->bonds) {
        struct body *a = world_body(world, bond->a), *b = world_body(world, bond->b);

        if (a && b)
            assert_int_equal(bond->together, approach_together(a, b));
    }
    EACH_PTR (const struct object, object, world->scene->lot.objects)
        assert_true(!object->holder || world_body(world, object->holder)->held == object->id);
    EACH_PTR (const struct body, body, world->scene->bodies) {
        assert_true(body->visit == VISIT_NONE || body->visit == VISIT_HAUNTING ||
                    world->scene->gathering.def);
        for (int i = 0; i < TASK_COUNT; i++)
            assert_task_sound(world, body, &body->tasks[i]);
        if (!task_action(&body->tasks[TASK_MAIN]))
            assert_int_equal(body->held | body->path.count, 0);
        if (body_idle(body))
            assert_at_rest(world, body);
        if (world->player->free_will)
            assert_true(alarm_time(&world->scene->alarms, ALARM_THINK, body->id) != NEVER);
    }
}

static bool is_here(const struct world *world, owner_id id)
{
    return id <= 0 || world_person(world, id)->residency == RESIDENCY_HERE;
}

void assert_town_sound(const struct world *world)
{
    const struct town *town = &world->town;
    int64_t sum = town->economy.outside + town->economy.treasury;

    EACH (const struct household, household, town->households) {
        assert_true(household->funds >= 0);
        sum += household->funds;
    }
    EACH (const struct business, business, town->economy.businesses) {
        assert_true(business->funds >= 0 && is_here(world, business->owner));
        sum += business->funds;
    }
    assert_int_equal(sum, 0);
    EACH_UNSEALED (person, town)
        assert_true(!person->post || (person->residency == RESIDENCY_HERE &&
                                      town_business_at(town, career_workplace(person))));
    EACH (const struct vacancy, vacancy, town->vacancies)
        assert_non_null(town_business_at(town, vacancy->workplace));
    EACH (const struct home, home, town->homes)
        assert_true(is_here(world, home->owner));
    EACH_PTR (const struct person, person, town->residents) {
        int deeds = 0;

        EACH (const struct home, home, town->homes)
            deeds += home->owner == person->id;
        assert_int_equal(person->deeds, deeds);
    }
    EACH (const struct site, site, town->sites)
        assert_true(is_here(world, site->owner));
    EACH (const struct debt, debt, town->economy.debts)
        assert_true(is_here(world, debt->lender) && is_here(world, debt->borrower));
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        assert_true(is_here(world, town->council.seats[seat]));
}

void assert_sound(struct world *world)
{
    struct scene *was = world->scene;

    assert_int_equal(world->facts.count, 0);
    assert_town_sound(world);
    EACH_PTR (const struct bond, bond, world->bonds)
        assert_true(!bond->together ||
                    (world_person(world, bond->a)->scenes && world_person(world, bond->b)->scenes));
    EACH_PTR (struct scene, scene, world->player->scenes) {
        world_focus(world, scene);
        assert_true(!world_is_away(world) || scene_first_member(scene));
        assert_scene_sound(world);
    }
    world_focus(world, was);
}
