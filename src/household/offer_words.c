/* Rule words for what one player puts to another: a loan, a job, the sack, or a bid. */
#include "household/words.h"

#include "household/work.h"
#include "money/business.h"
#include "money/debts.h"
#include "money/drags.h"
#include "money/market.h"
#include "person/career_ladder.h"
#include "world/ledger.h"
#include "world/scope.h"

static void change_post(const struct call *call, bool hired)
{
    struct world *world = call->scope->world;
    const struct business *business = town_business(&world->town, call->scope->business);
    struct person *person = world_person(world, scope_counterpart(call));
    struct scene *was = world->scene;

    if (!business || business->shut || !person || !world_focus_on(world, person->id))
        return;
    if (hired)
        work_take_post(world, person, business->place);
    else if (career_workplace(person) == business->place)
        work_lose_post(world, person);
    world_focus(world, was);
}

static void run_employ(const struct call *call)
{
    change_post(call, true);
}

static void run_let_go(const struct call *call)
{
    change_post(call, false);
}

static void run_take_offer(const struct call *call)
{
    struct world *world = call->scope->world;
    struct business *business = town_business(&world->town, call->scope->business);

    if (business && !business->shut)
        business_buy(world, business, call->subject, call->scope->amount);
}

static int interest_on(const struct scope *scope)
{
    return (int)((int64_t)scope->amount * scope->interest / 100);
}

static void run_lend_on_terms(const struct call *call)
{
    const struct scope *scope = call->scope;
    const struct person *lender = call->subject,
                        *borrower = world_person(scope->world, scope_counterpart(call));

    if (!borrower || debts_between(scope->world, lender->id, borrower->id))
        return;
    debts_lend(scope->world, lender->id, borrower, scope->amount);

    struct debt *debt = debts_between(scope->world, lender->id, borrower->id);

    if (!debt)
        return;
    debt->interest = interest_on(scope);
    debt->amount = ledger_sum(debt->amount, debt->interest);
    if (!scope->days)
        return;
    debt->due = debts_due_in(scope->world, scope->days);
    chronicle_event(&scope->world->chronicle, debt->cause)->days = scope->days;
}

static void write_offer_back(const struct call *call, struct text *out)
{
    const struct scope *scope = call->scope;

    text_addf(out, "%s back in %d day%s", MONEY((int64_t)scope->amount + interest_on(scope)),
              scope->days, scope->days == 1 ? "" : "s");
    if (scope->interest)
        text_addf(out, " (%d%%)", scope->interest);
}

static fixed read_offer_pay(const struct call *call)
{
    const struct tuning *tuning = call->scope->world->tuning;

    return FIXED(MIN(career_week_pay(tuning, tuning->work.hand->level.items), DOLLARS_MAX));
}

static void write_offer_wage(const struct call *call, struct text *out)
{
    struct world *world = call->scope->world;
    const struct rung *rung = world->tuning->work.hand->level.items;

    text_addf(out, "%s a week, %s from the till", MONEY(career_week_pay(world->tuning, rung)),
              MONEY(market_hand_wage(world)));
}

/* The job is for whichever of the two does not own the business. */
static int gain_by_job(const struct scope *scope)
{
    const struct business *business = town_business(&scope->world->town, scope->business);
    const struct person *actor = world_person(scope->world, scope->actor),
                        *owner = business && !business->shut
                                     ? world_person(scope->world, business->owner)
                                     : NULL;

    if (!owner || !actor || !scope->other)
        return 0;
    return drags_gain_by_hand(scope->world, business,
                              owner->household == actor->household ? scope->other : actor->id);
}

static fixed read_offer_loss(const struct call *call)
{
    const int gain = gain_by_job(call->scope);

    return FIXED(MAX(0, -gain));
}

static fixed read_offer_gain(const struct call *call)
{
    const int gain = gain_by_job(call->scope);

    return FIXED(MAX(0, gain));
}

static fixed read_offer_backing(const struct call *call)
{
    struct world *world = call->scope->world;
    const struct person *borrower = world_person(world, scope_counterpart(call));
    const struct business *shop =
        borrower && borrower->keeps ? town_business_at(&world->town, borrower->keeps) : NULL;

    return shop ? WEEK_DAYS *
                      FIXED(market_backing(world, shop, call_person(call)->id, call->scope->amount))
                : 0;
}

static fixed read_offer_stands(const struct call *call)
{
    const struct business *business =
        town_business(&call->scope->world->town, call->scope->business);
    const struct person *owner =
        business && !business->shut ? world_person(call->scope->world, business->owner) : NULL;

    return owner && owner->household == ((const struct person *)call->subject)->household;
}

static fixed read_offer(const struct call *call)
{
    return FIXED(call->scope->amount);
}

static void write_offer_shop(const struct call *call, struct text *out)
{
    const struct business *business =
        town_business(&call->scope->world->town, call->scope->business);

    text_add(out, business ? business->name : "");
}

static void write_offer_terms(const struct call *call, struct text *out)
{
    const struct tuning *tuning = call->scope->world->tuning;
    const struct rung *rung = tuning->work.hand->level.items;

    text_addf(out, "%s, at %s for a week of %d hours", rung->title,
              MONEY(career_week_pay(tuning, rung)), (int)(career_week_length(tuning, rung) / HOUR));
}

/* clang-format off */
const struct word offer_words[] = {
    {"employ", WORD_EFFECT, ABOUT_PAIR, "The first's business in the offer takes on the second, who is played.",
     .run = run_employ},
    {"let_go", WORD_EFFECT, ABOUT_PAIR, "Or turns them off.", .run = run_let_go},
    {"take_offer", WORD_EFFECT, ABOUT_PERSON, "They buy the business in the offer, for the dollars in it.",
     .run = run_take_offer},
    {"lend_on_terms", WORD_EFFECT, ABOUT_PAIR, "The first lends the second the dollars in the offer, at its interest and for its days.",
         .run = run_lend_on_terms},
    {"offer_back", WORD_TEXT, ABOUT_WORLD, "What that comes to, as in '$550 back in 7 days (10%)'.", .write = write_offer_back},
    {"offer_pay", WORD_NUMBER, ABOUT_WORLD, "The dollars a week of a job for another player.", .read = read_offer_pay},
    {"offer_wage", WORD_TEXT, ABOUT_WORLD, "What a job for another player pays, and how much of that the business finds.",
         .write = write_offer_wage},
    {"offer_loss", WORD_NUMBER, ABOUT_WORLD, "The dollars a week that the business would lose by that job, for want of work.",
         .read = read_offer_loss},
    {"offer_gain", WORD_NUMBER, ABOUT_WORLD, "Or that it would gain, wages paid, with the custom that follows them.",
         .read = read_offer_gain},
    {"offer_backing", WORD_NUMBER, ABOUT_PAIR, "The dollars of custom a week that the first would bring to the second's shop, by lending what is in the offer.",
         .read = read_offer_backing},
    {"offer_stands", WORD_TRUTH, ABOUT_PAIR, "The business in the offer is trading, and the first owns it.",
     .read = read_offer_stands},
    {"offer", WORD_NUMBER, ABOUT_WORLD, "The dollars in what one player has put to another.", .read = read_offer},
    {"offer_shop", WORD_TEXT, ABOUT_WORLD, "And the business.", .write = write_offer_shop},
    {"offer_terms", WORD_TEXT, ABOUT_WORLD, "The job that one player can give another, as in 'packer, at $640 for a week of 16 hours'.",
         .write = write_offer_terms},
    {0},
};
/* clang-format on */
