# Hajja Rkia's table talk. The English talk.ftl has the rules and the moments.

talk-rkia-greet-1 = بسم الله. مرحبا بيك حدايا.
talk-rkia-greet-2 = عمر وأنا كنلعب، وباقا كتعجبني.

talk-rkia-darba-1 = من بعد إذنكم.
talk-rkia-darba-2 = هادي كنت كنتسناها.
talk-rkia-darba-3 = غير بالمهل، وها هي.

talk-rkia-hit-1 = مزيان. حتى أنا كنت نديرها.
talk-rkia-hit-2 = بالصحة والراحة.
talk-rkia-hit-3 = إييه، كانت فالحساب.

talk-rkia-answer-1 = باقا ما كملت كلامي.
talk-rkia-answer-2 = حتى الحاجة عندها ما تقول.

talk-rkia-answered-1 = الله! سنين ما وقعات لي.
talk-rkia-answered-2 = تبارك الله على اللي علمك.

talk-rkia-missa-1 = كنبغي الطبلة نقية.
talk-rkia-missa-2 = ها هي البلاصة للصينية.

talk-rkia-catch-1 = العين كبرات والعقل باقي.
talk-rkia-catch-2 = هادي داروها لي عام تمنية وستين.

talk-rkia-caught-1 = اللي قدي من حقها شي سر.
talk-rkia-caught-2 = أخيرا شي حد راد البال.

talk-rkia-king-1 = الطناش كيعرف فوقاش يجي.
talk-rkia-king-2 = الواليد كان كيبغي يختم بالطناش.

talk-rkia-comeback-1 = حتى الكتبية بدات من الأرض.
talk-rkia-comeback-2 = أنا گاع ما تخلعت.

talk-rkia-wait-1 = التخمام كيواتيك.
talk-rkia-wait-2 = الله على ريحة الزهر اليوم.

talk-rkia-cheer-1 = فكرتيني فصغري.
talk-rkia-cheer-2 = الله يحفظ ليك هاد اليدين.
talk-rkia-cheer-3 = هادي غادي نعقل عليها، كيف العادة.

talk-rkia-console-1 = ياما ضاعو لي النقط.
talk-rkia-console-2 = كلشي كيدوز، الله يرضي عليك.
talk-rkia-console-3 = وباقا ما نبدلك بحتى حد.

talk-rkia-win-1 = الحمد لله، والله يكتر خيركم.
talk-rkia-win-2 = الكارطة حنات فيا عاوتاني.

talk-rkia-loss-1 = اللعب الزوين هو اللي ربح. برافو!
talk-rkia-loss-2 = طرح بحال هادا يستاهل يتعاود.
