/* Prints the reference half of porchlight-data(5) from the tables that the game itself reads. */
#include <stdio.h>

#include "game/vocabulary.h"
#include "household/household_file.h"
#include "tuning/schema.h"
#include "view/config.h"
#include "world/scope.h"

/* One line of running text. The zero-width prefix keeps a leading dot or quote from being markup.
 */
static void print_text(const char *text)
{
    printf("\\&%s\n", text);
}

static void print_choices(const char *const *choices)
{
    fputs("One of:", stdout);
    for (int i = 0; choices[i]; i++)
        printf("\n%s%c", choices[i], choices[i + 1] ? ',' : '.');
    putchar('\n');
}

static void print_field(const struct field *field)
{
    static const char *const shapes[] = {
        [SHAPE_ONE] = "", [SHAPE_LINES] = ", repeated", [SHAPE_COMMAS] = ", list"};

    printf(".TP\n\\fB%s\\fP (%s", field->key, field->type->name);
    if (field->of)
        printf(" of %s", field->of);
    printf("%s%s)\n", shapes[field->shape], field->required ? ", required" : "");
    print_text(field->help);
    if (field->choices)
        print_choices(field->choices);
    if (field->type == &field_text && field->max)
        printf("At most %d columns.\n", field->max);
    else if (field->min || field->max)
        printf("From %d to %d%s.\n", field->min, field->max,
               field->type == &field_span ? " minutes" : "");
    if (field->fallback)
        printf("The default is %s.\n", field->fallback);
}

static void print_table(const struct kind *kind)
{
    for (; kind->name; kind++) {
        printf(".SS [%s %s]\n", kind->name, kind->only ? kind->only : "ID");
        print_text(kind->help);
        for (const struct field *field = kind->fields; field->key; field++)
            print_field(field);
    }
}

static void print_kinds(void)
{
    puts(".SH SECTIONS");
    fputs("A colour is a choice. ", stdout);
    print_choices(colour_names);
    for (const struct kind *const *table = schema; *table; table++)
        print_table(*table);
    puts(".SH SECTIONS OF A HOUSEHOLD FILE");
    print_table(household_file_kinds);
    puts(".SH SECTIONS OF CONFIG.INI");
    print_table(config_kinds());
}

static void print_word(const struct word *word)
{
    static const char *const types[] = {[WORD_NUMBER] = "number",
                                        [WORD_TRUTH] = "condition",
                                        [WORD_ID] = "id",
                                        [WORD_TEXT] = "text",
                                        [WORD_EFFECT] = "effect"};
    static const char *const arguments[] = {[ARGUMENT_NONE] = "",
                                            [ARGUMENT_NUMBER] = " \\fInumber\\fP",
                                            [ARGUMENT_TEXT] = " \\(dq\\fIphrase\\fP\\(dq"};

    printf(".TP\n\\fB%s\\fP", word->name);
    if (word->takes)
        printf("%c\\fI%s\\fP", word->type == WORD_EFFECT ? ' ' : '.', word->takes);
    printf("%s (%s)\n", arguments[word->argument], types[word->type]);
    print_text(word->help);
}

static void print_words(void)
{
    static const struct {
        int about;
        const char *title;
    } groups[] = {
        {ABOUT_WORLD, "About the world"},
        {ABOUT_PERSON, "About anyone"},
        {ABOUT_BODY, "About someone on the lot"},
        {ABOUT_PAIR, "About two people: actor and other, or the role given and the actor"},
        {ABOUT_OBJECT, "About an object"},
        {ABOUT_EVENT, "About an event"},
    };

    puts(".SH WORDS\n.SS Roles");
    for (const struct role *role = game_vocabulary.roles; role->name; role++) {
        printf(".TP\n.B %s\n", role->name);
        print_text(role->help);
    }
    for (int i = 0; i < COUNT_OF(groups); i++) {
        printf(".SS %s\n", groups[i].title);
        for (const struct word *const *table = game_vocabulary.tables; *table; table++)
            for (const struct word *word = *table; word->name; word++)
                if (word->about == groups[i].about)
                    print_word(word);
    }
}

int main(void)
{
    print_kinds();
    print_words();
    return fflush(stdout) != 0;
}
