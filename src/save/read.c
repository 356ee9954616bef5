#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/utf8.h"
#include "save/layout.h"
#include "save/save.h"
#include "save/verify.h"

enum {
    BITS_BYTES_MAX = 10,
    LODGED_BYTES_MAX =
        256, /* most lists are shorter and never grow, so they borrow from an arena */
};

struct name {
    char *kind, *id;
    const struct symbol *def;
    const struct column *checked; /* the last that it was found to be the right kind for */
    bool sought;
};

struct reader {
    const struct tuning *tuning;
    const unsigned char *at, *end;
    VEC(struct name) names;
    int64_t highest[COLUMN_TYPES]; /* of each type of id */
    struct text *why;
    struct arena *lodging;
    bool counted; /* lists give their length; in format 1 they repeat their tag instead */
    bool failed;
};

/* After the first failure everything reads as zero, which ends every record. */
static void refuse(struct reader *reader, const char *what)
{
    if (!reader->failed)
        text_fail(reader->why, "is damaged: it has a wrong %s", what);
    reader->failed = true;
    reader->end = reader->at;
}

static uint64_t get_long_bits(struct reader *reader)
{
    const unsigned char *at = reader->at, *end = at + MIN(reader->end - at, BITS_BYTES_MAX);
    uint64_t value = 0;

    for (int shift = 0; at < end; shift += 7) {
        value |= (uint64_t)(*at & 0x7f) << shift;
        if (*at++ < 0x80) {
            reader->at = at;
            return value;
        }
    }
    refuse(reader, "number");
    return 0;
}

/* Nearly every number takes one or two bytes. The checksum follows `end`, so two can be read. */
static inline uint64_t get_bits(struct reader *reader)
{
    const unsigned char *at = reader->at;

    if (at[0] < 0x80 && at < reader->end) {
        reader->at = at + 1;
        return at[0];
    }
    if (at[1] < 0x80 && at + 1 < reader->end) {
        reader->at = at + 2;
        return (at[0] & 0x7fU) | (uint64_t)at[1] << 7;
    }
    return get_long_bits(reader);
}

static inline int64_t get_signed(struct reader *reader, const struct column *column, int64_t min,
                                 int64_t max)
{
    uint64_t folded = get_bits(reader);
    int64_t value = folded & 1 ? ~(int64_t)(folded >> 1) : (int64_t)(folded >> 1);

    if (value >= min && value <= max)
        return value;
    refuse(reader, column->name);
    return 0;
}

static char *get_text(struct reader *reader)
{
    uint64_t length = get_bits(reader);

    if (length > (uint64_t)(reader->end - reader->at)) {
        refuse(reader, "length");
        length = 0;
    }
    char *text = memcpy(mem_resize(NULL, length + 1), reader->at, length);

    text[length] = '\0';

    reader->at += length;
    if (strlen(text) != length || !utf8_printable(text))
        refuse(reader, "piece of text");
    return text;
}

static const struct symbol *get_def(struct reader *reader, const struct column *column)
{
    uint64_t number = get_bits(reader);

    if (number == 0 && column->need == DEF_DROPPABLE)
        return NULL;
    if (number == 0 || number > (uint64_t)reader->names.count ||
        (reader->names.items[number - 1].checked != column &&
         strcmp(reader->names.items[number - 1].kind, column->kind) != 0)) {
        refuse(reader, column->name);
        return NULL;
    }
    struct name *name = &reader->names.items[number - 1];

    if (!name->sought)
        name->def = tuning_find(reader->tuning, name->kind, name->id);
    name->sought = true;
    name->checked = column;
    if (!name->def && column->need != DEF_DROPPABLE) {
        refuse(reader, column->name);
        text_fail(reader->why, "needs [%s %s], which the data lacks: is a --mod missing?",
                  name->kind, name->id);
    }
    return name->def;
}

static void get_record(struct reader *reader, const struct record *record, char *data);

/* A whole number or an id, as most values are. */
static inline int get_int(struct reader *reader, const struct column *column)
{
    int64_t value = get_signed(reader, column, column->min, column->max);

    reader->highest[column->type] = MAX(reader->highest[column->type], value);
    return (int)value;
}

static void get_other(struct reader *reader, const struct column *column, void *value)
{
    const struct symbol *def;
    char *box;

    switch (column->type) {
    case COLUMN_FLAG:
        *(bool *)value = get_signed(reader, column, 0, 1);
        break;

    case COLUMN_BITS:
        *(uint64_t *)value = get_bits(reader);
        break;
    case COLUMN_TEXT:

        *(char **)value = get_text(reader);
        break;
    case COLUMN_DEF:
        def = get_def(reader, column);
        memcpy(value, &def, sizeof(const struct symbol *));
        break;
    case COLUMN_RECORD:
        get_record(reader, column->record, value);
        break;
    default:
        box = mem_alloc(column->record->size);
        get_record(reader, column->record, box);
        memcpy(value, &box, sizeof box);
    }
}

static inline void get_value(struct reader *reader, const struct column *column, void *value)
{
    if (column->type >= COLUMN_INT)
        *(int *)value = get_int(reader, column);
    else if (column->type == COLUMN_WIDE)
        *(int64_t *)value = get_signed(reader, column, column->min, column->max);
    else
        get_other(reader, column, value);
}

/* Reads items onto the end of a list. Each takes at least a byte, which bounds their number. */
static void get_list(struct reader *reader, const struct column *column, char *member)
{
    uint64_t count = reader->counted ? get_bits(reader) : 1;
    size_t size = column_size(column);
    struct any_vec vec;

    memcpy(&vec, member, sizeof vec);
    if (count == 0 || count > (uint64_t)(reader->end - reader->at) ||
        (reader->counted && vec.items)) {
        refuse(reader, column->name);
        return;
    }
    if (!reader->counted) {
        vec.items = vec_grow(vec.items, vec.count, &vec.room, size);
        memset(vec.items + (size_t)vec.count * size, 0, size);
    } else if (count * size <= LODGED_BYTES_MAX) {
        vec.items = arena_alloc(reader->lodging, count * size);
    } else {
        vec = (struct any_vec){mem_alloc(count * size), 0, (int)count};
    }
    for (; count > 0 && !reader->failed; count--)
        get_value(reader, column, vec.items + (size_t)vec.count++ * size);
    memcpy(member, &vec, sizeof vec);
}

/* Fields come in the order of their rows, so one pass over the table meets them all. */
static void get_record(struct reader *reader, const struct record *record, char *data)
{
    uint64_t tag = get_bits(reader);

    for (const struct column *column = record->columns; column->tag; column++) {
        if (tag != (uint64_t)column->tag) {
            if (column->required && !column->vec)
                refuse(reader, column->name);
        } else if (column->vec) {
            for (; tag == (uint64_t)column->tag; tag = get_bits(reader))
                get_list(reader, column, data + column->offset);
        } else {
            get_value(reader, column, data + column->offset);
            tag = get_bits(reader);
        }
    }
    if (tag != 0)
        refuse(reader, "tag");
}

static void get_names(struct reader *reader)
{
    for (;;) {
        struct name name = {.kind = get_text(reader)};

        if (!*name.kind || reader->failed) {
            free(name.kind);
            return;
        }
        name.id = get_text(reader);
        VEC_PUSH(reader->names, name);
    }
}

static size_t word_at(const struct text *bytes, size_t at)
{
    const unsigned char *word = (const unsigned char *)bytes->data + at;

    return word[0] | (size_t)word[1] << 8 | (size_t)word[2] << 16 | (size_t)word[3] << 24;
}

/* The envelope is the same in every version, so damage is never mistaken for a newer format. */
static bool envelope_holds(const struct text *bytes, struct text *why)
{
    size_t length = bytes->length;

    if (length == 0)
        return text_fail(why, "is empty");
    if (memcmp(bytes->data, SAVE_MAGIC, MIN(length, SAVE_MAGIC_SIZE)) != 0)
        return text_fail(why, "is not a Porchlight save");
    if (length < SAVE_HEADER_SIZE + SAVE_CRC_SIZE || length < word_at(bytes, SAVE_HEADER_SIZE - 4))
        return text_fail(why, "is cut short");
    if (crc32_z(0, (const Bytef *)bytes->data, length - SAVE_CRC_SIZE) !=
        word_at(bytes, length - SAVE_CRC_SIZE))
        return text_fail(why, "is damaged: its checksum is wrong");
    if (word_at(bytes, SAVE_MAGIC_SIZE) > SAVE_VERSION)
        return text_fail(why, "is from a newer version of Porchlight (format %zu)",
                         word_at(bytes, SAVE_MAGIC_SIZE));
    return true;
}

static void check_whole(struct reader *reader, struct snapshot *snapshot)
{
    const struct world *world = &snapshot->world;

    if (reader->at != reader->end)
        refuse(reader, "length");
    if (reader->highest[COLUMN_PERSON] > world->town.people.count ||
        reader->highest[COLUMN_HOUSEHOLD] > world->town.households.count ||
        reader->highest[COLUMN_HOME] > world->town.homes.count ||
        reader->highest[COLUMN_EVENT] > world->chronicle.events.count)
        refuse(reader, "id");
    const char *fault = reader->failed ? NULL : verify_and_link(snapshot);

    if (fault)
        refuse(reader, fault);
}

struct world *save_read(const struct tuning *tuning, const struct text *bytes, struct text *why)
{
    if (!envelope_holds(bytes, why))
        return NULL;
    const unsigned char *start = (const unsigned char *)bytes->data;
    struct reader reader = {tuning, start + SAVE_HEADER_SIZE, start + bytes->length - SAVE_CRC_SIZE,
                            .why = why};
    struct snapshot snapshot = {.world.tuning = tuning};
    struct world *world = world_new(tuning);

    reader.lodging = &snapshot.world.lodging;
    reader.counted = word_at(bytes, SAVE_MAGIC_SIZE) > 1;
    get_names(&reader);
    get_record(&reader, &snapshot_record, (char *)&snapshot);
    check_whole(&reader, &snapshot);
    *world = snapshot.world;
    EACH (const struct name, name, reader.names)
        if (name->sought && !name->def)
            text_addf(&world->lost, "%s[%s %s]", world->lost.length ? ", " : "", name->kind,
                      name->id);
    for (int i = 0; i < snapshot.alarms.count && !reader.failed; i++) {
        const struct alarm *alarm = &snapshot.alarms.items[i];

        alarm_set(&world->alarms, alarm->kind, alarm->owner, alarm->time);
    }
    EACH (struct name, name, reader.names) {
        free(name->kind);
        free(name->id);
    }
    VEC_FREE(reader.names);
    VEC_FREE(snapshot.alarms);
    if (!reader.failed)
        return world;
    world_free(world);
    return NULL;
}
