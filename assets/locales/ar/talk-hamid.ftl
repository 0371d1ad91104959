# Hamid's table talk. The English talk.ftl has the rules and the moments.

talk-hamid-greet-1 = سيداتي سادتي: حميد!
talk-hamid-greet-2 = واحد الطرح هنا، وبالزربة!
talk-hamid-greet-3 = أنا فالاستراحة. من الصباح.
talk-hamid-greet-4 = شدو بلايصكم! حميد غادي يبدا!

talk-hamid-deal-1 = واحد طلب أتاي سخون، ولكن بارد.
talk-hamid-deal-2 = هاداك شاد قهوة وحدة من الصباح.
talk-hamid-deal-3 = مثلت فواحد الفيلم. بان غير ضهري.
talk-hamid-deal-4 = هزيت عشرين كاس، وحد ما صفق.
talk-hamid-deal-5 = إلا سولو عليا، مشيت نجيب النعناع.
talk-hamid-deal-6 = ها أنا جاي آ سيدي! مسكين، تيقني.
talk-hamid-deal-7 = غدا الديربي. الله يحضر السلامة للكيسان.
talk-hamid-deal-8 = القط شد أحسن طبلة وما طلب والو.

talk-hamid-call-1 = آ السامعين! حميد عندو ما يقول!
talk-hamid-call-2 = طبق اليوم واجد، ومغطي!
talk-hamid-call-3 = طبلو ليا فالصينية! عندي إعلان!

talk-hamid-darba-1 = واحد الضربة قاصحة، ها هي!
talk-hamid-darba-2 = ساليتي بيها؟ نهزها!
talk-hamid-darba-3 = هوپ! وما طاحت حتى قطرة.
talk-hamid-darba-4 = مكبوبة من الفوق، بالرزة!
talk-hamid-darba-5 = هدية من عند الگارسون!
talk-hamid-darba-6 = شكون طلب ضربة؟ حد؟ ها هي وخلاص!
talk-hamid-darba-7 = وبلا كاسكادور آ سيادنا!
talk-hamid-darba-8 = عنداكم! سخونة ودايزة!

talk-hamid-hit-1 = آح! جات نيشان فالجيلي!
talk-hamid-hit-2 = الغدر! ومن عند الكليان!
talk-hamid-hit-3 = شي كرسي، دغيا، غادي نسخف!
talk-hamid-hit-4 = يالاه سربيتها وتشربات!
talk-hamid-hit-5 = هادا هو البوربوار ديالي؟
talk-hamid-hit-6 = قتلتيني! وشكون يسربي التيراس؟
talk-hamid-hit-7 = هادي ما كانتش فالسيناريو!
talk-hamid-hit-8 = رشو عليا ما زهر، عتقوني!

talk-hamid-answer-1 = وواحدة بحالها لهاد الطبلة!
talk-hamid-answer-2 = بلاتي، باقي الديسير!
talk-hamid-answer-3 = ودخل حميد، والقاعة كتصفق!
talk-hamid-answer-4 = يحسابكم حميد مشى للكوليس؟

talk-hamid-answered-1 = الصينية! الصينية كاملة!
talk-hamid-answered-2 = خطفو لي دور البطولة!
talk-hamid-answered-3 = قولو للواليدة ولدك طاح واقف.
talk-hamid-answered-4 = الكوموند رجعات فوجهي!

talk-hamid-run-1 = كاملين فيد وحدة! شوفو وتمتعو!
talk-hamid-run-2 = وهادي، وهادي، وديال المدام!
talk-hamid-run-3 = هادا عرس! دوزو، مرحبا بيكم!
talk-hamid-run-4 = أراو ليا الصينية الكبيرة!

talk-hamid-missa-1 = الطبلة خوات! اللي من بعد!
talk-hamid-missa-2 = واحد، جوج، تلاتة… غبرو!
talk-hamid-missa-3 = دقة د الزيف، وميسا!
talk-hamid-missa-4 = خوات الخشبة وبقى حميد!
talk-hamid-missa-5 = كتبري! بان فيها وجهي، يا سلام!

talk-hamid-robbed-1 = شدوهم! خرجو وما خلصوش!
talk-hamid-robbed-2 = مسيح الطبالي خدمتي أنا!
talk-hamid-robbed-3 = الجمهور ديالي خارج بالصف!
talk-hamid-robbed-4 = ما قادرش نشوف. عاودو ليا.

talk-hamid-catch-1 = أهاه! جوج بحال بحال بلا كوموند!
talk-hamid-catch-2 = يا للهول! عندها ختها التومية!
talk-hamid-catch-3 = الگارسون عينو على كل طبلة.

talk-hamid-caught-1 = أنا؟ بهاد الوجه البريء؟
talk-hamid-caught-2 = تفضحت قدام الجمهور ديالي!
talk-hamid-caught-3 = والله إلا كنت جايبها فالطريق!

talk-hamid-king-1 = وسعو لسي الطناش! أحسن كرسي!
talk-hamid-king-2 = الطناش، وتسد الستار!
talk-hamid-king-3 = دخلة هادي د الطناش! غرت منو.

talk-hamid-comeback-1 = باقي حي! حميد باقي حي!
talk-hamid-comeback-2 = من غسيل الكيسان للخشبة!
talk-hamid-comeback-3 = الفصل التاني آ الخوت!

talk-hamid-close-1 = الحلقة الأخيرة! حد ما يطلب والو!
talk-hamid-close-2 = الصينية كترعد، والركابي معاها.
talk-hamid-close-3 = حتى البريسة قطعات النفس.

talk-hamid-wait-1 = الله على تشويق! كيعجبني!
talk-hamid-wait-2 = نسربي التيراس ونرجع.
talk-hamid-wait-3 = السكات فالقاعة! كاين التخمام.
talk-hamid-wait-4 = استراحة! كاوكاو، زريعة، موناضا!

talk-hamid-cheer-1 = برافو! الجمهور باغي كتر!
talk-hamid-cheer-2 = واحد نص نص لهاد الفن!
talk-hamid-cheer-3 = ما كنبكيش، غير فوار البراد.
talk-hamid-cheer-4 = الله! شوية وتطيح لي الصينية!
talk-hamid-cheer-5 = آ صحاب التيراس! شفتو هادي؟
talk-hamid-cheer-6 = تزادت نجمة، وفالطبلة ديالي!

talk-hamid-console-1 = مأساة! ولكن قصيرة.
talk-hamid-console-2 = غير أتاي وتكب، الزيف معايا.
talk-hamid-console-3 = ما شفت والو، كنت كنسربي.
talk-hamid-console-4 = البكا عليا، نبكي علينا بجوج.
talk-hamid-console-5 = هادي غير بروفة وصافي!
talk-hamid-console-6 = النقاد ما كيفهمو والو فالفن.

talk-hamid-retort-1 = خطبة زوينة. وشنو نجيب معاها؟
talk-hamid-retort-2 = بلاتي، التمثيل هنا ديالي أنا!
talk-hamid-retort-3 = واحد الكاس د التواضع لهاد الطبلة!
talk-hamid-retort-4 = غير الكشكوشة، وأتاي والو!
talk-hamid-retort-5 = الانتقام ديالي فيه تلاتين حلقة!
talk-hamid-retort-6 = قيدتها! فالورقة ديال الحساب.

talk-hamid-agree-1 = خطفتيها من فمي، وبالإلقاء!
talk-hamid-agree-2 = وحتى أنا بحالها، ودوبل!
talk-hamid-agree-3 = سمعتو آ صحاب اللور؟
talk-hamid-agree-4 = كنشهد، والجيلي ديالي يشهد!

talk-hamid-win-1 = شكرا! بلا ورد، غير البوربوار!
talk-hamid-win-2 = كنشكر الواليدة والصينية.
talk-hamid-win-3 = والحساب على… اللي خسر!
talk-hamid-win-4 = التوقيعات فالكونطوار، وبالصف!

talk-hamid-loss-1 = ها الجيلي ديالكم! حتى لغدا.
talk-hamid-loss-2 = سدو الستار، وخليو البراد يبكيني.
talk-hamid-loss-3 = خسرت! ولكن شفتو الأناقة؟
talk-hamid-loss-4 = الجمهور باقي ما فهمش الفن ديالي.

talk-hamid-bye-1 = صافي؟ وأنا باقي عندي مشهد!
talk-hamid-bye-2 = بالسلامة! عاودو للناس على حميد!
talk-hamid-bye-3 = الوداع! الوداع! وراه كاينة درجة.

talk-hamid-re-hello-1 = وعليكم السلام! الجمهور وصل!
talk-hamid-re-hello-2 = ألف سلام، بالنعناع والشيبة!
talk-hamid-re-hello-3 = السلام! إييه، أنا هو، بلحمي.

talk-hamid-re-good-luck-1 = آمين! وتدوز بلا تهراس الكيسان!
talk-hamid-re-good-luck-2 = وليك بحالها، وفكاس كبير!

talk-hamid-re-well-played-1 = باراكا، حشمتيني! لا لا، زيدو.
talk-hamid-re-well-played-2 = الله يبارك فيك! أخيرا تقدر الفن!

talk-hamid-re-thanks-1 = بلا جميل، السربيس داخل فالحساب!
talk-hamid-re-thanks-2 = شكرا؟ ليا أنا؟ غادي نكادرها!

talk-hamid-re-oops-1 = أنا كتفلت ليا صينية كل نهار.
talk-hamid-re-oops-2 = حد ما يتحرك! نجيب الجفاف!

talk-hamid-re-ouch-1 = واش كاين شي طبيب فالتيراس؟
talk-hamid-re-ouch-2 = الله على إحساس! درتي المسرح؟

talk-hamid-re-laugh-1 = القاعة ضحكات! وأنا باقي ما بديت!
talk-hamid-re-laugh-2 = هاها! بلاتي، راه هادي دراما!

talk-hamid-re-moment-1 = شوية ديال الگارسون ولا ديال بصح؟
talk-hamid-re-moment-2 = ها أنا جامد بحال التصويرة.

talk-hamid-re-your-turn-1 = ها أنا، ها أنا، ها أنا جاي!
talk-hamid-re-your-turn-2 = الفنان ما كيدخل حتى كيتشوقو ليه!

talk-hamid-re-good-game-1 = عرض تاريخي! الفرقة كاملة تسلم!
talk-hamid-re-good-game-2 = طرح يستاهل يدوز فالتلفزة!
