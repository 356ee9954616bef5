/* The run subcommand: days or a script, and then one save. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/output.h"
#include "cli/subcommand.h"
#include "game/command.h"

static void run_days(struct world *world, int days)
{
    for (int day = 1; day <= days; day++) {
        game_advance(world, world->now + DAY);
        output_progress("day", day, days);
    }
    output_progress(NULL, 0, 0);
}

bool cli_read_line(FILE *file, struct text *line)
{
    int c = 0;

    text_clear(line);
    while (line->length <= COMMAND_BYTES_MAX && (c = getc(file)) != EOF && c != '\n')
        text_addf(line, "%c", MAX(c, 1));
    return line->length > 0 || c != EOF;
}

static enum status follow(struct errand *errand, FILE *file, const char *name)
{
    static const char bom[] = "\xef\xbb\xbf";
    struct text line = {0}, why = {0};
    enum status status = STATUS_OK;

    for (long number = 1; status == STATUS_OK && cli_read_line(file, &line); number++) {
        size_t skip =
            number == 1 && strncmp(text_str(&line), bom, strlen(bom)) == 0 ? strlen(bom) : 0;

        if (!command_run(errand->world, text_str(&line) + skip, errand->options->wizard, &why))
            status = complain(STATUS_FAILED, "%s:%ld: %s; nothing was saved", name, number,
                              text_str(&why));
    }
    if (status == STATUS_OK && ferror(file))
        status = complain(STATUS_FAILED, "cannot read %s: %s", name, strerror(errno));
    text_free(&line);
    text_free(&why);
    return status;
}

static enum status run_script(struct errand *errand, const char *path)
{
    if (strcmp(path, "-") == 0)
        return follow(errand, stdin, "stdin");
    FILE *file = fopen(path, "r");

    if (!file)
        return complain(STATUS_FAILED, "cannot read %s: %s", path, strerror(errno));
    enum status status = follow(errand, file, path);

    fclose(file);
    return status;
}

enum status cli_run(struct errand *errand)
{
    const struct options *options = errand->options;
    struct text why = {0};
    enum status status = STATUS_OK;

    errand->world->unattended = true;
    game_set_safe(errand->world, options->given & FLAG(SAFE));
    if (options->script)
        status = run_script(errand, options->script);
    else
        run_days(errand->world, options->days);
    if (status == STATUS_OK && !store_save(&errand->store, errand->world, &why))
        status = complain(STATUS_FAILED, "%s", text_str(&why));
    text_free(&why);
    return status;
}
