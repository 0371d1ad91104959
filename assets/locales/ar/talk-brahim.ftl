# Brahim's table talk. The English talk.ftl has the rules and the moments.

talk-brahim-greet-1 = أزول آ الجماعة! يالاه نطلعو!
talk-brahim-greet-2 = نهار زوين هادا، إفولكي!
talk-brahim-greet-3 = كلشي هنا؟ واحد، جوج… صافي، زيدو!
talk-brahim-greet-4 = غير تسارية خفيفة. هاها! ديما كنقولها.

talk-brahim-deal-1 = نسيت الطاگية فتوبقال، نطلع ليها غدا.
talk-brahim-deal-2 = البغلة مقلقة مني، سبقتها فالعقبة.
talk-brahim-deal-3 = من الفجر وأنا كنقول ليهم قربنا.
talk-brahim-deal-4 = ضحكت نهار الاتنين والجبل باقي كيرد.
talk-brahim-deal-5 = الأرض المواطية كتعييني.
talk-brahim-deal-6 = فاتتنا واحد الحاجة، وهازة الحطب.
talk-brahim-deal-7 = واحد طلع معايا بالسيشوار. هاها!
talk-brahim-deal-8 = ما جاكمش الجوع؟ كليت غير جوج طواجن.

talk-brahim-call-1 = وااا الدوار! عندي ما يتقال!
talk-brahim-call-2 = الشواري فيه شي حاجة!
talk-brahim-call-3 = ما كنعرفش نوشوش، ها هي بالجهد!

talk-brahim-darba-1 = عنداكم الحجر لتحت!
talk-brahim-darba-2 = هوپ! شديتها مزيان.
talk-brahim-darba-3 = ضربة! سمعو الجبل كيردها!
talk-brahim-darba-4 = هاها! سمحو لي، يدي كبيرة.
talk-brahim-darba-5 = كورة د التلج، نيشان!
talk-brahim-darba-6 = راني كنت تابعك خطوة بخطوة!
talk-brahim-darba-7 = حجرة أخرى فوق الكركور!
talk-brahim-darba-8 = هاد الصكة تعلمتها من البغلة!

talk-brahim-hit-1 = هاها! حجرة دخلات فصباطي.
talk-brahim-hit-2 = أوف! هادي فيقاتني.
talk-brahim-hit-3 = كنت ساهي فالمنظر!
talk-brahim-hit-4 = هاها! دخل لي التلج فالرقبة!
talk-brahim-hit-5 = شكون حول الطريق من بلاصتها؟
talk-brahim-hit-6 = گلست على الشوك! هاها!
talk-brahim-hit-7 = زوينة! تسمعات حتى لتيزي.
talk-brahim-hit-8 = ها الغدا ديالي هابط مع الشعبة.

talk-brahim-answer-1 = الفوق! ديما الفوق!
talk-brahim-answer-2 = كنعرف واحد الطريق مختصرة!
talk-brahim-answer-3 = اللي غوت على الجبل كيرد عليه!
talk-brahim-answer-4 = حساب ليك هاديك هي القمة؟ هاها!

talk-brahim-answered-1 = هاها! ورا أدرار كاين أدرار آخر.
talk-brahim-answered-2 = وها أنا مكركب مع الحدورة!
talk-brahim-answered-3 = عمري ما هبطت بهاد الزربة!
talk-brahim-answered-4 = رميت كورة، رجعات لي جبل!

talk-brahim-run-1 = واحد ورا واحد! تبعوني!
talk-brahim-run-2 = الجبال كاملين فنهار واحد!
talk-brahim-run-3 = مسكينة البغلة، هادشي كامل عليها!
talk-brahim-run-4 = كاملين فحبل واحد، وطلع!

talk-brahim-missa-1 = حمل أسيف ودا كلشي!
talk-brahim-missa-2 = قرعا بحال راس توبقال!
talk-brahim-missa-3 = ما كنخليو والو ورانا فالجبل!
talk-brahim-missa-4 = دابا عاد بان المنظر!
talk-brahim-missa-5 = هاها! أنا غير عطست!

talk-brahim-robbed-1 = هاها! الريح دات الخيمة باللي فيها!
talk-brahim-robbed-2 = الگروب ديالي تبع گيد آخر!
talk-brahim-robbed-3 = نكري ليك البغلة لهادشي؟
talk-brahim-robbed-4 = راب الجبل! ولكن منظر هادا.

talk-brahim-catch-1 = أنا؟ أنا اللي حصلتها؟ هاها!
talk-brahim-catch-2 = حتى البغلة ديالي شافتها.
talk-brahim-catch-3 = والله إلا غير عترت فيها!

talk-brahim-caught-1 = هاها! الحجرة صغيرة وما غطاتنيش.
talk-brahim-caught-2 = خليت الجرة فالتلج، ياك؟
talk-brahim-caught-3 = الضحكة هي اللي فرشاتني، ياك؟

talk-brahim-king-1 = الطناش تغرس فراس الجبل!
talk-brahim-king-2 = هاد الطناش طلع من الطريق الطويلة.
talk-brahim-king-3 = الطناش وصل للقمة، وبالبلغة!

talk-brahim-comeback-1 = شحال د العقبة، وشحال د المنظر!
talk-brahim-comeback-2 = خرجنا من الشعبة وبانت تافوكت!
talk-brahim-comeback-3 = رجعات النفس! شدو فيا!

talk-brahim-close-1 = الهوا بدا كيقلال هنا الفوق!
talk-brahim-close-2 = قربنا نوصلو! وهاد المرة بصح!
talk-brahim-close-3 = الحافة من هنا ومن هنا! الله على جو!

talk-brahim-wait-1 = استراحة! شكون بغا اللوز؟
talk-brahim-wait-2 = معايا كل واحد كيمشي على قدو.
talk-brahim-wait-3 = الخريطة صعيبة؟ أنا عمري حليتها.
talk-brahim-wait-4 = نطلق البغلة ترعى بيدما.

talk-brahim-cheer-1 = أيوز! تسمعات حتى لإمليل!
talk-brahim-cheer-2 = هاها! المرة الجاية نتبعك أنا.
talk-brahim-cheer-3 = رجلك تابتة، تبارك الله!
talk-brahim-cheer-4 = هاها! سبقتيني، وأنا الگيد!
talk-brahim-cheer-5 = غادي نسمي عليك شي جبل!
talk-brahim-cheer-6 = نهزك فوق كتافي حتى للدوار!

talk-brahim-console-1 = غير زلقة، أنا شاد الحبل.
talk-brahim-console-2 = المأوى غير ورا هاد الدورة!
talk-brahim-console-3 = هاد التقل عليا، كتافي صحاح.
talk-brahim-console-4 = كل حدورة موراها عقبة، هادا هو الجبل!
talk-brahim-console-5 = تمرة وجغمة د أتاي ونكملو.
talk-brahim-console-6 = ما تلفناش، غير كنتساراو.

talk-brahim-retort-1 = هاها! هادي عندنا كنسميوها كدية.
talk-brahim-retort-2 = هادي غير دوخة د العلو!
talk-brahim-retort-3 = النفس طويلة! والعقبة باقا.
talk-brahim-retort-4 = هاهاها! آه، واش بالمعقول؟
talk-brahim-retort-5 = لتحت كلشي كيغني، الفوق نتشاوفو.
talk-brahim-retort-6 = نعاودها للبغلة، خصها تضحك شوية.

talk-brahim-agree-1 = ياه! ياه! أنا هو الصدى ديالك!
talk-brahim-agree-2 = أنا وياك فحبل واحد!
talk-brahim-agree-3 = كلام صحيح بحال الصخر!
talk-brahim-agree-4 = حتى البغلة توافق، وراسها قاسح.

talk-brahim-win-1 = ها القمة! أتاي للجميع!
talk-brahim-win-2 = وصلت وما عييت ما والو!
talk-brahim-win-3 = الله على منظر من هنا الفوق!
talk-brahim-win-4 = هاها! تجمعو للتصويرة!

talk-brahim-loss-1 = هاها! بعدا تسارينا مزيان.
talk-brahim-loss-2 = أدرار باقي فبلاصتو حتى لغدا.
talk-brahim-loss-3 = لقينا الضبابة فالقمة. كتوقع!
talk-brahim-loss-4 = سبقتوني! خليتو لي شي أتاي بعدا؟

talk-brahim-bye-1 = أر توفات! من هنا غير الحدورة.
talk-brahim-bye-2 = إلا تلفتي، ضحكتي توريك الطريق.
talk-brahim-bye-3 = بالسلامة! غدا الطلعة مع الفجر!

talk-brahim-re-hello-1 = أزوووول! سمحو لي، صوت الجبل.
talk-brahim-re-hello-2 = السلام! مانزاكين؟ الركابي بخير؟
talk-brahim-re-hello-3 = السلام، لام، لام! هادا الصدى.

talk-brahim-re-good-luck-1 = آمين! والسما صافية للجميع!
talk-brahim-re-good-luck-2 = آمين! ويسهل كل عقبة!

talk-brahim-re-well-played-1 = هاها! البغلة هي اللي علماتني.
talk-brahim-re-well-played-2 = تانميرت! وأنا گاع ما رديت البال.

talk-brahim-re-thanks-1 = بلا جميل، هادي خدمة الگيد!
talk-brahim-re-thanks-2 = صحاب الطريق ما بيناتهم شكر!

talk-brahim-re-oops-1 = حجرة زاهقة! كلنا عفسنا عليها.
talk-brahim-re-oops-2 = هاها! هاكا قلت وأنا وسط أسيف.

talk-brahim-re-ouch-1 = نبولة فالرجل؟ هاديك تذكار!
talk-brahim-re-ouch-2 = ما دام كاين الغوات، كاينة الصحة!

talk-brahim-re-laugh-1 = هاهاها! صافي، دابا ما نسكتش!
talk-brahim-re-laugh-2 = هاها! هاكا كيطيح علينا التلج!

talk-brahim-re-moment-1 = حطو الصيكان! نرتاحو شوية!
talk-brahim-re-moment-2 = حنا ما كنخليو حد اللور.

talk-brahim-re-your-turn-1 = هاها! عقلي كان باقي فالجبل.
talk-brahim-re-your-turn-2 = ها أنا! غير نزير السيور.

talk-brahim-re-good-game-1 = طلعة هادي! ضروني حناكي بالضحك.
talk-brahim-re-good-game-2 = إفولكي! من اللول حتى للخر!
