#include "base/diag.h"

#include "base/utf8.h"

void diag_add(struct diag *diag, const char *file, int line, const char *format, ...)
{
    struct text raw = {0}, clean = {0};
    va_list args;

    if (line > 0)
        text_addf(&raw, "%s:%d: ", file, line);
    else
        text_addf(&raw, "%s: ", file);
    va_start(args, format);
    text_vaddf(&raw, format, args);
    va_end(args);
    utf8_add_printable(&clean, text_str(&raw));
    VEC_PUSH(diag->lines, text_take(&clean));
    text_free(&raw);
}

void diag_free(struct diag *diag)
{
    EACH_PTR (char, line, diag->lines)
        free(line);
    VEC_FREE(diag->lines);
}
