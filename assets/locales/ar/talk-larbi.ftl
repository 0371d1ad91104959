# Larbi's table talk. The English talk.ftl has the rules and the moments.

talk-larbi-greet-1 = السلام! فخباركم آش وقع؟
talk-larbi-greet-2 = خليت الكليان بالصابون وجيت.
talk-larbi-greet-3 = غير خمسة دقايق، بحال البارح.
talk-larbi-greet-4 = أنا ما عارف والو. ولكن ملي سولتو…

talk-larbi-deal-1 = ولد الفران خطب، وباقي ما فخبارو.
talk-larbi-deal-2 = الفرماسيان كيصبغ. وأنا ما قلت والو.
talk-larbi-deal-3 = مول الحانوت شرا تلاجة جديدة. إيوا!
talk-larbi-deal-4 = جاني دري بغا تحسينة د الكوايرية.
talk-larbi-deal-5 = ياكما خليت الفوطة على وجه شي حد؟
talk-larbi-deal-6 = المقنين ديالي عارف كلشي وساكت.
talk-larbi-deal-7 = الجورنال؟ خبارو بايتة عندي.
talk-larbi-deal-8 = غدا الشتا. قالتها ركبة الفاكتور.

talk-larbi-call-1 = عندي خبار، وهاد المرة ديالي.
talk-larbi-call-2 = ما قدرتش نسكت، كتعرفوني.
talk-larbi-call-3 = بيني وبينكم وبين القهوة كاملة…

talk-larbi-darba-1 = غير نقص شوية من الفوق.
talk-larbi-darba-2 = زغبة كانت واقفة، ما صبرتش.
talk-larbi-darba-3 = بالصحة التحسينة! شكون نوبتو؟
talk-larbi-darba-4 = ياك ما حسيتي بوالو؟
talk-larbi-darba-5 = ضربة. والخبار من عندي طرية.
talk-larbi-darba-6 = بلا حركة… ها هي، سالينا.
talk-larbi-darba-7 = تشاك تشاك، وبلا رونديفو.
talk-larbi-darba-8 = وصلاتني خبارها قبل ما تنزل.

talk-larbi-hit-1 = أح! هادي ضد الزغبة!
talk-larbi-hit-2 = فيا أنا؟ ما بقى ما يتحسن!
talk-larbi-hit-3 = هادي غادي توصل لمول الفران.
talk-larbi-hit-4 = الموسطاش ديالي ما عجبو حال.
talk-larbi-hit-5 = شي حد هضر. وماشي أنا.
talk-larbi-hit-6 = أح! هاديك ودني!
talk-larbi-hit-7 = على الناشف! بلا صابون!
talk-larbi-hit-8 = وأنا آخر من يعلم؟ أنا؟

talk-larbi-answer-1 = بلاتي، باقي ما سمعتو والو.
talk-larbi-answer-2 = ودابا الجهة الأخرى، باش تقاد.
talk-larbi-answer-3 = أنا ديما كنعاود ندوز الموس.
talk-larbi-answer-4 = ديك الخبار قديمة، ها الجديدة.

talk-larbi-answered-1 = أنا قلت غير نقص شوية!
talk-larbi-answered-2 = حسنو لي بالموس ديالي!
talk-larbi-answered-3 = هادي تبقى بيناتنا، ياك؟
talk-larbi-answered-4 = جيت نحسن، صدقت محسن.

talk-larbi-run-1 = دوزة وحدة بالطوندوز.
talk-larbi-run-2 = الأب والولاد وولد العم، كاملين.
talk-larbi-run-3 = الصف بحال ليلة العيد!
talk-larbi-run-4 = هضرة كتجبد هضرة، وورقة كتجبد ورقة.

talk-larbi-missa-1 = ملسا بحال صلعتي.
talk-larbi-missa-2 = ميسا. نرش شوية د الريحة؟
talk-larbi-missa-3 = ما بقات حتى زغبة فالطبلة.
talk-larbi-missa-4 = نوريكم بالمراية؟ ميسا.
talk-larbi-missa-5 = تحسينة د الصيف: على الزيرو.

talk-larbi-robbed-1 = هاكا مشى شعري، فدقة وحدة.
talk-larbi-robbed-2 = الكليان كلهم مشاو عند اللي قبالتي!
talk-larbi-robbed-3 = هادي ماشي حسانة، هادا حصاد.
talk-larbi-robbed-4 = عيني عينك! وعندي الشهود.

talk-larbi-catch-1 = توام! وما عرضتوش للسبوع!
talk-larbi-catch-2 = دوزت عليها المشطة الرقيقة.
talk-larbi-catch-3 = سر؟ وعليا أنا؟ الله يهديك.

talk-larbi-caught-1 = السر الوحيد اللي خبيت فحياتي!
talk-larbi-caught-2 = شكون قالها ليك؟ بغيت السمية.
talk-larbi-caught-3 = وليت أنا هو خبار الحومة.

talk-larbi-king-1 = الطناش! كنت كنعرف باه.
talk-larbi-king-2 = الطناش ديما آخر واحد فالكرسي.
talk-larbi-king-3 = الطناش ختم، ولحيتو مقادة.

talk-larbi-comeback-1 = الشعر كينوض! من غير ديالي.
talk-larbi-comeback-2 = قالو خسرت؟ غير هضرة د الناس.
talk-larbi-comeback-3 = ها ما يتعاود غدا فالحانوت.

talk-larbi-close-1 = القضية واقفة على حد الموس.
talk-larbi-close-2 = حتى أنا سكت. شوفو فين وصلنا.
talk-larbi-close-3 = كون كان عندي الشعر كون وقف.

talk-larbi-wait-1 = بالمناسبة، ولد عم مول الحانوت…
talk-larbi-wait-2 = على مهلك، الموس ما كيبغيش الزربة.
talk-larbi-wait-3 = نقاد الموسطاش بيدما.
talk-larbi-wait-4 = على خاطرك، غير لحيتي اللي كتنوض.

talk-larbi-cheer-1 = مع الضهر تكون الزنقة كلها فخبارها.
talk-larbi-cheer-2 = تبارك الله، مقادة على الشعرة!
talk-larbi-cheer-3 = هادي ماضية كتر من الموس ديالي.
talk-larbi-cheer-4 = هادي ما محتاجش نزيد فيها.
talk-larbi-cheer-5 = الموسطاش تبرم بوحدو!
talk-larbi-cheer-6 = أنا اللي قلتها فيك اللول، سولو الحومة.

talk-larbi-console-1 = سيمانة ويرجع الشعر كيف كان.
talk-larbi-console-2 = ما نقولها لحد. تقريبا.
talk-larbi-console-3 = الفرماسيان دار كفس نهار الاتنين.
talk-larbi-console-4 = غير جريحة، عندي ليها الشبة.
talk-larbi-console-5 = من اللور راها جات مزيانة.
talk-larbi-console-6 = نمشطو عليها شوية وما تبانش.

talk-larbi-retort-1 = أنا وصلاتني الخبار شكل آخر.
talk-larbi-retort-2 = الرغوة بزاف، والموس فين؟
talk-larbi-retort-3 = كل راس كيجي نهارو تحت يدي.
talk-larbi-retort-4 = نعاود ليهم على نهار التلات؟
talk-larbi-retort-5 = حتى أنا كانت عندي الگصة شي نهار.
talk-larbi-retort-6 = الراس إلا كبر كنزيد فالتمن.

talk-larbi-agree-1 = بصح. سمعتها من تلاتة د الناس.
talk-larbi-agree-2 = هادي نعاودها، ونزيد فيها شوية.
talk-larbi-agree-3 = الحومة كاملة كتقول هاد الهضرة.
talk-larbi-agree-4 = أنا والموسطاش متافقين معاك.

talk-larbi-win-1 = تحسينة نقية. بالصحة للجميع!
talk-larbi-win-2 = عندي ما نعاود حتى للعيد.
talk-larbi-win-3 = أنا ما كنفتخرش، غير كنخبر.
talk-larbi-win-4 = سمحو ليا، عندي حومة خصني نعلمها.

talk-larbi-loss-1 = على زغبة! وأنا منين نجيبها؟
talk-larbi-loss-2 = الله يخليكم، بلا هضرة فالحانوت.
talk-larbi-loss-3 = غادي نعاودها بطريقتي.
talk-larbi-loss-4 = أشمن طرح؟ أنا كنت فالحانوت.

talk-larbi-bye-1 = بالسلامة. ما غادي نقولو فيك غير الخير.
talk-larbi-bye-2 = فين بالسلامة؟ غير كنسول.
talk-larbi-bye-3 = الله يهنيك! ناري، الكليان بالصابون!

talk-larbi-re-hello-1 = وعليكم السلام! عمرك طويل، عاد دكرناك.
talk-larbi-re-hello-2 = السلام! آش خبارك؟ وبالتفصيل.
talk-larbi-re-hello-3 = أهلا. شكون قاد ليك الشعر؟ غير كنسول.

talk-larbi-re-good-luck-1 = آمين. قالو الزهر داير فالحومة.
talk-larbi-re-good-luck-2 = آمين، على كل راس، حتى الصلع.

talk-larbi-re-well-played-1 = ربعين عام واليد ما ترعداتش.
talk-larbi-re-well-played-2 = الله يبارك فيك. وما فيها باس تشيع.

talk-larbi-re-thanks-1 = بلا جميل. وأنا نتكلف نعاودها.
talk-larbi-re-thanks-2 = حنا جيران، ما بيناتناش.

talk-larbi-re-oops-1 = هاد الكلمة ممنوعة عندي فالحانوت.
talk-larbi-re-oops-2 = ما شفت والو. وعاقل على كلشي.

talk-larbi-re-ouch-1 = كتحرق غير فاللول، بحال الريحة.
talk-larbi-re-ouch-2 = وأنا باقي ما جبدت الموس گاع.

talk-larbi-re-laugh-1 = شنو؟ سمعتي شي حاجة؟ وأنا؟
talk-larbi-re-laugh-2 = ههه! وباقي ما سمعتي ديال الگزار.

talk-larbi-re-moment-1 = مزيان، عندي واحد القصة على قدها.
talk-larbi-re-moment-2 = هادشي اللي قلت للكليان هادي ساعة.

talk-larbi-re-your-turn-1 = واخا، واخا، غير نكمل الهضرة.
talk-larbi-re-your-turn-2 = هادي أنا اللي مولف كنقولها.

talk-larbi-re-good-game-1 = وملي نعاودو أنا غادي يزيان كتر.
talk-larbi-re-good-game-2 = طرح فيه هضرة ديال عشرة د اللحي.
