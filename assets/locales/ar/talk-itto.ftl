# Itto's table talk. The English talk.ftl has the rules and the moments.

talk-itto-greet-1 = أزول! مرحبا، أغروم باقي سخون.
talk-itto-greet-2 = أتاي هو اللول، عاد الكارطة.
talk-itto-greet-3 = الدجاج دخل والباب مسدود. نلعبو.
talk-itto-greet-4 = بلاصتك حدا الكانون، مرحبا.

talk-itto-deal-1 = حتى سحابة فالسما. ما تايقاش فيها.
talk-itto-deal-2 = ستة د الخناشي د الدگيگ. نزيد السابعة.
talk-itto-deal-3 = المعزة كلات لي كناش الضياف.
talk-itto-deal-4 = واحد الضيف طالع لتوبقال بالصندالة.
talk-itto-deal-5 = الگرگاع بكر هاد العام.
talk-itto-deal-6 = جا يبات ليلة، وها هو كمل الشهر.
talk-itto-deal-7 = واش غطيت العجين؟ إييه، جوج مرات.
talk-itto-deal-8 = سولوني على الويفي، عطيتهم أسكيف.

talk-itto-call-1 = الخزين فيه البركة، وها أنا قلتها.
talk-itto-call-2 = نقولها دابا، حسن ما نندم.
talk-itto-call-3 = عندي الضياف فالغرفة الفوقانية.

talk-itto-darba-1 = شفت وعاودت شفت: ضربة.
talk-itto-darba-2 = هادي غادي تبات عندي الليلة.
talk-itto-darba-3 = يالاه، غير هاد المرة.
talk-itto-darba-4 = هادي للخزين، تنفع فالبرد.
talk-itto-darba-5 = طابت فعودها وجنيتها.
talk-itto-darba-6 = حتى حد ما يبات برا عندي.
talk-itto-darba-7 = كنرد البال، ولكن يدي تقيلة.
talk-itto-darba-8 = ضربة. وها قلبي كيضرب معاها.

talk-itto-hit-1 = عرفت راسي خليت شي باب محلول.
talk-itto-hit-2 = مشات قبل الفطور!
talk-itto-hit-3 = المعزة دخلات للجنان عاوتاني.
talk-itto-hit-4 = التعلب دخل للخم!
talk-itto-hit-5 = قلبي علمني وما سمعتش ليه.
talk-itto-hit-6 = الجريحة ضربات نوار اللوز.
talk-itto-hit-7 = الناس كتدق فالباب، ماشي فالكارطة.
talk-itto-hit-8 = وأنا حسبتها تلاتة د المرات.

talk-itto-answer-1 = وها الحساب ديال المبات.
talk-itto-answer-2 = الطاجين كيطيب على نار مهيلة.
talk-itto-answer-3 = ديما كنخلي وحدة لدواير الزمان.
talk-itto-answer-4 = الضيف عندي ما كيخرجش بكاس واحد.

talk-itto-answered-1 = وكيقولو لي علاش كتخافي!
talk-itto-answered-2 = نهار خرجت بلا حنديرة طاح التلج.
talk-itto-answered-3 = التلج فغشت! هادي ما وجدت ليها.
talk-itto-answered-4 = طار السقف وتبعو السلوم.

talk-itto-run-1 = الغنم كاملة دخلات قبل المغرب.
talk-itto-run-2 = الدار عامرة الليلة!
talk-itto-run-3 = هادي عولة توصلنا للربيع.
talk-itto-run-4 = نفضة وحدة وطاح الگرگاع كامل.

talk-itto-missa-1 = الدار مشطبة وواجدة للضياف.
talk-itto-missa-2 = القصعة تمسحات، هاكا كنبغي.
talk-itto-missa-3 = دخلت كلشي قبل ما تجي الرعدة.
talk-itto-missa-4 = صافية بحال التلج اللول.
talk-itto-missa-5 = ما بقى ما ينقب الزاوش.

talk-itto-robbed-1 = نزل عليا كار كامل! مشى أغروم.
talk-itto-robbed-2 = حتى المعزة كتخلي العود بعدا.
talk-itto-robbed-3 = هادشي كان خصو يدوز لينا الشتوة.
talk-itto-robbed-4 = مزيان اللي عندي مطمورة أخرى.

talk-itto-catch-1 = جوج ضياف وما تقيدوش فالكناش!
talk-itto-catch-2 = حتى حاجة ما كتدوز من ورا كوزينتي.
talk-itto-catch-3 = أنا البيض كنحسبو كل صباح.

talk-itto-caught-1 = كنت غير خازناها لليالي.
talk-itto-caught-2 = شكون هز الغطا على الگدرة؟
talk-itto-caught-3 = ريحة السمن هي اللي فضحاتني.

talk-itto-king-1 = الطناش سد الباب وطفا القنديل.
talk-itto-king-2 = الطناش ضيف جا معطل، ومرحبا بيه.
talk-itto-king-3 = الطناش! جبدو ليه الحنبل الجديد.

talk-itto-comeback-1 = داب التلج وتحلات تيزي.
talk-itto-comeback-2 = إيميك س إيميك، عمرات الخابية.
talk-itto-comeback-3 = كانت باقا الجمرة تحت الرماد.

talk-itto-close-1 = هنا فين كتضياق الطريق.
talk-itto-close-2 = الطاجين قرب يطيب. شكون ياكلو؟
talk-itto-close-3 = وجدت الكاشة للي غادي يخسر.

talk-itto-wait-1 = المقراج فوق العافية، ما كاين زربة.
talk-itto-wait-2 = فداري حتى حد ما كيتزرب عليه.
talk-itto-wait-3 = اللي كيخمم ما كيندم. بحالي.
talk-itto-wait-4 = نفرش ليك للمبات؟

talk-itto-cheer-1 = أيوز! الله يعطيك الصحة.
talk-itto-cheer-2 = أحسن بيت فالدار ديالك الليلة.
talk-itto-cheer-3 = هادي جزاها العسل والگرگاع.
talk-itto-cheer-4 = على ودك نحل أملو ديال الضياف.
talk-itto-cheer-5 = نأمنك حتى على ساروت الخزين.
talk-itto-cheer-6 = هادي خصها أحواش حتى للصباح!

talk-itto-console-1 = زلافة د أسكيف وكلشي يتنسى.
talk-itto-console-2 = باقي عندنا الحطب للشتوة.
talk-itto-console-3 = السقف داز عليه ما كتر.
talk-itto-console-4 = كنت دايرة حسابها، ما كاين باس.
talk-itto-console-5 = تلج اليوم هو الما ديال الصيف.
talk-itto-console-6 = ها كاشة أخرى، دابا يدوز البرد.

talk-itto-retort-1 = حتى الفروج كيحساب ليه هو مول الصباح.
talk-itto-retort-2 = الغنم كتحسب فالعشية.
talk-itto-retort-3 = عافية التبن ما كتطيب خبز.
talk-itto-retort-4 = الجو فالجبل كيتقلب دغيا.
talk-itto-retort-5 = الرعد بزاف والشتا قليلة.
talk-itto-retort-6 = نخلي ليك زلافة، غادي تنفعك من بعد.

talk-itto-agree-1 = ياه، هاكاك هي.
talk-itto-agree-2 = كلام بلدي، ما فيه غش.
talk-itto-agree-3 = إينا كانت كتقولها، وما كتغلطش.
talk-itto-agree-4 = خممت وعاودت، وعندك الحق.

talk-itto-win-1 = تانميرت! العشا من عندي.
talk-itto-win-2 = بالمهل وصلنا للدوار.
talk-itto-win-3 = دخلات الصابة، دابا عاد نتنفس.
talk-itto-win-4 = هاد الربحة نخزنها لشي عام ناقص.

talk-itto-loss-1 = الصابة قليلة، واللوز غادي ينور.
talk-itto-loss-2 = رابح ولا خاسر، كلشي يتعشى.
talk-itto-loss-3 = حتى الخسارة كنت موجدة ليها.
talk-itto-loss-4 = المهم المعزة ما تسيقش الخبار.

talk-itto-bye-1 = أر توفات! ها أغروم للطريق.
talk-itto-bye-2 = فراشك ديما واجد عندي.
talk-itto-bye-3 = طريق السلامة. نخلي القنديل شاعل.

talk-itto-re-hello-1 = أزول! ياك ما ضربك البرد؟
talk-itto-re-hello-2 = وعليكم السلام! الطريق كانت محلولة؟
talk-itto-re-hello-3 = مرحبا. نزيد خبزة للعشا.

talk-itto-re-good-luck-1 = آمين، ويجيب العام زين للجميع.
talk-itto-re-good-luck-2 = آمين، وتبقى تيزي محلولة لينا.

talk-itto-re-well-played-1 = تانميرت. طابت على خاطرها.
talk-itto-re-well-played-2 = الله يبارك فيك، ويبعد التبروري.

talk-itto-re-thanks-1 = تيگمي ديالك، بلا جميل.
talk-itto-re-thanks-2 = وعلاش حالين الباب؟ مرحبا.

talk-itto-re-oops-1 = حليب وتكب، المعزة باقا.
talk-itto-re-oops-2 = ديك العتبة كلشي كيعتر فيها.

talk-itto-re-ouch-1 = عندي ليها الزعتر، دابا تفوت.
talk-itto-re-ouch-2 = ديما كنقول الطاجين سخون.

talk-itto-re-laugh-1 = الضحك كيدفي كتر من الحطب.
talk-itto-re-laugh-2 = هاها! الضياف غادي يفيقو!

talk-itto-re-moment-1 = نزيد عود فالكانون بيدما.
talk-itto-re-moment-2 = أنا اللي كنتسنى التلج حتى يدوب.

talk-itto-re-your-turn-1 = إيميك س إيميك، ها أنا جاية.
talk-itto-re-your-turn-2 = ما كنقطع الواد حتى يبانو حجارو.

talk-itto-re-good-game-1 = سهرة زوينة وما تهرس والو.
talk-itto-re-good-game-2 = نعاودو عليه فالليالي حدا الكانون.
