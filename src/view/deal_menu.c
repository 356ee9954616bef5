/* Dealing with another player: making an offer, and haggling over theirs. */
#include "view/makers.h"

#include "household/schemes.h"
#include "money/business.h"
#include "motive/choice.h"
#include "person/career_ladder.h"

static const int sums[] = {200, 500, 1000, 2000, 5000}, rates[] = {0, 5, 10, 25, 50},
                 spans[] = {3, 7, 14, 28};

/* A loan that is being drawn up is a menu's subject: the other person, then a digit for whether it
 * is sought, one for its sum and one for its rate. Those two count from 1, once they are chosen. */
enum { DIGIT = 8, RATE = 1, SUM = DIGIT, SOUGHT = DIGIT * SUM, PERSON = 2 * SOUGHT };

enum { FRIENDLY_OFFERED = 3 };

/* With no label, it has the move's own. */
static struct view_item *add_offer(struct view *view, const struct intent *intent,
                                   const char *label)
{
    struct scope scope = choice_scope(view->world, intent);
    struct text own = {0}, terms = {0}, why = {0};

    phrase_write(intent->move->label, &scope, &own);
    phrase_write(intent->move->terms, &scope, &terms);
    schemes_can_put(view->world, intent, &why);

    struct view_item *item =
        view_add_unless(view, &why, label ? label : text_str(&own), "%s", text_str(&terms));

    item->cost = choice_cost(view->world, intent);
    text_free(&own);
    text_free(&terms);
    return item;
}

static void add_own_terms(struct view *view, const struct intent *offer, const char *command)
{
    if (!view->viewer.items_only)
        view_command(view_add(view, "Name your own terms", "%s", ""), "%s", command)->prompt =
            mem_strdup(offer->days ? "Terms, such as $750 8% 10 days: " : "Dollars: ");
}

static struct intent loan_of(const struct view *view, int draft)
{
    const struct intrigue_settings *moves = &view->world->tuning->intrigue;
    const int sum = draft / SUM % DIGIT, rate = draft % DIGIT;

    return (struct intent){draft / SOUGHT % 2 ? moves->seek_loan : moves->offer_loan,
                           view->self->id,
                           draft / PERSON,
                           .amount = sums[MAX(sum, 1) - 1],
                           .interest = rates[MAX(rate, 1) - 1],
                           .days = spans[1]};
}

static const char *loan_command(struct view *view, const struct intent *loan)
{
    return view_string(view, "%s #%d %d #%d %d%% %dd",
                       loan->move == view->world->tuning->intrigue.seek_loan ? "borrow" : "lend",
                       loan->actor, loan->amount, loan->other, loan->interest, loan->days);
}

static view_maker loan_menu;

static void add_loan_step(struct view *view, int draft, const char *label)
{
    const struct intent loan = loan_of(view, draft);
    struct text why = {0};

    schemes_can_put(view->world, &loan, &why);
    view_link_to(
        view_add_unless(view, &why, label, "%s",
                        draft % DIGIT
                            ? view_string(view, "%s back",
                                          MONEY(loan.amount + loan.amount * loan.interest / 100))
                        : draft % SOUGHT ? ""
                                         : "on terms that you name"),
        loan_menu, draft);
}

static void loan_menu(struct view *view, int subject)
{
    if (!view->self)
        return;
    struct intent loan = loan_of(view, subject);
    const bool sought = subject / SOUGHT % 2;
    const char *other = world_person(view->world, loan.other)->first;

    text_addf(&view->about, "The household has %s. %s can take it, refuse it or haggle.",
              MONEY(world_household(view->world)->funds), other);
    if ((sought ? view->self : world_person(view->world, loan.other))->keeps)
        text_add(&view->about, " A lender's friends bring a shop custom while the loan runs.");
    if (subject % SOUGHT == 0) {
        text_addf(&view->title, sought ? "Ask %s for how much?" : "Lend %s how much?", other);
        for (int i = 0; i < COUNT_OF(sums); i++)
            add_loan_step(view, subject + (i + 1) * SUM, MONEY(sums[i]));
    } else if (subject % DIGIT == 0) {
        text_addf(&view->title, "What interest on %s?", MONEY(loan.amount));
        for (int i = 0; i < COUNT_OF(rates); i++)
            add_loan_step(view, subject + (i + 1) * RATE, view_string(view, "%d%%", rates[i]));
    } else {
        text_add(&view->title, "For how long?");
        for (int i = 0; i < COUNT_OF(spans); i++) {
            loan.days = spans[i];
            view_command(add_offer(view, &loan, view_string(view, "%d days", loan.days)), "%s",
                         loan_command(view, &loan));
        }
    }
    loan = loan_of(view, subject);
    add_own_terms(view, &loan, loan_command(view, &loan));
}

/* A list of options has no room for every set of terms, and gets one. */
static void add_loan(struct view *view, int draft, const char *label)
{
    const struct intent loan = loan_of(view, draft);

    if (view->viewer.items_only)
        view_command(add_offer(view, &loan, NULL), "%s", loan_command(view, &loan));
    else
        add_loan_step(view, draft, label);
}

static void add_business(struct view *view, const struct business *business,
                         const struct person *other)
{
    const struct intrigue_settings *moves = &view->world->tuning->intrigue;
    const business_id id = town_business_id(&view->world->town, business);
    const bool theirs = career_workplace(other) == business->place;

    if (business_is_ours(view->world, business)) {
        const struct intent post = {theirs ? moves->give_notice : moves->offer_job, business->owner,
                                    other->id, .business = id};

        view_command(add_offer(view, &post, NULL), "%s #%d #%d", theirs ? "sack" : "hire", id,
                     other->id);
    } else if (business->owner == other->id) {
        const struct intent bid = {moves->bid, view->self->id, other->id,
                                   .amount = business_price(view->world, business), .business = id};
        const char *command = view_string(view, "acquire #%d #%d", view->self->id, id);

        view_command(add_offer(view, &bid, NULL), "%s", command);
        if (!view->viewer.items_only)
            view_command(view_add(view, view_string(view, "Name a price for %s", business->name),
                                  "valued at %s", MONEY(bid.amount)),
                         "%s", command)
                ->prompt = mem_strdup("Dollars: ");
    }
}

void bid_menu(struct view *view, int subject)
{
    const struct business *business = town_business(&view->world->town, subject);

    text_addf(&view->title, "Bid for %s", business->name);
    text_addf(&view->about, "It is valued at %s, and the household has %s. Its player will answer.",
              MONEY(business_price(view->world, business)),
              MONEY(world_household(view->world)->funds));
    add_business(view, business, world_person(view->world, business->owner));
}

/* So that its letter is the same for everyone, and something friendly still leads. */
static void add_move_second(struct view *view, person_id other)
{
    const struct view_item item =
        *view_link_to(view_add(view, "Make a move", "fair or foul"), moves_menu, other);

    for (int i = view->items.count - 1; i > 1; i--)
        view->items.items[i] = view->items.items[i - 1];
    view->items.items[1] = item;
}

void deal_menu(struct view *view, int subject)
{
    const struct intrigue_settings *moves = &view->world->tuning->intrigue;
    const struct person *other = world_person(view->world, subject);

    if (!view->self || !world_is_rivals(view->world, other))
        return;

    const person_id self = view->self->id;

    text_addf(&view->title, "%s and %s", view->self->first, view_owner(view, subject));
    text_addf(&view->about, "Their household is %s. They would have %d days to answer an offer.",
              means_in_a_word(view->world, other), moves->answer_days);
    if (!view->viewer.items_only)
        moves_menu_add_friendly(view, subject, FRIENDLY_OFFERED);
    view_command(add_offer(view, &(struct intent){moves->note, self, subject, .amount = 1}, NULL),
                 "note #%d #%d", self, subject)
        ->prompt = mem_strdup("The note says: ");
    add_move_second(view, subject);
    add_loan(view, subject * PERSON, "Offer a loan");
    add_loan(view, subject * PERSON + SOUGHT, "Ask for a loan");
    EACH_BUSINESS (business, &view->world->town)
        add_business(view, business, other);
}

/* Only if it changes something, is within bounds, and is not listed already. */
static void add_counter(struct view *view, const struct plan *plan, const char *label, int dollars,
                        int points, int days)
{
    struct intent offer = schemes_turned_round(&plan->intent);

    offer.amount = CLAMP(offer.amount + dollars, 0, DOLLARS_MAX);
    offer.interest = CLAMP(offer.interest + points, 0, INTEREST_MAX);
    offer.days = days ? CLAMP(offer.days + days, 1, LOAN_DAYS_MAX) : offer.days;
    const char *command =
        view_string(view, "counter #%d %d%s", plan->id, offer.amount,
                    offer.days ? view_string(view, " %d%% %dd", offer.interest, offer.days) : "");

    EACH (const struct view_item, item, view->items)
        if (strcmp(item->command, command) == 0)
            return;
    if (offer.amount > 0 &&
        (offer.amount != plan->intent.amount || offer.interest != plan->intent.interest ||
         offer.days != plan->intent.days))
        view_command(add_offer(view, &offer, label), "%s", command);
}

static void add_valuation(struct view *view, const struct plan *plan)
{
    const struct business *business = town_business(&view->world->town, plan->intent.business);
    const int value = business_price(view->world, business);
    const size_t start = view->about.length + 1;

    text_addf(&view->about, " %s is valued at %s.", business->name, MONEY(value));
    text_capitalise(&view->about, start);
    add_counter(view, plan, "What it is valued at", value - plan->intent.amount, 0, 0);
}

/* The steps are those that favour whoever is answering. */
void haggle_menu(struct view *view, int subject)
{
    enum { POINTS = 5, FEE = 250 };
    const struct plan *plan = intrigue_plan(&view->world->town.intrigue, subject);

    if (!plan || !plan->intent.move->counter ||
        !world_plan_awaits(view->world, plan, view->world->player)) {
        text_add(&view->notice, "that offer is no longer open.");
        return;
    }
    const struct intent *theirs = &plan->intent;
    const struct move_def *bid = view->world->tuning->intrigue.bid;
    const bool paying = theirs->move->prices[0] != NULL;
    const int way = paying ? -1 : 1, step = theirs->amount ? (theirs->amount + 9) / 10 : FEE;
    const struct intent ours = schemes_turned_round(theirs);
    struct scope scope = choice_scope(view->world, &ours);

    text_addf(&view->title, "Haggle with %s", view_owner(view, theirs->actor));
    text_add(&view->about, "On the table: ");
    phrase_write(ours.move->terms, &scope, &view->about);
    text_add(&view->about, ". Yours replaces it.");
    if (theirs->move == bid || theirs->move == bid->counter)
        add_valuation(view, plan);
    if (theirs->days) {
        add_counter(view, plan, paying ? "More interest" : "Less interest", 0, -way * POINTS, 0);
        add_counter(view, plan, paying ? "Much more" : "Much less", 0, -way * 3 * POINTS, 0);
        add_counter(view, plan, paying ? "Half the time" : "Twice the time", 0, 0,
                    paying ? -theirs->days / 2 : theirs->days);
        add_counter(view, plan, "Half the sum", -theirs->amount / 2, 0, 0);
        add_counter(view, plan, "Twice the sum", theirs->amount, 0, 0);
    } else {
        add_counter(view, plan, paying ? "A little less" : "A little more", way * step, 0, 0);
        add_counter(view, plan, paying ? "Less" : "More", way * 2 * step, 0, 0);
        add_counter(view, plan, paying ? "Much less" : "Much more", way * 5 * step, 0, 0);
    }
    add_own_terms(view, theirs, view_string(view, "counter #%d", subject));
}
