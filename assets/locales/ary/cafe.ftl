## The tour

tour = دورة القهاوي
cafe-tangier = قهوة البحرين، طنجة
cafe-chaouen = قهوة الدروج الزرقين، الشاون
cafe-fes = قهوة السقّاية، فاس
cafe-atlas = قهوة الگرگاعة، الأطلس الكبير
cafe-merzouga = قهوة البير اللخر، مرزوگة
cafe-marrakech = سطح بلّارج، مراكش
cafe-prize = إلا ربحتي، ليك هاد الطبلة وضهر الكارطة ديالها، وولاد القهوة يوليو يلعبو معاك.
cafe-locked = ربحة فالقهوة اللي قبل، ويشدو ليك بلاصتك هنا.
cafe-sit = نگلسو
rated = التصنيف { $rating }
goal-win = نربح الطرح
goal-darbas = نربح وندير { $count ->
    [one] ضربة
    [two] جوج ضربات
    [few] { $count } ضربات
   *[other] { $count } ضربة
}
goal-answer = نربح ونرد بخمسة ولا بعشرة
goal-missas = نربح وندير { $count ->
    [one] ميسا
    [two] جوج ميسات
   *[other] { $count } ميسات
}
goal-catches = نربح ونحصّل { $count ->
    [one] روندا مخبية
    [two] جوج روندات
   *[other] { $count } روندات
}
goal-count = نربح ونجيب { $count ->
    [one] نقطة وحدة
    [two] جوج نقط
    [few] { $count } نقط
   *[other] { $count } نقطة
} فحساب واحد
goal-king = نربح وناكلو القاعة بالري
goal-margin = نربح بفرق د { $count ->
    [one] نقطة وحدة
    [two] جوج نقط
    [few] { $count } نقط
   *[other] { $count } نقطة
} ولا كتر
goal-no-hints = نربح بلا نصيحة

## Every day

daily = ضمسة اليوم
daily-play = نلعبو ضمسة اليوم
daily-again = نعاودوها غير للنشاط
daily-copy = ننسخو النتيجة
daily-line = روندا، ضمسة نهار { $date }: { $own } (المعلّم { $expert })
puzzles = الحجايات
topic-darba = الضربة
topic-run = السلسلة
topic-count = الحساب
topic-dealer = القاعة
topic-announcement = قراية الإعلان
topic-own = الغلطات ديالك
puzzle-number = { $number } من { $count }
puzzle-level-1 = ساهلة
puzzle-level-2 = نص نص
puzzle-level-3 = صعيبة
puzzle-task = فيدك ورقة حسن من لخرين بزاف. { YOU("لعبها", "لعبيها") }.
puzzle-right = جبتيها! { $reason }
puzzle-next = اللي من بعد
