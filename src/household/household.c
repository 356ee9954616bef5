#include "household/household.h"

#include "act/task.h"
#include "household/dilemma.h"
#include "household/dynasty.h"
#include "household/scenes.h"
#include "household/wants.h"
#include "household/work.h"
#include "lot/storage.h"
#include "motive/moves.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/care.h"
#include "person/kin.h"
#include "person/presence.h"
#include "person/traits.h"
#include "social/visit.h"
#include "town/homes.h"
#include "world/ledger.h"
#include "world/scope.h"

/* Someone who has just moved in knows their housemates and their family. */
static void introduce(struct world *world, struct person *member)
{
    EACH_PTR (struct person, person, world->town.residents) {
        if (person != member &&
            (person->household == member->household || member->partner == person->id ||
             kin_close(world, member, person))) {
            traits_fill(world, person);
            bonds_meet(world, member, person);
        }
        /* Whoever helps to bring a child up is family to them. */
        if (person->household == member->household && !age_stage(world, member)->grown &&
            age_stage(world, person)->grown && !kin_close(world, member, person))
            person_ids_add(&member->guardians, person->id);
    }
}

/* A tile to stand on, there or next to it; or else `otherwise`. */
static struct point beside(const struct lot *lot, struct point there, struct point otherwise)
{
    static const struct point steps[] = {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    for (int i = 0; i < COUNT_OF(steps); i++) {
        const struct point at = {there.x + steps[i].x, there.y + steps[i].y};

        if (lot_walkable(lot, at))
            return at;
    }
    return otherwise;
}

static void give_body(struct world *world, struct person *person)
{
    struct point at = {world->scene->lot.gate.x + world->scene->bodies.count,
                       world->scene->lot.gate.y};

    if (person->born == world->now && person->parents.count > 0 &&
        world_body(world, person->parents.items[0]))
        at = beside(&world->scene->lot, world_body(world, person->parents.items[0])->at, at);
    if (person->body)
        visit_stay(world, person->body);
    else
        presence_arrive(world, person,
                        lot_walkable(&world->scene->lot, at) ? at : world->scene->lot.gate);
}

/* Where they are already, or a baby where its mother is, or else at home. */
static struct scene *scene_for(const struct world *world, const struct person *person)
{
    struct scene *scene = player_scene_of(world->player, person->id);

    if (!scene && person->born == world->now && person->parents.count > 0)
        scene = player_scene_of(world->player, person->parents.items[0]);
    return scene ? scene : player_home(world->player);
}

static void tell_of_share(struct world *world, const struct person *person, const char *verb,
                          int dollars)
{
    struct text amount = {0};

    text_add_money(&amount, dollars);
    if (dollars > 0)
        world_say(world, TONE_NEWS, "%s has %s %s.", person->first, verb, text_str(&amount));
    text_free(&amount);
}

static void gather_round(struct world *world, const struct person *baby)
{
    for (int i = 0; i < world_members(world)->count; i++) {
        const person_id member = world_members(world)->items[i];

        if (member == baby->id || !world_body(world, member))
            continue;
        struct scope scope = scope_of(world, member);

        scope.other = baby->id;
        effects_run(&world->tuning->household.new_baby, &scope, scope.dice);
    }
}

void household_welcome(struct world *world, struct person *person, int dollars)
{
    struct player *player = world_player_of(world, person->household);

    if (!player)
        return;
    world_focus(world, player_home(player));
    world_focus(world, scene_for(world, person));
    give_body(world, person);
    person->dynasty = player->dynasty;
    introduce(world, person);
    work_resume(world, person);
    tell_of_share(world, person, "brought savings of", dollars);
    person->body->newcomer = true;
    if (world_is_away(world))
        visit_cancel(world);
    else
        scenes_settle_in(world, person->body);
    if (person->born == world->now)
        gather_round(world, person);
    wants_review(world, person);
}

/* From every scene of the player in focus. */
static void see_off_everywhere(struct world *world, struct person *person)
{
    EACH_PTR (struct scene, scene, world->player->scenes) {
        world_focus(world, scene);
        scenes_see_off(world, person);
        visit_review(world);
    }
    world_focus(world, player_home(world->player));
}

static void drop_decisions(struct person *person)
{
    person->question = (struct question){0};
    person->errand = (struct errand){0};
}

void household_let_go(struct world *world, struct person *person, household_id from, int dollars)
{
    struct player *player = world_player_of(world, from);

    if (!player)
        return;
    world_focus(world, player_home(player));
    drop_decisions(person);
    if (!age_stage(world, person)->grown)
        dilemma_forget_child(world, person->id);
    see_off_everywhere(world, person);
    /* What the last to go takes comes back with the heir. */
    if (world_members(world)->count > 0)
        tell_of_share(world, person, "taken a share of the money,", dollars);
}

void household_move_in(struct world *world)
{
    world->scene->lot.lived_in = true;
    EACH (const person_id, member, *world_members(world))
        give_body(world, world_person(world, *member));
    /* An effect may found a household, which moves them all. */
    for (int i = 0; i < world_members(world)->count; i++) {
        struct scope scope = scope_of(world, world_members(world)->items[i]);

        effects_run(&world->tuning->household.arrival, &scope, scope.dice);
        household_welcome(world, world_person(world, scope.actor), 0);
    }
}

void household_settle_in(struct world *world)
{
    world->scene->lot.lived_in = true;
    EACH_PTR (struct body, body, world->scene->bodies)
        body->at = world->scene->lot.gate;
    for (int i = 0; i < world->scene->bodies.count; i++) {
        struct scope scope = scope_of(world, world->scene->bodies.items[i]->id);
        effects_run(&world->tuning->household.arrival, &scope, scope.dice);
        scenes_settle_in(world, world_body(world, scope.actor));
    }
}

void household_bury(struct world *world, person_id dead)
{
    const person_ids *members = world_members(world);
    struct scope scope = scope_of(world, members->count > 0 ? members->items[0] : 0);

    scope.other = dead;
    scope.event = world_person(world, dead)->ended;
    effects_run(&world->tuning->household.burial, &scope, scope.dice);
}

/* What was waiting for an answer, and can be let drop, is. */
static void draw_the_curtains(struct world *world)
{
    world->player->mourns_until = world->now + world->tuning->stakes.quiet_days * DAY;
    EACH (const person_id, id, *world_members(world))
        world_person(world, *id)->question = (struct question){0};
    moves_let_drop(world, world->player);
}

/* What was done to the dead no longer waits for them to answer it. */
static void retire_news_of(struct player *player, const struct person *dead)
{
    EACH (struct message, message, player->messages)
        if (message->weight == WEIGHT_DEALT && strstr(message->text, dead->first))
            message->weight = WEIGHT_PASSING;
}

static void mourn(struct world *world, struct person *person, bool ours)
{
    bool dead = person->residency == RESIDENCY_DEAD, known = false;
    const bool witnessed = dead && player_scene_of(world->player, person->id);

    if (dead && ours)
        retire_news_of(world->player, person);
    if (witnessed || (dead && ours)) {
        world_say(world, TONE_ALARM, "%s %s has died.", person->first, person->last);
        if (ours)
            world_mark_loss(world);
    }
    dilemma_drop_about(world, person->id);
    see_off_everywhere(world, person);
    for (int i = 0; i < world_members(world)->count; i++) {
        person_id member = world_members(world)->items[i];

        if (!bond_between(&world->town, member, person->id) || !world_focus_on(world, member))
            continue;
        struct scope scope = scope_of(world, member);

        scope.other = person->id;
        scope.event = person->ended;
        known = true;
        if (dead)
            effects_run(&world->tuning->bonds.mourning, &scope, scope.dice);
        if (dead && !witnessed)
            effects_run(&world->tuning->bonds.word_of_death, &scope, scope.dice);
        if (ours && world_is_away(world))
            visit_cancel(world);
    }
    world_focus(world, player_home(world->player));
    if (dead && ours) {
        household_bury(world, person->id);
        draw_the_curtains(world);
    }
    if (known && !dead && (ours || person->left_lot))
        world_say(world, TONE_NEWS, "%s %s has left town.", person->first, person->last);
}

void household_mourn(struct world *world, struct person *person, household_id theirs)
{
    drop_decisions(person);
    EACH_PTR (struct player, player, world->players) {
        world_focus(world, player_home(player));
        mourn(world, person, player->household == theirs);
    }
}

/* The last of the dynasty to die or go. */
static const struct person *last_lost(const struct world *world)
{
    const struct person *last = NULL;

    EACH_UNSEALED (person, &world->town)
        if (person->dynasty == world->player->dynasty && (!last || person->ended > last->ended))
            last = person;
    return last;
}

void household_say_who_came(struct world *world, const struct person *heir,
                            const struct person *with)
{
    const char *kin = kin_name(world, heir, with);

    world_say(world, TONE_ALARM, "%s %s, %s's %s, has moved in too.", with->first, with->last,
              heir->first, kin ? kin : "housemate");
}

static void bring_home(struct world *world, const struct person *heir, struct event event)
{
    struct town *town = &world->town;
    struct household *household = town_household(town, heir->household);
    household_id old = world->player->household;

    household->sheltered = false;
    homes_rehouse(town, heir->household, world->player->home, world_record(world, event));
    if (event.absent && town_home(town, world->player->home)->owner > 0 &&
        kin_close(world, heir, world_person(world, town_home(town, world->player->home)->owner)))
        town_convey(town, town_home(town, world->player->home), heir->id);
    struct household *emptied = world_household(world);

    household->owed = ledger_sum(household->owed, emptied->owed);
    household->owed_for = emptied->owed_for;
    household->tenancy = emptied->tenancy;
    household->lost_home = MAX(household->lost_home, emptied->lost_home);
    emptied->tenancy = (struct tenancy){0};
    emptied->owed = 0;
    world->player->household = heir->household;
    ledger_move(world, ledger_of_household(old), ledger_of_household(heir->household),
                emptied->funds, "Inheritance");
    world_say(world, TONE_ALARM,
              heir->id == dynasty_current(world)->head
                  ? "%s %s has a new guardian, and keeps the house."
                  : "The house has passed to %s %s, and the family goes on.",
              heir->first, heir->last);
    world_mark_loss(world);
    EACH (const person_id, id, household->members)
        if (*id != heir->id)
            household_say_who_came(world, heir, world_person(world, *id));
    care_review_all(world);
    household_move_in(world);
}

void household_pass_on(struct world *world)
{
    if (world_members(world)->count > 0 || dynasty_current(world)->ended)
        return;

    const struct person *heir = dynasty_heir(world), *last = last_lost(world);
    struct event event = {.kind = heir ? world->tuning->dynasty.succession
                                       : world->tuning->dynasty.ending,
                          .home = world->player->home,
                          .cause = last ? last->ended : 0};

    visit_cancel(world);
    if (heir)
        VEC_PUSH(event.people, heir->id);
    if (last && !heir)
        VEC_PUSH(event.people, last->id);
    if (heir) {
        event.absent = last ? last->id : 0;
        bring_home(world, heir, event);
        return;
    }
    if (last)
        world_record(world, event);
    dynasty_end(world);
    world_say(world, TONE_ALARM, "With no child to inherit, the %s family has come to an end.",
              dynasty_current(world)->name);
    world_mark_loss(world);
}

bool household_can_pack(const struct world *world, struct text *why)
{
    EACH_PTR (const struct object, object, world_home_lot(world)->objects)
        if (object->def->urgent && object->def->form == FORM_FLAT && !object->def->seeks &&
            world_members(world)->count > 0)
            return text_fail(why, "the %s must be seen to first", object->def->name);
    EACH_PTR (const struct scene, scene, world->player->scenes)
        EACH_PTR (const struct body, body, scene->bodies)
            if (body->visit == VISIT_NONE && !scenes_can_leave(world, body, why))
                return false;
    return true;
}

bool household_can_switch(const struct world *world, household_id id, struct text *why)
{
    if (!town_household(&world->town, id))
        return text_fail(why, "they do not live here");
    if (world_player_of(world, id))
        return text_fail(why, "that household is being played already");
    return household_can_pack(world, why);
}

void household_take_up(struct world *world, household_id id)
{
    world->player->household = id;
    world->player->home = world_household(world)->home;
    world_household(world)->sheltered = false;
    care_review_all(world);
    storage_take_out(world, world->player->home);
    dynasty_take_up(world);
    household_move_in(world);
}

void household_give_up(struct world *world)
{
    EACH_PTR (struct scene, scene, world->player->scenes) {
        world_focus(world, scene);
        visit_cancel(world);
        while (scene->bodies.count > 0) {
            struct person *person = world_person(world, scene->bodies.items[0]->id);

            dilemma_finish_errand(world, person);
            task_end_all(world, person->body);
            presence_leave(world, person);
        }
    }
    scenes_review(world);
    world_focus(world, player_home(world->player));
    storage_put_away(world);
}

bool household_switch(struct world *world, household_id id, struct text *why)
{
    if (!household_can_switch(world, id, why))
        return false;
    world_household(world)->sheltered = world_members(world)->count > 0;
    household_give_up(world);
    world->player->mourns_until = 0;
    household_take_up(world, id);
    return true;
}
