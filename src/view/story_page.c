/* What lies behind a story in the paper, and what the household can do about it. */
#include "view/makers.h"

#include "household/schemes.h"
#include "motive/choice.h"
#include "motive/secrets.h"
#include "paper/causes.h"
#include "paper/compose.h"
#include "paper/history.h"
#include "person/age.h"
#include "world/knowledge.h"

enum { PEOPLE_NUMBERED = 4, MOVES_OFFERED = 2, SECRET_MOVES_OFFERED = 3 };

static void add_action(struct view *view, struct view_item *item, char key)
{
    item->key = key;
    page_add(&view->page, item->refused ? COLOUR_GREY : COLOUR_PLAIN, 1,
             view_string(view, "%s%s%s%s%s", view_mark_last(view, 2), item->label,
                         *item->detail ? " (" : "", item->detail, *item->detail ? ")" : ""));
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

        view_link_to(
            view_add_key(view, (char)('1' + i), view_owner(view, person->id), i ? NULL : hint),
            person_page, person->id);
        text_add(&line, view_mark_last(view, 2));
        history_write_person(view->world, person, &line);
        page_add(&view->page, COLOUR_PLAIN, 1, text_str(&line));
        text_free(&line);
    }
}

static void add_move(struct view *view, const struct intent *intent, char *key)
{
    moves_menu_add(view, intent);
    add_action(view, &VEC_LAST(view->items), (*key)++);
}

static bool turns_on(const struct intent *intent, const struct event *event)
{
    return intent->topic && (intent->topic == event->id || intent->topic == event->topic ||
                             intent->topic == event->cause);
}

/* It turns on the story's secret, or the story is the reason for it, and it drags in nobody else.
 */
static bool arises_from(const struct intent *intent, const struct event *event)
{
    if (event->secret)
        return intent->topic == event->id;
    return turns_on(intent, event) ||
           (intent->cause == event->id && !intent->topic &&
            (!intent->third || chronicle_involves(event, intent->third)));
}

/* The best of a kind that is open, and that brings up no other secret. */
static void add_if_open(struct view *view, const prospect_vec *options, const struct move_def *move,
                        const struct event *event, char *key)
{
    EACH (const struct prospect, option, *options) {
        const struct intent *intent = &option->intent;

        if (intent->move == move &&
            (!intent->topic || move->topic == TOPIC_SCANDAL || turns_on(intent, event)) &&
            choice_allows(view->world, intent, NULL)) {
            add_move(view, intent, key);
            return;
        }
    }
}

/* Towards one person, or with 0 alone: those that the story names, and then those that it gives a
 * reason for. */
static void add_moves(struct view *view, const struct event *event, person_id other, char *key)
{
    const bool second = event->people.count > 1 && other == event->people.items[1];
    const struct move_def *const *named =
        second ? event->kind->other_moves.items : event->kind->moves.items;
    const int count = second ? event->kind->other_moves.count : event->kind->moves.count;
    const char first = *key;
    prospect_vec options = choice_towards(view->world, view->self, other);
    const int most = event->secret ? SECRET_MOVES_OFFERED : MOVES_OFFERED;

    for (int i = 0; i < count && *key - first < most; i++)
        add_if_open(view, &options, named[i], event, key);
    const bool hinted = *key > first;

    EACH (const struct prospect, option, options)
        if (!hinted && *key - first < most && arises_from(&option->intent, event) &&
            choice_allows(view->world, &option->intent, NULL))
            add_move(view, &option->intent, key);
    EACH_PTR (const struct move_def, visit, view->world->tuning->paper.visits)
        if (*key == first && !event->secret)
            add_if_open(view, &options, visit, event, key);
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
    add_moves(view, event, person->id, key);
    add_link(view, view_string(view, "Something else to do with %s", person->first),
             (struct view_link){moves_menu, person->id}, key);
    if (!event->secret)
        add_link(view, view_string(view, "Write to the paper about %s", person->first),
                 (struct view_link){press_menu, person->id}, key);
}

/* For a story that is, or repeats, a lie about the selected person. */
static void add_remedies(struct view *view, const struct event *event, char *key)
{
    const struct secret *lie =
        intrigue_secret(&view->world->town.intrigue, event->topic ? event->topic : event->id);
    const struct knower *victim = intrigue_knower(lie, view->self->id);

    if (!victim || !lie->liar || lie->shamed != victim->person || event->id == lie->event)
        return;
    const struct event *claim = chronicle_event(&view->world->chronicle, lie->event);
    const person_id teller = victim->traced ? lie->liar : secrets_teller(view->world, lie, victim);

    if (claim)
        add_moves(view, claim, 0, key);
    if (claim && teller)
        add_moves(view, claim, teller, key);
}

/* For a lie that they have heard and not traced: what can be taken up with whoever told them. */
static void add_for_teller(struct view *view, const struct event *event, char *key)
{
    const struct secret *secret = intrigue_secret(&view->world->town.intrigue, event->id);
    const struct knower *knower = intrigue_knower(secret, view->self->id);

    if (!knower || !knower->source)
        return;
    page_addf(&view->page, COLOUR_PLAIN, "%s had it from %s.", view->self->first,
              view_owner(view, knower->source));
    prospect_vec options =
        choice_towards(view->world, view->self, secrets_teller(view->world, secret, knower));

    EACH (const struct prospect, option, options)
        if (option->intent.move->topic == TOPIC_HEARSAY && option->intent.topic == event->id)
            add_move(view, &option->intent, key);
    VEC_FREE(options);
}

static void add_for_business(struct view *view, const struct event *event, char *key)
{
    const struct business *business = town_business(&view->world->town, event->business);

    if (!business || event->arc)
        return;
    if (business->shut)
        add_link(view, "Open a business", (struct view_link){found_menu, 0}, key);
    else
        add_link(view, view_string(view, "Look into %s", business->name),
                 (struct view_link){business_page, event->business}, key);
}

static void add_what_to_do(struct view *view, const struct event *event, enum inkling inkling)
{
    const int first = view->items.count, people = MIN(event->people.count, 2);
    const bool second_first = event->kind->other_moves.count > 0,
               names_moves = second_first || event->kind->moves.count > 0;
    char key = 'a';

    page_add_heading(&view->page, COLOUR_CYAN,
                     view_string(view, "What %s could do", view->self->first));
    add_remedies(view, event, &key);
    if (inkling == INKLING_CLAIM)
        add_for_teller(view, event, &key);
    if (event->motion.bylaw || event->ayes)
        add_link(view, "See to council business", (struct view_link){council_page, 0}, &key);
    if (inkling == INKLING_ALL && !names_moves)
        add_for_business(view, event, &key);
    add_moves(view, event, 0, &key);
    if (inkling == INKLING_CLAIM)
        add_for_person(view, event, world_person(view->world, VEC_LAST(event->people)), &key);
    for (int i = 0; inkling == INKLING_ALL && i < people; i++)
        add_for_person(
            view, event,
            world_person(view->world, event->people.items[second_first ? people - 1 - i : i]),
            &key);
    if (inkling == INKLING_ALL && names_moves)
        add_for_business(view, event, &key);
    if (view->items.count == first)
        add_link(view, "Go and see someone, or ask around about them",
                 (struct view_link){people_menu, 0}, &key);
    if (schemes_waiting(view->world) > 0)
        add_link(view, "See to open matters", view_screen(view, "matters"), &key);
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
