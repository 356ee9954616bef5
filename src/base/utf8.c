#include "base/utf8.h"

#include <iconv.h>
#include <limits.h>
#include <locale.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/mem.h"

void utf8_init(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

/* Decodes one character and returns its length. A bad byte reads as one null character. */
static size_t decode(const char *string, wchar_t *character)
{
    if ((unsigned char)*string < 0x80) {
        *character = (unsigned char)*string;
        return 1;
    }
    mbstate_t state = {0};
    size_t length = mbrtowc(character, string, strnlen(string, 4), &state);

    if (length <= 4 && *character <= 0x10ffff)
        return length;
    *character = 0;
    return 1;
}

static int columns_of(wchar_t character)
{
    return character >= ' ' && character <= '~' ? 1 : abs(wcwidth(character));
}

bool utf8_plain(const char *bytes, size_t count)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t odd = 0, eight;

    if (count < sizeof eight) {
        while (count > 0 && bytes[count - 1] >= ' ' && bytes[count - 1] <= '~')
            count--;
        return count == 0;
    }
    /* Eight at a time: a byte under ' ' borrows, and one over '~' carries, into its top bit. */
    for (size_t at = 0; at < count; at += sizeof eight) {
        memcpy(&eight, bytes + MIN(at, count - sizeof eight), sizeof eight);
        odd |= (eight - ones * ' ') | (eight + ones) | eight;
    }
    return (odd & ones * 0x80) == 0;
}

bool utf8_printable(const char *string)
{
    wchar_t character;

    if (utf8_plain(string, strlen(string)))
        return true;
    while (*string) {
        string += decode(string, &character);
        if (iswcntrl((wint_t)character))
            return false;
    }
    return true;
}

void utf8_add_printable(struct text *out, const char *string)
{
    while (*string) {
        wchar_t character;
        size_t length = decode(string, &character);

        if (iswcntrl((wint_t)character))
            text_add(out, "?");
        else
            text_add_bytes(out, string, length);
        string += length;
    }
}

void utf8_add_upper(struct text *out, const char *string)
{
    while (*string) {
        wchar_t character;
        char bytes[MB_LEN_MAX];
        mbstate_t state = {0};

        string += decode(string, &character);
        size_t length = wcrtomb(bytes, (wchar_t)towupper((wint_t)character), &state);
        if (length <= sizeof bytes)
            text_add_bytes(out, bytes, length);
    }
}

void utf8_add_ascii(struct text *out, const char *string)
{
    const char *plain = string;

    while (*plain && (unsigned char)*plain < 0x80)
        plain++;
    text_add_bytes(out, string, (size_t)(plain - string));
    if (!*plain)
        return;

    iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
    if ((intptr_t)converter == -1)
        return;
    size_t left = strlen(plain), room = left * 8;
    char *source = mem_strdup(plain), *from = source;
    char *result = mem_alloc(room), *to = result;

    iconv(converter, &from, &left, &to, &room);
    text_add_bytes(out, result, (size_t)(to - result));
    iconv_close(converter);
    free(source);
    free(result);
}

int utf8_width(const char *string)
{
    int columns = 0;
    wchar_t character;

    while (*string) {
        string += decode(string, &character);
        columns += columns_of(character);
    }
    return columns;
}

size_t utf8_fit(const char *string, int columns)
{
    size_t bytes = strnlen(string, (size_t)MAX(columns, 0));

    /* Plain text is a column a byte. What follows it may be an accent, which takes none. */
    bytes = utf8_plain(string, bytes) ? bytes : 0;
    columns -= (int)bytes;
    while (string[bytes]) {
        wchar_t character;
        size_t length = decode(string + bytes, &character);

        columns -= columns_of(character);
        if (columns < 0)
            break;
        bytes += length;
    }
    return bytes;
}

size_t utf8_wrap(const char **rest, int columns)
{
    const char *line = *rest;
    size_t length = utf8_fit(line, MAX(columns, 2));

    if (line[length]) {
        size_t space = length;

        while (space > 0 && line[space] != ' ')
            space--;
        if (space > 0)
            length = space;
    }
    *rest = line + length + strspn(line + length, " ");
    return length;
}

char *utf8_capitals(const char *plain)
{
    struct text upper = {0};

    utf8_add_upper(&upper, plain);
    return text_take(&upper);
}
