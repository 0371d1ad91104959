# Kenza's table talk. The English talk.ftl has the rules and the moments.

talk-kenza-greet-1 = أهلا! أخيرا نقدر نهضر بالجهد.
talk-kenza-greet-2 = الفصل الأول. كيعجبوني البدايات.
talk-kenza-greet-3 = قريت القوانين. وحتى الهوامش.
talk-kenza-greet-4 = كان يا ما كان، ربعين ورقة…

talk-kenza-deal-1 = رجع لينا كتاب معطل تلاتين عام.
talk-kenza-deal-2 = واحد طلب «داك الكتاب الزرق». لقيتو.
talk-kenza-deal-3 = كاين غلط فالمينو. وأنا صابرة.
talk-kenza-deal-4 = قلت ششش لواحد البغل فالدرب. الولف.
talk-kenza-deal-5 = لقيت نص ملوية وسط واحد الكتاب.
talk-kenza-deal-6 = قلت غير فصل واحد، حتى صبح الحال.
talk-kenza-deal-7 = كيضرني خاطري ملي كتخلطو الترتيب.
talk-kenza-deal-8 = رتبت العطرية ديالي بالحروف.

talk-kenza-call-1 = كنعلن، وتقيد فالسجل.
talk-kenza-call-2 = وصلنا إصدار جديد! العنوان من بعد.
talk-kenza-call-3 = هادي غير المقدمة.

talk-kenza-darba-1 = ها الطابع، وها هي فالرف.
talk-kenza-darba-2 = نتسلفها من عندك، شكرا.
talk-kenza-darba-3 = ضربة! ويلي، واش غوتت؟
talk-kenza-darba-4 = نقطة، ورجوع للسطر.
talk-kenza-darba-5 = كما ورد أعلاه.
talk-kenza-darba-6 = اقتبستها منك حرف بحرف.
talk-kenza-darba-7 = هادي كانت محجوزة بسميتي.
talk-kenza-darba-8 = غير تصحيح صغير فالهامش.

talk-kenza-hit-1 = خرجات بلا بطاقة الخزانة!
talk-kenza-hit-2 = باقا ما كملت قرايتها.
talk-kenza-hit-3 = هادي قصة قصيرة بزاف.
talk-kenza-hit-4 = هادي سرقة أدبية!
talk-kenza-hit-5 = طويتي لي الورقة من القنت!
talk-kenza-hit-6 = ششش! كاين اللي كيتألم هنا.
talk-kenza-hit-7 = ترجع من دابا خمسطاش يوم، عافاك.
talk-kenza-hit-8 = هاديك كتقرا غير فعين المكان!

talk-kenza-answer-1 = لا لا، الحكاية فيها جزء آخر.
talk-kenza-answer-2 = الكتاب تعطل، وها الدعيرة.
talk-kenza-answer-3 = طبعة جديدة، مزيدة ومنقحة.
talk-kenza-answer-4 = فاتك اللي مكتوب بالرقيق.

talk-kenza-answered-1 = هاد القلبة ما كانتش على بالي.
talk-kenza-answered-2 = شي حد قرا النهاية قبل مني.
talk-kenza-answered-3 = كانت شي صفحة لاصقة وما شفتهاش.
talk-kenza-answered-4 = رديتي عليا، وبالمراجع.

talk-kenza-run-1 = الأعمال الكاملة!
talk-kenza-run-2 = وبالترتيب! الله على راحة.
talk-kenza-run-3 = صفحة كتجر صفحة، ما قدرتش نحبس.
talk-kenza-run-4 = هادو خصهم الكروصة د الكتوبة.

talk-kenza-missa-1 = وقت السدان! الرفوف خاويين.
talk-kenza-missa-2 = ودابا صفحة بيضا.
talk-kenza-missa-3 = الله. حتى الطبلة سكتات.
talk-kenza-missa-4 = كل حاجة رجعات لرفها.
talk-kenza-missa-5 = هادا هو المختصر المفيد.

talk-kenza-robbed-1 = راه تلاتة د الكتوبة للواحد!
talk-kenza-robbed-2 = فصل كامل تقطع من الكتاب!
talk-kenza-robbed-3 = ما لقيتش الكلمة. وأنا حافظة القاموس.
talk-kenza-robbed-4 = غادي توصلك رسالة تذكير.

talk-kenza-catch-1 = جوج نسخ وما مقيدينش؟
talk-kenza-catch-2 = أنا كنقرا ما بين السطور.
talk-kenza-catch-3 = كلشي كان مكتوب فالهامش.

talk-kenza-caught-1 = حطيتها فالرف الغالط. حشومة عليا.
talk-kenza-caught-2 = واش أنا كتاب محلول لهاد الدرجة؟
talk-kenza-caught-3 = كانت باقا تحت الطبع.

talk-kenza-king-1 = الطناش فآخر صفحة.
talk-kenza-king-2 = الطناش هو اللي كتب الخاتمة.
talk-kenza-king-3 = الطناش هو مولاها! كنت شاكة فيه.

talk-kenza-comeback-1 = على هادشي كنكمل الكتاب حتى للخر.
talk-kenza-comeback-2 = وهنا تقلبات الحكاية.
talk-kenza-comeback-3 = الكتاب ما كيبانش من المقدمة.

talk-kenza-close-1 = بقاو جوج صفحات وما عرفنا البطل!
talk-kenza-close-2 = كون غير نقدر نطل على آخر صفحة.
talk-kenza-close-3 = حتى واحد ما يحرق لي النهاية.

talk-kenza-wait-1 = أنا كيعجبني السكات.
talk-kenza-wait-2 = على راحتك، علمت الصفحة.
talk-kenza-wait-3 = من الزهر ديما معايا شي رواية.
talk-kenza-wait-4 = قراءة متأنية. هاكا كيعجبني.

talk-kenza-cheer-1 = هادي بلاصتها مع المخطوطات!
talk-kenza-cheer-2 = الله على أسلوب!
talk-kenza-cheer-3 = غادي نسطر عليها، بقلم الرصاص.
talk-kenza-cheer-4 = هادا شعر، هادا ملحون!
talk-kenza-cheer-5 = سامحتك فالدعاير كاملين.
talk-kenza-cheer-6 = برافو! واللي بغا يقول ششش يقولها.

talk-kenza-console-1 = غير خطأ مطبعي وصافي.
talk-kenza-console-2 = كل رواية زوينة فيها فصل صعيب.
talk-kenza-console-3 = نقلبو الصفحة بجوج.
talk-kenza-console-4 = هادي غير المسودة.
talk-kenza-console-5 = على هادشي كنكتب بقلم الرصاص.
talk-kenza-console-6 = البطل ديما كيتكرفس فالوسط.

talk-kenza-retort-1 = هادي نحطها فرف الخيال.
talk-kenza-retort-2 = والمصدر ديال هاد الكلام؟
talk-kenza-retort-3 = ششش.
talk-kenza-retort-4 = المقدمة طويلة والكتاب رقيق.
talk-kenza-retort-5 = قريت هاد القصة. كتسالي بالبكا.
talk-kenza-retort-6 = وفوقاش تخرج السيرة الذاتية؟

talk-kenza-agree-1 = ما نبدل فيها حتى فاصلة.
talk-kenza-agree-2 = حنا كنقراو فنفس الصفحة.
talk-kenza-agree-3 = راجعتها فالمصادر: صحيحة.
talk-kenza-agree-4 = نقدر نستشهد بكلامك؟

talk-kenza-win-1 = كنموت على النهايات السعيدة.
talk-kenza-win-2 = هادي تتكتب بما الدهب.
talk-kenza-win-3 = تمت، وبخط مغربي مزوق.
talk-kenza-win-4 = ومشات حجايتي مع الواد!

talk-kenza-loss-1 = النهاية حزينة والكتاب زوين.
talk-kenza-loss-2 = غادي نتسنى الجزء الجاي.
talk-kenza-loss-3 = عجبوني الفصول اللولين كتر.
talk-kenza-loss-4 = غادي نكتب شكاية للمؤلف.

talk-kenza-bye-1 = يتبع، إن شاء الله.
talk-kenza-bye-2 = بالسلامة! الصفحة ديالك معلمة.
talk-kenza-bye-3 = تاريخ الرجوع: قريب. ها الطابع.

talk-kenza-re-hello-1 = وعليكم السلام! بداية موفقة.
talk-kenza-re-hello-2 = السلام. ويلي، علاش كنوشوش؟
talk-kenza-re-hello-3 = أهلا وسهلا! دابا كملو الأبطال.

talk-kenza-re-good-luck-1 = آمين. واللي مكتوبة مرحبا بيها.
talk-kenza-re-good-luck-2 = آمين. وأنا راجعت، احتياطا.

talk-kenza-re-well-played-1 = الله يبارك فيك! أول نقد إيجابي.
talk-kenza-re-well-played-2 = غير قريتها فشي كتاب.

talk-kenza-re-thanks-1 = لا شكر على واجب.
talk-kenza-re-thanks-2 = دخلت لصفحة الشكر والتقدير؟

talk-kenza-re-oops-1 = نصححوها فالطبعة الجاية.
talk-kenza-re-oops-2 = تقيدات، بالتاريخ والساعة.

talk-kenza-re-ouch-1 = جرحة د الكاغيط؟ هي اللي كتحرق.
talk-kenza-re-ouch-2 = كلمة وحدة، وفيها رواية.

talk-kenza-re-laugh-1 = ششش! آه، هنا مسموح. هاها!
talk-kenza-re-laugh-2 = بحال شي نادرة د جحا، ياك؟

talk-kenza-re-moment-1 = واخا، مددت ليك الأجل.
talk-kenza-re-moment-2 = مزيان، باقي لي فصل نكملو.

talk-kenza-re-your-turn-1 = غير نكمل هاد الفقرة.
talk-kenza-re-your-turn-2 = أنا معطلة؟ يا الشوهة!

talk-kenza-re-good-game-1 = طرح كيتقرا فجلسة وحدة!
talk-kenza-re-good-game-2 = يستاهل قراءة تانية.
