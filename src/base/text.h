/* A growing string, which may also hold raw bytes. A zeroed one is empty. */
#ifndef PORCHLIGHT_BASE_TEXT_H
#define PORCHLIGHT_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

struct text {
    char *data;
    size_t length, room;
};

void text_add(struct text *text, const char *string);
void text_add_bytes(struct text *text, const void *bytes, size_t count);
/* Appends so many bytes, for the caller to fill in. */
char *text_extend(struct text *text, size_t count);
void text_addf(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vaddf(struct text *text, const char *format, va_list args) PRINTF_LIKE(2, 0);

/* "$1,840" or "-$12". */
void text_add_money(struct text *text, int64_t dollars);

/* In words up to twelve, with "no" for none. */
void text_add_count(struct text *text, int count);
/* What goes before item `at` of `count` in "a, b and c". */
void text_add_separator(struct text *text, int at, int count);

/* Upper-cases the ASCII letter at a byte offset, if there is one. */
void text_capitalise(struct text *text, size_t at);

/* Replaces the text with a reason and returns false: `return text_fail(why, ...)`. A null `why`
 * means that nobody is asking. */
bool text_fail(struct text *why, const char *format, ...) PRINTF_LIKE(2, 3);

/* Never null. Valid until the text next changes. */
const char *text_str(const struct text *text);

/* Hands the string to the caller to free, and leaves the text empty. */
char *text_take(struct text *text);
void text_clear(struct text *text);
void text_free(struct text *text);

/* A formatted string for the caller to free. */
char *text_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* FNV-1a. Start from TEXT_HASH_START, or continue from an earlier result. */
#define TEXT_HASH_START UINT64_C(0xcbf29ce484222325)
uint64_t text_hash(uint64_t hash, const void *bytes, size_t count);

/* A non-negative hash of a string, the same on every machine. */
int text_fingerprint(const char *string);

/* The best guess so far at what a misspelt word meant. Start it with only `typed`. */
struct guess {
    const char *typed, *best;
    int distance;
};

void text_guess(struct guess *guess, const char *candidate);
/* ": is it 'hunger'?", or nothing if no candidate came close. For the caller to free. */
char *text_guessed(const struct guess *guess);

/* The same as text_add_money(), by value, for a format's arguments. */
struct money_text {
    char text[32];
};

struct money_text text_money(int64_t dollars);
#define MONEY(dollars) (text_money(dollars).text)

/* The plural of a surname, as in "Yateses". */
void text_add_family(struct text *out, const char *last);

#endif
