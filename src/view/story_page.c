/* What lies behind a story in the paper, and what the household can do about it. */
#include "view/makers.h"

#include "household/schemes.h"
#include "motive/choice.h"
#include "paper/causes.h"
#include "paper/compose.h"
#include "paper/history.h"
#include "person/age.h"
#include "world/knowledge.h"

enum { PEOPLE_NUMBERED = 4, MOVES_OFFERED = 3 };

static void add_action(struct view *view, struct view_item *item, char key)
{
    item->key = key;
    page_add(&view->page, item->refused ? COLOUR_GREY : COLOUR_PLAIN, 1,
             view_string(view, "%c  %s%s%s%s", key, item->label, *item->detail ? " (" : "",
                         item->detail, *item->detail ? ")" : ""));
}

static void add_people(struct view *view, const struct event *event)
{
    const bool also_absent = event->absent && !chronicle_involves(event, event->absent);
    const int count = MIN(PEOPLE_NUMBERED, event->people.count + also_absent);
    const char *hint = count == 1 ? "1 that person" : view_string(view, "1-%d that person", count);

    for (int i = 0; i < count; i++) {
        const struct person *person = world_person(
            view->world, i < event->people.count ? event->people.items[i] : event->absent);
        struct text line = {0};

        text_addf(&line, "%d  ", i + 1);
        history_write_person(view->world, person, &line);
        page_add(&view->page, COLOUR_PLAIN, 1, text_str(&line));
        view_link_to(
            view_add_key(view, (char)('1' + i), view_owner(view, person->id), i ? NULL : hint),
            person_page, person->id);
        text_free(&line);
    }
}

/* The selected person's likeliest moves: those that have to do with a secret, if one is given. */
static void add_moves(struct view *view, person_id other, event_id topic, int most, char *key)
{
    prospect_vec options = choice_towards(view->world, view->self, other);

    EACH (const struct prospect, option, options) {
        if (most > 0 && (!topic || option->intent.topic == topic) &&
            choice_allows(view->world, &option->intent, NULL)) {
            moves_menu_add(view, &option->intent);
            add_action(view, &VEC_LAST(view->items), (*key)++);
            most--;
        }
    }
    VEC_FREE(options);
}

static void add_link(struct view *view, const char *label, struct view_link link, char *key)
{
    add_action(view, view_link_to(view_add(view, label, "%s", ""), link.make, link.subject),
               (*key)++);
}

static void add_for_person(struct view *view, const struct event *event,
                           const struct person *person, char *key)
{
    if (person->residency != RESIDENCY_HERE || person->household == view->self->household ||
        !age_stage(view->world, person)->minds)
        return;
    add_moves(view, person->id, event->secret ? event->id : 0, event->secret ? MOVES_OFFERED : 1,
              key);
    add_link(view, view_string(view, "Something else to do with %s", person->first),
             (struct view_link){moves_menu, person->id}, key);
    if (!event->secret)
        add_link(view, view_string(view, "Write to the paper about %s", person->first),
                 (struct view_link){press_menu, person->id}, key);
}

static void add_what_to_do(struct view *view, const struct event *event, enum inkling inkling)
{
    const struct business *business = town_business(&view->world->town, event->business);
    const int first = view->items.count;
    char key = 'a';

    page_add_heading(&view->page, COLOUR_CYAN,
                     view_string(view, "What %s could do", view->self->first));
    if (event->secret)
        add_moves(view, 0, event->id, MOVES_OFFERED, &key);
    if (inkling == INKLING_CLAIM)
        add_for_person(view, event, world_person(view->world, VEC_LAST(event->people)), &key);
    for (int i = 0; inkling == INKLING_ALL && i < MIN(event->people.count, 2); i++)
        add_for_person(view, event, world_person(view->world, event->people.items[i]), &key);
    if (inkling == INKLING_ALL && business && !event->arc)
        add_link(view,
                 business->shut ? "Open a business"
                                : view_string(view, "Look into %s", business->name),
                 business->shut ? (struct view_link){found_menu, 0}
                                : (struct view_link){business_page, event->business},
                 &key);
    if (event->motion.bylaw || event->ayes)
        add_link(view, "See to council business", (struct view_link){council_page, 0}, &key);
    if (schemes_waiting(view->world) > 0 || view->items.count == first)
        add_link(view, "See to open matters", (struct view_link){matters_page, 0}, &key);
    view->items.items[first].hint =
        key == 'b' ? "a do it" : view_string(view, "a-%c do it", key - 1);
}

void story_page(struct view *view, int subject)
{
    const struct event *event = chronicle_event(&view->world->chronicle, subject);
    const enum inkling inkling = knowledge_of_player(view->world, event);
    struct text sentence = {0};

    page_add_title(&view->page, "The story behind it");
    if (inkling == INKLING_ALL) {
        compose_sentence(view->world, event, &sentence);
        if (event->said)
            text_addf(&sentence, " \"%s\"", event->said);
        page_add(&view->page, COLOUR_PLAIN, 0, text_str(&sentence));
        add_people(view, event);
    } else {
        page_addf(&view->page, COLOUR_PLAIN,
                  inkling == INKLING_NONE
                      ? "The paper names nobody, but somebody in town knows."
                      : "The household has heard this one, but has only hearsay for it.");
    }
    page_add_gap(&view->page);
    if (view->self) {
        add_what_to_do(view, event, inkling);
        page_add_gap(&view->page);
    }
    if (inkling != INKLING_NONE)
        causes_add_chain(&view->page, view->world, event, false);
    view->each_member = true;
    text_free(&sentence);
}
