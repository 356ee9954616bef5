#include "tuning/step.h"

#include <string.h>

#include "tuning/action_defs.h"

/* best chair near target or target or here */
static void parse_places(struct parser *parser, struct step *step)
{
    VEC(struct place) places = {0};

    do {
        struct place place = {.kind = PLACE_HERE};

        if (parser_accept(parser, "target")) {
            place.kind = PLACE_TARGET;
        } else if (parser_accept(parser, "best")) {
            place.kind = PLACE_BEST;
            place.tag = parser_def(parser, "tag");
            place.near_target = parser_accept(parser, "near");
            if (place.near_target)
                parser_expect(parser, "target");
        } else if (parser_accept(parser, "other")) {
            place.kind = PLACE_OTHER;
        } else if (parser_accept(parser, "door")) {
            place.kind = PLACE_DOOR;
        } else if (parser_accept(parser, "gate")) {
            place.kind = PLACE_GATE;
        } else if (!parser_accept(parser, "here")) {
            parser_wanted(parser, "target, here, other, door, gate or 'best TAG'");
        }
        VEC_PUSH(places, place);
    } while (parser_accept(parser, "or"));
    VEC_FREEZE(places, parser->arena, step->places);
}

/* for 20m, fill hunger 8, until hunger, with busy, as "eating" */
static void parse_timing(struct parser *parser, struct step *step)
{
    VEC(struct fill_rule) fills = {0};

    if (parser_accept(parser, "for"))
        step->minutes = expr_parse_number(parser);
    while (parser_accept(parser, ",")) {
        if (parser_accept(parser, "fill")) {
            struct fill_rule fill = {.need = parser_def(parser, "need")};

            fill.rate = expr_parse_number(parser);
            VEC_PUSH(fills, fill);
        } else if (parser_accept(parser, "until")) {
            step->until = parser_def(parser, "need");
        } else if (parser_accept(parser, "with")) {
            step->with = parser_def(parser, "buff");
        } else if (parser_at(parser, "learn") || parser_at(parser, "study")) {
            step->study = parser_at(parser, "study");
            parser_next(parser);
            step->skill = parser_def(parser, "skill");
        } else if (parser_accept(parser, "as")) {
            step->doing = phrase_parse(parser, parser_string(parser));
        } else {
            parser_wanted(parser, "fill, until, with, learn, study or as");
        }
    }
    VEC_FREEZE(fills, parser->arena, step->fills);
}

static void parse_use(struct parser *parser, struct step *step)
{
    parse_places(parser, step);
    parse_timing(parser, step);
}

static void parse_do(struct parser *parser, struct step *step)
{
    step->effect = effect_parse(parser);
}

static void parse_take(struct parser *parser, struct step *step)
{
    if (!parser_accept(parser, "target"))
        step->item = parser_def(parser, "object");
}

static void parse_turn(struct parser *parser, struct step *step)
{
    parser_expect(parser, "into");
    step->item = parser_def(parser, "object");
}

static void parse_call(struct parser *parser, struct step *step)
{
    step->callee = parser_def(parser, "action");
}

static const struct {
    const char *word;
    enum step_kind kind;
    void (*parse)(struct parser *parser, struct step *step);
} forms[] = {
    {"do", STEP_DO, parse_do},         {"use", STEP_USE, parse_use},
    {"talk", STEP_TALK, parse_timing}, {"leave", STEP_LEAVE, parse_timing},
    {"take", STEP_TAKE, parse_take},   {"turn", STEP_TURN, parse_turn},
    {"put", STEP_PUT, NULL},           {"discard", STEP_DISCARD, NULL},
    {"call", STEP_CALL, parse_call},   {"stop", STEP_STOP, NULL},
};

/* Spacing and letter case are left out, so that tidying a file interrupts nobody. */
static int fingerprint(const char *line)
{
    struct parser words = {0};
    uint64_t hash = TEXT_HASH_START;

    for (parser_start(&words, line); words.token.kind != TOKEN_END; parser_next(&words)) {
        hash = text_hash(hash, words.token.word, strlen(words.token.word));
        hash = hash * 31 + (uint64_t)words.token.number;
    }
    return (int)(hash >> 33);
}

static void parse_step(struct parser *parser, const struct field *field, void *out)
{
    struct step *step = out;

    (void)field;
    step->fingerprint = fingerprint(parser->token.start);
    step->source = arena_strndup(parser->arena, parser->token.start, strlen(parser->token.start));
    step->guard = guard_parse(parser);
    for (int i = 0; i < COUNT_OF(forms); i++) {
        if (parser_accept(parser, forms[i].word)) {
            step->kind = forms[i].kind;
            if (forms[i].parse)
                forms[i].parse(parser, step);
            return;
        }
    }
    if (step->guard.condition || step->guard.chance)
        parse_do(parser, step);
    else
        parser_wanted(parser, "do, use, talk, leave, take, turn, put, discard, call or stop");
}

const struct field_type field_step = {"step", sizeof(struct step), parse_step, false};
