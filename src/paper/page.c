#include "paper/page.h"

#include "base/utf8.h"

void page_add(struct page *page, enum colour colour, size_t bold, const char *text)
{
    do {
        const char *start = text;
        size_t length = utf8_wrap(&text, page->width);
        struct page_line line = {text_format("%.*s", (int)length, start), MIN(bold, length),
                                 colour};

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

void page_add_heading(struct page *page, enum colour colour, const char *text)
{
    page_add(page, colour, strlen(text), text);
}

void page_add_hanging(struct page *page, enum colour colour, int indent, const char *text)
{
    for (int margin = 0; *text; margin = indent) {
        const char *start = text;
        size_t length = utf8_wrap(&text, page->width - margin);
        struct page_line line = {text_format("%*s%.*s", margin, "", (int)length, start), 0, colour};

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

    text_addf(&date, "%s, day %d   pop. %d", clock_weekday(tuning, edition->day), edition->day,
              edition->population);
    if (edition->change != 0)
        text_addf(&date, " (%+d)", edition->change);
    int gap = page->width - utf8_width(edition->masthead) - utf8_width(text_str(&date));

    text_addf(&line, "%s%*s%s", edition->masthead, MAX(gap, 1), "", text_str(&date));
    page_add(page, COLOUR_PLAIN, strlen(edition->masthead), text_str(&line));
    text_free(&date);
    text_free(&line);
}

void page_add_edition(struct page *page, const struct tuning *tuning, const struct edition *edition)
{
    const struct story *previous = NULL;
    struct text notices = {0};

    add_masthead(page, tuning, edition);
    EACH (const struct story, story, edition->stories) {
        if (story->section == SECTION_REGISTER) {
            text_addf(&notices, "%s%s %s", notices.length ? "  " : "", story->heading, story->text);
            continue;
        }
        page_add_gap(page);
        if ((!previous || previous->section != story->section) && *story->heading)
            page_add_heading(page, previous ? COLOUR_CYAN : COLOUR_ORANGE, story->heading);
        page_add(page, COLOUR_PLAIN, 0, story->text);
        previous = story;
    }
    if (notices.length > 0) {
        page_add_gap(page);
        page_add(page, COLOUR_PLAIN, 0, text_str(&notices));
    }
    text_free(&notices);
}

void page_free(struct page *page)
{
    EACH (struct page_line, line, page->lines)
        free(line->text);
    VEC_FREE(page->lines);
}
