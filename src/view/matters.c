/* Everything that is unfinished, with its date. */
#include "view/makers.h"

#include <strings.h>

#include "act/orders.h"
#include "household/dilemma.h"
#include "household/projects.h"
#include "household/rent.h"
#include "household/schemes.h"
#include "money/business.h"
#include "money/drags.h"
#include "motive/motives.h"
#include "motive/moves.h"
#include "motive/secrets.h"
#include "office/election.h"
#include "office/meeting.h"
#include "office/votes.h"
#include "view/matter_menus.h"
#include "world/knowledge.h"

enum { MOTIVE_WORTH_NOTING = 15, MOTIVE_FOR_THE_CARD = 50, FRESH_DAYS = 3, PROJECT_FRESH_DAYS = 4 };
enum { NEAR_DAYS = 2, AIM_FRESH_DAYS = 2, NOTE_FRESH_DAYS = 2 };

static void add(matter_vec *matters, struct text *text, int due, struct view_link link,
                bool pressing)
{
    text_capitalise(text, 0);
    text_add(text, text->length > 0 && strchr(".?!\"", text->data[text->length - 1]) ? "" : ".");
    VEC_PUSH(*matters, (struct matter){text_take(text), due, link, .pressing = pressing});
}

/* The last to be added goes above all that only presses. With no date, the harm is tomorrow's. */
static void mark_danger(const struct world *world, matter_vec *matters)
{
    struct matter *matter = &VEC_LAST(*matters);

    matter->harm = matter->due ? matter->due : clock_day(world->now) + 1;
    matter->pressing = true;
}

/* Why a shop is still shunned, when its owner has denied what was said. */
static void write_slander(struct world *world, person_id owner, struct text *out)
{
    EACH (const struct secret, lie, world->town.intrigue.secrets) {
        if (!lie->liar || lie->shamed != owner || !lie->denied ||
            !knowledge_in_household(world, world->player, lie))
            continue;
        text_add(out, ". Half of those who heard it still believe, despite the denial, that ");
        secrets_write(world, lie->event, NULL, out);
        return;
    }
}

/* One that is failing, with the likeliest reason; or else what somebody is doing to it. */
static void add_business(struct world *world, matter_vec *matters, const struct business *business)
{
    const bool failing = business->trouble || business->unpaid_nights;
    drag_vec drags = drags_on(world, business);
    const struct drag *worst = NULL;
    struct text text = {0};

    EACH (const struct drag, drag, drags)
        worst = !worst && (failing || drag->hostile) ? drag : worst;
    if (failing)
        text_addf(&text, "%s is %s%s%s", business->name,
                  business->unpaid_nights ? "out of money" : "losing money", worst ? ": " : "",
                  worst ? worst->text : "");
    else if (worst)
        text_addf(&text, "%s stands to lose %s a week: %s", business->name, MONEY(worst->cost),
                  worst->text);
    if (worst && worst->kind == DRAG_REPUTE)
        write_slander(world, business->owner, &text);
    if (text.length > 0) {
        add(matters, &text, 0,
            (struct view_link){recovery_menu, town_business_id(&world->town, business)}, true);
        VEC_LAST(*matters).label = "trade";
        if (business->unpaid_nights)
            mark_danger(world, matters);
        /* A cause that several shops share takes one row of the card. */
        for (int i = 0; worst && i < matters->count - 1 && !business->unpaid_nights; i++)
            VEC_LAST(*matters).old |= strstr(matters->items[i].text, worst->text) != NULL;
    }
    drags_free(&drags);
}

static bool is_standing(const struct world *world)
{
    EACH (const person_id, id, *world_members(world))
        if (council_candidate(&world->town.council, *id))
            return true;
    return false;
}

static bool is_in_politics(const struct world *world)
{
    EACH (const person_id, id, *world_members(world))
        if (council_seat_of(&world->town.council, *id) >= 0)
            return true;
    return is_standing(world);
}

/* How the household's best candidate stands, if it has one: against the best of the rest, or if
 * they are out of the seats, against whoever has the last. */
static void write_race(struct world *world, struct text *out)
{
    vote_count_vec poll = is_in_politics(world) ? votes_poll(world, 0) : (vote_count_vec){0};
    int ours = 0;

    while (ours < poll.count && !person_ids_have(world_members(world), poll.items[ours].person))
        ours++;
    if (ours < poll.count && poll.count > 1) {
        const struct vote_count *theirs = &poll.items[ours >= SEAT_COUNT ? SEAT_COUNT - 1 : !ours];

        text_addf(out, ". %s polls %d vote%s, %s ",
                  world_person(world, poll.items[ours].person)->first, poll.items[ours].votes,
                  poll.items[ours].votes == 1 ? "" : "s",
                  ours >= SEAT_COUNT                       ? "and a seat would take"
                  : poll.items[ours].votes > theirs->votes ? "ahead of"
                                                           : "enough for a seat, against");
        town_write_owner(&world->town, theirs->person, out);
        text_addf(out, "'s %d", theirs->votes);
        if (ours >= SEAT_COUNT)
            votes_write_prospect(world, poll.items[ours].person, poll.items[ours].votes, out);
    }
    VEC_FREE(poll);
}

/* It asks for no answer, and reading leaves no mark, so it is news for two mornings. */
static void mark_note(const struct world *world, const struct plan *plan, struct matter *matter)
{
    const int came = plan->due + 1 - world->tuning->intrigue.fades;

    matter->label = "a note";
    matter->old = clock_day(world->now) - came >= NOTE_FRESH_DAYS;
    matter->pressing = matter->leads = !matter->old;
}

/* It was to run down a blind item, and the name has come out meanwhile. */
static bool is_moot(const struct world *world, const struct intent *intent)
{
    const struct secret *secret = intrigue_secret(&world->town.intrigue, intent->topic);

    return intent->move->topic == TOPIC_HINTED &&
           (!secret || secret->printed || knowledge_in_household(world, world->player, secret));
}

static void add_plans(struct world *world, matter_vec *matters)
{
    struct text text = {0};

    EACH (const struct plan, plan, world->town.intrigue.plans) {
        if (schemes_expected(world, plan)) {
            moves_write_arrangement(world, &plan->intent, &text);
            add(matters, &text, plan->due, (struct view_link){errand_page, plan->id}, false);
            VEC_LAST(*matters).leads = true;
        }
        if (schemes_is_intended(world, plan) && !is_moot(world, &plan->intent)) {
            moves_write_intention(world, &plan->intent, &text);
            add(matters, &text, clock_day(world->now), (struct view_link){errand_page, plan->id},
                false);
            VEC_LAST(*matters).label = "errand";
            VEC_LAST(*matters).leads = true;
        }
        if (schemes_is_our_offer(world, plan)) {
            moves_write_ask(world, &plan->intent, &text);
            add(matters, &text, plan->due, (struct view_link){answer_page, plan->id}, false);
            VEC_LAST(*matters).label = "sent";
            VEC_LAST(*matters).aside = true;
        }
        if (!world_plan_awaits(world, plan, world->player))
            continue;
        moves_write_ask(world, &plan->intent, &text);
        add(matters, &text, plan->due, (struct view_link){answer_page, plan->id}, true);
        VEC_LAST(*matters).leads = world_is_rivals(world, world_person(world, plan->intent.actor));
        if (plan->intent.move == world->tuning->intrigue.note)
            mark_note(world, plan, &VEC_LAST(*matters));
    }
}

/* Of one that the household owes. Instalments that are being met see to themselves. */
static bool is_looming(const struct world *world, const struct debt *debt)
{
    const int days = debt->due - 1 - clock_day(world->now);

    if (debt->called || debt->missed)
        return true;
    if (debt->amount > world_household(world)->funds)
        return days < (debt->instalment ? NEAR_DAYS + 1 : WEEK_DAYS);
    return !debt->instalment && days <= NEAR_DAYS;
}

static void add_debts(struct world *world, matter_vec *matters)
{
    const person_ids *members = world_members(world);
    struct text text = {0};

    EACH (const struct debt, debt, world->town.economy.debts) {
        bool ours = person_ids_have(members, debt->borrower);

        if (!ours && !person_ids_have(members, debt->lender))
            continue;
        debts_write(world, debt, ours, &text);
        const struct player *borrower =
            world_player_of(world, world_person(world, debt->borrower)->household);
        bool rent = debt == rent_arrears(world);

        if (rent)
            text_add(&text, world_household(world)->tenancy.noticed ? ", or the household is out"
                            : debt->called                          ? ", or the bailiff comes"
                                                                    : "");
        else if (ours && debt->called)
            text_add(&text, ", or the bailiff comes");
        if (!ours && borrower && borrower->missed)
            text_add(&text, ". That is put off for each day that they are away");
        add(matters, &text, debt->due - 1, (struct view_link){debts_menu, 0},
            !ours && borrower && (debt->called || debt->due - 1 <= clock_day(world->now)));
        if (rent || (ours && is_looming(world, debt)))
            mark_danger(world, matters);
        if (ours && debt->missed && !debt->called) /* it will be called in long before its day */
            VEC_LAST(*matters).harm = MIN(debt->due - 1, clock_day(world->now) + NEAR_DAYS);
        VEC_LAST(*matters).aside =
            !VEC_LAST(*matters).pressing && debt->due > clock_day(world->now) + WEEK_DAYS;
    }
}

static void add_politics(struct world *world, matter_vec *matters)
{
    const struct town *town = &world->town;
    struct text text = {0};

    if (town->council.tabled.motion.bylaw) {
        text_add(&text, "the council votes on whether to ");
        town_write_motion(town, town->council.tabled.motion, &text);
        add(matters, &text, meeting_day(world), (struct view_link){council_page, 0}, false);
        VEC_LAST(*matters).aside = !is_in_politics(world);
        VEC_LAST(*matters).off_card =
            !is_in_politics(world) && meeting_day(world) > clock_day(world->now);
    }
    if (town->council.candidates.count > 0) {
        text_add(&text, "the town elects its council");
        write_race(world, &text);
        add(matters, &text, election_day(world), (struct view_link){council_page, 0}, false);
        VEC_LAST(*matters).aside = !is_in_politics(world);
        VEC_LAST(*matters).leads = VEC_LAST(*matters).whole = is_standing(world);
        VEC_LAST(*matters).pressing =
            is_standing(world) && election_day(world) <= clock_day(world->now) + WEEK_DAYS;
        if (is_in_politics(world) && election_day(world) <= clock_day(world->now) + NEAR_DAYS)
            mark_danger(world, matters);
    }
}

static void add_traced_lie(struct world *world, matter_vec *matters, const struct secret *lie,
                           const struct knower *knower)
{
    const bool slandered = person_ids_have(world_members(world), lie->shamed);
    struct text text = {0};

    text_addf(&text, "%s can name ", world_person(world, knower->person)->first);
    town_write_owner(&world->town, lie->liar, &text);
    text_add(&text, " as a liar, for making up the story that ");
    secrets_write(world, lie->event, NULL, &text);
    add(matters, &text, 0, (struct view_link){traced_lie_menu, lie->event}, slandered);
    VEC_LAST(*matters).whose = knower->person;
    VEC_LAST(*matters).label = "traced";
    VEC_LAST(*matters).leads = true;
    VEC_LAST(*matters).old =
        !slandered && clock_day(world->now) - MAX(lie->day, knower->day) > FRESH_DAYS;
}

static void add_secret(struct world *world, matter_vec *matters, const struct secret *secret,
                       const struct knower *knower)
{
    const bool hearsay = secrets_is_hearsay(secret, knower->person);
    const bool slandered = secret->liar && person_ids_have(world_members(world), secret->shamed);
    struct view_link link = {secret_menu, secret->event};
    struct text text = {0};

    if (secret->liar_named)
        return;
    if (secret->liar && knower->traced && !person_ids_have(world_members(world), secret->liar) &&
        world_person(world, secret->liar)->residency == RESIDENCY_HERE) {
        add_traced_lie(world, matters, secret, knower);
        return;
    }
    if (slandered && !knower->traced)
        link = (struct view_link){story_page, secret->event};
    text_add(&text, slandered || (secret->liar && knower->traced) ? "a lie: "
                    : hearsay                                     ? "it is said that "
                                                                  : "a secret: ");
    secrets_write(world, secret->event, NULL, &text);
    add(matters, &text, 0, link, false);
    VEC_LAST(*matters).whose =
        slandered && !knower->traced && intrigue_knower(secret, secret->shamed) ? secret->shamed
                                                                                : knower->person;
    /* What they went to the trouble of checking, they mean to use, and a lie about
     * themselves they will want to answer. */
    VEC_LAST(*matters).leads = slandered || (knower->traced && secret->liar != knower->person);
    VEC_LAST(*matters).aside = !VEC_LAST(*matters).leads;
    VEC_LAST(*matters).off_card =
        VEC_LAST(*matters).aside && world->player->ignored >= IGNORED_MAX / 2;
    VEC_LAST(*matters).old = clock_day(world->now) - MAX(secret->day, knower->day) > FRESH_DAYS;
}

/* One that is listed once for the household is stale only if it is so for all of them. */
static bool is_stale(const struct matter_def *def, struct scope scope)
{
    const person_id whose = scope.actor;

    EACH (const person_id, id, *world_members(scope.world)) {
        scope.actor = *id;
        if ((!def->each || *id == whose) && !expr_holds(def->stale, &scope))
            return false;
    }
    return true;
}

static void add_from_data(struct world *world, matter_vec *matters)
{
    struct text text = {0};
    bool aimed = false;

    EACH (const struct matter_def, def, world->tuning->matters) {

        EACH (const person_id, id, *world_members(world)) {
            struct scope scope = {.world = world, .actor = *id};

            if ((def->next && aimed) || !world_focus_on(world, *id) ||
                !expr_holds(def->when, &scope) ||
                (def->about && (scope.other = matter_menus_concerned(scope, def->about)) == 0))
                continue;
            if (def->things && (scope.amount = orders_count_things(world, *id, def)) == 0)
                continue;
            phrase_write(def->text, &scope, &text);
            add(matters, &text,
                def->due
                    ? clock_day(world->now) + MAX(0, fixed_round(expr_number(def->due, &scope)))
                    : 0,
                matter_menus_link(def, scope.other),
                def->pressing && expr_holds(def->pressing, &scope));
            if (def->danger && VEC_LAST(*matters).pressing)
                mark_danger(world, matters);
            VEC_LAST(*matters).screen = def->screen;
            VEC_LAST(*matters).whose = *id;
            VEC_LAST(*matters).next = def->next;
            VEC_LAST(*matters).old = def->stale && is_stale(def, scope);
            VEC_LAST(*matters).label = def->next ? "next" : NULL;
            aimed = aimed || def->next;
            if (!def->each)
                break;
        }
    }
}

static void add_projects(struct world *world, matter_vec *matters)
{
    static const char *const labels[PROJECT_SORTS] = {"house", "family", "trouble", "aim"};
    struct text text = {0};

    for (enum project_sort sort = 0; sort < PROJECT_SORTS; sort++) {
        const struct project *project = projects_in_hand(world, sort);

        if (!project)
            continue;
        projects_write(world, project, &text);
        add(matters, &text, project->until,
            (struct view_link){sort == PROJECT_HOUSE ? rooms_page : project_page, (int)sort},
            sort == PROJECT_TROUBLE ||
                (sort == PROJECT_AIM && project->until && project->next <= clock_day(world->now)));
        if (sort == PROJECT_TROUBLE && project->until &&
            project->until <= clock_day(world->now) + NEAR_DAYS)
            mark_danger(world, matters);
        VEC_LAST(*matters).whose = project->whose;
        VEC_LAST(*matters).project = project;
        VEC_LAST(*matters).label = project->until ? NULL : labels[sort];
        VEC_LAST(*matters).leads = sort == PROJECT_AIM || sort == PROJECT_TROUBLE;
        VEC_LAST(*matters).aside = sort == PROJECT_HOUSE && !project->until &&
                                   world->player->ignored < IGNORED_MAX / 2 &&
                                   clock_day(world->now) - project->since > PROJECT_FRESH_DAYS;
        VEC_LAST(*matters).old = sort == PROJECT_HOUSE && !project->until &&
                                 clock_day(world->now) - project->since >= WEEK_DAYS;
        /* Nothing is left but to wait for its last night. */
        if (projects_odds(world, project) && projects_is_done(world, project) &&
            !VEC_LAST(*matters).harm)
            VEC_LAST(*matters).pressing = false;
        if (projects_is_unbegun(project) &&
            clock_day(world->now) - project->since >= AIM_FRESH_DAYS) {
            VEC_LAST(*matters).pressing = VEC_LAST(*matters).leads = false;
            VEC_LAST(*matters).aside = VEC_LAST(*matters).next = true;
            VEC_LAST(*matters).old = clock_day(world->now) - project->since >= WEEK_DAYS;
        }
    }
}

static void add_decisions(struct world *world, matter_vec *matters)
{
    struct text text = {0};

    EACH (const person_id, id, *world_members(world)) {
        const struct person *person = world_person(world, *id);

        if (!person->question.def || !world_focus_on(world, *id))
            continue;
        struct scope scope = dilemma_scope(world, person);

        phrase_write(person->question.def->text, &scope, &text);
        add(matters, &text, clock_day(world->now), (struct view_link){decision_page, *id}, true);
        VEC_LAST(*matters).label = "to decide";
    }
    EACH (const struct sequel, sequel, world->player->sequels) {

        dilemma_write_pending(world, sequel, &text);
        if (text.length == 0)
            continue;
        add(matters, &text, sequel->due,
            (struct view_link){sequel_page, (int)(sequel - world->player->sequels.items)}, false);
        VEC_LAST(*matters).aside = true;
        VEC_LAST(*matters).next = sequel->due > clock_day(world->now) + NEAR_DAYS;
    }
    text_free(&text);
}

/* ", over the loan", if what caused it has a name. */
static void write_grounds(struct world *world, const struct motive *motive, struct text *out)
{
    const struct event *cause = motives_grounds(world, motive->cause);

    if (!cause)
        return;
    const struct scope scope = scope_of_event(world, cause);

    text_add(out, ", over ");
    phrase_write(cause->kind->matter, &scope, out);
}

static int soonest_first(const void *left, const void *right)
{
    const struct matter *a = left, *b = right;

    if (a->old != b->old || a->next != b->next)
        return ORDER(2 * a->old + a->next, 2 * b->old + b->next);
    if (a->harm != b->harm)
        return ORDER((unsigned)a->harm - 1, (unsigned)b->harm - 1);
    if (a->aside != b->aside)
        return ORDER(a->aside, b->aside);
    if (a->pressing == b->pressing && a->leads != b->leads)
        return ORDER(b->leads, a->leads);
    if (a->pressing != b->pressing || a->due != b->due)
        return a->pressing != b->pressing ? ORDER(b->pressing, a->pressing)
                                          : ORDER((unsigned)a->due - 1, (unsigned)b->due - 1);
    if (!a->label != !b->label)
        return a->label ? -1 : 1;
    return strcmp(a->text, b->text) != 0 ? strcmp(a->text, b->text)
                                         : ORDER(a->link.subject, b->link.subject);
}

matter_vec matters_list(struct world *world)
{
    matter_vec matters = {0};
    struct text text = {0};

    struct scene *was = world->scene;

    add_decisions(world, &matters);
    add_from_data(world, &matters);
    world_focus(world, player_home(world->player));
    add_projects(world, &matters);
    world_focus(world, was);
    add_plans(world, &matters);
    add_debts(world, &matters);
    add_politics(world, &matters);
    EACH_BUSINESS (business, &world->town)
        if (business_is_ours(world, business))
            add_business(world, &matters, business);
    EACH (const struct secret, secret, world->town.intrigue.secrets) {
        const struct knower *best = knowledge_in_household(world, world->player, secret);

        if (best && world_person(world, secret->shamed)->residency == RESIDENCY_HERE)
            add_secret(world, &matters, secret, best);
    }
    EACH (const person_id, id, *world_members(world)) {
        EACH (const struct motive, motive, world_person(world, *id)->motives) {
            if (!motive->about || world_person(world, motive->about)->residency != RESIDENCY_HERE ||
                person_ids_have(world_members(world), motive->about) ||
                motive_strength(motive, clock_day(world->now)) < MOTIVE_WORTH_NOTING)
                continue;
            phrase_write(motive->def->held, &(struct scope){world, *id, .other = motive->about},
                         &text);
            write_grounds(world, motive, &text);
            add(&matters, &text, 0, (struct view_link){moves_menu, motive->about}, false);
            VEC_LAST(matters).whose = *id;
            VEC_LAST(matters).aside = true;
            VEC_LAST(matters).old =
                clock_day(world->now) - motive->since > FRESH_DAYS || motive->root ||
                motive_strength(motive, clock_day(world->now)) < MOTIVE_FOR_THE_CARD;
        }
    }
    VEC_SORT(matters, soonest_first);
    return matters;
}

const char *matters_date(struct view *view, const struct matter *matter)
{
    const struct tuning *tuning = view->world->tuning;
    const int today = clock_day(view->world->now);

    if (matter->label)
        return matter->label;
    if (matter->due <= today)
        return matter->due ? "today" : "";
    return matter->due - today < tuning->clock.weekdays.count
               ? clock_weekday(tuning, matter->due)
               : view_string(view, "day %d", matter->due);
}

struct view_link matters_link(const struct view *view, const struct matter *matter)
{
    const struct view_link screen = view_screen(view, matter->screen);

    if (screen.make == work_menu)
        return (struct view_link){jobs_menu, 0};
    return screen.make && matter->link.make != placing_menu ? screen : matter->link;
}

void matters_free(matter_vec *matters)
{
    EACH (struct matter, matter, *matters)
        free(matter->text);
    VEC_FREE(*matters);
}
