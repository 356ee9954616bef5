#include "cli/output.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "base/utf8.h"

static void put(const struct options *options, const char *string)
{
    struct text clean = {0}, ascii = {0};

    utf8_add_printable(&clean, string);
    if (options->ascii)
        utf8_add_ascii(&ascii, text_str(&clean));
    fputs(text_str(options->ascii ? &ascii : &clean), stdout);
    text_free(&clean);
    text_free(&ascii);
}

void output_line(const struct options *options, const char *format, ...)
{
    struct text text = {0};
    va_list args;

    va_start(args, format);
    text_vaddf(&text, format, args);
    va_end(args);
    put(options, text_str(&text));
    putchar('\n');
    text_free(&text);
}

void output_page(const struct options *options, const struct page *page)
{
    const char *no_color = getenv("NO_COLOR"), *term = getenv("TERM");
    bool styled =
        isatty(STDOUT_FILENO) && !(no_color && *no_color) && term && strcmp(term, "dumb") != 0;

    EACH (const struct page_line, line, page->lines) {
        size_t bold = styled ? line->bold : 0;

        if (bold > 0) {
            char *start = text_format("%.*s", (int)bold, line->text);

            fputs("\033[1m", stdout);
            put(options, start);
            fputs("\033[m", stdout);
            free(start);
        }
        output_line(options, "%s", line->text + bold);
    }
}

void output_progress(const char *what, int done, int total)
{
    if (!isatty(STDERR_FILENO))
        return;
    if (!what)
        fprintf(stderr, "\r%40s\r", "");
    else if (total)
        fprintf(stderr, "\r%s %d of %d", what, done, total);
    else
        fprintf(stderr, "\r%s %d", what, done);
}

void output_markup(const struct options *options, const char *markup)
{
    mbstate_t state = {0};
    wchar_t wide;
    size_t length;

    for (; *markup && (length = mbrtowc(&wide, markup, MB_LEN_MAX, &state)) <= MB_LEN_MAX;
         markup += length) {
        if (options->ascii && length > 1)
            printf("&#%ld;", (long)wide);
        else
            fwrite(markup, 1, length, stdout);
    }
}

void output_json(const struct options *options, json_t *value)
{
    json_dumpf(value, stdout,
               JSON_INDENT(1) | JSON_REAL_PRECISION(8) | (options->ascii ? JSON_ENSURE_ASCII : 0));
    putchar('\n');
    json_decref(value);
}

json_t *output_id(int id)
{
    return id ? json_integer(id) : json_null();
}

json_t *output_ids(const int *ids, int count)
{
    json_t *array = json_array();

    for (int i = 0; i < count; i++)
        json_array_append_new(array, json_integer(ids[i]));
    return array;
}
