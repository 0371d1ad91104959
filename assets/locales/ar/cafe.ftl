## The tour

tour = رحلة المقاهي
cafe-tangier = مجمع البحرين، طنجة
cafe-chaouen = مقهى الدرج الأزرق، شفشاون
cafe-fes = مقهى السقّاية، فاس
cafe-atlas = مقهى شجرة الجوز، الأطلس الكبير
cafe-merzouga = مقهى البئر الأخيرة، مرزوكة
cafe-marrakech = سطح بلّارج، مراكش
cafe-prize = إن فزت فلك هذه الطاولة وظهر أوراقها، ويمكنك اختيار شريكك من زبونيها.
cafe-locked = فوز في المقهى السابق يحجز لك مقعدًا هنا.
cafe-sit = { YOU("اجلس", "اجلسي") }
rated = التصنيف { $rating }
goal-win = الفوز بالمباراة
goal-darbas = الفوز ولك { $count ->
    [two] ضربتان
   *[other] { $count } ضربات
}
goal-answer = الفوز مع ردّ بخمسة أو بعشرة
goal-missas = الفوز ولك { $count ->
    [one] ميسا
    [two] ميسا مرتين
   *[other] ميسا { $count } مرات
}
goal-catches = الفوز مع كشف { $count ->
    [one] روندا مخفية
    [two] روندتين
   *[other] { $count } روندات
}
goal-count = الفوز ولك { $count } نقاط في العدّ
goal-king = الفوز وقد ختم موزّعكم بالـ12
goal-margin = الفوز بفارق { $count } أو أكثر
goal-no-hints = الفوز دون تلميح
## Every day
daily = رزمة اليوم
daily-play = { YOU("العب", "العبي") } رزمة اليوم
daily-again = إعادتها للمتعة
daily-copy = نسخ نتيجتك
daily-line = روندا، رزمة يوم { $date }: { $own } (الخبير { $expert })
puzzles = ألغاز
topic-darba = الضربة
topic-run = التسلسل
topic-count = العدّ
topic-dealer = الأخذة الأخيرة للموزع
topic-announcement = قراءة الإعلان
topic-own = أخطاؤك
puzzle-number = { $number } من { $count }
puzzle-level-1 = سهل
puzzle-level-2 = متوسط
puzzle-level-3 = صعب
puzzle-task = في يدك ورقة أفضل من غيرها بوضوح. { YOU("العبها", "العبيها") }.
puzzle-right = أصبت! { $reason }
puzzle-next = التالي
