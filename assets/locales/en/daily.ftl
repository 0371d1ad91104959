## The daily deck’s calendar

daily-rules = One deck, with the same cards for everyone. Your first try counts, against the expert’s.
daily-play-past = Play that day’s deck
daily-unfinished = Your first try is waiting where you left it.
daily-not-yet = This deck has not been shuffled yet.
# 14 characters.
daily-first-try = Your first try
# 26 characters.
daily-verdict-ahead = You beat the expert!
daily-verdict-level = Level with the expert
daily-verdict-behind = The expert made more
daily-no-streak = There is no streak to lose. A day that you miss stays open.
daily-month-before = The month before
daily-month-after = The month after
daily-calendar = The calendar
daily-lead = This try’s lead: { $lead }
daily-waiting = The expert is playing the same cards…
daily-uncounted = This try does not count.

## Dates. In the first, $month may have its year.

date-day-month = { $day } { $month }
date-month-year = { $month } { $year }
month-1 = January
month-2 = February
month-3 = March
month-4 = April
month-5 = May
month-6 = June
month-7 = July
month-8 = August
month-9 = September
month-10 = October
month-11 = November
month-12 = December
weekday-1 = Monday
weekday-2 = Tuesday
weekday-3 = Wednesday
weekday-4 = Thursday
weekday-5 = Friday
weekday-6 = Saturday
weekday-7 = Sunday
# 8 characters.
weekday-short-1 = Mon
weekday-short-2 = Tue
weekday-short-3 = Wed
weekday-short-4 = Thu
weekday-short-5 = Fri
weekday-short-6 = Sat
weekday-short-7 = Sun
