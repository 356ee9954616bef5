#include "cli/markup.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "paper/compose.h"
#include "paper/history.h"
#include "person/kin.h"
#include "world/knowledge.h"

static const char style[] =
    ":root{color-scheme:light dark}"
    "body{max-width:40em;margin:2em auto;padding:0 1em;font:1.1em/1.45 Georgia,serif}"
    "article{margin-bottom:4em}"
    "header{text-align:center;border-bottom:4px double;margin-bottom:1em}"
    "h1{margin:0;font-size:1.7em;letter-spacing:.06em}header p{margin:.3em}"
    "h2{line-height:1.15}h3{font-size:.85em;letter-spacing:.1em;border-top:1px "
    "solid;padding-top:.7em}"
    "a{color:inherit;text-decoration-color:#c80}details,.foot,dd{font-size:.9em}"
    "details{opacity:.8;margin:-.6em 0 1em}dt{font-weight:bold;margin-top:.6em}"
    ":target{background:#c804}";

static void add_escaped_bytes(struct text *out, const char *string, size_t length)
{
    static const char special[] = "&<>\"'";

    for (size_t i = 0; i < length; i++) {
        if (strchr(special, string[i]))
            text_addf(out, "&#%d;", string[i]);
        else
            text_add_bytes(out, string + i, 1);
    }
}

static void add_escaped(struct text *out, const char *string)
{
    add_escaped_bytes(out, string, strlen(string));
}

static void add_element(struct text *out, const char *tag, const char *string)
{
    text_addf(out, "<%s>", tag);
    add_escaped(out, string);
    text_addf(out, "</%s>\n", tag);
}

static size_t name_at(const char *text, const struct person *person)
{
    size_t first = strlen(person->first), last = strlen(person->last);

    return strncmp(text, person->first, first) == 0 && text[first] == ' ' &&
                   strncmp(text + first + 1, person->last, last) == 0
               ? first + 1 + last
               : 0;
}

static void add_linked(struct text *out, const struct world *world, const char *text,
                       const person_ids *people)
{
    while (*text) {
        size_t length = 0;
        for (int i = 0; i < people->count && length == 0; i++) {
            length = name_at(text, world_person(world, people->items[i]));
            if (length > 0)
                text_addf(out, "<a href=\"#p%d\">", people->items[i]);
        }
        add_escaped_bytes(out, text, MAX(length, 1));
        text_add(out, length ? "</a>" : "");
        text += MAX(length, 1);
    }
}

static void note(person_ids *people, person_id id)
{
    if (id && !person_ids_have(people, id))
        VEC_PUSH(*people, id);
}

static person_ids people_in(const struct world *world, const struct story *story)
{
    person_ids people = {0};

    EACH (const event_id, id, story->events) {
        const struct event *event = chronicle_event(&world->chronicle, *id);
        if (!knowledge_is_public(world, event))
            continue;
        EACH (const person_id, person, event->people)
            note(&people, *person);
        note(&people, event->absent);
    }
    return people;
}

static void add_causes(struct text *out, struct world *world, const struct story *story,
                       const person_ids *people)
{
    enum { CAUSES_MAX = 8 };
    const struct event *event =
        story->events.count ? chronicle_event(&world->chronicle, story->events.items[0]) : NULL;
    struct text sentence = {0};

    /* The page may be published, so it stops at a secret, even one that the household knows. */
    if (!event || !knowledge_is_public(world, chronicle_event(&world->chronicle, event->cause)))
        return;
    text_add(out, "<details><summary>What led to it</summary><ul>\n");
    for (int i = 0;
         i < CAUSES_MAX &&
         knowledge_is_public(world, event = chronicle_event(&world->chronicle, event->cause));
         i++) {
        text_clear(&sentence);
        text_addf(&sentence, event->time < 0 ? "Earlier: " : "Day %d: ",
                  MAX(1, clock_waking_day(world->tuning, event->time)));
        compose_sentence(world, event, &sentence);
        text_add(out, "<li>");
        add_linked(out, world, text_str(&sentence), people);
        text_add(out, "</li>\n");
    }
    text_add(out, "</ul></details>\n");
    text_free(&sentence);
}

/* With `everyone` null there are no links, and nothing but the stories. */
static void add_stories(struct text *out, struct world *world, const struct edition *edition,
                        person_ids *everyone)
{
    story_vec stories = page_stories(world, edition);

    EACH_PTR (const struct story, story, stories) {
        person_ids people = everyone ? people_in(world, story) : (person_ids){0};
        bool foot = story->section >= SECTION_COLUMN;
        if (!foot && *story->heading &&
            (story == edition->stories.items || strcmp(story->heading, story[-1].heading) != 0))
            add_element(out, story->section == SECTION_LEAD ? "h2" : "h3", story->heading);
        text_add(out, foot ? "<p class=\"foot\">" : "<p>");
        if (foot)
            add_element(out, "b", story->heading);
        add_linked(out, world, story->text, &people);
        text_add(out, "</p>\n");
        if (everyone && !foot)
            add_causes(out, world, story, &people);
        for (int i = 0; everyone && i < people.count; i++)
            note(everyone, people.items[i]);
        VEC_FREE(people);
    }
    VEC_FREE(stories);
}

static void add_entry(struct text *out, struct world *world, const struct person *person,
                      const person_ids *everyone)
{
    struct text about = {0};
    person_ids kin = {0};

    history_write_person(world, person, &about);
    text_add(&about, ".");
    note(&kin, person->partner);
    EACH (const person_id, id, person->parents)
        note(&kin, *id);
    EACH (const person_id, id, person->children)
        note(&kin, *id);
    for (int i = kin.count - 1; i >= 0; i--) {
        const struct person *relative = world_person(world, kin.items[i]);
        size_t start = about.length + 1;
        text_addf(&about, " %s: %s %s.", kin_name(world, person, relative), relative->first,
                  relative->last);
        text_capitalise(&about, start);
        if (!person_ids_have(everyone, relative->id))
            VEC_REMOVE(kin, i);
    }
    size_t name = name_at(about.data, person);
    text_addf(out, "<dt id=\"p%d\">", person->id);
    add_escaped_bytes(out, about.data, name);
    text_add(out, "</dt><dd>");
    text_capitalise(&about, name + strlen(", "));
    add_linked(out, world, about.data + name + strlen(", "), &kin);
    text_add(out, "</dd>\n");
    text_free(&about);
    VEC_FREE(kin);
}

void markup_html(struct world *world, const struct edition *editions, int count, struct text *out)
{
    person_ids everyone = {0};

    text_add(out, "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n<meta "
                  "name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n");
    add_element(out, "title", count ? editions->masthead : world->town.name);
    text_addf(out, "<style>%s</style></head><body>\n", style);
    for (int i = 0; i < count; i++) {
        text_addf(out, "<article id=\"day%d\"><header>", editions[i].day);
        add_element(out, "h1", editions[i].masthead);
        text_add(out, "<p>");
        add_escaped(out, clock_weekday(world->tuning, editions[i].day));
        text_addf(out, ", day %d. Population %d.</p></header>\n", editions[i].day,
                  editions[i].population);
        add_stories(out, world, &editions[i], &everyone);
        text_add(out, "</article>\n");
    }
    text_add(out, everyone.count ? "<h3>WHO IS WHO</h3><dl>\n" : "<dl>");
    EACH (const person_id, id, everyone)
        add_entry(out, world, world_person(world, *id), &everyone);
    text_add(out, "</dl>\n");
    text_add(out, world->town.mapped ? "<p class=\"foot\">" TOWN_MAP_CREDIT "</p>\n" : "");
    text_add(out, "</body></html>\n");
    VEC_FREE(everyone);
}

static void add_updated(struct text *out, int64_t seconds)
{
    time_t time = (time_t)seconds;
    struct tm date;
    char stamp[32] = "";

    if (gmtime_r(&time, &date))
        strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", &date);
    add_element(out, "updated", stamp);
}

/* A UUID of version 8, which is for a program to fill as it likes. Day 0 is the feed's own. */
static void add_id(struct text *out, uint64_t identity, int day)
{
    text_addf(out, "<id>urn:uuid:%08x-%04x-8%03x-8%03x-%012x</id>\n", (unsigned)(identity >> 32),
              (unsigned)(identity >> 16 & 0xffff), (unsigned)(identity >> 4 & 0xfff),
              (unsigned)(identity & 0xf), (unsigned)day);
}

void markup_atom(struct world *world, const struct edition *editions, int count, struct text *out)
{
    const struct chronicle *chronicle = &world->chronicle;

    text_add(out, "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<feed "
                  "xmlns=\"http://www.w3.org/2005/Atom\">\n");
    add_element(out, "title", count ? editions->masthead : world->town.name);
    add_id(out, world->identity, 0);
    text_add(out, "<author><name>The editor</name></author>\n");
    text_add(out, world->town.mapped ? "<rights>" TOWN_MAP_CREDIT "</rights>\n" : "");
    add_updated(out, chronicle->editions.count ? VEC_LAST(chronicle->editions).published : 0);
    for (int i = count - 1; i >= 0; i--) {
        const char *headline = editions[i].stories.items[0].heading;
        char *title = text_format("Day %d%s%s", editions[i].day, *headline ? ": " : "", headline);

        text_add(out, "<entry>");
        add_id(out, world->identity, editions[i].day);
        add_element(out, "title", title);
        add_updated(out, editions[i].published);
        text_add(out, "<content type=\"xhtml\"><div xmlns=\"http://www.w3.org/1999/xhtml\">\n");
        add_stories(out, world, &editions[i], NULL);
        text_add(out, "</div></content></entry>\n");
        free(title);
    }
    text_add(out, "</feed>\n");
}
