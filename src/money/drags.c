#include "money/drags.h"

#include "money/business.h"
#include "money/figures.h"
#include "money/market.h"
#include "world/knowledge.h"

enum { WORTH_MENTION = 70 };

/* It takes over the text. */
static void add(drag_vec *drags, int daily, struct drag drag, char *text)
{
    drag.text = text;
    drag.cost = figure_share(daily, FIXED(WEEK_DAYS));
    if (drag.cost >= WORTH_MENTION)
        VEC_PUSH(*drags, drag);
    else
        free(text);
}

static struct supposing as_staffed(const struct world *world, const struct business *business)
{
    person_ids staff = business_staff(world, business, true);
    struct supposing now = {.staffed = true, .staff = staff.count};

    EACH (const person_id, id, staff)
        now.hands += world_person(world, *id)->job.at != NULL;
    VEC_FREE(staff);
    return now;
}

struct forecast drags_as_it_stands(struct world *world, const struct business *business)
{
    return market_suppose(world, business, as_staffed(world, business));
}

struct forecast drags_this_week(struct world *world, const struct business *business)
{
    struct supposing now = as_staffed(world, business);

    now.this_week = true;
    return market_suppose(world, business, now);
}

int drags_gain_by_hand(struct world *world, const struct business *business, person_id hand)
{
    struct supposing staffing = as_staffed(world, business);
    const struct forecast without = market_suppose(world, business, staffing);

    staffing.staff++;
    staffing.hands++;
    staffing.custom = market_following(world, business, hand);
    const struct forecast with = market_suppose(world, business, staffing);

    return with.takings == without.takings
               ? -market_hand_wage(world)
               : (int)CLAMP(((int64_t)with.profit - without.profit) * WEEK_DAYS, -DOLLARS_MAX,
                            DOLLARS_MAX);
}

static void add_staffing(struct world *world, const struct business *business,
                         struct forecast usual, drag_vec *drags)
{
    const struct supposing now = as_staffed(world, business);

    add(drags, usual.profit - market_suppose(world, business, now).profit,
        (struct drag){.kind = now.staff < usual.staff ? DRAG_TOO_FEW : DRAG_TOO_MANY},
        text_format("it is %s, with work for %d and a staff of %d",
                    now.staff < usual.staff ? "short-handed" : "overstaffed", usual.staff,
                    now.staff));
}

static void add_prices(struct world *world, const struct business *business, int profit,
                       drag_vec *drags)
{
    const struct range limits = world->tuning->business.prices;
    struct business trial = *business;
    int best = profit, price = business->price;

    for (trial.price = fixed_round(limits.from); FIXED(trial.price) <= limits.to;
         trial.price += MARKET_PRICE_STEP) {
        const int made = market_forecast(world, &trial).profit;

        price = made > best ? trial.price : price;
        best = MAX(best, made);
    }
    add(drags, best - profit, (struct drag){.kind = DRAG_PRICES, .subject = price},
        text_format("its prices are %d%%, when %d%% would pay best", business->price, price));
}

static void add_quality(struct world *world, const struct business *business, int profit,
                        drag_vec *drags)
{
    struct business trial = *business;

    trial.quality = FIXED(QUALITY_WELL_RUN);
    add(drags, market_forecast(world, &trial).profit - profit, (struct drag){.kind = DRAG_QUALITY},
        text_format("its quality is %d, when a well-run one has %d", fixed_round(business->quality),
                    QUALITY_WELL_RUN));
}

static void add_undercutting(struct world *world, const struct business *business, int profit,
                             drag_vec *drags)
{
    EACH_BUSINESS (other, &world->town) {
        const struct person *keeper = world_person(world, other->owner);
        struct business trial = *other;

        if (other->trade != business->trade || other->price >= MIN(100, business->price) ||
            business_is_ours(world, other))
            continue;
        trial.price = 100;
        add(drags,
            market_suppose(world, business, (struct supposing){.rival = &trial}).profit - profit,
            (struct drag){.hostile = true, .kind = DRAG_RIVAL, .subject = other->owner},
            text_format("%s%s%s is undercutting it, with prices of %d%%",
                        keeper ? keeper->first : "", keeper ? " at " : "", other->name,
                        other->price));
    }
}

/* Another player's shop that has lately opened in the same trade. */
static void add_newcomer(struct world *world, const struct business *business, int profit,
                         drag_vec *drags)
{
    const struct business *other = market_rival(world, business);

    if (!other || other < business || other->books.count >= WEEK_DAYS ||
        !business_is_played(world, other) || business_is_ours(world, other))
        return;
    add(drags,
        market_suppose(world, business, (struct supposing){.without = other}).profit - profit,
        (struct drag){.hostile = true, .kind = DRAG_RIVAL, .subject = other->owner},
        text_format("%s has opened %s against it", world_person(world, other->owner)->first,
                    other->name));
}

/* With the staff that it has, since customers whom it could not have served are no loss. */
static void add_ill_repute(struct world *world, const struct business *business, drag_vec *drags)
{
    const struct person *owner = world_person(world, business->owner);

    if (!owner || knowledge_standing(world, owner) >= 0)
        return;
    struct supposing cleared = as_staffed(world, business);

    cleared.unblemished = true;
    add(drags,
        market_suppose(world, business, cleared).profit -
            drags_as_it_stands(world, business).profit,
        (struct drag){.hostile = true, .kind = DRAG_REPUTE},
        text_format("people are staying away, over what is said of %s", owner->first));
}

static int dearest_first(const void *left, const void *right)
{
    const struct drag *a = left, *b = right;

    return a->cost != b->cost ? ORDER(b->cost, a->cost) : strcmp(a->text, b->text);
}

drag_vec drags_on(struct world *world, const struct business *business)
{
    const struct forecast usual = market_forecast(world, business);
    drag_vec drags = {0};

    add_staffing(world, business, usual, &drags);
    if (business->trade->share > 0) {
        add_prices(world, business, usual.profit, &drags);
        add_quality(world, business, usual.profit, &drags);
        add_undercutting(world, business, usual.profit, &drags);
        add_newcomer(world, business, usual.profit, &drags);
        add_ill_repute(world, business, &drags);
    }
    VEC_SORT(drags, dearest_first);
    return drags;
}

void drags_free(drag_vec *drags)
{
    EACH (struct drag, drag, *drags)
        free(drag->text);
    VEC_FREE(*drags);
}
