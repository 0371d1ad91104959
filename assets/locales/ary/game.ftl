# Darija, the Arabic of Morocco. The English files say how much room a message has, and whom it
# speaks of. The regulars' talk is in ar/talk-<regular>.ftl, which is Darija already.
#
# Glossary
#   the cards   الكارطة             a card      ورقة، وراق          a rank      النمرة
#   match       طرح، طروحة          deck        الضمسة              round       التفريقة
#   to shuffle  ضمس                 to deal     فرّق                dealer      الفرّاق، الفرّاقة
#   the table   الطبلة              a turn      النوبة              a move      لعبة، لعبات
#   to lay      حط                  to capture  كلا، ياكل           a capture   الماكلة
#   a run       السلسلة             a pile      العرام              the count   الحساب
#   darba       الضربة              to answer   رد                  missa       الميسا
#   to announce علن، الإعلان        hidden      مخبية               to catch    حصّل، التحصال
#   the dealer's last capture القاعة            a tie       التعادل             a point     نقطة، نقط
#   1, 10, 11, 12   اللاص، الصوطة، الكابال، الري
#   coins, cups, swords, clubs   الفلوس، الكوباص، الشبادة، الباسطو
#   partner     الشريك، الشريكة     opponent    الخصم               a team      الفرقة
#   a café      قهوة، قهاوي         the tour    الدورة              a regular   ولاد القهوة
#   a hint      نصيحة               a puzzle    حجاية، حجايات       a level     النيفو
#   the rating  التصنيف             the review  المراجعة            a replay    الإعادة
#   the host    مول الطبلة          a bot       الروبو              a file      فيشي
#   to click    ورك                 to choose   عزل                 to save     سجل
#
# Spelling, as in the regulars' talk
#   گ is a hard g. ث, ذ and ظ are written as they are said: تلاتة، هادا، ضهر.
#   ف، ب، ل and و join the next word, and a figure by a dash: فـ41.
#   د and ما stand apart: 5 د النقط، ما كاينش.
#   The present takes ك and the future غادي. A plural verb ends in a bare و: نلعبو.
#   اللي، اللول، اللخر، إلا (if)، ولا (or)، ليك، بيك. A shadda only where a word would be misread.
#
# Counts follow Arabic's plural rules: ورقة وحدة، جوج وراق، 3 وراق، 11 ورقة.
#
# A button speaks as "we" (نلعبو) or is a noun, and the player's own name is أنا, which suit anyone.
# So does the past tense (لعبتي). An order or a present tense has its feminine in `YOU`.

## Names

title = روندا
tagline = الكارطة ديال المغاربة
you = أنا
player = { YOU("لعّاب", "لعّابة", "فالطرح") }
partner = { $who-is ->
    [she] الشريكة
    [he] الشريك
   *[other] معاك
}
opponent = ضدك
to-play = وصلات النوبة
barred = بلا تحصال
level-easy = ساهل
level-medium = نص نص
level-hard = صعيب
level-expert = معلّم
us-2v2 = حنا
them-2v2 = هوما
us-1v1 = أنا
them-1v1 = الخصم
mode-2v2 = جوج لجوج
mode-1v1 = راس لراس
ronda = روندا
tringla = ترينگلا
dealer = { $who-is ->
    [you] { YOU("الفرّاق", "الفرّاقة", "التفراق") }
    [she] الفرّاقة
    [he] الفرّاق
   *[other] التفراق
}
card = { $rank } د { $suit ->
   *[o] الفلوس
    [c] الكوباص
    [e] الشبادة
    [b] الباسطو
}
decimal = { $whole }.{ $tenth }
percent = { $value }%
player-number = { $who-is ->
    [she] اللعّابة
   *[other] اللعّاب
} { $number }
seconds = { $count } ث

## The table

deck-and-round = ضمسة { $deck } · تفريقة { $round }/{ $rounds }
stock = { $count ->
    [0] ما بقى ما يتفرّق
    [one] بقات ورقة وحدة
    [two] بقاو جوج وراق
    [few] بقاو { $count } وراق
   *[other] بقات { $count } ورقة
}
tie-on = تعادل على { $rank }
your-turn = نوبتك
preview-lays = كتبقى فالطبلة
preview-takes = كتاكل { $count ->
    [one] ورقة وحدة
    [two] جوج وراق
    [few] { $count } وراق
   *[other] { $count } ورقة
}
dealer-reminder = القاعة عليك: بالري 5 ليك. باللاص، ولا إلا فلتات ليك، 5 للخصم.
announce = { $call } د { $rank }
hint = نصيحة
exclaim = { $word }!
shout-1 = بواحد!
shout-5 = بخمسة!
shout-10 = بعشرة!
darba-pending = كاين شي رد؟
tie-arises = تعادل! روندا د { $rank } فالجيهتين
tie-lifted = جا إعلان قوى وطاح التعادل
challenge-window = شي حد خبا روندا؟ هادي هي الفرصة اللخرة.
challenge-right = { $accused-is ->
    [you] حصلتي! خبيتي روندا د { $rank }
    [she] حصلات! { $accused } خبات روندا د { $rank }
    [he] حصل! { $accused } خبا روندا د { $rank }
   *[other] تفرشات! روندا د { $rank } مخبية عند { $accused }
}
challenge-wrong = { $name-is ->
    [you] غلطتي
    [she] { $name } غلطات
    [he] { $name } غلط
   *[other] غلطة من { $name }
}! ما بقى تحصال فهاد التفريقة
picker-title = نحصّلو { $name }
picker-about = أشمن نمرة طاحت جوج مرات من هاد اليد فهاد التفريقة بلا إعلان؟ إلا جبتيها، ليك نقطة. إلا غلطتي، ما بقى تحصال حتى للتفريقة الجاية.
last-capture = الماكلة اللخرة
last-capture-by = { $name } · { $count ->
    [one] ورقة وحدة
    [two] جوج وراق
    [few] { $count } وراق
   *[other] { $count } ورقة
}
log = اللعبات والنقط
pile = { $count ->
    [one] ورقة
    [two] جوج وراق
    [few] { $count } وراق
   *[other] { $count } ورقة
}
chosen-ahead = هاد الورقة غادي تتلعب فنوبتك. { YOU("ورك", "وركي") } عليها عاوتاني إلا بدلتي رايك.
pass = ندوزو
shout-king = الري!
shout-ace = اللاص!
deck-number = الضمسة { $deck }
line-dealt = الضمسة { $deck }، التفريقة { $round }
line-takes = { $card }، كلات { $count }
line-darba = { $card }، { $darba }
line-caught = تفرشات روندا د { $rank } ({ $accused })
line-missed = تحصال غالط: { $rank } ({ $accused })

## Awards

award-darba = ضربة
award-darba-1 = ضربة
award-darba-5 = ضربة بخمسة
award-darba-10 = ضربة بعشرة
award-with-missa = { $darba } وميسا
award-darba-about = الورقة يالاه تحطات وهي تتكال
award-chain-about = الرد على الضربة بنفس النمرة
award-missa = ميسا
award-missa-about = الطبلة تمسحات
award-ronda = روندا
award-ronda-about = أقوى إعلان فالتفريقة
award-tringla = ترينگلا
award-tringla-about = تلاتة بحال بحال، أقوى إعلان
award-tie = نقطة التعادل
award-tie-about = الجيهة لاخرى ضربات النمرة د التعادل
award-shared-tie = النص بالنص
award-shared-tie-about = الإعلانات قد قد، والنقط تقسمو
award-challenge = التحصال
award-challenge-about = تفرشات روندا كانت مخبية
award-count = الحساب
award-count-about = نقطة على كل ورقة فوق 20
award-dealer = خمسة د القاعة
award-withheld = الروندا ما كتخرّجش: { $points ->
    [one] ضاعت نقطة
    [two] ضاعو جوج نقط
    [few] ضاعو { $points } نقط
   *[other] ضاعت { $points } نقطة
}
verdict-missed = القاعة ما تكالتش
verdict-king = القاعة تكالت بالري
verdict-ace = القاعة تكالت باللاص
verdict-plain = القاعة تكالت، لا بالري لا باللاص

## Refusals

refused-turn = بلاتي، النوبة ديال { $name }.
refused-barred = غلطتي، وما بقى ليك تحصال حتى للتفريقة الجاية.
refused-caught = هاد الروندا تفرشات من قبل، ونقطتها تحسبات.
refused-late = فات الفوت: لعبتي هاد النمرة.
refused-no-pair = ما عندك حتى روندا.
refused-lesson = بلاتي شوية: الشرح هو اللول.
refused-hint = ما كاين ما يتعزل دابا.
refused-now = حتى تبدا التفريقة.
refused-moved-on = فات الفوت، اللعب زاد.

## The hint

hint-compare = نقارنو
as-good = بحالها

## The end of a deck and of a match

summary = سالات الضمسة { $deck }
summary-swept = اللي بقى فالطبلة وتجمع: { $count ->
    [one] ورقة وحدة
    [two] جوج وراق
    [few] { $count } وراق
   *[other] { $count } ورقة
} ({ $side }).
summary-piles = الوراق اللي تكالو: { $us } مقابل { $them }. كل وحدة فوق 20 بنقطة.
summary-dealer = { $verdict } ({ $name }).
victory = ربحنا!
defeat = مرة خرى
rematch = طرح آخر
replay = الإعادة
review = المراجعة
summary-before = من قبل
summary-score = النتيجة
best-moment = أحسن لعبة
second-look = تستاهل شوفة خرى
rating-now = التصنيف ديالك: { $rating } ({ $change })
rating-hinted = الربحة بالنصيحة ما كتطلّعش التصنيف.
give-up = نسلّم
give-up-about = الطرح كيسالي دابا، وكيتحسب خسارة.

## Menus

continue = نكملو
back = نرجعو
cancel = بلاش
done = صافي
quit = نخرجو
main-menu = الصفحة اللولة
menu-continue-about = الطرح واقف فـ{ $us } مقابل { $them }
menu-play = يالاه نلعبو
menu-setup = نوجدو طرح
pause = استراحة
pause-unsaved = ما قدرناش نسجلو. الطرح غادي يضيع إلا خرجتي ولا حليتي واحد آخر.
pause-saved = الطرح كيتسجل مورا كل لعبة.
rules = القواعد
house-rules = قواعد الگلسة
setup-mode = اللعّابة
setup-name = سميتك
setup-each-rule = نبدلو…
setup-start = نبداو الطرح

settings = الريگلاج
setting-language = اللغة
setting-theme = الطبلة
setting-speed = الزربة
setting-volume = الصوت
setting-full-screen = الشاشة كاملة
setting-muted = بلا صوت
setting-reduced-motion = حركة قليلة
setting-large-text = كتبة كبيرة
setting-preview = بيّن شنو كتاكل الورقة
setting-announce = علن فبلاصتي
setting-counter = حسب النمر اللي خرجو
setting-log = بيّن اللعبات اللخرين
setting-config = الدوسي د الريگلاج
language-ar = العربية
language-ary = الدارجة
language-fr = Français
language-en = English
theme-emerald = زمردي
theme-majorelle = ماجوريل
theme-pomegranate = رماني
theme-midnight = نص الليل
close = نسدو
setting-trail = بيّن شنو لعب كل واحد فالتفريقة
setting-last-card = لعب الورقة اللخرة فبلاصتي
setting-window = الوقت د التحصال
yes = إييه
no = لا
setup-portrait = تصويرتك
setting-talk = الهضرة فالطبلة
talk-off = السكات
talk-little = شوية
talk-lively = بزاف
setting-back = ضهر الكارطة
back-of-the-table = بحال الطبلة
theme-tangier = طنجة
theme-chaouen = الشاون
theme-fes = فاس
theme-atlas = الأطلس
theme-merzouga = مرزوگة
theme-marrakech = مراكش

## Lessons

learn = نتعلمو
learn-about = دروس قصار فالطبلة د بصح، كل واحد فشي دقيقة.
learn-start = نبداو الدرس { $number }
lesson-number = الدرس { $number } من { $count }
lesson-next = الدرس الجاي
lesson-play = نلعبو طرح

## History

history = الطروحة ديالك
history-empty = الطروحة اللي ساليتي ولا خليتي غادي يبانو هنا.
history-reading = كنقراو الطروحة ديالك…
history-won = ربحة
history-lost = خسارة
history-unfinished = ما كملش
history-uncounted = ما محسوبش
stat-streak = ربحات متابعين
stat-best = أطول تتبيعة
stat-missas = الميسات
stat-rondas = الروندات
stat-tringlas = الترينگلات
stat-catches = التحصال
history-paste = نحلو طرح منسوخ
stat-won = ربحة
stat-lost = خسارة

## Replay and review

replay-position = اللعبة { $at } من { $last }
replay-chance = فرصة الربح { $value }%
play-from-here = نلعبو من هنا
review-working = كنراجعو اللعب ديالك…
review-clean = ما كاين حتى غلط باين. تبارك الله عليك!
bad-record = كاين غلط فالسطر { $line } د هاد الطرح
bad-record-open = نحلو الطرح حتى لداك السطر
copy-match = ننسخو الطرح
grade-best = هي هاديك
grade-good = مزيانة
grade-inaccuracy = زلقة
grade-mistake = غلطة
grade-blunder = زبلة
accuracy = الدقة
review-best = { $grade }. { $reason }
review-praise = الله يعطيك الصحة! { $reason }

## Keys and tips

help = الكلافي
key-space = Espace
key-enter = Entrée
key-backspace = Backspace
key-escape = Esc
key-arrows = السهام
help-play = نلعب ورقة ولا نعزلها قبل نوبتي؛ ولا نورك عليها، ولا نجرها
help-choose = نعزل ورقة ونلعبها
help-take-back = نرجع الورقة اللي عزلت قبل نوبتي
help-announce = نعلن روندا ولا ترينگلا
help-challenge = نحصّل الخصم: X اللي على ليسر، وC اللي على ليمن ولا قدامي
help-hint = نطلب نصيحة
help-hurry = نزرب اللعب، ولا نكمل
help-last-capture = نشوف الماكلة اللخرة
help-log = نبيّن اللعبات اللخرين ولا نخبيهم
help-pause = نوقف، ولا نرجع
help-buttons = ندوز بين البوطونات، ونورك على وحدة
help-mute = نقطع الصوت
help-full-screen = الشاشة كاملة
help-show-log = السجل التقني
help-replay-step = فالإعادة: لعبة للور ولا لقدام
help-replay-award = فالإعادة: ننقز من نقطة لنقطة
help-picker = فالتحصال: نعزل نمرة من العشرة
tip-challenge = نحصّلو روندا مخبية ({ $key })
tip-last-capture = الماكلة اللخرة (V)
tip-log = اللعبات (L)
tip-mute = الصوت (M)
tip-help = الكلافي (F1)
tip-pause = استراحة (Esc)
tip-first = البدية
tip-award-back = النقطة اللي فاتت
tip-back = لعبة للور
tip-play = نطلقو ولا نوقفو
tip-on = لعبة لقدام
tip-award-on = النقطة الجاية
tip-last = اللخر
tip-phrases = نقول شي حاجة (T)
help-read = مع قارئ الشاشة: اليد، الطبلة، النتيجة، النوبة، الإعلانات

## Notices

notice-config = كاين غلط فشي فيشي د الريگلاج، وخلينا داكشي اللي كان خدام.
notice-asset = كاين غلط فشي فيشي د اللعبة، وخلينا النسخة اللي كانت خدامة.
notice-log = السجل التقني فهاد الفيشي. ما فيه لا وراق مخبيين لا سوارت لا عراضات.
notice-damaged = لقينا فيشي خاسر، وحطيناه فالجنب بسمية خرى.
notice-newer = هاد الفيشي ديال نسخة جديدة من روندا، وما قسناهش.
notice-read = كاين فيشي ما بغاش يتقرا.
notice-write = كاين فيشي ما بغاش يتسجل. اللعب باقي خدام.
notice-nothing-saved = ما كاين حتى طرح مسجل.
notice-config-written = الفيشيات د الريگلاج فهاد الدوسي. أي تبديلة كتبان غير تتسجل.
notice-mended = واحد الطرح مسجل كان خاسر. غادي يكمل من اللعبة اللخرة اللي صحيحة.
notice-in-use = هاد الطرح محلول فشرجم آخر.
notice-copied = تنسخ، وواجد يتلصق فأي ميساج.
notice-no-clipboard = النسخ واللصق ما خدامينش.
notice-no-record = ما كاين حتى طرح منسوخ.

## For a screen reader

spoken-back = { $value }، اللي قبل
spoken-on = { $value }، اللي من بعد
spoken-line = { $who }: { $what }
spoken-award = { $who }: { $what }، { $points ->
    [one] نقطة وحدة
    [two] جوج نقط
    [few] { $points } نقط
   *[other] { $points } نقطة
}
spoken-score = النتيجة: { $us } مقابل { $them }. اللي وصل { $target } ربح.
spoken-seen = النمرة { $rank }: خرج منها { $count }
spoken-portrait = التصويرة { $number }
spoken-stars = { $name }: { $count } من 3 نجوم
spoken-locked = { $name }: القهوة باقية مسدودة
spoken-hand = فيدك: { $cards }
spoken-table = فالطبلة: { $cards }
spoken-nothing = والو
spoken-open = { $card } تقدر تتضرب.
spoken-takes = { $card }، كتاكل { $cards }
spoken-turn = النوبة ديال { $name }.
spoken-no-turn = ماشي النوبة د حتى واحد دابا.
spoken-calls = الإعلانات: { $calls }
spoken-played = { $who-is ->
    [you] لعبتي
    [she] { $who } لعبات
    [he] { $who } لعب
   *[other] من عند { $who }:
} { $card }
spoken-keys = A كيقرا يدك، وB الطبلة، وS النتيجة، وW النوبة، وN الإعلانات. وF1 كيعطيك لائحة ديال الكلافي.
