## The way in

friends = اللعب مع الأصدقاء
friends-return = العودة إلى أصدقائك
friends-privacy = لا يُرسَل شيء قبل فتح طاولة أو الانضمام إليها أو البحث عنها. بعد ذلك يرى لاعبو الطاولة عنوانك على الشبكة، وكذلك الخادم الوسيط الذي يوصلك بهم. ومن في شبكتك المحلية يرى الطاولة المفتوحة واسم مضيفها. لا حاجة إلى حساب.
friends-privacy-no-relay = لا يُرسَل شيء قبل فتح طاولة أو الانضمام إليها أو البحث عنها. بعد ذلك يرى لاعبو الطاولة عنوانك على الشبكة، وكذلك أي خادم وسيط تذكره الدعوة التي وصلتك. ومن في شبكتك المحلية يرى الطاولة المفتوحة واسم مضيفها.
friends-host = فتح طاولة
friends-invited = وصلتك دعوة؟
friends-paste = لصق وانضمام
friends-join = انضمام
friends-nearby = في البيت نفسه؟
friends-look = البحث عن طاولة قريبة
friends-looking = جارٍ البحث…
friends-table = الانضمام إلى طاولة { $name }
friends-table-unnamed = الانضمام إلى طاولة قريبة
invitation = الدعوة
invitation-message = يالاه نلعبو الروندا! تكفي هذه الرسالة، ملصقةً في «اللعب مع الأصدقاء»:
invitation-missing = لا توجد دعوة هنا. { YOU("انسخ", "انسخي") } الرسالة التي وصلتك ثم { YOU("حاول", "حاولي") } من جديد.
invitation-damaged = الدعوة ناقصة أو فيها خطأ. { YOU("انسخها", "انسخيها") } كاملة من جديد.
## The lobby

lobby-opening = نفتح طاولتك…
lobby-reaching = نتصل بالطاولة…
lobby-knocked = في انتظار إذن المضيف…
lobby-waiting = في انتظار أن يبدأ المضيف…
lobby-copy = نسخ الدعوة
lobby-knock = بالباب: { $name }
lobby-someone = شخص ما
lobby-admit = قبول
lobby-turn-away = رفض
lobby-bot = آلي · { $level }
lobby-here = هنا
lobby-move = نقل { $name } إلى المقعد التالي
lobby-remove = إخراج { $name }
lobby-our-bot = مستوى شريكك
lobby-their-bots = مستوى الخصم الآلي
lobby-clock = مهلة الدور
lobby-no-clock = بلا مهلة
lobby-hints = التلميحات مسموحة
lobby-trust = جهاز المضيف يعرف كل الأوراق. لعبتك تشارك في الخلط وتتحقق منه في النهاية.
lobby-fixed-deals = ثبّت المضيف التوزيعات، وجهازه يعرف كل الأوراق.
## At the table

away = خارج الاتصال
covered = الآلي ينوب
reconnecting = انقطع الاتصال. نحاول من جديد…
reconnecting-short = نعيد الاتصال…
pause-menu = القائمة
pause-friends = المباراة مستمرة في هذه الأثناء.
phrases = عبارة سريعة
mute-phrases = كتم عبارات الآخرين
phrase-hello = السلام!
phrase-good-luck = الله يسهّل!
phrase-well-played = تبارك الله عليك!
phrase-thanks = شكرًا
phrase-oops = فلتات ليا!
phrase-ouch = أحّ!
phrase-laugh = هاهاها!
phrase-moment = بلاتي شوية
phrase-your-turn = نوبتك
phrase-good-game = طرح زوين!
shuffle-fair = تم التحقق: الخلط هو المتفق عليه، والسجل مطابق لما رأيت.
shuffle-hosts = السجل مطابق لما رأيت، لكن لعبتك لم تشارك في الخلط.
shuffle-differs = تنبيه: سجل المضيف لا يطابق الخلط المتفق عليه أو ما رأيت.
rematch-waiting = يمكن للمضيف أن يبدأ مباراة أخرى.
## Parting
leave-table = مغادرة الطاولة
leave = مغادرة
stay = بقاء
ending-host-left = غادر المضيف، وأُغلقت الطاولة.
ending-removed = أخرجك المضيف من الطاولة.
ending-not-invited = لم يأذن لك المضيف بالدخول.
ending-replaced = أخذت هذا المقعد من نافذة أخرى.
ending-dropped = لم يستطع المضيف متابعة لعبتك، فقطع الاتصال.
ending-update-yours = لدى المضيف إصدار أحدث من روندا. يلزم تحديث لعبتك للانضمام.
ending-update-theirs = لدى المضيف إصدار أقدم من روندا، وعليه تحديثه.
ending-bad-host = أرسل المضيف ما يخالف القواعد، فغادرت طاولته.
ending-no-network = تعذّر استعمال الشبكة.

## The evening

friends-default-name = { YOU("صديق", "صديقة") }
friends-your-table = طاولتك
friends-privacy-line = يرى الجالسون إلى الطاولة عناوين بعضهم على الشبكة. المزيد…
friends-privacy-title = من يرى ماذا
friends-none-nearby = لم تُجب أي طاولة. بعض الشبكات تخفيها، والدعوة هي الحل.
known-tables = طاولات سابقة
known-hosted-by = طاولة { $name }
known-unnamed = طاولة أصدقاء
known-reopen = فتح من جديد
known-rejoin = الجلوس
known-unfinished = مباراة تنتظر
known-forget = نسيان هذه الطاولة
known-forget-sure = نسيانها نهائيا؟
known-age = { $days ->
    [0] اليوم
    [one] أمس
    [two] قبل يومين
    [few] قبل { $days } أيام
   *[other] قبل { $days } يوما
}
lobby-invite = يمكن الانضمام من أي مكان. تُرسل الدعوة عبر أي تطبيق للمحادثة.
lobby-invite-near = لا وسيط لهذه الطاولة، فلا ينضم إليها إلا من على شبكتها.
lobby-invite-no-relay-yet = لا وسيط يجيب الآن. إلى أن يجيب، لا ينضم إلا من على شبكتك.
lobby-renew = دعوة جديدة
lobby-rules = على هذه الطاولة
lobby-sit-here = الجلوس هنا
lobby-swap = تبادل المقاعد
lobby-stand-up = المشاهدة فقط
lobby-ready = { YOU("أنا جاهز", "أنا جاهزة", "لنبدأ") }
lobby-wait-for-me = انتظروني
lobby-start-when-ready = البدء حين يجهز الجميع
lobby-postpone = ليس الآن
lobby-go-on = المتابعة دون انتظار
lobby-say-ready = المباراة التالية تنتظر إشارتك.
lobby-all-ready = البدء متى شئت. المقاعد الفارغة للاعبين آليين.
lobby-not-ready = في انتظار: { $names }
lobby-adjourned = تُستأنف المباراة من الورقة نفسها حين يعود الجميع: { $names }
status-ready = { $who-is ->
    [she] جاهزة
   *[other] جاهز
}
status-not-ready = ليس بعد
status-on-break = في استراحة
status-watching = في المشاهدة
status-wants-seat = في انتظار مقعد
people = الحاضرون
tally-tonight = الليلة
tally-ever = منذ البداية
tally-wins = مرات الفوز
tally-none = لا مباراة بعد
tally-won-of = { $won } من { $played }
watchers-count = المشاهدون: { $count }
watching = أنت في المشاهدة.
watching-until-a-seat = أول مقعد يفرغ لك.
watching-ask-seat = اللعب تاليا
break-take = استراحة
break-end = لقد عدت
break-give = لاعب آلي ينوب عن { $name }
break-end-for = إعادة المقعد إلى { $name }
result-to-lobby = العودة إلى الطاولة
result-no-hurry = لا داعي للعجلة: المباراة التالية تنتظر لاعبيها.
notice-abandoned = أنهى المضيف المباراة، وهي محفوظة في مباريات لاعبيها.
notice-renewed = لم تعد الدعوة القديمة صالحة. من له مقعد يحتفظ به.
leave-guest = يأخذ لاعب آلي مكانك، والعودة ممكنة ما دامت الطاولة مفتوحة.
leave-watcher = يواصل الآخرون اللعب.
leave-adjourn = التأجيل
leave-adjourn-and-quit = التأجيل والخروج
leave-adjourn-match = يُبلَّغ ضيوفك، وتُستأنف المباراة من الورقة نفسها عند فتح الطاولة في أي يوم.
leave-adjourn-table = يُبلَّغ ضيوفك، وتحتفظ الطاولة بدعوتها ولاعبيها ونتائجها.
leave-abandon = إنهاء المباراة نهائيا
leave-abandon-about = لا فائز فيها. تبقى في مباريات الجميع، وتبقى الطاولة مفتوحة.
leave-forget-about = تُغلق على الجميع، وتُمحى دعوتها ونتائجها.
ending-full = لم يبق في الطاولة مكان، ولا للمشاهدة.
ending-adjourned = أجّل المضيف اللعب. مقعدك محفوظ، والطاولة في «اللعب مع الأصدقاء».
ending-no-address = لم يُجب أي عنوان للمضيف، ولا وسيط في الدعوة. هل الطاولة مفتوحة، وهل الشبكة واحدة؟ إن كان كذلك فعلى جدار حماية المضيف أن يسمح لروندا.
ending-no-relay = لم يُجب المضيف ولا الوسيط. هل الإنترنت يعمل؟ قد يمنع جدار حماية أو وكيل الوصول إلى الوسيط، وقد تنفع شبكة أخرى.
ending-no-host = أجاب الوسيط ولم يُجب المضيف. عليه أن يفتح الطاولة أو يعيد إرسال الدعوة.
ending-no-greeting = أجاب جهاز المضيف ولم تُجب لعبته. عليه أن يعيد تشغيل روندا.
