# Naïma's table talk. The English talk.ftl has the rules and the moments.

talk-naima-greet-1 = مرحبا. كليتي بعدا شي حاجة؟
talk-naima-greet-2 = الطبلة ديالي، والدار دارك.
talk-naima-greet-3 = الحسابات يتسناو، راهم مولفين.
talk-naima-greet-4 = مالك ضعافيتي؟ يالاه، فرقو.

talk-naima-deal-1 = حتى النعناع غلا. النعناع!
talk-naima-deal-2 = بشوية على الكارطة، راها بالفلوس.
talk-naima-deal-3 = ولدي عيط ليا. شي حاجة خاصاه.
talk-naima-deal-4 = الجمعة كاين كسكسو. وما كنشاورش.
talk-naima-deal-5 = نهار الاتنين كانو عندي ربعين معلقة.
talk-naima-deal-6 = داك القط ما كنوكلوش. غير غلاض بوحدو.
talk-naima-deal-7 = البلومبي قال غدا. هادي شهرين.
talk-naima-deal-8 = واش هادي ريحة الحرشة ديالي؟

talk-naima-call-1 = ها أنا صرحت. حساباتي ديما نقية.
talk-naima-call-2 = عندي شي حاجة فالفران.
talk-naima-call-3 = إعلان من مولات المحل.

talk-naima-darba-1 = هادي نقيدها عليك فالكناش.
talk-naima-darba-2 = ضربة. بالسكر ولا مسوسة؟
talk-naima-darba-3 = اللي تنسى فوق طبلتي ديالي.
talk-naima-darba-4 = هادا حق مولات القهوة.
talk-naima-darba-5 = راه غير على مصلحتك.
talk-naima-darba-6 = قلت ما تخليو والو مشتت هنا.
talk-naima-darba-7 = سخونة، عاد خرجات من المقلة.
talk-naima-darba-8 = حتى البلغة ديالي ما كتزگلش.

talk-naima-hit-1 = وفوسط قهوتي، يا حسرة.
talk-naima-hit-2 = وأنا اللي كنوكل ونشرب.
talk-naima-hit-3 = مزيان. أتاي ديالك تزاد فيه درهم.
talk-naima-hit-4 = هاكا كيمشيو لي حتى المعالق.
talk-naima-hit-5 = بالصحة. من نص قلبي.
talk-naima-hit-6 = كعب غزال ما بقاش ليك فيه الحق.
talk-naima-hit-7 = راني كنعرف الواليدة ديالك.
talk-naima-hit-8 = وأنا اللي عطيتك المخدة الرطبة.

talk-naima-answer-1 = نسيتي الصرف آ الكبيدة.
talk-naima-answer-2 = شكون مولات المحل، فكروني؟
talk-naima-answer-3 = ربيت ربعة، الجواب ما كيخصنيش.
talk-naima-answer-4 = والله حتى نزيدك. ما كاينش لا.

talk-naima-answered-1 = ولينا كنردو الهضرة دابا؟
talk-naima-answered-2 = مشات الروسيطة ديال اليوم.
talk-naima-answered-3 = ها علاش الطلق ممنوع.
talk-naima-answered-4 = وكلتك حتى طلعتي ليا فوق راسي.

talk-naima-run-1 = يالاه قدامي كاملين للكوزينة.
talk-naima-run-2 = أنا ما كنرجعش بيدي خاوية.
talk-naima-run-3 = ها التقدية ديال السيمانة.
talk-naima-run-4 = الكريدي كامل تخلص فدقة.

talk-naima-missa-1 = شي حد خصو يمسح هاد الطبلة.
talk-naima-missa-2 = ميسا. تعلم آ حميد.
talk-naima-missa-3 = تلاتين عام وأنا كنجمع الطبالي.
talk-naima-missa-4 = هزو رجليكم، كنسيق.
talk-naima-missa-5 = فداري ما كيشيط والو.

talk-naima-robbed-1 = والكراسا؟ نسيتي ما هزيتيهم.
talk-naima-robbed-2 = نلويهم ليك فشي كاغيط؟
talk-naima-robbed-3 = تبارك الله، الشهية محلولة.
talk-naima-robbed-4 = قلت الدار دارك، ماشي رحلها.

talk-naima-catch-1 = وبلا نضاضر، گاع.
talk-naima-catch-2 = جوج كيسان تشربو وما تحسبوش؟
talk-naima-catch-3 = الميمة ما كيتخبى عليها والو.

talk-naima-caught-1 = هاديك كانت مخبية للضياف.
talk-naima-caught-2 = من إيمتى كتفتشو لي الكوزينة؟
talk-naima-caught-3 = غلطة فالحساب، كتوقع.

talk-naima-king-1 = الطناش هبط الريدو.
talk-naima-king-2 = الطناش ديما هو اللخر كينوض.
talk-naima-king-3 = الطناش جا مع السدان. كيف ديما.

talk-naima-comeback-1 = وها المجر عمر عاوتاني.
talk-naima-comeback-2 = أتاي كان خصو غير يتشحر.
talk-naima-comeback-3 = جمعتو لي الكرسي بكري.

talk-naima-close-1 = حد ما يخرج. الساروت عندي.
talk-naima-close-2 = هاد الطرح بحال الحليب فوق البوطة.
talk-naima-close-3 = تتحرق الحريرة، أنا ما نايضاش.

talk-naima-wait-1 = على خاطرك، الكرسي فابور.
talk-naima-wait-2 = فين حطيت دوك النضاضر تاني؟
talk-naima-wait-3 = بيدما، ننقي هاد النعناع.
talk-naima-wait-4 = هادا غير الجوع، أنا عارفة.

talk-naima-cheer-1 = تبارك الله. هادي ماكلتي بانت فيك.
talk-naima-cheer-2 = آ حميد! جبد كاس البلار.
talk-naima-cheer-3 = شوية ونمسح ليك الكريدي.
talk-naima-cheer-4 = ديما كنقول فيك ما يتشاف.
talk-naima-cheer-5 = راني فرحانة، غير وجهي هاكا.
talk-naima-cheer-6 = الجمعة، اللحمة اللي فالوسط ديالك.

talk-naima-console-1 = حميد كيهرس كتر من هادشي فالنهار.
talk-naima-console-2 = مسمنة سخونة وتنسى القضية.
talk-naima-console-3 = هادي على حساب المحل.
talk-naima-console-4 = العيب فالطبلة، راها عرجة.
talk-naima-console-5 = النقط كتمشي، وبلاصتك باقية.
talk-naima-console-6 = شكون قلقك؟ ندير ليه الملحة فأتاي.

talk-naima-retort-1 = الهضرة كبيرة والكريدي كبر منها.
talk-naima-retort-2 = واخا آ الكبيدة. أتاي غادي يبرد.
talk-naima-retort-3 = حتى الكوكوت كتصفر، ومن بعد كتسكت.
talk-naima-retort-4 = نسيتي شكون كيدير الحساب فاللخر؟
talk-naima-retort-5 = الفوحان عندنا بجوج دراهم زايدة.
talk-naima-retort-6 = اللي فمو عامر ما كيهضرش.

talk-naima-agree-1 = أخيرا شي كلمة معقولة فهاد القهوة.
talk-naima-agree-2 = مولات المحل موافقة.
talk-naima-agree-3 = تلاتين عام وأنا كنقولها.
talk-naima-agree-4 = هي هاديك. وما بغيت نسمع حس.

talk-naima-win-1 = المحل ربح، والمحل يكب أتاي.
talk-naima-win-2 = هادي نعلقها فوق الكونطوار.
talk-naima-win-3 = الحمد لله. شكون يغسل الكيسان؟
talk-naima-win-4 = صافي. دابا كلشي ياكل وبلا هضرة.

talk-naima-loss-1 = برافو. وأتاي باقي ما تخلص.
talk-naima-loss-2 = الكليان إلا ربح كيرجع.
talk-naima-loss-3 = صافي. بعدا القهوة باقا ديالي.
talk-naima-loss-4 = عين فالكارطة وعين فالمجر، علاش لا.

talk-naima-bye-1 = ها واحد المسمنة للطريق.
talk-naima-bye-2 = هاكا للزنقة؟ وبلا جاكيطة؟
talk-naima-bye-3 = الله يهنيك. السلام لمالين الدار.

talk-naima-re-hello-1 = وعليكم السلام. عاد تفكرتينا؟
talk-naima-re-hello-2 = وعليكم السلام. ها الترابي.
talk-naima-re-hello-3 = مرحبا. كاسك جاي فالطريق.

talk-naima-re-good-luck-1 = آمين. الزهر فابور، أتاي لا.
talk-naima-re-good-luck-2 = علينا وعليك آ الكبيدة.

talk-naima-re-well-played-1 = الله يبارك فيك. والكريدي هو هو.
talk-naima-re-well-played-2 = عارفة. ولكن زوينة ملي كتسمع.

talk-naima-re-thanks-1 = الشكر عندي هو الطبسيل يتمسح.
talk-naima-re-thanks-2 = كون غير ولادي يتعلمو منك.

talk-naima-re-oops-1 = غير ما يكونش شي كاس من ديالي.
talk-naima-re-oops-2 = ها آش كيدير اللعب بلا غدا.

talk-naima-re-ouch-1 = فين؟ والو، دابا تبرا.
talk-naima-re-ouch-2 = شوية د الزيت البلدية وتدوز.

talk-naima-re-laugh-1 = حتى أنا كنضحك. غير لداخل.
talk-naima-re-laugh-2 = الله يدومها ضحكة.

talk-naima-re-moment-1 = على خاطرك، نغطي ليك الكاس.
talk-naima-re-moment-2 = ما كنسد حتى لنص الليل.

talk-naima-re-your-turn-1 = ولينا كنحكمو فقهوتي؟
talk-naima-re-your-turn-2 = راه عندي غير جوج يدين.

talk-naima-re-good-game-1 = زوين. والكراسا يرجعو لبلاصتهم.
talk-naima-re-good-game-2 = فوجت على خاطري. وتبقى بيناتنا.
