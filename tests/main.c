/* Runs every group of tests, or those named on the command line. */
#include "support.h"

#include <signal.h>
#include <stdio.h>

#include "base/utf8.h"

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        int (*run)(void);
    } groups[] = {
        {"base", base_tests},   {"rules", rules_tests},       {"tuning", tuning_tests},
        {"needs", needs_tests}, {"autonomy", autonomy_tests}, {"action", action_tests},
        {"bonds", bonds_tests}, {"talk", talk_tests},         {"character", character_tests},
        {"visit", visit_tests}, {"work", work_tests},         {"wants", wants_tests},
        {"life", life_tests},   {"content", content_tests},   {"town", town_tests},
        {"save", save_tests},   {"balance", balance_tests},   {"personality", personality_tests},
        {"cli", cli_tests},     {"screen", screen_tests},
    };
    int failed = 0, ran = 0;

    utf8_init();
    /* The programs under test inherit these, which a runner may have had ignored. */
    signal(SIGHUP, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    for (int i = 0; i < COUNT_OF(groups); i++) {
        bool wanted = argc == 1;

        for (int j = 1; j < argc; j++)
            wanted = wanted || strcmp(argv[j], groups[i].name) == 0;
        ran += wanted;
        failed += wanted ? groups[i].run() : 0;
    }
    tidy_all();
    if (ran < argc - 1)
        fputs("suite: no such group\n", stderr);
    return failed > 0 || ran < argc - 1;
}
