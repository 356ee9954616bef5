#include "ui/menu.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "base/utf8.h"
#include "ui/overlay.h"

enum {
    CONTROL_U = 21,
    LETTERS = 26,
    LINE_BYTES_MAX = 200,
    MENU_WIDTH_MAX = 130,
    ROWS_MIN = 2,
    LABEL_GAP = 4,
    LEAST_GAP = 2, /* between a label and its detail */
    DETAIL_INDENT = 4,
    SHORT_DETAIL = 20
};

struct list {
    struct app *app;
    const struct view *menu;
    struct text filter;
    VEC(const struct view_item *) shown;
    int listed; /* with no filter */
    int current, top;
    int rows; /* how many items are in sight */
    int label_width;
    int widest; /* the width at which no detail is cut */
};

/* Adds as much as there is room for, with nothing in it that a name could not have. */
static void add_to_line(struct text *line, const char *more)
{
    size_t length = strnlen(more, LINE_BYTES_MAX - MIN(line->length, LINE_BYTES_MAX));

    while (length > 0 && (more[length] & 0xc0) == 0x80)
        length--;
    if (utf8_printable(more, NULL))
        text_add_bytes(line, more, length);
}

bool menu_edit_line(const struct term *term, struct text *line, int key)
{
    struct text more = {0};

    if (key == CONTROL_U) {
        text_clear(line);
    } else if (key == TERM_BACKSPACE) {
        while (line->length > 0 && (line->data[--line->length] & 0xc0) == 0x80)
            continue;
        text_add(line, "");
    } else if (key == TERM_PASTE) {
        text_add(&more, text_str(&term->pasted));
        utf8_tidy(more.data);
    } else if (key > 0 && iswprint((wint_t)key)) {
        utf8_add_character(&more, key);
    } else {
        return false;
    }
    add_to_line(line, text_str(&more));
    text_free(&more);
    return true;
}

/* Each word of the first text is somewhere in the second or the third. */
static bool has_each_word(const struct text texts[3])
{
    char *words = mem_strdup(text_str(&texts[0])), *rest = NULL;
    const char *word = strtok_r(words, " ", &rest);

    while (word && (strstr(text_str(&texts[1]), word) || strstr(text_str(&texts[2]), word)))
        word = strtok_r(NULL, " ", &rest);
    const bool all = !word;

    free(words);
    return all;
}

/* 2 if the label or a keyword has the text, 1 if the label and the detail have its words between
 * them, else 0. */
static int match(const struct view_item *item, const char *typed)
{
    const char *const sources[] = {typed, item->label, item->detail,
                                   item->keywords ? item->keywords : ""};
    struct text upper[COUNT_OF(sources)] = {{0}};
    int strength = 0;

    for (int i = 0; i < COUNT_OF(sources); i++)
        utf8_add_upper(&upper[i], sources[i]);
    if (strstr(text_str(&upper[1]), text_str(&upper[0])) ||
        strstr(text_str(&upper[3]), text_str(&upper[0])))
        strength = 2;
    else if (has_each_word(upper))
        strength = 1;
    for (int i = 0; i < COUNT_OF(sources); i++)
        text_free(&upper[i]);
    return strength;
}

static void apply_filter(struct list *list)
{
    list->shown.count = list->current = list->top = 0;
    for (int pass = 0; pass < 4; pass++)
        EACH (const struct view_item, item, list->menu->items)
            if (!item->key && (!item->unlisted || list->filter.length > 0) &&
                (item->refused && !list->menu->steady) == (pass >= 2) &&
                match(item, text_str(&list->filter)) == 2 - pass % 2)
                VEC_PUSH(list->shown, item);
}

static void measure(struct list *list)
{
    const struct view *menu = list->menu;
    int detail = 0;

    EACH (const struct view_item, item, menu->items) {
        if (item->key)
            continue;
        list->label_width = MAX(list->label_width, utf8_width(item->label));
        list->listed += !item->unlisted;
        detail = MAX(detail, utf8_width(item->detail));
    }
    int about = utf8_width(text_str(&menu->about)), title = utf8_width(text_str(&menu->title)) + 2;

    list->widest = MAX(MAX(about, title), list->label_width + detail + LABEL_GAP) + 4;
    /* One long label must not push every detail off the screen. */
    if (list->widest > COLS - 2)
        list->label_width = MIN(list->label_width, MAX(COLS / 2, COLS - 6 - LABEL_GAP - detail));
}

/* A price is worth more than the end of a long label. */
static int kept_for_detail(const struct view_item *item)
{
    const int detail = utf8_width(item->detail);

    return detail > 0 && detail <= SHORT_DETAIL ? detail + LEAST_GAP : 0;
}

/* What a move risks is never cut: if it does not fit beside the label, it goes under it. */
static int rows_under(const struct view_item *item, int width)
{
    return item->move && !item->refused &&
                   utf8_width(item->label) + 2 + LEAST_GAP + utf8_width(item->detail) > width
               ? draw_rows_for(item->detail, width - DETAIL_INDENT)
               : 0;
}

/* The row that has the letter for its own, in sight or not; or -1. */
static int owner_of(const struct list *list, int letter)
{
    for (int i = 0; letter && i < list->shown.count; i++)
        if (list->shown.items[i]->letter == letter)
            return i;
    return -1;
}

/* Of a row in sight. Scrolling changes no letter, unless there are too few to go round. */
static int letter_of(const struct list *list, int index)
{
    int letter = 'a' - 1;

    if (list->shown.items[index]->letter)
        return list->shown.items[index]->letter;
    for (int i = list->shown.count > LETTERS ? list->top : 0; i <= index; i++) {
        if (list->shown.items[i]->letter)
            continue;
        do
            letter++;
        while (owner_of(list, letter) >= 0);
    }
    return letter;
}

static void draw_item(const struct list *list, struct pen pen, int index)
{
    const struct view_item *item = list->shown.items[index];
    attr_t bar = index == list->current ? A_REVERSE : A_NORMAL;
    attr_t style = item->refused ? draw_colour(COLOUR_GREY) : A_NORMAL;
    int left = pen.x;

    mvhline(pen.y, pen.x, ' ' | bar | style, pen.right - pen.x);
    if (item->refused)
        draw_text(&pen, bar | style, "-");
    else if (!list->menu->filtered && index - list->top < LETTERS)
        draw_textf(&pen, bar | A_BOLD, "%c", letter_of(list, index));
    pen.x = left + 2;
    const int right = pen.right;
    const bool stacked = rows_under(item, right - left) > 0;

    pen.right -= stacked ? 0 : kept_for_detail(item);
    draw_text(&pen, bar | style, item->label);
    if (stacked)
        return;
    pen.right = right;
    const int column = left + list->label_width + LABEL_GAP;

    pen.x = MAX(pen.x + LEAST_GAP, list->menu->columns && !item->move
                                       ? column
                                       : MIN(column, right - utf8_width(item->detail)));
    draw_text(&pen, bar | (bar || item->refused ? style : draw_colour(item->colour)), item->detail);
}

/* An item in full, if its row has had to cut it; for the caller to free. Otherwise null. */
static char *note_for(const struct list *list, const struct view_item *item, int width)
{
    const int label = utf8_width(item->label);

    if (item->move && !item->refused)
        return label + 2 > width ? mem_strdup(item->label) : NULL;
    if (MAX(label + 2 + LEAST_GAP, list->label_width + LABEL_GAP) + utf8_width(item->detail) <=
        width)
        return NULL;
    return label + 2 + kept_for_detail(item) > width
               ? text_format("%s  %s", item->label, item->detail)
               : mem_strdup(item->detail);
}

static int note_rows(const struct list *list, int width)
{
    int most = 0;

    EACH (const struct view_item, item, list->menu->items) {
        char *note = item->key ? NULL : note_for(list, item, width);

        most = MAX(most, note ? draw_rows_for(note, width) : 0);
        free(note);
    }
    return most;
}

void menu_write_hints(const struct view *view, struct text *out)
{
    EACH (const struct view_item, item, view->items)
        if (item->hint)
            text_addf(out, "%s|", item->hint);
    text_add(out, view->each_member ? "Tab next person~Tab who|" : "");
    text_add(out, view->page.lines.count > 0 && !view->card && !view->way_out ? "@ names~|" : "");
    text_add(out, view->way_out ? view->way_out : "Esc back");
}

static void draw_menu_hints(const struct list *list)
{
    struct text hints = {0};

    text_add(&hints, list->menu->filtered ? "Type to narrow|Arrows move~|Enter choose|"
                                          : "Letter or Enter to choose~Enter choose|Arrows move~|");
    menu_write_hints(list->menu, &hints);
    draw_hints(&list->app->term, text_str(&hints));
    text_free(&hints);
}

static void draw_filter(const struct list *list, struct pen pen)
{
    draw_textf(&pen, A_BOLD, "Find: %s", text_str(&list->filter));
    draw_text(&pen, A_REVERSE, " ");
    draw_text(&pen, A_NORMAL, list->shown.count ? "" : "  nothing matches");
}

/* The rows that the items from `from` up to `to` take. */
static int height_of(const struct list *list, int from, int to, int width)
{
    int rows = 0;

    for (int i = from; i < MIN(to, list->shown.count); i++)
        rows += 1 + rows_under(list->shown.items[i], width);
    return rows;
}

static int rows_wanted(const struct list *list, int width)
{
    int rows = MIN(list->listed, list->menu->filtered ? LINES : LETTERS);

    EACH (const struct view_item, item, list->menu->items)
        rows += item->key || item->unlisted ? 0 : rows_under(item, width);
    return rows;
}

static void draw_items(struct list *list, struct box box)
{
    const struct term *term = &list->app->term;
    const struct box under = {.x = box.x + DETAIL_INDENT,
                              .y = box.y,
                              .width = box.width - DETAIL_INDENT,
                              .height = box.height};
    int row = 0;

    list->top = MIN(list->top, list->current);
    while (list->top < list->current &&
           height_of(list, list->top, list->current + 1, box.width) > box.height)
        list->top++;
    for (list->rows = 0; list->top + list->rows < list->shown.count; list->rows++) {
        const int index = list->top + list->rows;
        const struct view_item *item = list->shown.items[index];
        const int more = rows_under(item, box.width);

        if (row > 0 && row + more >= box.height)
            break;
        draw_item(list, draw_row(term, box, row), index);
        if (more > 0)
            draw_paragraph(term, under, row + 1, draw_colour(item->colour), item->detail);
        row += 1 + more;
    }
}

static void draw_menu(struct list *list)
{
    const struct view *menu = list->menu;
    const struct term *term = &list->app->term;
    const int width = MIN(list->widest, MIN(COLS - 2, MENU_WIDTH_MAX)), inside = width - 4;
    /* A title that is too long for the frame goes inside it. */
    const bool framed = utf8_width(text_str(&menu->title)) + 2 <= inside;
    char *about = text_format("%s%s%s", framed ? "" : text_str(&menu->title), framed ? "" : " ",
                              text_str(&menu->about));
    const int head = draw_rows_for(about, inside) + menu->filtered,
              fixed_rows = head + note_rows(list, inside) + 2;
    const int wanted = CLAMP(rows_wanted(list, inside), 1, LINES - 3 - fixed_rows);
    struct box inner = draw_frame(term,
                                  overlay_place(list->app, menu, width, wanted + fixed_rows,
                                                MIN(wanted, ROWS_MIN) + fixed_rows),
                                  framed ? text_str(&menu->title) : "");

    const int room = MAX(1, inner.height + 2 - fixed_rows);

    draw_paragraph(term, inner, 0, draw_colour(COLOUR_GREY), about);
    if (menu->filtered)
        draw_filter(list, draw_row(term, inner, head - 1));
    draw_items(list, (struct box){
                         .x = inner.x, .y = inner.y + head, .width = inner.width, .height = room});

    char *note =
        list->shown.count ? note_for(list, list->shown.items[list->current], inside) : NULL;
    struct pen pen = {term, inner.x, inner.y + inner.height, inner.x + inner.width};

    draw_paragraph(term, inner, head + room, A_BOLD, note ? note : "");
    draw_right(&pen, draw_colour(COLOUR_GREY), menu->legend ? menu->legend : "");
    if (list->top + list->rows < list->shown.count)
        draw_textf(&pen, A_NORMAL, " %d more ", list->shown.count - list->top - list->rows);
    draw_menu_hints(list);
    free(note);
    free(about);
}

void menu_draw(struct app *app, const struct view *menu, const struct view_item *current)
{
    struct list list = {.app = app, .menu = menu};

    measure(&list);
    apply_filter(&list);
    while (list.current < list.shown.count - 1 && list.shown.items[list.current] != current)
        list.current++;
    draw_menu(&list);
    VEC_FREE(list.shown);
}

/* The index of the item that the key chooses, or -1. */
static int handle_key(struct list *list, int key)
{
    int last = MAX(list->shown.count - 1, 0), step = 0;

    if (key == TERM_ENTER)
        return list->current;
    if (key == TERM_UP || key == TERM_DOWN)
        step = key == TERM_UP ? -1 : 1;
    else if (key == TERM_PAGE_UP || key == TERM_PAGE_DOWN)
        step = key == TERM_PAGE_UP ? -list->rows : list->rows;
    else if (list->menu->filtered && menu_edit_line(&list->app->term, &list->filter, key))
        apply_filter(list);
    else if (owner_of(list, key) >= 0)
        return owner_of(list, key);
    else
        for (int i = list->top; i < MIN(list->top + list->rows, list->shown.count); i++)
            if (letter_of(list, i) == key)
                return i;
    list->current = CLAMP(list->current + step, 0, last);
    return -1;
}

int menu_choose(struct app *app, const struct view *menu, bool (*behind)(struct app *))
{
    struct list list = {.app = app, .menu = menu};
    const struct view_item *chosen = NULL;

    measure(&list);
    apply_filter(&list);
    int key = 0;

    while (!chosen && key != TERM_ESCAPE && key != MENU_NAMES_KEY && !app->done) {
        if (menu->alone ? draw_begin(&app->term) : behind(app))
            draw_menu(&list);
        key = app_wait(app, TERM_FOREVER);
        chosen = view_item_for(menu, key);
        int index = chosen ? -1 : handle_key(&list, key);

        if (index >= 0 && index < list.shown.count && !list.shown.items[index]->refused)
            chosen = list.shown.items[index];
    }
    VEC_FREE(list.shown);
    text_free(&list.filter);
    return chosen                  ? (int)(chosen - menu->items.items)
           : key == MENU_NAMES_KEY ? MENU_NAMES
                                   : MENU_NONE;
}
