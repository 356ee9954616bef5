#include "money/business.h"

#include "money/figures.h"
#include "person/career_ladder.h"
#include "town/vacancies.h"
#include "world/ledger.h"

struct business *business_next(const struct town *town, const struct business *after)
{
    for (int i = after ? after->place->sym.index + 1 : 0; i < town->sites.count; i++) {
        struct business *business = town_business_at(town, town->sites.items[i].def);

        if (business)
            return business;
    }
    return NULL;
}

bool business_is_ours(const struct world *world, const struct business *business)
{
    return business && !business->shut && person_ids_have(world_members(world), business->owner);
}

bool business_is_played(const struct world *world, const struct business *business)
{
    return business->owner > 0 && world_plays(world, world_person(world, business->owner));
}

bool business_is_for_sale(const struct business *business)
{
    return !business->shut && business->owner == OWNER_BANK &&
           business->trade->owner == KEEPER_PERSON;
}

bool business_is_spared(const struct world *world, const struct business *business)
{
    EACH_PTR (const struct person, person, world->town.residents)
        if ((person->id == business->owner ||
             (person->post && career_workplace(person) == business->place)) &&
            world_looks_after(world, person))
            return true;
    return false;
}

bool business_welcomes(const struct world *world, const struct place_def *place)
{
    const struct business *business = town_business_at(&world->town, place);

    return place->outing ||
           (business && (business->trade->share > 0 || business_is_ours(world, business)));
}

const struct situation_def *business_outing(const struct world *world,
                                            const struct place_def *place)
{
    return place->outing ? place->outing : world->tuning->business.outing;
}

person_ids business_staff(const struct world *world, const struct business *business, bool careers)
{
    person_ids staff = {0};

    EACH_PTR (const struct person, person, world->town.residents)
        if (!business->shut && (careers || person->post) &&
            career_workplace(person) == business->place)
            VEC_PUSH(staff, person->id);
    return staff;
}

person_id business_boss(const struct world *world, const struct business *business, person_id of)
{
    person_ids staff = business_staff(world, business, false);
    const struct person *senior = NULL;

    EACH (const person_id, id, staff) {
        const struct person *person = world_person(world, *id);

        senior = !senior || person->post->rank > senior->post->rank ? person : senior;
    }
    VEC_FREE(staff);
    person_id boss = business->owner > 0 ? business->owner
                     : senior            ? senior->id
                                         : world->town.council.seats[SEAT_MAYOR];

    return boss == of ? 0 : boss;
}

fixed business_flair(struct world *world, const struct trade_def *trade, person_id id)
{
    fixed flair = figure_score(world, trade->flair, id, 0);

    return CLAMP(flair, 0, FIXED(100));
}

struct trading_day business_totals(const struct business *business, int days)
{
    struct trading_day sum = {0};

    for (int i = MAX(0, business->books.count - days); i < business->books.count; i++) {
        const struct trading_day *day = &business->books.items[i];

        sum = (struct trading_day){ledger_sum(sum.takings, day->takings),
                                   ledger_sum(sum.profit, day->profit),
                                   ledger_sum(sum.customers, day->customers),
                                   ledger_sum(sum.turned_away, day->turned_away)};
    }
    return sum;
}

int business_worth(const struct world *world, const struct business *business)
{
    /* One that is older than the game is taken to have been doing as well all along. */
    int days = business->opened ? BOOK_DAYS : MAX(1, business->books.count);
    int goodwill = figure_share(MAX(0, business_totals(business, BOOK_DAYS).profit),
                                fixed_div(world->tuning->business.goodwill_days, days));

    return ledger_sum(ledger_sum(business->trade->fitting / 2, goodwill), business->funds);
}

int business_bank_offer(const struct world *world, const struct business *business)
{
    return figure_share(business_worth(world, business), world->tuning->business.receivers);
}

int business_price(const struct world *world, const struct business *business)
{
    const struct business_settings *settings = &world->tuning->business;
    int waited = CLAMP(clock_day(world->now) - business->changed_hands, 0, settings->unsold_days);

    if (!business_is_for_sale(business))
        return figure_share(business_worth(world, business), settings->premium);
    /* The bank comes down, day by day, to what it would give. */
    return figure_share(business_worth(world, business),
                        FIXED_ONE -
                            (FIXED_ONE - settings->receivers) * waited / settings->unsold_days);
}

bool business_can_open_at(const struct world *world, const struct trade_def *trade,
                          const struct place_def *place)
{
    return trade->owner == KEEPER_PERSON && !town_business_at(&world->town, place) &&
           (place->trade ? place->trade == trade : place->to_let && trade->share > 0);
}

int business_covenant_ends(const struct world *world, const struct business *business)
{
    return business->changed_hands + world->tuning->business.covenant_days;
}

const struct business *business_covenant(const struct world *world, const struct person *founder,
                                         const struct trade_def *trade)
{
    EACH_BUSINESS (business, &world->town)
        if (business->trade == trade && business->seller &&
            clock_day(world->now) < business_covenant_ends(world, business) &&
            world_person(world, business->seller)->household == founder->household)
            return business;
    return NULL;
}

struct business *business_add(struct world *world, const struct trade_def *trade,
                              const struct place_def *place, const char *name)
{
    struct economy *economy = &world->town.economy;
    int day = clock_day(world->now);

    VEC_PUSH(economy->businesses,
             (struct business){mem_strdup(name), trade, place,
                               trade->owner == KEEPER_TOWN ? OWNER_TOWN : OWNER_BANK, .opened = day,
                               .changed_hands = day, .price = 100, .quality = FIXED(50)});
    town_site(&world->town, place)->business = economy->businesses.count;
    return &VEC_LAST(economy->businesses);
}

static void put_up_sign(const struct world *world, const struct place_def *place, const char *name)
{
    struct site *site = town_site(&world->town, place);

    free(site->name);
    site->name = mem_strdup(name);
}

void business_rename(struct world *world, struct business *business, const char *name)
{
    free(business->name);
    business->name = mem_strdup(name);
    put_up_sign(world, business->place, name);
}

/* The first of the trade's signs, from some place in their list, that no other has. */
static void name_anew(struct world *world, struct business *business)
{
    const phrasing_list *signs = &business->trade->sign;
    struct scope scope = {.world = world, .actor = business->owner};
    struct text name = {0};
    bool taken = true;

    for (int i = 0; taken && i <= signs->count; i++) {
        text_clear(&name);
        if (i < signs->count)
            phrase_write(signs->items[(business->owner + i) % signs->count].phrase, &scope, &name);
        else
            text_addf(&name, "%s's %s", world_person(world, business->owner)->first,
                      business->trade->name);
        taken = false;
        EACH_BUSINESS (other, &world->town)
            taken = taken || strcmp(other->name, text_str(&name)) == 0;
    }
    business_rename(world, business, text_str(&name));
    text_free(&name);
}

static struct event event_of(const struct world *world, const struct business *business,
                             const struct event_def *kind)
{
    return (struct event){.kind = kind, .business = town_business_id(&world->town, business)};
}

struct business *business_open(struct world *world, struct person *founder,
                               const struct trade_def *trade, const struct place_def *place)
{
    struct town *town = &world->town;
    struct business *business = business_add(world, trade, place, town_place_name(town, place));
    account_id purse = ledger_of_household(founder->household);
    struct event event = event_of(world, business, world->tuning->business.opened);

    business_hand_over(world, business, founder->id);
    if (!place->trade)
        name_anew(world, business);
    event.amount = ledger_move(world, purse, ACCOUNT_OUTSIDE, trade->fitting - trade->fitting / 5,
                               "Fitting out");
    event.amount += ledger_move(world, purse, ledger_of_business(town, business),
                                trade->fitting / 5, "Put in the till");
    business->news = world_record_for(world, event, founder->id, 0);
    return business;
}

static void review_keeping(const struct world *world, owner_id owner)
{
    struct person *person = world_person(world, owner);

    if (!person)
        return;
    person->keeps = NULL;
    EACH_BUSINESS (business, &world->town)
        person->keeps = business->owner == owner ? business->place : person->keeps;
}

void business_hand_over(struct world *world, struct business *business, owner_id to)
{
    owner_id from = business->owner;
    struct person *owner = world_person(world, to);

    business->owner = to;
    business->last_keeper = owner ? to : business->last_keeper;
    business->seller = 0;
    business->changed_hands = clock_day(world->now);
    business->losing_weeks = business->unpaid_nights = 0;
    business->hands_on = business->hands_on && business_is_played(world, business);
    if (owner && owner->post && career_workplace(owner) == business->place)
        jobs_end(owner, owner->work_event);
    review_keeping(world, from);
    review_keeping(world, to);
}

void business_buy(struct world *world, struct business *business, struct person *buyer, int price)
{
    struct event event = event_of(world, business, world->tuning->business.sold);
    const person_id seller = MAX(0, business->owner);

    event.amount = ledger_move_to(world, ledger_of_household(buyer->household), business->owner,
                                  price, business->name);
    event.cause = business_is_for_sale(business) ? business->trouble : 0;
    business->news = world_record_for(world, event, buyer->id, business->owner);
    business->trouble = 0;
    business_hand_over(world, business, buyer->id);
    business->seller = seller;
}

void business_sell(struct world *world, struct business *business)
{
    struct event event = event_of(world, business, world->tuning->business.given_up);

    event.amount =
        ledger_move(world, ACCOUNT_OUTSIDE, ledger_of_owner(&world->town, business->owner),
                    business_bank_offer(world, business), business->name);
    event.cause = business->trouble;
    business->trouble = world_record_for(world, event, business->owner, 0);
    business_hand_over(world, business, OWNER_BANK);
}

/* A career outlasts its workplace. */
static void tell_of_transfers(struct world *world, const struct business *business)
{
    person_ids staff = business_staff(world, business, true);

    EACH (const person_id, id, staff)
        world_tell(world, *id, TONE_NEWS,
                   "%s has been kept on, in the next town, now that %s has shut.",
                   world_person(world, *id)->first, business->name);
    VEC_FREE(staff);
}

void business_close(struct world *world, struct business *business, event_id cause)
{
    struct town *town = &world->town;
    struct event event = event_of(world, business, world->tuning->business.closed);
    person_ids staff = business_staff(world, business, false);
    person_id keeper =
        business->owner == OWNER_TOWN ? town->council.seats[SEAT_MAYOR] : business->last_keeper;
    bool present = keeper && world_person(world, keeper)->residency == RESIDENCY_HERE &&
                   business->owner != OWNER_BANK;

    event.cause = cause;
    event.days = clock_day(world->now) - business->opened;
    event.amount = MAX(0, -business_totals(business, BOOK_DAYS).profit);
    event.jobs = staff.count;
    /* With nobody left in it, it is the mayor who hears. */
    const struct person *mayor = world_person(world, town->council.seats[SEAT_MAYOR]);

    if (present || (staff.count == 0 && mayor && mayor->residency == RESIDENCY_HERE))
        VEC_PUSH(event.people, present ? keeper : mayor->id);
    EACH (const person_id, id, staff)
        person_ids_add(&event.people, *id);
    cause = event.people.count ? world_record(world, event) : cause;
    EACH (const person_id, id, staff)
        business_lay_off(world, business, world_person(world, *id), cause);
    VEC_FREE(staff);
    tell_of_transfers(world, business);
    business_trim_vacancies(world, business, 0);
    ledger_move(world, ledger_of_business(town, business), ledger_of_owner(town, business->owner),
                business->funds, "Left in the till");
    world_tell(world, business->owner, TONE_ALARM, "%s has closed for good.", business->name);
    business->shut = true;
    business->closed = clock_day(world->now);
    business->trouble = cause;
    VEC_FREE(business->books);
    business_hand_over(world, business, OWNER_BANK);
    if (!business->place->trade && business->place->to_let)
        put_up_sign(world, business->place, "");
}

const struct post_def *business_draw_post(const struct world *world,
                                          const struct business *business, struct pcg *dice)
{
    const struct post_def *drawn = NULL;
    int64_t total = 0;

    EACH_PTR (const struct post_def, post, business->trade->posts)
        drawn = pcg_offer(dice, &total, post->weight) ? post : drawn;
    EACH (const struct post_def, post, world->tuning->posts)
        if (business->trade->posts.count == 0 && post->at == business->place &&
            pcg_offer(dice, &total, post->weight))
            drawn = post;
    return drawn || business->trade->share == 0 ? drawn : world->tuning->business.hand;
}

const struct post_def *business_post_for(const struct world *world, const struct business *business,
                                         const struct person *person)
{
    struct pcg dice = pcg_keyed(world->seed, "post", person->id, 0);

    return business_draw_post(world, business, &dice);
}

void business_hire(struct world *world, const struct business *business, struct person *person,
                   const struct post_def *post)
{
    const struct event *news = chronicle_event(&world->chronicle, business->news);
    bool fresh =
        news && news->kind == world->tuning->business.opened && world->now - news->time < 7 * DAY;

    jobs_appoint(world, person, (struct vacancy){post, fresh ? business->news : 0, business->place},
                 world->tuning->town.hired);
}

static void dismiss(struct world *world, struct person *person, struct event event, owner_id by)
{
    event.post = person->post;
    event.days = (int)((world->now - person->hired) / DAY);
    jobs_end(person, world_record_for(world, event, person->id, by));
}

void business_lay_off(struct world *world, const struct business *business, struct person *person,
                      event_id cause)
{
    struct event event = event_of(world, business, world->tuning->business.laid_off);

    event.cause = cause;
    dismiss(world, person, event, 0);
}

void business_sack(struct world *world, const struct business *business, struct person *person)
{
    struct pcg dice = pcg_keyed(world->seed, "sacking", person->id, clock_day(world->now));
    struct scope scope = {
        .world = world, .actor = person->id, .other = MAX(0, business->owner), .dice = &dice};
    struct event event = event_of(world, business, world->tuning->business.sacked);

    event.cause = business->trouble;
    dismiss(world, person, event, business->owner);
    effects_run(&world->tuning->business.after_sacking, &scope, &dice);
}

int business_trim_vacancies(struct world *world, const struct business *business, int most)
{
    int kept = 0;

    for (int i = world->town.vacancies.count - 1; i >= 0; i--) {
        if (world->town.vacancies.items[i].workplace != business->place)
            continue;
        if (kept < most)
            kept++;
        else
            VEC_REMOVE(world->town.vacancies, i);
    }
    return kept;
}
