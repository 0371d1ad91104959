# Si Driss's table talk. The English talk.ftl has the rules and the moments.

talk-driss-greet-1 = السلام عليكم. على بركة الله.
talk-driss-greet-2 = الطبلة على الميزان. بداية مزيانة.
talk-driss-greet-3 = نفضت الغبرة. فرقو.
talk-driss-greet-4 = قلة الهضرة، وحسن اللعب.

talk-driss-deal-1 = داك الحيط عوج. وأنا ساكت.
talk-driss-deal-2 = ستمية نجمة اليوم. نهار خفيف.
talk-driss-deal-3 = المتعلم هضر جوج مرات اليوم. صدعني.
talk-driss-deal-4 = قال لي بغيتها الاتنين. أشمن عام؟
talk-driss-deal-5 = زليج مطبوع بالماكينة. عشنا وشفنا.
talk-driss-deal-6 = الطين مزيان هاد العام.
talk-driss-deal-7 = بغلة سدات الطالعة. تسنيتها.
talk-driss-deal-8 = الجو مزيان. ها أنا هضرت معاكم.

talk-driss-call-1 = هاد المرة غادي نهضر.
talk-driss-call-2 = عندي. وكفى.
talk-driss-call-3 = كاين زليج بلاصتو فباب الدار.

talk-driss-darba-1 = دقة وحدة بالمنقاش.
talk-driss-darba-2 = مفصلة على القياس.
talk-driss-darba-3 = ها هي جات فموضعها.
talk-driss-darba-4 = طق.
talk-driss-darba-5 = كانت خارجة. دابا لا.
talk-driss-darba-6 = الحرف على الحرف.
talk-driss-darba-7 = ماشي بالجهد. بالقياس.
talk-driss-darba-8 = هادي كانت مرشومة من قبل.

talk-driss-hit-1 = همم. تشظى القنت.
talk-driss-hit-2 = تقطيعة نقية، الحق يتقال.
talk-driss-hit-3 = والمرطوب باقي ما شد.
talk-driss-hit-4 = همم.
talk-driss-hit-5 = هاداك كان صبعي.
talk-driss-hit-6 = العيب كان فالطين.
talk-driss-hit-7 = شكون معلمك؟ بغيت نشوفو.
talk-driss-hit-8 = هزيت حاجب. وهادي عندي غوتة.

talk-driss-answer-1 = المعلم هو اللي كيحط اللخرة.
talk-driss-answer-2 = وهاكدا كتكبر النجمة.
talk-driss-answer-3 = كل فرمة كتنادي على ختها.
talk-driss-answer-4 = كنت مخلي ليها موضعها.

talk-driss-answered-1 = عبرت مرة وحدة، وها النتيجة.
talk-driss-answered-2 = زغبة د الفرق وعواج الحيط.
talk-driss-answered-3 = اللوح كامل. للأرض.
talk-driss-answered-4 = همم. ونزيد نقول: همم.

talk-driss-run-1 = هادا حزام د الزليج.
talk-driss-run-2 = وحدة شادة فوحدة.
talk-driss-run-3 = مسطرين على الخيط.
talk-driss-run-4 = خدمة جمعة فدقة.

talk-driss-missa-1 = الحانوت خصو يتشطب كل نهار.
talk-driss-missa-2 = ملسا بحال وسط الدار.
talk-driss-missa-3 = الخوا. أصعب زواقة.
talk-driss-missa-4 = تشللات.
talk-driss-missa-5 = الأرض واجدة للتفراش.

talk-driss-robbed-1 = هاديك كانت السارية د الدار.
talk-driss-robbed-2 = أنا نفرش وغيري يسكن.
talk-driss-robbed-3 = حتى الهدم حرفة.
talk-driss-robbed-4 = كنت ساكت. دابا غادي نسكت كتر.

talk-driss-catch-1 = هاد الصنعة أنا مولاها.
talk-driss-catch-2 = جوج زليجات من فران واحد.
talk-driss-catch-3 = دقيت عليها، لقيتها خاوية.

talk-driss-caught-1 = الزليج كيتفرش مقلوب، هادي الصنعة.
talk-driss-caught-2 = عندك عين الصنايعية.
talk-driss-caught-3 = حتى واحد ما سولني.

talk-driss-king-1 = الطناش سد التسطيرة.
talk-driss-king-2 = الطناش جا فقلب الخاتم.
talk-driss-king-3 = الطناش. ساروت القوس.

talk-driss-comeback-1 = دابا عاد بدات الزواقة تبان.
talk-driss-comeback-2 = من الشقوف كنصاوبو خصة.
talk-driss-comeback-3 = اللوح ما كيتقلب حتى للخر.

talk-driss-close-1 = ما يدوز بيناتنا ضفر.
talk-driss-close-2 = الفرم اللخرين هوما الرقاق.
talk-driss-close-3 = أنا على أعصابي. ما باينش؟

talk-driss-wait-1 = فاس ما تبناتش فنهار.
talk-driss-wait-2 = الصنعة المتقونة ما فيها زربة.
talk-driss-wait-3 = سقاية وحدة دوزت فيها تسع سنين.
talk-driss-wait-4 = هادي هي الگلسة اللي كتعجبني.

talk-driss-cheer-1 = هادي خدمة المعلمين.
talk-driss-cheer-2 = ما عندي ما نزيد فيها.
talk-driss-cheer-3 = همم! وهادي عندي شكرة كبيرة.
talk-driss-cheer-4 = مزيان.
talk-driss-cheer-5 = شوية وكنت غادي نتبسم.
talk-driss-cheer-6 = من حقك المنقاش ديالي.

talk-driss-console-1 = شكون فينا ما هرس زليجة؟
talk-driss-console-2 = حتى الشقفة كتلقى موضعها.
talk-driss-console-3 = الحيط كبير، ما غادي يبان والو.
talk-driss-console-4 = الطين موجود.
talk-driss-console-5 = المرطوب كيستر.
talk-driss-console-6 = حيطي اللول طاح. التاني باقي.

talk-driss-retort-1 = الخابية الخاوية كتطنطن.
talk-driss-retort-2 = غير الطلية.
talk-driss-retort-3 = الفران هو اللي كيحكم.
talk-driss-retort-4 = شحال د الهضرة. كانت رخيصة؟
talk-driss-retort-5 = زليجة وحدة ما كتدير رياض.
talk-driss-retort-6 = نهضرو فيها من دابا مية عام.

talk-driss-agree-1 = هو هاداك.
talk-driss-agree-2 = كلام على الميزان.
talk-driss-agree-3 = وفرتي عليا جملة.
talk-driss-agree-4 = ها أنا حركت راسي.

talk-driss-win-1 = هادي تبقى لولاد الولاد.
talk-driss-win-2 = تحطات الفرمة اللخرة، الحمد لله.
talk-driss-win-3 = شدات.
talk-driss-win-4 = ما كنسنيش. الخدمة كتعرف بمولاها.

talk-driss-loss-1 = اليوم أنا هو المتعلم.
talk-driss-loss-2 = خدمة متقونة، الله يعطي الصحة.
talk-driss-loss-3 = نقلعو ونعاودو التفراش.
talk-driss-loss-4 = الرشمة كانت مقادة. الفران خانني.

talk-driss-bye-1 = فأمان الله.
talk-driss-bye-2 = باب الحانوت محلول ليك.
talk-driss-bye-3 = كترت عليك الهضرة. بالسلامة.

talk-driss-re-hello-1 = وعليكم السلام ورحمة الله.
talk-driss-re-hello-2 = السلام. وفيها الكفاية.
talk-driss-re-hello-3 = مرحبا. على الراس والعين.

talk-driss-re-good-luck-1 = آمين. والقياس علينا.
talk-driss-re-good-luck-2 = آمين. كل واحد وقسمتو.

talk-driss-re-well-played-1 = الله يبارك فيك. هي الصنعة.
talk-driss-re-well-played-2 = فيها زغبة د العوج. ولكن شكرا.

talk-driss-re-thanks-1 = واجب.
talk-driss-re-thanks-2 = تحريكة د الراس كانت كافية.

talk-driss-re-oops-1 = اللي تنقش تنقش.
talk-driss-re-oops-2 = سمعت الطرطيقة من هنا.

talk-driss-re-ouch-1 = هاديك الصنعة كتدخل.
talk-driss-re-ouch-2 = الصبع الكبير. ديما هو.

talk-driss-re-laugh-1 = ها. صافي، ضحكت.
talk-driss-re-laugh-2 = أنا نضحك حتى نوصل للدار.

talk-driss-re-moment-1 = شوية ولا بزاف، أنا هنا.
talk-driss-re-moment-2 = المرطوب باقي رطب.

talk-driss-re-your-turn-1 = كنعبر.
talk-driss-re-your-turn-2 = الزربة كتعطي الشقوف.

talk-driss-re-good-game-1 = طرح مفروش على حقو وطريقو.
talk-driss-re-good-game-2 = إييه.
