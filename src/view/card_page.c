/* The card that opens and closes a sitting: the headline, what has happened, and what is waiting.
 */
#include "view/card_news.h"

#include <limits.h>

#include "act/task.h"
#include "act/timing.h"
#include "base/utf8.h"
#include "game/days.h"
#include "game/game.h"
#include "household/cup.h"
#include "money/business.h"
#include "view/card_matters.h"

static const char *time_of_day(const struct world *world)
{
    int hour = (int)(clock_hour(world->now) / FIXED_ONE);

    return hour < 5 ? "small hours" : hour < 12 ? "morning" : hour < 18 ? "afternoon" : "evening";
}

/* Since the morning of the player's last sitting; or if they have played on through a night, since
 * yesterday. */
static void write_change(const struct world *world, struct text *out)
{
    const struct parting *parting = &world->player->parting;
    const int today = clock_waking_day(world->tuning, world->now);
    int64_t change = 0;

    EACH (const struct ledger_line, line, world_household(world)->ledger)
        change += line->day >= today - 1 ? line->dollars : 0;
    if (parting->day > 0 && (parting->day >= today - 1 || world->real_days.length))
        change = (int64_t)world_household(world)->funds - parting->funds;
    if (change != 0)
        text_addf(out, " (%s%s)", change > 0 ? "+" : "", MONEY(change));
}

static void add_heading(struct view *view)
{
    const struct world *world = view->world;
    const int today = clock_day(world->now);
    struct text when = {0}, purse = {0};

    utf8_add_upper(
        &when, view_string(view, "%s %s", clock_weekday(world->tuning, today), time_of_day(world)));

    size_t bold = when.length;

    text_add(&when, " at ");
    town_write_address(&world->town, world->player->home, &when);
    clock_write(&purse, world->now);
    text_addf(&purse, ", day %d  ", today);
    text_add_money(&purse, world_household(world)->funds);
    write_change(world, &purse);
    if (world->town.weather && utf8_width(when.data) + utf8_width(purse.data) +
                                       utf8_width(world->town.weather->name) + 4 <=
                                   view->page.width)
        text_addf(&purse, "  %s", world->town.weather->name);
    text_addf(&when, "%*s%s",
              view->viewer.keyed
                  ? MAX(2, view->page.width - utf8_width(when.data) - utf8_width(purse.data))
                  : 2,
              "", purse.data);
    page_add(&view->page, COLOUR_ORANGE, bold, when.data);
    text_free(&when);
    text_free(&purse);
}

static void write_put_off(struct world *world, person_id id, struct text *line)
{
    struct scene *was = world->scene;
    struct body *body = world_focus_on(world, id);

    EACH (const struct order, order, body->later) {
        struct text when = {0};

        timing_write(world, body, *order, &when);
        text_addf(line, "%s%s: %s, %s.", line->length ? " " : "", world_person(world, id)->first,
                  order_label(*order), when.length ? text_str(&when) : "shortly");
        text_free(&when);
    }
    world_focus(world, was);
}

/* What each has been told to do, and has not yet finished. */
static void add_orders(struct view *view)
{
    struct text line = {0};

    EACH (const person_id, id, *world_members(view->world)) {
        const struct scene *scene = player_scene_of(view->world->player, *id);
        const struct body *body = scene ? scene_body(scene, *id) : NULL;

        if (!body)
            continue;
        write_put_off(view->world, *id, &line);
        const struct task *task = &body->tasks[TASK_MAIN];
        const bool begun = task_action(task) && task->origin == ORIGIN_ORDER;
        const int more = body->orders.count - !begun;

        if (more < 0)
            continue;
        text_addf(&line, "%s%s: %s", line.length ? " " : "", world_person(view->world, *id)->first,
                  begun ? task_action(task)->label : order_label(body->orders.items[0]));
        text_add(&line, !begun && body_out(body) ? ", once back" : "");
        if (more > 0)
            text_addf(&line, ", and %d more", more);
        text_add(&line, ".");
    }
    if (line.length > 0)
        card_add_labelled(&view->page, COLOUR_PLAIN, "Orders", line.data);
    text_free(&line);
}

static void add_trade(struct view *view)
{
    struct text line = {0};
    int64_t last = 0, week = 0;
    int shops = 0;

    EACH_BUSINESS (business, &view->world->town) {
        if (!business_is_ours(view->world, business) || business->books.count == 0)
            continue;
        last += business_totals(business, 1).profit;
        week += business_totals(business, WEEK_DAYS).profit;
        text_clear(&line);
        if (++shops == 1)
            text_add(&line, business->name);
        else
            text_addf(&line, "Your %d businesses", shops);
    }
    text_addf(&line, " %s %s yesterday", last < 0 ? "lost" : "made", MONEY(llabs(last)));
    if (week != last)
        text_addf(&line, ", and %s %s in the week", week < 0 ? "lost" : "made", MONEY(llabs(week)));
    text_add(&line, ".");
    text_capitalise(&line, 0);
    if (shops > 0)
        card_add_labelled(&view->page, COLOUR_PLAIN, "Trade", line.data);
    text_free(&line);
}

/* They are on the players' page too, so they give way to the rows that are `reserved`. */
static void add_league(struct view *view, enum league by, const char *label, int reserved)
{
    struct text league = {0};

    if (view->viewer.rows &&
        view->page.lines.count + reserved >= view->viewer.rows - CARD_ROWS_BELOW)
        return;
    players_write_league(view->world, by, &league);
    if (league.length > 0)
        card_add_labelled(&view->page, COLOUR_PLAIN, label, league.data);
    text_free(&league);
}

static void add_cup(struct view *view)
{
    const char *summary = cup_page_summary(view);

    if (summary)
        card_add_labelled(&view->page, COLOUR_YELLOW,
                          view->viewer.keyed ? "The cup (c)" : "The cup", summary);
}

static void add_awaited(struct view *view)
{
    struct text names = {0};

    days_write_awaited(view->world, &names);
    if (names.length > 0)
        card_add_labelled(&view->page, COLOUR_CYAN,
                          days_has_retired(view->world, view->world->player) ? "Waiting for"
                                                                             : "Still up",
                          names.data);
    else if (view->world->players.count > 1 && !days_has_retired(view->world, view->world->player))
        card_add_labelled(&view->page, COLOUR_ORANGE, "Last up",
                          "The night is waiting for you. Say goodnight before you go.");
    text_free(&names);
}

/* The screens that hints and matters name by key open from here as they do from the lot. */
static void add_town_keys(struct view *view)
{
    static view_maker *const makers[] = {council_page, businesses_menu, property_menu,
                                         rooms_page,   work_menu,       family_page};
    const struct keymap *keys = view->viewer.keys;

    for (int i = 0; i < keys->count; i++) {
        const struct binding *binding = &keys->items[i];

        for (int m = 0; m < COUNT_OF(makers); m++)
            if (binding->make == makers[m] && binding->key > 0 && binding->key <= CHAR_MAX &&
                !view_item_for(view, binding->key))
                view_link_to(view_add_key(view, (char)binding->key, binding->help, NULL),
                             binding->make, 0);
    }
}

static const char *goodnight_label(struct view *view)
{
    struct text hour = {0};

    if (!days_is_early(view->world))
        return "Live on free will until the morning";
    clock_write(&hour, view->world->tuning->clock.start);
    const char *label = view_string(view, "Skip to %s, when today begins", text_str(&hour));

    text_free(&hour);
    return label;
}

static void add_keys(struct view *view, int unlisted)
{
    view_link_to(view_add_key(view, 'n', "Read the paper", "n paper"), paper_page, 0);
    moves_menu_offer(view);
    view_link_to(view_add_key(view, '$', "Where the money went", NULL), money_page, 0);
    view_link_to(view_add_key(view, 'O', "All open matters", NULL), matters_page, 0);
    if (view->world->shared)
        view_link_to(view_add_key(view, 'T', "The other players", "T players"), players_menu, 0);
    if (cup_at_stake(view->world))
        view_link_to(view_add_key(view, 'c', "The cup, and rivals' weak points", NULL), cup_page,
                     0);
    if (unlisted > 0)
        page_addf(&view->page, COLOUR_GREY, view->viewer.keyed ? "O  and %d more" : "And %d more.",
                  unlisted);
    if (game_can_wait(view->world, NULL)) {
        view_command(view_add_key(view, '.', "Let an hour pass", ". wait"), "wait 1h");
        view_command(view_add_key(view, '>', goodnight_label(view), "> morning"), "goodnight");
    }
    if (!view->viewer.keyed) {
        view_link_to(view_add_key(view, 'e', "Everything else", NULL), pages_menu, 0);
        return;
    }
    add_town_keys(view);
    view_link_to(view_add_key(view, '?', "Help", NULL), help_page, 0);
    view_add_key(view, ':', "Type a command", NULL)->value = ':';
    view_add_key(view, 'q', "Leave the light on", "q leave")->value = 'q';
    view->way_out = "Enter play";
}

void card_page(struct view *view, int subject)
{
    matter_vec matters = card_matters_list(view);

    (void)subject;
    view->live = true;
    add_heading(view);
    page_add_gap(&view->page);
    card_add_news(view, &matters);
    add_orders(view);
    add_trade(view);
    add_cup(view);
    add_league(view, LEAGUE_WORTH, "Worth", card_matters_least_rows(view, &matters));
    add_league(view, LEAGUE_STANDING, "Standing", card_matters_least_rows(view, &matters));
    add_awaited(view);
    page_add_gap(&view->page);
    add_keys(view, matters.count - (view->self ? card_matters_add(view, &matters) : matters.count));
    matters_free(&matters);
}
