# Inès's table talk. The English talk.ftl has the rules and the moments.

talk-ines-greet-1 = سلام! راه جدة هي اللي علماتني.
talk-ines-greet-2 = هادي حسن من المراجعة، يالاه!
talk-ines-greet-3 = طفيت التيليفون. دابا المعقول.
talk-ines-greet-4 = تدربت فولاد خالتي، وجدو راسكم!

talk-ines-deal-1 = جدة غداتني تلاتة د المرات اليوم.
talk-ines-deal-2 = اليوم تعرفت على ستة د ولاد عمي جداد.
talk-ines-deal-3 = تشطرت فالسوق، والتمن طلع!
talk-ines-deal-4 = الكتوبة ديالي باقين فالماليطا.
talk-ines-deal-5 = فبروكسيل الشتا دابا. مساكن!
talk-ines-deal-6 = كالينطي حسن من الفريت، صافي قلتها.
talk-ines-deal-7 = تلفت فالقصبة عاوتاني، وعجبني الحال.
talk-ines-deal-8 = خالتي قالت ها أنا جاية. البارح.

talk-ines-call-1 = أنا، أنا! عندي ما نقول!
talk-ines-call-2 = وصلكم ميساج: عندي شي حاجة!
talk-ines-call-3 = ما كنعرفشي نخبع، باينة فوجهي.

talk-ines-darba-1 = ضربة! سمحو لي، يدي سبقاتني.
talk-ines-darba-2 = شفتها، ضربتها.
talk-ines-darba-3 = عمري ما نشبع من هادي!
talk-ines-darba-4 = نخمم عاد نضرب؟ علاش؟
talk-ines-darba-5 = بام! شي واحد صورها؟
talk-ines-darba-6 = هادي كادو من بروكسيل!
talk-ines-darba-7 = ضربة! أحسن كلمة تعلمت!
talk-ines-darba-8 = هادي على ودك آ جدة!

talk-ines-hit-1 = إيه! هادي الحركة ديالي أنا!
talk-ines-hit-2 = ولكن عاد حطيتها!
talk-ines-hit-3 = واخا، حتى أنا كنت نعملها.
talk-ines-hit-4 = هاكدا كتعملو مع الضياف؟
talk-ines-hit-5 = ويلي! خرجات لي بحال جدة.
talk-ines-hit-6 = والله حتى نقولها لجدة.
talk-ines-hit-7 = هادي ما كانتشي فالمقرر!
talk-ines-hit-8 = هاكدا كتجي؟ ما عجباتنيشي.

talk-ines-answer-1 = السلعة رجعات لمولاها!
talk-ines-answer-2 = فوياخ نعاود هادي لجدة!
talk-ines-answer-3 = جاوبتك فالبلاصة، بلا ما نخمم!
talk-ines-answer-4 = هاد الدرس بالضبط حفظتو!

talk-ines-answered-1 = أوپس! وما نادماشي.
talk-ines-answered-2 = جدي قالها لي وما سمعتشي.
talk-ines-answered-3 = ما يمكنشي نمسح الميساج؟
talk-ines-answered-4 = واش ماشي نتعلم من هادي؟ لا.

talk-ines-run-1 = هادشي ما يدخلشي فالماليطا!
talk-ines-run-2 = واحد، جوج، تلاتة… وليت كنحسب!
talk-ines-run-3 = ها الكادوات د العائلة كاملة!
talk-ines-run-4 = حلقة مورا حلقة، ما قدرتشي نحبس!

talk-ines-missa-1 = ميسا! ياك قلتها مزيان؟
talk-ines-missa-2 = أنقى من البيت ديالي بزاف!
talk-ines-missa-3 = مسحت كلشي، بحال التيليفون!
talk-ines-missa-4 = خاوية بحال النيبيرا ديالي فبروكسيل.
talk-ines-missa-5 = جدة كتقول ما نخلي والو فالطبسيل.

talk-ines-robbed-1 = إيه! هادا فيه الوزن الزايد!
talk-ines-robbed-2 = غير تانية شفت فالتيليفون!
talk-ines-robbed-3 = بحال ولاد خالتي مع الشكلاط ديالي.
talk-ines-robbed-4 = واش هادشي مسموح؟ آه، مسموح.

talk-ines-catch-1 = جوج مرات؟ راني مقيدة كلشي!
talk-ines-catch-2 = شفتك! العائلة كاملة ماشي تعرف.
talk-ines-catch-3 = حتى أنا كنرد البال بعض المرات!

talk-ines-caught-1 = ما عرفتشي كيفاش نقولها بالدارجة.
talk-ines-caught-2 = وجهي حمار، ياك؟
talk-ines-caught-3 = قلتها، غير الريزو كان ضعيف!

talk-ines-king-1 = الطناش فاللخر، بحال شي فيلم!
talk-ines-king-2 = دابا فهمت علاش جدي كيحب الطناش.
talk-ines-king-3 = الطناش جا معطل بحال خالتي!

talk-ines-comeback-1 = فآخر دقيقة، بحال القراية ديالي!
talk-ines-comeback-2 = شني؟ طلعنا الفوق؟ إيه والله!
talk-ines-comeback-3 = ريمونطادا آ العواول!

talk-ines-close-1 = هادي كتر من نهار النتائج!
talk-ines-close-2 = كليت ضفاري كاملين!
talk-ines-close-3 = ماشي دابا آ ماما، نعيط لك!

talk-ines-wait-1 = بشوية عليك، أنا فالعطلة.
talk-ines-wait-2 = نصور هاد البراد بيدما.
talk-ines-wait-3 = كيشارجي؟ بحال الويفي د جدة.
talk-ines-wait-4 = نقدر نراجع شوية. لا، كنضحك.

talk-ines-cheer-1 = أيوا هاكدا! هايلة!
talk-ines-cheer-2 = خصني نتعلم منك هادي.
talk-ines-cheer-3 = أحسن فرقة فهاد الصيف!
talk-ines-cheer-4 = هادي طالعة للسطوري دابا!
talk-ines-cheer-5 = عشرين على عشرين!
talk-ines-cheer-6 = ماشي نعبيك معايا لبروكسيل!

talk-ines-console-1 = شتا خفيفة، فبروكسيل كتر.
talk-ines-console-2 = صافي، هادا غير امتحان تجريبي.
talk-ines-console-3 = من بعد، لاگلاص على حسابي.
talk-ines-console-4 = هادي نقطعها من الفيديو وصافي.
talk-ines-console-5 = أنا سقطت فكتر من هادي وها أنا.
talk-ines-console-6 = حنا فرقة، النص عليا.

talk-ines-retort-1 = مزيونة هاد القصة. فاين الدليل؟
talk-ines-retort-2 = شفت الميساج وما ماشي نجاوبشي.
talk-ines-retort-3 = جدة كتقشب حسن من هاكدا.
talk-ines-retort-4 = صورت هاد الهضرة، ماشي نحتاجها.
talk-ines-retort-5 = سمحو لي، دابا ما كنفهمشي الدارجة.
talk-ines-retort-6 = بصحتك دابا، الصيف باقي طويل.

talk-ines-agree-1 = هادي هي! بالضبط!
talk-ines-agree-2 = جيم وبارطاج!
talk-ines-agree-3 = نفس الهضرة، غير باللكنة ديالي.
talk-ines-agree-4 = حتى جدة كانت ماشي تقولها.

talk-ines-win-1 = نجحت، وبميزة!
talk-ines-win-2 = ماشي نعيط لبروكسيل كاملة!
talk-ines-win-3 = نقدر نكتب هادي فالسيفي؟
talk-ines-win-4 = جدة ماشي تزغرت!

talk-ines-loss-1 = إيوا، نتلاقاو فالاستدراكية.
talk-ines-loss-2 = مزيان اللي باقي الصيف طويل.
talk-ines-loss-3 = هادا غير فرق الساعة مع بروكسيل.
talk-ines-loss-4 = إلا سولات جدة، تعادلنا.

talk-ines-bye-1 = بالسلامة! نعملو سيلفي بعدا؟
talk-ines-bye-2 = نتشاوفو! تابعني العشا التالت.
talk-ines-bye-3 = باي! ماشي نزيدك فالگروب د العائلة.

talk-ines-re-hello-1 = سلام! لاباس؟ هادي حافظاها مزيان.
talk-ines-re-hello-2 = أهلا! جوج بوسات ولا ربعة؟
talk-ines-re-hello-3 = سلام! ياكما حتى نتينا من العائلة؟

talk-ines-re-good-luck-1 = آمين! هاكدا كننجح فالامتحانات.
talk-ines-re-good-luck-2 = علينا وعليك! قلتها مزيان؟

talk-ines-re-well-played-1 = شفتي؟ حتى أنا تفاجأت!
talk-ines-re-well-played-2 = الله يبارك فيك! بغيتها مكتوبة.

talk-ines-re-thanks-1 = بلا جميل! هادي تعلمتها البارح.
talk-ines-re-thanks-2 = مرحبا، فوياخ ما بغيتي!

talk-ines-re-oops-1 = هادي قصة حياتي كاملة.
talk-ines-re-oops-2 = هانية، ما كنتشي كنصور.

talk-ines-re-ouch-1 = أح، بحال الشمس اللي حرقاتني فأشقار.
talk-ines-re-ouch-2 = نعطيك شكلاط؟ راه بلجيكي.

talk-ines-re-laugh-1 = باراكا، أتاي خرج لي من نيفي!
talk-ines-re-laugh-2 = هاها! هادي فهمتها بلا ترجمة!

talk-ines-re-moment-1 = واخا، عندي تسعين ميساج نقراهم.
talk-ines-re-moment-2 = شوية د بروكسيل ولا شوية د طنجة؟

talk-ines-re-your-turn-1 = واخا، واخا! ها أنا حطيت التيليفون.
talk-ines-re-your-turn-2 = أنا ما كنخدم حتى لآخر دقيقة.

talk-ines-re-good-game-1 = هايل! حسن من البلايا.
talk-ines-re-good-game-2 = خمسة د النجوم، ونعاودو!
