## The daily deck’s calendar

daily-rules = رزمة واحدة، بالأوراق نفسها للجميع. محاولتك الأولى هي التي تُقارن بنتيجة الخبير.
daily-play-past = لعب رزمة ذلك اليوم
daily-unfinished = محاولتك الأولى تنتظرك حيث توقفت.
daily-not-yet = هذه الرزمة لم تُخلط بعد.
daily-first-try = محاولتك الأولى
daily-verdict-ahead = نتيجتك فوق نتيجة الخبير!
daily-verdict-level = تعادل مع الخبير
daily-verdict-behind = نتيجة الخبير أعلى
daily-no-streak = لا سلسلة تضيع هنا: اليوم الذي يفوتك يبقى مفتوحا.
daily-month-before = الشهر السابق
daily-month-after = الشهر التالي
daily-calendar = اليومية
daily-lead = الفارق في هذه المحاولة: { $lead }
daily-waiting = الخبير يلعب الأوراق نفسها…
daily-uncounted = هذه المحاولة لا تُحسب.

## Dates. In the first, $month may have its year.

date-day-month = { $day } { $month }
date-month-year = { $month } { $year }
month-1 = يناير
month-2 = فبراير
month-3 = مارس
month-4 = أبريل
month-5 = ماي
month-6 = يونيو
month-7 = يوليوز
month-8 = غشت
month-9 = شتنبر
month-10 = أكتوبر
month-11 = نونبر
month-12 = دجنبر
weekday-1 = الاثنين
weekday-2 = الثلاثاء
weekday-3 = الأربعاء
weekday-4 = الخميس
weekday-5 = الجمعة
weekday-6 = السبت
weekday-7 = الأحد
weekday-short-1 = الاثنين
weekday-short-2 = الثلاثاء
weekday-short-3 = الأربعاء
weekday-short-4 = الخميس
weekday-short-5 = الجمعة
weekday-short-6 = السبت
weekday-short-7 = الأحد
