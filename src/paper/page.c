#include "paper/page.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

void page_add(struct page *page, enum colour colour, size_t bold, const char *text)
{
    do {
        const char *start = text;
        size_t length = utf8_wrap(&text, page->width);
        struct page_line line = {page->draft && *text ? NULL : mem_strndup(start, length),
                                 MIN(bold, length), colour};

        VEC_PUSH(page->lines, line);
        bold -= MIN(bold, (size_t)(text - start));
    } while (*text);
}

void page_addf(struct page *page, enum colour colour, const char *format, ...)
{
    struct text text = {0};
    va_list args;

    va_start(args, format);
    text_vaddf(&text, format, args);
    va_end(args);
    page_add(page, colour, 0, text_str(&text));
    text_free(&text);
}

void page_add_title(struct page *page, const char *format, ...)
{
    struct text text = {0};
    va_list args;

    va_start(args, format);
    text_vaddf(&text, format, args);
    va_end(args);
    page_add_heading(page, COLOUR_ORANGE, text_str(&text));
    text_free(&text);
}

void page_add_heading(struct page *page, enum colour colour, const char *text)
{
    page_add(page, colour, strlen(text), text);
}

void page_add_hanging(struct page *page, enum colour colour, int indent, const char *text)
{
    for (int margin = 0; *text; margin = indent) {
        const char *start = text;
        size_t length = utf8_wrap(&text, page->width - margin);
        struct page_line line = {margin ? text_format("%*s%.*s", margin, "", (int)length, start)
                                        : mem_strndup(start, length),
                                 0, colour};

        VEC_PUSH(page->lines, line);
    }
}

void page_add_gap(struct page *page)
{
    page_add(page, COLOUR_PLAIN, 0, "");
}

static void add_masthead(struct page *page, const struct tuning *tuning,
                         const struct edition *edition)
{
    struct text date = {0}, line = {0};

    text_addf(&date, "%s, day %d", clock_weekday(tuning, edition->day), edition->day);
    if (edition->weather)
        text_addf(&date, ", %s, %s",
                  tuning->clock.seasons.items[clock_season(tuning, edition->day)],
                  edition->weather);
    text_addf(&date, "   pop. %d", edition->population);
    if (edition->change != 0 &&
        utf8_width(edition->masthead) + utf8_width(date.data) + (int)strlen("  (+10)") <=
            page->width)
        text_addf(&date, " (%+d)", edition->change);
    int gap = page->width - utf8_width(edition->masthead) - utf8_width(text_str(&date));

    text_addf(&line, "%s%*s%s", edition->masthead, MAX(gap, 1), "", text_str(&date));
    page_add(page, COLOUR_PLAIN, strlen(edition->masthead), text_str(&line));
    text_free(&date);
    text_free(&line);
}

/* At the right of the last line, or under it if that is full. */
static void add_letter(struct page *page, char letter)
{
    if (utf8_width(VEC_LAST(page->lines).text) > page->width - 4)
        page_add_gap(page);
    if (page->draft)
        return;

    struct page_line *last = &VEC_LAST(page->lines);
    char *text = text_format("%s%*s[%c]", last->text,
                             MAX(0, page->width - 3 - utf8_width(last->text)), "", letter);

    free(last->text);
    last->text = text;
}

static void add_story(struct page *page, const struct story *story, bool headed, char letter)
{
    const bool foot = story->section >= SECTION_COLUMN;
    const char *start = foot && headed ? story->heading : "";
    char *joined = *start ? text_format("%s  %s", start, story->text) : NULL;

    if (!foot && headed && *story->heading) {
        page_add_heading(page, story->section == SECTION_LEAD ? COLOUR_ORANGE : COLOUR_CYAN,
                         story->heading);
        if (letter)
            add_letter(page, letter);
        letter = 0;
    }
    page_add(page, story->section == SECTION_MARGIN ? COLOUR_GREEN : COLOUR_PLAIN, strlen(start),
             joined ? joined : story->text);
    if (letter)
        add_letter(page, letter);
    free(joined);
}

/* Returns how many stories it took. */
static int add_register(struct page *page, const struct story *stories, int most)
{
    struct text notices = {0};
    int count = 0;

    for (; count < most && stories[count].section == SECTION_REGISTER; count++) {
        if (count == 0 || strcmp(stories[count].heading, stories[count - 1].heading) != 0)
            text_addf(&notices, "%s%s", count ? "  " : "", stories[count].heading);
        text_addf(&notices, " %s", stories[count].text);
    }
    page_add(page, COLOUR_GREY, 0, text_str(&notices));
    text_free(&notices);
    return count;
}

story_vec page_stories(const struct world *world, const struct edition *edition)
{
    story_vec stories = {0};

    EACH (const struct story, story, edition->stories)
        VEC_PUSH(stories, story);
    EACH (const struct story, story, edition->margins)
        if (story->reader == world->player->household && !world->spectator)
            VEC_PUSH(stories, story);
    return stories;
}

bool page_is_lettered(const struct story *story)
{
    return story->section == SECTION_MARGIN ||
           (story->section != SECTION_REGISTER && story->events.count > 0);
}

void page_add_edition(struct page *page, const struct world *world, const struct edition *edition,
                      bool lettered)
{
    story_vec stories = page_stories(world, edition);
    char letter = 'a';

    add_masthead(page, world->tuning, edition);
    for (int i = 0; i < stories.count; i++) {
        const struct story *story = stories.items[i], *last = i > 0 ? stories.items[i - 1] : NULL;

        if (!last || last->section < SECTION_COLUMN)
            page_add_gap(page);
        if (story->section == SECTION_REGISTER && i < edition->stories.count)
            i += add_register(page, story, edition->stories.count - i) - 1;
        else
            add_story(page, story,
                      !last || story->section >= SECTION_COLUMN ||
                          strcmp(story->heading, last->heading) != 0,
                      (char)(lettered && page_is_lettered(story) && letter <= PAGE_LAST_LETTER
                                 ? letter++
                                 : 0));
    }
    VEC_FREE(stories);
}

void page_free(struct page *page)
{
    EACH (struct page_line, line, page->lines)
        free(line->text);
    VEC_FREE(page->lines);
}
