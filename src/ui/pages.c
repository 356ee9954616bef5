#include "ui/pages.h"

#include "ui/home.h"
#include "ui/pager.h"

static void compose_edition(struct app *app, struct page *page, const void *edition)
{
    page_add_edition(page, app->world->tuning, edition);
}

void pages_paper(struct app *app)
{
    const struct chronicle *chronicle = &app->world->chronicle;
    int last = chronicle->editions.count - 1, at = last, key = 0;

    if (last < 0)
        return;
    app->read_up_to = chronicle_latest(chronicle);
    store_mark_read(app->store, app->read_up_to);
    while (key != TERM_ESCAPE && key != 'n') {
        const char *const hints[] = {"", "< day before|", "> day after|",
                                     "< day before|> day after|"};

        key = pager_show(app, (struct pager){compose_edition, &chronicle->editions.items[at],
                                             hints[(at > 0) + 2 * (at < last)], "<>n", false});
        at = CLAMP(at + (key == '>') - (key == '<'), 0, last);
    }
}

static void compose_messages(struct app *app, struct page *page, const void *unused)
{
    int day = 0;

    (void)unused;
    EACH (const struct message, message, app->world->messages) {
        struct text line = {0};

        if (clock_day(message->time) != day) {
            if (day)
                page_add_gap(page);
            day = clock_day(message->time);
            text_addf(&line, "%s, day %d", clock_weekday(app->world->tuning, day), day);
            page_add_heading(page, COLOUR_CYAN, text_str(&line));
            text_clear(&line);
        }
        clock_write(&line, message->time);
        text_addf(&line, " %s", message->text);
        page_add_hanging(page, home_tone_colour(message->tone), 6, text_str(&line));
        text_free(&line);
    }
}

void pages_messages(struct app *app)
{
    pager_show(app, (struct pager){compose_messages, .keys = "m", .from_end = true});
}
