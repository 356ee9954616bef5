#include "paper/words.h"

#include <stdlib.h>
#include <string.h>

#include "world/scope.h"

static const struct event *what(const struct call *call)
{
    return call->subject;
}

static const struct home *home_of(const struct call *call)
{
    return town_home(&call->scope->world->town, what(call)->home);
}

static fixed read_event(const struct call *call)
{
    return what(call)->kind->sym.index;
}

static fixed read_happened(const struct call *call)
{
    return what(call) != NULL;
}

static fixed read_people(const struct call *call)
{
    return FIXED(what(call)->people.count);
}

static fixed read_days(const struct call *call)
{
    return FIXED(what(call)->days);
}

static fixed read_days_ago(const struct call *call)
{
    return FIXED(clock_day(call->scope->world->now) - clock_day(what(call)->time));
}

static fixed read_printed(const struct call *call)
{
    return what(call)->printed != 0;
}

static fixed read_has_post(const struct call *call)
{
    return what(call)->post != NULL;
}

static fixed read_fate(const struct call *call)
{
    return what(call)->fate ? what(call)->fate->sym.index : -1;
}

/* From the nearest player's. */
static fixed read_doors_away(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct home *home = home_of(call);
    fixed fewest = FIXED_MAX;

    EACH_PTR (const struct player, player, world->players) {
        const struct home *theirs = town_home(&world->town, player->home);

        if (home && theirs && home->street == theirs->street)
            fewest = MIN(fewest, FIXED(abs(home->number - theirs->number)));
    }
    return fewest;
}

static fixed read_our_street(const struct call *call)
{
    return read_doors_away(call) != FIXED_MAX;
}

/* Events of one night are next to each other, and so are those of one birth or one orphaning. */
static fixed read_together(const struct call *call)
{
    const struct chronicle *chronicle = &call->scope->world->chronicle;
    const struct event *event = what(call), *near;
    int count = 1;

    for (int way = -1; way <= 1; way += 2)
        for (event_id id = event->id + way;
             (near = chronicle_event(chronicle, id)) != NULL && near->time == event->time &&
             near->kind == event->kind && near->home == event->home;
             id += way)
            count++;
    return FIXED(count);
}

static void write_post(const struct call *call, struct text *out)
{
    text_add(out, what(call)->post ? what(call)->post->title : "");
}

static void write_workplace(const struct call *call, struct text *out)
{
    const struct town *town = &call->scope->world->town;
    const struct event *event = what(call);

    if (event->business)
        text_add(out, town_business(town, event->business)->name);
    else if (event->post && event->post->at)
        text_add(out, town_place_name(town, event->post->at));
}

static void write_address(const struct call *call, struct text *out)
{
    town_write_address(&call->scope->world->town, what(call)->home, out);
}

static void write_street(const struct call *call, struct text *out)
{
    if (home_of(call))
        text_add(out, call->scope->world->town.streets.items[home_of(call)->street]);
}

/* A fate's phrase cannot ask for itself: it is written with no event in scope. */
static void write_how(const struct call *call, struct text *out)
{
    struct scope scope = scope_of_event(call->scope->world, what(call));

    scope.event = 0;
    if (what(call)->fate)
        phrase_write(what(call)->fate->how, &scope, out);
}

/* What was "three weeks" in one edition cannot be "a year" in the next, though a year is four. */
static void write_span(const struct tuning *tuning, int days, struct text *out)
{
    if (clock_years(tuning, days) == 1)
        text_add(out, "some time");
    else
        clock_write_days(tuning, days, out);
}

/* A season lasts a week, so "in the spring" would seem older than "three weeks ago". */
static void write_day(const struct world *world, int day, struct text *out)
{
    const int today = clock_day(world->now);

    if (today - day < world->tuning->clock.weekdays.count) {
        clock_write_when(world->tuning, day, today, out);
        return;
    }
    if (clock_years(world->tuning, today - day) == 1) {
        text_add(out, "last year");
        return;
    }
    clock_write_days(world->tuning, today - day, out);
    text_add(out, " ago");
}

/* What the night's passes record is the news of the day before. */
static void write_when(const struct call *call, struct text *out)
{
    const struct world *world = call->scope->world;

    write_day(world, clock_waking_day(world->tuning, what(call)->time), out);
}

static void write_when_printed(const struct call *call, struct text *out)
{
    if (what(call)->printed)
        write_day(call->scope->world, what(call)->printed, out);
}

/* "Sam, Lee and Nia Achebe", or "Sam Achebe and Lee Ito". */
static void write_everyone(const struct call *call, struct text *out)
{
    const struct world *world = call->scope->world;
    const person_ids *people = &what(call)->people;

    for (int i = 0; i < people->count; i++) {
        const struct person *person = world_person(world, people->items[i]);
        bool shared = true;

        for (int j = 0; j < people->count; j++)
            shared =
                shared && strcmp(person->last, world_person(world, people->items[j])->last) == 0;
        text_add_separator(out, i, people->count);
        if (call->scope->telling)
            VEC_PUSH(call->scope->telling->named, person->id);
        text_add(out, person->first);
        if (!shared || i == people->count - 1)
            text_addf(out, " %s", person->last);
    }
}

/* The span between two events does not grow while the later one waits to be printed. */
static void write_since(const struct call *call, struct text *out)
{
    const struct world *world = call->scope->world;
    const struct event *later = chronicle_event(&world->chronicle, call->scope->event);
    const simtime end = later && later->id != what(call)->id ? later->time : world->now;

    write_span(world->tuning, MAX(1, clock_day(end) - clock_day(what(call)->time)), out);
}

static void write_tenure(const struct call *call, struct text *out)
{
    clock_write_days(call->scope->world->tuning, what(call)->days, out);
}

static void write_site(const struct call *call, struct text *out)
{
    text_add(out, town_place_name(&call->scope->world->town, call->def));
}

static void write_words(const struct call *call, struct text *out)
{
    text_add(out, what(call)->said ? what(call)->said : "");
}

static fixed read_has_words(const struct call *call)
{
    return what(call)->said != NULL;
}

/* clang-format off */
const struct word event_words[] = {
    {"event", WORD_ID, ABOUT_EVENT, "Its kind.", .gives = "event", .read = read_event},
    {"happened", WORD_TRUTH, ABOUT_EVENT, "There is one, as in cause.happened.",
     .read = read_happened},
    {"people", WORD_NUMBER, ABOUT_EVENT, "How many it names.", .read = read_people},
    {"everyone", WORD_TEXT, ABOUT_EVENT, "Their names, as a list.", .write = write_everyone},
    {"together", WORD_NUMBER, ABOUT_EVENT, "How many like it befell the house at once: 2 for twins.",
     .read = read_together},
    {"days", WORD_NUMBER, ABOUT_EVENT, "The length of the job or the stay in town that it ended, or of its loan.",
     .read = read_days},
    {"days_ago", WORD_NUMBER, ABOUT_EVENT, "Days since it happened.", .read = read_days_ago},
    {"when", WORD_TEXT, ABOUT_EVENT, "Yesterday, on Monday, a fortnight ago, last year, or some years ago.",
     .write = write_when},
    {"printed", WORD_TRUTH, ABOUT_EVENT, "It has been a story.", .read = read_printed},
    {"when_printed", WORD_TEXT, ABOUT_EVENT, "The day of that edition, in the same words as when.",
     .write = write_when_printed},
    {"has_post", WORD_TRUTH, ABOUT_EVENT, "It names a job.", .read = read_has_post},
    {"post", WORD_TEXT, ABOUT_EVENT, "The job's title.", .write = write_post},
    {"workplace", WORD_TEXT, ABOUT_EVENT, "Where the job is.", .write = write_workplace},
    {"address", WORD_TEXT, ABOUT_EVENT, "The home that it concerns.", .write = write_address},
    {"street", WORD_TEXT, ABOUT_EVENT, "That home's street.", .write = write_street},
    {"our_street", WORD_TRUTH, ABOUT_EVENT, "It is the player's street.", .read = read_our_street},
    {"doors_away", WORD_NUMBER, ABOUT_EVENT, "How far along it; a billion on another street.",
     .read = read_doors_away},
    {"fate", WORD_ID, ABOUT_EVENT, "A death's cause.", .gives = "fate", .read = read_fate},
    {"how", WORD_TEXT, ABOUT_EVENT, "That cause, in words.", .write = write_how},
    {"since", WORD_TEXT, ABOUT_EVENT, "How long ago, as in 'a fortnight'; about a year is 'some time'. Of cause, then or earlier, how long before this event.", .write = write_since},
    {"tenure", WORD_TEXT, ABOUT_EVENT, "Its days in words, as in 'three weeks'.", .write = write_tenure},
    {"site", WORD_TEXT, ABOUT_WORLD, "This town's name for a place, as in site.chapel.",
         .takes = "place", .write = write_site},
    {"words", WORD_TEXT, ABOUT_EVENT, "What its first person wrote or said.", .write = write_words},
    {"has_words", WORD_TRUTH, ABOUT_EVENT, "There are some.", .read = read_has_words},
    {0},
};
/* clang-format on */
