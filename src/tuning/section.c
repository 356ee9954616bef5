#include "tuning/section.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Parses one line's values onto the end of a vector. */
static void parse_values(struct parser *parser, struct diag *diag, const struct field *field,
                         const struct entry *entry, struct any_vec *values)
{
    size_t size = field->type->size;

    parser_start(parser, entry->value);
    if (parser->token.kind == TOKEN_STRING && !*parser->token.end && !field->type->verbatim)
        parser_start(parser, parser_string(parser)); /* the whole value is in quotes */
    do {
        values->items = vec_grow(values->items, values->count, &values->room, size);
        void *value = memset(values->items + (size_t)values->count++ * size, 0, size);

        field->type->parse(parser, field, value);
    } while (field->shape == SHAPE_COMMAS && parser_accept(parser, ",") &&
             parser->token.kind != TOKEN_END);
    parser_expect_end(parser);
    if (parser->failed)
        diag_add(diag, entry->file, entry->line, "%s: %s", field->key, parser->error);
}

static void load_field(struct parser *parser, struct diag *diag, const struct section *section,
                       const struct field *field, char *member)
{
    struct any_vec values = {0};
    const struct entry *first = NULL;

    assert(field->size ==
           (field->shape == SHAPE_ONE ? field->type->size : sizeof(struct any_list)));
    EACH (const struct entry, entry, section->entries) {
        if (entry->key[0] != field->key[0] || strcmp(entry->key, field->key) != 0)
            continue;
        if (first && field->shape == SHAPE_ONE)
            diag_add(diag, entry->file, entry->line, "%s: already set on line %d", field->key,
                     first->line);
        else if (*entry->value || field->required || field->shape == SHAPE_ONE)
            parse_values(parser, diag, field, entry, &values);
        first = first ? first : entry;
    }
    if (!first && field->required)
        diag_add(diag, section->file, section->line, "[%s %s] needs the key '%s'", section->kind,
                 section->id, field->key);
    if (!first && field->fallback)
        parse_values(parser, diag, field,
                     &(struct entry){.value = field->fallback, .file = "default"}, &values);

    if (field->shape != SHAPE_ONE) {
        size_t size = (size_t)values.count * field->type->size;
        struct any_list list = {arena_copy(parser->arena, values.items, size), values.count};

        memcpy(member, &list, sizeof list);
    } else if (values.items) {
        memcpy(member, values.items, field->size);
    }
    free(values.items);
}

static void complain_of_key(struct diag *diag, const struct section *section,
                            const struct field *fields, const struct entry *entry)
{
    struct guess guess = {.typed = entry->key};

    for (; fields->key; fields++)
        text_guess(&guess, fields->key);
    char *hint = text_guessed(&guess);
    diag_add(diag, entry->file, entry->line, "a [%s] has no key '%s'%s", section->kind, entry->key,
             hint);
    free(hint);
}

void section_load(struct parser *parser, struct diag *diag, const struct section *section,
                  const struct field *fields, void *out)
{
    EACH (const struct entry, entry, section->entries) {
        const struct field *field = fields;
        while (field->key &&
               (field->key[0] != entry->key[0] || strcmp(field->key, entry->key) != 0))
            field++;
        if (!field->key)
            complain_of_key(diag, section, fields, entry);
    }
    for (const struct field *field = fields; field->key; field++)
        load_field(parser, diag, section, field, (char *)out + field->offset);
}
