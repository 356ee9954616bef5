/* Rule words for a played family's feud. */
#include "household/words.h"

#include "household/feud.h"
#include "person/kin.h"
#include "world/scope.h"

/* Of the two people in a call. With neither played, its feud is null. */
struct sides {
    struct person *ours, *theirs;
    struct feud *feud;
};

static struct sides sides_of(const struct call *call)
{
    const struct world *world = call->scope->world;
    struct person *self = call_person(call), *other = world_person(world, scope_counterpart(call));

    return feud_of(world, self) ? (struct sides){self, other, feud_of(world, self)}
                                : (struct sides){other, self, feud_of(world, other)};
}

/* A blank one, for anyone who has none. */
static const struct feud *their_feud(const struct call *call)
{
    static const struct feud none;
    const struct feud *feud = feud_of(call->scope->world, call_person(call));

    return feud ? feud : &none;
}

static fixed read_feuding(const struct call *call)
{
    return their_feud(call)->enemy != 0;
}

static fixed read_bouts_won(const struct call *call)
{
    return FIXED(their_feud(call)->won);
}

static fixed read_bouts_lost(const struct call *call)
{
    return FIXED(their_feud(call)->lost);
}

static fixed read_until_bout(const struct call *call)
{
    return read_feuding(call) ? FIXED(feud_rest(call->scope->world, their_feud(call))) : 0;
}

static fixed read_feud_record(const struct call *call)
{
    return FIXED(their_feud(call)->record);
}

static void write_rival_surnames(const struct call *call, struct text *out)
{
    if (read_feuding(call))
        text_add_family(out, world_person(call->scope->world, their_feud(call)->enemy)->last);
}

static void write_first_enemy(const struct call *call, struct text *out)
{
    if (read_feuding(call))
        town_write_owner(&call->scope->world->town, their_feud(call)->enemy, out);
}

static fixed read_at_feud(const struct call *call)
{
    const struct sides sides = sides_of(call);

    return feud_is_rival(call->scope->world, sides.feud, sides.theirs);
}

static fixed read_faces_champion(const struct call *call)
{
    const struct sides sides = sides_of(call);

    return sides.feud && sides.theirs && sides.feud->champion == sides.theirs->id &&
           read_at_feud(call);
}

static fixed read_began_feud(const struct call *call)
{
    const struct sides sides = sides_of(call);

    return sides.feud && sides.theirs && sides.feud->enemy == sides.theirs->id;
}

static void write_rival_tie(const struct call *call, struct text *out)
{
    const struct world *world = call->scope->world;
    const struct sides sides = sides_of(call);

    if (!read_at_feud(call)) {
        text_add(out, "of the other house");
        return;
    }
    const struct person *enemy = world_person(world, sides.feud->enemy);
    const char *kin = kin_name(world, enemy, sides.theirs);

    if (!kin && sides.theirs && strcmp(enemy->last, sides.theirs->last) == 0)
        kin = "cousin";
    text_add(out, kin ? "" : "who sides with ");
    town_write_owner(&world->town, sides.feud->enemy, out);
    text_addf(out, "'s %s", kin ? kin : "family");
}

static void run_win_bout(const struct call *call)
{
    const struct sides sides = sides_of(call);

    if (read_at_feud(call) && feud_rest(call->scope->world, sides.feud) == 0)
        feud_count_bout(call->scope->world, sides.ours, sides.theirs,
                        sides.ours == call_person(call));
}

static void run_end_feud(const struct call *call)
{
    const struct sides sides = sides_of(call);

    if (sides.feud && sides.feud->enemy)
        feud_end(sides.feud, ORDER(call->number, 0));
}

/* clang-format off */
const struct word feud_words[] = {
    {"feuding", WORD_TRUTH, ABOUT_PERSON, "They are played, and their family has a feud with a rival house.", .read = read_feuding},
    {"bouts_won", WORD_NUMBER, ABOUT_PERSON, "By their family, in that feud.", .read = read_bouts_won},
    {"bouts_lost", WORD_NUMBER, ABOUT_PERSON, "By the rival house's count.", .read = read_bouts_lost},
    {"until_bout", WORD_NUMBER, ABOUT_PERSON, "The days until win_bout can count again.", .read = read_until_bout},
    {"feud_record", WORD_NUMBER, ABOUT_PERSON, "The feuds that their family has won, less those that it has lost.", .read = read_feud_record},
    {"rival_surnames", WORD_TEXT, ABOUT_PERSON, "The rival house, as in 'the Yateses', without its 'the'.", .write = write_rival_surnames},
    {"first_enemy", WORD_TEXT, ABOUT_PERSON, "The full name of whoever began it.", .write = write_first_enemy},
    {"at_feud", WORD_TRUTH, ABOUT_PAIR, "One is played, and the other is of their rival house.", .read = read_at_feud},
    {"faces_champion", WORD_TRUTH, ABOUT_PAIR, "And is the one who carries the feud on.", .read = read_faces_champion},
    {"began_feud", WORD_TRUTH, ABOUT_PAIR, "Or is the one who began it.", .read = read_began_feud},
    {"rival_tie", WORD_TEXT, ABOUT_PAIR, "What the rival is to that one, as in \"Pat Iyer's son\".", .write = write_rival_tie},
    {"win_bout", WORD_EFFECT, ABOUT_PAIR, "If they are at feud, and it is not too soon after the last, the first wins a bout for their side.", .run = run_win_bout},
    {"end_feud", WORD_EFFECT, ABOUT_PAIR, "The played one's feud ends: won with 1, lost with -1, or in peace with 0.",
     .argument = ARGUMENT_NUMBER, .run = run_end_feud},
    {0},
};
/* clang-format on */
