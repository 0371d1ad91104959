# Ba Allal's table talk. The English talk.ftl has the rules and the moments.

talk-allal-greet-1 = البحر هاني وأتاي سخون، يالاه!
talk-allal-greet-2 = السلام! شني كنا ماشي نلعبو؟
talk-allal-greet-3 = طلعو للفلوكة! شكون عندو المقادف؟
talk-allal-greet-4 = مرحبا! كنعرفك ولا لا؟ المهم مرحبا.

talk-allal-deal-1 = الشرقي نايض، الركبة قالتها لي.
talk-allal-deal-2 = صيدت واحد التونة قد هاد القهوة.
talk-allal-deal-3 = واحد الحوتة جراتني حتى لطريفة.
talk-allal-deal-4 = اليوم بان لي التصبين د سبانيا.
talk-allal-deal-5 = أنا راني خرجت غير نجيب الخبز…
talk-allal-deal-6 = السردين بداك التمن؟ واش كيغني؟
talk-allal-deal-7 = واحد العوا تابعاني، كتسالني شطونة.
talk-allal-deal-8 = عاودت لكم على الفرتونة؟ نعاودها.

talk-allal-call-1 = شي حاجة كتنقب فالصنارة!
talk-allal-call-2 = نقولها دابا قبل ما ننساها.
talk-allal-call-3 = القفة ماشي خاوية اليوم.

talk-allal-darba-1 = حصلات فالصنارة!
talk-allal-darba-2 = الشبكة البالية باقا كتصيد.
talk-allal-darba-3 = طرية، عاد طلعات من البحر!
talk-allal-darba-4 = هادي نيشان للسطل.
talk-allal-darba-5 = نقزات للفلوكة بوحدها!
talk-allal-darba-6 = شني هادي، ضربة؟ إيوا ضربة!
talk-allal-darba-7 = شوية د الشرمولة، وللمقلة.
talk-allal-darba-8 = الراس كينسى واليد ما كتنساشي.

talk-allal-hit-1 = ياك هادي خرجات قبايلة؟
talk-allal-hit-2 = العوا خطفات لي السردينة!
talk-allal-hit-3 = مشى الطعم ومشات الصنارة.
talk-allal-hit-4 = شكون كيصيد فالحجرة ديالي؟
talk-allal-hit-5 = موجة دخلات لي من القب!
talk-allal-hit-6 = أح، عفست على قنفود البحر.
talk-allal-hit-7 = هاديك كانت ديالي؟ كانت مزيونة.
talk-allal-hit-8 = القط د المرسى وما عملهاشي فيا.

talk-allal-answer-1 = الحوت الكبير كياكل الصغير!
talk-allal-answer-2 = الموجة كتمشي وكترجع.
talk-allal-answer-3 = ديك الصغيورة كانت غير طعم!
talk-allal-answer-4 = الروطالة الشارفة باقي عندها يد.

talk-allal-answered-1 = كانت قريب تطلع للفلوكة!
talk-allal-answered-2 = أح، تقطع لي الخيط.
talk-allal-answered-3 = الحوتة هي اللي صيداتني!
talk-allal-answered-4 = شي واحد طاح فالبحر! آه، أنا.

talk-allal-run-1 = جبدو، جبدو! باقي طالع!
talk-allal-run-2 = كل صنارة بحوتتها!
talk-allal-run-3 = مستفين بحال السردين فالشواية.
talk-allal-run-4 = غدا ماشي نقول كانو مية.

talk-allal-missa-1 = نشف البحر، ما بقات حتى محارة!
talk-allal-missa-2 = الحوت كامل فشبكة وحدة.
talk-allal-missa-3 = البحر زيت من هنا لسبانيا.
talk-allal-missa-4 = الفلوكة مغسولة آ الرايس!
talk-allal-missa-5 = فاين مشاو الوراق؟ آه، عندي.

talk-allal-robbed-1 = جا الباركو، وأنا غير بالقصبة.
talk-allal-robbed-2 = خليو غير الصغار يكبرو!
talk-allal-robbed-3 = النيگرو داز على الشبكة ديالي.
talk-allal-robbed-4 = ياك كانو هنا شي وراق دابا؟

talk-allal-catch-1 = هادي حتى أنا عقلت عليها!
talk-allal-catch-2 = شي حاجة كتفركل تحت الحجرة.
talk-allal-catch-3 = هاد الحوتة دازت عليا قبايلة!

talk-allal-caught-1 = أنا كانت عندي روندا؟ إيوا بصح!
talk-allal-caught-2 = شيبت وحصلت فالشبكة ديالي.
talk-allal-caught-3 = ما خبعتهاشي، غير نسيتها!

talk-allal-king-1 = الطناش هو اللخر كيدخل للمرسى.
talk-allal-king-2 = الطناش فاللخر، قد بوسيف!
talk-allal-king-3 = الطناش رايس، هو اللخر كينزل.

talk-allal-comeback-1 = دار الريح آ العواول!
talk-allal-comeback-2 = قالو غرق، وها هو رجع.
talk-allal-comeback-3 = الفرشي عمرو ما كيغرق!

talk-allal-close-1 = ها الفنار د سبارطيل بان.
talk-allal-close-2 = جوج فلايك وموطع واحد فالمرسى.
talk-allal-close-3 = الطرح مزير، ياك؟ وشكون رابح بعدا؟

talk-allal-wait-1 = شحال من ليلة تسنيت فيها حوتة.
talk-allal-wait-2 = على خاطرك، أنا كنشوف البابورات.
talk-allal-wait-3 = نوبتي هادي؟ لا؟ إيوا مزيان.
talk-allal-wait-4 = فيقوني ملي يطلع البحر.

talk-allal-cheer-1 = تبارك الله، صيدة مزيونة!
talk-allal-cheer-2 = بلاصتك محجوزة فالفلوكة ديالي.
talk-allal-cheer-3 = هادي عمري ما ننساها!
talk-allal-cheer-4 = نتينا فيك دم البحرية!
talk-allal-cheer-5 = قد هاكدا! وهاد المرة بلا كدوب.
talk-allal-cheer-6 = من اليوم الدمان فيدك.

talk-allal-console-1 = غير موجة، والفلوكة باقا عايمة.
talk-allal-console-2 = ما كاين باس، أنا بعدا نسيتها.
talk-allal-console-3 = الشبكة كتقطع وكنرقعوها.
talk-allal-console-4 = البحر كيدي وكيجيب.
talk-allal-console-5 = غرقت جوج مرات وها أنا قدامك.
talk-allal-console-6 = عليك المقداف وعليا نخوي الما.

talk-allal-retort-1 = وكيقولو البحرية هوما اللي كيزيدو فيه.
talk-allal-retort-2 = الحوت فالبحر والمقلة على النار؟
talk-allal-retort-3 = كبر من هادي وكنرجعها للبحر.
talk-allal-retort-4 = شني هاد الريح؟ ناض الشرقي؟
talk-allal-retort-5 = شني قلتي؟ راني نسيتها دغيا.
talk-allal-retort-6 = حتى العوا كتغوت وما عندها فلوكة.

talk-allal-agree-1 = كلام صافي بحال ما البحر.
talk-allal-agree-2 = ما سمعتشي، ولكن معاك الحق.
talk-allal-agree-3 = أنا ونتينا ففلوكة وحدة.
talk-allal-agree-4 = هاكدا كان كيقول الرايس ديالي.

talk-allal-win-1 = صافي ربحت؟ السردين على حسابي!
talk-allal-win-2 = رجعنا للمرسى والفلوكة عامرة.
talk-allal-win-3 = كتبوها لي قبل ما ننساها!
talk-allal-win-4 = الشيباني باقي كيعرف يعوم!

talk-allal-loss-1 = الشبكة خاوية والجماعة مزيونة.
talk-allal-loss-2 = غدا ماشي نقول لهم أنا اللي ربحت.
talk-allal-loss-3 = كون شفتو الحوتة اللي فلتات لي!
talk-allal-loss-4 = صافي كمل؟ وأنا عاد رميت الشبكة.

talk-allal-bye-1 = الله يجعل ريحك مزيونة.
talk-allal-bye-2 = بالسلامة! باقا لك حكاية البالينا.
talk-allal-bye-3 = الله يهنيك. وأنا فاين كنت ماشي؟

talk-allal-re-hello-1 = وعليكم السلام! أشمن ريح جابتك؟
talk-allal-re-hello-2 = السلام! قلتها قبايلة؟ السلام!
talk-allal-re-hello-3 = أهلا! كيف نتينا؟ لاباس؟

talk-allal-re-good-luck-1 = آمين، وكل شبكة ورزقها.
talk-allal-re-good-luck-2 = آمين، والبحر فيه ما يكفي الجميع.

talk-allal-re-well-played-1 = الله يبارك فيك! شني عملت؟
talk-allal-re-well-played-2 = ستين عام د البحر هادي.

talk-allal-re-thanks-1 = ما عقلتشي علاش، ولكن بلا جميل.
talk-allal-re-thanks-2 = بين البحرية ما كاينشي شكرا.

talk-allal-re-oops-1 = كتزلق بحال الفرخ، كنعرفها.
talk-allal-re-oops-2 = أنا رميت المخطاف ونسيت الحبل.

talk-allal-re-ouch-1 = شوكة؟ طريف د الخبز وتهبط.
talk-allal-re-ouch-2 = ما البحر كيداوي حتى هادي.

talk-allal-re-laugh-1 = هاها! علاش كنضحكو بعدا؟
talk-allal-re-laugh-2 = هاكدا كتضحك عليا العوا.

talk-allal-re-moment-1 = واخا، نرمي المخطاف.
talk-allal-re-moment-2 = التسنية هي الحرفة ديالي.

talk-allal-re-your-turn-1 = أنا؟ كنت غارق فالبحر.
talk-allal-re-your-turn-2 = بشوية، راني كنقدف.

talk-allal-re-good-game-1 = خرجة مزيونة، بلا دوخة.
talk-allal-re-good-game-2 = هاد الطرح يمكن نعقل عليه.
