#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

static void reserve(struct text *text, size_t more)
{
    if (text->data && text->length + more < text->room)
        return;
    text->room = MAX(64, 2 * (text->length + more));
    text->data = mem_resize(text->data, text->room);
}

char *text_extend(struct text *text, size_t count)
{
    reserve(text, count);
    text->length += count;
    text->data[text->length] = '\0';
    return text->data + text->length - count;
}

void text_add_bytes(struct text *text, const void *bytes, size_t count)
{
    memcpy(text_extend(text, count), bytes, count);
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_vaddf(struct text *text, const char *format, va_list args)
{
    char usual[512];
    va_list again;

    va_copy(again, args);
    int length = vsnprintf(usual, sizeof usual, format, again);

    va_end(again);
    reserve(text, (size_t)MAX(0, length));
    if (length < 0)
        text->data[text->length] = '\0';
    else if ((size_t)length < sizeof usual)
        memcpy(text->data + text->length, usual, (size_t)length + 1);
    else
        vsnprintf(text->data + text->length, (size_t)length + 1, format, args);
    text->length += (size_t)MAX(0, length);
}

void text_addf(struct text *text, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    text_vaddf(text, format, args);
    va_end(args);
}

void text_add_money(struct text *text, int64_t dollars)
{
    int64_t size = dollars < 0 ? -dollars : dollars;
    int64_t group = 1;

    while (size / group >= 1000)
        group *= 1000;
    text_addf(text, "%s$%" PRId64, dollars < 0 ? "-" : "", size / group);
    for (group /= 1000; group > 0; group /= 1000)
        text_addf(text, ",%03" PRId64, size / group % 1000);
}

void text_add_count(struct text *text, int count)
{
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};

    if (count >= 0 && count < COUNT_OF(words))
        text_add(text, words[count]);
    else
        text_addf(text, "%d", count);
}

void text_add_separator(struct text *text, int at, int count)
{
    if (at > 0)
        text_add(text, at == count - 1 ? " and " : ", ");
}

void text_capitalise(struct text *text, size_t at)
{
    if (at < text->length && text->data[at] >= 'a' && text->data[at] <= 'z')
        text->data[at] = (char)(text->data[at] - 'a' + 'A');
}

bool text_fail(struct text *why, const char *format, ...)
{
    va_list args;

    if (!why)
        return false;
    text_clear(why);
    va_start(args, format);
    text_vaddf(why, format, args);
    va_end(args);
    return false;
}

const char *text_str(const struct text *text)
{
    return text->length ? text->data : "";
}

char *text_take(struct text *text)
{
    char *string = mem_resize(text->data, text->length + 1);

    string[text->length] = '\0';
    *text = (struct text){0};
    return string;
}

void text_clear(struct text *text)
{
    text->length = 0;
}

void text_free(struct text *text)
{
    free(text->data);
    *text = (struct text){0};
}

char *text_format(const char *format, ...)
{
    struct text text = {0};
    va_list args;

    va_start(args, format);
    text_vaddf(&text, format, args);
    va_end(args);
    return text_take(&text);
}

uint64_t text_hash(uint64_t hash, const void *bytes, size_t count)
{
    const unsigned char *byte = bytes;

    for (size_t i = 0; i < count; i++)
        hash = (hash ^ byte[i]) * UINT64_C(0x100000001b3);
    return hash;
}

int text_fingerprint(const char *string)
{
    uint64_t hash = text_hash(TEXT_HASH_START, string, strlen(string));

    return (int)((hash ^ hash >> 32) & INT32_MAX);
}

/* How many letters must be added, dropped or changed to make one short word another. */
static int text_distance(const char *a, const char *b)
{
    enum { LETTERS_MAX = 64 };
    int row[LETTERS_MAX + 1], length = (int)strnlen(b, LETTERS_MAX);

    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (*a != b[j - 1]);
            diagonal = row[j];
            row[j] = MIN(changed, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void text_guess(struct guess *guess, const char *candidate)
{
    int distance = text_distance(guess->typed, candidate);

    if (distance <= MAX(2, (int)strlen(candidate) / 3) &&
        (!guess->best || distance < guess->distance)) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

char *text_guessed(const struct guess *guess)
{
    return guess->best ? text_format(": is it '%s'?", guess->best) : mem_strdup("");
}

struct money_text text_money(int64_t dollars)
{
    struct money_text out = {""};
    struct text text = {0};

    text_add_money(&text, dollars);
    snprintf(out.text, sizeof out.text, "%s", text_str(&text));
    text_free(&text);
    return out;
}

void text_add_family(struct text *out, const char *last)
{
    const size_t length = strlen(last);
    const bool hisses =
        length > 0 && (strchr("sxz", last[length - 1]) ||
                       (length > 1 && last[length - 1] == 'h' && strchr("cs", last[length - 2])));

    text_addf(out, "%s%s", last, hisses ? "es" : "s");
}
