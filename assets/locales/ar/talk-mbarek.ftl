# M’barek's table talk. The English talk.ftl has the rules and the moments.

talk-mbarek-greet-1 = الگنبري واجد، شكون يجدب؟
talk-mbarek-greet-2 = مرحبا! الليلة حتى للصباح.
talk-mbarek-greet-3 = واحد، جوج، ودخلنا فالميزان!
talk-mbarek-greet-4 = شوفو هاد الضحكة. واش فيها شي غدر؟

talk-mbarek-deal-1 = سهرنا حتى للفجر. أشمن فجر؟ نسيت.
talk-mbarek-deal-2 = الگنبري كيتقلق ملي كتجي الرطوبة.
talk-mbarek-deal-3 = جا عندي مول الجاز يتعلم، وباقي گالس.
talk-mbarek-deal-4 = سمعتو التفراق؟ فيه ميزان زوين.
talk-mbarek-deal-5 = الجار كيدق فالحيط، وعلى الميزان!
talk-mbarek-deal-6 = فالصويرة الريح كتدور لي الشوشة.
talk-mbarek-deal-7 = حفيدي باقي ما مشى وكيقرقب.
talk-mbarek-deal-8 = درت طرح قصير البارح: ساعتين.

talk-mbarek-call-1 = سمعتو؟ الوراق ديالي كيدندنو.
talk-mbarek-call-2 = الطبل هو اللول، باش يسمع الدرب!
talk-mbarek-call-3 = عندي واحد النغيمة، ها أنا برحت.

talk-mbarek-darba-1 = طاق! جات على الميزان.
talk-mbarek-darba-2 = دوم، دوم، ضربة!
talk-mbarek-darba-3 = هاد الورقة بغات تشطح.
talk-mbarek-darba-4 = تشاك تشاك، قالو القراقب!
talk-mbarek-darba-5 = نفس النغمة، غير بالجهد!
talk-mbarek-darba-6 = هادا هو صوت الگنبري آ سيادنا.
talk-mbarek-darba-7 = يدي غير كانت شادة الإيقاع.
talk-mbarek-darba-8 = تنقيزة، دويرة، وضربة!

talk-mbarek-hit-1 = أهاه! شي حد عندو الميزان.
talk-mbarek-hit-2 = أياي، خطفتي لي النغمة!
talk-mbarek-hit-3 = التصفاق قبل ما تسالي الغنية؟
talk-mbarek-hit-4 = وليت أنا هو الطبل دابا؟
talk-mbarek-hit-5 = أياي! هاد النغمة فيها المرافق.
talk-mbarek-hit-6 = خارجة على الميزان، ولكن قاست.
talk-mbarek-hit-7 = طاحت لي ودعة من الشاشية.
talk-mbarek-hit-8 = هادي ندير عليها موال حزين.

talk-mbarek-answer-1 = منك الكلمة ومني الردة!
talk-mbarek-answer-2 = وها اللازمة جات!
talk-mbarek-answer-3 = أنا دقيت، وشكون شطح؟ هيهي!
talk-mbarek-answer-4 = المعلم ديما مخبي بيت آخر.

talk-mbarek-answered-1 = غلبتيني فالنغمة ديالي!
talk-mbarek-answered-2 = هاها! وقفات لي الشوشة.
talk-mbarek-answered-3 = الكويو غطى على المعلم!
talk-mbarek-answered-4 = نصبت الشطحة وشطحتها أنا.

talk-mbarek-run-1 = دو، ري، مي، وزيد وزيد!
talk-mbarek-run-2 = الموكب كامل تابع الطبل!
talk-mbarek-run-3 = سخن، سخن، سخن! هوپ!
talk-mbarek-run-4 = غنية كتسلم على غنية!

talk-mbarek-missa-1 = ششش… سمعتو؟ ميسا.
talk-mbarek-missa-2 = ناضو كاملين يشطحو!
talk-mbarek-missa-3 = خوات الرحبة، نوبتي نشطح!
talk-mbarek-missa-4 = طارو بحال دخان الجاوي.
talk-mbarek-missa-5 = مي… سا! جوج دقات وصافي.

talk-mbarek-robbed-1 = الرباعة كلها مشات لعرس آخر!
talk-mbarek-robbed-2 = صولو زوين. واش باقي طويل؟
talk-mbarek-robbed-3 = أنا كنعزف وغيري كيجمع الفتوح؟
talk-mbarek-robbed-4 = غير وتر واحد يبقى لي، عافاك!

talk-mbarek-catch-1 = هاد النغمة سمعتها جوج مرات!
talk-mbarek-catch-2 = جوج كيغنيو وما عرضوش عليا؟
talk-mbarek-catch-3 = ودن المعلم ما كيفوتها والو.

talk-mbarek-caught-1 = وأنا غير كندندن بشوية!
talk-mbarek-caught-2 = القراقب هوما اللي فضحوني.
talk-mbarek-caught-3 = رجلي كانت كتدق، ياك؟

talk-mbarek-king-1 = الطناش هو اللي ختم الليلة.
talk-mbarek-king-2 = دقو الطبل للطناش!
talk-mbarek-king-3 = حتى الطناش ناض يشطح فاللخر!

talk-mbarek-comeback-1 = كنبداو تقال، وعاد كنسخنو!
talk-mbarek-comeback-2 = دابا عاد بدات الليلة.
talk-mbarek-comeback-3 = حساب ليكم الغنية سالات؟ هاها!

talk-mbarek-close-1 = الطرح مزير بحال جلدة الطبل!
talk-mbarek-close-2 = هنا فين كيشعلو القراقب!
talk-mbarek-close-3 = الفجر قرب. شكون يختم؟

talk-mbarek-wait-1 = حتى السكات من الموسيقى.
talk-mbarek-wait-2 = على خاطرك، نساوي الگنبري.
talk-mbarek-wait-3 = الدخلة طويلة، وعاجباني.
talk-mbarek-wait-4 = دوم… دوم… غير شاد ليك الميزان.

talk-mbarek-cheer-1 = الله الله! نغمة ما كتشبعش!
talk-mbarek-cheer-2 = من اليوم بلاصتك فالرباعة.
talk-mbarek-cheer-3 = الشوشة دارت بوحدها!
talk-mbarek-cheer-4 = دابا شكون فينا المعلم؟
talk-mbarek-cheer-5 = كتافي شطحو بلا ما يشاوروني!
talk-mbarek-cheer-6 = أنا وياك نطلعو لمنصة الصويرة!

talk-mbarek-console-1 = تقطع الوتر والغنية غادة.
talk-mbarek-console-2 = هادا ماشي غلط، هادا ارتجال.
talk-mbarek-console-3 = نشدو الميزان فالدورة الجاية.
talk-mbarek-console-4 = الغلطة إلا تعاودات كتولي طبع.
talk-mbarek-console-5 = نزيد فالقراقب وما يسمع حد والو.
talk-mbarek-console-6 = أحسن الغناني بداو بتنهيدة.

talk-mbarek-retort-1 = الطبل صوتو عالي حيت خاوي.
talk-mbarek-retort-2 = الكلمات زوينين، واللحن فين؟
talk-mbarek-retort-3 = اللي غنى فاللول كيشطح فاللخر.
talk-mbarek-retort-4 = طلعتي فالطبقة بزاف، الوتر رقيق.
talk-mbarek-retort-5 = هيهي. إييه، إييه. هاكا بغيتك.
talk-mbarek-retort-6 = كنعرف هاد الغنية. دغيا كتسالي.

talk-mbarek-agree-1 = والرباعة كترد: إييه!
talk-mbarek-agree-2 = كلامك مساوي على وتري!
talk-mbarek-agree-3 = منك الموال ومني الكف.
talk-mbarek-agree-4 = حتى الشوشة قالت آمين.

talk-mbarek-win-1 = ليلة هادي! رجليا باقين كيشطحو.
talk-mbarek-win-2 = هاد الطرح غادي ندير عليه غنية.
talk-mbarek-win-3 = الحليب والتمر للرباعة كاملة!
talk-mbarek-win-4 = وهادي غير كنت كنساوي الوتار!

talk-mbarek-loss-1 = اليوم كنت غير كنرد مع الكويو.
talk-mbarek-loss-2 = مشى الطرح وبقى النشاط!
talk-mbarek-loss-3 = شطحتوني، وشطحة زوينة.
talk-mbarek-loss-4 = حفرتها بالنغمة وطحت فيها.

talk-mbarek-bye-1 = بالسلامة! النغمة توصلك للدار.
talk-mbarek-bye-2 = قبل الصباح؟ والليلة عاد سخنات.
talk-mbarek-bye-3 = نخرجوك بالطبل: دوم، دوم…

talk-mbarek-re-hello-1 = وعليكم السلااام! بالنغمة حسن.
talk-mbarek-re-hello-2 = السلام! دخلتي على الميزان.
talk-mbarek-re-hello-3 = مرحبا! الحلقة توساع بيك.

talk-mbarek-re-good-luck-1 = آمين! وما يتقطع لحد وتر!
talk-mbarek-re-good-luck-2 = آمين. الزهر كيشطح مع كلشي بالنوبة.

talk-mbarek-re-well-played-1 = الله يبارك فيك! وغير بالودن.
talk-mbarek-re-well-played-2 = التصفاق هو أحسن آلة عندي!

talk-mbarek-re-thanks-1 = بلا جميل، النغمة ديال الجميع.
talk-mbarek-re-thanks-2 = ضحكة وحدة فالشاشية وتخالصنا.

talk-mbarek-re-oops-1 = الفلتة حتى هي نغمة، كنعزفها بزاف.
talk-mbarek-re-oops-2 = هيهي، سمعت الوتر زيط.

talk-mbarek-re-ouch-1 = الله على صوت! هادي بداية موال.
talk-mbarek-re-ouch-2 = بهاد الأح بدا الغنا كامل.

talk-mbarek-re-laugh-1 = ها، ها، ها! وجات موزونة!
talk-mbarek-re-laugh-2 = هادي هي النغمة اللي كنقلب عليها.

talk-mbarek-re-moment-1 = نعمر الوقت بشي تقسيمة.
talk-mbarek-re-moment-2 = واخا، أنا شاد النغمااااة.

talk-mbarek-re-your-turn-1 = أنا كندخل مورا الدقة، ماشي معاها.
talk-mbarek-re-your-turn-2 = ها هي جاية… ها هي جاية…

talk-mbarek-re-good-game-1 = درنا جوق زوين كاملين!
talk-mbarek-re-good-game-2 = طرح فيه الحال من اللول للخر!
