#include "ui/draw.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

void draw_init_colours(enum theme theme)
{
    /*
     * The first theme has middle tones, with contrast against both black and white. In the last,
     * good is blue and bad is orange. The final column is for terminals with only eight colours.
     */
    /* clang-format off */
    static const short shades[COLOUR_COUNT][THEME_COUNT + 1] = {
        [COLOUR_GREY]   = {244, 246, 241, 0, 244, -1},
        [COLOUR_RED]    = {167, 203, 160, 0, 202, COLOR_RED},
        [COLOUR_ORANGE] = {166, 215, 166, 0, 172, COLOR_RED},
        [COLOUR_YELLOW] = {136, 221,  94, 0, 142, COLOR_YELLOW},
        [COLOUR_GREEN]  = { 64, 114,  28, 0,  32, COLOR_GREEN},
        [COLOUR_CYAN]   = { 31,  80,  24, 0,  37, COLOR_CYAN},
        [COLOUR_BLUE]   = { 68, 111,  26, 0,  63, COLOR_BLUE},
        [COLOUR_PURPLE] = { 98, 141,  55, 0,  99, COLOR_MAGENTA},
        [COLOUR_PINK]   = {168, 211, 162, 0, 175, COLOR_MAGENTA},
        [COLOUR_BROWN]  = {137, 180,  95, 0, 137, COLOR_YELLOW},
    };
    /* clang-format on */
    const char *no_color = getenv("NO_COLOR");

    /* Curses cannot leave colour once it has begun, so a change to monochrome empties the pairs. */
    if ((theme == THEME_MONOCHROME && COLORS == 0) || (no_color && *no_color) || !has_colors() ||
        start_color() == ERR || use_default_colors() == ERR)
        return;
    for (int colour = COLOUR_PLAIN + 1; colour < COLOUR_COUNT; colour++) {
        bool swapped = theme == THEME_COLOUR_BLIND && colour == COLOUR_GREEN;
        int shade = COLORS == 256 ? shades[colour][theme]
                                  : shades[swapped ? COLOUR_CYAN : colour][THEME_COUNT];
        init_pair((short)colour, (short)(theme == THEME_MONOCHROME ? -1 : shade), -1);
    }
}

attr_t draw_colour(enum colour colour)
{
    return COLORS > 0 ? COLOR_PAIR(colour) : A_NORMAL;
}

bool draw_begin(const struct term *term)
{
    struct box screen = {0, 0, COLS, LINES};

    erase();
    if (COLS >= SCREEN_COLUMNS_MIN && LINES >= SCREEN_ROWS_MIN)
        return true;
    struct pen first = draw_row(term, screen, 0), second = draw_row(term, screen, 1);

    draw_text(&first, A_BOLD, "Too small.");
    draw_textf(&second, A_NORMAL, "Needs %dx%d, has %dx%d.", SCREEN_COLUMNS_MIN, SCREEN_ROWS_MIN,
               COLS, LINES);
    return false;
}

struct pen draw_row(const struct term *term, struct box box, int row)
{
    return (struct pen){term, box.x, box.y + row, row < box.height ? box.x + box.width : box.x};
}

static char *for_terminal(const struct term *term, const char *text)
{
    struct text clean = {0}, ascii = {0};

    utf8_add_printable(&clean, text);
    if (term->utf8)
        return text_take(&clean);
    utf8_add_ascii(&ascii, text_str(&clean));
    text_free(&clean);
    return text_take(&ascii);
}

void draw_text(struct pen *pen, attr_t style, const char *text)
{
    char *shown = for_terminal(pen->term, text);
    int room = pen->right - pen->x;
    bool cut = utf8_width(shown) > room && room > 2;

    shown[utf8_fit(shown, cut ? room - 2 : room)] = '\0';
    if (room > 0) {
        attr_on(style, NULL);
        mvaddstr(pen->y, pen->x, shown);
        addstr(cut ? ".." : "");
        attr_off(style, NULL);
    }
    pen->x = cut ? pen->right : pen->x + utf8_width(shown);
    free(shown);
}

void draw_textf(struct pen *pen, attr_t style, const char *format, ...)
{
    struct text text = {0};
    va_list args;

    va_start(args, format);
    text_vaddf(&text, format, args);
    va_end(args);
    draw_text(pen, style, text_str(&text));
    text_free(&text);
}

void draw_glyph(struct pen *pen, chtype glyph)
{
    if (pen->x < pen->right)
        mvaddch(pen->y, pen->x++, glyph);
}

int draw_paragraph(const struct term *term, struct box box, int row, attr_t style, const char *text)
{
    while (*text && row < box.height) {
        struct pen pen = draw_row(term, box, row++);
        const char *line = text;
        size_t length = utf8_wrap(&text, box.width);

        draw_textf(&pen, style, "%.*s", row < box.height ? (int)length : INT_MAX, line);
    }
    return row;
}

int draw_rows_for(const char *text, int width)
{
    int rows = 0;

    for (; *text; rows++)
        utf8_wrap(&text, width);
    return rows;
}

void draw_right(struct pen *pen, attr_t style, const char *text)
{
    char *shown = for_terminal(pen->term, text);
    struct pen tail = *pen;

    tail.x = MAX(pen->x, pen->right - utf8_width(shown));
    pen->right = *shown ? tail.x - 1 : pen->right;
    draw_text(&tail, style, shown);
    free(shown);
}

/* The first `most` of them, and always the last, which is the way out. Returns their width. */
static int draw_hints_with(struct pen *pen, const char *hints, bool brief, int gap, int most)
{
    int width = -gap;

    while (*hints) {
        const size_t whole = strcspn(hints, "|"), full = strcspn(hints, "~|");
        char *hint = brief && full < whole ? mem_strndup(hints + full + 1, whole - full - 1)
                                           : mem_strndup(hints, full);
        const size_t key = strcspn(hint, " ");

        hints += whole + (hints[whole] == '|');
        if (*hint && (most-- > 0 || !*hints)) {
            width += gap + utf8_width(hint);
            if (pen) {
                draw_textf(pen, A_BOLD, "%.*s", (int)key, hint);
                draw_text(pen, A_NORMAL, hint + key);
                pen->x += gap;
            }
        }
        free(hint);
    }
    return width;
}

void draw_hints(const struct term *term, const char *hints)
{
    enum { HINTS_MAX = 20 };
    struct pen pen = {term, 1, LINES - 1, COLS};
    const int room = COLS - 2;
    const bool brief = draw_hints_with(NULL, hints, false, 2, HINTS_MAX) > room;
    const int gap = draw_hints_with(NULL, hints, brief, 2, HINTS_MAX) > room ? 1 : 2;
    int most = HINTS_MAX;

    while (most > 0 && draw_hints_with(NULL, hints, brief, gap, most) > room)
        most--;
    mvhline(LINES - 1, 0, ' ', COLS);
    draw_hints_with(&pen, hints, brief, gap, most);
}

chtype draw_joint(const struct term *term, unsigned sides)
{
    const chtype joints[] = {
        ACS_HLINE,    ACS_VLINE, ACS_VLINE, ACS_VLINE,    ACS_HLINE,    ACS_LRCORNER,
        ACS_URCORNER, ACS_RTEE,  ACS_HLINE, ACS_LLCORNER, ACS_ULCORNER, ACS_LTEE,
        ACS_HLINE,    ACS_BTEE,  ACS_TTEE,  ACS_PLUS,
    };

    return term->lines ? joints[sides] : (chtype) "-|||-+++-+++-+++"[sides];
}

struct box draw_frame(const struct term *term, struct box box, const char *title)
{
    int right = box.x + box.width - 1, bottom = box.y + box.height - 1;
    struct pen pen = {term, box.x + 1, box.y, right - 1};

    for (int y = box.y; y <= bottom; y++) {
        bool edge = y == box.y || y == bottom;
        unsigned upright = (y > box.y ? JOIN_UP : 0U) | (y < bottom ? JOIN_DOWN : 0U);

        mvhline(y, box.x, edge ? draw_joint(term, JOIN_LEFT) : ' ', box.width);
        mvaddch(y, box.x, draw_joint(term, upright | (edge ? JOIN_RIGHT : 0U)));
        mvaddch(y, right, draw_joint(term, upright | (edge ? JOIN_LEFT : 0U)));
    }
    if (*title)
        draw_textf(&pen, A_BOLD, " %s ", title);
    return (struct box){box.x + 2, box.y + 1, box.width - 4, box.height - 2};
}
