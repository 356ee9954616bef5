/* Reads the command line, and hands over to the screen or to a subcommand. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>

#include "base/utf8.h"
#include "cli/subcommand.h"
#include "ui/play.h"
#include <stdlib.h>
#include <string.h>

static enum status play_named(const struct options *options, const char *name, struct text *why)
{
    struct store store;

    if (!store_open(&store, options->folder, name, why))
        return complain(STATUS_MISUSE, "%s", text_str(why));
    struct tuning *tuning = subcommand_load_data(options);
    struct play_options wishes = {
        .ascii = options->ascii, .wizard = options->wizard, .data = options->data.items[0]};
    enum status status = STATUS_FAILED;

    if (tuning)
        status = play(&store, tuning, wishes, why) ? STATUS_OK
                                                   : complain(STATUS_FAILED, "%s", text_str(why));
    tuning_free(tuning);
    store_close(&store);
    return status;
}

static enum status dispatch(const struct options *options, struct text *why)
{
    if (options->help) {
        subcommand_print_help();
        return STATUS_OK;
    }
    if (options->version) {
        puts(PACKAGE_TARNAME " " PACKAGE_VERSION);
        return STATUS_OK;
    }
    const struct subcommand *subcommand = subcommand_find(options);

    if (!subcommand)
        return STATUS_MISUSE;
    if (subcommand->run)
        return subcommand_run(subcommand, options);
    if (options->words.count > 1)
        return play_named(options, options->words.items[1], why);

    char *latest = store_latest(options->folder);
    enum status status = play_named(options, latest ? latest : "home", why);

    free(latest);
    return status;
}

int main(int argc, char **argv)
{
    struct options options;
    struct text why = {0};
    enum status status;

    utf8_init();
    signal(SIGXFSZ, SIG_IGN); /* a save past a file size limit should fail, not kill */
    if (options_parse(&options, argc, argv, DATA_FOLDER, &why))
        status = dispatch(&options, &why);
    else
        status = complain(STATUS_MISUSE, "%s", text_str(&why));
    if (status == STATUS_OK && (fflush(stdout) != 0 || ferror(stdout)) && errno != EIO)
        status = complain(STATUS_FAILED, "cannot write the output: %s", strerror(errno));
    options_free(&options);
    text_free(&why);
    return (int)status;
}
