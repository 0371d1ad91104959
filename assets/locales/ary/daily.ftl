## The daily deck’s calendar

daily-rules = ضمسة وحدة، ونفس الوراق لكلشي. المرة اللولة هي اللي كتحسب، قدام المعلّم.
daily-play-past = نلعبو ضمسة داك النهار
daily-unfinished = المرة اللولة ديالك كتسناك فين خليتيها.
daily-not-yet = هاد الضمسة مازال ما تضمسات.
daily-first-try = المرة اللولة
daily-verdict-ahead = غلبتي المعلّم!
daily-verdict-level = قد قد مع المعلّم
daily-verdict-behind = المعلّم جاب كتر
daily-no-streak = ما كاينة تتبيعة تضيع. النهار اللي فاتك كيبقى محلول.
daily-month-before = الشهر اللي قبل
daily-month-after = الشهر اللي من بعد
daily-calendar = اليومية
daily-lead = الفرق هاد المرة: { $lead }
daily-waiting = المعلّم كيلعب نفس الوراق…
daily-uncounted = هاد المرة ما محسوباش.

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
weekday-1 = التنين
weekday-2 = التلات
weekday-3 = لاربع
weekday-4 = الخميس
weekday-5 = الجمعة
weekday-6 = السبت
weekday-7 = الحد
weekday-short-1 = التنين
weekday-short-2 = التلات
weekday-short-3 = لاربع
weekday-short-4 = الخميس
weekday-short-5 = الجمعة
weekday-short-6 = السبت
weekday-short-7 = الحد
