# Hajja Rkia's table talk. The English talk.ftl has the rules and the moments.

talk-rkia-greet-1 = بسم الله. مرحبا بيك حدايا.
talk-rkia-greet-2 = عمر وأنا كنلعب، وباقا كتعجبني.
talk-rkia-greet-3 = ربعين ورقة، وكلهم صحاباتي.
talk-rkia-greet-4 = غير بشوية على الحاجة، الله يرضي عليكم.

talk-rkia-deal-1 = بلارج رجع للسور. هو هو، عرفتو.
talk-rkia-deal-2 = هادشي كامل كان غير النخل والجنانات.
talk-rkia-deal-3 = الطبيب قال لي ارتاحي. حيت غلبتو.
talk-rkia-deal-4 = الطنجية فالفرناتشي من الفجر.
talk-rkia-deal-5 = تعلمت فالسطح، وكنا كنلعبو على اللوز.
talk-rkia-deal-6 = تلاتين حفيد، وعاقلة على كل سبوع.
talk-rkia-deal-7 = كيقولو الصهد. ما حضروش لصهد زمان.
talk-rkia-deal-8 = اليوم قطرت الزهر، الدار كلها ريحة.

talk-rkia-call-1 = عندي شي بركة آ وليداتي.
talk-rkia-call-2 = الصواب هو نعلمكم.
talk-rkia-call-3 = جاو عندي شي حبابات.

talk-rkia-darba-1 = من بعد إذنكم.
talk-rkia-darba-2 = هادي كنت كنتسناها.
talk-rkia-darba-3 = غير بالمهل، وها هي.
talk-rkia-darba-4 = سمحو لي، الولف صعيب.
talk-rkia-darba-5 = ها هي جات برجليها.
talk-rkia-darba-6 = حتى جدك كان كيلوح هاد الورقة.
talk-rkia-darba-7 = ويلي، أنا اللي درت هادي؟
talk-rkia-darba-8 = هادي قراية، وفابور.

talk-rkia-hit-1 = مزيان. حتى أنا كنت نديرها.
talk-rkia-hit-2 = بالصحة والراحة.
talk-rkia-hit-3 = إييه، كانت فالحساب.
talk-rkia-hit-4 = مزيان، باقي فالدنيا من يضرب.
talk-rkia-hit-5 = غادي نعقل عليها. بالخير، طبعا.
talk-rkia-hit-6 = آخر واحد دارها بيا ولى قاضي.
talk-rkia-hit-7 = مسامحة فيها، ياما دازو بحالها.
talk-rkia-hit-8 = شوية وكان يتهز لي الكاس.

talk-rkia-answer-1 = باقا ما كملت كلامي.
talk-rkia-answer-2 = حتى الحاجة عندها ما تقول.
talk-rkia-answer-3 = كنت كنقول: واش غادي تجي؟ وجات.
talk-rkia-answer-4 = الجدة ديما كتزيد من عندها.

talk-rkia-answered-1 = الله! سنين ما وقعات لي.
talk-rkia-answered-2 = تبارك الله على اللي علمك.
talk-rkia-answered-3 = الله! رجعتيني لستين عام.
talk-rkia-answered-4 = كنموتو وما كنكملو قراية.

talk-rkia-run-1 = بحال العقيق فالخيط.
talk-rkia-run-2 = أجيو آ البنيات، الصغيرة هي اللولة.
talk-rkia-run-3 = راهم حافظين طريق داري.
talk-rkia-run-4 = شكون يهز معايا؟ تقالو عليا.

talk-rkia-missa-1 = كنبغي الطبلة نقية.
talk-rkia-missa-2 = ها هي البلاصة للصينية.
talk-rkia-missa-3 = جامع الفنا مع الفجر.
talk-rkia-missa-4 = غير سوست الغبرة.
talk-rkia-missa-5 = سبعين عام، والميسا باقا حلوة.

talk-rkia-robbed-1 = بالصحة، الصغر خصو ياكل.
talk-rkia-robbed-2 = حسبتهم وحدة وحدة وهوما غاديين.
talk-rkia-robbed-3 = راهم غير أمانة عندك.
talk-rkia-robbed-4 = شفتها جاية، وواخا هاكاك زوينة.

talk-rkia-catch-1 = العين كبرات والعقل باقي.
talk-rkia-catch-2 = هادي داروها لي عام تمنية وستين.
talk-rkia-catch-3 = على الحاجة؟ الله يهديك.

talk-rkia-caught-1 = اللي قدي من حقها شي سر.
talk-rkia-caught-2 = أخيرا شي حد راد البال.
talk-rkia-caught-3 = غير بغيت نشوف واش كاين شي فايق.

talk-rkia-king-1 = الطناش كيعرف فوقاش يجي.
talk-rkia-king-2 = الواليد كان كيبغي يختم بالطناش.
talk-rkia-king-3 = الطناش. شبنا أنا وياه.

talk-rkia-comeback-1 = حتى الكتبية بدات من الأرض.
talk-rkia-comeback-2 = أنا گاع ما تخلعت.
talk-rkia-comeback-3 = كنتمشى بشوية، ولكن كنوصل.

talk-rkia-close-1 = آه. دابا عاد نتگعد.
talk-rkia-close-2 = قلبي كيضرب. توحشت هاد الإحساس.
talk-rkia-close-3 = هاد المرة يمكن يبرد لي أتاي.

talk-rkia-wait-1 = التخمام كيواتيك.
talk-rkia-wait-2 = الله على ريحة الزهر اليوم.
talk-rkia-wait-3 = اللي تسنات تمانين عام تتسنى دقيقة.
talk-rkia-wait-4 = ما ناعساش، راني كنحسب.

talk-rkia-cheer-1 = فكرتيني فصغري.
talk-rkia-cheer-2 = الله يحفظ ليك هاد اليدين.
talk-rkia-cheer-3 = هادي غادي نعقل عليها، كيف العادة.
talk-rkia-cheer-4 = ما بقى عندي ما نوريك.
talk-rkia-cheer-5 = دابا عرفت لمن نخلي الكارطة ديالي.
talk-rkia-cheer-6 = ها واحد الفنيدة من الصاك.

talk-rkia-console-1 = ياما ضاعو لي النقط.
talk-rkia-console-2 = كلشي كيدوز، الله يرضي عليك.
talk-rkia-console-3 = وباقا ما نبدلك بحتى حد.
talk-rkia-console-4 = هادي بوحدها نواعدك ننساها.
talk-rkia-console-5 = الحاجة معاك، ما ضاع والو.
talk-rkia-console-6 = وقعات لي بحالها عام الحملة.

talk-rkia-retort-1 = هاكا قال اللي كان گالس تما قبل.
talk-rkia-retort-2 = الله على الصغر. نعطيك غريبة؟
talk-rkia-retort-3 = سمعتها، وغادي نفكرك فيها.
talk-rkia-retort-4 = شربيلي سمع هاد الهضرة شحال من مرة.
talk-rkia-retort-5 = الليل باقي صغير، بحالك.
talk-rkia-retort-6 = اللي كيحسب بوحدو كيشيط ليه.

talk-rkia-agree-1 = العقل والرزانة، تبارك الله.
talk-rkia-agree-2 = هاكا قالو اللوالا، وما كدبوش.
talk-rkia-agree-3 = سمعو هاد الكلام آ وليداتي.
talk-rkia-agree-4 = كلامك عسل.

talk-rkia-win-1 = الحمد لله، والله يكتر خيركم.
talk-rkia-win-2 = الكارطة حنات فيا عاوتاني.
talk-rkia-win-3 = غير زهر المبتدئين، آ وليداتي.
talk-rkia-win-4 = عرقتوني شوية، الله يرضي عليكم.

talk-rkia-loss-1 = اللعب الزوين هو اللي ربح. برافو!
talk-rkia-loss-2 = طرح بحال هادا يستاهل يتعاود.
talk-rkia-loss-3 = هاكا دايرة الخسارة؟ ما خايباش.
talk-rkia-loss-4 = أخيرا. قنطت بوحدي الفوق.

talk-rkia-bye-1 = الله يرضي عليك ويفتح ليك الطريق.
talk-rkia-bye-2 = الغيبة ما تطولش، الحاجة كتوحش.
talk-rkia-bye-3 = سلامي لمالين الدار، واحد واحد.

talk-rkia-re-hello-1 = وعليكم السلام، الله يرضي عليك.
talk-rkia-re-hello-2 = السلام. فيك الشبه من جداتك.
talk-rkia-re-hello-3 = مرحبا بالصواب وماليه.

talk-rkia-re-good-luck-1 = آمين. نخبيها حتى نحتاجها.
talk-rkia-re-good-luck-2 = آمين، وليك النص الكبير.

talk-rkia-re-well-played-1 = الله يبارك فيك. لعبت شوية فحياتي.
talk-rkia-re-well-played-2 = ما كيعرف الزين غير ماليه.

talk-rkia-re-thanks-1 = العفو، ما درت غير الواجب.
talk-rkia-re-thanks-2 = الكلمة الزوينة كتزيد فالعمر.

talk-rkia-re-oops-1 = حتى أنا فلتات لي مرة. كان نهار الخميس.
talk-rkia-re-oops-2 = غادي ندير راسي ما شفتش.

talk-rkia-re-ouch-1 = وآش نقول أنا على ركابيا؟
talk-rkia-re-ouch-2 = بسم الله عليك، دابا تفوت.

talk-rkia-re-laugh-1 = هادي هي البهجة!
talk-rkia-re-laugh-2 = هيهي، غادي يتلف لي الحساب.

talk-rkia-re-moment-1 = الكارطة ما هارباش، وحتى أنا.
talk-rkia-re-moment-2 = نغمض عيني شوية بيدما.

talk-rkia-re-your-turn-1 = عارفة. من قبل ما تتزاد الكارطة.
talk-rkia-re-your-turn-2 = اللي زربو ماتو، وأنا باقا هنا.

talk-rkia-re-good-game-1 = هادا من المية اللي ما ننساهمش.
talk-rkia-re-good-game-2 = زوين. نعاودو ليك ورقة بورقة؟
