#include "world/world.h"

#include <stdlib.h>
#include <strings.h>

#include "world/prose.h"
#include "world/scope.h"

struct player *world_add_player(struct world *world)
{
    struct player *player = mem_alloc(sizeof *player);

    player->now = world->players.count ? world_town_clock(world, NULL) : 0;
    player->free_will = true;
    player_add_scene(player);
    VEC_PUSH(world->players, player);
    return player;
}

struct world *world_new(const struct tuning *tuning)
{
    struct world *world = mem_alloc(sizeof *world);

    world->tuning = tuning;
    world->difficulty = tuning->stakes.mildest;
    world_focus(world, player_home(world_add_player(world)));
    return world;
}

struct world *world_new_empty(const struct tuning *tuning, uint64_t seed)
{
    struct world *world = world_new(tuning);

    world->seed = seed;
    world->lifespan = tuning->household.lifespan;
    VEC_PUSH(world->town.households, (struct household){0});
    world->player->household = 1;
    return world;
}

void world_free(struct world *world)
{
    if (!world)
        return;
    EACH_PTR (struct player, player, world->players)
        player_free(player);
    EACH_PTR (struct bond, bond, world->bonds)
        bond_free(bond);
    EACH (struct lot, lot, world->lots)
        lot_free(lot);
    EACH (struct dynasty, dynasty, world->dynasties) {
        free(dynasty->name);
        free(dynasty->record);
        VEC_FREE(dynasty->forebears);
    }
    EACH (struct mod, mod, world->mods)
        free(mod->name);
    VEC_FREE(world->players);
    VEC_FREE(world->bonds);
    VEC_FREE(world->lots);
    VEC_FREE(world->dynasties);
    VEC_FREE(world->mods);
    VEC_FREE(world->facts);
    alarms_free(&world->alarms);
    struct archive *archive = world->chronicle.archive;

    if (archive && archive->source.release)
        archive->source.release(archive->source.context);
    if (archive)
        text_free(&archive->damage);
    free(archive);
    town_free(&world->town);
    chronicle_free(&world->chronicle);
    free(world->tallies);
    text_free(&world->lost);
    arena_free(&world->arena);
    free(world);
}

struct scene *world_focus(struct world *world, struct scene *scene)
{
    struct scene *was = world->scene;

    if (scene == was)
        return was;
    for (int i = 0; was && i < was->bodies.count; i++)
        world_person(world, was->bodies.items[i]->id)->body = NULL;
    EACH_PTR (struct body, body, scene->bodies)
        world_person(world, body->id)->body = body;
    if (scene->player != world->player)
        world->now = scene->player->now;
    world->scene = scene;
    world->player = scene->player;
    return was;
}

struct body *world_focus_on(struct world *world, person_id id)
{
    const struct person *person = world_person(world, id);
    const struct player *player = person ? world_player_of(world, person->household) : NULL;
    struct scene *scene = player ? player_scene_of(player, id) : NULL;

    if (!scene)
        return NULL;
    world_focus(world, scene);
    return person->body;
}

void world_focus_player(struct world *world, struct player *player)
{
    const person_ids *members = world_members_of(world, player);

    if (members->count == 0 || !world_focus_on(world, members->items[0]))
        world_focus(world, player_home(player));
}

simtime world_town_clock(const struct world *world, const struct player *but)
{
    simtime earliest = NEVER;

    EACH_PTR (const struct player, player, world->players)
        earliest = player == but ? earliest : MIN(earliest, player->now);
    return earliest;
}

struct player *world_player_called(const struct world *world, const char *name)
{
    EACH_PTR (struct player, player, world->players)
        if (name && player->name && strcasecmp(player->name, name) == 0)
            return player;
    return NULL;
}

void world_replace(struct world *world, struct world *fresh)
{
    const struct world old = *world;

    *world = *fresh;
    *fresh = old;
    if (world->chronicle.archive)
        world->chronicle.archive->world = world;
    world_free(fresh);
}

bool world_looks_after(const struct world *world, const struct person *person)
{
    const struct player *player = world_player_of(world, person->household);

    return player ? player->safe
                  : person->household && town_household(&world->town, person->household)->sheltered;
}

const struct lot *world_known_lot(const struct world *world, home_id home)
{
    EACH_PTR (const struct player, player, world->players)
        if (player_home(player)->lot.home == home)
            return &player_home(player)->lot;
    EACH (const struct lot, lot, world->lots)
        if (lot->home == home)
            return lot;
    return NULL;
}

void world_tally(const struct world *world, const struct symbol *def, fixed expected, int count)
{
    if (world->tallies) {
        world->tallies[def->serial].expected += expected;
        world->tallies[def->serial].count += count;
    }
}

bool world_gives_free_will(const struct world *world, const struct body *body)
{
    if (body->visit != VISIT_NONE || body->stage < world->tuning->household.able)
        return true;
    return world->player->free_will || world->player->skipping || world->player->safe;
}

void world_remark(struct world *world, struct remark remark)
{
    if (world->player->remarks.count >= REMARKS_KEPT) {
        free(world->player->remarks.items[0].text);
        VEC_REMOVE(world->player->remarks, 0);
    }
    VEC_PUSH(world->player->remarks, remark);
}

struct point world_body_at(const struct world *world, const struct body *body)
{
    int64_t tiles = (world->now - body->set_off) / world->tuning->lot.tile_time;

    tiles = MIN(tiles, body->path.count);
    return tiles > 0 ? body->path.items[tiles - 1] : body->at;
}

struct body *world_body_on(const struct world *world, struct point at, person_id preferred)
{
    struct body *found = NULL;

    EACH_PTR (struct body, body, world->scene->bodies)
        if (!body_out(body) && point_equal(world_body_at(world, body), at) &&
            (!found || body->id == preferred))
            found = body;
    return found;
}

static char *taken_unless_empty(struct text *text)
{
    return text->length ? text_take(text) : (text_free(text), NULL);
}

/* People change, and are forgotten, so their reasons are put into words at once. */
static void write_reasons(struct world *world, struct event *event)
{
    struct scope scope = scope_of_event(world, event), of_motive = scope;
    struct text why = {0}, tie = {0};

    of_motive.other = event->reasons.about;
    if (event->reasons.motive)
        phrase_write(phrasing_first(chronicle_accounts(event), &of_motive), &of_motive, &why);
    const struct phrase *own = phrasing_first(&event->kind->why, &scope);

    text_add(&why, own && why.length ? " " : "");
    phrase_write(own, &scope, &why);
    if (scope.other)
        phrase_write(phrasing_first(&world->tuning->intrigue.ties, &scope), &scope, &tie);
    event->why = taken_unless_empty(&why);
    event->tie = taken_unless_empty(&tie);
}

event_id world_record(struct world *world, struct event event)
{
    event.time = world->now;
    event.days = MAX(event.days, 0); /* in a town's past, someone may leave a job before it began */
    event.cause = event.cause ? event.cause : world->cause;
    /* A town's past is not made in order. */
    if (event.cause && event.time < world->began &&
        chronicle_event(&world->chronicle, event.cause)->time > event.time)
        event.cause = 0;
    event.secret = event.kind->secret;
    if (!event.home)
        event.home = town_home_of(&world->town, world_person(world, event.people.items[0]));
    if (event.post && !event.business) {
        const struct place_def *at = world_person(world, event.people.items[0])->workplace;

        at = at ? at : event.post->at;
        event.business = at ? town_site(&world->town, at)->business : 0;
    }
    event.id = chronicle_last(&world->chronicle) + 1;
    VEC_PUSH(world->chronicle.events, event);
    if (event.reasons.motive || event.kind->why.count > 0)
        write_reasons(world, &VEC_LAST(world->chronicle.events));
    return event.id;
}

void world_post(struct world *world, struct fact fact)
{
    fact.scene = world->scene;
    VEC_PUSH(world->facts, fact);
}

enum tone world_tone_since(const struct world *world, int seen)
{
    enum tone tone = TONE_PLAIN;

    for (int i = MAX(0, world->player->messages.count - (world->player->messages_ever - seen));
         i < world->player->messages.count; i++)
        tone = MAX(tone, world->player->messages.items[i].tone);
    return tone;
}

void world_weigh_last(struct world *world, enum weight weight)
{
    if (world->player->messages.count > 0 && VEC_LAST(world->player->messages).time == world->now)
        VEC_LAST(world->player->messages).weight = weight;
}

void world_weigh_told(struct world *world, person_id id, enum weight weight)
{
    struct player *player = world_player_of(world, world_person(world, id)->household);

    if (player)
        player_weigh(player, player->messages_ever - 1, weight);
}

void world_mark_loss(struct world *world)
{
    world_weigh_last(world, WEIGHT_GREAT);
    if (world->player->messages.count > 0)
        text_addf(&world->player->losses, "Day %d: %s\n", clock_day(world->now),
                  VEC_LAST(world->player->messages).text);
}

void world_say(struct world *world, enum tone tone, const char *format, ...)
{
    struct text text = {0};
    va_list args;

    va_start(args, format);
    text_vaddf(&text, format, args);
    va_end(args);
    if (text.length == 0) {
        text_free(&text);
        return;
    }
    text_capitalise(&text, 0);
    if (world->player->messages.count >= MESSAGES_KEPT) {
        free(world->player->messages.items[0].text);
        VEC_REMOVE(world->player->messages, 0);
    }
    struct message message = {world->now, tone, text_take(&text), WEIGHT_USUAL};

    VEC_PUSH(world->player->messages, message);
    world->player->messages_ever++;
}

event_id world_record_for(struct world *world, struct event event, person_id first, owner_id second)
{
    VEC_PUSH(event.people, first);
    if (second > 0 && second != first)
        VEC_PUSH(event.people, second);
    return world_record(world, event);
}

void world_tell(struct world *world, owner_id whom, enum tone tone, const char *format, ...)
{
    const struct person *person = world_person(world, whom);
    const struct player *player = person ? world_player_of(world, person->household) : NULL;
    struct text text = {0};
    va_list args;

    if (!player)
        return;
    va_start(args, format);
    text_vaddf(&text, format, args);
    va_end(args);
    simtime now = world->now;
    struct scene *focus = world_focus(world, player_home(player));

    world_say(world, tone, "%s", text_str(&text));
    world_focus(world, focus);
    world->now = now;
    text_free(&text);
}
