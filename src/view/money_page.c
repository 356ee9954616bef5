/* The household's money. */
#include "view/makers.h"

#include "household/rent.h"
#include "lot/bills.h"
#include "money/worth.h"
#include "stakes/selling.h"
#include "world/ledger.h"

static void add_sum(struct page *page, struct ledger_line line)
{
    page_addf(page, line.dollars < 0 ? COLOUR_RED : COLOUR_GREEN, "%10s  %s%s%s",
              MONEY(line.dollars), line.cause,
              !line.party        ? ""
              : line.dollars < 0 ? ", to "
                                 : ", from ",
              line.party ? line.party : "");
}

/* Each cause once, with its total over some days: what came in, and then what went out. */
static void add_period(struct page *page, const struct world *world, const char *title,
                       int last_day)
{
    VEC(struct ledger_line) sums = {0};
    int net = 0;

    EACH (const struct ledger_line, line, world_household(world)->ledger) {
        int at = 0;

        if (line->day > last_day || line->day <= last_day - WEEK_DAYS)
            continue;
        while (at < sums.count && !ledger_lines_match(&sums.items[at], line))
            at++;
        if (at < sums.count)
            sums.items[at].dollars = ledger_sum(sums.items[at].dollars, line->dollars);
        else
            VEC_PUSH(sums, *line);
        net = ledger_sum(net, line->dollars);
    }
    if (sums.count > 0) {
        page_add_gap(page);
        page_add_heading(page, COLOUR_CYAN, title);
        for (int spent = 0; spent < 2; spent++)
            EACH (const struct ledger_line, sum, sums)
                if ((sum->dollars < 0) == spent)
                    add_sum(page, *sum);
        add_sum(page, (struct ledger_line){.dollars = net, .cause = (char[]){"in all"}});
    }
    VEC_FREE(sums);
}

static void add_debts(struct view *view)
{
    const struct world *world = view->world;
    int count = 0;

    EACH (const struct debt, debt, world->town.economy.debts) {
        bool ours = person_ids_have(world_members(world), debt->borrower);
        struct text line = {0};

        if (!ours && !person_ids_have(world_members(world), debt->lender))
            continue;
        if (count++ == 0) {
            page_add_gap(&view->page);
            page_add_heading(&view->page, COLOUR_CYAN, "Debts");
        }
        text_addf(&line, "#%-4d ", debt->id);
        debts_write(world, debt, ours, &line);
        page_add_hanging(&view->page, debt->called && ours ? COLOUR_RED : COLOUR_PLAIN, 6,
                         text_str(&line));
        text_free(&line);
    }
    if (view->self) {
        view_link_to(view_add_key(view, 'b', "Borrow", "b borrow"), borrow_menu, 0);
        view_link_to(view_add_key(view, 'l', "Lend", "l lend"), lend_menu, 0);
    }
    if (count > 0)
        view_link_to(view_add_key(view, 'd', "See to a debt", "d debts"), debts_menu, 0);
}

void money_page(struct view *view, int subject)
{
    struct page *page = &view->page;
    const struct world *world = view->world;
    struct text line = {0};

    (void)subject;
    page_add_title(page, "Money");
    text_add_money(&line, world_household(world)->funds);
    size_t bold = line.length;

    text_add(&line, " in hand. Bills of ");
    text_add_money(&line, bills_amount(world));
    text_addf(&line, " come every %s", clock_weekday(world->tuning, world->tuning->bills.weekday));
    if (world_household(world)->owed > 0) {
        text_add(&line, ", and ");
        text_add_money(&line, world_household(world)->owed);
        text_add(&line, " is unpaid");
    }
    if (rent_is_payable(world))
        text_addf(&line, ". Rent of %s goes to %s every %s night", MONEY(rent_weekly(view->world)),
                  view_owner(view, town_home(&world->town, world->player->home)->owner),
                  clock_weekday(world->tuning, rent_next_day(world)));
    text_addf(&line, ". With its property, and less its debts, the household is worth %s.",
              MONEY(worth_of_household(view->world, world->player->household)));
    page_add(page, COLOUR_PLAIN, bold, text_str(&line));
    text_free(&line);
    EACH (const struct glut, glut, world->town.economy.gluts)
        if (glut->market && selling_demand(world, glut->market) < FIXED(9) / 10)
            page_addf(page, COLOUR_YELLOW, "The town has had its fill, and pays %d%% for %s.",
                      fixed_round(100 * selling_demand(world, glut->market)), glut->market->name);
    add_debts(view);
    add_period(page, world, "The last seven days", clock_day(world->now));
    add_period(page, world, "The seven before", clock_day(world->now) - WEEK_DAYS);
}
