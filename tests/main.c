/* Runs every group of tests, or the groups named on the command line, or one --part of them. */
#include "support.h"

#include <signal.h>
#include <stdio.h>

#include "base/utf8.h"

static const struct group {
    const char *name;
    int (*run)(void);
    const char *part;
} groups[] = {
    {"base", base_tests, "mechanisms"},
    {"rules", rules_tests, "mechanisms"},
    {"tuning", tuning_tests, "mechanisms"},
    {"needs", needs_tests, "mechanisms"},
    {"autonomy", autonomy_tests, "mechanisms"},
    {"action", action_tests, "mechanisms"},
    {"bonds", bonds_tests, "mechanisms"},
    {"talk", talk_tests, "mechanisms"},
    {"character", character_tests, "mechanisms"},
    {"visit", visit_tests, "mechanisms"},
    {"work", work_tests, "mechanisms"},
    {"wants", wants_tests, "mechanisms"},
    {"content", content_tests, "mechanisms"},
    {"town", town_tests, "mechanisms"},
    {"building", building_tests, "mechanisms"},
    {"hazards", hazards_tests, "mechanisms"},
    {"save", save_tests, "mechanisms"},
    {"scenes", scenes_tests, "mechanisms"},
    {"leaving", leaving_tests, "mechanisms"},
    {"money", money_tests, "mechanisms"},
    {"shops", shops_tests, "mechanisms"},
    {"office", office_tests, "mechanisms"},
    {"plots", plots_tests, "mechanisms"},
    {"stakes", stakes_tests, "mechanisms"},
    {"press", press_tests, "mechanisms"},
    {"wording", wording_tests, "mechanisms"},
    {"projects", projects_tests, "mechanisms"},
    {"heirs", heirs_tests, "mechanisms"},
    {"aims", aims_tests, "mechanisms"},
    {"feud", feud_tests, "mechanisms"},
    {"troubles", troubles_tests, "mechanisms"},
    {"rooms", rooms_tests, "mechanisms"},
    {"children", children_tests, "mechanisms"},
    {"secrets", secrets_tests, "mechanisms"},
    {"scandals", scandals_tests, "mechanisms"},
    {"asks", asks_tests, "mechanisms"},
    {"obituaries", obituaries_tests, "mechanisms"},
    {"editor", editor_tests, "mechanisms"},
    {"patterns", patterns_tests, "mechanisms"},
    {"cli", cli_tests, "program"},
    {"losses", losses_tests, "program"},
    {"away", away_tests, "program"},
    {"exchange", exchange_tests, "program"},
    {"hosted", hosted_tests, "program"},
    {"faults", faults_tests, "program"},
    {"map", map_tests, "program"},
    {"mods", mods_tests, "program"},
    {"release", release_tests, "program"},
    {"views", views_tests, "program"},
    {"town_pages", town_pages_tests, "program"},
    {"family_pages", family_pages_tests, "program"},
    {"store", store_tests, "program"},
    {"civic", civic_tests, "program"},
    {"sharing", sharing_tests, "program"},
    {"deals", deals_tests, "program"},
    {"hiring", hiring_tests, "program"},
    {"rivals", rivals_tests, "program"},
    {"cup", cup_tests, "program"},
    {"by_lines", by_lines_tests, "program"},
    {"screen", screen_tests, "screen"},
    {"build_mode", build_mode_tests, "screen"},
    {"terminal", terminal_tests, "screen"},
    {"voice", voice_tests, "screen"},
    {"saving", saving_tests, "screen"},
    {"sitting", sitting_tests, "screen"},
    {"card", card_tests, "screen"},
    {"monkey", monkey_tests, "screen"},
    {"sabotage", sabotage_tests, "sabotage"},
    {"life", life_tests, "balance"},
    {"generations", generations_tests, "balance"},
    {"editions", editions_tests, "balance"},
    {"balance", balance_tests, "balance"},
    {"personality", personality_tests, "balance"},
    {"economy", economy_tests, "balance"},
    {"intrigue", intrigue_tests, "balance"},
    {"strategies", strategies_tests, "balance"},
    {"morgue", morgue_tests, "balance"},
    {"soak", soak_tests, "balance"},
};

int main(int argc, char **argv)
{
    bool by_part = argc == 3 && strcmp(argv[1], "--part") == 0;
    int failed = 0, ran = 0;

    utf8_init();
    /* The programs under test inherit these, which a runner may have had ignored. */
    signal(SIGHUP, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    for (int i = 0; i < COUNT_OF(groups); i++) {
        bool wanted = argc == 1;
        for (int j = 1; j < argc; j++)
            wanted = wanted || strcmp(argv[j], by_part ? groups[i].part : groups[i].name) == 0;
        ran += wanted;
        failed += wanted ? groups[i].run() : 0;
    }
    tidy_all();
    if (ran >= argc - 1 - by_part)
        return failed > 0;
    fputs("suite: no such group\n", stderr);
    return 1;
}
