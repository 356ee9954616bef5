/* A full screen of text that scrolls. Time stands still meanwhile. */
#ifndef PORCHLIGHT_UI_PAGER_H
#define PORCHLIGHT_UI_PAGER_H

#include "paper/page.h"
#include "ui/app.h"

struct pager {
    /* Fills the page, which has the screen's width. Called again whenever that may have changed. */
    void (*compose)(struct app *app, struct page *page, const void *subject);
    const void *subject;
    const char *hints; /* for the keys below, as draw_hints() takes them, ending in '|' */
    const char *keys;  /* these close it too; the left and right arrows count as < and > */
    bool from_end;
};

/* Returns the key that closed it: one of `keys`, or TERM_ESCAPE. */
int pager_show(struct app *app, struct pager pager);
/* A page about the selected person, where Tab moves on to the next, and `key` closes it. */
void pager_show_members(struct app *app,
                        void (*compose)(struct app *, struct page *, const void *person), char key);

#endif
