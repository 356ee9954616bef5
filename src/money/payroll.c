#include "money/payroll.h"

#include "money/business.h"
#include "money/figures.h"
#include "person/age.h"
#include "person/career_ladder.h"
#include "world/ledger.h"

enum { RANKS = 10 };

static void look_up_wages(struct world *world, int wages[RANKS + 1])
{
    for (int rank = 1; rank <= RANKS; rank++)
        wages[rank] = figure_wage(world, &(struct post_def){.rank = rank});
}

/* A household that is protected neither earns nor spends. */
static bool is_paid(const struct world *world, const struct person *person)
{
    return !world_plays(world, person) &&
           !town_household(&world->town, person->household)->sheltered;
}

void payroll_count(struct world *world, struct payroll *payrolls)
{
    int wages[RANKS + 1];

    look_up_wages(world, wages);
    EACH_PTR (const struct person, person, world->town.residents) {
        const struct place_def *place = career_workplace(person);
        struct payroll *payroll = place ? &payrolls[place->sym.index] : NULL;

        if (!payroll)
            continue;
        const struct business *employer = town_business_at(&world->town, place);

        payroll->staff++;
        payroll->ill += world_is_laid_up(world, person);
        if (employer && employer->trade->share > 0)
            payroll->flair += business_flair(world, employer->trade, person->id);
        if (person->post && is_paid(world, person))
            payroll->wages = ledger_sum(payroll->wages, wages[person->post->rank]);
        else if (person->job.at && career_is_working(&person->job))
            payroll->careers += figure_wage(world, NULL) *
                                career_week_days(world->tuning, career_rung(&person->job)) /
                                WEEK_DAYS;
    }
}

static int allowance_of(const struct world *world, const struct person *person)
{
    int seat = council_seat_of(&world->town.council, person->id);

    return seat < 0 ? 0 : world->tuning->council.allowance * (seat == SEAT_MAYOR ? 2 : 1);
}

void payroll_pay(struct world *world)
{
    const struct town *town = &world->town;
    int wages[RANKS + 1], benefit = figure_dollars(world, world->tuning->money.benefit),
                          pension = figure_dollars(world, world->tuning->money.pension);

    look_up_wages(world, wages);
    EACH_PTR (const struct person, person, town->residents) {
        const struct business *employer =
            person->post ? town_business_at(town, career_workplace(person)) : NULL;
        account_id purse = ledger_of_household(person->household);

        ledger_move(world, ACCOUNT_TOWN, purse, allowance_of(world, person), "Member's allowance");
        if (!is_paid(world, person))
            continue;
        if (employer) {
            ledger_move(world, ledger_of_business(town, employer), purse, wages[person->post->rank],
                        NULL);
            continue;
        }
        const struct stage_def *stage = age_stage(world, person);

        if (stage == &VEC_LAST(world->tuning->stages) || (stage->grown && !person->keeps))
            ledger_move(world, ACCOUNT_OUTSIDE, purse,
                        stage == &VEC_LAST(world->tuning->stages) ? pension : benefit, NULL);
    }
}

void payroll_pay_career(struct world *world, const struct person *person, int dollars,
                        const char *cause)
{
    const struct business *employer = town_business_at(&world->town, career_workplace(person));
    account_id payer = employer ? ledger_of_business(&world->town, employer) : ACCOUNT_OUTSIDE;

    if (employer)
        ledger_move(world, ACCOUNT_OUTSIDE, payer,
                    dollars - MIN(employer->funds, figure_wage(world, NULL)), NULL);
    ledger_move(world, payer, ledger_of_household(person->household), dollars, cause);
}
