/* The log subcommand: editions of the paper, as text or JSON. */
#include "cli/output.h"
#include "cli/subcommand.h"

enum { PAGE_WIDTH = 78 };

static json_t *edition_json(const struct edition *edition)
{
    static const char *const sections[SECTION_COUNT] = {
        [SECTION_LEAD] = "lead", [SECTION_CONTINUING] = "continuing", [SECTION_KNOWN] = "known",
        [SECTION_TOWN] = "town", [SECTION_REGISTER] = "register",
    };
    json_t *stories = json_array();

    EACH (const struct story, story, edition->stories)
        json_array_append_new(
            stories, json_pack("{ss ss ss ss so so}", "section", sections[story->section], "shape",
                               story->shape, "heading", story->heading, "text", story->text,
                               "events", output_ids(story->events.items, story->events.count),
                               "continues", output_id(story->continues)));
    return json_pack("{si si so}", "day", edition->day, "population", edition->population,
                     "stories", stories);
}

static void print_editions(const struct errand *errand, const struct edition *editions, int count)
{
    json_t *array = errand->options->json ? json_array() : NULL;

    for (int i = 0; i < count; i++) {
        struct page page = {.width = PAGE_WIDTH};

        if (array) {
            json_array_append_new(array, edition_json(&editions[i]));
            continue;
        }
        for (int gap = 0; i > 0 && gap < 2; gap++)
            page_add_gap(&page);
        page_add_edition(&page, errand->tuning, &editions[i]);
        output_page(errand->options, &page);
        page_free(&page);
    }
    if (array)
        output_json(errand->options, array);
}

enum status cli_log(struct errand *errand)
{
    const struct options *options = errand->options;
    const struct chronicle *chronicle = &errand->world->chronicle;
    int printed = chronicle->editions.count;
    int count = MIN(MAX(options->last, 1), printed);

    if (options->day) {
        const struct edition *edition = chronicle_edition(chronicle, options->day);

        if (!edition)
            return complain(STATUS_FAILED, "there is no edition for day %d: the latest is day %d",
                            options->day, chronicle_latest(chronicle));
        print_editions(errand, edition, 1);
        return STATUS_OK;
    }
    if (options->given & FLAG(UNREAD)) {
        int read = store_read_up_to(&errand->store);

        count = 0;
        EACH (const struct edition, edition, chronicle->editions)
            count += edition->day > read;
        if (count > 0)
            store_mark_read(&errand->store, chronicle_latest(chronicle));
    }
    print_editions(errand, count ? &chronicle->editions.items[printed - count] : NULL, count);
    return STATUS_OK;
}
