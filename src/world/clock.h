/* The calendar: days, hours and their names. */
#ifndef PORCHLIGHT_WORLD_CLOCK_H
#define PORCHLIGHT_WORLD_CLOCK_H

#include "tuning/tuning.h"

/* For books, reviews and the like. The calendar's week is as long as the data has weekdays. */
enum { WEEK_DAYS = 7 };

#define NEVER (INT64_MAX / 4)

/* Days count from 1 and change at midnight. A town's past has days of 0 and less. */
static inline int clock_day(simtime time)
{
    return (int)((time >= 0 ? time : time - DAY + 1) / DAY) + 1;
}

/* The same, but a day lasts until its night has fallen. */
static inline int clock_waking_day(const struct tuning *tuning, simtime time)
{
    return clock_day(time - tuning->town.night - 1);
}

/* Hours since midnight. */
static inline fixed clock_hour(simtime time)
{
    simtime second = time % DAY;

    return (second < 0 ? second + DAY : second) * FIXED_ONE / HOUR;
}

/* The first moment after `now` at which the clock shows a time of day. */
simtime clock_next(simtime now, simtime time_of_day);

/* From 1. */
int clock_day_of_week(const struct tuning *tuning, int day);
const char *clock_weekday(const struct tuning *tuning, int day);
int clock_season(const struct tuning *tuning, int day);
bool clock_is_dark(const struct tuning *tuning, simtime time);

/* "18:42". */
void clock_write(struct text *out, simtime time);

/* "12m", "3h20" or "2d". */
void clock_write_span(struct text *out, simtime span);

/* "on Monday", "a week ago" or "three years ago". */
void clock_write_when(const struct tuning *tuning, int day, int today, struct text *out);
/* So many days in whole years, as people round them. */
int clock_years(const struct tuning *tuning, int days);
/* "five days", "a fortnight", "three weeks" or "some years". */
void clock_write_days(const struct tuning *tuning, int days, struct text *out);

#endif
