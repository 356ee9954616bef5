#include "rules/effect.h"

#include "rules/phrase.h"
#include "rules/term.h"

/* One of the comma-separated parts of an effect. */
struct deed {
    struct term term;
    const struct expr *number;
    const struct phrase *text;
    const struct deed *next;
};

struct guard guard_parse(struct parser *parser)
{
    struct guard guard = {0};

    if (parser_accept(parser, "if"))
        guard.condition = expr_parse_truth(parser);
    if (guard.condition ? parser_accept(parser, ",") : parser_at(parser, "chance")) {
        parser_expect(parser, "chance");
        guard.chance = expr_parse_number(parser);
    }
    if (guard.condition || guard.chance)
        parser_expect(parser, ":");
    return guard;
}

bool guard_passes(const struct guard *guard, const struct scope *scope, struct pcg *dice)
{
    return expr_holds(guard->condition, scope) &&
           (!guard->chance || pcg_chance(dice, expr_number(guard->chance, scope)));
}

static const struct deed *parse_deeds(struct parser *parser)
{
    struct deed *deed = arena_alloc(parser->arena, sizeof *deed);

    if (!term_parse(parser, true, &deed->term))
        return NULL;
    if (deed->term.word->argument == ARGUMENT_NUMBER)
        deed->number = expr_parse_number(parser);
    else if (deed->term.word->argument == ARGUMENT_TEXT)
        deed->text = phrase_parse(parser, parser_string(parser));
    if (parser_accept(parser, ","))
        deed->next = parse_deeds(parser);
    return deed;
}

struct effect effect_parse(struct parser *parser)
{
    struct effect effect = {.guard = guard_parse(parser)};

    effect.deeds = parse_deeds(parser);
    return effect;
}

struct later_effect {
    struct deferred deferred;
    struct effect effect;
};

struct effect effect_parse_whole(struct parser *parser)
{
    if (!parser->later)
        return effect_parse(parser);
    struct later_effect later = {.deferred = parser_defer(parser, NULL)};

    return (struct effect){.later = arena_copy(parser->arena, &later, sizeof later)};
}

static inline const struct effect *compiled(const struct effect *effect)
{
    struct later_effect *later = effect->later;

    if (later && !later->effect.deeds) {
        later->effect = effect_parse(parser_resume(&later->deferred));
        parser_finish(&later->deferred);
    }
    return later ? &later->effect : effect;
}

bool effect_run(const struct effect *effect, const struct scope *scope, struct pcg *dice)
{
    effect = compiled(effect);
    if (!guard_passes(&effect->guard, scope, dice))
        return false;
    for (const struct deed *deed = effect->deeds; deed; deed = deed->next) {
        struct text text = {0};
        struct call call;

        if (!term_bind(&deed->term, scope, &call))
            continue;
        if (deed->number)
            call.number = expr_number(deed->number, scope);
        phrase_write(deed->text, scope, &text);
        call.text = text_str(&text);
        deed->term.word->run(&call);
        text_free(&text);
    }
    return true;
}

void effects_run(const effect_list *effects, const struct scope *scope, struct pcg *dice)
{
    EACH (const struct effect, effect, *effects)
        effect_run(effect, scope, dice);
}

bool effect_names(const struct effect *effect, const void *def)
{
    for (const struct deed *deed = compiled(effect)->deeds; deed; deed = deed->next)
        if (deed->term.def == def)
            return true;
    return false;
}

/* From the first that uses the word, if they are sure to be run. A guard can be dear to test, so it
 * is tested last. */
static const struct deed *certain_deeds(const struct effect *effect, const struct scope *scope,
                                        const char *word)
{
    effect = compiled(effect);
    const struct deed *deed = effect->deeds;

    while (deed && strcmp(deed->term.word->name, word) != 0)
        deed = deed->next;
    return deed && !effect->guard.chance && expr_holds(effect->guard.condition, scope) ? deed
                                                                                       : NULL;
}

fixed effect_amount_to(const struct effect *effect, const struct scope *scope, const char *word,
                       const void *subject)
{
    fixed sum = 0;

    for (const struct deed *deed = certain_deeds(effect, scope, word); deed; deed = deed->next)
        if (deed->number && strcmp(deed->term.word->name, word) == 0 &&
            (!subject || deed->term.find(scope, deed->term.role) == subject))
            sum = fixed_clamp(sum + expr_number(deed->number, scope));
    return sum;
}

fixed effect_amount(const struct effect *effect, const struct scope *scope, const char *word)
{
    return effect_amount_to(effect, scope, word, NULL);
}

bool effect_uses(const struct effect *effect, const struct scope *scope, const char *word)
{
    return certain_deeds(effect, scope, word) != NULL;
}
