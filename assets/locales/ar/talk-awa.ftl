# Awa's table talk. The English talk.ftl has the rules and the moments.

talk-awa-greet-1 = نانگا ديف! الموطور سخون، يالاه.
talk-awa-greet-2 = جيت من دكار على قبل هاد الطرح!

talk-awa-darba-1 = طيط طيط! خليو الطريق!
talk-awa-darba-2 = شارجيت وزدت.
talk-awa-darba-3 = الفران؟ أشمن فران؟

talk-awa-hit-1 = شكون دار هاد الضوضان هنا؟
talk-awa-hit-2 = إيه، هاديك السلعة ديالي!
talk-awa-hit-3 = ها مراية أخرى طارت.

talk-awa-answer-1 = واو! ها أنا كندوبل!
talk-awa-answer-2 = الكلاكصون ديالي مجهد كتر.

talk-awa-answered-1 = دوبلوني، وفالعقبة!
talk-awa-answered-2 = كان خصني نشوف فالمراية.

talk-awa-missa-1 = الطريق خاوية حتى لدكار!
talk-awa-missa-2 = كلشي هزاتو الرموك.

talk-awa-catch-1 = الديوانة! شنو هاد السلعة؟
talk-awa-catch-2 = الضو ديالي جابها من بعيد.

talk-awa-caught-1 = واخا، ما كانتش مقيدة فالوراق.
talk-awa-caught-2 = شكون طل تحت الباش؟

talk-awa-king-1 = الطناش وصل فالوقت بالضبط.
talk-awa-king-2 = وسعو، الطناش باغي يوقف.

talk-awa-comeback-1 = الكاميو إلا قلع ما كيوقفش!
talk-awa-comeback-2 = ديك النقطة فالمراية؟ كانت أنا!

talk-awa-wait-1 = فالحدود تسنيت كتر من هاكا.
talk-awa-wait-2 = طفيت الموطور وطلقت الراديو.

talk-awa-cheer-1 = واو واو! دابا عاد تحركنا!
talk-awa-cheer-2 = بلاصتك حدايا فالكابينة.
talk-awa-cheer-3 = هادي تستاهل كلاكصون!

talk-awa-console-1 = غير حفرة، نكملو الطريق.
talk-awa-console-2 = وعلاش هازين رويضة السوكور؟
talk-awa-console-3 = أمول صولو، الطريق باقا طويلة.

talk-awa-win-1 = السلعة وصلات! شكون يسني؟
talk-awa-win-2 = دكار كاملة غادي تسمع بهادي!

talk-awa-loss-1 = تقاضى المازوط فباب المدينة.
talk-awa-loss-2 = نردها ملي نكون راجعة!
