#include "view/screens.h"

#include <strings.h>

#include "command/argument.h"
#include "view/makers.h"

#define ORDERS .personal = true, .offers = true

/* clang-format off */
const struct screen screens[] = {
    {"actions", 'a', "every action; type to find", actions_menu, ORDERS},
    {"talk", 's', "say something to someone", talk_menu, "socials", ORDERS},
    {"ask", 'S', "type a question to someone", .make = NULL},
    {"phone", 'p', "the phone", phone_menu, ORDERS},
    {"cancel", 'x', "cancel the last order", cancel_menu, ORDERS},
    {"free_will", 'f', "free will on or off", free_will_menu, .offers = true},
    {"skip", '.', "skip to the next thing", .make = NULL},
    {"morning", '>', "skip to the next morning", goodnight_menu, .offers = true},
    {"card", 'd', "the day's card", card_page, .yields = true},
    {"paper", 'n', "the paper", .make = paper_page},
    {"town", 't', "the town: map, directory", .make = town_menu},
    {"go", 'v', "go out, or go home", go_menu, ORDERS},
    {"character", 'c', "character: mood and skills", character_page, .personal = true},
    {"relationships", 'r', "relationships", relationships_page, .personal = true},
    {"goals", 'g', "goals: wants and rewards", goals_menu, "wants", ORDERS},
    {"family", 'F', "the family tree", family_page, ORDERS},
    {"build", 'b', "build and buy", building_menu, .also = "buy"},
    {"rooms", 'R', "rooms, and the house's project", rooms_page, .also = "house", .offers = true, .yields = true},
    {"work", 'o', "occupation: jobs and work", work_menu, "jobs", ORDERS},
    {"matters", 'O', "open matters, and making moves", matters_page, ORDERS, .yields = true},
    {"money", '$', "money, loans and the ledger", money_page, .offers = true},
    {"business", 'B', "businesses: yours, the town's", businesses_menu, "shops", .offers = true, .yields = true},
    {"property", 'P', "property: buy, sell and let", property_menu, .offers = true, .yields = true},
    {"council", 'C', "the council and the election", council_page, .offers = true, .yields = true},
    {"why", 'w', "why they chose that", why_page, .personal = true},
    {"messages", 'm', "messages, and what was said", .make = messages_page},
    {"players", 'T', "the town's other players", players_menu, ORDERS, .yields = true},
    {"game", 'G', "day length and difficulty", game_menu, .yields = true},
    {"inspect", 'I', "inspect, with --wizard", .make = NULL},
    {"command", ':', "type a command", .make = NULL},
    {"help", '?', "this page", .make = help_page},
    {"quit", 'q', "save and quit", .make = NULL},
    {"look", 0, "the household and the clock", .make = household_page},
    {"who", 0, "a resident's life, by name", who_page, .offers = true},
    {"write", 0, "write to the paper, or tip it off", press_menu, ORDERS},
    {"menu", 0, "every page, by number", .make = pages_menu},
    {"figures", 0, "the town in figures", .make = figures_page},
    {"homes", 0, "empty homes to move to", .make = homes_menu},
    {"alone", 0, "the moves that are made alone", moves_menu, .personal = true},
    {"earn", 0, "what can be made at home and sold", earnings_menu, .personal = true},
    {"will", 0, "name an heir", will_menu, .personal = true},
    {"heirs", 0, "hand the family over to an heir", handover_menu, .personal = true},
    {"succession", 0, "the last handing over of the family", .make = succession_page},
    {"cup", 0, "the players' cup, and who leads", cup_page, .personal = true},
    {"rivals", 0, "another player's weak point", weak_point_menu, .personal = true},
    {0},
};
/* clang-format on */

_Static_assert(COUNT_OF(screens) <= BINDINGS_MAX, "a keymap holds every screen");

const struct screen *screens_find(const char *name)
{
    for (const struct screen *screen = screens; screen->name; screen++)
        if (strcasecmp(screen->name, name) == 0 ||
            (screen->also && strcasecmp(screen->also, name) == 0))
            return screen;
    return NULL;
}

void screens_bind(struct keymap *keymap, bool keyed)
{
    keymap->count = 0;
    for (const struct screen *screen = screens; screen->name; screen++) {
        struct binding *binding = &keymap->items[keymap->count++];

        *binding = (struct binding){screen->name,         screen->help,
                                    screen->make != NULL, .yields = screen->yields,
                                    .usual = screen->key, .make = screen->make};
        keymap_bind(binding, keyed ? screen->key : 0);
    }
}

bool screens_open_typed(const struct viewer *viewer, const char *line, struct view *view)
{
    size_t length = strcspn(line, " ");
    char *name = mem_strndup(line, length);
    const struct screen *screen = screens_find(name);
    struct viewer aimed = *viewer;

    aimed.words = line + length + strspn(line + length, " ");
    /* "go" is the menu, and "go park" the command. */
    bool opens = screen && screen->make && !(*aimed.words && command_find(name));

    free(name);
    if (!opens)
        return false;
    *view = (struct view){.viewer = aimed};
    if (screen->personal && *aimed.words) {
        const struct body *body =
            argument_member(&(struct request){aimed.world, .why = &view->notice}, aimed.words);

        if (!body)
            return true;
        aimed.selected = body->id;
    }
    *view = view_make(&aimed, (struct view_link){screen->make, 0});
    return true;
}

static void lint_name(const struct symbol *sym, const char *name, struct diag *warnings)
{
    if (name && !screens_find(name))
        diag_add(warnings, sym->file, sym->line, "warning: %s: there is no screen called '%s'",
                 sym->id, name);
}

void screens_lint(const struct tuning *tuning, struct diag *warnings)
{
    EACH (const struct matter_def, matter, tuning->matters)
        lint_name(&matter->sym, matter->screen, warnings);
    EACH (const struct project_def, project, tuning->projects)
        lint_name(&project->sym, project->screen, warnings);
    EACH (const struct cup_def, cup, tuning->cups)
        lint_name(&cup->sym, cup->screen, warnings);
}
