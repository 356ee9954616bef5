#include "world/prose.h"

#include <limits.h>
#include <string.h>

enum { WORDINGS_KEPT = 400 };

/* Its place among the recent wordings, or -1 if it is fresh. */
static int last_use(const struct world *world, const struct phrasing *phrasing)
{
    int at = world->player->wordings.count - 1;

    while (at >= 0 && world->player->wordings.items[at] != phrasing->fingerprint)
        at--;
    return at;
}

int prose_last_printed(const struct chronicle *chronicle, int fingerprint)
{
    for (int at = chronicle->wordings.count - 1; at >= 0; at--)
        if (chronicle->wordings.items[at].fingerprint == fingerprint)
            return chronicle->wordings.items[at].day;
    return 0;
}

void prose_note_printed(struct world *world, int fingerprint, int rests)
{
    VEC_PUSH(world->chronicle.wordings,
             (struct wording){fingerprint, clock_day(world->now), rests});
}

static int fingerprint_of_headline(const struct event_def *kind, bool played)
{
    return (int)((kind->sym.stream * 13 + played) & INT32_MAX);
}

int prose_last_headline(const struct chronicle *chronicle, const struct event_def *kind,
                        bool played)
{
    return prose_last_printed(chronicle, fingerprint_of_headline(kind, played));
}

void prose_note_headline(struct world *world, const struct event_def *kind, bool played)
{
    prose_note_printed(world, fingerprint_of_headline(kind, false), world->tuning->paper.stale);
    if (played)
        prose_note_printed(world, fingerprint_of_headline(kind, true),
                           world->tuning->paper.stale_at_home);
}

void prose_forget(struct world *world)
{
    struct chronicle *chronicle = &world->chronicle;
    int kept = 0, today = clock_day(world->now);

    EACH (const struct wording, wording, chronicle->wordings)
        if (today - wording->day <= MAX(wording->rests, world->tuning->paper.cooldown))
            chronicle->wordings.items[kept++] = *wording;
    chronicle->wordings.count = kept;
}

static bool print(const phrasing_list *phrasings, const struct scope *scope, struct text *out)
{
    const struct chronicle *chronicle = &scope->world->chronicle;
    const struct phrasing *best = NULL;
    int best_day = scope->telling->strict && scope->depth == 0 ? 0 : INT_MAX;
    int64_t ties = 0;

    EACH (const struct phrasing, phrasing, *phrasings) {
        int day = phrasing_fits(phrasing, scope)
                      ? prose_last_printed(chronicle, phrasing->fingerprint)
                      : -1;
        if (day < 0 || day > best_day)
            continue;
        ties = day < best_day ? 0 : ties;
        best_day = day;
        /* One with a condition says something particular, and so is preferred. */
        if (pcg_offer(scope->telling->dice, &ties,
                      phrasing->condition ? scope->world->tuning->paper.particular : 1))
            best = phrasing;
    }
    if (!best)
        return false;
    prose_note_printed(scope->world, best->fingerprint,
                       phrase_has_slot(best->phrase) ? scope->telling->rests
                                                     : scope->world->tuning->paper.lifetime);
    phrase_write(best->phrase, scope, out);
    return true;
}

bool prose_write(const phrasing_list *phrasings, const struct scope *scope, struct text *out)
{
    if (scope->telling && scope->telling->dice)
        return print(phrasings, scope, out);

    struct world *world = scope->world;
    const struct phrasing *best = NULL;
    int best_use = world->player->wordings.count;
    int64_t ties = 0;

    EACH (const struct phrasing, phrasing, *phrasings) {
        int use = phrasing_fits(phrasing, scope) ? last_use(world, phrasing) : INT_MAX;

        if (use > best_use)
            continue;
        if (use < best_use)
            ties = 0;
        best_use = use;
        if (pcg_offer(&world->player->prose, &ties, 1))
            best = phrasing;
    }
    if (!best)
        return false;
    if (best_use >= 0 || world->player->wordings.count >= WORDINGS_KEPT)
        VEC_REMOVE(world->player->wordings, MAX(best_use, 0));
    VEC_PUSH(world->player->wordings, best->fingerprint);
    phrase_write(best->phrase, scope, out);
    return true;
}

bool prose_has_fresh(const phrasing_list *phrasings, const struct scope *scope)
{
    EACH (const struct phrasing, phrasing, *phrasings)
        if (phrasing_fits(phrasing, scope) && last_use(scope->world, phrasing) < 0)
            return true;
    return false;
}

static bool opens_with_a_ghost(const struct scope *scope, const char *text)
{
    const struct person *person = world_person(scope->world, scope->actor);

    return person && person->body && person->body->visit == VISIT_HAUNTING &&
           strncmp(text, person->first, strlen(person->first)) == 0;
}

void prose_say(const phrasing_list *phrasings, const struct scope *scope, enum tone tone)
{
    struct text text = {0};

    prose_write(phrasings, scope, &text);
    world_say(scope->world, tone, "%s%s",
              opens_with_a_ghost(scope, text_str(&text)) ? "The late " : "", text_str(&text));
    text_free(&text);
}

void prose_say_in_passing(const phrasing_list *phrasings, const struct scope *scope, enum tone tone)
{
    const int seen = scope->world->player->messages_ever;

    prose_say(phrasings, scope, tone);
    player_weigh(scope->world->player, seen, WEIGHT_PASSING);
}
