/* Rule words for how a household stands: its rent, its prospects and its succession. */
#include "household/words.h"

#include "household/promotion.h"
#include "household/rent.h"
#include "household/tenancy.h"
#include "household/work.h"
#include "money/debts.h"
#include "money/deeds.h"
#include "money/worth.h"
#include "person/age.h"
#include "person/bonds.h"
#include "person/career_ladder.h"
#include "person/needs.h"
#include "person/skills.h"
#include "town/people.h"
#include "world/scope.h"

static struct tenancy tenancy_of(const struct call *call)
{
    return call_person(call)->household
               ? town_household(&call->scope->world->town, call_person(call)->household)->tenancy
               : (struct tenancy){0};
}

static fixed read_upkeep(const struct call *call)
{
    return call->scope->inner ? 0 : FIXED(rent_upkeep(call->scope->world, call_person(call)->id));
}

static fixed read_rent(const struct call *call)
{
    return call->scope->inner || !rent_is_payable(call->scope->world)
               ? 0
               : FIXED(rent_weekly(call->scope->world));
}

static fixed read_until_rent(const struct call *call)
{
    return FIXED(rent_next_day(call->scope->world) - clock_day(call->scope->world->now));
}

static void write_landlord(const struct call *call, struct text *out)
{
    town_write_owner(&call->scope->world->town,
                     town_home(&call->scope->world->town, call->scope->world->player->home)->owner,
                     out);
}

static fixed read_furnished(const struct call *call)
{
    return tenancy_of(call).fixtures > 0;
}

static fixed read_cheap_lease(const struct call *call)
{
    return tenancy_of(call).cheap;
}

static bool could_earn(const struct world *world, const struct person *person)
{
    const struct stage_def *stage = age_stage(world, person);

    return stage->grown &&
           (stage != &VEC_LAST(world->tuning->stages) || career_is_working(&person->job));
}

static bool has_income(const struct world *world, const struct person *person)
{
    (void)world;
    return person->post || person->keeps || person->job.retired || career_is_working(&person->job);
}

static bool is_at_home(const struct world *world, const struct person *person)
{
    return could_earn(world, person) && !has_income(world, person);
}

static bool needs_minding(const struct world *world, const struct person *person)
{
    return age_stage(world, person) < world->tuning->household.able;
}

static int count_members(const struct call *call,
                         bool (*fits)(const struct world *, const struct person *))
{
    const struct world *world = call->scope->world;
    const struct household *household = town_household(&world->town, call_person(call)->household);
    int count = 0;

    for (int i = 0; household && i < household->members.count; i++)
        count += fits(world, world_person(world, household->members.items[i]));
    return count;
}

static fixed read_carers(const struct call *call)
{
    return FIXED(count_members(call, needs_minding) > 0 && count_members(call, is_at_home) > 0);
}

static fixed read_minding_left(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct household *household = town_household(&world->town, call_person(call)->household);
    const simtime able = age_of_stage(world, world->tuning->household.able->sym.index);
    simtime left = 0;

    for (int i = 0; household && i < household->members.count; i++) {
        const struct person *member = world_person(world, household->members.items[i]);

        left = MAX(left, member->due ? able : able - age_of(world, member));
    }
    return span_to_minutes(left);
}

static fixed read_earners(const struct call *call)
{
    return FIXED(count_members(call, could_earn)) - read_carers(call);
}

static fixed read_incomes(const struct call *call)
{
    return FIXED(count_members(call, has_income));
}

static fixed read_arrears(const struct call *call)
{
    return call_person(call)->household
               ? FIXED(debts_arrears(call->scope->world, call_person(call)->household))
               : 0;
}

static fixed read_worth(const struct call *call)
{
    return call_person(call)->household
               ? FIXED(CLAMP(worth_of_household(call->scope->world, call_person(call)->household),
                             -DOLLARS_MAX, DOLLARS_MAX))
               : 0;
}

static fixed read_roofless(const struct call *call)
{
    return tenancy_of(call).roofless;
}

static fixed read_marked(const struct call *call)
{
    const struct world *world = call->scope->world;
    const struct household *household = town_household(&world->town, call_person(call)->household);

    return household && household->lost_home
               ? FIXED(MAX(0, household->lost_home + world->tuning->stakes.marked_days -
                                  clock_day(world->now)))
               : 0;
}

static fixed read_sofa(const struct call *call)
{
    return tenancy_of(call).host
               ? FIXED(MAX(1, tenancy_of(call).host_until - clock_day(call->scope->world->now)))
               : 0;
}

static void write_sofa_host(const struct call *call, struct text *out)
{
    if (tenancy_of(call).host)
        text_add(out, world_person(call->scope->world, tenancy_of(call).host)->first);
}

static void run_give_time(const struct call *call)
{
    const struct person *other = world_person(call->scope->world, scope_counterpart(call));

    EACH (struct debt, debt, call->scope->world->town.economy.debts)
        if (other && debt->lender == call_person(call)->id &&
            world_person(call->scope->world, debt->borrower)->household == other->household)
            debt->due += CLAMP(fixed_round(call->number), 0, 100);
}

static void run_owe_town(const struct call *call)
{
    const int days =
        call->scope->days ? call->scope->days : call->scope->world->tuning->money.loan_days;

    if (call_person(call)->household && call->number >= FIXED_ONE)
        debts_add(call->scope->world,
                  (struct debt){.lender = OWNER_TOWN,
                                .borrower = call_person(call)->id,
                                .amount = fixed_round(call->number),
                                .due = debts_due_in(call->scope->world, days),
                                .cause = call->scope->event,
                                .reason = call->scope->account ? mem_strdup(call->scope->account)
                                                               : NULL});
}

static fixed read_duty(const struct call *call)
{
    return call->scope->world->difficulty->duty;
}

static fixed read_may_apply(const struct call *call)
{
    return promotion_is_earned(call->scope->world, call_person(call)) &&
           !call_person(call)->job.applied;
}

static fixed read_applied(const struct call *call)
{
    return call_person(call)->job.applied;
}

static fixed read_refusals(const struct call *call)
{
    return FIXED(call_person(call)->job.refusals);
}

static fixed read_lacks_skill(const struct call *call)
{
    const struct person *person = call_person(call);

    return career_is_working(&person->job) && promotion_next(call->scope->world, person) &&
           !skill_reaches_rung(person, career_next_rung(&person->job));
}

static fixed read_stalled(const struct call *call)
{
    return call_person(call)->job.stalled && read_lacks_skill(call);
}

static void write_skill_wanted(const struct call *call, struct text *out)
{
    const struct job *job = &call_person(call)->job;
    const struct rung *next = career_is_working(job) ? career_next_rung(job) : NULL;

    if (next && next->skill)
        text_addf(out, "%s %d", next->skill->name, next->skill_level);
}

static void write_skill_so_far(const struct call *call, struct text *out)
{
    const struct person *person = call_person(call);
    const struct rung *next =
        career_is_working(&person->job) ? career_next_rung(&person->job) : NULL;

    if (!next || !next->skill)
        return;
    const int percent = fixed_round(100 * skill_progress(call->scope->world, person, next->skill));

    text_addf(out, "%d%% of the way to %d", MIN(percent, 99),
              skill_earned(person, next->skill) + 1);
}

static fixed read_blots(const struct call *call)
{
    int count = 0;

    EACH_PTR (const struct place_def, place, call_person(call)->blots)
        count += place == career_workplace(call_person(call));
    return FIXED(count);
}

static fixed read_led(const struct call *call)
{
    const struct person *person = call_person(call);
    const struct world *world = call->scope->world;

    return person->led &&
           (person->residency != RESIDENCY_HERE || !person->dynasty ||
            !person_ids_have(&world->dynasties.items[person->dynasty - 1].forebears, person->id));
}

static fixed read_has_will(const struct call *call)
{
    return call_person(call)->heir &&
           world_person(call->scope->world, call_person(call)->heir)->residency == RESIDENCY_HERE;
}

static fixed read_is_heir(const struct call *call)
{
    return call_person(call)->heir && call_person(call)->heir == scope_counterpart(call);
}

static void run_bequeath(const struct call *call)
{
    call_person(call)->heir = scope_counterpart(call);
}

static fixed read_upbringing(const struct call *call)
{
    return call_person(call)->upbringing;
}

static void run_raise(const struct call *call)
{
    call_person(call)->upbringing =
        CLAMP(call_person(call)->upbringing + call->number, FIXED(-100), FIXED(100));
}

static void run_take_after(const struct call *call)
{
    const struct object *object = lot_object(&call->scope->world->scene->lot, call->scope->target);
    const struct person *owner = object ? world_person(call->scope->world, object->owner) : NULL;
    const struct skill *best = NULL;

    for (int i = 0; owner && i < owner->skills.count; i++)
        best = !best || owner->skills.items[i].level > best->level ? &owner->skills.items[i] : best;
    if (!best)
        return;
    skill_gain(call->scope->world, call->subject, best->def, call->number);
    needs_settle(call->scope->world, call->subject);
}

static fixed read_ignored(const struct call *call)
{
    return FIXED(call->scope->world->player->ignored);
}

static fixed read_left_alone(const struct call *call)
{
    return fixed_div(call->scope->world->now - call->scope->world->player->last_order, DAY);
}

static void run_disinherit(const struct call *call)
{
    struct world *world = call->scope->world;
    fixed most = -FIXED_MAX;
    person_id heir = 0;

    EACH_PTR (const struct bond, bond, call_person(call)->bonds) {
        const struct person *known = world_person(world, bond_other(bond, call_person(call)->id));
        fixed liking = bonds_level(world, bond, TRACK_FRIENDSHIP);

        if (liking > most && people_can_be_cast(world, known) && age_stage(world, known)->grown) {
            heir = known->id;
            most = liking;
        }
    }
    if (!heir)
        return;
    call_person(call)->heir = heir;
    world_record_for(world, (struct event){.kind = world->tuning->dynasty.will_made},
                     call_person(call)->id, heir);
}

static void run_cede_home(const struct call *call)
{
    struct world *world = call->scope->world;
    const person_id other = scope_counterpart(call);

    if (other && world_is_ours(world, call_person(call)) &&
        deeds_held_by(world, world->player->household, world->player->home)) {
        tenancy_let_from(world, other);
        world_household(world)->lost_home = clock_day(world->now);
    }
}

static void run_lose_job(const struct call *call)
{
    struct world *world = call->scope->world;
    struct scene *was = world->scene;

    if (call_person(call)->job.career && world_focus_on(world, call_person(call)->id))
        work_lose_post(world, call_person(call));
    world_focus(world, was);
}

/* clang-format off */
const struct word fortune_words[] = {
    {"rent", WORD_NUMBER, ABOUT_WORLD, "What the household pays a week; 0 if it pays none.", .read = read_rent},
    {"upkeep", WORD_NUMBER, ABOUT_PERSON, "What their household pays a week for owning its house, or would if it did.", .read = read_upkeep},
    {"until_rent", WORD_NUMBER, ABOUT_WORLD, "The days until it is due.", .read = read_until_rent},
    {"landlord", WORD_TEXT, ABOUT_WORLD, "To whom.", .write = write_landlord},
    {"furnished", WORD_TRUTH, ABOUT_PERSON, "The house that they live in, and not only its plot, is a landlord's.",
     .read = read_furnished},
    {"cheap_lease", WORD_TRUTH, ABOUT_PERSON, "Their household has taken the cheap lease of it.", .read = read_cheap_lease},
    {"earners", WORD_NUMBER, ABOUT_PERSON, "How many of their household are grown, leaving out a carer, and elders who have no job.",
     .read = read_earners},
    {"carers", WORD_NUMBER, ABOUT_PERSON, "1 if it has a child too young to be left, and someone who could earn is at home instead.",
     .read = read_carers},
    {"minding_left", WORD_NUMBER, ABOUT_PERSON, "Minutes until its youngest is old enough to be left, or 0.",
     .read = read_minding_left},
    {"incomes", WORD_NUMBER, ABOUT_PERSON, "How many of it have a job, a business or a pension.", .read = read_incomes},
    {"arrears", WORD_NUMBER, ABOUT_PERSON, "The dollars that their household is behind with.", .read = read_arrears},
    {"worth", WORD_NUMBER, ABOUT_PERSON, "Its money and property, less its debts.", .read = read_worth},
    {"roofless", WORD_TRUTH, ABOUT_PERSON, "It has been evicted, and has found nowhere yet.", .read = read_roofless},
    {"marked", WORD_NUMBER, ABOUT_PERSON, "If it lost its home while it was played, the days until landlords forget that.", .read = read_marked},
    {"sofa", WORD_NUMBER, ABOUT_PERSON, "The nights for which it still has someone's sofa.", .read = read_sofa},
    {"sofa_host", WORD_TEXT, ABOUT_PERSON, "Whose.", .write = write_sofa_host},
    {"give_time", WORD_EFFECT, ABOUT_PAIR, "The first puts off for so many days what the second's household owes them.",
     .argument = ARGUMENT_NUMBER, .run = run_give_time},
    {"owe_town", WORD_EFFECT, ABOUT_PERSON, "They owe the town so many dollars, on a loan's terms. The account in hand is given as the reason.",
     .argument = ARGUMENT_NUMBER, .run = run_owe_town},
    {"duty", WORD_NUMBER, ABOUT_WORLD, "The share of an estate that the town takes, at this difficulty.",
     .read = read_duty},
    {"may_apply", WORD_TRUTH, ABOUT_PERSON, "They have earned a promotion, and not yet asked for it.",
     .read = read_may_apply},
    {"applied", WORD_TRUTH, ABOUT_PERSON, "They have, and have yet to hear.", .read = read_applied},
    {"refusals", WORD_NUMBER, ABOUT_PERSON, "How often they have been passed over for their next promotion.", .read = read_refusals},
    {"stalled", WORD_TRUTH, ABOUT_PERSON, "Only a skill stands between them and promotion.", .read = read_stalled},
    {"lacks_skill", WORD_TRUTH, ABOUT_PERSON, "Their next promotion takes more skill than they have.", .read = read_lacks_skill},
    {"skill_so_far", WORD_TEXT, ABOUT_PERSON, "How they stand in the skill for promotion, as in '40% of the way to 2'.", .write = write_skill_so_far},
    {"skill_wanted", WORD_TEXT, ABOUT_PERSON, "What their next promotion needs, as in 'Logic 3'.", .write = write_skill_wanted},
    {"blots", WORD_NUMBER, ABOUT_PERSON, "How often they have resigned from, or been dismissed by, their present employer.",
     .read = read_blots},
    {"led", WORD_TRUTH, ABOUT_PERSON, "They are, or were, head of a played family. It is false from their handing over until their death.", .read = read_led},
    {"has_will", WORD_TRUTH, ABOUT_PERSON, "They have named an heir who is still in town.", .read = read_has_will},
    {"is_heir", WORD_TRUTH, ABOUT_PAIR, "The first has named the second.", .read = read_is_heir},
    {"bequeath", WORD_EFFECT, ABOUT_PAIR, "The first does so.", .run = run_bequeath},
    {"upbringing", WORD_NUMBER, ABOUT_PERSON, "How their childhood went, from -100 to 100.", .read = read_upbringing},
    {"raise", WORD_EFFECT, ABOUT_PERSON, "Adds to it.", .argument = ARGUMENT_NUMBER, .run = run_raise},
    {"take_after", WORD_EFFECT, ABOUT_BODY, "They gain points in the best skill of the target's owner.",
     .argument = ARGUMENT_NUMBER, .run = run_take_after},
    {"ignored", WORD_NUMBER, ABOUT_WORLD, "The town's asks that the household has declined or let lapse, less those taken up: 0 to 4.",
     .read = read_ignored},
    {"left_alone", WORD_NUMBER, ABOUT_WORLD, "The days since the player gave any command but to wait.",
     .read = read_left_alone},
    {"disinherit", WORD_EFFECT, ABOUT_PERSON, "They make a will for whichever townsperson they like best.",
         .run = run_disinherit},
    {"cede_home", WORD_EFFECT, ABOUT_PAIR, "The second takes the deeds of the house that the first lives in and is played in, and is its landlord.",
         .run = run_cede_home},
    {"lose_job", WORD_EFFECT, ABOUT_PERSON, "One of the household is made redundant.", .run = run_lose_job},
    {0},
};
/* clang-format on */
