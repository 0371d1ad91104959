# Awa's table talk. The English talk.ftl has the rules and the moments.

talk-awa-greet-1 = نانگا ديف! الموطور سخون، يالاه.
talk-awa-greet-2 = جيت من دكار على قبل هاد الطرح!
talk-awa-greet-3 = السلام! الكاميو سد الزنقة، غير شوية.
talk-awa-greet-4 = الريزيرفوار عامر، فرقو!

talk-awa-deal-1 = عندي عشرين طن د المانگ برا.
talk-awa-deal-2 = جمل وقف لي فالطريق ساعة، وكيشوف فيا.
talk-awa-deal-3 = كاسيطة وحدة من نواكشوط لهنا.
talk-awa-deal-4 = الطاجين زوين، ولكن تشيب د الواليدة…
talk-awa-deal-5 = الجي بي إس قال لي: نيشان، يومين.
talk-awa-deal-6 = رملة الداخلة باقا فودني.
talk-awa-deal-7 = الكاميو سميتو غزالة، وفيه ربعين طن.
talk-awa-deal-8 = أتاي ديالكم وأتايا ديالنا ولاد العم!

talk-awa-call-1 = عندي ما نديكلاري آ الشاف!
talk-awa-call-2 = حمولة خاصة! ها أنا علمتكم!
talk-awa-call-3 = هاد الفياج ما جاياش خاوية.

talk-awa-darba-1 = طيط طيط! خليو الطريق!
talk-awa-darba-2 = شارجيت وزدت.
talk-awa-darba-3 = الفران؟ أشمن فران؟
talk-awa-darba-4 = كانت شي ورقة هنا؟ حسيت بشي حاجة.
talk-awa-darba-5 = ممنوع الوقوف هنا!
talk-awa-darba-6 = نضرب دابا، والوراق من بعد!
talk-awa-darba-7 = كولية مزروبة من دكار!
talk-awa-darba-8 = ضربة فيها ربعين طن!

talk-awa-hit-1 = شكون دار هاد الضوضان هنا؟
talk-awa-hit-2 = إيه، هاديك السلعة ديالي!
talk-awa-hit-3 = ها مراية أخرى طارت.
talk-awa-hit-4 = نديسان! الصباغة د الكاميو!
talk-awa-hit-5 = جيتيني من فين ما كنشوفش!
talk-awa-hit-6 = بياج آخر؟ عاد خلصت!
talk-awa-hit-7 = طرطقات رويضة. باقي سبعطاش.
talk-awa-hit-8 = السوگان ديالك بحالي. تخلعت.

talk-awa-answer-1 = واو! ها أنا كندوبل!
talk-awa-answer-2 = الكلاكصون ديالي مجهد كتر.
talk-awa-answer-3 = نسيتي بلي تابعاني الرموك!
talk-awa-answer-4 = ضربتي الضو؟ ها الفار كامل!

talk-awa-answered-1 = دوبلوني، وفالعقبة!
talk-awa-answered-2 = كان خصني نشوف فالمراية.
talk-awa-answered-3 = آه، هادشي اللي كان فالبلاكة.
talk-awa-answered-4 = القنطرة حانية! فات الفوت.

talk-awa-run-1 = الداخلة، أكادير، كازا، بلا وقوف!
talk-awa-run-2 = هادا هو الكونفوا!
talk-awa-run-3 = شارجيو كلشي، الحبال عندي.
talk-awa-run-4 = غير ما يشوفنيش مول الميزان.

talk-awa-missa-1 = الطريق خاوية حتى لدكار!
talk-awa-missa-2 = كلشي هزاتو الرموك.
talk-awa-missa-3 = الديبو خوا. اللي من بعد!
talk-awa-missa-4 = بحال الطريق مورا بوجدور: والو!
talk-awa-missa-5 = دقة وحدة بالسويگلاص!

talk-awa-robbed-1 = وقفت نشرب قهوة، لقيت الرموك خاوية!
talk-awa-robbed-2 = عندك بيرمي د الكاميو لهادشي؟
talk-awa-robbed-3 = المانگ ديالي تشتت فالطريق!
talk-awa-robbed-4 = صافي، غادي نرجع خاوية.

talk-awa-catch-1 = الديوانة! شنو هاد السلعة؟
talk-awa-catch-2 = الضو ديالي جابها من بعيد.
talk-awa-catch-3 = هاد الماتريكول داز عليا قبايلة!

talk-awa-caught-1 = واخا، ما كانتش مقيدة فالوراق.
talk-awa-caught-2 = شكون طل تحت الباش؟
talk-awa-caught-3 = هاديك؟ غير كادو للعائلة!

talk-awa-king-1 = الطناش وصل فالوقت بالضبط.
talk-awa-king-2 = وسعو، الطناش باغي يوقف.
talk-awa-king-3 = الطناش لحق على آخر باطو!

talk-awa-comeback-1 = الكاميو إلا قلع ما كيوقفش!
talk-awa-comeback-2 = ديك النقطة فالمراية؟ كانت أنا!
talk-awa-comeback-3 = سالات العقبة، دابا شكون يحبسني؟

talk-awa-close-1 = ها الضو د الميناء بان!
talk-awa-close-2 = جوج كاميوات وقنطرة ضيقة.
talk-awa-close-3 = شعل ضو المازوط وأنا زايدة!

talk-awa-wait-1 = فالحدود تسنيت كتر من هاكا.
talk-awa-wait-2 = طفيت الموطور وطلقت الراديو.
talk-awa-wait-3 = ندانك ندانك، بحال بشوية ديالكم.
talk-awa-wait-4 = إلا طولنا، عندي الناموسية فالكابينة.

talk-awa-cheer-1 = واو واو! دابا عاد تحركنا!
talk-awa-cheer-2 = بلاصتك حدايا فالكابينة.
talk-awa-cheer-3 = هادي تستاهل كلاكصون!
talk-awa-cheer-4 = رافيت نا! هادي هي الزوينة!
talk-awa-cheer-5 = الفولان ديالك، أنا ننعس هانية!
talk-awa-cheer-6 = ليك صندوق د المانگ من عندي!

talk-awa-console-1 = غير حفرة، نكملو الطريق.
talk-awa-console-2 = وعلاش هازين رويضة السوكور؟
talk-awa-console-3 = أمول صولو، الطريق باقا طويلة.
talk-awa-console-4 = وحلت فرملة غرق من هادي وخرجت.
talk-awa-console-5 = نيو فار، حنا مع بعضياتنا.
talk-awa-console-6 = صافي، راها كتصغار فالمراية.

talk-awa-retort-1 = الرموك الخاوية هي اللي كتقرقب.
talk-awa-retort-2 = واش هادي موبيليط اللي كلاكصونات؟
talk-awa-retort-3 = نهضرو فراس العقبة.
talk-awa-retort-4 = راني قريبة كتر ما كنبان فالمراية.
talk-awa-retort-5 = هاد الهضرة فايتة الطوناج!
talk-awa-retort-6 = واو، واو. نزيد فالراديو.

talk-awa-agree-1 = واو كاي! هي هاديك!
talk-awa-agree-2 = ديگ لا! يعني عندك الحق.
talk-awa-agree-3 = مسنية ومطبوعة من الديوانة.
talk-awa-agree-4 = أنا موراك فنفس الطريق!

talk-awa-win-1 = السلعة وصلات! شكون يسني؟
talk-awa-win-2 = دكار كاملة غادي تسمع بهادي!
talk-awa-win-3 = وصلت بكري وما تقاست حتى مانگة!
talk-awa-win-4 = هادي نكتبها فضهر الكاميو!

talk-awa-loss-1 = تقاضى المازوط فباب المدينة.
talk-awa-loss-2 = نردها ملي نكون راجعة!
talk-awa-loss-3 = مشى عليا الباطو. كاين آخر.
talk-awa-loss-4 = شي نهار غادي نجرب داك الفران.

talk-awa-bye-1 = با بينين! حتى لمرة أخرى!
talk-awa-bye-2 = طريق السلامة! نتلاقاو فشي سطاسيون.
talk-awa-bye-3 = إلا جيتي لدكار، الغدا عندي.

talk-awa-re-hello-1 = وعليكم السلام! نانگا ديف؟ لاباس؟
talk-awa-re-hello-2 = السلام! من طانطان ما هضرت مع حد!
talk-awa-re-hello-3 = أهلا! مرحبا بيك فالكابينة.

talk-awa-re-good-luck-1 = جيريجيف! والطريق مسرحة ليك!
talk-awa-re-good-luck-2 = آمين! نعلقها فالمراية.

talk-awa-re-well-played-1 = وباقي ما شفتيني فالمارشاريير!
talk-awa-re-well-played-2 = الله يبارك فيك! مليون كيلومتر هادي.

talk-awa-re-thanks-1 = بلا جميل، حنا خوت الطريق.
talk-awa-re-thanks-2 = كانت غير فطريقي.

talk-awa-re-oops-1 = أنا فلتات لي دورة، صبحت فوجدة.
talk-awa-re-oops-2 = شي حاجة طاحت من الرموك!

talk-awa-re-ouch-1 = ماسا! هاكا كنقولو: ما يكون باس.
talk-awa-re-ouch-2 = ديك الحفرة ما كتزگل حد.

talk-awa-re-laugh-1 = هاها! حسن من الراديو ديالي!
talk-awa-re-laugh-2 = هادي تفيقني حتى لطنجة!

talk-awa-re-moment-1 = واخا، نطل على الروايض.
talk-awa-re-moment-2 = هاكا قالو لي فالديوانة، وبت تما.

talk-awa-re-your-turn-1 = ربعين طن ما كتقلعش فدقة!
talk-awa-re-your-turn-2 = واو، واو! ها أنا ديماريت.

talk-awa-re-good-game-1 = طرح يستاهل نخرج على الطريق!
talk-awa-re-good-game-2 = طرح حلو بحال عصير البيصاب!
