/* What the selected person could do to, for or about someone. */
#include "view/makers.h"

#include "command/command.h"
#include "household/schemes.h"
#include "motive/choice.h"
#include "motive/motives.h"
#include "motive/moves.h"
#include "motive/secrets.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/kin.h"
#include "view/consequences.h"
#include "world/knowledge.h"

enum { FAIR_OFFERED = 5, FOUL_OFFERED = 2, FEUDING_OFFERED = 4, TOPICAL_OFFERED = 2 };

void moves_menu_ask_words(struct view *view, const struct intent *intent)
{
    const struct paper_settings *paper = &view->world->tuning->paper;
    struct view_item *item = &VEC_LAST(view->items);

    if (item->prompt)
        return;
    if (intent->move == paper->notice)
        view_command(item, "notice #%d ", intent->actor)->prompt =
            mem_strdup("The notice is to say: ");
    else if (intent->move == paper->letter_for || intent->move == paper->letter_against)
        view_command(item, "letter #%d %s #%d ", intent->actor,
                     intent->move == paper->letter_for ? "for" : "against", intent->other)
            ->prompt = mem_strdup("Dear Editor, ");
}

static void note_namesake(const struct world *world, const struct intent *intent, person_id id,
                          struct telling *telling)
{
    const struct person *known = world_person(world, id);
    const person_id named[] = {intent->other, intent->third};

    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i] && named[i] != id && known->residency == RESIDENCY_HERE &&
            strcmp(world_person(world, named[i])->first, known->first) == 0)
            person_ids_add(&telling->named, id);
}

/* With a surname for anyone who could be taken for another that the household knows. */
static void write_label(struct world *world, const struct intent *intent, struct text *out)
{
    struct scope scope = choice_scope(world, intent);
    struct telling telling = {0};

    EACH (const person_id, member, *world_members(world)) {
        note_namesake(world, intent, *member, &telling);
        EACH_PTR (const struct bond, bond, world_person(world, *member)->bonds)
            note_namesake(world, intent, bond_other(bond, *member), &telling);
    }
    scope.telling = telling.named.count ? &telling : NULL;
    phrase_write(intent->move->label, &scope, out);
    VEC_FREE(telling.named);
}

static void write_odds(struct world *world, const struct intent *intent, fixed odds,
                       struct text *out)
{
    const struct move_def *move = intent->move;
    const struct scope scope = choice_scope(world, intent);
    struct text proviso = {0};

    if (move->proviso)
        phrase_write(move->proviso, &scope, &proviso);
    text_addf(out, "%s%d%%%s%s, ", move->works && !move->proviso ? "up to " : "",
              fixed_round(100 * odds), proviso.length ? " " : "", text_str(&proviso));
    text_free(&proviso);
}

void moves_menu_add(struct view *view, const struct intent *intent)
{
    struct world *world = view->world;
    struct text label = {0}, why = {0}, detail = {0}, command = {0};
    fixed odds = choice_odds(world, intent);
    int cost = choice_cost(world, intent);
    const struct secret *secret = intrigue_secret(&world->town.intrigue, intent->topic);
    const bool chancy =
        intent->move->fails && !(intent->move->asks && intent->other &&
                                 world_plays(world, world_person(world, intent->other)));

    write_label(world, intent, &label);
    schemes_can_make(world, intent, &why);
    if (chancy)
        write_odds(world, intent, odds, &detail);
    if (intent->move->event->claim)
        text_add(&detail, "can be traced, ");
    if (secret && secret->liar == intent->actor)
        text_add(&detail, "your own lie, ");
    else if (intent->move->topic == TOPIC_THEIRS && secrets_is_hearsay(secret, intent->actor))
        text_add(&detail, "may be false, ");
    if (cost > 0)
        text_addf(&detail, "%s, ", MONEY(cost));
    clock_write_span(&detail, world_body(world, intent->other) ? 0 : intent->move->takes);
    if (schemes_would_miss_work(world, intent))
        text_add(&detail, ", after work");
    else if (!schemes_is_free(world, view->self, NULL))
        text_add(&detail, ", later");
    if (why.length == 0)
        consequences_write(world, intent, !view->viewer.items_only, &detail);
    struct view_item *item = view_add_unless(view, &why, text_str(&label), "%s", text_str(&detail));

    command_write_move(&command, intent);
    item->command = text_take(&command);
    item->move = intent->move;
    item->odds = chancy ? odds : -1;
    item->cost = cost;
    item->colour = intent->move->foul       ? COLOUR_RED
                   : intent->reasons.motive ? COLOUR_ORANGE
                                            : COLOUR_CYAN;
    if (!view->viewer.items_only)
        moves_menu_ask_words(view, intent);
    text_free(&label);
    text_free(&detail);
}

/* Gives what is open, best first, for the caller to free. */
prospect_vec moves_menu_begin(struct view *view, person_id other)
{
    prospect_vec options = choice_towards(view->world, view->self, other);
    struct text busy = {0};

    view->concerns = world_body(view->world, other) ? other : 0;
    if (other)
        text_addf(&view->title, "%s and %s", view->self->first, view_owner(view, other));
    else
        text_addf(&view->title, "What shall %s do?", view->self->first);
    if (other)
        text_addf(&view->about, "%s's standing in town is %d. ",
                  world_person(view->world, other)->first,
                  fixed_round(knowledge_standing(view->world, world_person(view->world, other))));
    if (schemes_is_free(view->world, view->self, &busy))
        text_add(&view->about, "A move shows its odds, cost and time.");
    else
        text_addf(&view->about, "It will be done later: %s.", text_str(&busy));
    if (options.count == 0)
        text_addf(&view->notice, "there is nothing that %s can do there just now.",
                  view->self->first);
    text_free(&busy);
    return options;
}

static void all_moves_menu(struct view *view, int subject)
{
    prospect_vec options = moves_menu_begin(view, subject);

    view->filtered = true;
    EACH (const struct prospect, option, options)
        moves_menu_add(view, &option->intent);
    VEC_FREE(options);
}

/* A lie is listed once, under its victim. */
static bool is_underhand(const struct intent *intent, person_id subject)
{
    return intent->move->foul && (!intent->move->event->claim || intent->third == subject);
}

static void foul_moves_menu(struct view *view, int subject)
{
    prospect_vec options = moves_menu_begin(view, subject);

    EACH (const struct prospect, option, options)
        if (is_underhand(&option->intent, subject))
            moves_menu_add(view, &option->intent);
    VEC_FREE(options);
}

/* Its appeal is so great that it goes first, with or without a motive. */
static bool is_urged(struct view *view, const struct intent *intent)
{
    enum { APPEAL = 50 };
    const struct scope scope = choice_scope(view->world, intent);

    return !intent->move->foul && intent->move->appeal &&
           expr_number(intent->move->appeal, &scope) >= FIXED(APPEAL);
}

static void add_urged(struct view *view, const prospect_vec *options, int *room)
{
    EACH (const struct prospect, option, *options) {
        if (is_urged(view, &option->intent) &&
            schemes_can_put(view->world, &option->intent, NULL)) {
            moves_menu_add(view, &option->intent);
            --*room;
        }
    }
}

/* The best of the fair or of the foul, of those that have a motive behind them or those that do
 * not. Without one, a foul move needs a secret, and one about a third person is left to the full
 * list, as are those that are refused. */
static void add_best(struct view *view, const prospect_vec *options, bool foul, bool moved,
                     int *room)
{
    EACH (const struct prospect, option, *options) {
        const struct intent *intent = &option->intent;

        if (intent->move->foul == foul && (intent->reasons.motive != NULL) == moved &&
            !is_urged(view, intent) &&
            (moved || intent->topic || (!foul && !intent->move->third)) && *room > 0 &&
            schemes_can_put(view->world, intent, NULL)) {
            moves_menu_add(view, intent);
            --*room;
        }
    }
}

static bool is_feud(const struct view *view, person_id other)
{
    return other &&
           (motives_show_ill_will(view->world, view->self, other) ||
            motives_show_ill_will(view->world, world_person(view->world, other), view->self->id));
}

static bool is_friend(const struct view *view, person_id other)
{
    const struct bond *bond =
        other ? bond_between(&view->world->town, view->self->id, other) : NULL;
    const struct label_def *label = bond ? bonds_label(view->world, bond, TRACK_FRIENDSHIP) : NULL;

    return label && label->arrives > 0;
}

/* It makes peace with them, hits back at them, or turns on a secret. */
static bool bears_on_feud(const struct world *world, const struct intent *intent, person_id enemy)
{
    if (intent->third && intent->third != enemy)
        return false;
    EACH (const struct motive_def, motive, world->tuning->motives)
        if (motive->hostile && amount_of(&intent->move->advertise, motive, 0) > 0)
            return true;
    return intent->move->answers || (intent->topic && intent->move->topic != TOPIC_SCANDAL);
}

static void add_feuding(struct view *view, const prospect_vec *options, person_id enemy, bool foul)
{
    int room = FEUDING_OFFERED;

    EACH (const struct prospect, option, *options) {
        if (room > 0 && option->intent.move->foul == foul &&
            bears_on_feud(view->world, &option->intent, enemy) &&
            schemes_can_put(view->world, &option->intent, NULL)) {
            moves_menu_add(view, &option->intent);
            room--;
        }
    }
}

static bool is_friendly(const struct world *world, const struct move_def *move)
{
    bool warm = false;

    EACH (const struct motive_def, motive, world->tuning->motives) {
        if (amount_of(&move->advertise, motive, 0) <= 0)
            continue;
        if (motive->hostile)
            return false;
        warm = warm || motive->warm;
    }
    return warm && !move->foul && !move->third;
}

static void add_friendly(struct view *view, const prospect_vec *options, int room)
{
    EACH (const struct prospect, option, *options) {
        if (room > 0 && is_friendly(view->world, option->intent.move) &&
            schemes_can_put(view->world, &option->intent, NULL)) {
            moves_menu_add(view, &option->intent);
            room--;
        }
    }
}

/* The fair moves that turn on a secret, and are not listed as friendly. */
static void add_topical(struct view *view, const prospect_vec *options)
{
    int room = TOPICAL_OFFERED;

    EACH (const struct prospect, option, *options) {
        const struct intent *intent = &option->intent;

        if (room > 0 && intent->topic && !intent->move->foul &&
            !is_friendly(view->world, intent->move) && schemes_can_put(view->world, intent, NULL)) {
            moves_menu_add(view, intent);
            room--;
        }
    }
}

void moves_menu_add_open(struct view *view, const struct move_def *move, person_id other)
{
    prospect_vec options = choice_towards(view->world, view->self, other);

    EACH (const struct prospect, option, options)
        if (option->intent.move == move)
            moves_menu_add(view, &option->intent);
    VEC_FREE(options);
}

void moves_menu_add_friendly(struct view *view, person_id other, int room)
{
    if (is_feud(view, other))
        return;
    prospect_vec options = choice_towards(view->world, view->self, other);

    add_friendly(view, &options, room);
    VEC_FREE(options);
}

void friendly_menu(struct view *view, int subject)
{
    if (!view->self)
        return;
    prospect_vec options = moves_menu_begin(view, subject);

    add_friendly(view, &options, FAIR_OFFERED);
    view_link_to(view_add(view, "Something else", "%s", ""), moves_menu, subject);
    VEC_FREE(options);
}

void moves_menu(struct view *view, int subject)
{
    if (view->self && view->viewer.items_only)
        all_moves_menu(view, subject);
    if (!view->self || view->viewer.items_only)
        return;
    prospect_vec options = moves_menu_begin(view, subject);

    int fair_room = FAIR_OFFERED, foul_room = is_friend(view, subject) ? 0 : FOUL_OFFERED, foul = 0;

    if (is_feud(view, subject)) {
        add_feuding(view, &options, subject, false);
        add_feuding(view, &options, subject, true);
    } else if (subject && world_is_rivals(view->world, world_person(view->world, subject))) {
        add_friendly(view, &options, FAIR_OFFERED);
        add_topical(view, &options);
    } else {
        add_urged(view, &options, &fair_room);
        add_best(view, &options, false, true, &fair_room);
        add_best(view, &options, true, true, &foul_room);
        add_best(view, &options, false, false, &fair_room);
        add_best(view, &options, true, false, &foul_room);
    }
    EACH (const struct prospect, option, options)
        foul += is_underhand(&option->intent, subject);
    const int listed = view->items.count;

    if (foul > 0)
        view_link_to(view_add(view, "Something underhand", "%d way%s", foul, foul == 1 ? "" : "s"),
                     foul_moves_menu, subject)
            ->letter = 'u';
    if (options.count > listed)
        view_link_to(view_add(view, "Something else", "every move, fair and foul"), all_moves_menu,
                     subject)
            ->letter = 'x';
    VEC_FREE(options);
}

void traced_lie_menu(struct view *view, int subject)
{
    struct world *world = view->world;
    const struct secret *lie = intrigue_secret(&world->town.intrigue, subject);

    if (!lie || !view->self) {
        text_add(&view->notice, "that story is over and done with.");
        return;
    }
    text_addf(&view->title, "%s's lie", view_owner(view, lie->liar));
    text_add(&view->about, "The town will know who made it up, and stop believing it.");
    EACH (const struct move_def, move, world->tuning->moves)
        if (move->topic == TOPIC_THEIR_LIE)
            moves_menu_add(view,
                           &(struct intent){move, view->self->id, lie->liar, .topic = subject});
    view_link_to(view_add(view, "Something else", "make it up, or hit back"), moves_menu,
                 lie->liar);
}
