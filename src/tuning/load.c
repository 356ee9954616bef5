#include "tuning/load.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "tuning/changes.h"
#include "tuning/check.h"
#include "tuning/link.h"
#include "tuning/schema.h"
#include "tuning/section.h"
#include "tuning/source.h"

const struct kind *const schema[] = {person_kinds, trait_kinds,  lot_kinds,     action_kinds,
                                     social_kinds, work_kinds,   want_kinds,    life_kinds,
                                     town_kinds,   place_kinds,  arc_kinds,     money_kinds,
                                     office_kinds, motive_kinds, stakes_kinds,  project_kinds,
                                     paper_kinds,  hint_kinds,   rivalry_kinds, NULL};

enum manner_of_load { LOAD_AT_ONCE, LOAD_TO_LINT, LOAD_LAZILY };

struct loader {
    struct tuning *tuning;
    struct source source;
    struct parser parser;
    struct diag *diag;
    const struct kind **kinds; /* by section; null for one that is not known */
    void **homes;              /* where each is read to */
};

/* A null id matches any. */
static const struct kind *find_kind(const char *name, const char *id)
{
    for (const struct kind *const *table = schema; *table; table++)
        for (const struct kind *kind = *table; kind->name; kind++)
            if (kind->name[0] == name[0] && strcmp(kind->name, name) == 0 &&
                (!kind->only || !id || strcmp(kind->only, id) == 0))
                return kind;
    return NULL;
}

/* Gives every section of a kind its struct and name, so that any may then refer to any other. */
static void declare(struct loader *loader, const struct kind *kind)
{
    const struct source *source = &loader->source;
    char *home = (char *)loader->tuning + kind->offset;
    VEC(int) sections = {0};

    for (int i = 0; i < source->sections.count; i++)
        if (loader->kinds[i] == kind)
            VEC_PUSH(sections, i);
    if (kind->only && sections.count == 0) {
        diag_add(loader->diag, "the data", 0, "there is no [settings %s]", kind->only);
    } else if (kind->only) {
        loader->homes[sections.items[0]] = home;
    } else {
        char *defs = arena_alloc(&loader->tuning->arena, (size_t)sections.count * kind->size);
        struct any_list list = {defs, sections.count};

        for (int i = 0; i < sections.count; i++) {
            const struct section *section = &source->sections.items[sections.items[i]];
            struct symbol *symbol = (void *)(defs + (size_t)i * kind->size);

            *symbol = (struct symbol){
                section->id,       i,
                sections.items[i], section->file,
                section->line,     text_hash(TEXT_HASH_START, section->id, strlen(section->id))};
            loader->homes[sections.items[i]] = symbol;
            loader->tuning->catalogue[sections.items[i]] =
                (struct catalogued){.kind = kind->name, .id = section->id, .symbol = symbol};
        }
        memcpy(home, &list, sizeof list);
    }
    VEC_FREE(sections);
}

static void complain_of_kind(const struct loader *loader, const struct section *section)
{
    struct guess guess = {.typed = find_kind(section->kind, NULL) ? section->id : section->kind};

    for (const struct kind *const *table = schema; *table; table++)
        for (const struct kind *kind = *table; kind->name; kind++)
            text_guess(&guess, guess.typed == section->id && kind->only ? kind->only : kind->name);
    char *hint = text_guessed(&guess);
    diag_add(loader->diag, section->file, section->line, "[%s %s] is not a known kind of section%s",
             section->kind, section->id, hint);
    free(hint);
}

static void load_sections(struct loader *loader)
{
    const struct section *sections = loader->source.sections.items;
    int count = loader->source.sections.count;

    loader->kinds =
        arena_alloc(&loader->source.scratch, (size_t)count * sizeof(const struct kind *));
    loader->homes = arena_alloc(&loader->source.scratch, (size_t)count * sizeof(void *));
    for (int i = 0; i < count; i++) {
        const struct kind *last = i > 0 ? loader->kinds[i - 1] : NULL;
        bool same = last && !last->only && strcmp(last->name, sections[i].kind) == 0;

        loader->kinds[i] = same ? last : find_kind(sections[i].kind, sections[i].id);
    }

    loader->tuning->serials = count;
    loader->tuning->index = loader->source.index;
    loader->source.index = (struct index){0};
    loader->tuning->catalogue =
        arena_alloc(&loader->tuning->arena, (size_t)count * sizeof(struct catalogued));

    for (const struct kind *const *table = schema; *table; table++)
        for (const struct kind *kind = *table; kind->name; kind++)
            declare(loader, kind);
    for (int i = 0; i < count; i++) {
        if (loader->kinds[i])
            section_load(&loader->parser, loader->diag, &sections[i], loader->kinds[i]->fields,
                         loader->homes[i]);
        else
            complain_of_kind(loader, &sections[i]);
    }
}

static char *name_of(const char *folder)
{
    struct text name = {0};
    size_t end = strlen(folder), start;

    while (end > 1 && folder[end - 1] == '/')
        end--;
    for (start = end; start > 0 && folder[start - 1] != '/';)
        start--;
    char *raw = text_format("%.*s", (int)(end - start), folder + start);
    utf8_add_printable(&name, raw);
    free(raw);
    return text_take(&name);
}

static struct tuning *load(const char *const *folders, int count,
                           const struct vocabulary *vocabulary, enum manner_of_load how,
                           struct diag *diag)
{
    struct tuning *tuning = mem_alloc(sizeof *tuning);
    struct loader loader = {
        .tuning = tuning,
        .source = {.arena = &tuning->arena, .diag = diag, .notes = &tuning->notes},
        .parser = tuning_parser(tuning, vocabulary, &tuning->arena),
        .diag = diag,
    };
    int earlier = diag->lines.count;

    if (how == LOAD_LAZILY)
        loader.parser.later = arena_copy(&tuning->arena, &loader.parser, sizeof loader.parser);
    loader.parser.usages = how == LOAD_TO_LINT ? &tuning->usages : NULL;
    for (int i = 0; i < count; i++) {
        const int before = loader.source.sections.count;

        source_read_folder(&loader.source, folders[i]);
        if (i > 0 && how == LOAD_TO_LINT)
            changes_note(&loader.source, folders[i], before);
        if (i > 0)
            VEC_PUSH(tuning->mods,
                     (struct mod){name_of(folders[i]), (int)(loader.source.hash >> 33)});
    }
    tuning->checksum = loader.source.checksum;
    source_apply_removals(&loader.source);
    if (loader.source.sections.count > 0)
        load_sections(&loader);
    else if (diag->lines.count == earlier)
        diag_add(diag, folders[0], 0, "the data is empty");
    source_free(&loader.source);
    if (diag->lines.count == earlier)
        check_tuning(tuning, diag);
    if (diag->lines.count == earlier) {
        tuning_link(tuning);
        return tuning;
    }
    tuning_free(tuning);
    return NULL;
}

struct tuning *tuning_load(const char *const *folders, int count,
                           const struct vocabulary *vocabulary, struct diag *diag)
{
    return load(folders, count, vocabulary, LOAD_AT_ONCE, diag);
}

struct tuning *tuning_load_to_lint(const char *const *folders, int count,
                                   const struct vocabulary *vocabulary, struct diag *diag)
{
    return load(folders, count, vocabulary, LOAD_TO_LINT, diag);
}

struct tuning *tuning_load_shipped(const char *folder, const struct vocabulary *vocabulary,
                                   struct diag *diag)
{
    return load(&folder, 1, vocabulary, LOAD_LAZILY, diag);
}
