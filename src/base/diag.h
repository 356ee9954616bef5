/* Complaints about files, collected so that a reader sees all of them at once. */
#ifndef PORCHLIGHT_BASE_DIAG_H
#define PORCHLIGHT_BASE_DIAG_H

#include "base/text.h"
#include "base/vec.h"

struct diag {
    VEC(char *) lines; /* "file:line: cause", printable whatever the file held */
};

/* Line 0 stands for the whole file. */
void diag_add(struct diag *diag, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(4, 5);
void diag_free(struct diag *diag);

#endif
