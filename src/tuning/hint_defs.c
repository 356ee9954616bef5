#include "tuning/schema.h"
#include "tuning/tuning.h"

/* clang-format off */
static const struct field hint_fields[] = {
    {KEY(hint_def, when, condition), ONE_PERSON, .required = true, .help = "Must hold of the selected person."},
    {KEY(hint_def, text, phrase), ONE_PERSON, .required = true,
     .help = "The advice. A key's usual character in angle brackets, as in <g>, is shown as the "
             "player's own key."},
    {KEY(hint_def, leads_on, flag), .help = "The next may follow at once, and not hours later."},
    {KEY(hint_def, unveils, flag), .help = "Until it has been shown, the first day's screen has only what a newcomer needs."},
    {0},
};

const struct kind hint_kinds[] = {
    {KIND(hint, hints), .help = "Advice that a player is shown once, under the lot."},
    {0},
};
/* clang-format on */
