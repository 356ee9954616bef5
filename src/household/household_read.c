#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "household/household_file.h"
#include "lot/edit_plan.h"
#include "lot/objects.h"
#include "lot/rooms.h"
#include "tuning/section.h"

struct mark {
    char glyph;
    const struct ground_def *ground;
};

struct fitment {
    const struct object_def *def;
    struct point at;
    bool turned;
};

struct cover {
    const char *about;
    int funds;
    bool bare;
};

struct drawing {
    LIST(struct mark) legend;
    string_list row;
    LIST(struct fitment) object;
    LIST(struct patch) back;
    int gate;
};

struct reading {
    const struct tuning *tuning;
    struct draft *draft;
    struct diag *diag;
};

/* Takes a character of the drawing, in lower case. A paste may have curled an apostrophe. */
static char take_glyph(const char **at)
{
    bool curled = strncmp(*at, "\u2018", 3) == 0 || strncmp(*at, "\u2019", 3) == 0;
    int glyph = curled ? '\'' : tolower((unsigned char)**at);

    *at += curled ? 3 : **at != '\0';
    return (char)glyph;
}

/* + door */
static void parse_mark(struct parser *parser, const struct field *field, void *out)
{
    struct mark *mark = out;
    const char *at = parser->token.start;

    mark->glyph = take_glyph(&at);
    if (mark->glyph <= ' ' || *at != ' ') {
        parser_wanted(parser, "one character, a space and a ground");
        return;
    }
    parser_start(parser, at);
    mark->ground = parser_def(parser, field->of);
}

/* sofa 4 7 turned */
static void parse_fitment(struct parser *parser, const struct field *field, void *out)
{
    struct fitment *fitment = out;

    fitment->def = parser_def(parser, field->of);
    fitment->at.x = field_parse_integer(parser, 0, LOT_SIDE_MAX - 1);
    fitment->at.y = field_parse_integer(parser, 0, LOT_SIDE_MAX - 1);
    fitment->turned = parser_accept(parser, "turned");
    if (fitment->def && !edit_can_trade(fitment->def))
        parser_fail(parser, "'%s' is not furniture", fitment->def->sym.id);
}

/* wallpaper 4 7 */
static void parse_back(struct parser *parser, const struct field *field, void *out)
{
    struct patch *patch = out;

    patch->back = parser_def(parser, field->of);
    patch->at.x = field_parse_integer(parser, 0, LOT_SIDE_MAX - 1);
    patch->at.y = field_parse_integer(parser, 0, LOT_SIDE_MAX - 1);
}

static const struct field_type field_back = {"ground and place", sizeof(struct patch), parse_back,
                                             false};
static const struct field_type field_mark = {"character and id", sizeof(struct mark), parse_mark,
                                             false};
static const struct field_type field_fitment = {"object and place", sizeof(struct fitment),
                                                parse_fitment, false};
const char *const tie_names[] = {"courting", "engaged", "married", NULL};

/* clang-format off */
static const struct field cover_fields[] = {
    {KEY(cover, about, text), .max = 160, .help = "A sentence about them."},
    {KEY(cover, funds, integer), .max = DRAFT_FUNDS_MAX, .help = "Dollars in hand."},
    {KEY(cover, bare, flag), .help = "With no [house], they get an empty lot, not a furnished one."},
    {0},
};

#define LOOK_KEY(key, kind) \
    {KEY_AS(key, sketch, looks[kind], id), .of = "look", .help = "A look of that kind."}

static const struct field sketch_fields[] = {
    {KEY(sketch, name, text), .required = true, .max = NAME_COLUMNS_MAX, .help = "Their first name."},
    {KEY(sketch, surname, text), .max = NAME_COLUMNS_MAX, .help = "Without it, the last one given."},
    {KEY(sketch, stage, id), .of = "stage", .required = true, .help = "Their stage of life."},
    {KEY(sketch, days, integer), .max = 10000, .help = "How far into it they are."},
    {KEY(sketch, pronouns, id), .of = "pronoun", .help = "Without it, as the name suggests."},
    LOOK_KEY("hair", LOOK_HAIR), LOOK_KEY("skin", LOOK_SKIN),
    LOOK_KEY("build", LOOK_BUILD), LOOK_KEY("style", LOOK_STYLE),
    {KEY(sketch, colour, colour), .help = "The colour of their @."},
    {KEY(sketch, traits, id), .shape = SHAPE_COMMAS, .of = "trait", .help = "The rest are drawn."},
    {KEY(sketch, skills, amount), .shape = SHAPE_COMMAS, .of = "skill", .max = 100, .help = "Levels."},
    {KEY(sketch, aspiration, id), .of = "aspiration", .help = "What they aim for."},
    {KEY(sketch, career, id), .of = "career", .help = "Their job."},
    {KEY(sketch, level, integer), .max = 100, .help = "Its level."},
    {KEY(sketch, partner, id), .of = "person", .help = "Another person's id."},
    {KEY(sketch, tie, choice), .choices = tie_names, .help = "How far that has got."},
    {KEY(sketch, parents, id), .shape = SHAPE_COMMAS, .of = "person", .help = "One or two."},
    {KEY(sketch, sibling, id), .of = "person", .help = "For siblings whose parents are not here."},
    {KEY(sketch, friendship, amount), .shape = SHAPE_COMMAS, .of = "person", .min = -100, .max = 100,
     .help = "As in 'ben 40'."},
    {KEY(sketch, romance, amount), .shape = SHAPE_COMMAS, .of = "person", .min = -100, .max = 100,
     .help = "The same."},
    {0},
};

static const struct field drawing_fields[] = {
    {KEY(drawing, legend, mark), .shape = SHAPE_LINES, .of = "ground", .required = true,
     .help = "What a character of the rows stands for, as in '+ door'. Letter case is ignored."},
    {KEY(drawing, row, text), .shape = SHAPE_LINES, .required = true, .max = LOT_SIDE_MAX,
     .help = "The lot from the top, in 8 to 128 rows of one length. The last two are the street."},
    {KEY(drawing, gate, integer), .required = true, .max = LOT_SIDE_MAX - 1,
     .help = "The column, from 0, at which people come in from the pavement."},
    {KEY(drawing, object, fitment), .shape = SHAPE_LINES, .of = "object",
     .help = "An object and its top left tile, as in 'sofa 4 7' or 'sofa 4 7 turned'."},
    {KEY(drawing, back, back), .shape = SHAPE_LINES, .of = "ground",
     .help = "Other paint for the right or lower side of a wall, as in 'wallpaper 4 7'."},
    {0},
};

const struct kind household_file_kinds[] = {
    {"household", .fields = cover_fields, .help = "The household as a whole. It may be left out."},
    {"person", .fields = sketch_fields, .help = "One of up to eight members."},
    {"house", .fields = drawing_fields, .help = "Their lot. It may be left out."},
    {0},
};
/* clang-format on */

static const struct symbol *find_symbol(const void *catalogue, const char *kind, const char *id)
{
    const struct reading *reading = catalogue;

    if (strcmp(kind, "person") != 0)
        return tuning_find(reading->tuning, kind, id);
    EACH (const struct sketch, member, reading->draft->members)
        if (strcmp(member->sym.id, id) == 0)
            return &member->sym;
    return NULL;
}

/* The line of a section's nth use of a key. */
static int line_of(const struct section *section, const char *key, int nth)
{
    EACH (const struct entry, entry, section->entries)
        if (strcmp(entry->key, key) == 0 && *entry->value && nth-- == 0)
            return entry->line;
    return section->line;
}

static bool lay_row(struct lot *lot, const struct drawing *drawing, const char *row,
                    struct text *why)
{
    if (utf8_width(row) != lot->width)
        return text_fail(why, "this row is %d long, and the first is %d", utf8_width(row),
                         lot->width);
    while (*row) {
        const char *start = row;
        char glyph = take_glyph(&row);
        struct cell cell = {0};

        EACH (const struct mark, mark, drawing->legend)
            cell.ground = mark->glyph == glyph ? mark->ground : cell.ground;
        if (!cell.ground)
            return text_fail(why, "'%.*s' is not in the legend", (int)MAX(utf8_fit(start, 1), 1),
                             start);
        VEC_PUSH(lot->cells, cell);
    }
    return true;
}

/*
 * A chair may stand on a rug, though a rug cannot be laid under a chair, so whatever does not block
 * goes down first. The ids keep the file's order. Returns the one that does not fit, or -1.
 */
static int furnish(struct world *site, const struct drawing *drawing, struct text *why)
{
    for (int blocking = 0; blocking < 2; blocking++) {
        for (int i = 0; i < drawing->object.count; i++) {
            const struct fitment *fitment = &drawing->object.items[i];
            struct object plan = {
                .def = fitment->def, .at = fitment->at, .turned = fitment->turned};

            if (objects_block(plan.def) != blocking)
                continue;
            if (!objects_fit_as(site, &plan, why))
                return i;
            site->last_object = i;
            struct object *object = objects_make(site, plan.def, plan.at);

            object->turned = plan.turned;
            objects_place(site, object);
        }
    }
    site->last_object = drawing->object.count;
    return -1;
}

/* Builds it in a world of its own, where it can be checked like any other. */
static int build_house(struct world *site, const struct section *section,
                       const struct drawing *drawing, struct text *why)
{
    enum { SIDE_MIN = 8 };
    struct lot *lot = &site->scene->lot;

    *lot = (struct lot){utf8_width(drawing->row.items[0]), drawing->row.count,
                        .gate = {drawing->gate, drawing->row.count - 2}};
    if (MIN(lot->width, lot->height) < SIDE_MIN || MAX(lot->width, lot->height) > LOT_SIDE_MAX) {
        text_fail(why, "a lot is from %d to %d tiles each way", SIDE_MIN, LOT_SIDE_MAX);
        return section->line;
    }
    for (int y = 0; y < lot->height; y++)
        if (!lay_row(lot, drawing, drawing->row.items[y], why))
            return line_of(section, "row", y);
    for (int i = 0; i < drawing->back.count; i++) {
        const struct patch *patch = &drawing->back.items[i];
        struct cell *cell = lot_cell(lot, patch->at);

        if (!cell || cell->ground->shape != GROUND_WALL || patch->back->shape != GROUND_WALL) {
            text_fail(why, "only a wall has a back, and only paint goes on it");
            return line_of(section, "back", i);
        }
        cell->back = patch->back;
    }
    if (!lot_walkable(lot, lot->gate)) {
        text_fail(why, "the gate must be an open tile of the last row but one");
        return line_of(section, "gate", 0);
    }
    int misfit = furnish(site, drawing, why);

    if (misfit >= 0)
        return line_of(section, "object", misfit);
    rooms_detect(site, (room_kind_vec){0});
    return 0;
}

static void read_house(const struct reading *reading, struct parser *parser,
                       const struct section *section)
{
    struct drawing drawing = {0};
    struct text why = {0};
    int faults = reading->diag->lines.count;

    section_load(parser, reading->diag, section, drawing_fields, &drawing);
    if (reading->diag->lines.count > faults)
        return;
    struct world *site = world_new_empty(reading->tuning, 0);
    int line = build_house(site, section, &drawing, &why);
    if (line)
        diag_add(reading->diag, section->file, line, "%s", text_str(&why));
    reading->draft->lot = site->scene->lot;
    site->scene->lot = (struct lot){0};
    world_free(site);
    text_free(&why);
}

static void read_cover(const struct reading *reading, struct parser *parser,
                       const struct section *section)
{
    struct cover cover = {.funds = -1};

    section_load(parser, reading->diag, section, cover_fields, &cover);
    reading->draft->about = cover.about;
    reading->draft->funds = cover.funds;
    reading->draft->bare = cover.bare;
}

static void read_sections(struct reading *reading, const struct source *source,
                          struct sketch *members)
{
    struct parser parser = {
        .arena = &reading->draft->arena, .find = find_symbol, .catalogue = reading};
    int covers = 0, houses = 0;

    EACH (const struct section, section, source->sections) {
        if (strcmp(section->kind, "person") == 0)
            section_load(&parser, reading->diag, section, sketch_fields, members++);
        else if (strcmp(section->kind, "household") == 0 && covers++ == 0)
            read_cover(reading, &parser, section);
        else if (strcmp(section->kind, "house") == 0 && houses++ == 0)
            read_house(reading, &parser, section);
        else
            diag_add(reading->diag, section->file, section->line,
                     "[%s %s]: a household file holds only people, one [household] and one [house]",
                     section->kind, section->id);
    }
}

static void check_members(const struct reading *reading, const char *path)
{
    struct text why = {0};

    EACH (const struct sketch, member, reading->draft->members) {
        if (!draft_check_member(reading->draft, member, &why))
            diag_add(reading->diag, path, member->sym.line, "%s", text_str(&why));
        for (enum look_kind kind = 0; kind < LOOK_KINDS; kind++)
            if (member->looks[kind] && member->looks[kind]->kind != kind)
                diag_add(reading->diag, path, member->sym.line, "'%s' is not a kind of %s",
                         member->looks[kind]->sym.id, look_kind_names[kind]);
    }
    if (!draft_check(reading->tuning, reading->draft, &why))
        diag_add(reading->diag, path, 0, "%s", text_str(&why));
    text_free(&why);
}

bool household_file_read(const struct tuning *tuning, const char *path, struct draft *draft,
                         struct diag *diag)
{
    struct source source = {.arena = &draft->arena, .diag = diag};
    struct reading reading = {tuning, draft, diag};
    int faults = diag->lines.count;

    *draft = (struct draft){.funds = -1};
    source_read_file(&source, path);
    struct sketch *members =
        arena_alloc(&draft->arena, (size_t)source.sections.count * sizeof *members);
    draft->members.items = members;
    EACH (const struct section, section, source.sections) {
        int index = draft->members.count;
        if (strcmp(section->kind, "person") == 0)
            members[draft->members.count++].sym =
                (struct symbol){section->id, index, .file = section->file, .line = section->line};
    }
    if (draft->members.count > tuning->household.size_limit)
        diag_add(diag, path, members[tuning->household.size_limit].sym.line,
                 "a household holds at most %d", tuning->household.size_limit);
    else
        read_sections(&reading, &source, members);
    if (diag->lines.count == faults)
        check_members(&reading, path);
    source_free(&source);
    return diag->lines.count == faults;
}

bool household_file_is_one(const char *path)
{
    struct arena arena = {0};
    struct diag diag = {0};
    struct source source = {.arena = &arena, .diag = &diag};
    int people = 0, known = 0;

    source_read_file(&source, path);
    EACH (const struct section, section, source.sections) {
        people += strcmp(section->kind, "person") == 0;
        for (const struct kind *kind = household_file_kinds; kind->name; kind++)
            known += strcmp(section->kind, kind->name) == 0;
    }
    bool is_one = diag.lines.count == 0 && people > 0 && known == source.sections.count;

    source_free(&source);
    diag_free(&diag);
    arena_free(&arena);
    return is_one;
}
