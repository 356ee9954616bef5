#include "tuning/source.h"

#include <errno.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/utf8.h"
#include "rules/parser.h"

enum { NO_SECTION = -1, BAD_SECTION = -2 };

struct reader {
    struct source *source;
    const char *file;
    const char *next, *end;
    VEC(struct entry) entries; /* under the last heading */
    int line;
    int section;    /* an index, or one of the above */
    bool wants_key; /* inih has a line that should turn out to be a key */
};

static void complain(const struct reader *reader, const char *cause)
{
    diag_add(reader->source->diag, reader->file, reader->line, "%s", cause);
}

static char *keep(struct arena *arena, const char *string)
{
    return arena_strndup(arena, string, strlen(string));
}

static int find_section(const struct source *source, const struct section *like)
{
    struct index_probe probe = index_probe(like->id);

    for (int i; (i = index_next(&source->index, &probe)) >= 0;) {
        const struct section *section = &source->sections.items[i];
        if (strcmp(section->id, like->id) == 0 && strcmp(section->kind, like->kind) == 0)
            return i;
    }
    return NO_SECTION;
}

/* Most sections never change again, and can borrow their entries from the arena. */
static void close_section(struct reader *reader)
{
    if (reader->section < 0)
        return;
    struct section *section = &reader->source->sections.items[reader->section];

    if (!section->entries.items) {
        section->entries.count = reader->entries.count;
        section->entries.items = arena_copy(&reader->source->scratch, reader->entries.items,
                                            (size_t)reader->entries.count * sizeof(struct entry));
    } else {
        EACH (const struct entry, entry, reader->entries)
            VEC_PUSH(section->entries, *entry);
    }
    reader->entries.count = 0;
}

static void open_section(struct reader *reader, struct section fresh)
{
    struct source *source = reader->source;
    int at = find_section(source, &fresh);

    if (at == NO_SECTION) {
        reader->section = source->sections.count;
        index_add(&source->index, fresh.id, reader->section);
        VEC_PUSH(source->sections, fresh);
        return;
    }
    struct section *old = &source->sections.items[at];

    if (old->folder == fresh.folder) {
        diag_add(source->diag, fresh.file, fresh.line, "[%s %s] is already at %s:%d", old->kind,
                 old->id, old->file, old->line);
        return;
    }
    fresh.entries = old->entries;
    *old = fresh;
    reader->section = at;
}

/* Headings are read here because inih cuts long ones and says nothing of empty sections. */
static void read_heading(struct reader *reader, const char *line)
{
    struct parser parser = {0};
    const char *words[2];

    close_section(reader);
    reader->section = BAD_SECTION;
    parser_start(&parser, line + 1);
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (parser.token.kind != TOKEN_WORD)
            parser_wanted(&parser, i == 0 ? "a kind" : "an id");
        words[i] =
            keep(i == 0 ? &reader->source->scratch : reader->source->arena, parser.token.word);
        parser_next(&parser);
    }
    parser_expect(&parser, "]");
    if (!parser_at(&parser, ";") && !parser_at(&parser, "#"))
        parser_expect_end(&parser);
    if (parser.failed) {
        diag_add(reader->source->diag, reader->file, reader->line, "a heading is [kind id]: %s",
                 parser.error);
        return;
    }
    open_section(reader, (struct section){.kind = words[0],
                                          .id = words[1],
                                          .file = reader->file,
                                          .line = reader->line,
                                          .folder = reader->source->folders});
}

/* Makes tabs and no-break spaces plain. False if the rest is not printable UTF-8. */
static bool tidy_line(char *line, size_t length)
{
    if (strlen(line) != length)
        return false;
    for (char *tab = line; (tab = strchr(tab, '\t')) != NULL;)
        *tab = ' ';
    for (char *space = line; (space = strstr(space, "\xc2\xa0")) != NULL;) {
        *space = ' ';
        memmove(space + 1, space + 2, strlen(space + 2) + 1);
    }
    return utf8_printable(line);
}

/* After a space, `;` starts a comment. So does `#`, if a space follows too: "Flat #2" is text. */
static void cut_comment(char *line)
{
    for (char *space = line; (space = strchr(space, ' ')) != NULL; space++) {
        if (space[1] == ';' || (space[1] == '#' && space[2] == ' ')) {
            *space = '\0';
            return;
        }
    }
}

/* Copies the next line without its indentation or ending. False if it must be skipped. */
static bool take_line(struct reader *reader, char *line, size_t room)
{
    const char *start = reader->next;

    while (*start == ' ' || *start == '\t')
        start++;
    const char *stop = start + strcspn(start, "\n\r;#");
    bool simple = true; /* it has no comment, nor a null to complain of */

    for (; stop < reader->end && *stop != '\n' && *stop != '\r'; simple = false)
        stop += 1 + strcspn(stop + 1, "\n\r");
    reader->next = stop < reader->end ? stop + 1 + (stop[0] == '\r' && stop[1] == '\n') : stop;
    reader->line++;
    while (stop > start && (stop[-1] == ' ' || stop[-1] == '\t'))
        stop--;
    size_t length = (size_t)(stop - start);

    if (length == 0 || *start == ';' || *start == '#')
        return false;
    if (length > SOURCE_LINE_MAX || length >= room) {
        complain(reader, "the line is longer than 198 bytes");
        return false;
    }
    memcpy(line, start, length);
    line[length] = '\0';
    if (simple && utf8_plain(start, length))
        return true;
    if (tidy_line(line, length)) {
        cut_comment(line);
        return true;
    }
    complain(reader, "this is not plain UTF-8 text: save the file as UTF-8");
    reader->next = reader->end;
    return false;
}

static char *feed_inih(char *line, int room, void *stream)
{
    struct reader *reader = stream;

    if (reader->wants_key)
        complain(reader, "expected 'key = value' or a [kind id] heading");
    reader->wants_key = false;
    while (reader->next < reader->end) {
        if (!take_line(reader, line, (size_t)room))
            continue;
        if (reader->source->folders > 1)
            reader->source->hash = text_hash(reader->source->hash, line, strlen(line));
        if (line[0] != '[') {

            reader->wants_key = true;
            return line;
        }
        read_heading(reader, line);
    }
    return NULL;
}

static void displace(const struct source *source, struct section *section,
                     const struct entry *entry)
{
    struct entry displaced = {0};

    for (int i = section->entries.count - 1; i >= 0; i--) {
        const struct entry *old = &section->entries.items[i];
        if (old->folder != entry->folder && strcmp(old->key, entry->key) == 0) {
            displaced = *old;
            VEC_REMOVE(section->entries, i);
        }
    }
    if (displaced.file && source->notes)
        diag_add(source->notes, entry->file, entry->line, "%s %s of [%s %s] at %s:%d",
                 displaced.folder > 1 ? "clashes with, and wins over," : "overrides", entry->key,
                 section->kind, section->id, displaced.file, displaced.line);
}

static int take_key(void *user, const char *heading, const char *key, const char *value)
{
    struct reader *reader = user;
    struct source *source = reader->source;

    (void)heading;
    reader->wants_key = false;
    if (reader->section == NO_SECTION)
        complain(reader, "this key comes before any [kind id] heading");
    if (reader->section < 0)
        return 1;
    struct section *section = &source->sections.items[reader->section];
    char *lower = keep(&source->scratch, key), *end = lower;
    struct entry entry = {lower, keep(&source->scratch, value), reader->file, reader->line,
                          source->folders};

    for (; *end; end++)
        if (*end >= 'A' && *end <= 'Z')
            *end += 'a' - 'A';
    if (end > lower && end[-1] == '+')
        lower[strcspn(lower, " +")] = '\0';
    else if (source->folders > 1)
        displace(source, section, &entry);
    VEC_PUSH(reader->entries, entry);
    return 1;
}

void source_read_file(struct source *source, const char *path)
{
    static const char bom[] = "\xef\xbb\xbf";
    struct text bytes = {0};

    if (file_read(path, SOURCE_FILE_MAX, &bytes)) {
        struct reader reader = {
            .source = source,
            .file = keep(source->arena, path),
            .next = text_str(&bytes),
            .end = text_str(&bytes) + bytes.length,
            .section = NO_SECTION,
        };

        if (strncmp(reader.next, bom, strlen(bom)) == 0)
            reader.next += strlen(bom);
#if HAVE_DECL_INI_ALLOW_INLINE_COMMENTS
        ini_allow_inline_comments = false; /* they are cut already, and it looks slowly */
#endif
        ini_parse_stream(feed_inih, &reader, take_key, &reader);
        close_section(&reader);
        VEC_FREE(reader.entries);
    } else {
        diag_add(source->diag, path, 0, "%s",
                 errno == EFBIG ? "larger than 1 MiB" : strerror(errno));
    }
    text_free(&bytes);
}

void source_read_folder(struct source *source, const char *folder)
{
    struct file_names files = {0};

    source->folders++;
    source->hash = TEXT_HASH_START;
    if (!file_list(folder, ".ini", &files))
        diag_add(source->diag, folder, 0, "%s", strerror(errno));
    else if (files.names.count == 0)
        diag_add(source->diag, folder, 0, "the folder holds no .ini files");
    EACH_PTR (const char, name, files.names) {
        char *path = text_format("%s/%s", folder, name);

        source_read_file(source, path);
        free(path);
    }
    file_names_free(&files);
}

static bool is_removed(const struct source *source, struct section *section)
{
    for (int i = section->folder > 1 ? section->entries.count - 1 : -1; i >= 0; i--) {
        struct entry entry = section->entries.items[i];
        if (strcmp(entry.key, "remove") != 0)
            continue;
        VEC_REMOVE(section->entries, i);
        if (strcasecmp(entry.value, "yes") != 0) {
            if (strcasecmp(entry.value, "no") != 0)
                diag_add(source->diag, entry.file, entry.line, "remove: expected yes or no");
            continue;
        }
        if (source->notes)
            diag_add(source->notes, entry.file, entry.line, "removes [%s %s]", section->kind,
                     section->id);
        return true;
    }
    return false;
}

void source_apply_removals(struct source *source)
{
    int kept = 0;

    for (int i = 0; i < source->sections.count; i++) {
        struct section section = source->sections.items[i];
        if (is_removed(source, &section))
            VEC_FREE(section.entries);
        else
            source->sections.items[kept++] = section;
    }
    if (kept == source->sections.count)
        return;
    source->sections.count = kept;
    index_free(&source->index);
    for (int i = 0; i < kept; i++)
        index_add(&source->index, source->sections.items[i].id, i);
}

void source_free(struct source *source)
{
    EACH (struct section, section, source->sections)
        VEC_FREE(section->entries);
    VEC_FREE(source->sections);
    arena_free(&source->scratch);
    index_free(&source->index);
}
