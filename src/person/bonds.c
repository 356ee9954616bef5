#include "person/bonds.h"

#include <stdlib.h>

#include "person/age.h"
#include "person/kin.h"
#include "person/traits.h"
#include "world/prose.h"

static bool is_ours(const struct world *world, const struct bond *bond)
{
    return world_plays(world, world_person(world, bond->a)) ||
           world_plays(world, world_person(world, bond->b));
}

static bool decays(const struct world *world, const struct bond *bond, int64_t units)
{
    bool once_played =
        world_person(world, bond->a)->dynasty || world_person(world, bond->b)->dynasty;

    return is_ours(world, bond) ||
           (once_played && llabs(units) <= drift_from_points(world->tuning->bonds.former_range));
}

/* Moves towards 0 for one band of the table, or for as long as there is time. */
static int64_t decay_band(const curve *table, int64_t units, simtime *left)
{
    int at = 0;

    while (at < table->count - 1 && drift_from_points(table->items[at].x) < units + (units < 0))
        at++;
    int64_t rate = drift_from_points(table->items[at].y) / DAY;
    int64_t edge = 0;

    if (units > 0 && at > 0)
        edge = MAX(0, drift_from_points(table->items[at - 1].x));
    else if (units < 0 && at < table->count - 1)
        edge = MIN(0, drift_from_points(table->items[at].x));
    simtime needed = rate > 0 ? (llabs(units - edge) + rate - 1) / rate : NEVER;
    simtime spent = MIN(needed, *left);

    *left -= spent;
    return spent == needed ? edge : units - ORDER(units, 0) * MAX(rate, 0) * spent;
}

static int64_t units_of(const struct world *world, const struct bond *bond, enum track track)
{
    const struct bonds_settings *settings = &world->tuning->bonds;
    int64_t units = bond->tracks[track].value;
    simtime left = world->now - bond->tracks[track].changed - settings->rest;

    while (left > 0 && units != 0 && decays(world, bond, units))
        units = decay_band(track == TRACK_ROMANCE ? &settings->romance_decay
                                                  : &settings->friendship_decay,
                           units, &left);
    return units;
}

fixed bonds_level(const struct world *world, const struct bond *bond, enum track track)
{
    return bond ? units_of(world, bond, track) * FIXED_ONE / DRIFT_POINT : 0;
}

static int label_index(const struct bond *bond, const struct label_def *label)
{
    int at = bond->labels.count - 1;

    while (at >= 0 && bond->labels.items[at] != label)
        at--;
    return at;
}

/* Whether a level of its track is at a mark or beyond it, away from 0. */
static bool reaches(const struct world *world, const struct bond *bond,
                    const struct label_def *label, fixed level, fixed mark)
{
    return (label->arrives < 0 ? level <= mark : level >= mark) &&
           (!label->with || bonds_has_label(world, bond, label->with));
}

static bool earns(const struct world *world, const struct bond *bond, const struct label_def *label,
                  fixed level)
{
    return reaches(world, bond, label, level, label->arrives);
}

static bool keeps(const struct world *world, const struct bond *bond, const struct label_def *label,
                  fixed level)
{
    return reaches(world, bond, label, level, label->leaves + ORDER(label->arrives, 0));
}

bool bonds_has_label(const struct world *world, const struct bond *bond,
                     const struct label_def *label)
{
    return bond && label_index(bond, label) >= 0 &&
           keeps(world, bond, label, bonds_level(world, bond, label->track));
}

const struct label_def *bonds_label(const struct world *world, const struct bond *bond,
                                    enum track track)
{
    const struct label_def *shown = NULL;

    EACH (const struct label_def, label, world->tuning->labels)
        if (label->track == track && bonds_has_label(world, bond, label))
            shown = label;
    return shown;
}

event_id bonds_record(struct world *world, struct bond *bond, person_id first,
                      const struct event_def *kind)
{
    struct event event = {.kind = kind, .cause = bond->history.count ? VEC_LAST(bond->history) : 0};

    VEC_PUSH(event.people, first);
    VEC_PUSH(event.people, bond_other(bond, first));
    event_id id = world_record(world, event);
    VEC_PUSH(bond->history, id);
    return id;
}

person_id bonds_draw(const struct scope *scope, const struct expr *weight, bool residents)
{
    struct scope pair = *scope;
    person_id drawn = 0;
    int64_t total = 0;

    EACH_PTR (const struct bond, bond, world_person(scope->world, scope->actor)->bonds) {
        pair.other = bond_other(bond, scope->actor);
        if ((!residents || world_person(scope->world, pair.other)->residency == RESIDENCY_HERE) &&
            pcg_offer(scope->dice, &total, expr_number(weight, &pair)))
            drawn = pair.other;
    }
    return drawn;
}

/* One of the household, if either is. */
static person_id first_named(const struct world *world, const struct bond *bond)
{
    bool swap = world_plays(world, world_person(world, bond->b)) &&
                !world_plays(world, world_person(world, bond->a));

    return swap ? bond->b : bond->a;
}

/* A pair who waver about a label's edge have not gained it afresh. */
static bool is_regained(const struct world *world, const struct bond *bond,
                        const struct label_def *label)
{
    enum { LATELY = 3 * DAY };

    for (int i = label->event ? bond->history.count - 1 : -1; i >= 0; i--) {
        const struct event *event = chronicle_event(&world->chronicle, bond->history.items[i]);

        if (!label->once && world->now - event->time >= LATELY)
            return false;
        if (event->kind == label->event)
            return true;
    }
    return false;
}

static void change_label(struct world *world, struct bond *bond, const struct label_def *label,
                         bool gained, bool aloud)
{
    person_id first = first_named(world, bond);
    struct scope scope = {.world = world, .actor = first, .other = bond_other(bond, first)};
    bool both_here = world_person(world, bond->a)->residency == RESIDENCY_HERE &&
                     world_person(world, bond->b)->residency == RESIDENCY_HERE;

    if (gained)
        VEC_PUSH(bond->labels, label);
    else
        VEC_REMOVE(bond->labels, label_index(bond, label));
    if (!both_here ||
        (gained && label->once && (!is_ours(world, bond) || is_regained(world, bond, label))))
        return;
    if (aloud && is_ours(world, bond)) {
        struct scene *was = world->scene;

        world_focus_on(world, first);
        if (gained && label->track == TRACK_FRIENDSHIP)
            prose_say_in_passing(&label->gained, &scope, TONE_NEWS);
        else
            prose_say(gained ? &label->gained : &label->lost, &scope, TONE_NEWS);
        world_focus(world, was);
    }
    /* Nobody reports that a couple have become friends, or a married one fallen in love. */
    const struct person *one = world_person(world, first);
    const bool old_news =
        !label->once && one->partner == scope.other &&
        (label->track == TRACK_ROMANCE ? one->tie == TIE_MARRIED : label->arrives > 0);

    if (gained && label->event && !old_news && !is_regained(world, bond, label))
        bonds_record(world, bond, first, label->event);
}

static void review_labels(struct world *world, struct bond *bond)
{
    const fixed levels[TRACK_COUNT] = {bonds_level(world, bond, TRACK_FRIENDSHIP),
                                       bonds_level(world, bond, TRACK_ROMANCE)};
    bool fell[TRACK_COUNT] = {0}; /* one fall is told once, however many labels it costs */

    EACH (const struct label_def, label, world->tuning->labels) {
        bool listed = label_index(bond, label) >= 0;

        if (listed ? !keeps(world, bond, label, levels[label->track])
                   : !label->asked && earns(world, bond, label, levels[label->track])) {
            change_label(world, bond, label, !listed, !listed || !fell[label->track]);
            fell[label->track] |= listed && label->lost.count > 0;
        }
    }
}

static bool bears_ill_will(const struct world *world, const struct person *holder, person_id about)
{
    EACH (const struct motive, motive, holder->motives)
        if (motive->about == about && motive->def->hostile && !motive->def->hidden &&
            motive_strength(motive, clock_day(world->now)) >= world->tuning->intrigue.spur)
            return true;
    return false;
}

/* Time does not mend a quarrel that the other is keeping up. */
static void keep_up_quarrel(const struct world *world, struct bond *bond, person_id member)
{
    if (bond->tracks[TRACK_FRIENDSHIP].value < 0 &&
        bears_ill_will(world, world_person(world, bond_other(bond, member)), member))
        bond->tracks[TRACK_FRIENDSHIP] =
            (struct bond_track){units_of(world, bond, TRACK_FRIENDSHIP), world->now};
}

/* Nobody else's relationships decay past a label's edge. */
void bonds_review(struct world *world)
{
    EACH (const person_id, member, *world_members(world))
        EACH_PTR (struct bond, bond, world_person(world, *member)->bonds) {
            keep_up_quarrel(world, bond, *member);
            review_labels(world, bond);
        }
}

void bonds_set_label(struct world *world, struct bond *bond, const struct label_def *label,
                     bool wanted)
{
    review_labels(world, bond);
    if (wanted != (label_index(bond, label) >= 0) &&
        (!wanted || earns(world, bond, label, bonds_level(world, bond, label->track))))
        change_label(world, bond, label, wanted, true);
}

static void put_track(const struct world *world, struct bond *bond, enum track track, int64_t units)
{
    if (track == TRACK_ROMANCE && !kin_allows_romance(world, world_person(world, bond->a),
                                                      world_person(world, bond->b), NULL))
        units = 0;
    bond->tracks[track] = (struct bond_track){CLAMP(units, -DRIFT_LIMIT, DRIFT_LIMIT), world->now};
}

/* A label that was lost to decay must be earned again in full. If it now is, nothing is said. */
static void change_track(struct world *world, struct bond *bond, enum track track, int64_t units)
{
    for (int i = decays(world, bond, 0) ? bond->labels.count - 1 : -1; i >= 0; i--) {
        const struct label_def *label = bond->labels.items[i];
        const bool regained = label->track == track && !label->asked &&
                              earns(world, bond, label, units * FIXED_ONE / DRIFT_POINT);

        if (!regained && !keeps(world, bond, label, bonds_level(world, bond, label->track)))
            change_label(world, bond, label, false, true);
    }
    put_track(world, bond, track, units);
    review_labels(world, bond);
}

void bonds_set(struct world *world, struct bond *bond, enum track track, fixed level)
{
    change_track(world, bond, track, drift_from_points(level));
}

void bonds_shift(struct world *world, struct bond *bond, enum track track,
                 const struct shift_def *shift)
{
    const struct person *a = world_person(world, bond->a), *b = world_person(world, bond->b);
    fixed change = curve_step(&shift->by, bonds_level(world, bond, track));

    if (change > 0) {
        change =
            fixed_mul(change, (age_stage(world, a)->bonding + age_stage(world, b)->bonding) / 2);
        change = fixed_mul(change, curve_at(&world->tuning->bonds.compatibility,
                                            FIXED(traits_compatibility(world, a, b))));
    }
    change_track(world, bond, track, units_of(world, bond, track) + drift_from_points(change));
}

void bonds_preset(const struct world *world, struct bond *bond, enum track track, fixed level)
{
    put_track(world, bond, track, drift_from_points(level));
    const fixed levels[TRACK_COUNT] = {bonds_level(world, bond, TRACK_FRIENDSHIP),
                                       bonds_level(world, bond, TRACK_ROMANCE)};

    bond->labels.count = 0;
    EACH (const struct label_def, label, world->tuning->labels)
        if (!label->asked && earns(world, bond, label, levels[label->track]))
            VEC_PUSH(bond->labels, label);
}

static int starting_friendship(const struct world *world, const struct person *a,
                               const struct person *b, bool kin)
{
    const struct bonds_settings *settings = &world->tuning->bonds;

    if (a->partner == b->id)
        return settings->partners;
    if (kin)
        return settings->kin;
    return a->household && a->household == b->household ? settings->housemates : 0;
}

struct bond *bonds_meet_at(struct world *world, struct person *a, struct person *b,
                           const struct place_def *place)
{
    struct bond *bond = bond_between(&world->town, a->id, b->id);

    if (bond)
        return bond;
    bool kin = kin_close(world, a, b);
    int friendship = starting_friendship(world, a, b, kin);

    bond = mem_alloc(sizeof *bond);
    *bond = (struct bond){.a = MIN(a->id, b->id),
                          .b = MAX(a->id, b->id),
                          .settled = world->now,
                          .spoke = world->now - DAY,
                          .place = world->bonds.count};
    bond->tracks[TRACK_ROMANCE].changed = world->now;
    if (a->partner == b->id)
        put_track(world, bond, TRACK_ROMANCE, friendship * DRIFT_POINT);
    bonds_preset(world, bond, TRACK_FRIENDSHIP, FIXED(friendship));
    VEC_PUSH(world->bonds, bond);
    bond_link(&world->town, bond);
    if (a->household && b->household && a->partner != b->id && !kin &&
        !(world_plays(world, a) && world_plays(world, b))) {
        event_id met =
            bonds_record(world, bond, first_named(world, bond), world->tuning->bonds.met);
        chronicle_event(&world->chronicle, met)->place = place;
    }
    return bond;
}

struct bond *bonds_meet(struct world *world, struct person *a, struct person *b)
{
    return bonds_meet_at(world, a, b, a->body && b->body ? world->scene->lot.place : NULL);
}

void bonds_forget(struct world *world, struct bond *bond)
{
    struct bond *last = world->bonds.items[--world->bonds.count];

    world->bonds.items[bond->place] = last;
    last->place = bond->place;
    bond_unlink(&world->town, bond);
    bond_free(bond);
}
