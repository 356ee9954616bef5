#include "ui/creation_screen.h"

#include "base/utf8.h"
#include "game/game.h"
#include "household/household_editor.h"
#include "ui/menu.h"

enum { ROW_HOME = FACET_COUNT, ROW_START, ROWS, LIST_WIDTH = 29, LABEL_WIDTH = 12 };

struct form {
    struct app *app;
    struct household_editor editor;
    int member, row;
    bool bare;
    bool typing; /* the last key was part of a name, so the next adds to it and does not replace it
                  */
    struct text why;
};

static const char *label_of(int row)
{
    static const char *const labels[ROWS] = {
        [FACET_NAME] = "Name",
        [FACET_SURNAME] = "Family name",
        [FACET_PRONOUNS] = "Pronouns",
        [FACET_STAGE] = "Stage",
        [FACET_LOOK + LOOK_HAIR] = "Hair",
        [FACET_LOOK + LOOK_SKIN] = "Skin",
        [FACET_LOOK + LOOK_BUILD] = "Build",
        [FACET_LOOK + LOOK_STYLE] = "Style",
        [FACET_COLOUR] = "Colour",
        [FACET_TRAIT] = "Traits",
        [FACET_ASPIRATION] = "Aspiration",
        [FACET_RELATION] = "Relation",
        [ROW_HOME] = "Home",
    };

    return labels[row] ? labels[row] : "";
}

static const char *value_of(const struct form *form, int row, const char **about)
{
    if (row == ROW_HOME)
        return form->bare ? "an empty lot, and money to build" : "a furnished house";
    return row == ROW_START
               ? "Move in"
               : household_editor_show(&form->editor, form->member, (enum facet)row, about);
}

static void draw_members(const struct form *form, struct box box)
{

    for (int i = 0; i < form->editor.count; i++) {
        struct pen name = draw_row(&form->app->term, box, 2 * i),
                   stage = draw_row(&form->app->term, box, 2 * i + 1);
        const char *about,
            *relation = household_editor_show(&form->editor, i, FACET_RELATION, &about);
        draw_text(&name,
                  draw_colour((enum colour)form->editor.figures[i].choices[FACET_COLOUR]) | A_BOLD,
                  "@ ");
        draw_text(&name, i == form->member ? A_BOLD | A_UNDERLINE : A_NORMAL,
                  household_editor_show(&form->editor, i, FACET_NAME, &about));
        draw_textf(&stage, draw_colour(COLOUR_GREY), "  %s%s%s",
                   household_editor_show(&form->editor, i, FACET_STAGE, &about),
                   relation ? ", " : "", relation ? relation : "");
    }
}

static void draw_form(const struct form *form)
{
    const struct term *term = &form->app->term;
    int left = (COLS - SCREEN_COLUMNS_MIN) / 2, top = (LINES - SCREEN_ROWS_MIN) / 3;
    struct box box = {left + LIST_WIDTH + 2, top + 2, COLS - left - LIST_WIDTH - 3,
                      SCREEN_ROWS_MIN - 5};
    struct pen title = {term, left + 1, top, COLS - 1},
               note = {term, left + 1, top + SCREEN_ROWS_MIN - 3, COLS - 1};

    if (!draw_begin(term))
        return;
    draw_text(&title, draw_colour(COLOUR_ORANGE) | A_BOLD, "Who is moving in?");
    draw_members(form, (struct box){left + 1, box.y, LIST_WIDTH - 2, box.height});
    mvvline(box.y, left + LIST_WIDTH, draw_joint(term, JOIN_UP) | draw_colour(COLOUR_GREY),
            ROWS + 1);
    for (int row = 0; row < ROWS; row++) {
        struct pen pen = draw_row(term, box, row + (row >= ROW_HOME));
        const char *about = NULL, *value = value_of(form, row, &about);
        draw_textf(&pen, value ? A_NORMAL : draw_colour(COLOUR_GREY), "%-*s", LABEL_WIDTH,
                   label_of(row));
        draw_textf(&pen, row == form->row ? A_REVERSE : A_BOLD, " %s ", value ? value : "-");
        if (row == FACET_RELATION && value)
            draw_textf(&pen, A_NORMAL, "of %s",
                       text_str(&form->editor.figures[0].names[FACET_NAME]));
        if (row == form->row)
            draw_text(&note, draw_colour(form->why.length ? COLOUR_RED : COLOUR_CYAN),
                      form->why.length || !about ? text_str(&form->why) : about);
    }
    draw_hints(
        term,
        form->row <= FACET_SURNAME
            ? "Type a name|? reroll|Tab next person|+ add|Enter next|Esc back"
            : "</> change|? reroll|Tab next person~Tab who|+/- add, remove|Enter next|Esc back");
}

static void change(struct form *form, int key)
{
    struct household_editor *editor = &form->editor;
    int way = key == TERM_LEFT || key == '<' || key == 'h'
                  ? -1
                  : key == TERM_RIGHT || key == '>' || key == 'l' || key == ' ';

    if (form->row >= ROW_HOME) {
        form->bare = form->bare != (way && form->row == ROW_HOME);
    } else if (key == '?') {
        household_editor_reroll(editor, form->member, (enum facet)form->row);
    } else if (form->row <= FACET_SURNAME) {
        struct text *name = &editor->figures[form->member].names[form->row];
        if ((key > ' ' || key == TERM_PASTE) && !form->typing)
            text_clear(name);
        if (key != ' ' || name->length > 0)
            menu_edit_line(&form->app->term, name, key);
        while (utf8_width(text_str(name)) > NAME_COLUMNS_MAX)
            menu_edit_line(&form->app->term, name, TERM_BACKSPACE);
    } else if (way) {
        household_editor_step(editor, form->member, (enum facet)form->row, way);
    }
}

static void handle_key(struct form *form, int key)
{
    struct household_editor *editor = &form->editor;
    bool typed = false;

    if (key == TERM_UP || key == TERM_DOWN || key == TERM_ENTER) {
        form->row = (form->row + (key == TERM_UP ? ROWS - 1 : 1)) % ROWS;
    } else if (key == '\t') {
        form->member = (form->member + 1) % editor->count;
    } else if (key == '+' && household_editor_add(editor)) {
        form->member = editor->count - 1;
        form->row = FACET_NAME;
    } else if (key == '+') {
        text_fail(&form->why, "A household holds at most %d.", editor->count);
    } else if (key == '-' && form->row > FACET_SURNAME && editor->count > 1) {
        household_editor_remove(editor, form->member);
        form->member = MIN(form->member, editor->count - 1);
    } else {
        change(form, key);
        typed = key != '?';
    }
    form->typing = key == TERM_NOTHING ? form->typing : typed;
}

static bool move_in(struct form *form, draft_taker *settle)
{
    struct draft draft;
    bool settled = household_editor_draft(&form->editor, &draft, &form->why);

    draft.bare = form->bare;
    settled = settled && settle(form->app, &draft, &form->why);
    text_capitalise(&form->why, 0);
    draft_free(&draft);
    return settled;
}

void create_household(struct app *app, draft_taker *settle)
{
    struct form form = {
        app, {app->tuning, .dice = pcg_seeded(game_fresh_seed(NULL), 0)}, .row = FACET_NAME};
    bool settled = false;

    household_editor_add(&form.editor);
    while (!settled && !app->done) {
        draw_form(&form);
        int key = app_wait(app, TERM_FOREVER);
        if (key == TERM_ESCAPE)
            break;
        if (key != TERM_NOTHING)
            text_clear(&form.why);
        if (key == TERM_ENTER && form.row == ROW_START)
            settled = move_in(&form, settle);
        else
            handle_key(&form, key);
    }
    household_editor_free(&form.editor);
    text_free(&form.why);
}
