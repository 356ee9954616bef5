#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "save/layout.h"
#include "save/save.h"

struct writer {
    struct text body, names;
    int *numbers; /* by a definition's serial: its place in `names` from 1, or 0 */
    int serials, named;
    bool hashing;
};

static inline void put_bits(struct text *out, uint64_t value)
{
    enum { BYTES_MAX = 10 };

    if (out->length + BYTES_MAX >= out->room) {
        text_extend(out, BYTES_MAX);
        out->length -= BYTES_MAX;
    }
    unsigned char *at = (unsigned char *)out->data + out->length;

    for (; value >= 0x80; value >>= 7)
        *at++ = (unsigned char)(value | 0x80);
    *at++ = (unsigned char)value;
    out->length = (size_t)(at - (unsigned char *)out->data);
}

static void put_text(struct text *out, const char *string)
{
    put_bits(out, strlen(string));
    text_add(out, string);
}

static void put_word(struct text *out, size_t value)
{
    for (int shift = 0; shift < 32; shift += 8)
        text_add_bytes(out, &(unsigned char){(unsigned char)(value >> shift)}, 1);
}

static uint64_t number_def(struct writer *writer, const struct column *column,
                           const struct symbol *def)
{
    if (!def)
        return 0;
    if (!writer->numbers) /* which most pieces never need */
        writer->numbers = mem_alloc((size_t)writer->serials * sizeof(int));
    if (writer->numbers[def->serial] == 0) {
        writer->numbers[def->serial] = ++writer->named;
        put_text(&writer->names, column->kind);
        put_text(&writer->names, def->id);
    }
    return (uint64_t)writer->numbers[def->serial];
}

/* The sign goes in the lowest bit, so that small negative numbers stay short. */
static uint64_t fold_sign(int64_t value)
{
    return value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
}

static uint64_t scalar_of(struct writer *writer, const struct column *column, const void *value)
{
    const struct symbol *def;

    switch (column->type) {
    case COLUMN_FLAG:
        return fold_sign(*(const bool *)value);
    case COLUMN_WIDE:
        return fold_sign(*(const int64_t *)value);
    case COLUMN_BITS:
        return *(const uint64_t *)value;
    case COLUMN_DEF:
        memcpy(&def, value, column_size(column));
        return number_def(writer, column, def);
    default:
        return fold_sign(*(const int *)value);
    }
}

static void put_record(struct writer *writer, const struct record *record, const char *data);

static void put_value(struct writer *writer, const struct column *column, const char *value)
{
    bool compound = column->type == COLUMN_TEXT || column->record;
    uint64_t scalar = compound ? 0 : scalar_of(writer, column, value);

    if (!compound && scalar == 0 && !column->vec)
        return;
    if (column->type == COLUMN_TEXT || column->type == COLUMN_BOXED)
        memcpy(&value, value, column_size(column));
    if (!value)
        return;
    if (!column->vec)
        put_bits(&writer->body, (uint64_t)column->tag);
    if (column->record)
        put_record(writer, column->record, value);
    else if (compound)
        put_text(&writer->body, value);
    else
        put_bits(&writer->body, scalar);
}

static void put_record(struct writer *writer, const struct record *record, const char *data)
{
    for (const struct column *column = record->columns; column->tag; column++) {
        struct any_vec vec;

        if ((column->real_world && writer->hashing) || column->type == COLUMN_RETIRED)
            continue;
        if (!column->vec) {
            put_value(writer, column, data + column->offset);
            continue;
        }
        memcpy(&vec, data + column->offset, sizeof vec);
        if (vec.count > 0) {
            put_bits(&writer->body, (uint64_t)column->tag);
            put_bits(&writer->body, (uint64_t)vec.count);
        }
        for (int i = 0; i < vec.count; i++)
            put_value(writer, column, vec.items + (size_t)i * column_size(column));
    }
    put_bits(&writer->body, 0);
}

static void list_alarms(struct alarms *alarms, bool listed)
{
    if (listed)
        alarms->listed = alarm_list(alarms);
    else
        VEC_FREE(alarms->listed);
}

/* A heap is saved as a plain list, in the order that it will ring. */
static void list_all_alarms(struct world *world, bool listed)
{
    list_alarms(&world->alarms, listed);
    EACH_PTR (struct player, player, world->players) {
        list_alarms(&player->alarms, listed);
        EACH_PTR (struct scene, scene, player->scenes)
            list_alarms(&scene->alarms, listed);
    }
}

enum extent { EXTENT_ALL, EXTENT_UNSEALED, EXTENT_HASHED };

/* Narrows a shallow copy to what is to be written. Its list of people is then the caller's to free.
 */
static void narrow(struct world *copy, enum extent extent)
{
    struct chronicle *chronicle = &copy->chronicle;
    struct town whole = copy->town;

    memset(&copy->town.people, 0, sizeof copy->town.people);
    copy->town.people_ever = whole.people.count;
    for (int i = 0; i < whole.people.count; i++)
        if (whole.people.items[i] && (extent == EXTENT_ALL || !whole.people.items[i]->sealed))
            VEC_PUSH(copy->town.people, whole.people.items[i]);
    if (extent == EXTENT_ALL)
        return;
    chronicle->events.items += chronicle->sealed_events - chronicle->filed_events;
    chronicle->events.count -= chronicle->sealed_events - chronicle->filed_events;
    for (;
         chronicle->editions.count > 0 && chronicle->editions.items->day <= chronicle->sealed_days;
         chronicle->editions.count--)
        chronicle->editions.items++;
    chronicle->filed_events = chronicle->sealed_events;
    chronicle->filed_days = chronicle->sealed_days;
    chronicle->filed_people = whole.people.count;
}

void save_write_piece(const struct tuning *tuning, enum shelf shelf, const void *piece,
                      struct text *out)
{
    struct writer writer = {.serials = tuning->serials};

    put_record(&writer, &shelf_layouts[shelf], piece);
    put_text(&writer.names, "");
    text_clear(out);
    text_add_bytes(out, writer.names.data, writer.names.length);
    text_add_bytes(out, writer.body.data, writer.body.length);
    text_free(&writer.names);
    text_free(&writer.body);
    free(writer.numbers);
}

static void write_world(const struct world *world, enum extent extent, struct text *out)
{
    struct world copy = *world;
    struct writer writer = {.serials = world->tuning->serials, .hashing = extent == EXTENT_HASHED};
    struct text head = {0};

    narrow(&copy, extent);
    list_all_alarms(&copy, true);
    put_record(&writer, &world_record_layout, (const char *)&copy);
    list_all_alarms(&copy, false);
    VEC_FREE(copy.town.people);
    put_text(&writer.names, "");
    text_add(&head, SAVE_MAGIC);
    put_word(&head, SAVE_VERSION);
    put_word(&head, SAVE_HEADER_SIZE + writer.names.length + writer.body.length + SAVE_CRC_SIZE);
    text_add_bytes(&head, writer.names.data, writer.names.length);
    /* The body is moved along, not copied: a second one would be the game's peak of memory. */
    text_free(out);
    *out = writer.body;
    text_extend(out, head.length);
    memmove(out->data + head.length, out->data, writer.body.length);
    memcpy(out->data, head.data, head.length);
    put_word(out, crc32_z(0, (const Bytef *)out->data, out->length));
    text_free(&head);
    text_free(&writer.names);
    free(writer.numbers);
}

void save_write(const struct world *world, struct text *out)
{
    write_world(world, EXTENT_ALL, out);
}

void save_write_unsealed(const struct world *world, struct text *out)
{
    write_world(world, EXTENT_UNSEALED, out);
}

uint64_t save_hash(const struct world *world)
{
    struct text bytes = {0};

    write_world(world, EXTENT_HASHED, &bytes);
    uint64_t hash = text_hash(TEXT_HASH_START, bytes.data, bytes.length);

    text_free(&bytes);
    return hash;
}
