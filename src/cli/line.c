/* --line: the game as a dialogue, for screen readers and dumb terminals. Text is only added. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "act/dilemma.h"
#include "act/offers.h"
#include "act/social.h"
#include "act/wish.h"
#include "cli/hosted.h"
#include "cli/output.h"
#include "cli/subcommand.h"
#include "game/argument.h"
#include "game/command.h"
#include "paper/history.h"
#include "paper/page.h"

struct session {
    struct errand *errand;
    struct page page;
    int messages_seen;
    simtime heard_up_to;
};

static void list_commands(struct session *session, const char *unused);

static const struct person *member_called(struct session *session, const char *name)
{
    struct world *world = session->errand->world;
    struct text why = {0};
    const struct body *body =
        *name ? argument_member(&(struct request){world, .why = &why}, name) : NULL;

    if (why.length > 0)
        page_addf(&session->page, COLOUR_PLAIN, "No: %s.", text_str(&why));
    text_free(&why);
    if (!*name && world_household(world)->count > 0)
        return world_person(world, world_household(world)->items[0]);
    return body ? world_person(world, body->id) : NULL;
}

static void look(struct session *session, const char *unused)
{
    const struct world *world = session->errand->world;

    (void)unused;
    cli_print_household(session->errand);
    EACH_PTR (const struct body, body, world->bodies)
        if (body->visit != VISIT_NONE)
            page_addf(&session->page, COLOUR_PLAIN, "Also here: %s %s.",
                      world_person(world, body->id)->first, world_person(world, body->id)->last);
}

static void list_actions(struct session *session, const char *name)
{
    struct world *world = session->errand->world;
    const struct person *person = member_called(session, name);
    order_vec offers = person ? offers_list(world, person->body) : (order_vec){0};
    struct text list = {0};

    EACH (const struct action_def, action, world->tuning->actions) {
        bool open = false;
        EACH (const struct order, offer, offers)
            open = open || (person && offer->action == action &&
                            offers_judge(world, person->body, *offer, NULL) == VERDICT_ALLOWED);
        text_addf(&list, "%s%s", open && list.length ? ", " : "", open ? action->sym.id : "");
    }
    page_add(&session->page, COLOUR_PLAIN, 0, text_str(&list));
    text_free(&list);
    VEC_FREE(offers);
}

static void list_socials(struct session *session, const char *name)
{
    struct world *world = session->errand->world;
    const struct person *person = member_called(session, name);

    for (int i = 0; person && i < world->bodies.count; i++) {
        const struct person *other = world_person(world, world->bodies.items[i]->id);
        struct text list = {0};
        EACH (const struct social_def, social, world->tuning->socials)
            if (other != person &&
                social_judge(world, social, person->id, other->id, NULL) == VERDICT_ALLOWED)
                text_addf(&list, "%s%s", list.length ? ", " : "", social->sym.id);
        if (list.length > 0)
            page_addf(&session->page, COLOUR_PLAIN, "To %s: %s.", other->first, text_str(&list));
        text_free(&list);
    }
}

static void list_wants(struct session *session, const char *name)
{
    struct world *world = session->errand->world;
    const struct person *person = member_called(session, name);

    for (int i = 0; person && i <= person->hopes.slots.count; i++) {
        const struct wish *wish = i < person->hopes.slots.count ? &person->hopes.slots.items[i]
                                                                : &person->hopes.milestone;
        struct scope scope = wish_scope(world, person, wish);
        struct text line = {0};
        if (!wish->def)
            continue;
        struct order order = wish_order(world, person->body, wish);
        phrase_write(wish->def->text, &scope, &line);
        text_addf(&line, ", for %d%s", wish->def->points, order.action ? ": " : ".");
        if (order.action)
            command_write_order(&line, person->id, order);
        page_add(&session->page, COLOUR_PLAIN, 0, text_str(&line));
        text_free(&line);
    }
}

static void list_jobs(struct session *session, const char *unused)
{
    const struct tuning *tuning = session->errand->tuning;

    (void)unused;
    EACH (const struct career_def, career, tuning->careers)
        if (!career->branch_of)
            page_addf(&session->page, COLOUR_PLAIN, "%s: %s, $%d an hour.", career->sym.id,
                      career->level.items[0].title, career->level.items[0].pay);
}

static void read_paper(struct session *session, const char *day)
{
    const struct chronicle *chronicle = &session->errand->world->chronicle;
    long asked = *day ? strtol(day, NULL, 10) : chronicle_latest(chronicle);
    const struct edition *edition =
        chronicle_edition(chronicle, (int)CLAMP(asked, 0, WORLD_DAYS_MAX));

    if (edition)
        page_add_edition(&session->page, session->errand->tuning, edition, false);
    else
        page_add(&session->page, COLOUR_PLAIN, 0, "There is no edition for that day.");
    if (edition && edition->day > store_read_up_to(&session->errand->store))
        store_mark_read(&session->errand->store, edition->day);
}

static void read_life(struct session *session, const char *name)
{
    struct text why = {0};
    const struct person *person =
        argument_resident(&(struct request){session->errand->world, .why = &why}, name);

    if (person)
        history_add_life(&session->page, session->errand->world, person, false);
    else
        page_addf(&session->page, COLOUR_PLAIN, "No: %s.", text_str(&why));
    text_free(&why);
}

static const struct query {
    const char *name, *help;
    void (*run)(struct session *session, const char *argument);
} queries[] = {
    {"look", "look: the household and the clock", look},
    {"actions", "actions [PERSON]: what they could do", list_actions},
    {"socials", "socials [PERSON]: what they could say", list_socials},
    {"wants", "wants [PERSON]: what they want", list_wants},
    {"jobs", "jobs: who is hiring", list_jobs},
    {"paper", "paper [DAY]: read it", read_paper},
    {"who", "who NAME: a resident's life", read_life},
    {"help", "help: this list. quit: save and leave. An empty line waits for something to happen",
     list_commands},
};

static void list_commands(struct session *session, const char *unused)
{
    (void)unused;
    for (int i = 0; i < COUNT_OF(queries); i++)
        page_addf(&session->page, COLOUR_PLAIN, "%s.", queries[i].help);
    for (const struct command *const *table = command_tables; *table; table++)
        for (const struct command *command = *table; command->name; command++)
            page_addf(&session->page, COLOUR_PLAIN, "%s %s: %s.", command->name, command->usage,
                      command->help);
}

static void add_timed(struct session *session, simtime time, const char *text)
{
    struct text clock = {0};

    clock_write(&clock, time);
    page_addf(&session->page, COLOUR_PLAIN, "%s %s", text_str(&clock), text);
    text_free(&clock);
}

static void report(struct session *session)
{
    enum { REMARKS_SHOWN = 6 };
    struct world *world = session->errand->world;

    for (int i = MAX(0, world->messages.count - (world->messages_ever - session->messages_seen));
         i < world->messages.count; i++)
        add_timed(session, world->messages.items[i].time, world->messages.items[i].text);
    for (int i = MAX(0, world->remarks.count - REMARKS_SHOWN); i < world->remarks.count; i++)
        if (world->remarks.items[i].time > session->heard_up_to)
            add_timed(session, world->remarks.items[i].time, world->remarks.items[i].text);
    session->messages_seen = world->messages_ever;
    session->heard_up_to = world->now;
}

static void prompt(struct session *session)
{
    struct world *world = session->errand->world;

    EACH (const person_id, id, *world_household(world)) {
        const struct person *person = world_person(world, *id);
        struct scope scope = dilemma_scope(world, person);
        struct text text = {0};
        if (!person->question.def)
            continue;
        phrase_write(person->question.def->text, &scope, &text);
        text_add(&text, " 1: ");
        phrase_write(person->question.def->first, &scope, &text);
        text_add(&text, " 2: ");
        phrase_write(person->question.def->second, &scope, &text);
        page_addf(&session->page, COLOUR_PLAIN, "%s Type: answer #%d 1, or 2.", text_str(&text),
                  person->id);
        text_free(&text);
    }
    output_page(session->errand->options, &session->page);
    page_free(&session->page);
    fputs("> ", stdout);
    fflush(stdout);
}

static void obey(struct session *session, const char *line)
{
    struct world *world = session->errand->world;
    size_t length = strcspn(line, " ");
    struct text why = {0};

    for (int i = 0; i < COUNT_OF(queries); i++) {
        if (strlen(queries[i].name) == length && strncasecmp(line, queries[i].name, length) == 0) {
            queries[i].run(session, line + length + strspn(line + length, " "));
            return;
        }
    }
    for (simtime limit = world->now + 4 * HOUR;
         !*line && world->now < limit &&
         world_tone_since(world, session->messages_seen) < TONE_NEWS;)
        game_advance(world, MIN(alarm_next_time(&world->alarms), limit));
    if (command_run(world, line, session->errand->options->wizard, &why) &&
        store_save(&session->errand->store, world, &why)) {
        report(session);
        add_timed(session, world->now, "Done.");
    } else {
        page_addf(&session->page, COLOUR_PLAIN, "No: %s. Type help for the commands.",
                  text_str(&why));
    }
    text_free(&why);
}

static bool open_or_start(struct errand *errand)
{
    struct text why = {0};

    if (file_exists(errand->store.path))
        return errand_open_game(errand, true);
    bool started =
        store_lock(&errand->store, &why) &&
        (errand->world = game_new(errand->tuning, (struct game_plan){.seed = game_fresh_seed(NULL)},
                                  &why)) != NULL &&
        store_save(&errand->store, errand->world, &why);
    if (!started)
        complain(STATUS_FAILED, "%s", text_str(&why));
    text_free(&why);
    return started;
}

enum status cli_line(struct errand *errand)
{
    struct text line = {0};

    if (!open_or_start(errand))
        return STATUS_FAILED;
    struct session session = {
        errand, {.width = PAGE_WIDTH}, errand->world->messages_ever - 3, errand->world->now};

    errand->world->wait_limit = errand->options->hosted ? HOSTED_WAIT_DAYS * DAY : 0;
    errand->world->heeded = true;
    look(&session, "");
    page_add(&session.page, COLOUR_PLAIN, 0,
             "Time passes only when you wait. Type help for the commands.");
    for (;;) {
        report(&session);
        prompt(&session);
        if (!cli_read_line(stdin, &line))
            break;
        bool too_long = line.length > COMMAND_BYTES_MAX;

        while (!too_long && line.length > 0 && strchr(" \r", line.data[line.length - 1]))
            line.data[--line.length] = '\0';
        if (strcasecmp(text_str(&line), "quit") == 0 || strcasecmp(text_str(&line), "q") == 0)
            break;
        obey(&session, text_str(&line) + (too_long ? 0 : strspn(text_str(&line), " ")));
        for (int c = 0; too_long && c != '\n' && c != EOF;)
            c = getchar();
    }
    text_free(&line);
    return STATUS_OK;
}
