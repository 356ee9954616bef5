/* The race for the council: the poll, what lies behind it, and what a candidate can do. */
#include "view/makers.h"

#include "base/utf8.h"
#include "household/dealings.h"
#include "motive/choice.h"
#include "office/election.h"
#include "office/votes.h"
#include "paper/compose.h"
#include "person/career_ladder.h"
#include "world/knowledge.h"
#include "world/scope.h"

const char *campaign_night_of(struct view *view, int day)
{
    return day == election_today(view->world)
               ? "tonight"
               : view_string(view, "on %s, day %d", clock_weekday(view->world->tuning, day), day);
}

/* The last thing in a week that has changed what the town thinks of them; or null. */
static const struct event *latest_repute(const struct world *world, person_id id)
{
    const struct event *event =
        chronicle_event(&world->chronicle, chronicle_last(&world->chronicle));

    for (; event && world->now - event->time < WEEK_DAYS * DAY;
         event = chronicle_event(&world->chronicle, event->id - 1))
        if (event->kind->repute && !event->secret && event->people.items[0] == id)
            return event;
    return NULL;
}

static void add_count(struct view *view, const struct vote_count *count)
{
    const int canvassed = fixed_round(count->canvassed), backing = fixed_round(count->backing),
              name = fixed_round(count->name), record = fixed_round(count->record);
    const char *who = view_owner(view, count->person);

    page_addf(&view->page,
              world_is_ours(view->world, world_person(view->world, count->person)) ? COLOUR_GREEN
                                                                                   : COLOUR_PLAIN,
              " %s%*s%5d%8d%13d%10d%7d%9d", who, MAX(1, 23 - utf8_width(who)), "", count->votes,
              canvassed + backing + name + record, canvassed, backing, name, record);
}

/* The best placed who is not of the household; or 0. */
static person_id chief_rival(const struct world *world, const vote_count_vec *poll)
{
    EACH (const struct vote_count, count, *poll)
        if (!world_is_ours(world, world_person(world, count->person)))
            return count->person;
    return 0;
}

static void add_rivals_news(struct view *view, person_id rival)
{
    const struct event *lately = latest_repute(view->world, rival);
    struct text news = {0};

    if (!lately)
        return;
    compose_sentence(view->world, lately, &news);
    page_add(&view->page, COLOUR_ORANGE, 0, text_str(&news));
    text_free(&news);
}

static void add_swing(struct view *view, fixed points, const char *reason)
{
    page_add_hanging(&view->page, points < 0 ? COLOUR_ORANGE : COLOUR_PLAIN, 7,
                     view_string(view, "%+5d  %s", fixed_round(points), reason));
}

static void add_housemates(struct view *view, person_id candidate)
{
    struct world *world = view->world;

    EACH (const person_id, id, *world_members(world)) {
        const fixed points = votes_housemate_points(world, candidate, *id);

        if (fixed_round(points) != 0)
            add_swing(
                view, points,
                view_string(view, "Living with %s, whose standing is %d.", view_owner(view, *id),
                            fixed_round(knowledge_standing(world, world_person(world, *id)))));
    }
}

/* What the candidate does not know the cause of is lumped together. */
static void add_backing(struct view *view, const struct nominee *candidate, fixed backing)
{
    struct world *world = view->world;
    fixed rest = candidate->backing;

    if (candidate->swings.count == 0 && rest == 0 && fixed_round(backing) == 0)
        return;
    page_add_heading(&view->page, COLOUR_CYAN,
                     view_string(view, "For and against %s", view_owner(view, candidate->person)));
    EACH (const struct swing, swing, candidate->swings) {
        const struct event *event = chronicle_event(&world->chronicle, swing->event);
        struct text reason = {0};

        if (!event || !knowledge_has(world, candidate->person, event))
            continue;
        rest -= swing->points;
        if (votes_is_withdrawn(world, candidate, swing))
            continue;
        compose_sentence(world, event, &reason);
        add_swing(view, swing->points, text_str(&reason));
        text_free(&reason);
    }
    add_housemates(view, candidate->person);
    if (fixed_round(rest) != 0)
        add_swing(view, rest,
                  rest < 0 ? "Scandal, and talk about the town." : "Posters and well-wishers.");
}

void campaign_add_poll(struct view *view)
{
    struct world *world = view->world;
    const int declared = world->town.council.candidates.count;
    vote_count_vec poll = {0};

    if (declared > 0)
        poll = votes_poll(world, 0);
    page_add_heading(
        &view->page, COLOUR_CYAN,
        view_string(view, "The election is %s", campaign_night_of(view, election_day(world))));
    page_addf(&view->page, COLOUR_PLAIN, "The first %d are seated, and the very first is mayor.%s",
              SEAT_COUNT,
              poll.count > declared ? " Some have yet to declare, and may drop out." : "");
    if (poll.count == 0)
        return;
    page_addf(&view->page, COLOUR_GREY, "%-24sVotes  Points = Canvassing + Backing + Name + Record",
              " A poll today");
    EACH (const struct vote_count, count, poll)
        add_count(view, count);
    page_addf(
        &view->page, COLOUR_GREY,
        "Points are with the average voter; friends and kin keep to their own. Canvassing "
        "stops at %d. Backing is backers and good meetings, less scandals, denunciations and bad "
        "meetings. "
        "Name is standing, fame and charisma. Record is votes in council. A minus loses votes.",
        fixed_round(world->tuning->council.earshot));
    add_rivals_news(view, chief_rival(world, &poll));
    EACH (const struct vote_count, count, poll) {
        const struct nominee *candidate = council_candidate(&world->town.council, count->person);

        if (candidate && world_is_ours(world, world_person(world, count->person)))
            add_backing(view, candidate, count->backing);
    }
    VEC_FREE(poll);
}

void campaign_stand_page(struct view *view, int subject)
{
    struct world *world = view->world;
    int place = 0;

    (void)subject;
    if (!dealings_can_stand(world, view->self, &view->notice))
        return;
    vote_count_vec poll = votes_poll(world, view->self->id);

    while (poll.items[place].person != view->self->id)
        place++;
    view_make_card(view);
    page_addf(&view->page, COLOUR_PLAIN,
              "Shall %s stand? The deposit is %s. Today %s would be number %d of %d in the poll, "
              "and the first %d are seated. Friends, fame and canvassing all win votes.",
              view->self->first, MONEY(world->tuning->council.deposit), view->self->first,
              place + 1, poll.count, SEAT_COUNT);
    view_command(view_add_key(view, 'y',
                              council_seat_of(&world->town.council, view->self->id) < 0
                                  ? "Stand for the council"
                                  : "Stand for re-election",
                              "y stand"),
                 "stand #%d", view->self->id)
        ->cost = world->tuning->council.deposit;
    VEC_FREE(poll);
}

static void add_canvassing(struct view *view, const struct action_def *action, int polled)
{
    const struct scope scope = {.world = view->world, .actor = view->self->id};
    const fixed points = votes_canvass_gain(view->world, scope.actor,
                                            actions_menu_amount(action, &scope, "canvass"));
    const bool spent = points < FIXED_ONE / 2 && votes_canvassed(view->world, scope.actor) > 0;
    struct view_item *item =
        spent ? NULL : actions_menu_add(view, action->label, (struct order){.action = action});
    struct text detail = {0};

    if (!item || item->refused)
        return;
    if (*item->detail)
        text_addf(&detail, "%s; ", item->detail);
    const int won = votes_with(view->world, scope.actor, points) - polled,
              shown = fixed_round(points);

    text_addf(&detail, "+%d point%s, ", shown, shown == 1 ? "" : "s");
    if (won > 0)
        text_addf(&detail, "+%d vote%s, ", won, won == 1 ? "" : "s");
    clock_write_span(&detail, action->length);
    free(item->detail);
    item->detail = text_take(&detail);
}

static void add_electioneering(struct view *view, const struct move_def *move)
{
    enum { ASKED = 3 };
    prospect_vec options = choice_of_move(view->world, view->self, move);

    for (int i = 0; i < MIN(ASKED, options.count); i++)
        moves_menu_add(view, &options.items[i].intent);
    VEC_FREE(options);
}

void campaign_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct council_settings *settings = &world->tuning->council;
    vote_count_vec poll = votes_poll(world, 0);
    const person_id rival = chief_rival(world, &poll);
    const int polled = votes_with(world, view->self->id, 0);

    (void)subject;
    text_addf(&view->title, "%s's campaign", view->self->first);
    text_addf(&view->about, "%s polls %d vote%s today", view->self->first, polled,
              polled == 1 ? "" : "s");
    votes_write_prospect(world, view->self->id, polled, &view->about);
    text_add(&view->about, ". Points last until the election. Each round of canvassing wins fewer "
                           "than the last, but backing has no limit.");
    EACH_PTR (const struct action_def, action, settings->canvassing)
        add_canvassing(view, action, polled);
    view->steady = true;
    if (rival)
        view_link_to(view_add(view, view_string(view, "See about %s", view_owner(view, rival)),
                              "the chief rival"),
                     moves_menu, rival);
    view_link_to(view_add(view, "Go and see someone else", "a stranger can be asked too"),
                 people_menu, 0);
    EACH_PTR (const struct move_def, move, settings->electioneering)
        add_electioneering(view, move);
    VEC_FREE(poll);
}
