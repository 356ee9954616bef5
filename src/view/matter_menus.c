#include "view/matter_menus.h"

/* Of a [matter]. */
static void remedies_menu(struct view *view, int subject)
{
    actions_menu_add_remedies(view, &view->world->tuning->matters.items[subject].actions, 0);
}

/* Of one that is about things. */
static void tending_menu(struct view *view, int subject)
{
    const struct matter_def *def = &view->world->tuning->matters.items[subject];

    text_add(&view->title, "Who will see to all of it?");
    EACH (const person_id, id, *world_members(view->world)) {
        const struct body *body = scene_body(player_home(view->world->player), *id);

        if (body && body->stage >= view->world->tuning->household.able)
            view_command(view_add(view, world_person(view->world, *id)->first, "%s",
                                  body_out(body) ? "once back" : ""),
                         "tend #%d %s", *id, def->sym.id)
                ->takes_time = true;
    }
}

/* Of the matters about this person that name their moves. */
static void fitting_moves_menu(struct view *view, int subject)
{
    const struct scope scope = {view->world, view->self->id, .other = subject};

    text_addf(&view->title, "%s and %s", view->self->first, view_owner(view, subject));
    EACH (const struct matter_def, def, view->world->tuning->matters) {
        if (def->moves.count == 0 || !def->about || !expr_holds(def->when, &scope) ||
            expr_number(def->about, &scope) <= 0)
            continue;
        phrase_write(def->text, &scope, &view->about);
        text_add(&view->about, ". ");
        EACH_PTR (const struct move_def, move, def->moves)
            moves_menu_add_open(view, move, subject);
    }
    if (view->items.count == 0)
        text_addf(&view->notice, "%s has done all that can be done for now.", view->self->first);
}

person_id matter_menus_concerned(struct scope scope, const struct expr *about)
{
    person_id best = 0;
    fixed most = 0;

    EACH_PTR (const struct bond, bond, world_person(scope.world, scope.actor)->bonds) {
        scope.other = bond_other(bond, scope.actor);
        const fixed score = expr_number(about, &scope);

        if (score > most && world_person(scope.world, scope.other)->residency == RESIDENCY_HERE) {
            most = score;
            best = scope.other;
        }
    }
    return best;
}

struct candidate {
    person_id id;
    fixed score;
};

static int likeliest_first(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;

    return a->score != b->score ? ORDER(b->score, a->score) : ORDER(a->id, b->id);
}

/* Of a [matter] with one move: that, towards each of those whom it could be about. */
static void candidates_menu(struct view *view, int subject)
{
    enum { MOST = 8 };
    const struct matter_def *def = &view->world->tuning->matters.items[subject];
    VEC(struct candidate) candidates = {0};

    EACH_PTR (const struct bond, bond, view->self->bonds) {
        const person_id id = bond_other(bond, view->self->id);
        const fixed score =
            expr_number(def->about, &(struct scope){view->world, view->self->id, .other = id});

        if (score > 0 && world_person(view->world, id)->residency == RESIDENCY_HERE)
            VEC_PUSH(candidates, (struct candidate){id, score});
    }
    VEC_SORT(candidates, likeliest_first);
    text_addf(&view->title, "Whom shall %s try?", view->self->first);
    for (int i = 0; i < MIN(candidates.count, MOST); i++)
        moves_menu_add_open(view, def->moves.items[0], candidates.items[i].id);
    if (view->items.count == 0)
        text_addf(&view->notice, "%s has done all that can be done for now.", view->self->first);
    VEC_FREE(candidates);
}

struct view_link matter_menus_link(const struct matter_def *def, person_id other)
{
    if (def->buy)
        return (struct view_link){placing_menu, def->buy->sym.index};
    if (def->moves.count == 1 && other)
        return (struct view_link){candidates_menu, def->sym.index};
    if (def->moves.count > 0 && other)
        return (struct view_link){fitting_moves_menu, other};
    if (def->actions.count > 0)
        return (struct view_link){def->things ? tending_menu : remedies_menu, def->sym.index};
    return (struct view_link){other && !def->screen ? moves_menu : household_page,
                              def->screen ? 0 : other};
}
