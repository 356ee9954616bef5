#include "game/game.h"

#include <time.h>
#include <unistd.h>

#include "act/autonomy.h"
#include "act/orders.h"
#include "act/steps.h"
#include "base/interrupt.h"
#include "household/confide.h"
#include "household/cup.h"
#include "household/dilemma.h"
#include "household/happenings.h"
#include "household/house_show.h"
#include "household/household.h"
#include "household/projects.h"
#include "household/scenes.h"
#include "household/schemes.h"
#include "household/school.h"
#include "household/succession.h"
#include "household/tenancy.h"
#include "household/travel.h"
#include "household/wants.h"
#include "household/work.h"
#include "lot/bills.h"
#include "lot/objects.h"
#include "money/economy.h"
#include "money/legacy.h"
#include "motive/motives.h"
#include "motive/plots.h"
#include "office/campaign.h"
#include "office/office.h"
#include "office/seats.h"
#include "paper/editor.h"
#include "paper/seal.h"
#include "person/bonds.h"
#include "person/care.h"
#include "person/needs.h"
#include "person/presence.h"
#include "social/conversation.h"
#include "social/visit.h"
#include "stakes/illness.h"
#include "stakes/pacing.h"
#include "stakes/selling.h"
#include "stakes/weather.h"
#include "town/life.h"
#include "town/passes.h"

/* In a mod, failing needs may set each other off for ever. Past this many facts at once, they stop.
 */
enum { CASCADE_MAX = 1000 };

static void need_failed(struct world *world, const struct body *body, const struct need_def *need)
{
    struct scope scope = scope_of(world, body->id);

    world->player->need_failures += world_is_ours(world, world_person(world, body->id));
    effects_run(&need->failure, &scope, scope.dice);
}

static void route_fact(struct world *world, struct fact fact)
{
    world_focus(world, fact.scene);
    struct body *body = world_body(world, fact.person);

    if (fact.kind < FACT_DEPARTED && !body)
        return;
    switch (fact.kind) {
    case FACT_DISTRESS:
        autonomy_distress(world, body, fact.need);
        break;
    case FACT_FAILURE:
        need_failed(world, body, fact.need);
        break;
    case FACT_FULL:
        steps_need_full(world, body, fact.need);
        break;
    case FACT_FORCED:
        orders_force(world, body, fact.action);
        break;
    case FACT_INTERRUPTED:
        orders_interrupt(world, body);
        break;
    case FACT_SUMMONED:
        autonomy_summon(world, body);
        break;
    case FACT_DEPARTED:
        scenes_see_off(world, world_person(world, fact.person));
        break;
    case FACT_LOST:
        legacy_settle(world, world_person(world, fact.person), fact.household);
        seats_fill(world);
        motives_bequeath(world, world_person(world, fact.person));
        household_mourn(world, world_person(world, fact.person), fact.household);
        break;
    case FACT_JOINED:
        household_welcome(world, world_person(world, fact.person), fact.dollars);
        break;
    case FACT_MOVED_OUT:
        household_let_go(world, world_person(world, fact.person), fact.household, fact.dollars);
        break;
    case FACT_RISEN:
        visit_haunt(world, world_person(world, fact.person),
                    lot_object(&world->scene->lot, fact.object));
        break;
    case FACT_OBJECT_GONE:
        steps_object_gone(world, fact.object, fact.thing);
        break;
    case FACT_LOT_CHANGED:
        steps_lot_changed(world);
        break;
    }
}

static void route_facts(struct world *world)
{
    int failures = 0;

    do {
        for (int i = 0; i < world->facts.count; i++)
            if (world->facts.items[i].kind != FACT_FAILURE || ++failures <= CASCADE_MAX)
                route_fact(world, world->facts.items[i]);
        world->facts.count = 0;
        EACH_PTR (struct player, player, world->players) {
            world_focus(world, player_home(player));
            scenes_review(world);
            succession_review(world);
        }
        for (event_id last = chronicle_last(&world->chronicle); world->noticed < last;)
            wants_after_event(world, ++world->noticed);
    } while (world->facts.count > 0);
}

static void arm_night(struct world *world)
{
    alarm_set(&world->alarms, ALARM_NIGHT, 0, clock_next(world->now, world->tuning->town.night));
}

static void arm_hour(struct world *world)
{
    alarm_set(&world->player->alarms, ALARM_HOUR, 0, world->now - world->now % HOUR + HOUR);
}

static void note_morning_funds(struct world *world)
{
    if (world->now % DAY == world->tuning->clock.start)
        world->player->woke_with = world_household(world)->funds;
}

static void strike_hour(struct world *world)
{
    struct player *player = world->player;

    arm_hour(world);
    EACH_PTR (struct scene, scene, player->scenes) {
        world_focus(world, scene);
        EACH_PTR (struct body, body, scene->bodies) {
            struct person *person = world_person(world, body->id);

            if (player->unattended && !player->safe && body->visit == VISIT_NONE)
                dilemma_answer(world, person, true, NULL);
            dilemma_let_lapse(world, person);
            presence_hour(world, body);
            happenings_run(world, body);
            wants_review(world, person);
            orders_hour(world, body);
        }
    }
    confide_hour(world);
    schemes_hour(world);
    dilemma_follow_up(world);
    world_focus(world, player_home(player));
    bills_hour(world);
    projects_hour(world);
    visit_consider(world);
    note_morning_funds(world);
}

static void deliver_paper(struct world *world)
{
    int printed = world->chronicle.editions.count;

    editor_print(world);
    if (world->chronicle.editions.count == printed)
        return;
    const char *headline = VEC_LAST(world->chronicle.editions).stories.items[0].heading;

    EACH_PTR (const struct player, player, world->players) {
        world_focus(world, player_home(player));
        world_say(world, TONE_PLAIN, GAME_PAPER_MESSAGE "%s%s.", *headline ? ": " : "", headline);
    }
}

/* It starts from the first player, so that it does not matter who was the last to bed. */
static void fall_night(struct world *world)
{
    world_focus(world, player_home(world->players.items[0]));
    arm_night(world);
    passes_night(world);
    illness_night(world);
    economy_night(world);
    selling_night(world);
    EACH_PTR (const struct player, player, world->players) {
        world_focus(world, player_home(player));
        tenancy_night(world);
        pacing_night(world);
        life_release_trusts(world);
    }
    world_focus(world, player_home(world->players.items[0]));
    office_night(world);
    house_show_night(world);
    cup_discount_forgetting(world);
    plots_night(world);
    cup_night(world);
    EACH_PTR (const struct player, player, world->players) {
        world_focus(world, player_home(player));
        lot_forget_edits(&world->scene->lot.undo);
        lot_forget_edits(&world->scene->lot.redo);
        bonds_review(world);
    }
    world_focus(world, player_home(world->players.items[0]));
    weather_night(world);
    campaign_press_time(world);
    deliver_paper(world);
    seal_night(world);
}

static void action_finished(struct run run, int frame, bool whole)
{
    struct scope scope = run_scope(run);

    if (whole)
        visit_try_goals(&scope);
    presence_finished(run.world, run.body, run.task->frames.items[frame].action);
    wants_after_action(run, frame);
}

static void ring_for_body(struct world *world, struct body *body, enum alarm_kind kind)
{
    if (kind == ALARM_BODY)
        needs_settle(world, body);
    else if (kind == ALARM_BEDTIME)
        presence_bedtime(world, body);
    else if (kind == ALARM_THINK)
        autonomy_think(world, body);
    else if (kind == ALARM_ERRAND)
        dilemma_finish_errand(world, world_person(world, body->id));
    else if (kind == ALARM_WORK)
        work_tick(world, world_person(world, body->id));
    else
        steps_resume(run_of(world, body, (int)kind - ALARM_TASK), action_finished);
}

static void ring(struct world *world, struct alarm alarm)
{
    if (alarm.kind == ALARM_NIGHT) {
        fall_night(world);
    } else if (alarm.kind == ALARM_HOUR) {
        strike_hour(world);
    } else if (alarm.kind == ALARM_SCHOOL) {
        school_tick(world);
    } else if (alarm.kind == ALARM_HOUSEKEEPING) {
        passes_keep_house(world);
    } else if (alarm.kind == ALARM_VISIT) {
        visit_tick(world);
        travel_tick(world);
    } else if (alarm.kind == ALARM_TALK) {
        conversation_turn(world, alarm.owner, wants_after_social);
    } else if (alarm.kind == ALARM_OBJECT) {
        struct object *object = lot_object(&world->scene->lot, alarm.owner);

        if (object)
            objects_tick(world, object);
    } else if (world_body(world, alarm.owner)) {
        ring_for_body(world, world_body(world, alarm.owner), alarm.kind);
    }
}

simtime game_horizon(const struct world *world)
{
    return world->horizon ? world->horizon : WORLD_DAYS_MAX * DAY;
}

/* How far the player in focus may go: no one passes the night until everyone has reached it. */
static simtime limit_of(const struct world *world)
{
    simtime others = world_town_clock(world, world->player);
    simtime night = alarm_time(&world->alarms, ALARM_NIGHT, 0);

    return MIN(game_horizon(world), others == NEVER   ? NEVER
                                    : others >= night ? night + DAY
                                                      : night);
}

struct due {
    simtime time;
    struct alarms *alarms;
    struct scene *scene;
};

/* In one second, the player's own ring first, then each scene's, and then the town's. */
static struct due next_due(struct world *world, struct player *player)
{
    struct due due = {alarm_next_time(&player->alarms), &player->alarms, player_home(player)};
    simtime town = alarm_next_time(&world->alarms);

    EACH_PTR (struct scene, scene, player->scenes) {
        simtime time = alarm_next_time(&scene->alarms);

        if (time < due.time)
            due = (struct due){time, &scene->alarms, scene};
    }
    if (town < due.time && town <= world_town_clock(world, player))
        due = (struct due){town, &world->alarms, player_home(player)};
    return due;
}

simtime game_next_alarm(struct world *world)
{
    return next_due(world, world->player).time;
}

void game_advance(struct world *world, simtime until)
{
    struct player *player = world->player;
    struct alarm alarm;

    player->now = world->now;
    until = MAX(world->now, MIN(until, limit_of(world)));
    route_facts(world);
    for (struct due due; (due = next_due(world, player)).time <= until;) {
        world_focus(world, due.scene);
        world->now = player->now = due.time;
        alarm_take(due.alarms, until, &alarm);
        ring(world, alarm);
        route_facts(world);
    }
    world_focus_player(world, player);
    world->now = player->now = until;
}

bool game_can_wait(const struct world *world, struct text *why)
{
    return world->now < game_horizon(world) ||
           text_fail(why,
                     "this game is as old, or as large, as one may be here: its clock has stopped");
}

void game_wait(struct world *world, simtime until, enum tone stop)
{
    until = MIN(until, limit_of(world));
    for (simtime day_ends = world->now + DAY; world->now < until;) {
        int seen = world->player->messages_ever;
        simtime next = stop < TONE_COUNT ? game_next_alarm(world) : until;

        game_advance(world, MIN(next, MIN(day_ends, until)));
        if (world_tone_since(world, seen) >= stop ||
            (world->now == day_ends && interrupt_pending()))
            return;
        day_ends += world->now == day_ends ? DAY : 0;
    }
}

void game_skip(struct world *world, simtime until, enum tone stop)
{
    world->player->skipping = true;
    autonomy_wake(world);
    game_wait(world, until, stop);
    world->player->skipping = false;
}

void game_settle(struct world *world)
{
    game_advance(world, world->now);
}

void game_start_town(struct world *world)
{
    deliver_paper(world);
    arm_night(world);
    alarm_set(&world->alarms, ALARM_HOUSEKEEPING, 0,
              world->now + world->tuning->plots.housekeeping);
}

void game_start_player(struct world *world)
{
    school_arm(world);
    arm_hour(world);
    game_settle(world);
    note_morning_funds(world);
}

void game_set_safe(struct world *world, bool safe)
{
    world->player->safe = safe;
    care_review_all(world);
    autonomy_wake(world);
}

static bool has_emergency(const struct world *world)
{
    EACH_PTR (const struct scene, scene, world->player->scenes)
        EACH_PTR (const struct object, object, scene->lot.objects)
            if (object->def->urgent)
                return true;
    return false;
}

void game_skip_to_morning(struct world *world, enum tone stop)
{
    const simtime morning = clock_next(world->now, world->tuning->clock.start);
    simtime was;

    do {
        was = world->now;
        game_skip(world, morning, stop);
    } while (world->now > was && world->now < morning && morning - world->now <= HOUR &&
             !has_emergency(world) && !dilemma_waiting(world));
}

bool game_is_quiet(const struct world *world)
{
    EACH_PTR (const struct scene, scene, world->player->scenes)
        EACH_PTR (const struct body, body, scene->bodies)
            if (body->visit == VISIT_NONE && !body_asleep(body) && !body_out(body))
                return false;
    return !has_emergency(world);
}
