# Lalla Zhor's table talk. The English talk.ftl has the rules and the moments.

talk-zhor-greet-1 = مرحبا! المرمة تتسنى شوية.
talk-zhor-greet-2 = وسعو لي، العرام ديالي خصو موطع.
talk-zhor-greet-3 = جبت معايا القفة الكبيرة، ما تعرف.
talk-zhor-greet-4 = بسم الله، ها السدا تنصب.

talk-zhor-deal-1 = القط عبا لي الكبة الحمرا.
talk-zhor-deal-2 = واحد سولني واش الزربية كتطير.
talk-zhor-deal-3 = غسلت الصوف فراس الما، تلج!
talk-zhor-deal-4 = داك الكاغيط د السكر، خاص شي واحد؟
talk-zhor-deal-5 = قشور الرمان كيعطيو صفورية هايلة.
talk-zhor-deal-6 = جارتي كتشري الصوف مغزولة. يا حسرة!
talk-zhor-deal-7 = العقابي د الشاون كل عام كيزيدو.
talk-zhor-deal-8 = تسعود د الحفاد، وكل واحد وبطانيتو.

talk-zhor-call-1 = عندي فالسلة شي حاجة مزيونة.
talk-zhor-call-2 = السلعة المزيونة كيتبرح بيها.
talk-zhor-call-3 = ها أنا قلتها، النقط ما كيضيعوشي.

talk-zhor-darba-1 = أجي لعندي آ المزيونة.
talk-zhor-darba-2 = خيط كان خارج وقطعتو.
talk-zhor-darba-3 = هادي ماشي تجي مع خواتاتها.
talk-zhor-darba-4 = هاد اللون هو اللي كان خاصني.
talk-zhor-darba-5 = ياك ما عندك ما يتعمل بيها؟
talk-zhor-darba-6 = دقة د الخلالة باش تتزير.
talk-zhor-darba-7 = خفت عليها من البرد، غطيتها.
talk-zhor-darba-8 = هادي نصرها فالمنديل.

talk-zhor-hit-1 = ويلي، كنت حاطة عليها العين!
talk-zhor-hit-2 = شكون قاس لي السلة د الصوف؟
talk-zhor-hit-3 = العرام ديالي مسكين ماشي يضعاف.
talk-zhor-hit-4 = السوسة! وفهاد الوقت!
talk-zhor-hit-5 = أح! دخلات لي الإبرة فصبعي.
talk-zhor-hit-6 = أنا غير سلفتها للطبلة.
talk-zhor-hit-7 = ترجع لي مصبنة ومطوية.
talk-zhor-hit-8 = فيا أنا، وأنا قد جداتك؟

talk-zhor-answer-1 = النزق كيمشي وكيرجع لعندي.
talk-zhor-answer-2 = أرا لي الكبة كاملة، الله يخليك.
talk-zhor-answer-3 = جبدتي الخيط، والكبة عندي.
talk-zhor-answer-4 = وعقدة فوق العقدة باش ما تفلتشي.

talk-zhor-answered-1 = اللي نسجتو كامل تفسخ!
talk-zhor-answered-2 = وأنا وجدت لهم فاين يجلسو.
talk-zhor-answered-3 = مشيت نجيب الصوف، رجعت بلا منديل.
talk-zhor-answered-4 = ويلي، تخبل لي الغزل.

talk-zhor-run-1 = جبدت خيط وتبعو كلشي.
talk-zhor-run-2 = دابا عاد ولى العرام عرام.
talk-zhor-run-3 = سطر مورا سطر، بحال المنديل.
talk-zhor-run-4 = هادي تخرج منها جلابة بقبها.

talk-zhor-missa-1 = عندي ما كيضيع حتى خيط.
talk-zhor-missa-2 = هادشي كامل؟ إيوا ملي حلفتو.
talk-zhor-missa-3 = اليوم نهار الدزاز!
talk-zhor-missa-4 = الطبلة عريانة، خصها شي منديل.
talk-zhor-missa-5 = حتى الزغب د الصوف نجمعو.

talk-zhor-robbed-1 = داك العرام كان ديالي فخاطري.
talk-zhor-robbed-2 = شحال د الطمع! بحالي بالضبط.
talk-zhor-robbed-3 = جبدتي الزربية من تحت رجلي!
talk-zhor-robbed-4 = صوف الشتوة كاملة مشات.

talk-zhor-catch-1 = الخيط المتني كنعرفو غير باللمس.
talk-zhor-catch-2 = هاد الزواقة شفتها جوج مرات.
talk-zhor-catch-3 = أنا كنقلب الزربية ونشوف ضهرها.

talk-zhor-caught-1 = غير خبعتها من السوسة.
talk-zhor-caught-2 = ويلي، بان طرف المنديل.
talk-zhor-caught-3 = كنت مخبعاها لشوار العايلة.

talk-zhor-king-1 = الطناش عقد العقدة اللخرانية.
talk-zhor-king-2 = شحال جا مزيون الطناش فالحاشية.
talk-zhor-king-3 = الطناش! وشوفو السلهام اللي لابس.

talk-zhor-comeback-1 = خيط على خيط، وشوفو فاين وصلت!
talk-zhor-comeback-2 = الزربية ما كتبان حتى كتكمل.
talk-zhor-comeback-3 = وهادشي غير بالشياطة د الصوف!

talk-zhor-close-1 = كلشي معلق فخيط.
talk-zhor-close-2 = ما بقى غير الهدوب ونقطعو.
talk-zhor-close-3 = الطرح مزير، ما تدوز منو إبرة.

talk-zhor-wait-1 = البطانية المزيونة كتاخد الشتوة.
talk-zhor-wait-2 = على خاطرك، نغزل شوية د الصوف.
talk-zhor-wait-3 = ها أنا كملت نص كم.
talk-zhor-wait-4 = نعاود نحسب العرام، غير للفرحة.

talk-zhor-cheer-1 = تبارك الله على هاد اليدين!
talk-zhor-cheer-2 = الله يزيدك، باقي عندي الموطع.
talk-zhor-cheer-3 = هادي صوفة حرة!
talk-zhor-cheer-4 = سميتك ماشي نرقمها فالحاشية.
talk-zhor-cheer-5 = شوفو العرام ديالنا كيف سمان!
talk-zhor-cheer-6 = التقاشر د الشتوة عليا أنا.

talk-zhor-console-1 = غرزة وفلتات، ما كاين باس.
talk-zhor-console-2 = ملي تكمل الزربية ما تبانشي.
talk-zhor-console-3 = ها واحد الشريحة تحلي الخاطر.
talk-zhor-console-4 = ياما رقعت ما كتر من هادي.
talk-zhor-console-5 = العيب كيبين بلي خدمة د اليد.
talk-zhor-console-6 = نفسخوها والصوف تبقى لنا.

talk-zhor-retort-1 = التبعبيع بزاف والصوف قليلة.
talk-zhor-retort-2 = هاد الهضرة كتكمش مع التصبين.
talk-zhor-retort-3 = الله على طرز فالهضرة!
talk-zhor-retort-4 = فاللخر نوزنو العرارم.
talk-zhor-retort-5 = المغزل ديالي وما كيدورشي هاكدا.
talk-zhor-retort-6 = اللون المجهد هو اللول كيكشف.

talk-zhor-agree-1 = أنا ونتينا من صوفة وحدة.
talk-zhor-agree-2 = هضرة ما فيها ما يترمى.
talk-zhor-agree-3 = هادي نطرزها فشي مخدة.
talk-zhor-agree-4 = هي هاديك، الله يرضي عليك.

talk-zhor-win-1 = منسوجة مزيان من الراس للراس!
talk-zhor-win-2 = هادي ماشي نعلقها فصدر البيت.
talk-zhor-win-3 = شكون يعاوني نطلع هادشي للدار؟
talk-zhor-win-4 = كملات وما شاط ما خص.

talk-zhor-loss-1 = خصني غير شي خويط ونكمل.
talk-zhor-loss-2 = نخلي عندي غير الكارطة بعدا؟
talk-zhor-loss-3 = نخبع الشراوط للطرح الجاي.
talk-zhor-loss-4 = ولكن العرام ديالي كان مستف حسن.

talk-zhor-bye-1 = بالسلامة، راه الليل بارد فالجبل.
talk-zhor-bye-2 = ها الشريحة للطريق. غير جوج.
talk-zhor-bye-3 = ملي نتلاقاو نكملو الغزل.

talk-zhor-re-hello-1 = وعليكم السلام. هادي صوف حرة عليك؟
talk-zhor-re-hello-2 = مرحبا وألف مرحبا بهاد الوجه.
talk-zhor-re-hello-3 = السلام! ضوا الموطع بيك.

talk-zhor-re-good-luck-1 = آمين. أنا ما كنرد حتى حاجة.
talk-zhor-re-good-luck-2 = الله يسرح خيطك وخيطنا.

talk-zhor-re-well-played-1 = الله يبارك فيك. كلشي باليد.
talk-zhor-re-well-played-2 = حتى هاد الشكرة نزيدها للعرام.

talk-zhor-re-thanks-1 = بلا جميل، ما خسرت فيها والو.
talk-zhor-re-thanks-2 = الله يرضي عليك وعلى اللي رباك.

talk-zhor-re-oops-1 = تلف لك راس الخيط؟
talk-zhor-re-oops-2 = اللي طاح لك أنا نجمعو.

talk-zhor-re-ouch-1 = الصوف الجديدة ديما كتشوك.
talk-zhor-re-ouch-2 = عندي شرويطة نربطها لك.

talk-zhor-re-laugh-1 = هيهي! فلتي لي الغرزة.
talk-zhor-re-laugh-2 = الضحك مزيون، وبلا فلوس.

talk-zhor-re-moment-1 = مزيان، نزيد جوج سطورة.
talk-zhor-re-moment-2 = على خاطرك، يدي ما كيجلسوشي.

talk-zhor-re-your-turn-1 = غير نكمل هاد السطر.
talk-zhor-re-your-turn-2 = أنا كنقلب السلعة عاد كنختار.

talk-zhor-re-good-game-1 = طرح مزيون من الوجه ومن الضهر.
talk-zhor-re-good-game-2 = هادا نخبعو فالصندوق د الأرز.
