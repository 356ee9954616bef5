#include "paper/margin.h"

#include "base/utf8.h"
#include "person/kin.h"
#include "world/knowledge.h"
#include "world/prose.h"

enum { ROWS_FOR_A_MOVE = 2, ROWS_FOR_A_SECRET = 2, PROMPT_RESTS = 6 };

static const struct knower *knower_in(const struct world *world, const struct player *player,
                                      const struct secret *secret)
{
    const struct knower *best = knowledge_in_household(world, player, secret);

    /* A lie in print is a secret only to those who see through it, and until it is corrected. */
    return secret->printed && best && (!best->traced || !secret->informant) ? NULL : best;
}

static bool is_on_the_page(const struct desk *desk, const struct secret *secret)
{
    EACH (const struct story, story, desk->edition.stories)
        if (story->events.count > 0 &&
            (story->events.items[0] == secret->event ||
             (story->section < SECTION_COLUMN &&
              chronicle_involves(chronicle_event(&desk->world->chronicle, story->events.items[0]),
                                 secret->shamed))))
            return true;
    return false;
}

static int fingerprint_of(const struct player *player, const struct secret *secret, bool topical)
{
    const int parts[] = {player->household, secret->event, topical};
    unsigned mixed = 0;

    for (int i = 0; i < COUNT_OF(parts); i++)
        mixed = (mixed + (unsigned)parts[i]) * 2654435761U;
    return (int)(mixed >> 1);
}

/* A secret is noted when it is learned, and once more, much later, if it bears on the page. */
static bool is_due(const struct desk *desk, const struct player *player,
                   const struct secret *secret)
{
    const struct chronicle *chronicle = &desk->world->chronicle;
    const int noted = prose_last_printed(chronicle, fingerprint_of(player, secret, false));

    return !prose_last_printed(chronicle, fingerprint_of(player, secret, true)) &&
           (!noted ||
            (desk->edition.day - noted > desk->settings->cooldown && is_on_the_page(desk, secret)));
}

static const struct secret *secret_for(const struct desk *desk, const struct player *player)
{
    const struct secret *best = NULL;

    EACH (const struct secret, secret, desk->world->town.intrigue.secrets)
        if (knower_in(desk->world, player, secret) && is_due(desk, player, secret) &&
            !(best && is_on_the_page(desk, best)))
            best = secret;
    return best;
}

int margin_rows(const struct desk *desk)
{
    EACH_PTR (const struct player, player, desk->world->players)
        if (secret_for(desk, player))
            return ROWS_FOR_A_MOVE + ROWS_FOR_A_SECRET;
    return ROWS_FOR_A_MOVE;
}

/* The text is taken. */
static bool add(struct desk *desk, const char *title, const char *shape, struct text *text,
                event_id event)
{
    struct story story = {SECTION_MARGIN, mem_strdup(shape), utf8_capitals(title), text_take(text),
                          .reader = desk->world->player->household};

    if (event)
        VEC_PUSH(story.events, event);
    VEC_PUSH(desk->edition.margins, story);

    bool fits = desk_rows_left(desk) >= 0;

    if (!fits)
        chronicle_free_story(&desk->edition.margins.items[--desk->edition.margins.count]);
    return fits;
}

static void add_secret(struct desk *desk)
{
    struct world *world = desk->world;
    const struct secret *secret = secret_for(desk, world->player);
    struct text text = {0};

    if (!secret)
        return;

    const struct knower *knower = knower_in(world, world->player, secret);
    const struct event *event = chronicle_event(&world->chronicle, secret->event);
    struct scope scope = scope_of_event(world, event);

    scope.telling = &(struct telling){0};
    if (knower->source && knower->source == scope.actor)
        text_addf(&text, "%s has been told at first hand that ",
                  world_person(world, knower->person)->first);
    else if (knower->source && knower->person == scope.actor)
        text_addf(&text, "%s has warned %s of a story that ",
                  world_person(world, knower->source)->first,
                  world_person(world, knower->person)->first);
    else if (knower->source)
        text_addf(&text, "%s has it from %s that ", world_person(world, knower->person)->first,
                  world_person(world, knower->source)->first);
    else
        text_add(&text, chronicle_involves(event, knower->person) ? "The paper does not know that "
                                                                  : "You know that ");
    phrase_write(secret->liar && !knower->traced ? event->kind->claim : event->kind->clause, &scope,
                 &text);
    text_add(&text, ".");
    VEC_FREE(scope.telling->named);
    if (add(desk, desk->settings->margin_title, "ourselves", &text, event->id))
        prose_note_printed(world,
                           fingerprint_of(world->player, secret, is_on_the_page(desk, secret)),
                           desk->settings->lifetime);
}

/* As in ", Albert's father,". */
static void write_kinship(struct world *world, person_id asker, struct text *out)
{
    const struct person *person = world_person(world, asker);

    EACH (const person_id, id, *world_members(world)) {
        const struct person *member = world_person(world, *id);
        const char *relation = kin_name(world, member, person);

        if (relation) {
            text_addf(out, ", %s's %s,", member->first, relation);
            return;
        }
    }
}

static void write_ask(const struct desk *desk, struct text *out)
{
    struct world *world = desk->world;

    EACH (const struct plan, plan, world->town.intrigue.plans) {
        const struct move_def *move = plan->intent.move;

        if (out->length > 0 || !world_plan_awaits(world, plan, world->player) ||
            world->player->safe || move == world->tuning->intrigue.note)
            continue;
        town_write_owner(&world->town, plan->intent.actor, out);
        write_kinship(world, plan->intent.actor, out);
        text_addf(out, " wants %s's answer by %s, about %s.",
                  world_person(world, plan->intent.other)->first,
                  clock_weekday(world->tuning, plan->due),
                  move->concerning ? move->concerning : move->name);
    }
}

/* An entry in the register that is only counted does not tell the reader of it. */
static bool is_printed(const struct desk *desk, event_id id)
{
    EACH (const struct story, story, desk->edition.stories) {
        const int named = story->section == SECTION_REGISTER ? desk->settings->register_names : 1;

        for (int i = 0; i < MIN(named, story->events.count); i++)
            if (story->events.items[i] == id)
                return true;
    }
    return false;
}

/* A prompt with no condition is written for onlookers, and would set a household on its own. */
static const struct phrase *prompt_for(struct world *world, const struct event *event,
                                       const struct scope *scope)
{
    const bool own = person_ids_have(world_members(world), scope->actor);

    EACH (const struct phrasing, prompt, event->kind->prompt)
        if (prompt->condition ? expr_holds(prompt->condition, scope) : !own)
            return prompt->phrase;
    return NULL;
}

/* The first that the page's stories suggest. */
static event_id write_prompt(struct desk *desk, struct text *out)
{
    EACH (const struct item, item, desk->items) {
        const struct event *event = chronicle_event(&desk->world->chronicle, item->event);
        struct scope scope = scope_of_event(desk->world, event);

        scope.private = true;
        const struct phrase *prompt = !item->muted && is_printed(desk, event->id)
                                          ? prompt_for(desk->world, event, &scope)
                                          : NULL;
        int fingerprint =
            (int)((event->kind->sym.stream * 31 + (uint64_t)desk->world->player->household) &
                  INT32_MAX);
        int last = prompt ? prose_last_printed(&desk->world->chronicle, fingerprint) : 0;

        if (!prompt || (last && desk->edition.day - last < PROMPT_RESTS))
            continue;
        prose_note_printed(desk->world, fingerprint, 0);
        phrase_write(prompt, &scope, out);
        return event->id;
    }
    return 0;
}

/* Each has its own line, since each leads to its own page. */
static void add_move(struct desk *desk)
{
    struct chronicle *chronicle = &desk->world->chronicle;
    const int wordings = chronicle->wordings.count;
    struct text text = {0};

    write_ask(desk, &text);
    if (text.length > 0)
        add(desk, desk->settings->move_title, "move", &text, 0);

    event_id event = write_prompt(desk, &text);

    if (text.length > 0 && !add(desk, desk->settings->move_title, "move", &text, event))
        chronicle->wordings.count = wordings;
    text_free(&text);
}

void margin_add_all(struct desk *desk)
{
    struct world *world = desk->world;
    struct scene *was = world->scene;

    EACH_PTR (const struct player, player, world->players) {
        if (world_members_of(world, player)->count == 0)
            continue;
        world_focus(world, player_home(player));
        add_secret(desk);
        add_move(desk);
    }
    world_focus(world, was);
}
