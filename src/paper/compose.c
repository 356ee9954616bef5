#include "paper/compose.h"

#include "base/utf8.h"
#include "paper/clippings.h"
#include "paper/introduce.h"
#include "world/prose.h"

/* A story that is longer than so many bytes gets no further wry line. */
enum { ROOM_FOR_A_QUOTE = 290, ROOM_FOR_A_CLOSING = 250, ROOM_IN_A_SHORT_ONE = 150 };

/* How soon a phrasing can be used again. */
enum wear { WEAR_NEVER, WEAR_COOLDOWN, WEAR_LIFETIME };

struct copy {
    const struct brief *brief;
    const struct story_def *shape;
    struct scope scope;
    struct text text;
    event_ids events;
};

void compose_sentence(struct world *world, const struct event *event, struct text *out)
{
    struct telling telling = {0};
    struct scope scope = scope_of_event(world, event);
    size_t start = out->length;

    if (event->text) {
        text_add(out, event->text);
        return;
    }
    scope.telling = &telling;
    if (event->kind->clause)
        phrase_write(event->kind->clause, &scope, out);
    else
        text_addf(out, "%s: %s", world_person(world, scope.actor)->first, event->kind->sym.id);
    text_capitalise(out, start);
    text_add(out, ".");
    VEC_FREE(telling.named);
}

static bool has_run_lately(const struct world *world, const struct story_def *shape)
{
    const struct chronicle *chronicle = &world->chronicle;

    for (int ago = 0; ago < world->tuning->paper.cooldown; ago++) {
        const struct edition *edition =
            chronicle_edition(chronicle, chronicle_latest(chronicle) - ago);

        for (int i = 0; edition && i < edition->stories.count; i++)
            if (strcmp(edition->stories.items[i].shape, shape->sym.id) == 0)
                return true;
    }
    return false;
}

static bool write_phrasing(const phrasing_list *phrasings, const struct scope *scope,
                           enum wear wear, struct text *out)
{
    scope->telling->strict = wear != WEAR_NEVER;
    scope->telling->rests = wear == WEAR_LIFETIME ? scope->world->tuning->paper.lifetime : 0;
    return prose_write(phrasings, scope, out) && out->length > 0;
}

static bool add_sentence(struct copy *copy, const phrasing_list *phrasings,
                         const struct scope *scope, enum wear wear)
{
    struct text sentence = {0};
    bool written = write_phrasing(phrasings, scope, wear, &sentence);

    text_capitalise(&sentence, 0);
    text_add(&copy->text, copy->text.length && written ? " " : "");
    text_add(&copy->text, text_str(&sentence));
    text_free(&sentence);
    return written;
}

/* Many kinds of event share the plain shape's words, so it is the kind that rests. */
static bool add_opening(struct copy *copy, const struct story_def *shape, enum wear wear)
{
    struct world *world = copy->scope.world;
    const int fingerprint = (int)(copy->brief->event->kind->sym.stream * 19 & INT32_MAX);

    if (shape != world->tuning->paper.plain)
        return add_sentence(copy, &shape->opening, &copy->scope, wear);
    if (wear != WEAR_NEVER && prose_last_printed(&world->chronicle, fingerprint))
        return false;
    prose_note_printed(world, fingerprint, 0);
    return add_sentence(copy, &shape->opening, &copy->scope, WEAR_NEVER);
}

/* Draws among the shapes that fit, until one has an opening. */
static bool open_story(struct copy *copy, enum wear wear)
{
    const struct brief *brief = copy->brief;
    const struct world *world = copy->scope.world;
    int count = brief->event->kind->shapes.count, drawn;
    int *weights = mem_alloc((size_t)count * sizeof *weights);
    const struct story_def *const *shapes = brief->event->kind->shapes.items;

    for (int i = 0; i < count; i++)
        if (shapes[i]->column == brief->column &&
            (brief->section != SECTION_LEAD || shapes[i]->headline.count > 0) &&
            expr_holds(shapes[i]->when, &copy->scope))
            weights[i] = shapes[i]->weight *
                         (has_run_lately(world, shapes[i]) ? 1 : world->tuning->paper.fresh_shape);
    do {
        int64_t total = 0;

        drawn = -1;
        for (int i = 0; i < count; i++)
            if (pcg_offer(copy->scope.telling->dice, &total, weights[i]))
                drawn = i;
        if (drawn >= 0)
            weights[drawn] = 0;
    } while (drawn >= 0 && !add_opening(copy, shapes[drawn], wear));
    free(weights);
    copy->shape = drawn >= 0 ? shapes[drawn] : NULL;
    return drawn >= 0;
}

static bool add_looking_back(struct copy *copy, const phrasing_list *phrasings, event_id then,
                             event_id earlier)
{
    struct scope scope = copy->scope;

    scope.then = then;
    scope.earlier = earlier;
    return add_sentence(copy, phrasings, &scope, WEAR_NEVER);
}

/* A secret is one affair, whether it is being spread, withdrawn or traced. */
static event_id affair_of(const struct chronicle *chronicle, event_id id)
{
    const event_id topic = chronicle_event(chronicle, id)->topic;

    return topic ? topic : id;
}

static bool draws_on(const struct chronicle *chronicle, const struct story *story, event_id affair)
{
    EACH (const event_id, id, story->events)
        if (affair_of(chronicle, *id) == affair)
            return true;
    return false;
}

/* The grounds of a move may have been spelled out in two stories lately, which is enough. */
static bool is_well_aired(const struct copy *copy, event_id grounds)
{
    enum { TELLINGS = 2 };
    const struct world *world = copy->scope.world;
    const struct chronicle *chronicle = &world->chronicle;
    int told = 0;

    if (!grounds || !copy->brief->event->reasons.motive)
        return false;
    for (int ago = 0; ago < world->tuning->paper.cooldown; ago++) {
        const struct edition *edition =
            chronicle_edition(chronicle, chronicle_latest(chronicle) - ago);

        for (int i = 0; edition && i < edition->stories.count; i++)
            told += edition->stories.items[i].section < SECTION_COLUMN &&
                    draws_on(chronicle, &edition->stories.items[i], affair_of(chronicle, grounds));
    }
    return told >= TELLINGS;
}

static void add_causes(struct copy *copy)
{
    const struct paper_settings *settings = &copy->scope.world->tuning->paper;
    const struct brief *brief = copy->brief;

    if (is_well_aired(copy, brief->cause) &&
        add_sentence(copy, &settings->recap, &copy->scope, WEAR_NEVER)) {
        person_ids_remove(&copy->events, brief->origin);
        return;
    }
    if (brief->cause &&
        !add_sentence(copy, &copy->shape->because, &copy->scope,
                      brief->column ? WEAR_COOLDOWN : WEAR_NEVER) &&
        (brief->column || !brief_cause_explains_itself(copy->scope.world, brief) ||
         !add_sentence(copy, &settings->because, &copy->scope, WEAR_NEVER)))
        person_ids_remove(&copy->events, brief->cause);
    if (brief->origin &&
        (is_well_aired(copy, brief->origin) ||
         !add_looking_back(copy, &settings->origin, brief->origin,
                           person_ids_have(&copy->events, brief->cause) ? brief->cause : 0)))
        person_ids_remove(&copy->events, brief->origin);
}

/*
 * Some events are told as the doing of a business or of somebody else, and read oddly in a life.
 * For the head of a family, whom the reader knows, it is enough to be named.
 */
static bool is_their_deed(struct world *world, event_id id, const struct person *person)
{
    struct text sentence = {0};

    compose_sentence(world, chronicle_event(&world->chronicle, id), &sentence);
    const char *name = strstr(text_str(&sentence), person->first);
    const bool theirs = name && (name == sentence.data || person->led);

    text_free(&sentence);
    return theirs;
}

static int fingerprint_of_deed(const struct world *world, event_id id)
{
    return (int)(chronicle_event(&world->chronicle, id)->kind->sym.stream * 7 & INT32_MAX);
}

/* Most people have married and quarrelled, and no two obituaries should read alike. */
static bool can_be_remembered(struct world *world, event_id id, const struct person *person)
{
    return (person->dynasty ||
            !prose_last_printed(&world->chronicle, fingerprint_of_deed(world, id))) &&
           is_their_deed(world, id, person);
}

/* What follows their name in a deed that is theirs alone and has no asides. Else null. */
static const char *predicate_of(const struct text *deed, const struct person *person)
{
    const size_t length = strlen(person->first);
    const char *text = text_str(deed);

    if (strncmp(text, person->first, length) != 0 || text[length] != ' ' || strchr(text, ',') ||
        strstr(text, " and "))
        return NULL;
    return text + length;
}

/* Two plain deeds make one sentence, so that a life does not read as a list. */
static bool join_deed(struct copy *copy, event_id last, event_id next)
{
    struct world *world = copy->scope.world;
    const struct person *person = world_person(world, copy->scope.actor);
    const event_id ids[] = {last, next};
    struct text deeds[COUNT_OF(ids)] = {0};
    struct telling trial = {.dice = copy->scope.telling->dice};

    EACH (const person_id, id, copy->scope.telling->named)
        VEC_PUSH(trial.named, *id);
    for (int i = 0; i < COUNT_OF(ids); i++) {
        const struct event *event = chronicle_event(&world->chronicle, ids[i]);
        struct scope scope = scope_of_event(world, event);

        scope.telling = &trial;
        phrase_write(event->kind->clause, &scope, &deeds[i]);
    }
    const char *more = predicate_of(&deeds[0], person) ? predicate_of(&deeds[1], person) : NULL;

    if (more) {
        copy->text.length--; /* the full stop */
        text_addf(&copy->text, ", and later%s.", more);
        EACH (const person_id, id, trial.named)
            person_ids_add(&copy->scope.telling->named, *id);
    }
    VEC_FREE(trial.named);
    text_free(&deeds[0]);
    text_free(&deeds[1]);
    return more != NULL;
}

static void add_obituary(struct copy *copy)
{
    enum { DEEDS_OF_THE_PLAYED = 5 };
    struct world *world = copy->scope.world;
    const struct person *person = world_person(world, copy->scope.actor);
    int most = person->dynasty ? DEEDS_OF_THE_PLAYED
                               : (int)copy->brief->length + !copy->brief->angle.pattern;
    event_ids told = {0};

    EACH (const event_id, id, copy->events)
        VEC_PUSH(told, *id);
    /* A pattern tells its own, further down. */
    if (copy->brief->angle.pattern && copy->brief->angle.then)
        VEC_PUSH(told, copy->brief->angle.then);
    event_ids deeds = clippings_best(world, person, most, &told, can_be_remembered);
    event_id last = 0;
    bool joined = false;

    VEC_FREE(told);
    EACH (const event_id, id, deeds) {
        joined = last && !joined && join_deed(copy, last, *id);
        if (!joined && !add_looking_back(copy, &world->tuning->paper.deed, *id, last))
            continue;
        prose_note_printed(world, fingerprint_of_deed(world, *id), 0);
        VEC_PUSH(copy->events, *id);
        last = *id;
    }
    if (person->dynasty)
        phrase_write(world->tuning->dynasty.tribute, &copy->scope, &copy->text);
    VEC_FREE(deeds);
}

/* The reasons that were kept with the event. They are a kind's own words, and so wear out as one.
 */
static bool add_why(struct copy *copy)
{
    struct world *world = copy->scope.world;
    const struct event *event = copy->brief->event;
    int fingerprint = (int)(~event->kind->sym.stream & INT32_MAX);

    if (copy->brief->column || !event->why || event->reasons.motive ||
        prose_last_printed(&world->chronicle, fingerprint))
        return false;
    prose_note_printed(world, fingerprint, world->tuning->paper.lifetime);
    text_addf(&copy->text, " %s", event->why);
    return true;
}

/* A remark on the news would seem to be a remark on whatever else had been told in between. */
static bool has_digressed(const struct copy *copy)
{
    const struct brief *brief = copy->brief;

    return brief->angle.pattern || person_ids_have(&copy->events, brief->origin) ||
           (brief->event->move && person_ids_have(&copy->events, brief->cause));
}

/* One line with no fact in it may follow the facts: or in a short lead, a quote and a closing. */
static void add_colour(struct copy *copy, const struct scope *angled)
{
    const struct pattern_def *pattern = copy->brief->angle.pattern;
    const bool full = copy->brief->length == LENGTH_FULL;

    if (copy->text.length > (full ? ROOM_FOR_A_QUOTE : ROOM_IN_A_SHORT_ONE) ||
        (pattern && add_sentence(copy, &pattern->closing, angled, WEAR_LIFETIME)) ||
        (copy->events.count == 1 && add_why(copy)))
        return;
    if (add_sentence(copy, &copy->shape->quote, &copy->scope, WEAR_LIFETIME)) {
        if (copy->text.length > ROOM_FOR_A_CLOSING || copy->text.data[copy->text.length - 1] == '"')
            return;
    } else if (!has_digressed(copy) &&
               add_sentence(copy, &copy->shape->detail, &copy->scope, WEAR_LIFETIME)) {
        return;
    }
    if (full && !has_digressed(copy))
        add_sentence(copy, &copy->shape->closing, &copy->scope, WEAR_LIFETIME);
}

static void bear_in_mind(const struct copy *copy, person_id id)
{
    if (id && !chronicle_involves(copy->brief->event, id))
        person_ids_add(&copy->scope.telling->named, id);
}

/* A headline is read first, so a first name in it must not be one that the reader has for another.
 */
static void recall_namesakes(const struct copy *copy)
{
    const struct world *world = copy->scope.world;
    const struct edition *page = copy->brief->page;

    EACH (const person_id, id, world->chronicle.cast)
        bear_in_mind(copy, *id);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        bear_in_mind(copy, world->town.council.seats[seat]);
    for (int i = 0; page && i < page->stories.count; i++)
        if (page->stories.items[i].events.count > 0)
            EACH (
                const person_id, id,
                chronicle_event(&world->chronicle, page->stories.items[i].events.items[0])->people)
                bear_in_mind(copy, *id);
}

static char *headline_of(const struct copy *copy, const struct scope *angled)
{
    const struct pattern_def *pattern = copy->brief->angle.pattern;
    struct text plain = {0};

    if (copy->brief->section < SECTION_COLUMN)
        recall_namesakes(copy);
    if (copy->brief->section < SECTION_COLUMN &&
        !(pattern && !copy->brief->angle.resting &&
          write_phrasing(&pattern->headline, angled, WEAR_COOLDOWN, &plain)) &&
        !write_phrasing(&copy->shape->headline, &copy->scope, WEAR_COOLDOWN, &plain) &&
        !write_phrasing(&copy->shape->headline, &copy->scope, WEAR_NEVER, &plain))
        write_phrasing(&copy->scope.world->tuning->paper.headline, &copy->scope, WEAR_NEVER,
                       &plain);

    char *headline = utf8_capitals(text_str(&plain));

    text_free(&plain);
    return headline;
}

static bool leaves_a_played_child(const struct world *world, person_id parent)
{
    EACH (const person_id, id, world_person(world, parent)->children)
        if (world_plays(world, world_person(world, *id)))
            return true;
    return false;
}

/* News that was promised is printed even beside an obituary, and must then allow for it. */
static bool add_deaths_since(struct copy *copy)
{
    const struct event *event = copy->brief->event;
    const size_t length = copy->text.length;

    for (int i = 0; i < MIN(event->people.count, 2); i++) {
        const struct person *person = world_person(copy->scope.world, event->people.items[i]);

        if (person->residency != RESIDENCY_DEAD || person->ended <= event->id ||
            !strstr(text_str(&copy->text), person->first))
            continue;
        text_add(&copy->text, " ");
        scope_write_name(&copy->scope, person, &copy->text);
        text_add(&copy->text, " has since died.");
    }
    return copy->text.length > length;
}

static void write_body(struct copy *copy, const struct scope *angled)
{
    struct world *world = copy->scope.world;
    const struct brief *brief = copy->brief;
    const bool obituary = brief->event->kind == world->tuning->town.death && !brief->column;

    if (!brief->column && brief->length != LENGTH_BARE)
        introduce_subject(world, &copy->events, copy->scope.telling, &copy->text);
    if (obituary)
        add_sentence(copy, &world->tuning->paper.served, &copy->scope, WEAR_NEVER);
    add_causes(copy);
    if (brief->length != LENGTH_BARE)
        add_sentence(copy, &copy->shape->fact, &copy->scope, WEAR_NEVER);
    if (obituary)
        add_obituary(copy);
    if (obituary)
        add_sentence(copy, &world->tuning->paper.survivors, angled,
                     copy->scope.other || leaves_a_played_child(world, copy->scope.actor)
                         ? WEAR_NEVER
                         : WEAR_COOLDOWN);
    /* The last of the facts, since its closing is a remark on it. */
    if (brief->angle.pattern) {
        add_sentence(copy, &brief->angle.pattern->text, angled, WEAR_NEVER);
        patterns_note_use(world, &brief->angle);
    }
    if (!obituary && !brief->column && add_deaths_since(copy))
        return;
    if (brief->length != LENGTH_BARE)
        add_colour(copy, angled);
}

bool compose_story(struct world *world, struct pcg *dice, const struct brief *brief,
                   struct story *story)
{
    struct telling telling = {.dice = dice};
    struct copy copy = {brief, .scope = scope_of_event(world, brief->event)};
    struct scope angled = patterns_scope(world, brief->event, &brief->angle);

    copy.scope.telling = angled.telling = &telling;
    if (open_story(&copy, WEAR_COOLDOWN) || (brief->urgent && open_story(&copy, WEAR_NEVER))) {
        copy.events = brief_events(world, brief);
        write_body(&copy, &angled);
        *story = (struct story){brief->section, mem_strdup(copy.shape->sym.id),
                                headline_of(&copy, &angled), .text = text_take(&copy.text)};
        story->events = copy.events;
    }
    text_free(&copy.text);
    VEC_FREE(telling.named);
    return copy.shape != NULL;
}
