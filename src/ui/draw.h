/* Putting text and lines on the screen, in colours that suit light and dark terminals alike. */
#ifndef PORCHLIGHT_UI_DRAW_H
#define PORCHLIGHT_UI_DRAW_H

#include "tuning/values.h"
#include "ui/term.h"
#include "view/config.h"

enum { SCREEN_COLUMNS_MIN = 80, SCREEN_ROWS_MIN = 24, SCREEN_COLUMNS_WIDE = 120 };

struct box {
    int x, y, width, height;
};

/* Writes along one row, and cuts what would pass `right`. */
struct pen {
    const struct term *term;
    int x, y, right;
};

/* The terminal's own background and palette are left alone. */
void draw_init_colours(enum theme theme);
attr_t draw_colour(enum colour colour);

/* Clears the screen. If it is too small, says so and returns false. */
bool draw_begin(const struct term *term);

struct pen draw_row(const struct term *term, struct box box, int row);
void draw_text(struct pen *pen, attr_t style, const char *text);
void draw_textf(struct pen *pen, attr_t style, const char *format, ...) PRINTF_LIKE(3, 4);

void draw_glyph(struct pen *pen, chtype glyph);
/* Wrapped, from a row of a box and as far as that goes. Returns the row after it. */
int draw_paragraph(const struct term *term, struct box box, int row, attr_t style,
                   const char *text);
int draw_rows_for(const char *text, int width);
/* Against the right edge, which then moves in to keep later text clear of it. */
void draw_right(struct pen *pen, attr_t style, const char *text);

/*
 * The last row: "key what|key what", with the keys emphasised. For want of room, "long~short" is
 * given in its short form, which may be empty, and then whole hints are dropped from the right.
 */
void draw_hints(const struct term *term, const char *hints);

/* The line-drawing character that joins these sides. */
enum { JOIN_UP = 1, JOIN_DOWN = 2, JOIN_LEFT = 4, JOIN_RIGHT = 8 };
chtype draw_joint(const struct term *term, unsigned sides);

/* An empty frame with a title. Returns the space inside it. */
struct box draw_frame(const struct term *term, struct box box, const char *title);

#endif
