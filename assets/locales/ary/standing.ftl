rating-adjourned = { $count ->
    [one] طرح واحد واقف
    [two] جوج طروحة واقفين
    [few] { $count } طروحة واقفين
   *[other] { $count } طرح واقفين
}
rating-retuned = الطرح اللي فيه روبو مبدّل ما فيه لا تصنيف لا نجوم.

hint-warning = ناخدو نصيحة؟
hint-warning-about = هاد الطرح داخل فالتصنيف. مورا النصيحة، الربحة ما كتزيدك والو، والخسارة باقية كتهبطك.
hint-warning-accept = نشوفو النصيحة
hint-warning-decline = نلعبو بلا بيها

stakes-hinted = خديتي نصيحة: غير الخسارة اللي كتحسب فالتصنيف.
stakes-retuned = روبو مبدّل فـai.ron: لا تصنيف لا نجوم.
stakes-retuned-midway = روبو مبدّل فـai.ron: بلا نجوم، وغير الخسارة اللي كتحسب.
