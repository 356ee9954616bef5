#include "world/clock.h"

/* The remainder that is never negative. */
static int64_t wrap(int64_t value, int64_t period)
{
    int64_t left = value % period;

    return left < 0 ? left + period : left;
}

simtime clock_next(simtime now, simtime time_of_day)
{
    simtime today = now - wrap(now, DAY) + wrap(time_of_day, DAY);

    return today > now ? today : today + DAY;
}

int clock_day_of_week(const struct tuning *tuning, int day)
{
    return (int)wrap(day - 1, tuning->clock.weekdays.count) + 1;
}

const char *clock_weekday(const struct tuning *tuning, int day)
{
    return tuning->clock.weekdays.items[clock_day_of_week(tuning, day) - 1];
}

int clock_season(const struct tuning *tuning, int day)
{
    int week = tuning->clock.weekdays.count;

    return (int)wrap(day - 1, (int64_t)week * tuning->clock.seasons.count) / week;
}

bool clock_is_dark(const struct tuning *tuning, simtime time)
{
    fixed hour = clock_hour(time);

    return hour < tuning->lot.daylight.from || hour >= tuning->lot.daylight.to;
}

void clock_write(struct text *out, simtime time)
{
    text_addf(out, "%02d:%02d", (int)(wrap(time, DAY) / HOUR), (int)(wrap(time, HOUR) / MINUTE));
}

void clock_write_span(struct text *out, simtime span)
{
    int minutes = (int)((CLAMP(span, 0, 9999 * DAY) + MINUTE - 1) / MINUTE);

    if (minutes < 60)
        text_addf(out, "%dm", minutes);
    else if (minutes < 10 * 60 && minutes % 60 != 0)
        text_addf(out, "%dh%02d", minutes / 60, minutes % 60);
    else if (minutes < 48 * 60)
        text_addf(out, "%dh", (minutes + 30) / 60);
    else
        text_addf(out, "%dd", (minutes + 12 * 60) / (24 * 60));
}

int clock_years(const struct tuning *tuning, int days)
{
    const int week = tuning->clock.weekdays.count, year = week * tuning->clock.seasons.count;

    return days + week / 3 >= year ? (days + year / 3) / year : 0;
}

void clock_write_days(const struct tuning *tuning, int days, struct text *out)
{
    const int week = tuning->clock.weekdays.count, year = week * tuning->clock.seasons.count;
    const int unit = clock_years(tuning, days) ? year
                     : days >= week            ? week
                                               : 1,
              count = MAX(1, (days + unit / 3) / unit);
    const char *noun = unit == year ? "year" : unit == week ? "week" : "day";

    if (count == 1 || (count == 2 && unit == week)) {
        text_addf(out, "a %s", count == 1 ? noun : "fortnight");
        return;
    }
    /* A whole life is five of these years, which is absurd if they are counted. */
    if (unit == year)
        text_add(out, "some");
    else
        text_add_count(out, count);
    text_addf(out, " %ss", noun);
}

void clock_write_when(const struct tuning *tuning, int day, int today, struct text *out)
{
    const int week = tuning->clock.weekdays.count, ago = today - day;

    if (ago <= 1) {
        text_add(out, ago <= 0 ? "today" : "yesterday");
    } else if (ago < week) {
        text_addf(out, "on %s", clock_weekday(tuning, day));
    } else {
        clock_write_days(tuning, ago, out);
        text_add(out, " ago");
    }
}
