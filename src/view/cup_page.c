/* The players' cup: who is winning it, and what could be done about them. */
#include "view/makers.h"

#include "household/cup.h"
#include "household/weak_points.h"
#include "motive/choice.h"

enum { WEAK_POINTS_LISTED = 5, PLACES_SUMMED_UP = 3, CLOSING_DAYS = 2 };

static const char *name_of(const struct world *world, const struct player *player)
{
    return player == world->player ? "you" : player->name;
}

static void write_term(const struct world *world, struct text *out)
{
    const int days = cup_days_left(world);

    text_addf(out, "%s and %s, for %s. ", world->cup->name, MONEY(world->cup->prize),
              world->cup->goal);
    text_capitalise(out, 0);
    if (days == 1)
        text_add(out, "It ends tonight.");
    else
        text_addf(out, "%d days left.", days);
}

static void write_gain(const struct world *world, const struct cup_place *place, struct text *out)
{
    text_add(out, place->gain > 0 ? "+" : "");
    cup_write_amount(world->cup, place->gain, out);
}

static void write_next(const struct world *world, struct text *out)
{
    const struct tuning *tuning = world->tuning;
    const struct cup_def *next =
        &tuning->cups.items[(world->cup->sym.index + 1) % tuning->cups.count];

    text_addf(out, "Next comes %s, for %s.", next->name, next->goal);
}

/* Whoever is behind is told what it would take, and near the end what else there is to play for. */
static void write_chase(const struct world *world, const cup_place_vec *places, struct text *out)
{
    const int shortfall = cup_shortfall(world, places, world->player);

    if (shortfall == 0)
        return;
    text_add(out, " Another ");
    cup_write_amount(world->cup, shortfall, out);
    text_add(out, " today would win it, as things stand.");
    if (cup_days_left(world) > CLOSING_DAYS)
        return;
    text_add(out, " ");
    write_next(world, out);
}

/* The scores of the first few and of the viewer, each with the gain that tonight adds to it. */
static void write_race(struct world *world, struct text *out)
{
    cup_place_vec places = cup_places(world);
    const bool level = !cup_leaders(&places) && places.items[0].gain == 0;

    text_add(out, level ? " All are level" : " Scores: ");
    for (int i = 0; i < places.count && !level; i++) {
        const struct cup_place *place = &places.items[i];

        if (i >= PLACES_SUMMED_UP && place->player != world->player)
            continue;
        text_addf(out, "%s%s %d (", i ? ", " : "", name_of(world, place->player), place->score);
        if (i == 0 || !world->cup->unit)
            write_gain(world, place, out);
        else
            text_addf(out, "%+d", place->gain);
        text_add(out, i ? ")" : " a night)");
    }
    text_add(out, ".");
    if (!level)
        write_chase(world, &places, out);
    VEC_FREE(places);
}

const char *cup_page_summary(struct view *view)
{
    struct text text = {0};

    if (!cup_at_stake(view->world))
        return NULL;
    write_term(view->world, &text);
    write_race(view->world, &text);
    const char *line = view_string(view, "%s", text_str(&text));

    text_free(&text);
    return line;
}

static void add_places(struct view *view)
{
    struct world *world = view->world;
    cup_place_vec places = cup_places(world);
    struct text gain = {0};

    page_addf(&view->page, COLOUR_GREY, "%*s %7s %15s", 8 + PLAYER_NAME_MAX, "", "Score",
              "Gain so far");
    for (int i = 0; i < places.count; i++) {
        const struct cup_place *place = &places.items[i];
        const int cups = place->player->cups;

        text_clear(&gain);
        write_gain(world, place, &gain);
        page_addf(&view->page, place->player == world->player ? COLOUR_YELLOW : COLOUR_PLAIN,
                  "%-8s%-*s %7d %15s%s", i < cup_leaders(&places) ? "Leading" : "", PLAYER_NAME_MAX,
                  name_of(world, place->player), place->score, text_str(&gain),
                  cups ? view_string(view, "   %d cup%s won", cups, cups == 1 ? "" : "s") : "");
    }
    text_free(&gain);
    VEC_FREE(places);
}

/* Never 0. Their order can change between a list's being printed and a choice from it. */
static int subject_for(const struct weak_point *point)
{
    const int parts[] = {point->def->sym.index, point->intent.other, point->intent.topic};

    return (int)(text_hash(TEXT_HASH_START, parts, sizeof parts) & INT32_MAX) | 1;
}

/* With no subject, it is the first. */
void weak_point_menu(struct view *view, int subject)
{
    weak_point_vec points = weak_points_list(view->world);
    int at = 0;

    while (subject && at < points.count && subject_for(&points.items[at]) != subject)
        at++;
    if (view->self && at < points.count) {
        const struct weak_point *point = &points.items[at];
        struct intent intent = point->intent;

        view->self = world_person(view->world, intent.actor);
        text_addf(&view->title, "%s and %s", view->self->first, view_owner(view, intent.other));
        weak_points_write(view->world, point, &view->about);
        EACH_PTR (const struct move_def, move, point->def->moves) {
            intent.move = move;
            intent.topic = move->topic == TOPIC_NONE ? 0 : point->intent.topic;
            if (choice_allows(view->world, &intent, NULL))
                moves_menu_add(view, &intent);
        }
        view_link_to(view_add(view, "Something else", "a note, a deal or another move"), deal_menu,
                     intent.other);
        view_link_to(view_add(view, "The cup", "who leads, and other weak points"), cup_page, 0);
    } else {
        text_add(&view->notice, subject ? "that is no longer so."
                                        : "you know of nothing to use against another player.");
    }
    VEC_FREE(points);
}

static void add_weak_points(struct view *view)
{
    weak_point_vec points = weak_points_list(view->world);
    const int listed = MIN(points.count, WEAK_POINTS_LISTED);
    struct text text = {0};

    if (listed > 0) {
        page_add_gap(&view->page);
        page_add_heading(&view->page, COLOUR_CYAN, "Weak points");
    }
    for (int i = 0; i < listed; i++) {
        text_clear(&text);
        weak_points_write(view->world, &points.items[i], &text);
        view_link_to(view_add_key(view, (char)('1' + i), text_str(&text),
                                  i            ? NULL
                                  : listed > 1 ? view_string(view, "1-%d use one", listed)
                                               : "1 use it"),
                     weak_point_menu, subject_for(&points.items[i]));
        page_add_hanging(&view->page, COLOUR_PLAIN, 3,
                         view_string(view, "%s%s", view_mark_last(view, 2), text_str(&text)));
    }
    text_free(&text);
    VEC_FREE(points);
}

void cup_page(struct view *view, int subject)
{
    const struct cup_def *def = cup_at_stake(view->world);
    struct text term = {0};

    (void)subject;
    if (!def) {
        text_add(&view->notice, "there is a cup only when two or more play in one town.");
        return;
    }
    const struct view_link way = view_screen(view, def->screen);

    write_term(view->world, &term);
    page_add_title(&view->page, "The players' cup");
    page_addf(
        &view->page, COLOUR_PLAIN,
        "%s %s Every night adds the gain so far to the score, so what is done early counts most.",
        text_str(&term), def->advice);
    page_add_gap(&view->page);
    add_places(view);
    page_add_gap(&view->page);
    text_clear(&term);
    write_next(view->world, &term);
    page_addf(&view->page, COLOUR_GREY, "%s", text_str(&term));
    if (view->self)
        add_weak_points(view);
    if (view->self && way.make)
        view_link_to(view_add_key(view, 'a', "Set about winning it", "a set about it"), way.make,
                     way.subject);
    text_free(&term);
}
