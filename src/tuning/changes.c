#include "tuning/changes.h"

#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/text.h"

struct kind_count {
    const char *kind;
    int count;
};

/* A removal has a note of its own. */
static bool is_removal(const struct section *section)
{
    EACH (const struct entry, entry, section->entries)
        if (strcmp(entry->key, "remove") == 0 && strcasecmp(entry->value, "yes") == 0)
            return true;
    return false;
}

static void write_count(const struct kind_count *count, struct text *out)
{
    const char *kind = count->kind;
    const bool many = count->count > 1;

    if (file_has_suffix(kind, "s") && !file_has_suffix(kind, "ss"))
        text_addf(out, "%d set%s of %s", count->count, many ? "s" : "", kind);
    else if (many && file_has_suffix(kind, "y"))
        text_addf(out, "%d %.*sies", count->count, (int)strlen(kind) - 1, kind);
    else
        text_addf(out, "%d %s%s", count->count, kind,
                  !many                        ? ""
                  : file_has_suffix(kind, "s") ? "es"
                                               : "s");
}

static void note_range(const struct source *source, const char *folder, const char *verb, int from,
                       int to)
{
    VEC(struct kind_count) counts = {0};
    struct text list = {0};

    for (int i = from; i < to; i++) {
        const struct section *section = &source->sections.items[i];
        int at = 0;

        if (section->folder != source->folders || is_removal(section))
            continue;
        while (at < counts.count && strcmp(counts.items[at].kind, section->kind) != 0)
            at++;
        if (at == counts.count)
            VEC_PUSH(counts, (struct kind_count){section->kind, 0});
        counts.items[at].count++;
    }
    EACH (const struct kind_count, count, counts) {
        text_add(&list, list.length > 0 ? ", " : "");
        write_count(count, &list);
    }
    if (counts.count > 0)
        diag_add(source->notes, folder, 0, "%s %s", verb, text_str(&list));
    text_free(&list);
    VEC_FREE(counts);
}

void changes_note(const struct source *source, const char *folder, int before)
{
    note_range(source, folder, "adds", before, source->sections.count);
    note_range(source, folder, "alters", 0, before);
}
