/* What anyone may know of someone's work, home and means. */
#include "view/makers.h"

#include "money/business.h"
#include "money/deeds.h"
#include "money/worth.h"
#include "person/age.h"
#include "person/career_ladder.h"

const char *means_in_a_word(struct world *world, const struct person *person)
{
    int64_t worth = worth_of_household(world, person->household), home = deeds_price(world);
    int funds = town_household(&world->town, person->household)->funds;

    return worth >= 4 * home       ? "rich"
           : funds < home / 12     ? "hard up"
           : worth >= 3 * home / 2 ? "comfortable"
                                   : "getting by";
}

void debts_write(const struct world *world, const struct debt *debt, bool ours, struct text *out)
{
    static const char *const kinds[] = {
        [DEBT_LOAN] = "", [DEBT_MORTGAGE] = " on the mortgage", [DEBT_ARREARS] = " in back rent"};
    const struct event *latest = chronicle_event(&world->chronicle, debt->cause);

    text_addf(out, "%s%s %s ", MONEY(debt->amount), kinds[debt->kind],
              ours ? "to" : "owed to you by");
    town_write_owner(&world->town, ours ? debt->lender : debt->borrower, out);
    if (debt->reason)
        text_addf(out, "%s (%s)", ours && debt->lender == OWNER_TOWN ? "'s collector" : "",
                  debt->reason);
    text_addf(out, ", %s day %d",
              !debt->called                                            ? "due on"
              : latest && latest->kind == world->tuning->money.overdue ? "overdue, and wanted by"
                                                                       : "called in for",
              debt->due - 1);
    if (debt->instalment > 0 && debt->kind != DEBT_ARREARS && !debt->called)
        text_addf(out, ", at %s a night", MONEY(debt->instalment));
}

static void write_work(const struct world *world, const struct person *person, struct text *out)
{
    const struct town *town = &world->town;
    const struct business *employer = town_business_at(town, career_workplace(person));
    person_id boss = employer ? business_boss(world, employer, person->id) : 0;
    int seat = council_seat_of(&town->council, person->id);

    if (seat >= 0)
        text_add(out, seat == SEAT_MAYOR ? "The mayor. " : "A councillor. ");
    EACH_BUSINESS (business, town)
        if (business->owner == person->id)
            text_addf(out, "Owns %s. ", business->name);
    if (boss) {
        text_add(out, "Works under ");
        town_write_owner(town, boss, out);
        text_add(out, ". ");
    }
}

void means_add(struct page *page, struct world *world, const struct person *person)
{
    const struct town *town = &world->town;
    home_id home = town_home_of(town, person);
    bool owned = deeds_held_by(world, person->household, home);
    int others = deeds_count(world, person->household) - owned;
    struct text line = {0};

    if (!age_stage(world, person)->grown)
        return;
    write_work(world, person, &line);
    text_add(&line, owned ? "The house is their own" : "Rents from ");
    if (!owned)
        town_write_owner(town, town_home(town, home)->owner, &line);
    if (others > 0)
        text_addf(&line, ", and they have %d to let", others);
    text_addf(&line, ". Thought to be %s.", means_in_a_word(world, person));
    /* A debt is private until it is called in. */
    EACH (const struct debt, debt, town->economy.debts) {
        if (debt->borrower != person->id || !debt->called)
            continue;
        text_add(&line, " Owes ");
        debts_write(world, debt, true, &line);
        text_add(&line, ".");
    }
    page_add(page, COLOUR_PLAIN, 0, text_str(&line));
    text_free(&line);
}
