/* The council: its seats, its motion, the by-laws and the landmarks. */
#include "view/makers.h"

#include "base/utf8.h"
#include "household/dealings.h"
#include "office/election.h"
#include "office/meeting.h"

static const char *words_for(struct view *view, struct motion motion)
{
    struct text text = {0};

    town_write_motion(&view->world->town, motion, &text);
    const char *kept = view_string(view, "%s", text_str(&text));

    text_free(&text);
    return kept;
}

static const char *leaning_of(struct view *view, const struct division *division, person_id member)
{
    static const char *const words[] = {"against", "leans against", "undecided", "leans for",
                                        "for"};
    fixed leaning = meeting_leaning(view->world, division, member);

    return leaning < 0 ? "has not said"
           : member == division->mover && leaning > 0
               ? "moved it"
               : words[MIN(leaning * COUNT_OF(words) / FIXED_ONE, COUNT_OF(words) - 1)];
}

/* Never a certainty, since seats and friendships can change before the night. */
static const char *forecast_of(struct view *view, const struct division *division)
{
    const int percent = fixed_round(100 * meeting_odds(view->world, division));

    return view_string(view, "%d of %d for (%d%%)", meeting_likely_ayes(view->world, division),
                       SEAT_COUNT, CLAMP(percent, 1, 99));
}

static void add_seats(struct view *view)
{
    struct world *world = view->world;
    const struct council *council = &world->town.council;
    const struct division *tabled = &council->tabled;
    const struct bylaw_def *bylaw = tabled->motion.bylaw;
    struct page *page = &view->page;

    if (bylaw)
        page_addf(page, COLOUR_PLAIN,
                  "The council votes %s, on whether to %s. %s Good for %s; bad for %s. The likely "
                  "vote, and its chance of passing: %s%s.",
                  campaign_night_of(view, meeting_day(world)), words_for(view, tabled->motion),
                  tabled->motion.repeal ? "That undoes a by-law." : bylaw->about,
                  tabled->motion.repeal ? bylaw->losers : bylaw->winners,
                  tabled->motion.repeal ? bylaw->winners : bylaw->losers, forecast_of(view, tabled),
                  election_day(world) <= meeting_day(world)
                      ? ", but the election comes first and may change the seats"
                      : "");
    else
        page_addf(page, COLOUR_PLAIN, "The council meets %s. No motion has been put down yet.",
                  campaign_night_of(view, meeting_day(world)));
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        person_id member = council->seats[seat];
        struct text line = {0};

        text_addf(&line, "  %-11s ", seat == SEAT_MAYOR ? "Mayor" : "Councillor");
        text_add(&line, member ? view_owner(view, member) : "(vacant)");
        text_addf(&line, "%*s%s", MAX(1, 40 - utf8_width(text_str(&line))), "",
                  bylaw && member ? leaning_of(view, tabled, member) : "");
        page_add(page, person_ids_have(world_members(world), member) ? COLOUR_GREEN : COLOUR_PLAIN,
                 0, text_str(&line));
        text_free(&line);
    }
}

static void add_result(struct view *view)
{
    const struct council *council = &view->world->town.council;

    if (council->result.count == 0)
        return;
    page_add_gap(&view->page);
    page_add_heading(&view->page, COLOUR_CYAN,
                     view_string(view, "The count on day %d", council->result_day));
    for (int i = 0; i < council->result.count; i++) {
        const struct ballot_line *placing = &council->result.items[i];
        const char *who = view_owner(view, placing->person);

        page_addf(&view->page,
                  person_ids_have(world_members(view->world), placing->person) ? COLOUR_GREEN
                                                                               : COLOUR_PLAIN,
                  "%3d  %s%*s%4d %-7s%s", i + 1, who, MAX(1, 28 - utf8_width(who)), "",
                  placing->votes, placing->votes == 1 ? "vote" : "votes",
                  i == SEAT_MAYOR                                                 ? "elected mayor"
                  : i < SEAT_COUNT                                                ? "elected"
                  : placing->co_opted                                             ? "seated since"
                  : placing->votes == council->result.items[SEAT_COUNT - 1].votes ? "lost the tie"
                                                                                  : "beaten");
    }
}

static void add_minutes(struct view *view)
{
    enum { SHOWN = 4 };
    const struct council *council = &view->world->town.council;

    if (council->minutes.count == 0)
        return;
    page_add_gap(&view->page);
    page_add_heading(&view->page, COLOUR_CYAN, "Lately");
    for (int i = council->minutes.count - 1; i >= MAX(0, council->minutes.count - SHOWN); i--) {
        const struct division *division = &council->minutes.items[i];
        bool carried = chronicle_event(&view->world->chronicle, division->event) &&
                       chronicle_event(&view->world->chronicle, division->event)->kind ==
                           view->world->tuning->council.carried;

        page_addf(&view->page, COLOUR_PLAIN, "Day %-4d %-8s %d to %d: %s", division->day,
                  carried ? "carried" : "lost", division->ayes.count, division->noes.count,
                  words_for(view, division->motion));
    }
}

static void bylaws_page(struct view *view, int subject)
{
    static const char *const upkeeps[] = {
        [UPKEEP_SOUND] = "sound", [UPKEEP_WORN] = "worn", [UPKEEP_GONE] = "gone"};
    const struct town *town = &view->world->town;

    (void)subject;
    page_add_title(&view->page, "By-laws in force");
    EACH (const struct enactment, enactment, town->council.in_force)
        page_add_hanging(&view->page, COLOUR_PLAIN, 2, enactment->bylaw->about);
    if (town->council.in_force.count == 0)
        page_addf(&view->page, COLOUR_PLAIN, "There are none.");
    page_add_gap(&view->page);
    page_add_heading(&view->page, COLOUR_CYAN,
                     "Landmarks: each sound one brings visitors to the shops");
    EACH (const struct landmark, landmark, town->council.landmarks)
        page_addf(&view->page, landmark->upkeep == UPKEEP_SOUND ? COLOUR_PLAIN : COLOUR_ORANGE,
                  "%-6s%s", upkeeps[landmark->upkeep],
                  words_for(view, (struct motion){.landmark = landmark->def}));
}

static void propose_menu(struct view *view, int subject)
{
    struct world *world = view->world;

    (void)subject;
    if (!dealings_can_propose(world, view->self, &view->notice))
        return;
    text_addf(&view->title, "What shall %s move?", view->self->first);
    text_add(&view->about, "Each has its likely vote and its chance of passing. Friends on the "
                           "council lean your way. Winners and losers remember at the election.");
    EACH (const struct bylaw_def, bylaw, world->tuning->bylaws) {
        struct division division = {.mover = view->self->id};

        if (!meeting_motion_for(world, bylaw, &division.motion, NULL))
            continue;
        view_command(view_add(view, words_for(view, division.motion), "%s; suits %s",
                              forecast_of(view, &division),
                              division.motion.repeal ? bylaw->losers : bylaw->winners),
                     "propose #%d %s", view->self->id, bylaw->sym.id)
            ->odds = meeting_odds(world, &division);
    }
}

static void vote_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct council *council = &world->town.council;
    person_id self = view->self->id;

    (void)subject;
    text_addf(&view->title, "%s's vote", view->self->first);
    for (int aye = 1;
         aye >= 0 && council->tabled.motion.bylaw && council_seat_of(council, self) >= 0; aye--) {
        struct division trial = {council->tabled.motion, .mover = council->tabled.mover};

        EACH (const person_id, id, council->tabled.ayes)
            VEC_PUSH(trial.ayes, *id);
        EACH (const person_id, id, council->tabled.noes)
            VEC_PUSH(trial.noes, *id);
        person_ids_remove(aye ? &trial.noes : &trial.ayes, self);
        person_ids_add(aye ? &trial.ayes : &trial.noes, self);
        view_command(view_add(view, aye ? "For the motion" : "Against it", "then %s",
                              forecast_of(view, &trial)),
                     "vote #%d %s", self, aye ? "aye" : "no");
        council_free_division(&trial);
    }
    EACH (const struct nominee, candidate, council->candidates)
        if (election_is_elector(world, view->self))
            view_command(view_add(view, view_owner(view, candidate->person), "%s%s",
                                  council_seat_of(council, candidate->person) >= 0
                                      ? "a sitting member"
                                      : "a candidate",
                                  person_ids_have(&candidate->pledges, self) ? " (chosen)" : ""),
                         "vote #%d #%d", self, candidate->person);
    if (view->items.count == 0)
        text_addf(&view->notice, "%s has nothing to vote on just now.", view->self->first);
}

void council_page(struct view *view, int subject)
{
    const struct town *town = &view->world->town;

    (void)subject;
    page_add_title(&view->page, "%s council, with %s in hand", town->name,
                   MONEY(town->economy.treasury));
    if (!view->viewer.items_only) {
        const bool racing = town->council.candidates.count > 0;

        (racing ? campaign_add_poll : add_seats)(view);
        page_add_gap(&view->page);
        (racing ? add_seats : campaign_add_poll)(view);
        add_result(view);
        add_minutes(view);
    }
    view->each_member = true;
    view_link_to(view_add_key(view, 'l', "By-laws and landmarks", "l by-laws"), bylaws_page, 0);
    if (!view->self)
        return;
    if (council_candidate(&town->council, view->self->id))
        view_link_to(view_add_key(view, 'c', "Campaign", "c campaign"), campaign_menu, 0);
    else
        view_link_to(view_add_key(view, 's', "Stand", "s stand"), campaign_stand_page, 0);
    view_link_to(view_add_key(view, 't', "Go and talk to a member", "t lobby"), people_menu,
                 PEOPLE_COUNCIL_FIRST);
    view_link_to(view_add_key(view, 'v', "Vote", "v vote"), vote_menu, 0);
    if (council_seat_of(&town->council, view->self->id) >= 0)
        view_link_to(view_add_key(view, 'm', "Move a by-law", "m by-law"), propose_menu, 0);
}
