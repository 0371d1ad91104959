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
lobby-invite = { YOU("صيفط", "صيفطي") } العراضة فأي ميساج.
lobby-invite-near = بلا سيرفور وسيط، هاد العراضة خدامة غير فالريزو ديالك.
lobby-copy = ننسخو العراضة
lobby-knock = { $name } فالباب.
lobby-someone = شي حد
lobby-admit = مرحبا
lobby-turn-away = ماشي دابا
lobby-versus = ضد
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
rematch-missing = شي حد تقطع عليه الريزو. الطرح الجاي كيتسناه.
rematch-waiting = الطرح الجاي فيد مول الطبلة.

## Parting

leave-table = نوضو من الطبلة
leave = نمشي
stay = نبقى
leave-host = الطبلة ديالك: إلا مشيتي غادي تتسد على كلشي.
leave-guest = الروبو غادي يشد بلاصتك.
ending-host-left = الطبلة بقات بلا مولاها، وتسدات.
ending-removed = خرّجوك من الطبلة.
ending-full = الطبلة عامرة، ولا الطرح بدا.
ending-not-invited = ما حلوش ليك الباب.
ending-replaced = شديتي هاد البلاصة من شرجم آخر.
ending-dropped = الطبلة ما قدراتش تتبع اللعبة ديالك، وقطعات.
ending-update-yours = عند مول الطبلة نسخة جديدة من روندا. خصك ميزاجور باش تلعبو.
ending-update-theirs = عند مول الطبلة نسخة قديمة من روندا، وخصها ميزاجور.
ending-unreachable = ما قدرناش نوصلو للطبلة. واش باقية محلولة، وعندكم الريزو بجوج؟
ending-bad-host = الطبلة صيفطات شي حاجة ضد القواعد، وخرجتي منها.
ending-no-network = الريزو ما خدامش.
