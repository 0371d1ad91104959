# Every word on screen, but for the lessons, the reference and the house rules.
# The English files say how much room a message has, and whom it speaks of.
# An order or a present tense that is said to the player has its feminine in `YOU`. The past tense
# and the suffix ـك suit anyone, so they carry no vowel.
#
#   match  مباراة     deck  رزمة     round  جولة     the tour  رحلة     turn  دور

## Names

title = روندا
tagline = لعبة الورق المغربية
# Names on a plate: 8 characters.
you = أنت
# Under a name: 10 characters.
player = { YOU("لاعب", "لاعبة", "في اللعب") }
partner = { $who-is ->
    [she] شريكة
    [he] شريك
   *[other] معك
}
opponent = { $who-is ->
    [she] منافِسة
    [he] منافس
   *[other] ضدك
}
to-play = حان الدور
barred = لا تحدي
level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-expert = خبير
# The teams: 6 characters.
us-2v2 = نحن
them-2v2 = هم
us-1v1 = أنت
them-1v1 = الخصم
mode-2v2 = 2 ضد 2
mode-1v1 = 1 ضد 1
ronda = روندا
tringla = ترينغلا
dealer = { $who-is ->
    [you] { YOU("الموزع", "الموزعة", "التوزيع") }
    [she] الموزعة
    [he] الموزع
   *[other] التوزيع
}
# $suit is o (coins), c (cups), e (swords) or b (clubs).
card = { $rank } { $suit ->
   *[o] الذهب
    [c] الكؤوس
    [e] السيوف
    [b] العصي
}
decimal = { $whole }.{ $tenth }
percent = { $value }%
player-number = { $who-is ->
    [she] اللاعبة
   *[other] اللاعب
} { $number }
seconds = { $count } ث

## The table

deck-and-round = الرزمة { $deck } · الجولة { $round } من { $rounds }
stock = { $count ->
    [0] لم يبق ورق للتوزيع
    [one] بقيت ورقة للتوزيع
    [two] بقيت ورقتان للتوزيع
    [few] بقيت { $count } أوراق للتوزيع
    [many] بقيت { $count } ورقة للتوزيع
   *[other] بقيت { $count } ورقة للتوزيع
}
tie-on = تعادل على { $rank }
your-turn = دورك
preview-lays = تبقى على الطاولة
preview-takes = { $count ->
    [zero] لا تأخذ شيئا
    [one] تأخذ ورقة واحدة
    [two] تأخذ ورقتين
    [few] تأخذ { $count } أوراق
    [many] تأخذ { $count } ورقة
   *[other] تأخذ { $count } ورقة
}
# One line: 80 characters.
dealer-reminder = التوزيع عندك: إن ختمت بورقة 12 فلك 5. وإن ختمت بورقة 1 أو ختم غيرك فللخصم 5.
# The Ronda button: 14 characters. $call is `ronda` or `tringla`.
announce = { $call } { $rank }
hint = تلميح
exclaim = { $word }!
shout-1 = بواحد!
shout-5 = بخمسة!
shout-10 = بعشرة!
darba-pending = هل من رد؟
tie-arises = تعادل! عند الطرفين روندا { $rank }
tie-lifted = إعلان أقوى فك التعادل
# 46 characters.
challenge-window = هل أخفى أحد روندا؟ آخر فرصة لكشفها.
challenge-right = انكشفت! روندا { $rank } { $accused-is ->
    [you] عندك
   *[other] عند { $accused }
}
challenge-wrong = { $name }: خطأ! لا تحدي حتى الجولة القادمة
picker-title = تحدي { $name }
picker-about = ما الرقم الذي نزل من هذه اليد مرتين في الجولة بلا إعلان؟ إن أصبت ربحت نقطة، وإن أخطأت فلا تحدي حتى تنتهي.
last-capture = الأخذة الأخيرة
last-capture-by = { $name } · { $count ->
    [zero] لا أوراق
    [one] ورقة واحدة
    [two] ورقتان
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
}
log = الحركات والنقاط
pile = { $count ->
    [one] ورقة
    [two] ورقتان
    [few] { $count } أوراق
   *[other] { $count } ورقة
}
chosen-ahead = ستُلعب هذه الورقة حين يأتي دورك. { YOU("انقرها", "انقريها") } ثانية للتراجع.
pass = تخطي
shout-king = الري!
shout-ace = الآص!
deck-number = الرزمة { $deck }
line-dealt = الرزمة { $deck }، الجولة { $round }
line-takes = { $card }، تأخذ { $count }
line-darba = { $card }، { $darba }
line-caught = كشف روندا { $rank } ({ $accused })
line-missed = تحدٍّ خاطئ: { $rank } ({ $accused })

## Awards. A name has 16 characters, and what it is for has 62.

award-darba = ضربة
award-darba-1 = ضربة
award-darba-5 = ضربة بخمسة
award-darba-10 = ضربة بعشرة
award-with-missa = { $darba } وميسا
award-darba-about = أخذ الورقة فور نزولها
award-chain-about = الرد على الضربة بالرقم نفسه
award-missa = ميسا
award-missa-about = إفراغ الطاولة
award-ronda = روندا
award-ronda-about = أقوى إعلان في الجولة
award-tringla = ترينغلا
award-tringla-about = ثلاث أوراق بالرقم نفسه، أقوى إعلان
award-tie = نقطة التعادل
award-tie-about = ضربة من الطرف الآخر على رقم التعادل
award-shared-tie = اقتسام النقاط
award-shared-tie-about = تعادل الإعلانان، فاقتسم الطرفان النقاط
award-challenge = كشف الروندا
award-challenge-about = كشف روندا لم يعلنها صاحبها
award-count = عد الأوراق
award-count-about = نقطة عن كل ورقة فوق 20
award-dealer = خمسة الموزع
award-withheld = لا فوز بنقاط الروندا: { $points ->
    [zero] لم يضع شيء
    [one] ضاعت نقطة واحدة
    [two] ضاعت نقطتان
    [few] ضاعت { $points } نقاط
    [many] ضاعت { $points } نقطة
   *[other] ضاعت { $points } نقطة
}
verdict-missed = لم يكن الموزع آخر من أخذ
verdict-king = ختم الموزع بورقة 12
verdict-ace = ختم الموزع بورقة 1
verdict-plain = ختم الموزع بورقة عادية، لا 12 ولا 1

## Refusals

refused-turn = مهلا، الدور الآن عند { $name }.
refused-barred = لم ينجح تحديك، فلا تحدي حتى الجولة القادمة.
refused-caught = كُشفت هذه الروندا من قبل وحُسبت نقطتها.
refused-late = فات الأوان، فقد لعبت هذا الرقم.
refused-no-pair = ليس في يدك ما يُعلن.
refused-lesson = ليس بعد: { YOU("تابع", "تابعي") } الشرح أولا.
refused-hint = لا قرار ينتظرك الآن.
refused-now = هذا غير ممكن بين جولتين.
refused-moved-on = فات الأوان، فقد تقدم اللعب.

## The hint

hint-compare = قارن
as-good = مثلها

## The end of a deck and of a match

summary = نهاية الرزمة { $deck }
summary-swept = ما بقي على الطاولة وذهب لآخر من أخذ: { $count } ({ $side }).
summary-piles = الأوراق المأخوذة: { $us } مقابل { $them }. كل ورقة بعد العشرين بنقطة.
summary-dealer = { $verdict } ({ $name }).
# Shouted across the table: 12 characters.
victory = انتصار!
defeat = حظا أوفر
rematch = مباراة أخرى
replay = مشاهدة
review = تحليل
summary-before = قبل ذلك
summary-score = النتيجة
best-moment = أجمل لحظة
second-look = تستحق نظرة ثانية
rating-now = تصنيفك: { $rating } ({ $change })
rating-hinted = الفوز بعد تلميح لا يرفع التصنيف.
give-up = استسلام
give-up-about = تنتهي المباراة الآن وتُحسب خسارة.

## Menus

continue = متابعة
back = رجوع
cancel = إلغاء
done = تم
quit = خروج
main-menu = القائمة الرئيسية
menu-continue-about = رصيدك { $us } مقابل { $them }
menu-play = { YOU("العب", "العبي") }
menu-setup = إعداد مباراة
pause = استراحة
pause-unsaved = تعذر الحفظ. ستضيع المباراة إذا خرجت أو فتحت غيرها.
pause-saved = نحفظ مباراتك بعد كل حركة.
rules = القواعد
house-rules = قواعد الجلسة
setup-mode = اللاعبون
setup-name = اسمك
# 12 characters.
setup-each-rule = تعديل…
setup-start = { YOU("ابدأ", "ابدئي") } المباراة

settings = الإعدادات
setting-language = اللغة
setting-theme = الطاولة
setting-speed = السرعة
setting-volume = الصوت
setting-full-screen = ملء الشاشة
setting-muted = كتم الصوت
setting-reduced-motion = تقليل الحركة
setting-large-text = تكبير النص
setting-preview = إظهار ما تأخذه الورقة
setting-announce = الإعلان تلقائيا
setting-counter = عد الأرقام التي ظهرت
setting-log = إظهار آخر الحركات
setting-config = فتح مجلد الإعدادات
# Each language is named in itself.
language-ar = العربية
language-ary = الدارجة
language-fr = Français
language-en = English
# 11 characters.
theme-emerald = زمردي
theme-majorelle = ماجوريل
theme-pomegranate = رماني
theme-midnight = ليلي
close = إغلاق
setting-trail = إظهار ما لعبه كل واحد في الجولة
setting-last-card = لعب آخر ورقة تلقائيا
setting-window = مهلة كشف الروندا
yes = نعم
no = لا
setup-portrait = صورتك
setting-talk = كلام الطاولة
talk-off = بلا كلام
talk-little = قليل
talk-lively = كثير
setting-back = ظهر الأوراق
back-of-the-table = مثل الطاولة
theme-tangier = طنجة
theme-chaouen = شفشاون
theme-fes = فاس
theme-atlas = الأطلس
theme-merzouga = مرزوكة
theme-marrakech = مراكش

## Lessons

learn = الدروس
learn-about = دروس قصيرة على طاولة اللعب، كل درس في نحو دقيقة.
learn-start = { YOU("ابدأ", "ابدئي") } الدرس { $number }
lesson-number = الدرس { $number } من { $count }
# 14 characters.
lesson-next = الدرس التالي
lesson-play = { YOU("العب", "العبي") } مباراة

## History

history = مبارياتك
history-empty = ستظهر هنا مبارياتك، ما اكتمل منها وما لم يكتمل.
history-reading = نحضر مبارياتك…
# 10 characters.
history-won = فوز
history-lost = خسارة
history-unfinished = لم تكتمل
history-uncounted = غير محسوبة
# 16 characters.
stat-streak = الفوز المتتالي
stat-best = أطول سلسلة
# 11 characters.
stat-missas = ميسا
stat-rondas = روندا
stat-tringlas = ترينغلا
stat-catches = كشف الروندا
history-paste = فتح مباراة منسوخة
stat-won = فوز
stat-lost = خسارة

## Replay and review

# These two share a line of 40 characters.
replay-position = الحركة { $at } من { $last }
replay-chance = فرصة الفوز { $value }%
# 16 characters.
play-from-here = { YOU("العب", "العبي") } من هنا
review-working = نراجع حركاتك…
review-clean = لا أخطاء واضحة. أحسنت!
bad-record = خطأ في السطر { $line } من ملف المباراة
bad-record-open = فتح المباراة حتى ذلك السطر
copy-match = نسخ المباراة
grade-best = الأفضل
grade-good = جيد
grade-inaccuracy = هفوة
grade-mistake = خطأ
grade-blunder = خطأ فادح
accuracy = الدقة
review-best = { $grade }. { $reason }
review-praise = أحسنت! { $reason }

## Keys and tips

help = المفاتيح
key-space = مسافة
key-enter = Enter
key-backspace = Backspace
key-escape = Esc
key-arrows = الأسهم
help-play = لعب ورقة أو اختيارها قبل دورك؛ أو بالنقر أو السحب
help-choose = اختيار ورقة ثم لعبها
help-take-back = التراجع عن ورقة اخترتها مسبقًا
help-announce = إعلان روندا أو ترينغلا
help-challenge = تحدي الخصم: X لمن على يسارك، وC لمن على يمينك أو أمامك
help-hint = طلب تلميح
help-hurry = تسريع اللعب أو المتابعة
help-last-capture = عرض الأخذة الأخيرة
help-log = إظهار آخر الحركات أو إخفاؤها
help-pause = استراحة أو رجوع
help-buttons = التنقل بين الأزرار والضغط على أحدها
help-mute = كتم الصوت
help-full-screen = ملء الشاشة
help-show-log = السجل التقني
help-replay-step = أثناء المشاهدة: حركة إلى الخلف أو إلى الأمام
help-replay-award = أثناء المشاهدة: التنقل بين النقاط المسجلة
help-picker = أثناء التحدي: اختيار أحد الأرقام العشرة
# 30 characters.
tip-challenge = كشف روندا مخفية ({ $key })
tip-last-capture = الأخذة الأخيرة (V)
tip-log = الحركات (L)
tip-mute = الصوت (M)
tip-help = المفاتيح (F1)
tip-pause = استراحة (Esc)
tip-first = البداية
tip-award-back = النقطة السابقة
tip-back = الحركة السابقة
tip-play = تشغيل أو إيقاف
tip-on = الحركة التالية
tip-award-on = النقطة التالية
tip-last = النهاية
tip-phrases = عبارة سريعة (T)
help-read = مع قارئ الشاشة: اليد، الطاولة، النتيجة، الدور، الإعلانات

## Notices. The file and the cause follow on a line of their own.

notice-config = في ملف الإعدادات خطأ، فأبقينا آخر إعدادات صحيحة.
notice-asset = في أحد ملفات اللعبة خطأ، فأبقينا آخر نسخة صحيحة منه.
notice-log = السجل التقني في هذا الملف، وليس فيه أوراق ولا مفاتيح ولا دعوات.
notice-damaged = غيرنا اسم ملف وجدناه تالفا.
notice-newer = هذا الملف من إصدار أحدث من روندا، فلم نغيره.
notice-read = تعذرت قراءة أحد الملفات.
notice-write = تعذر حفظ أحد الملفات. يمكنك مواصلة اللعب.
notice-nothing-saved = ليست عندك مباراة محفوظة.
notice-config-written = ملفات الإعدادات في هذا المجلد. كل تعديل يظهر فور حفظه.
notice-mended = تلف جزء من مباراة محفوظة. ستستمر من آخر حركة سليمة.
notice-in-use = هذه المباراة مفتوحة في نافذة أخرى.
notice-copied = تم النسخ. يمكنك لصقه في أي رسالة.
notice-no-clipboard = تعذر الوصول إلى الحافظة.
notice-no-record = لا توجد مباراة في الحافظة.

## For a screen reader

spoken-back = { $value }، السابق
spoken-on = { $value }، التالي
spoken-line = { $who }: { $what }
spoken-award = { $who }: { $what }، { $points ->
    [zero] بلا نقاط
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
   *[other] { $points } نقطة
}
spoken-score = النتيجة: { $us } مقابل { $them }. الفوز عند { $target }.
spoken-seen = الرقم { $rank }: ظهر منه { $count }
spoken-portrait = الصورة { $number }
spoken-stars = { $name }: { $count } من 3 نجوم
spoken-locked = { $name }: المقهى لم يُفتح بعد
spoken-hand = في يدك: { $cards }
spoken-table = على الطاولة: { $cards }
spoken-nothing = لا شيء
spoken-open = يمكن ضرب { $card }.
spoken-takes = { $card }، تأخذ { $cards }
spoken-turn = الدور على { $name }.
spoken-no-turn = ليس الدور على أحد الآن.
spoken-calls = الإعلانات: { $calls }
spoken-played = { $who-is ->
    [you] ورقتك
   *[other] ورقة { $who }
}: { $card }
spoken-keys = المفتاح A يقرأ يدك، وB الطاولة، وS النتيجة، وW الدور، وN الإعلانات. وF1 يعرض المفاتيح.
