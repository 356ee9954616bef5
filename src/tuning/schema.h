/*
 * The tables that say what a data file may hold: one row a key. The same rows parse and validate
 * the files and are printed as the reference in porchlight-data(5).
 */
#ifndef PORCHLIGHT_TUNING_SCHEMA_H
#define PORCHLIGHT_TUNING_SCHEMA_H

#include <stddef.h>

#include "tuning/person_defs.h"
#include "tuning/tuning.h"
#include "tuning/values.h"

struct field;

struct field_type {
    const char *name;
    size_t size;
    void (*parse)(struct parser *parser, const struct field *field, void *out);
    bool verbatim; /* quotes around a whole value are part of it */
};

enum field_shape {
    SHAPE_ONE,
    SHAPE_LINES,  /* a LIST: the key is repeated */
    SHAPE_COMMAS, /* a LIST: the key may be repeated, and each line holds several */
};

struct field {
    const char *key; /* null ends a table */
    const struct field_type *type;
    size_t offset, size;
    const char *help;
    enum field_shape shape;
    bool required;
    bool at_once;               /* tuning/link looks inside it, so it is never put off */
    const char *fallback;       /* parsed when the key is absent; without one, it is zero */
    int min, max;               /* in the unit of the help, or minutes; both 0 for no limit */
    unsigned lacks;             /* the NEEDS_ bits that its rules never have */
    const char *of;             /* the kind of definition that an id names */
    const char *const *choices; /* ended by null, in the order of the member's enum */
};

/* For rules that are about one person and nothing else, about an object alone, or about neither. */
#define ONE_PERSON .lacks = NEEDS_OTHER | NEEDS_OBJECT
#define NO_PERSON .lacks = NEEDS_PERSON | NEEDS_OTHER
#define NO_SUBJECT .lacks = NEEDS_PERSON | NEEDS_OTHER | NEEDS_OBJECT
#define NO_OBJECT .lacks = NEEDS_OBJECT

/* Starts a row for a member of a struct. The key has the member's name. */
#define KEY(owner, member, how) KEY_AS(#member, owner, member, how)
#define KEY_AS(name, owner, member, how)                                                           \
    .key = (name), .type = &field_##how, .offset = offsetof(struct owner, member),                 \
    .size = sizeof(((struct owner *)NULL)->member)

/* The rows for a member `influence`. */
/* clang-format off */
#define INFLUENCE_KEYS(owner) \
    {KEY_AS("desire", owner, influence.on[BEND_DESIRE], amount), .shape = SHAPE_COMMAS, .of = "need", \
     .max = 1000, .help = "Multiplies desires."}, \
    {KEY_AS("extra_desire", owner, influence.on[BEND_EXTRA_DESIRE], amount), .shape = SHAPE_COMMAS, \
     .of = "need", .max = 100000, .help = "Adds to desires, before they are multiplied."}, \
    {KEY_AS("decay", owner, influence.on[BEND_DECAY], amount), .shape = SHAPE_COMMAS, .of = "need", \
     .max = 100, .help = "Multiplies decay."}, \
    {KEY_AS("prefer", owner, influence.on[BEND_PREFER], amount), .shape = SHAPE_COMMAS, .of = "tag", \
     .max = 100, .help = "Multiplies the preference for actions and socials with these tags."}, \
    {KEY_AS("drain", owner, influence.on[BEND_DRAIN], amount), .shape = SHAPE_COMMAS, .of = "need", \
     .max = 100, .help = "Multiplies what actions take out of these needs."}, \
    {KEY_AS("learn", owner, influence.on[BEND_LEARN], amount), .shape = SHAPE_COMMAS, .of = "tag", \
     .max = 100, .help = "Multiplies the gain of skills with these tags."}, \
    {KEY_AS("skill_bonus", owner, influence.on[BEND_SKILL_BONUS], amount), .shape = SHAPE_COMMAS, \
     .of = "tag", .min = -10, .max = 10, .help = "Adds levels to skills with these tags."}
/* clang-format on */

struct kind {
    const char *name; /* null ends a table */
    const char *only; /* for [settings ...], its one id: the struct is in the tuning, not a LIST */
    size_t size, offset;
    const struct field *fields;
    const char *help;
};

#define KIND(kind, list)                                                                           \
    .name = #kind, .size = sizeof(struct kind##_def), .offset = offsetof(struct tuning, list),     \
    .fields = kind##_fields
#define SETTINGS(id)                                                                               \
    .name = "settings", .only = #id, .size = sizeof(struct id##_settings),                         \
    .offset = offsetof(struct tuning, id), .fields = id##_settings_fields

extern const struct kind *const schema[]; /* tables of kinds, ended by null */
extern const struct kind person_kinds[], trait_kinds[], social_kinds[], work_kinds[], want_kinds[],
    life_kinds[], lot_kinds[], action_kinds[], town_kinds[], place_kinds[], arc_kinds[],
    money_kinds[], office_kinds[], motive_kinds[], stakes_kinds[], paper_kinds[], hint_kinds[],
    rivalry_kinds[], project_kinds[];

extern const struct field_type field_text, field_glyph, field_key, field_flag, field_choice,
    field_colour, field_integer, field_number, field_range, field_span, field_clock, field_id,
    field_amount, field_condition, field_score, field_days, field_requirement, field_effect,
    field_phrase, field_phrasing, field_point;

extern const char *const colour_names[];

/* For the parsers of compound values. */
struct range field_parse_range(struct parser *parser);
int field_parse_integer(struct parser *parser, int min, int max);

#endif
