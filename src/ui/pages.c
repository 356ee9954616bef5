#include "ui/pages.h"

#include "ui/feed.h"
#include "ui/pager.h"

static void compose_messages(struct app *app, struct page *page, const void *unused)
{
    int day = 0;

    (void)unused;
    page_add_title(page, "Messages");
    EACH (const struct message, message, app->world->messages) {
        struct text line = {0};

        if (clock_day(message->time) != day) {
            page_add_gap(page);
            day = clock_day(message->time);
            text_addf(&line, "%s, day %d", clock_weekday(app->world->tuning, day), day);
            page_add_heading(page, COLOUR_CYAN, text_str(&line));
            text_clear(&line);
        }
        clock_write(&line, message->time);
        text_addf(&line, " %s", message->text);
        page_add_hanging(page, feed_colour(message->tone), 6, text_str(&line));
        text_free(&line);
    }
}

static void compose_talk(struct app *app, struct page *page, const void *unused)
{
    const struct world *world = app->world;
    int conversation = 0;

    (void)unused;
    page_add_title(page, "Overheard");
    EACH (const struct remark, remark, world->remarks) {
        struct text line = {0};

        if (remark->conversation != conversation)
            page_add_gap(page);
        conversation = remark->conversation;
        clock_write(&line, remark->time);
        text_addf(&line, " %s", remark->text);
        page_add_hanging(page, remark->listener ? COLOUR_PLAIN : COLOUR_GREY, 6, text_str(&line));
        text_free(&line);
    }
}

void pages_messages(struct app *app)
{
    const struct pager pagers[] = {
        {compose_messages, .hints = "Tab what was said|", .keys = "m\t", .from_end = true},
        {compose_talk, .hints = "Tab messages|", .keys = "m\t", .from_end = true},
    };

    for (int at = 0; pager_show(app, pagers[at]) == '\t'; at = !at)
        continue;
}

static void compose_goals(struct app *app, struct page *page, const void *unused)
{
    const struct world *world = app->world;
    const struct gathering *gathering = &world->gathering;

    (void)unused;
    struct text title = {0};

    text_add(&title, gathering->def->name);
    if (gathering->stage == VISIT_INSIDE) {
        text_add(&title, ", until ");
        clock_write(&title, gathering->until);
    }
    page_add_title(page, "%s", text_str(&title));
    text_free(&title);
    EACH (const person_id, id, gathering->guests)
        page_addf(page, COLOUR_PLAIN, "%s %s", world_person(world, *id)->first,
                  world_person(world, *id)->last);
    page_add_gap(page);
    for (int i = 0; i < gathering->def->goals.count; i++) {
        const struct goal_def *goal = gathering->def->goals.items[i];
        int done = i < gathering->progress.count ? gathering->progress.items[i] : 0;

        page_addf(page, done >= goal->times ? COLOUR_GREEN : COLOUR_PLAIN, "%d/%d  %-21s%s", done,
                  goal->times, goal->text, goal->hint ? goal->hint : "");
    }
    page_add_gap(page);
    page_add(page, COLOUR_PLAIN, 0,
             gathering->def->goals.count
                 ? "The more of these that are done by the end, the better it will have gone."
                 : "There is nothing to achieve but their company.");
}

void pages_gathering(struct app *app)
{
    pager_show(app, (struct pager){compose_goals, .keys = "g"});
}
