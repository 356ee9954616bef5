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
#include "household/projects.h"
#include "money/business.h"

enum { MATTERS_NUMBERED = 9, MATTERS_READ_OUT = 6, FIRST_MATTERS = 3 };
enum { DATE_WIDTH = 14, ROWS_BELOW = 3 };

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
    text_addf(&line, " %s %s yesterday, and %s %s in the week.", last < 0 ? "lost" : "made",
              MONEY(llabs(last)), week < 0 ? "lost" : "made", MONEY(llabs(week)));
    text_capitalise(&line, 0);
    if (shops > 0)
        card_add_labelled(&view->page, COLOUR_PLAIN, "Trade", line.data);
    text_free(&line);
}

/* They are on the players' page too, so they give way to the rows that are `reserved`. */
static void add_league(struct view *view, enum league by, const char *label, int reserved)
{
    struct text league = {0};

    if (view->viewer.rows && view->page.lines.count + reserved >= view->viewer.rows - ROWS_BELOW)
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

/* While the card is open a matter keeps its number, and no number passes to another. When they run
 * out, there is the key for the whole list. */
static char key_for(struct view *view, const struct matter *matter, struct view_link link)
{
    const struct view *before = view->viewer.before;

    for (int i = 0; before && i < before->items.count; i++) {
        const struct view_item *item = &before->items.items[i];

        if (item->on_page && item->link.make == link.make && item->link.subject == link.subject &&
            item->selects == matter->whose && !view_item_for(view, item->key))
            return item->key;
    }
    return (char)(view->numbers_given < MATTERS_NUMBERED ? '1' + view->numbers_given : 'O');
}

/* A project's story is told on its first two days, when its harm is near, and after an absence. */
static const char *wording_of(struct view *view, const struct matter *matter)
{
    enum { TOLD_DAYS = 2 };
    struct world *world = view->world;
    struct scene *was = world->scene;
    struct text reminder = {0};

    if (!matter->project || matter->harm || world->player->missed ||
        clock_day(world->now) - matter->project->since < TOLD_DAYS)
        return matter->text;
    world_focus(world, player_home(world->player));
    projects_write_reminder(world, matter->project, &reminder);
    world_focus(world, was);
    const char *wording = view_string(view, "%s", text_str(&reminder));

    text_free(&reminder);
    return wording;
}

static int rows_for(struct view *view, const struct matter *matter)
{
    struct page trial = {.width = view->page.width - DATE_WIDTH};

    page_add(&trial, COLOUR_PLAIN, 0, wording_of(view, matter));
    const int rows = trial.lines.count;

    page_free(&trial);
    return rows;
}

/* With their heading, the gap above it and the line that says who is still up. */
static int rows_for_first(struct view *view, const matter_vec *matters)
{
    int rows = 3;

    for (int i = 0; i < MIN(matters->count, FIRST_MATTERS); i++)
        rows += rows_for(view, &matters->items[i]);
    return rows;
}

/* Moves the last matter's lines, which begin at `first`, above those with a higher number. */
static void sort_in(struct page *page, int top, int first)
{
    struct page_line *lines = page->lines.items;

    while (top < first && lines[top].text[0] <= lines[first].text[0])
        top++;
    for (; top < first && first < page->lines.count; top++, first++) {
        const struct page_line line = lines[first];

        memmove(lines + top + 1, lines + top, (size_t)(first - top) * sizeof *lines);
        lines[top] = line;
    }
}

/* As many as leave the card on one screen, and fewer in a game's first days. Returns how many. */
static int add_matters(struct view *view, const matter_vec *matters)
{
    const int days_played = clock_day(view->world->now) - clock_day(view->world->began);
    struct page *page = &view->page;
    int shown = 0;

    page_add_heading(page, COLOUR_CYAN,
                     matters->count ? "Open matters on today's card"
                                    : "Nothing is waiting on today's card");
    const int top = page->lines.count;

    EACH (const struct matter, matter, *matters) {
        if (shown == (view->viewer.keyed ? MATTERS_NUMBERED : MATTERS_READ_OUT))
            break;
        if (view->viewer.keyed && !matter->pressing && !matter->leads &&
            shown >= FIRST_MATTERS + days_played)
            break;
        const struct view_link link = matters_link(view, matter);
        const char key = key_for(view, matter, link);
        const char *line = view_string(view, "%c  %-*s %s", key, DATE_WIDTH - 4,
                                       matters_date(view, matter), wording_of(view, matter));

        if (view->viewer.rows &&
            page->lines.count + rows_for(view, matter) > view->viewer.rows - ROWS_BELOW)
            continue; /* a shorter one may fit */
        const int first = page->lines.count;

        shown++;
        page_add_hanging(page, matter->pressing ? COLOUR_ORANGE : COLOUR_PLAIN, DATE_WIDTH, line);
        sort_in(page, top, first);
        if (key == 'O')
            continue;
        view->numbers_given = MAX(view->numbers_given, key - '0');
        struct view_item *item =
            view_link_to(view_add_key(view, key, matter->text, NULL), link.make, link.subject);

        item->selects = matter->whose;
        item->on_page = true;
        view->items.items[0].hint = view->numbers_given > 1
                                        ? view_string(view, "1-%d open", view->numbers_given)
                                        : "1 open";
    }
    return shown;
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
    matter_vec matters = matters_list(view->world);

    (void)subject;
    view->live = true;
    view->numbers_given = view->viewer.before ? view->viewer.before->numbers_given : 0;
    view->numbered_first = MATTERS_NUMBERED;
    for (int i = matters.count - 1; i >= 0; i--) {
        if (matters.items[i].old || matters.items[i].off_card) {
            free(matters.items[i].text);
            VEC_REMOVE(matters, i);
        }
    }
    add_heading(view);
    page_add_gap(&view->page);
    card_add_news(view, &matters);
    add_orders(view);
    add_trade(view);
    add_cup(view);
    add_league(view, LEAGUE_WORTH, "Worth", rows_for_first(view, &matters));
    add_league(view, LEAGUE_STANDING, "Standing", rows_for_first(view, &matters));
    add_awaited(view);
    page_add_gap(&view->page);
    add_keys(view, matters.count - (view->self ? add_matters(view, &matters) : matters.count));
    matters_free(&matters);
}
