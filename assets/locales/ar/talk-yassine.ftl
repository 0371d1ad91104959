# Yassine's table talk. The English talk.ftl has the rules and the moments.

talk-yassine-greet-1 = السلام! سمحو لي، يدي زرقين.
talk-yassine-greet-2 = عاد هبطت من السلوم، يالاه نلعبو.
talk-yassine-greet-3 = الكرسي ديالك ناشف. كيتهيأ لي.
talk-yassine-greet-4 = الشيتات فالما، وأنا مسالي لكم.

talk-yassine-deal-1 = عرفتو أشمن لون صبغت اليوم؟
talk-yassine-deal-2 = واحد طلب مني الخضر. جاتني الدوخة.
talk-yassine-deal-3 = القط تحك مع الحيط، ولى زرق.
talk-yassine-deal-4 = أنا خارج فتصاور السياح كاملين.
talk-yassine-deal-5 = صبغت واحد الباب وما بقاشي كيتحل.
talk-yassine-deal-6 = السما مزيونة اليوم، خصها غير يد أخرى.
talk-yassine-deal-7 = نهار الحد أقشور، شكون يمشي معايا؟
talk-yassine-deal-8 = هاد القاميجة راها كانت بيضا.

talk-yassine-call-1 = ردو البال آ العواول: صباغة طرية!
talk-yassine-call-2 = هادي نكتبها بالغليض فالحيط.
talk-yassine-call-3 = خلطت واحد الخلطة مزيونة.

talk-yassine-darba-1 = طشاش! ضربة.
talk-yassine-darba-2 = دقة د الشيتة بلا تقطيرة.
talk-yassine-darba-3 = هاد الورقة كان خصها شوية د النيلة.
talk-yassine-darba-4 = بقات واحد الطبعة، ها أنا غطيتها.
talk-yassine-darba-5 = سمحو لي، زلقات لي الشيتة.
talk-yassine-darba-6 = اللي وقف قدامي كنصبغو.
talk-yassine-darba-7 = ضربة، والتوقيع: ياسين.
talk-yassine-darba-8 = نازلة من راس السلوم!

talk-yassine-hit-1 = إيه، راها باقا ما نشفاتشي!
talk-yassine-hit-2 = شكون طبع صبعانو فالحيط ديالي؟
talk-yassine-hit-3 = وا شكون كيزعزع السلوم؟
talk-yassine-hit-4 = أح، قطرات لي فعيني!
talk-yassine-hit-5 = شكون صبغ فوق الصباغة ديالي؟
talk-yassine-hit-6 = دقة مزيونة. كتفقص، ولكن مزيونة.
talk-yassine-hit-7 = هادي ماشي تزراق لي. مولف.
talk-yassine-hit-8 = عاد كملت وجات الشتا!

talk-yassine-answer-1 = وها اليد التانية د الصباغة!
talk-yassine-answer-2 = كانت مكتوبة: الصباغة طرية.
talk-yassine-answer-3 = قستي الحيط؟ ها يدك زرقا!
talk-yassine-answer-4 = اللولة كانت غير الجير.

talk-yassine-answered-1 = صبغت الأرض وحصلت فالقنت.
talk-yassine-answered-2 = السطل كامل تكب على راسي!
talk-yassine-answered-3 = حطيت رجلي فالسطل ديالي.
talk-yassine-answered-4 = فاين السلوم؟ راني باقي الفوق!

talk-yassine-run-1 = الدروج كاملين، درجة بدرجة!
talk-yassine-run-2 = هادي خصها الرولو ماشي الشيتة.
talk-yassine-run-3 = الدرب كامل من الراس للراس!
talk-yassine-run-4 = وزدت حتى الجيران فطريقي.

talk-yassine-missa-1 = نقية بحال حيط عاد تجير!
talk-yassine-missa-2 = حتى القنوت دزت عليهم. صافي!
talk-yassine-missa-3 = حيط خاوي، هادا هو المنظر!
talk-yassine-missa-4 = ميسا! حتى واحد ما يتكا دابا.
talk-yassine-missa-5 = محكوكة ومغسولة وكتشعل.

talk-yassine-robbed-1 = إيه، قشرتي الحيط حتى للياجور!
talk-yassine-robbed-2 = خدمة تلت أيام عباها الواد.
talk-yassine-robbed-3 = غير السطل بعدا يبقى لي.
talk-yassine-robbed-4 = وجهي بياض. وجهي أنا!

talk-yassine-catch-1 = راها باينة من تحت الصباغة!
talk-yassine-catch-2 = نفس الزرق جوج مرات، كنعرفو.
talk-yassine-catch-3 = الروتوش كنعرفو من راس الدرب.

talk-yassine-caught-1 = كان خصني نزيدها يد أخرى.
talk-yassine-caught-2 = حصلت ويدي فالسطل!
talk-yassine-caught-3 = تبعتي الخطاوي الزرقين، ياك؟

talk-yassine-king-1 = الطناش هو الروتوش اللخراني.
talk-yassine-king-2 = هاد الطناش يستاهل باب زرقا.
talk-yassine-king-3 = الطناش سنا فالقنت د اللوحة.

talk-yassine-comeback-1 = من الدرجة اللولة حتى للسطح!
talk-yassine-comeback-2 = كان خصها غير تنشف وتبان.
talk-yassine-comeback-3 = ها اللون رجع لوجهي!

talk-yassine-close-1 = فآخر درجة، وعلى رجل وحدة.
talk-yassine-close-2 = بقى قنت واحد، والسطل قرب يخوا.
talk-yassine-close-3 = حتى واحد ما يعطس، وصلنا للرقيق.

talk-yassine-wait-1 = هانية، مولف نتسنى الصباغة تنشف.
talk-yassine-wait-2 = نمشي نسلم على القط ونجي.
talk-yassine-wait-3 = هاد السقف يجي مزيون بالزرق.
talk-yassine-wait-4 = بهاد الجلسة نقدر نرسم لك بورتري.

talk-yassine-cheer-1 = هادا هو الفن!
talk-yassine-cheer-2 = هادي ماشي نرسمها فشي حيط.
talk-yassine-cheer-3 = وا شني هاد اليد عندك!
talk-yassine-cheer-4 = حتى قطرة ما طاحت! احتراماتي.
talk-yassine-cheer-5 = السياح ماشي يشدو الصف على هادي.
talk-yassine-cheer-6 = ماشي نسمي شي زرق على سميتك.

talk-yassine-console-1 = ندوزو عليها يد د الجير وصافي.
talk-yassine-console-2 = غير نقطة، كتمشي بالما.
talk-yassine-console-3 = ما كاين خوف، أنا شاد السلوم.
talk-yassine-console-4 = نحطو قدامها محبق وما تبانشي.
talk-yassine-console-5 = نقولو لهم هادا فن معاصر.
talk-yassine-console-6 = ملي تنشف كتخفاف، هانية.

talk-yassine-retort-1 = ما غلضتيشي الصباغة شوية؟
talk-yassine-retort-2 = الزواق من برا، وآش كاين لداخل؟
talk-yassine-retort-3 = هاد الهضرة تتقشر قبل الصباح.
talk-yassine-retort-4 = نسلفك السلوم؟ راك طلعتي بزاف.
talk-yassine-retort-5 = إيه، إيه. والشاون غوز.
talk-yassine-retort-6 = شوفو يدي، زراقو بالخلعة.

talk-yassine-agree-1 = سطل واحد ولون واحد.
talk-yassine-agree-2 = هاد الهضرة ما خصها روتوش.
talk-yassine-agree-3 = هادي نكتبها على باب دارنا.
talk-yassine-agree-4 = وا نتينا اللي فهمتي اللوحة!

talk-yassine-win-1 = الليلة نصبغ الشاون كاملة!
talk-yassine-win-2 = كملات ونشفات وسنيت عليها.
talk-yassine-win-3 = رجعو اللور وتفرجو فالخدمة!
talk-yassine-win-4 = هاد اليدين ما نغسلهمشي. كيف ديما.

talk-yassine-loss-1 = وليت زرق بحال الحيوط ديالي.
talk-yassine-loss-2 = واخا، نرجع للسطولة ديالي.
talk-yassine-loss-3 = هادي كانت غير تجريبة د اللون.
talk-yassine-loss-4 = شفت فهاد الطرح الألوان كاملين.

talk-yassine-bye-1 = بالسلامة! والحيوط راها باقا طرية.
talk-yassine-bye-2 = كنت نسلم عليك، غير يدي مصبوغة.
talk-yassine-bye-3 = مرحبا بيك عندنا. هي الدار الزرقا.

talk-yassine-re-hello-1 = وعليكم السلام! ها المرفق، يدي طرية.
talk-yassine-re-hello-2 = وا السلام! كيف نتينا؟ هانية؟
talk-yassine-re-hello-3 = أهلا! هاد اللون جا معاك.

talk-yassine-re-good-luck-1 = آمين! والأيام كلها زرقا ومزيونة.
talk-yassine-re-good-luck-2 = آمين! مول السلوم خصو الدعاوي.

talk-yassine-re-well-played-1 = الله يبارك فيك! السر فالمعصم.
talk-yassine-re-well-played-2 = حشمتيني، الحمر مع الزرق عطا المدادي.

talk-yassine-re-thanks-1 = بلا جميل، اليد اللولة فابور.
talk-yassine-re-thanks-2 = هانية! حنا خوت.

talk-yassine-re-oops-1 = وعلاش كنفرشو الميكة؟
talk-yassine-re-oops-2 = أحسن حيوطي بداو بشي فلتة.

talk-yassine-re-ouch-1 = هاكدا قلت نهار طحت من السلوم.
talk-yassine-re-ouch-2 = إلا زراقت، ماشي أنا.

talk-yassine-re-laugh-1 = شني؟ كاينة الصباغة فنيفي؟
talk-yassine-re-laugh-2 = هاها! باراكا، ماشي نخرج على الخط.

talk-yassine-re-moment-1 = هانية، هاكدا تنشف مزيان.
talk-yassine-re-moment-2 = نقشر الصباغة من ضفاري بيدما.

talk-yassine-re-your-turn-1 = بلاتي، كنعزل اللون.
talk-yassine-re-your-turn-2 = ها أنا هابط، درجة بدرجة!

talk-yassine-re-good-game-1 = هاد الطرح خصو كادر!
talk-yassine-re-good-game-2 = طرح ملون، ماشي غير زرق!
