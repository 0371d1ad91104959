## The way in

friends = نلعبو مع الصحاب
friends-return = نرجعو عند الصحاب
friends-privacy = والو ما كيتصيفط إلا ما حليتي طبلة ولا دخلتي ليها ولا قلبتي عليها. من تما، اللي فالطبلة كيشوفو العنوان ديالك فالريزو، وحتى السيرفور الوسيط اللي كيوصلك بيهم. واللي معاك فنفس الريزو كيشوف الطبلة المحلولة وسمية مولاها. ما كاين حتى كونط.
friends-privacy-no-relay = والو ما كيتصيفط إلا ما حليتي طبلة ولا دخلتي ليها ولا قلبتي عليها. من تما، اللي فالطبلة كيشوفو العنوان ديالك فالريزو، وحتى أي سيرفور وسيط مكتوب فالعراضة اللي جاتك. واللي معاك فنفس الريزو كيشوف الطبلة المحلولة وسمية مولاها.
friends-host = نحلو طبلة
friends-invited = جاتك عراضة؟
friends-paste = نلصقو وندخلو
friends-join = ندخلو
friends-nearby = فنفس الدار؟
friends-look = نقلبو على طبلة قريبة
friends-looking = كنقلبو…
friends-table = ندخلو لطبلة { $name }
friends-table-unnamed = ندخلو لطبلة قريبة
invitation = العراضة
invitation-message = أجي نلعبو شي طرح د الروندا! هاد الميساج كيتلصق فـ«نلعبو مع الصحاب»:
invitation-missing = ما كاينة حتى عراضة هنا. { YOU("نسخ", "نسخي") } الميساج اللي جاك { YOU("وعاود", "وعاودي") }.
invitation-damaged = العراضة ناقصة ولا فيها غلط. { YOU("عاود نسخها", "عاودي نسخيها") } كاملة.

## The lobby

lobby-opening = كنحلو الطبلة ديالك…
lobby-reaching = غاديين للطبلة…
lobby-knocked = كنتسناو يحلو ليك الباب…
lobby-waiting = كنتسناو الطرح يبدا…
lobby-copy = ننسخو العراضة
lobby-knock = { $name } فالباب.
lobby-someone = شي حد
lobby-admit = مرحبا
lobby-turn-away = ماشي دابا
lobby-bot = روبو · { $level }
lobby-here = هنا
lobby-move = نحوّلو { $name } للبلاصة اللي من بعد
lobby-remove = نخرّجو { $name }
lobby-our-bot = النيفو د اللي معاك
lobby-their-bots = النيفو د اللي ضدك
lobby-clock = الوقت د النوبة
lobby-no-clock = بلا مگانة
lobby-hints = النصيحة مسموحة
lobby-trust = الماكينة د مول الطبلة عارفة الوراق كاملين. اللعبة ديالك كتضمس معاها، وكتأكد فاللخر.
lobby-fixed-deals = الكارطة مستفة من عند مول الطبلة، والماكينة عارفة الوراق كاملين.

## At the table

away = بلا ريزو
covered = الروبو كيلعب
reconnecting = تقطع الريزو. كنعاودو…
reconnecting-short = كنعاودو…
pause-menu = الليستة
pause-friends = الطرح باقي غادي.
phrases = نقول شي حاجة
mute-phrases = بلا هضرة د لخرين
phrase-hello = السلام!
phrase-good-luck = الله يسهّل!
phrase-well-played = تبارك الله عليك!
phrase-thanks = شكرا
phrase-oops = فلتات ليا!
phrase-ouch = أحّ!
phrase-laugh = هاهاها!
phrase-moment = بلاتي شوية
phrase-your-turn = نوبتك
phrase-good-game = طرح زوين!
shuffle-fair = تأكدنا: الكارطة تضمسات كيف تافقتو، والطرح المسجل هو اللي شفتي.
shuffle-hosts = الطرح المسجل هو اللي شفتي، ولكن ما شاركتيش فالضميس.
shuffle-differs = عنداك: الطرح المسجل عند مول الطبلة ماشي هو الضميس اللي تافقتو عليه، ولا ماشي هو اللي شفتي.
rematch-waiting = الطرح الجاي فيد مول الطبلة.

## Parting

leave-table = نوضو من الطبلة
leave = نمشي
stay = نبقى
ending-host-left = الطبلة بقات بلا مولاها، وتسدات.
ending-removed = خرّجوك من الطبلة.
ending-not-invited = ما حلوش ليك الباب.
ending-replaced = شديتي هاد البلاصة من شرجم آخر.
ending-dropped = الطبلة ما قدراتش تتبع اللعبة ديالك، وقطعات.
ending-update-yours = عند مول الطبلة نسخة جديدة من روندا. خصك ميزاجور باش تلعبو.
ending-update-theirs = عند مول الطبلة نسخة قديمة من روندا، وخصها ميزاجور.
ending-bad-host = الطبلة صيفطات شي حاجة ضد القواعد، وخرجتي منها.
ending-no-network = الريزو ما خدامش.

## The evening

friends-default-name = { YOU("صاحب", "صاحبة") }
friends-your-table = الطبلة ديالك
friends-privacy-line = اللي فالطبلة كيشوفو لادريس ديال بعضياتهم فالريزو. كتر…
friends-privacy-title = شكون كيشوف شنو
friends-none-nearby = حتى طبلة ما جاوبات. شي ريزوات كيخبيوهم، والحل هو العراضة.
known-tables = الطبالي اللي فاتو
known-hosted-by = طبلة { $name }
known-unnamed = طبلة د الصحاب
known-reopen = نعاودو نحلوها
known-rejoin = نگلسو
known-unfinished = طرح كيتسنى
known-forget = ننساو هاد الطبلة
known-forget-sure = ننساوها بمرة؟
known-age = { $days ->
    [0] اليوم
    [one] البارح
    [two] هادي يومين
    [few] هادي { $days } أيام
   *[other] هادي { $days } يوم
}
lobby-invite = الصحاب يقدرو يدخلو من أي بلاصة. العراضة كتصيفط فأي ميساج.
lobby-invite-near = هاد الطبلة ما عندهاش وسيط، كيدخلو ليها غير اللي فنفس الريزو.
lobby-invite-no-relay-yet = حتى وسيط ما كيجاوب دابا. على ما يجاوب، كيدخلو غير اللي فالريزو ديالك.
lobby-renew = عراضة جديدة
lobby-rules = فهاد الطبلة
lobby-sit-here = نگلسو هنا
lobby-swap = نتبادلو البلايص
lobby-stand-up = غير نتفرجو
lobby-ready = { YOU("أنا واجد", "أنا واجدة", "يالاه") }
lobby-wait-for-me = تسناوني
lobby-start-when-ready = نبداو ملي يوجد كلشي
lobby-postpone = ماشي دابا
lobby-go-on = نكملو بلا ما نتسناو
lobby-say-ready = الطرح الجاي كيتسنى غير الإشارة ديالك.
lobby-all-ready = نبداو فوقاش ما بغيتي. البلايص الخاويين ديال الروبوات.
lobby-not-ready = باقي كنتسناو: { $names }
lobby-adjourned = الطرح غادي يكمل من نفس الورقة ملي يرجع كلشي: { $names }
status-ready = { $who-is ->
    [she] واجدة
   *[other] واجد
}
status-not-ready = مازال
status-on-break = فالراحة
status-watching = فالفراجة
status-wants-seat = على ما تخوى بلاصة
people = شكون كاين
tally-tonight = هاد الليلة
tally-ever = من اللول
tally-wins = الطروحة المربوحة
tally-none = مازال حتى طرح
tally-won-of = { $won } من { $played }
watchers-count = المتفرجين: { $count }
watching = غير فراجة.
watching-until-a-seat = أول بلاصة تخوى ديالك.
watching-ask-seat = نلعبو الجاي
break-take = نرتاحو شوية
break-end = هاني رجعت
break-give = الروبو يلعب فبلاصة { $name }
break-end-for = نرجعو البلاصة لـ{ $name }
result-to-lobby = نرجعو للطبلة
result-no-hurry = بلا زربة: الطرح الجاي كيتسنى اللعّابة.
notice-abandoned = مول الطبلة حبس الطرح، وبقى مسجل عند اللي لعبوه.
notice-renewed = العراضة القديمة ما بقاتش خدامة. اللي عندو بلاصة كتبقى ليه.
leave-guest = الروبو غادي يشد بلاصتك، والرجوع ممكن ما حد الطبلة محلولة.
leave-watcher = لخرين غادي يكملو.
leave-adjourn = نخليوها لمن بعد
leave-adjourn-and-quit = نخليوها لمن بعد ونخرجو
leave-adjourn-match = الضياف غادي يتعلمو، والطرح غادي يكمل من نفس الورقة ملي تتحل الطبلة، فأي نهار.
leave-adjourn-table = الضياف غادي يتعلمو، والطبلة كتبقى بالعراضة واللعّابة والحساب ديالها.
leave-abandon = نحبسو هاد الطرح بمرة
leave-abandon-about = حتى واحد ما كيربحو. كيبقى مسجل عند كلشي، والطبلة كتبقى محلولة.
leave-forget-about = غادي تتسد على كلشي، والعراضة والحساب غادي يمشيو.
ending-full = ما بقات حتى بلاصة فالطبلة، حتى للفراجة.
ending-adjourned = مول الطبلة خلاها لمن بعد. بلاصتك باقية، والطبلة كاينة فـ«نلعبو مع الصحاب».
ending-no-address = حتى لادريس ديال مول الطبلة ما جاوب، والعراضة ما فيهاش وسيط. واش الطبلة محلولة، والريزو واحد؟ إلا آه، خاص البارفو ديالو يخلي روندا تدوز.
ending-no-relay = لا مول الطبلة لا الوسيط جاوب. واش الأنترنت خدام؟ يمكن شي بارفو ولا بروكسي حابس الوسيط، وريزو آخر يقدر ينفع.
ending-no-host = الوسيط جاوب ومول الطبلة لا. خاصو يحل الطبلة ولا يعاود يصيفط العراضة.
ending-no-greeting = الماكينة ديال مول الطبلة جاوبات واللعبة لا. خاصو يعاود يشعل روندا.
