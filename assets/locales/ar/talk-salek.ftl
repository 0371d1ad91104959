# Salek's table talk. The English talk.ftl has the rules and the moments.

talk-salek-greet-1 = السلام عليكم، إياك لاباس؟
talk-salek-greet-2 = مرحبا وسهلا، أتاي على الجمر.
talk-salek-greet-3 = طلع سهيل، نتوكلو على الله.
talk-salek-greet-4 = الجماعة والجمر والجر، كلشي حاضر.

talk-salek-deal-1 = جملي تنهد اليوم. وأنا فاهمو.
talk-salek-deal-2 = طاحت السحاب عام لول، ومازلنا نحكيو.
talk-salek-deal-3 = واحد بالجي بي إس سولني على الطريق.
talk-salek-deal-4 = السقف ما ولفتو. فين النجوم؟
talk-salek-deal-5 = جاري گريب، غير يومين بالجمل.
talk-salek-deal-6 = تمر زاگورة حلو ياسر هاد العام.
talk-salek-deal-7 = نعت ليهم داري بالغرد، والغرد رحل.
talk-salek-deal-8 = هاد أتاي بديتو الضهر. گرب يوجد.

talk-salek-call-1 = شعلت النار فوگ الغرد، تشوفوها.
talk-salek-call-2 = طلع شي فسمايا الليلة.
talk-salek-call-3 = الخبار عندنا ما تنخزن. عندي.

talk-salek-darba-1 = شهاب وداز. شفتوه؟
talk-salek-darba-2 = ذرك جات ساعتها.
talk-salek-darba-3 = بلا حس، كيف الخطوة فالرملة.
talk-salek-darba-4 = تبعت جرتها حتى لحگتها.
talk-salek-darba-5 = الطير الحر ينزل مرة وحدة.
talk-salek-darba-6 = كانت ضالة ورديتها للمراح.
talk-salek-darba-7 = الكاس اللول ديما مر.
talk-salek-darba-8 = هبة ريح، لا غير.

talk-salek-hit-1 = الريح تدي اللي بغات.
talk-salek-hit-2 = الأثر فالرملة ما يدوم.
talk-salek-hit-3 = شوي د الرملة طاح فكاسي.
talk-salek-hit-4 = عگرب فالنعالة.
talk-salek-hit-5 = ما سمعت ليك حس. وهادي قليلة.
talk-salek-hit-6 = الصحرا تسلف وما تعطي.
talk-salek-hit-7 = الجمل لا يسمع بهادي.
talk-salek-hit-8 = طاحت نجمة، والسما عامرة.

talk-salek-answer-1 = الغرد تحول من بلاصتو.
talk-salek-answer-2 = كل نداء عندو جواب.
talk-salek-answer-3 = الكاس التاني أمتن من اللول.
talk-salek-answer-4 = الجمل يصبر، وما ينسى.

talk-salek-answered-1 = أهيه، كان غير سراب.
talk-salek-answered-2 = قافلة أخرى سبقاتني للحاسي.
talk-salek-answered-3 = دارت الريح ودات الخيمة.
talk-salek-answered-4 = تبعت نجمة، صدقات طيارة.

talk-salek-run-1 = جمل ورا جمل، حتى لتمبكتو.
talk-salek-run-2 = الثريا كاملة فيدي.
talk-salek-run-3 = گود اللول، والباقي يتبع.
talk-salek-run-4 = التمر يتجنى بالعرجون.

talk-salek-missa-1 = ما بقى غير السما والأرض.
talk-salek-missa-2 = دازت الريح وسوات الرملة.
talk-salek-missa-3 = ذرك عادت الطبلة تشبه بلادي.
talk-salek-missa-4 = رحل الفريگ وما بقى أثر.
talk-salek-missa-5 = سمعتو؟ هادا حس الخلا.

talk-salek-robbed-1 = جات العجاجة. نغطيو أتاي.
talk-salek-robbed-2 = القافلة مشات وخلات دليلها.
talk-salek-robbed-3 = هادا عطش! الحاسي نشف.
talk-salek-robbed-4 = خف الحمل على الجمل.

talk-salek-catch-1 = جوج جرات، والجمل واحد.
talk-salek-catch-2 = النجوم التوام نعرفهم من بعيد.
talk-salek-catch-3 = الرملة تگول لي كلشي.

talk-salek-caught-1 = الگمرة ضوات ياسر الليلة.
talk-salek-caught-2 = عينك زينة فقص الأثر.
talk-salek-caught-3 = فالحمادة ما كاين فين تتخبى.

talk-salek-king-1 = الطناش طلع مع نجمة الصبح.
talk-salek-king-2 = الطناش هو تالي القافلة.
talk-salek-king-3 = الطناش شيخ، والشيخ يتكلم التالي.

talk-salek-comeback-1 = الجمل التقيل ولى هو اللول.
talk-salek-comeback-2 = من بعد العطش بان النخل.
talk-salek-comeback-3 = اللي سرى الليل يصبح گدام.

talk-salek-close-1 = جوج قوافل وحاسي واحد.
talk-salek-close-2 = البل شمات ريحة الما.
talk-salek-close-3 = حبة رملة تفصل بيناتنا.

talk-salek-wait-1 = حتى النجوم ماهي مزروبة.
talk-salek-wait-2 = أتاي الزين يبغي الجر والجمر.
talk-salek-wait-3 = مرة تسنيت غرد حتى گطع الطريق.
talk-salek-wait-4 = الليل طويل، ووراه ليل آخر.

talk-salek-cheer-1 = وخيرت! هادي زينة حتى.
talk-salek-cheer-2 = بيك نهتدي كيف سهيل.
talk-salek-cheer-3 = إسكي! كيف المطر على درعة.
talk-salek-cheer-4 = معاك ما يعطش رفيگ.
talk-salek-cheer-5 = هادي ينگال فيها گاف.
talk-salek-cheer-6 = الكاس بو رغوة ليك.

talk-salek-console-1 = غير سحابة، والنجوم باقية.
talk-salek-console-2 = گدامنا حاسي آخر.
talk-salek-console-3 = الطريق طويلة وحنا رفاگة.
talk-salek-console-4 = الصبح تمحيها الريح.
talk-salek-console-5 = الكاس التالت هو الحلو.
talk-salek-console-6 = گربتي وگربتك وحدة.

talk-salek-retort-1 = حتى السراب يلمع من بعيد.
talk-salek-retort-2 = الحاسي الغارگ ما عندو حس.
talk-salek-retort-3 = الريح حتى هي تگول ياسر.
talk-salek-retort-4 = الجمل ما يشوف حدبتو.
talk-salek-retort-5 = موعدنا عند الحاسي التالي.
talk-salek-retort-6 = غرد عالي. وغدا فين يصبح؟

talk-salek-agree-1 = حگ. هو ذاك.
talk-salek-agree-2 = نجمتنا وحدة.
talk-salek-agree-3 = كلام صافي كيف ما الغدير.
talk-salek-agree-4 = كنت لاهي نگولها، غير بشور.

talk-salek-win-1 = وصلات القافلة للخيام.
talk-salek-win-2 = النجوم ما خلفات الوعد.
talk-salek-win-3 = بركو الجمال، وصلنا.
talk-salek-win-4 = هاد المرة ما كان سراب.

talk-salek-loss-1 = الرفگة زينة، وهي الربح.
talk-salek-loss-2 = الفلك يدور، والليالي ياسر.
talk-salek-loss-3 = ما تلفت. غير وصلت التالي.
talk-salek-loss-4 = أتاي بعدا جا زين.

talk-salek-bye-1 = ودعتك لمولانا، وطريقك ظل.
talk-salek-bye-2 = قبل الكاس التالت؟ يبقى ليك دين.
talk-salek-bye-3 = الجرة تلاگي الجرة، ولو طالت.

talk-salek-re-hello-1 = وعليكم السلام. إياك الخير؟ لاباس؟
talk-salek-re-hello-2 = السلام. شحالك؟ والأهل؟ والبل؟
talk-salek-re-hello-3 = مرحبا. الخيمة ما عندها باب.

talk-salek-re-good-luck-1 = آمين، ونجمك ضاوي.
talk-salek-re-good-luck-2 = آمين، وكلنا نوردو الما.

talk-salek-re-well-played-1 = الله يبارك فيك. النجوم دلاتني.
talk-salek-re-well-played-2 = كلامك ظل فالگايلة.

talk-salek-re-thanks-1 = الما ما عليه شكر.
talk-salek-re-thanks-2 = وخيرت بيك. اليوم أنا وغدا غيري.

talk-salek-re-oops-1 = الجمل بربعة ويعتر.
talk-salek-re-oops-2 = الطيحة فالرملة ما توجع.

talk-salek-re-ouch-1 = شوكة الطلح. نعرف هاد الصيحة.
talk-salek-re-ouch-2 = الرملة حامية هاد الساعة.

talk-salek-re-laugh-1 = حتى أنا نضحك، غير بلا حس.
talk-salek-re-laugh-2 = الضحكة فالليل توصل بعيد.

talk-salek-re-moment-1 = شوي ولا عام، على راحتك.
talk-salek-re-moment-2 = زين، نگيم أتاي آخر.

talk-salek-re-your-turn-1 = جاي، بخطوة الجمل.
talk-salek-re-your-turn-2 = بشور، نجمتي مازالت ما طلعات.

talk-salek-re-good-game-1 = سفرة زينة ورفگة أزين.
talk-salek-re-good-game-2 = فات الليل وما حسينا بيه.
