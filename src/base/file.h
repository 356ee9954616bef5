/* Whole files and folders. A function that returns false leaves the cause in errno. */
#ifndef PORCHLIGHT_BASE_FILE_H
#define PORCHLIGHT_BASE_FILE_H

#include <stdbool.h>

#include "base/text.h"
#include "base/vec.h"

struct file_names {
    VEC(char *) names;
};

/* Appends a regular file. One larger than `limit` bytes fails at once, with EFBIG. */
bool file_read(const char *path, size_t limit, struct text *out);

/*
 * The same without a copy, for a large file that is only ever replaced, never written in place.
 * The bytes are read-only and end in no null.
 */
bool file_map(const char *path, size_t limit, struct text *out);
void file_unmap(struct text *mapped);

/*
 * Replaces a file so that a crash at any moment leaves the old one or the new one, whole, at
 * `path`. Unless `backup` is null, the old one is kept there.
 */
bool file_replace(const char *path, const struct text *bytes, const char *backup);

/* Makes a folder and any missing parents. */
bool file_make_folder(const char *path);
bool file_exists(const char *path);

/* A folder's visible names with a suffix (in any letter case; "" for all), in bytewise order. */
bool file_list(const char *folder, const char *suffix, struct file_names *out);
void file_names_free(struct file_names *names);

#endif
