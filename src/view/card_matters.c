#include "view/card_matters.h"

#include "household/projects.h"

enum { MATTERS_NUMBERED = 9, MATTERS_READ_OUT = 6, FIRST_MATTERS = 3, DATE_WIDTH = 14 };

/* An aim is chosen, so it waits for what the household has not chosen and must see to first. */
static void put_aim_in_its_place(matter_vec *matters)
{
    for (int i = 0; i < matters->count - 1; i++) {
        const struct matter aim = matters->items[i], next = matters->items[i + 1];
        const bool sooner =
            next.due && (!aim.due || next.due < aim.due) && !next.aside && !next.next;

        if (aim.project && aim.project->def->sort == PROJECT_AIM && !aim.harm &&
            (next.pressing || sooner)) {
            matters->items[i] = next;
            matters->items[i + 1] = aim;
        }
    }
}

matter_vec card_matters_list(struct view *view)
{
    matter_vec matters = matters_list(view->world);

    view->numbers_given = view->viewer.before ? view->viewer.before->numbers_given : 0;
    view->numbered_first = MATTERS_NUMBERED;
    for (int i = matters.count - 1; i >= 0; i--) {
        if (matters.items[i].old || matters.items[i].off_card) {
            free(matters.items[i].text);
            VEC_REMOVE(matters, i);
        }
    }
    put_aim_in_its_place(&matters);
    return matters;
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

/* All of it if there is a quotation, which a full stop does not end. */
static const char *first_sentence(struct view *view, const char *text)
{
    const char *stop = strchr(text, '"') ? NULL : strstr(text, ". ");

    return stop ? view_string(view, "%.*s", (int)(stop + 1 - text), text) : text;
}

/* A project's story is told on its first two days, when its harm is near, and after an absence. */
static const char *wording_of(struct view *view, const struct matter *matter)
{
    enum { TOLD_DAYS = 2 };
    struct world *world = view->world;
    struct scene *was = world->scene;
    struct text reminder = {0};

    if (matter->harm || matter->whole)
        return matter->text;
    if (!matter->project)
        return matter->brief ? first_sentence(view, matter->text) : matter->text;
    if (clock_day(world->now) - matter->project->since < TOLD_DAYS ||
        (world->player->missed && !matter->brief))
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

int card_matters_least_rows(struct view *view, const matter_vec *matters)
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

/* It asks something of the household this week. */
static bool is_wanted(const struct world *world, const struct matter *matter)
{
    return matter->pressing || matter->leads ||
           (!matter->aside && !matter->next && matter->due < clock_day(world->now) + WEEK_DAYS);
}

/* Rather than leave out one that is wanted, cuts others short, from the last of them upwards. */
static void make_room(struct view *view, matter_vec *matters, int room)
{
    int wanted = MIN(matters->count, MATTERS_NUMBERED), rows = 0;

    while (wanted > 0 && !is_wanted(view->world, &matters->items[wanted - 1]))
        wanted--;
    for (int i = 0; i < wanted; i++)
        rows += rows_for(view, &matters->items[i]);
    for (int i = wanted - 1; i >= 0 && rows > room; i--) {
        struct matter *matter = &matters->items[i];
        const int whole = rows_for(view, matter);

        matter->brief = true;
        rows -= whole - rows_for(view, matter);
        matter->brief = rows_for(view, matter) < whole;
    }
}

int card_matters_add(struct view *view, matter_vec *matters)
{
    const int days_played = clock_day(view->world->now) - clock_day(view->world->began);
    struct page *page = &view->page;
    int shown = 0;

    page_add_heading(page, COLOUR_CYAN,
                     matters->count ? "Open matters on today's card"
                                    : "Nothing is waiting on today's card");
    const int top = page->lines.count;

    if (view->viewer.rows)
        make_room(view, matters, view->viewer.rows - CARD_ROWS_BELOW - top);
    EACH (const struct matter, matter, *matters) {
        if (shown == (view->viewer.keyed ? MATTERS_NUMBERED : MATTERS_READ_OUT))
            break;
        if (view->viewer.keyed && !matter->pressing && !matter->leads &&
            shown >= FIRST_MATTERS + MAX(0, days_played - 1))
            break;
        const struct view_link link = matters_link(view, matter);
        const char key = key_for(view, matter, link);
        const char *line = view_string(view, "%c  %-*s %s", key, DATE_WIDTH - 4,
                                       matters_date(view, matter), wording_of(view, matter));

        if (view->viewer.rows &&
            page->lines.count + rows_for(view, matter) > view->viewer.rows - CARD_ROWS_BELOW)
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
