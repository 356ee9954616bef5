#include "paper/introduce.h"

#include "paper/rank.h"
#include "person/kin.h"

static bool write_known_for(struct world *world, const struct person *person,
                            const event_ids *events, struct text *out)
{
    const struct event *news = chronicle_event(&world->chronicle, events->items[0]);
    const struct clipping *best = NULL;

    EACH (const struct clipping, clipping, person->clippings)
        if (clipping->printed && clipping->first && clipping->kind && clipping->kind->known_for &&
            clipping->kind != news->kind &&
            clock_day(world->now) - clipping->day <= clipping->kind->known_days &&
            !person_ids_have(events, clipping->event) &&
            !(clipping->with && chronicle_involves(news, clipping->with)) &&
            (!best || clipping->weight >= best->weight))
            best = clipping;
    if (!best)
        return false;

    struct scope scope = scope_of_event(world, chronicle_event(&world->chronicle, best->event));

    phrase_write(best->kind->known_for, &scope, out);
    return out->length > 0;
}

/* Nobody is "Ann's friend" in a story about Ann, which may be of how they came to be. */
static bool write_tie(struct world *world, const struct person *person, const struct event *news,
                      struct telling *telling, struct text *out)
{
    int closeness;
    struct scope scope = {world, rank_closest(world, person->id, &closeness), .other = person->id,
                          .telling = telling};

    if (scope.actor && !chronicle_involves(news, scope.actor))
        phrase_write(phrasing_first(&world->tuning->paper.tie, &scope), &scope, out);
    return out->length > 0;
}

/* Two of one surname are a puzzle until the reader is told what they are to each other. */
static bool write_kinship(struct world *world, const struct person *first,
                          const struct person *person, const struct event *news,
                          const struct text *opening, struct telling *telling, struct text *out)
{
    struct scope scope = {world, first->id, .other = person->id, .telling = telling};
    const char *is = kin_name(world, first, person), *has = kin_name(world, person, first);

    if (is && has && first->partner != person->id && !news->kind->of_a_child &&
        !strstr(text_str(opening), is) && !strstr(text_str(opening), has))
        phrase_write(phrasing_first(&world->tuning->paper.tie, &scope), &scope, out);
    return out->length > 0;
}

/* Where an introduction can go, or 0. A kinship is short enough to go before a ", who". */
static size_t place_after(const struct text *opening, const struct person *person, bool before_who)
{
    char *name = text_format("%s %s", person->first, person->last);
    const char *start = strstr(text_str(opening), name), *end = start ? start + strlen(name) : NULL;

    free(name);
    if (!end || (start - opening->data >= 11 && strncmp(start - 11, "Councillor ", 11) == 0) ||
        (*end != ' ' && *end != '.' &&
         !(before_who && strncmp(end, ", who ", strlen(", who ")) == 0)) ||
        strncmp(end, " and ", strlen(" and ")) == 0 || strncmp(end, " of ", strlen(" of ")) == 0 ||
        (start - opening->data > 2 && memchr(start - 2, ',', 1)) ||
        (start - opening->data > 5 && strncmp(start - 5, " and ", 5) == 0))
        return 0;
    return (size_t)(end - opening->data);
}

static bool is_named_before(const struct text *opening, const struct person *one,
                            const struct person *another)
{
    const char *early = strstr(text_str(opening), one->first),
               *late = strstr(text_str(opening), another->first);

    return early && late && early < late;
}

/* An old deed after any later name would read as part of the news. */
static bool is_subject(const struct world *world, const struct event *news,
                       const struct text *opening, const struct person *person)
{
    EACH (const person_id, id, news->people)
        if (is_named_before(opening, world_person(world, *id), person))
            return false;
    return true;
}

/* With no place after the name, it takes a sentence of its own. */
static void introduce(struct text *opening, size_t at, const struct person *person,
                      const struct text *about)
{
    if (!at) {
        text_addf(opening, " %s %s %s.", person->first,
                  person->residency == RESIDENCY_DEAD ? "was" : "is", text_str(about));
        return;
    }
    char *plain = text_take(opening);

    text_addf(opening, "%.*s, %s%s%s", (int)at, plain, text_str(about), plain[at] == ' ' ? "," : "",
              plain + at);
    free(plain);
}

const struct person *introduce_successor(const struct world *world, const struct event *death)
{
    for (event_id id = death->id + 1; id <= chronicle_last(&world->chronicle); id++) {
        const struct event *later = chronicle_event(&world->chronicle, id);

        if (later->time > death->time + DAY)
            break;
        if (later->cause == death->id && later->kind == world->tuning->council.co_opted)
            return world_person(world, later->people.items[0]);
    }
    return NULL;
}

/* A death that the household will feel says why. */
static bool write_mourner(struct world *world, const struct event *death, struct telling *telling,
                          struct text *out)
{
    const struct person *person = world_person(world, death->people.items[0]);
    int closeness;

    rank_closest(world, person->id, &closeness);
    return closeness >= world->tuning->paper.mourned && !person->dynasty &&
           write_tie(world, person, death, telling, out);
}

static bool is_kin_of_the_played(struct world *world, const struct person *person)
{
    int closeness;
    const struct person *closest = world_person(world, rank_closest(world, person->id, &closeness));

    return closest && kin_name(world, closest, person);
}

static bool holds_office(const struct world *world, const struct person *person)
{
    return council_seat_of(&world->town.council, person->id) >= 0;
}

/* The reader's own family first, then an office, and only then what they were once in the news for.
 */
static void write_about(struct world *world, const struct person *person, const event_ids *events,
                        bool subject, struct telling *telling, struct text *out)
{
    const struct event *news = chronicle_event(&world->chronicle, events->items[0]);
    struct scope scope = {world, .actor = person->id};
    /* A title is no introduction in the news of how they came by it. */
    const bool titled = !news->business && !news->motion.bylaw && !news->ayes;

    if (is_kin_of_the_played(world, person) && write_tie(world, person, news, telling, out))
        return;
    if (!(titled && holds_office(world, person)) &&
        ((subject && write_known_for(world, person, events, out)) ||
         write_tie(world, person, news, telling, out)))
        return;
    if (titled)
        phrase_write(phrasing_first(&world->tuning->paper.calling, &scope), &scope, out);
}

static bool name_one_business(const struct world *world, const struct text *one,
                              const struct text *another)
{
    EACH (const struct business, business, world->town.economy.businesses)
        if (strstr(text_str(one), business->name) && strstr(text_str(another), business->name))
            return true;
    return false;
}

void introduce_subject(struct world *world, const event_ids *events, struct telling *telling,
                       struct text *opening)
{
    const struct event *news = chronicle_event(&world->chronicle, events->items[0]);
    struct text about = {0};

    if (news->people.count > 1) {
        const bool reversed = is_named_before(opening, world_person(world, news->people.items[1]),
                                              world_person(world, news->people.items[0]));
        const struct person *first = world_person(world, news->people.items[reversed]),
                            *second = world_person(world, news->people.items[!reversed]);
        const size_t at = place_after(opening, second, true);

        if (strstr(text_str(opening), second->first) &&
            write_kinship(world, first, second, news, opening, telling, &about))
            introduce(opening, at, second, &about);
    }
    const bool second_first =
        news->people.count > 1 && holds_office(world, world_person(world, news->people.items[1])) &&
        !is_kin_of_the_played(world, world_person(world, news->people.items[0]));

    for (int i = 0; i < MIN(news->people.count, 2) && about.length == 0; i++) {
        const struct person *person =
            world_person(world, news->people.items[second_first ? 1 - i : i]);
        size_t at = world_plays(world, person) ? 0 : place_after(opening, person, false);

        if (at && news->kind != world->tuning->council.co_opted)
            write_about(world, person, events, is_subject(world, news, opening, person), telling,
                        &about);
        if (about.length > 0 && !name_one_business(world, &about, opening))
            introduce(opening, at, person, &about);
    }
    if (about.length == 0 && news->kind == world->tuning->town.death &&
        write_mourner(world, news, telling, &about))
        introduce(opening, 0, world_person(world, news->people.items[0]), &about);
    text_free(&about);
}
