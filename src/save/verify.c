#include "save/verify.h"

static bool people_hold(const struct town *town, simtime now)
{
    int residents = 0;

    EACH_UNSEALED (person, town) {
        const struct household *household = town_household(town, person->household);
        bool resident = person->residency == RESIDENCY_HERE;

        residents += resident;
        const struct person *partner =
            person->partner ? town->people.items[person->partner - 1] : NULL;
        if (partner && !partner->sealed && (partner == person || partner->partner != person->id))
            return false;
        EACH (const person_id, parent, person->parents)
            if (*parent == person->id)
                return false;
        if (person->post && !person->post->at && !person->workplace)
            return false;
        EACH (const struct skill, skill, person->skills)
            if (skill->since > now)
                return false;
        if (person->born > now || person->arrived > now || person->hired > now ||
            person->held_since > now ||
            (person->held_since ? person->held_since : now) - person->held < person->born ||
            resident != (household != NULL) ||
            (household && !person_ids_have(&household->members, person->id)))
            return false;
    }
    return residents == town->population;
}

static bool homes_hold(const struct town *town)
{
    int members = 0;

    for (household_id id = 1; id <= town->households.count; id++) {
        const struct household *household = town_household(town, id);

        members += household->members.count;
        if (household->members.count > 0 && !household->home)
            return false;
        EACH (const person_id, member, household->members)
            if (town_person(town, *member)->household != id)
                return false;
    }
    EACH (const struct home, home, town->homes)
        if (home->street >= town->streets.count)
            return false;
    EACH (const struct site, site, town->sites)
        if (site->street >= town->streets.count)
            return false;
    EACH (const struct road, road, town->roads)
        if (road->street > town->streets.count)
            return false;
    EACH (const struct running_arc, running, town->running_arcs)
        if (!running->cast[0])
            return false;
    return members == town->population;
}

static bool economy_holds(const struct town *town)
{
    int64_t sum = town->economy.outside + town->economy.treasury;

    EACH (const struct household, household, town->households)
        sum += household->funds;
    EACH (const struct business, business, town->economy.businesses)
        sum += business->funds;
    EACH (const struct site, site, town->sites) {
        const struct business *business = town_business(town, site->business);

        if (business && !business->shut && business->place != site->def)
            return false;
    }
    EACH (const struct debt, debt, town->economy.debts)
        if (debt->kind != DEBT_LOAN && !debt->home)
            return false;
    EACH (const struct landmark, landmark, town->council.landmarks)
        if (landmark->street >= town->streets.count)
            return false;
    return sum == 0 && (!town->council.tabled.motion.bylaw || town->council.tabled.mover);
}

/* An event of a kind that the data no longer has keeps its place, as a forgotten one. */
static bool link_chronicle(const struct world *world, simtime now)
{
    const struct chronicle *chronicle = &world->chronicle;
    int id = chronicle->filed_events, day = chronicle->filed_days;

    EACH (struct event, event, chronicle->events) {
        if (event->id != ++id || MAX(event->cause, MAX(event->topic, event->root)) >= id ||
            event->people.count == 0 || event->time > now)
            return false;
        if (!event->text && event->id <= chronicle->sealed_events)
            return false;
        if (!event->kind)
            event->kind = world->tuning->plots.forgotten;
    }
    EACH (const struct edition, edition, chronicle->editions) {
        if (edition->day <= day || edition->day > clock_day(now) || edition->stories.count == 0 ||
            (edition->day == chronicle->sealed_days && edition == &VEC_LAST(chronicle->editions)))
            return false;
        day = edition->day;
    }
    return chronicle->filed_events % EVENT_BLOCK == 0 &&
           chronicle->sealed_events % EVENT_BLOCK == 0 &&
           chronicle->filed_events <= chronicle->sealed_events && chronicle->sealed_events <= id &&
           chronicle->filed_days <= chronicle->sealed_days &&
           chronicle->sealed_days <= chronicle_latest(chronicle) &&
           chronicle->filed_people <= world->town.people.count;
}

static bool edits_hold(const struct world *world, const edit_vec *edits)
{
    EACH (const struct edit, edit, *edits)
        if (edit->id > world->last_object ||
            (edit->object && (edit->object->holder || edit->object->id != edit->id)))
            return false;
    return true;
}

static bool lot_holds(const struct world *world, const struct lot *lot)
{
    object_id last = 0;

    if (lot->cells.count == 0 || lot->cells.count != lot->width * lot->height ||
        !lot_cell(lot, lot->gate) || !lot->home == !lot->place)
        return false;
    EACH (const struct cell, cell, lot->cells)
        if (cell->room > lot->rooms.count)
            return false;
    EACH_PTR (const struct object, object, lot->objects) {
        const struct body *holder =
            lot == &world->scene->lot ? world_body(world, object->holder) : NULL;

        if (object->id <= last || !lot_cell(lot, object->at) ||
            (object->holder && (!holder || holder->held != object->id)))
            return false;
        last = object->id;
    }
    return last <= world->last_object && edits_hold(world, &lot->undo) &&
           edits_hold(world, &lot->redo);
}

static bool body_holds(const struct world *world, const struct body *body)
{
    const struct object *held = lot_object(&world->scene->lot, body->held);

    if (!lot_cell(&world->scene->lot, body->at) || body->set_off > world->now ||
        (body->held && (!held || held->holder != body->id)) ||
        body->choice.chosen > MAX(0, body->choice.finalists.count - 1) || body->choice.time < 0)
        return false;
    EACH (const struct point, point, body->path)
        if (!lot_cell(&world->scene->lot, *point))
            return false;
    EACH (const struct need, need, body->needs)
        if (need->level.since > world->now)
            return false;
    for (int i = 0; i < TASK_COUNT; i++) {
        const struct task *task = &body->tasks[i];

        if (task->conversation > world->last_conversation || (task->social && !task->other) ||
            task->frames.count > CALL_DEPTH_MAX ||
            (task->frames.count == 0 && (task->conversation || task->used || task->fills.count)))
            return false;
    }
    return true;
}

static bool link_bodies(const struct world *world, const struct scene *scene)
{
    EACH_PTR (struct body, body, scene->bodies) {
        struct person *person = world_person(world, body->id);

        if (!person || scene_body(scene, body->id) != body ||
            player_scene_of(scene->player, body->id) != scene ||
            person->residency !=
                (body->visit == VISIT_HAUNTING ? RESIDENCY_DEAD : RESIDENCY_HERE) ||
            (person->household == scene->player->household) != (body->visit == VISIT_NONE))
            return false;
        person->scenes++;
    }
    return true;
}

static bool set_alarms(struct alarms *alarms, simtime now)
{
    EACH (const struct alarm, alarm, alarms->listed) {
        if (alarm->time < now)
            return false;
        alarm_set(alarms, alarm->kind, alarm->owner, alarm->time);
    }
    VEC_FREE(alarms->listed);
    return true;
}

static bool link_bonds(const struct world *world, simtime now)
{
    int place = 0;

    EACH_PTR (struct bond, bond, world->bonds) {
        if (!bond->a || bond->a >= bond->b || bond->settled > now ||
            bond_between(&world->town, bond->b, bond->a))
            return false;
        bond->place = place++;
        bond_link(&world->town, bond);
    }
    return true;
}

static const char *link_scene(struct world *world, struct scene *scene)
{
    if (!link_bodies(world, scene))
        return "list of people on the lot";
    world_focus(world, scene);
    if (!lot_holds(world, &scene->lot) ||
        (scene->lot.home == scene->player->home) == world_is_away(world))
        return "lot";
    EACH_PTR (const struct body, body, scene->bodies)
        if (!body_holds(world, body))
            return "person on the lot";
    return (scene->dice.increment & 1) && set_alarms(&scene->alarms, world->now) ? NULL : "clock";
}

static const char *link_player(struct world *world, struct player *player)
{
    const char *fault = NULL;

    if (world_player_of(world, player->household) != player || !player->home ||
        (player->name && !player_name_is_allowed(player->name)) || player->scenes.count == 0)
        return "household";
    if (!VEC_HAS_ID(world->dynasties, player->dynasty))
        return "dynasty";
    EACH (const person_id, member, *world_members_of(world, player))
        if (!player_scene_of(player, *member))
            return "list of people on the lot";
    EACH (const struct message, message, player->messages)
        if (message->time < 0)
            return "clock";
    if (player->now < world->began || !(player->prose.increment & 1) ||
        !set_alarms(&player->alarms, player->now))
        return "clock";
    for (int i = 0; i < player->scenes.count && !fault; i++) {
        player->scenes.items[i]->player = player;
        fault = link_scene(world, player->scenes.items[i]);
    }
    return fault;
}

static void count_deeds(const struct town *town)
{
    EACH_UNSEALED (person, town)
        person->deeds = 0;
    EACH (const struct home, home, town->homes)
        if (home->owner > 0 && town->people.items[home->owner - 1])
            town->people.items[home->owner - 1]->deeds++;
}

const char *verify_and_link(struct world *world)
{
    simtime latest = 0;
    const char *fault = NULL;

    if (world->players.count < 1 || world->players.count > PLAYERS_MAX)
        return "list of players";
    EACH_PTR (const struct player, player, world->players)
        latest = MAX(latest, player->now);
    /* A player who has left may have lived more of the day than any who remain. */
    latest += world->shared ? DAY : 0;
    if (!people_hold(&world->town, latest))
        return "person";
    if (!homes_hold(&world->town))
        return "household";
    if (!economy_holds(&world->town))
        return "account";
    count_deeds(&world->town);
    EACH_UNSEALED (person, &world->town)
        if (person->dynasty > world->dynasties.count)
            return "dynasty";
    if (!link_chronicle(world, latest))
        return "chronicle";
    if (!link_bonds(world, latest))
        return "relationship";
    for (int i = 0; i < world->players.count && !fault; i++)
        fault = link_player(world, world->players.items[i]);
    if (fault)
        return fault;
    EACH (const struct lot, lot, world->lots)
        if (!lot_holds(world, lot))
            return "lot";
    world_focus_player(world, world->players.items[0]);
    return set_alarms(&world->alarms, world_town_clock(world, NULL)) ? NULL : "clock";
}
