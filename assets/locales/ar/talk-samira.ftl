# Samira's table talk. The English talk.ftl has the rules and the moments.

talk-samira-greet-1 = السلام! يالاه، الكونتور خدام!
talk-samira-greet-2 = واقفة دوبل فيل، فرقو الكارطة!
talk-samira-greet-3 = سميرة جات! ياك سمعتوني؟
talk-samira-greet-4 = ديرو السمطة! كنلعب كيف كنسوگ!

talk-samira-deal-1 = ركب معايا واحد بحولي. والقدام!
talk-samira-deal-2 = حفرو الشارع عاوتاني! عاد زفتوه!
talk-samira-deal-3 = كورصة بسبعة، وجبد ليا الزرقا!
talk-samira-deal-4 = شكون نسى عندي طبسيل د الشباكية؟
talk-samira-deal-5 = قالت ليا غير هنا. ساعة وحنا غادين!
talk-samira-deal-6 = الطاكسي كبر مني، وكيغوت كتر مني!
talk-samira-deal-7 = هادا كلاكصوني؟ لا، ديالي حنين.
talk-samira-deal-8 = الواليدة عيطات عشرة: غير كتسول.

talk-samira-call-1 = شعلت السينيال! عندي شي حاجة!
talk-samira-call-2 = الطاكسي عامر! وها أنا قلتها!
talk-samira-call-3 = أنا نسكت على هادي؟ مستحيل!

talk-samira-darba-1 = ضربة! هاد الكورصة ديالي!
talk-samira-darba-2 = شيرات لي وهزيتها!
talk-samira-darba-3 = شعل الخضر وطرت!
talk-samira-darba-4 = من الباب للباب فرمشة!
talk-samira-darba-5 = بالاك، بالاك! طاكسي!
talk-samira-darba-6 = جات فطريقي، طلعتها!
talk-samira-darba-7 = الأسبقية ديالي آ الخوت!
talk-samira-darba-8 = هزيتها وما فرانيتش گاع!

talk-samira-hit-1 = وا هاديك الكليانة ديالي!
talk-samira-hit-2 = وبلا سينيال، من الفوق!
talk-samira-hit-3 = ويلي! عاد خرجتها من الطولوري!
talk-samira-hit-4 = شكون عطاك البيرمي؟
talk-samira-hit-5 = قطعتي عليا الطريق، أنا؟
talk-samira-hit-6 = وا منين خرجتي ليا؟
talk-samira-hit-7 = البارشوك! جبدو الكونسطا!
talk-samira-hit-8 = وا غير دقيقة باش وقفتها!

talk-samira-answer-1 = باقا بلاصة وحدة! ضربة!
talk-samira-answer-2 = هادي تعريفة الليل آ الخوت!
talk-samira-answer-3 = كلاكصونيتي؟ حتى أنا!
talk-samira-answer-4 = دومي تور، وها أنا فوجهك!

talk-samira-answered-1 = ممنوع الدخول؟ من إيمتى؟
talk-samira-answered-2 = هزها الديباناج وأنا فيها!
talk-samira-answered-3 = هاد المشوار كامل وبلا درهم!
talk-samira-answered-4 = الرادار! مخبي ورا النخلة!

talk-samira-run-1 = تلاتة وصافي؟ تزاحمو شوية!
talk-samira-run-2 = الصف كامل فكورصة وحدة!
talk-samira-run-3 = هادي، وهادي، وحتى الحاجة تطلع!
talk-samira-run-4 = واللي شاط نديروه فالبورتباگاج!

talk-samira-missa-1 = طلعو كاملين! ميسا!
talk-samira-missa-2 = خاوية بحال الشارع وقت الكسكسو!
talk-samira-missa-3 = ما بقى حد فالمحطة!
talk-samira-missa-4 = الشارع خاوي! واش كنحلم؟
talk-samira-missa-5 = ميسا! أخيرا لقيت فين نوقف!

talk-samira-robbed-1 = هادا ماشي طاكسي، هادا طوبيس!
talk-samira-robbed-2 = الطرامواي دا ليا الكليان كاملين!
talk-samira-robbed-3 = وا خليو لينا باش نديرو المازوط!
talk-samira-robbed-4 = وأنا حاصلة فالضو وكنتفرج!

talk-samira-catch-1 = راني كنشوف الكوسان اللوراني!
talk-samira-catch-2 = جوج راكبين وساكتين؟
talk-samira-catch-3 = قيدت النمرة! جوج مرات!

talk-samira-caught-1 = آ الشاف، نشرح ليك!
talk-samira-caught-2 = واخا، نسيت ما خدمت الكونتور!
talk-samira-caught-3 = أنا ونسكت؟ ما كانتش غادي تدوم.

talk-samira-king-1 = الطناش شد آخر طاكسي!
talk-samira-king-2 = الطناش! وصلنا، كلشي ينزل!
talk-samira-king-3 = ويلي، الطناش داز فالليموني!

talk-samira-comeback-1 = قلت ليكم حافظة الدروبة!
talk-samira-comeback-2 = خرجنا من الزحام وطرنا!
talk-samira-comeback-3 = الحميمرة دازت القدام!

talk-samira-close-1 = بارشوك فبارشوك! هاكا كنبغي!
talk-samira-close-2 = آخر دورة، وما كاينش الفران!
talk-samira-close-3 = ويلي، قلبي طلع للخامسة!

talk-samira-wait-1 = هانية، راني طفيت الكونتور.
talk-samira-wait-2 = شفتي؟ ما كلاكصونيتش، على ودك!
talk-samira-wait-3 = الزحام د الستة كتر من هاكا.
talk-samira-wait-4 = نوصل شي حد للمطار ونرجع؟

talk-samira-cheer-1 = هادي هي الفرقة ديالي!
talk-samira-cheer-2 = من اليوم الركوب عندي فابور!
talk-samira-cheer-3 = الطاكسيات كاملين غادي يعرفو!
talk-samira-cheer-4 = وا تبارك الله! كلشي خضر!
talk-samira-cheer-5 = نهبط الزاج، خصني نغوت!
talk-samira-cheer-6 = ها السوارت! الطاكسي ديالك!

talk-samira-console-1 = غير خبشة! الطاكسي فيه ربعين.
talk-samira-console-2 = اللي ضحك يرجع على رجليه.
talk-samira-console-3 = غير دورة زايدة، عارفة الطريق.
talk-samira-console-4 = أنا معاك حتى لآخر الكورصة.
talk-samira-console-5 = الضو الحمر ما كيدومش.
talk-samira-console-6 = طفات لينا؟ ننزل ندفع أنا!

talk-samira-retort-1 = الكلاكصون كبير والموطور صغير!
talk-samira-retort-2 = نتلاقاو فالضو الحمر الجاي!
talk-samira-retort-3 = الهضرة حتى هي بالكونتور!
talk-samira-retort-4 = شنو؟ ما سمعتكش، كنت كنغوت!
talk-samira-retort-5 = ويلي، ضو خضر واحد ودرتي عرس!
talk-samira-retort-6 = بهاد النفخة ما يهزك حتى طاكسي!

talk-samira-agree-1 = هادشي اللي كنقول! غير بالجهد!
talk-samira-agree-2 = وأنا نزيد عليها كلاكصون!
talk-samira-agree-3 = والله إلا بصح! وأنا شاهدة!
talk-samira-agree-4 = طاكسي واحد وكلمة وحدة!

talk-samira-win-1 = على سلامتنا! خليو الصرف!
talk-samira-win-2 = تلاتة د الدورات بالكلاكصون!
talk-samira-win-3 = يويويويو! فيقو الحومة!
talk-samira-win-4 = وصلت اللولة وبلا حتى خبشة!

talk-samira-loss-1 = والله إلا غير الزحام!
talk-samira-loss-2 = واخا! ندورو ونعاودو دابا!
talk-samira-loss-3 = نخسر، إييه. نسكت، لا!
talk-samira-loss-4 = تفشات الرويضة حدا باب الدار!

talk-samira-bye-1 = بالسلامة! نوصلك فطريقي؟
talk-samira-bye-2 = صافي هنا؟ غير بشوية على الباب!
talk-samira-bye-3 = الله يعاون! إلا شفتك نكلاكصوني!

talk-samira-re-hello-1 = وعليكم السلام! فين غادين؟
talk-samira-re-hello-2 = أهلااان! لاباس؟ الدار؟ كلشي بخير؟
talk-samira-re-hello-3 = السلام! بلاصتك القدام!

talk-samira-re-good-luck-1 = آمين! والضو خضر لينا كاملين!
talk-samira-re-good-luck-2 = آمين! والباقي على الفولان!

talk-samira-re-well-played-1 = البيرمي من الدقة اللولة، آش يحسابك!
talk-samira-re-well-played-2 = الله يبارك فيك! وباقا غير فالدوزيام!

talk-samira-re-thanks-1 = بلا جميل! هاد الكورصة من عندي!
talk-samira-re-thanks-2 = مرحبا، بالليل ولا بالنهار!

talk-samira-re-oops-1 = فاتتك الدورة؟ كتوقع لينا كاملين!
talk-samira-re-oops-2 = هنا ما كاينش المارشاريير!

talk-samira-re-ouch-1 = ضوضان! نسيت ما علمتك!
talk-samira-re-ouch-2 = حسيت بيها حتى فالأمورتيسور!

talk-samira-re-laugh-1 = هاها! باراكا، ما بقيتش كنشوف الطريق!
talk-samira-re-laugh-2 = هادي ضحكة؟ ها الضحكة: هاااهاها!

talk-samira-re-moment-1 = واخا، ندير دورة ونرجع!
talk-samira-re-moment-2 = كلهم كيقولوها وكيغبرو ساعة!

talk-samira-re-your-turn-1 = كلاكصون؟ عليا أنا؟
talk-samira-re-your-turn-2 = وا صافي! يالاه شعل الخضر!

talk-samira-re-good-game-1 = أحسن كورصة درت اليوم!
talk-samira-re-good-game-2 = دويرة زوينة! ندوز عليك غدا؟
