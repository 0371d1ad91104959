# What the coach says. The English file explains the variables, and gives the room.
# A rank has its article (الـ7), so that two sentences never meet on two bare figures.

## Facts

fact-out = { $count ->
    [0] ما بقات حتى { $rank }
    [one] باقية وحدة من الـ{ $rank }
    [2] باقين جوج من الـ{ $rank }
    [3] باقين تلاتة من الـ{ $rank }
   *[other] الـ{ $rank } باقين بربعة
}.
fact-out-before = { $count ->
    [0] ما بقات حتى { $rank }
    [one] باقية وحدة من الـ{ $rank }
    [2] باقين جوج من الـ{ $rank }
    [3] باقين تلاتة من الـ{ $rank }
   *[other] الـ{ $rank } باقين بربعة
}، وموراك { $name }.
fact-out-before-caller = { $count ->
    [0] ما بقات حتى { $rank }
    [one] باقية وحدة من الـ{ $rank }
    [2] باقين جوج من الـ{ $rank }
    [3] باقين تلاتة من الـ{ $rank }
   *[other] الـ{ $rank } باقين بربعة
}، وموراك { $name } { $name-is ->
    [she] اللي علنات
    [he] اللي علن
   *[other] بالإعلان
}.
fact-must-hold = ما بقى ما يتفرّق، يعني الـ{ $rank } عند { $name }.
fact-half-shown = { $name-is ->
    [she] { $name } علنات، ولعبات وحدة من الـ{ $rank }.
    [he] { $name } علن، ولعب وحدة من الـ{ $rank }.
   *[other] جا إعلان من عند { $name }، وموراه وحدة من الـ{ $rank }.
}
fact-passed = { $name-is ->
    [she] { $name } كانت تقدر تاكل الـ{ $rank }، وخلاتها.
    [he] { $name } كان يقدر ياكل الـ{ $rank }، وخلاها.
   *[other] الـ{ $rank } كانت قدام { $name }، وما تكالتش.
}
fact-just-played = { $name-is ->
    [she] { $name } يالاه لعبات الـ{ $rank }.
    [he] { $name } يالاه لعب الـ{ $rank }.
   *[other] الـ{ $rank } يالاه طاحت من عند { $name }.
}
fact-called = { $name-is ->
    [she] { $name } علنات
    [he] { $name } علن
   *[other] عند { $name } إعلان د
} { $call ->
    [tringla] ترينگلا
   *[ronda] روندا
}.
fact-higher-pairs = { $count ->
    [0] ما بقات حتى روندا كبر منها.
    [one] باقية نمرة وحدة كبر تقدر تجي روندا.
    [two] باقين جوج نمر كبر يقدرو يجيو روندا.
   *[other] باقين { $count } نمر كبر يقدرو يجيو روندا.
}
fact-deals = التفراق عند { $name }، ومعاه النوبة اللخرة.
fact-own-deal = التفراق عندك، ونوبتك هي اللخرة.

## What follows

why-only-choice = ما عندك غير الـ{ $rank }.
why-wins-match = الـ{ $rank } كتربح الطرح.
why-equal = الـ{ $rank } والـ{ $other } بحال بحال تقريبا.
why-darba = الـ{ $rank } ضربة، وفيها { $count ->
    [one] نقطة وحدة
    [two] جوج نقط
    [few] { $count } نقط
   *[other] { $count } نقطة
}.
why-missa = الـ{ $rank } كتمسح الطبلة: ميسا بنقطة.
why-takes = الـ{ $rank } كتاكل { $count ->
    [one] ورقة وحدة
    [two] جوج وراق
    [few] { $count } وراق
   *[other] { $count } ورقة
}، والعرام كيكبر.
why-darba-risk = الـ{ $other } تقدر تتضرب، والـ{ $rank } مضمونة كتر.
why-darba-raised = الضربة بالـ{ $other } يقدر يجيها الرد. { YOU("لعب", "لعبي") } الـ{ $rank }.
why-bait = { YOU("حط", "حطي") } الـ{ $rank } طعمة: إلا تضربات، الرد يقدر يجي من جيهتك.
why-darba-ahead = { $role ->
    [kept] { YOU("لعب", "لعبي") } الـ{ $rank }، وخلي الـ{ $key } للضربة.
   *[ours] الـ{ $rank } كتخلي لجيهتك فرصة حسن د الضربة بالـ{ $key }.
}
why-darba-given = { $role ->
    [played] { YOU("لعب", "لعبي") } الـ{ $rank } دابا: من بعد، الخطر د الضربة كيكبر.
   *[theirs] مورا الـ{ $other }، الضربة بالـ{ $key } كتسهال على الخصم. { YOU("لعب", "لعبي") } الـ{ $rank }.
}
why-run-left-open = مورا الـ{ $other }، الـ{ $key } تقدر تاكل { $count ->
    [one] ورقة
    [two] جوج وراق
   *[other] سلسلة د { $count }
}. { YOU("لعب", "لعبي") } الـ{ $rank }.
why-missa-ahead = { $role ->
    [kept] { YOU("لعب", "لعبي") } الـ{ $rank }، وخلي الـ{ $key } تمسح الطبلة.
   *[ours] مورا الـ{ $rank }، جيهتك تقدر تمسح الطبلة بالـ{ $key }.
}
why-missa-given = مورا الـ{ $other }، الخصم يقدر يمسح الطبلة بالـ{ $key }. { YOU("لعب", "لعبي") } الـ{ $rank }.
why-count = { $role ->
    [kept] { YOU("لعب", "لعبي") } الـ{ $rank }، وخلي الـ{ $key } تاكل كتر من بعد.
    [ours] مورا الـ{ $rank }، جيهتك تقدر تاكل كتر بالـ{ $key }.
   *[theirs] الـ{ $other } غادي توكّل الـ{ $key } د الخصم. { YOU("لعب", "لعبي") } الـ{ $rank }.
}
why-dealer-won = { $role ->
    [kept] { YOU("لعب", "لعبي") } الـ{ $rank }، وخلي الـ{ $key } للقاعة.
    [ours] الـ{ $rank } كتخلي لجيهتك القاعة بالـ{ $key }.
   *[theirs] الـ{ $rank } تقدر تحرم الخصم من القاعة بالـ{ $key }.
}
why-dealer-lost = { $role ->
    [played] { YOU("لعب", "لعبي") } اللاص دابا: القاعة بيه كتعطي 5 للخصم.
    [kept] { YOU("لعب", "لعبي") } الـ{ $rank }، وخلي الـ{ $key }: إلا فلتات القاعة مشات 5.
    [ours] الـ{ $rank } كتخلي لجيهتك القاعة بالـ{ $key }. إلا فلتات مشات 5.
   *[theirs] مورا الـ{ $other }، الخصم يقدر ياكل القاعة بالـ{ $key } ويدي 5. { YOU("لعب", "لعبي") } الـ{ $rank }.
}
why-last-capture = { $role ->
    [kept] { YOU("لعب", "لعبي") } الـ{ $rank }، وخلي الـ{ $key } للماكلة اللخرة.
   *[ours] الـ{ $rank } كتخلي لجيهتك الماكلة اللخرة بالـ{ $key }.
}
why-announce = { YOU("علن", "علني") } الـ{ $rank } هي اللولة: فيها { $count ->
    [one] نقطة وحدة
    [two] جوج نقط
    [few] { $count } نقط
   *[other] { $count } نقطة
}، وإلا خبيتيها ما فيها والو.
why-contest = { YOU("علن حتى نتا", "علني حتى نتي") } الـ{ $rank }: تقدر تكون هي القوية.
why-hide = { YOU("لعب", "لعبي") } الـ{ $rank } وخلي الروندا مخبية: غير غادي تزيد النقط للخصم.
why-catch = الـ{ $rank } طاحت جوج مرات من عند { $name } بلا إعلان: التحصال فيه { $count ->
    [one] نقطة وحدة
    [two] جوج نقط
    [few] { $count } نقط
   *[other] { $count } نقطة
}.
why-guess = جوج روندات طاحو من عند { $name } بإعلان واحد. { YOU("جرب", "جربي") } الـ{ $rank }: النص بالنص.
why-no-proof = ما بانت حتى روندا د { $rank } مخبية عند { $name }، والغلطة كتحبس التحصال فهاد التفريقة.
why-other = الـ{ $rank } هي اللي حسن مع الوراق اللي غالبا باقين.

## The review

odds = { $why ->
    [darba-risk] الورقة تتضرب
    [darba-raised] تتضرب ولا يجيها الرد
    [bait] الورقة تتضرب
    [darba-ahead] ضربة لجيهتك من بعد
    [darba-given] ضربة عليك من بعد
    [run-left-open] السلسلة تمشي للي موراك
    [missa-ahead] ميسا لجيهتك
    [missa-given] ميسا عليك
    [dealer-won] خمسة د القاعة لجيهتك
    [dealer-lost] خمسة د القاعة عليك
   *[last-capture] الماكلة اللخرة لجيهتك
}: { $chance }% بالـ{ $rank }، و{ $against }% بالـ{ $other }.
review-cost = { $grade } (−{ $cost })
review-fault = { $verdict }. { $reason }
review-wrong-card = { $verdict } بالـ{ $rank }. { $reason }
review-found = جبتيها لاصقة!
review-played = لعبتي
review-better = حسن
review-runner-up = موراها
review-won = الطرح تربح فالضمسة { $deck }، التفريقة { $round }: فرصتك طلعات من { $from }% حتى { $to }%.
review-lost = الطرح ضاع فالضمسة { $deck }، التفريقة { $round }: فرصتك طاحت من { $from }% حتى { $to }%.
share-cards = الكارطة
share-player = اللعب ديالك
share-others = لخرين
spoken-announcing = الإعلان د الـ{ $rank }
spoken-challenging = التحصال د الـ{ $rank }
spoken-waiting = حتى حاجة

## Puzzles

puzzle-task-missed = هادي فلتات ليك اليوم، وحتى لغدا عاد تتحسب عاوتاني.
puzzle-task-solved = هادي فكيتيها من قبل. واش { YOU("باقي عاقل", "باقية عاقلة", "عقلتي") } على الورقة؟
puzzle-wrong = ماشي الـ{ $rank }. { $reason }
puzzle-out = اللي باقي
puzzle-best = اللي حسن
puzzle-tempting = كتشهي
puzzle-deal = هاد المرة
puzzle-points = النقط
puzzle-cards = الوراق
spoken-out = النمرة { $rank }: باقي منها { $count }
spoken-continuation = { $label }: الـ{ $rank }. النقط: { $us } مقابل { $them }.
spoken-cards-taken = الوراق: { $us } مقابل { $them }.

## Where calls are early

fact-shown = الـ{ $rank } بانت عند { $name }، وباقية وحدة على الأقل.
