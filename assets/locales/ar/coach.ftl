# What the coach says. The English file explains the variables, and gives the room.

## Facts

fact-out = { $count ->
    [0] لم يبق من الرقم { $rank } شيء
    [one] بقيت من الرقم { $rank } ورقة
    [2] بقيت من الرقم { $rank } ورقتان
    [3] بقيت من الرقم { $rank } ثلاث أوراق
   *[other] لم يظهر من الرقم { $rank } شيء
}.
fact-out-before = { $count ->
    [0] لم يبق من الرقم { $rank } شيء
    [one] بقيت من الرقم { $rank } ورقة
    [2] بقيت من الرقم { $rank } ورقتان
    [3] بقيت من الرقم { $rank } ثلاث أوراق
   *[other] لم يظهر من الرقم { $rank } شيء
}، والدور بعدك على { $name }.
fact-out-before-caller = { $count ->
    [0] لم يبق من الرقم { $rank } شيء
    [one] بقيت من الرقم { $rank } ورقة
    [2] بقيت من الرقم { $rank } ورقتان
    [3] بقيت من الرقم { $rank } ثلاث أوراق
   *[other] لم يظهر من الرقم { $rank } شيء
}، والدور بعدك على { $name }{ $name-is ->
    [she] ، وقد أعلنت
    [he] ، وقد أعلن
   *[other] ، وفي تلك اليد إعلان
}.
fact-must-hold = نفد ورق التوزيع، فورقة { $rank } عند { $name } حتما.
fact-half-shown = { $name-is ->
    [she] أعلنت { $name }، ولعبت ورقة { $rank } واحدة.
    [he] أعلن { $name }، ولعب ورقة { $rank } واحدة.
   *[other] جاء من { $name } إعلان، ثم ورقة { $rank } واحدة.
}
fact-passed = { $name-is ->
    [she] كان بوسع { $name } أخذ ورقة { $rank }، فتركتها.
    [he] كان بوسع { $name } أخذ ورقة { $rank }، فتركها.
   *[other] كان بوسع { $name } أخذ ورقة { $rank }، لكنها بقيت.
}
fact-just-played = نزلت ورقة { $rank } من { $name } للتو.
fact-called = عند { $name } { $call ->
    [tringla] ترينغلا
   *[ronda] روندا
} معلنة.
fact-higher-pairs = { $count ->
    [0] لم تعد روندا أعلى ممكنة.
    [one] بقي رقم أعلى واحد قد يصنع روندا.
    [two] بقي رقمان أعلى قد يصنعان روندا.
   *[other] بقيت { $count } أرقام أعلى قد تصنع روندا.
}
fact-deals = التوزيع عند { $name }، ومعه الدور الأخير.
fact-own-deal = التوزيع عندك، فدورك هو الأخير.

## What follows

why-only-choice = ليس لديك غير ورقة { $rank }.
why-wins-match = ورقة { $rank } تحسم المباراة.
why-equal = لا فرق يُذكر بين { $rank } و{ $other }.
why-darba = ورقة { $rank } تمنحك ضربة { $count ->
    [one] بنقطة
    [two] بنقطتين
   *[other] بـ{ $count } نقاط
}.
why-missa = ورقة { $rank } تفرغ الطاولة: ميسا بنقطة.
why-takes = ورقة { $rank } تأخذ { $count ->
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $count } أوراق
   *[other] { $count } ورقة
}، فتكبر كومتك.
why-darba-risk = ورقة { $other } قد تُضرب، فورقة { $rank } أسلم.
why-darba-raised = الضربة بورقة { $other } قد يأتيها رد، { YOU("فالعب", "فالعبي") } ورقة { $rank }.
why-bait = { YOU("ضع", "ضعي") } ورقة { $rank } طُعما: إن ضُربت فقد يأتي الرد من جهتك.
why-darba-ahead = { $role ->
    [kept] { YOU("العب", "العبي") } ورقة { $rank }، { YOU("واترك", "واتركي") } ورقة { $key } لضربة.
   *[ours] ورقة { $rank } تترك لجهتك فرصة أكبر لضربة بورقة { $key }.
}
why-darba-given = { $role ->
    [played] { YOU("العب", "العبي") } ورقة { $rank } الآن: خطر ضربها لاحقا أكبر.
   *[theirs] بعد ورقة { $other } يزيد خطر ضربة بورقة { $key }. { YOU("العب", "العبي") } ورقة { $rank }.
}
why-run-left-open = بعد ورقة { $other } قد تأخذ ورقة { $key } { $count ->
    [one] ورقة واحدة
    [two] ورقتين
   *[other] تسلسلا من { $count }
}. { YOU("العب", "العبي") } ورقة { $rank }.
why-missa-ahead = { $role ->
    [kept] { YOU("العب", "العبي") } ورقة { $rank }، { YOU("واترك", "واتركي") } ورقة { $key } لإفراغ الطاولة.
   *[ours] بعد ورقة { $rank } قد تفرغ جهتك الطاولة بورقة { $key }.
}
why-missa-given = بعد ورقة { $other } قد يفرغ الخصم الطاولة بورقة { $key }. { YOU("العب", "العبي") } ورقة { $rank }.
why-count = { $role ->
    [kept] { YOU("العب", "العبي") } ورقة { $rank }، { YOU("واترك", "واتركي") } ورقة { $key } لأخذة أكبر.
    [ours] بعد ورقة { $rank } يمكن لجهتك أخذ المزيد بورقة { $key }.
   *[theirs] ورقة { $other } هدية لورقة { $key } عند الخصم. { YOU("العب", "العبي") } ورقة { $rank }.
}
why-dealer-won = { $role ->
    [kept] { YOU("العب", "العبي") } ورقة { $rank }، { YOU("واترك", "واتركي") } ورقة { $key } للأخذة الأخيرة.
    [ours] ورقة { $rank } تتيح لجهتك ختم توزيعها بورقة { $key }.
   *[theirs] ورقة { $rank } قد تمنع الخصم من ختم توزيعه بورقة { $key }.
}
why-dealer-lost = { $role ->
    [played] { YOU("العب", "العبي") } ورقة 1 الآن: الختم بها يمنح الخصم 5.
    [kept] { YOU("العب", "العبي") } ورقة { $rank }، { YOU("واترك", "واتركي") } ورقة { $key }: فوات الأخذة الأخيرة يكلف 5.
    [ours] ورقة { $rank } تتيح لجهتك الختم بورقة { $key }، وفواته يكلف 5.
   *[theirs] بعد ورقة { $other } قد يختم الخصم بورقة { $key } فيكسب 5. { YOU("العب", "العبي") } ورقة { $rank }.
}
why-last-capture = { $role ->
    [kept] { YOU("العب", "العبي") } ورقة { $rank }، { YOU("واترك", "واتركي") } ورقة { $key } للأخذة الأخيرة.
   *[ours] ورقة { $rank } تترك لجهتك الأخذة الأخيرة بورقة { $key }.
}
why-announce = { YOU("أعلن", "أعلني") } الرقم { $rank } أولا: إعلانه { $count ->
    [one] بنقطة
    [two] بنقطتين
   *[other] بـ{ $count } نقاط
}، ولا شيء لك إن أخفيته.
why-contest = { YOU("أعلن", "أعلني") } الرقم { $rank } أيضا: قد يكون إعلانك هو الأقوى.
why-hide = { YOU("العب", "العبي") } ورقة { $rank } دون إعلان: إعلانك لن يزيد إلا نقاط الخصم.
why-catch = نزلت روندا { $rank } من { $name } بلا إعلان: كشفها { $count ->
    [one] بنقطة
    [two] بنقطتين
   *[other] بـ{ $count } نقاط
}.
why-guess = نزلت روندتان من { $name } بإعلان واحد. { YOU("جرب", "جربي") } الرقم { $rank }: الفرصة واحدة من اثنتين.
why-no-proof = لم تظهر عند { $name } روندا { $rank } مخفية، والخطأ يمنعك من التحدي بقية الجولة.
why-other = ورقة { $rank } هي الأفضل أمام ما يُرجَّح أنه بقي من أوراق.

## The review

odds = { $why ->
    [darba-risk] ضرب الورقة
    [darba-raised] ضرب الورقة أو الرد عليها
    [bait] ضرب الورقة
    [darba-ahead] ضربة لاحقة لجهتك
    [darba-given] ضربة لاحقة ضدك
    [run-left-open] تسلسل لمن بعدك
    [missa-ahead] ميسا لجهتك
    [missa-given] ميسا ضدك
    [dealer-won] خمسة الموزع لجهتك
    [dealer-lost] خمسة الموزع ضدك
   *[last-capture] الأخذة الأخيرة لجهتك
}: { $chance }% بورقة { $rank }، و{ $against }% بورقة { $other }.
review-cost = { $grade } (−{ $cost })
review-fault = { $verdict }. { $reason }
review-wrong-card = { $verdict } بورقة { $rank }. { $reason }
review-found = أحسنت!
review-played = ما لعبت
review-better = الأفضل
review-runner-up = تليها
review-won = حُسم الفوز في الرزمة { $deck }، الجولة { $round }: ارتفعت فرصتك من { $from }% إلى { $to }%.
review-lost = ضاع الفوز في الرزمة { $deck }، الجولة { $round }: نزلت فرصتك من { $from }% إلى { $to }%.
share-cards = الأوراق
share-player = لعبك
share-others = الآخرون
spoken-announcing = إعلان الرقم { $rank }
spoken-challenging = التحدي على الرقم { $rank }
spoken-waiting = الانتظار

## Puzzles

puzzle-task-missed = فاتك هذا اللغز اليوم، فلا يُحسب من جديد إلا غدا.
puzzle-task-solved = سبق لك حل هذا اللغز. هل { YOU("تجد", "تجدين") } الورقة من جديد؟
puzzle-wrong = ليست ورقة { $rank }. { $reason }
puzzle-out = لم تظهر
puzzle-best = الأفضل
puzzle-tempting = المغرية
puzzle-deal = هذه المرة
puzzle-points = النقاط
puzzle-cards = الأوراق
spoken-out = الرقم { $rank }: بقي منه { $count }
spoken-continuation = { $label }: ورقة { $rank }. النقاط: { $us } مقابل { $them }.
spoken-cards-taken = الأوراق: { $us } مقابل { $them }.

## Where calls are early

fact-shown = ظهرت أوراق { $rank } عند { $name }، وبقيت منها واحدة على الأقل.
