/* --line: the game as a dialogue, for screen readers and dumb terminals. Text is only added. */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/lines.h"
#include "base/utf8.h"
#include "cli/hosted.h"
#include "cli/output.h"
#include "cli/subcommand.h"
#include "cli/view_text.h"
#include "command/command.h"
#include "command/journal.h"
#include "game/days.h"
#include "game/new_game.h"
#include "household/dilemma.h"
#include "view/makers.h"
#include "view/screens.h"

struct session {
    struct invocation *call;
    struct page page;
    int messages_seen;
    simtime heard_up_to;
    simtime morning; /* the next that has not had its card */
    struct keymap keys;
    struct view shown;     /* the last, from which a number chooses */
    struct text decisions; /* those that have been put in full */
    char *unfinished;      /* a command that is waiting for its words, or null */
    bool card_just_shown;
    bool choosing; /* the command in hand came from the last list */
    bool spent;    /* that list has given its order, so its numbers are dead */
    bool retiring; /* a goodnight has been stopped by a decision */
    bool early;    /* a goodnight has led only to the start of the same day */
    bool changed;
};

static void add_timed(struct session *session, simtime time, const char *text)
{
    struct text clock = {0};

    clock_write(&clock, time);
    page_addf(&session->page, COLOUR_PLAIN, "%s %s", text_str(&clock), text);
    text_free(&clock);
}

static bool is_slight(const struct message *message)
{
    return message->weight == WEIGHT_PASSING ||
           (message->tone == TONE_PLAIN && message->weight == WEIGHT_USUAL &&
            !strchr(message->text, '$'));
}

/* The new messages, and among them in their order the last few things that were said. After a
 * goodnight, what was only of its moment is left out. */
static void report(struct session *session, bool long_skip)
{
    enum { REMARKS_SHOWN = 6 };
    const struct world *world = session->call->world;
    int message = MAX(0, world->player->messages.count -
                             (world->player->messages_ever - session->messages_seen));
    int remark = MAX(0, world->player->remarks.count - (long_skip ? 0 : REMARKS_SHOWN));

    while (message < world->player->messages.count || remark < world->player->remarks.count) {
        simtime told = message < world->player->messages.count
                           ? world->player->messages.items[message].time
                           : NEVER;
        simtime said = remark < world->player->remarks.count
                           ? world->player->remarks.items[remark].time
                           : NEVER;

        if (told < said && long_skip && is_slight(&world->player->messages.items[message]))
            message++;
        else if (told < said)
            add_timed(session, told, world->player->messages.items[message++].text);
        else if (said > session->heard_up_to)
            add_timed(session, said, world->player->remarks.items[remark++].text);
        else
            remark++;
    }
    session->messages_seen = world->player->messages_ever;
    session->heard_up_to = world->now;
}

static void flush_page(struct session *session)
{
    output_page(session->call->options, &session->page);
    page_free(&session->page);
}

/* Takes the view over. */
static void show(struct session *session, struct view view)
{
    flush_page(session);
    view_text_print(session->call->options, &view);
    session->call->shown_up_to = view.read_day;
    session->card_just_shown = view.link.make == card_page;
    /* Asking for help does not lose the list in hand. */
    if (view.link.make == help_page && view.items.count == 0) {
        view_free(&view);
        return;
    }
    view_free(&session->shown);
    session->shown = view;
    session->spent = session->choosing = false;
}

static struct view make(struct session *session, person_id selected, struct view_link link)
{
    struct viewer viewer = view_text_viewer(session->call, &session->keys);

    if (person_ids_have(world_members(viewer.world), selected))
        viewer.selected = selected;
    return view_make(&viewer, link);
}

static bool is_new_day(const struct session *session)
{
    return session->call->world->now >= session->morning;
}

/* However the morning came. A decision is put after its card, and in full. */
static void announce_day(struct session *session)
{
    const struct world *world = session->call->world;

    session->morning = clock_next(world->now, world->tuning->clock.start);
    if (!session->card_just_shown)
        show(session, make(session, 0, (struct view_link){card_page, 0}));
    session->card_just_shown = false;
    if (session->early)
        page_addf(&session->page, COLOUR_PLAIN,
                  "That was only as far as this morning. The others will wait for you tonight: say "
                  "goodnight again to end the day.");
    session->early = false;
    text_clear(&session->decisions);
    if (dilemma_waiting(world)) {
        page_add_gap(&session->page);
        page_addf(&session->page, COLOUR_PLAIN, "First, there is a decision to make.");
    }
}

/* A decision is put in full once, and after that only mentioned. The card has it among its own
 * numbers. */
static void put_decisions(struct session *session)
{
    struct world *world = session->call->world;
    struct text waiting = {0};

    EACH (const person_id, id, *world_members(world)) {
        const struct dilemma_def *def = world_person(world, *id)->question.def;
        size_t start = waiting.length;

        if (!def)
            continue;
        text_addf(&waiting, "#%d %s;", *id, def->sym.id);
        if (session->card_just_shown)
            continue;
        if (strstr(text_str(&session->decisions), waiting.data + start)) {
            page_addf(&session->page, COLOUR_PLAIN,
                      "A decision is waiting for %s. Type look to hear it again.",
                      world_person(world, *id)->first);
            continue;
        }
        show(session, make(session, *id, (struct view_link){decision_page, *id}));
    }
    text_free(&session->decisions);
    session->decisions = waiting;
    session->card_just_shown = false;
}

/* False after complaining, if nobody can be told anything. */
static bool prompt(struct session *session)
{
    struct invocation *call = session->call;
    struct text why = {0};

    if (!session->unfinished && is_new_day(session))
        announce_day(session);
    if (!session->unfinished)
        put_decisions(session);
    flush_page(session);
    bool written = output_flush();

    if (written && call->shown_up_to > store_read_up_to(&call->store) &&
        !store_mark_read(&call->store, call->shown_up_to, &why))
        output_line(call->options, "Sorry: %s.", text_str(&why));
    call->shown_up_to = 0;
    text_free(&why);
    fputs("> ", stdout);
    return written && output_flush();
}

/* An empty line waits for news. */
static enum journal_outcome carry_out(struct invocation *call, const char *line, struct text *why)
{
    if (*line)
        return journal_command(&call->store, call->world, line,
                               AS_HEEDED | (call->options->wizard ? AS_WIZARD : 0U), why);
    if (!game_can_wait(call->world, why) || !journal_begin(&call->store, call->world, why))
        return JOURNAL_REFUSED;
    game_wait(call->world, call->world->now + 4 * HOUR, TONE_NEWS);
    return journal_end(&call->store, call->world, why) &&
                   journal_clock(&call->store, call->world, why)
               ? JOURNAL_KEPT
               : JOURNAL_UNSAVED;
}

static void run_command(struct session *session, const char *line);

static void add_awaited(struct session *session)
{
    struct text names = {0};

    days_write_awaited(session->call->world, &names);
    page_addf(&session->page, COLOUR_PLAIN, "Waiting for %s. The card comes with the morning.",
              text_str(&names));
    text_free(&names);
}

/* A goodnight ends on the card. One that a decision stopped goes on when that is answered. */
static void go_on_to_morning(struct session *session, const char *line)
{
    const struct world *world = session->call->world;
    const bool goodnight = strcasecmp(line, "goodnight") == 0,
               resumes = session->retiring && strncasecmp(line, "answer ", strlen("answer ")) == 0;

    session->retiring = false;
    if (world->spectator || is_new_day(session))
        return;
    if (dilemma_waiting(world))
        session->retiring = goodnight || resumes;
    else if (resumes)
        run_command(session, "goodnight");
    else if (goodnight && world->shared && days_has_retired(world, world->player))
        add_awaited(session);
    else if (goodnight)
        show(session, make(session, 0, (struct view_link){card_page, 0}));
}

static void run_command(struct session *session, const char *line)
{
    if (is_new_day(session) && strcasecmp(line, "goodnight") == 0) {
        page_addf(&session->page, COLOUR_PLAIN, "That night has passed already.");
        return;
    }
    const struct world *before = session->call->world;

    session->early = before->shared && before->players.count > 1 && days_is_early(before) &&
                     strcasecmp(line, "goodnight") == 0;
    struct text why = {0};
    enum journal_outcome outcome = carry_out(session->call, line, &why);

    if (outcome == JOURNAL_REFUSED) {
        page_addf(&session->page, COLOUR_PLAIN, "No: %s%s Type help for the commands.",
                  text_str(&why), why.length > 0 && why.data[why.length - 1] == '?' ? "" : ".");
    } else {
        char *said = text_format("Done%s%s.", outcome == JOURNAL_KEPT ? "" : ", but not saved: ",
                                 outcome == JOURNAL_KEPT ? "" : text_str(&why));

        session->changed = true;
        /* The card's numbers keep their meaning all day. */
        session->spent |= session->choosing && session->shown.link.make != card_page;
        report(session, strcasecmp(line, "goodnight") == 0);
        add_timed(session, session->call->world->now, said);
        free(said);
        go_on_to_morning(session, line);
    }
    text_free(&why);
}

static void choose(struct session *session, const struct view_item *item);

/* Takes the view over. One that has nothing to ask is not shown. */
static void enter(struct session *session, struct view view)
{
    if (!view.at_once || view.items.count == 0) {
        show(session, view);
        return;
    }
    choose(session, view.items.items);
    view_free(&view);
}

static void choose(struct session *session, const struct view_item *item)
{
    if (item->refused) {
        page_addf(&session->page, COLOUR_PLAIN, "No: %s.",
                  *item->detail ? item->detail : "that cannot be done now");
    } else if (item->link.make) {
        enter(session, make(session, item->selects ? item->selects : session->shown.viewer.selected,
                            item->link));
    } else if (item->command && item->prompt) {
        session->unfinished = mem_strdup(item->command);
        page_addf(&session->page, COLOUR_PLAIN, "%s(or nothing, to go back)", item->prompt);
    } else if (item->command) {
        char *command = mem_strdup(item->command); /* it may bring another page */

        run_command(session, command);
        free(command);
    } else if (item->notice) {
        page_addf(&session->page, COLOUR_PLAIN, "%s", item->notice);
    }
}

static void finish_command(struct session *session, const char *words)
{
    char *line = text_format("%s %s", session->unfinished, words);

    free(session->unfinished);
    session->unfinished = NULL;
    if (*words)
        run_command(session, line);
    free(line);
}

static void list_names(struct session *session, struct viewer viewer)
{
    struct text text = {0};

    view_write_text(&session->shown, &text);
    viewer.words = text_str(&text);
    show(session, view_make(&viewer, (struct view_link){names_menu, 0}));
    text_free(&text);
}

static void obey(struct session *session, const char *line)
{
    struct viewer viewer = view_text_viewer(session->call, &session->keys);
    char *end;
    const struct view_item *item = view_text_item(&session->shown, strtol(line, &end, 10));
    struct view view;

    if (strcasecmp(line, "look") == 0)
        text_clear(&session->decisions);
    session->choosing = session->unfinished ? session->choosing : item && !*end;
    if (session->unfinished)
        finish_command(session, line);
    else if (session->spent && end > line && !*end)
        page_addf(&session->page, COLOUR_PLAIN,
                  "That list has been used. Type card, or menu for every page.");
    else if (item && !*end)
        choose(session, item);
    else if (end > line && !*end)
        page_addf(&session->page, COLOUR_PLAIN,
                  "The last list has no number %s. Type menu for every page.", line);
    else if (strcasecmp(line, "names") == 0)
        list_names(session, viewer);
    else if (screens_open_typed(&viewer, line, &view))
        enter(session, view);
    else
        run_command(session, line);
}

static bool agrees(struct line_stream *input)
{
    struct text line = {0};

    fputs("> ", stdout);
    fflush(stdout);
    bool answered = lines_read(input, COMMAND_BYTES_MAX, &line) && line.length > 0;

    if (answered)
        utf8_tidy(line.data);
    bool agreed = answered && strncasecmp(line.data, "yes", 3) == 0;

    text_free(&line);
    return agreed;
}

static bool take_lock(struct store *store, struct line_stream *input, struct text *why)
{
    if (journal_lock(store, why))
        return true;
    if (store->holder <= 0)
        return false;
    puts("This game is open somewhere else. Type yes to save and close it there.");
    return agrees(input) && store_take_over(store, why);
}

/* `why` holds what is wrong with the save. */
static bool offer_backup(struct invocation *call, struct line_stream *input, const struct text *why)
{
    call->world = store_load_backup(&call->store, call->tuning, NULL);
    if (call->world) {
        output_line(call->options,
                    "The save will not open. Type yes to go back to its backup, of day %d.",
                    clock_day(call->world->now));
        if (agrees(input))
            return invocation_recover(call);
    }
    complain(STATUS_FAILED, "%s", text_str(why));
    return false;
}

static bool start_game(struct invocation *call, struct text *why)
{
    call->world = game_new(call->tuning, (struct game_plan){.seed = game_fresh_seed(NULL)}, why);
    if (!call->world || !store_create(&call->store, call->world, why))
        return false;
    printf("There was no game called '%s', so this is a new one.\n", call->store.name);
    return true;
}

static bool offer_to_join(struct invocation *call, struct line_stream *input)
{
    struct text why = {0};

    if (call->world->spectator && call->store.player) {
        output_line(call->options, "You have no household in %s. Type yes to take one.",
                    call->world->town.name);
        if (agrees(input) && !journal_join(&call->store, call->world, NULL, &why))
            complain(STATUS_FAILED, "%s", text_str(&why));
    }
    text_free(&why);
    return invocation_has_household(call);
}

/* Hears what the other players have done. False after complaining, if this one can play no more. */
static bool keep_up(struct invocation *call)
{
    struct text why = {0};
    bool followed = !call->world->shared || (journal_follow(&call->store, call->world, &why) &&
                                             journal_catch_up(&call->store, call->world, &why));

    if (!followed)
        complain(STATUS_FAILED, "%s", text_str(&why));
    text_free(&why);
    return followed && invocation_has_household(call);
}

/* While the night is awaited: until it has fallen, or something is typed. */
static void await_night(struct session *session)
{
    enum { POLL_MS = 250 };
    struct invocation *call = session->call;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};

    if (!call->world->shared || !days_has_retired(call->world, call->world->player))
        return;
    while (days_has_retired(call->world, call->world->player))
        if (poll(&input, 1, POLL_MS) != 0 || !keep_up(call))
            return;
    putchar('\n');
    report(session, false);
    prompt(session);
}

static bool open_or_start(struct invocation *call, struct line_stream *input)
{
    struct store *store = &call->store;
    struct text why = {0};
    bool ready = take_lock(store, input, &why) && (store_has_game(store) || start_game(call, &why));

    if (!ready) {
        complain(STATUS_FAILED, "%s", text_str(&why));
    } else if (!call->world) {
        call->world = journal_open(store, call->tuning, &why);
        ready = call->world ? invocation_settle_mods(call) : offer_backup(call, input, &why);
        if (ready && !journal_sit_down(store, call->world, &why))
            complain(STATUS_FAILED, "%s", text_str(&why));
    }
    text_free(&why);
    return ready && offer_to_join(call, input);
}

enum status cli_line(struct invocation *call)
{
    struct line_stream input = {.file = stdin};
    struct text line = {0};

    if (call->options->words.count > 2)
        return complain(STATUS_MISUSE, "watching needs a screen");
    /* So that poll() sees whatever has not been read. */
    setvbuf(stdin, NULL, _IONBF, 0);
    if (!open_or_start(call, &input))
        return STATUS_FAILED;
    struct session session = {call,
                              {.width = PAGE_WIDTH},
                              .messages_seen = call->world->player->messages_ever,
                              .heard_up_to = call->world->now,
                              .morning =
                                  clock_next(call->world->now, call->world->tuning->clock.start)};
    enum status status = STATUS_OK;

    interrupt_catch();
    call->world->player->wait_limit = call->options->hosted ? HOSTED_WAIT_DAYS * DAY : 0;
    obey(&session, "look");
    obey(&session, "card");
    page_add(&session.page, COLOUR_PLAIN, 0,
             "Type a number, or menu for every page. Time passes only when you wait. Type help for "
             "the commands.");
    for (;;) {
        report(&session, false);
        status = prompt(&session) ? STATUS_OK : STATUS_FAILED;
        if (status == STATUS_OK)
            await_night(&session);
        if (status != STATUS_OK || interrupt_pending() ||
            !lines_read(&input, COMMAND_BYTES_MAX, &line))
            break;
        if (line.length > 0 && !input.cut)
            utf8_tidy(line.data);
        if (!session.unfinished &&
            (strcasecmp(text_str(&line), "quit") == 0 || strcasecmp(text_str(&line), "q") == 0))
            break;
        if (keep_up(call)) {
            report(&session, false);
            obey(&session, text_str(&line));
        }
        if (call->world->spectator) {
            status = STATUS_FAILED;
            break;
        }
    }
    if (session.changed && !journal_save(&call->store, call->world, &line))
        status = complain(STATUS_FAILED, "%s", text_str(&line));
    else if (interrupt_pending())
        puts("\nThe game is saved. It was taken over from another login, or told to stop.");
    text_free(&line);
    text_free(&session.decisions);
    free(session.unfinished);
    view_free(&session.shown);
    return status;
}
