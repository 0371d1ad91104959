# The house rules on the set-up screen. A name has room for 26 characters, a value for 16 and
# its explanation for 120.

preset-standard = القواعد المعتادة
preset-quick = مباراة سريعة
preset-four-up = أربع مكشوفة
preset-gentle = لعب هادئ
preset-topsy-turvy = بالمقلوب
preset-custom = على ذوقك

rule-target = نقاط الفوز
rule-target-usual = { $points }، كالعادة
rule-target-points = { $points }
rule-target-about = كم نقطة تلزم للفوز: عادة 41 في لعب الفرق و21 في اللعب الفردي.

rule-opening = الطاولة في البداية
rule-opening-empty = فارغة
rule-opening-empty-about = تبدأ كل رزمة بطاولة فارغة وأربع أوراق في يد كل لاعب.
rule-opening-four = أربع أوراق
rule-opening-four-about = تبدأ كل رزمة بأربع أوراق مكشوفة، ولكل لاعب ثلاث أوراق في الجولة.

rule-chain = بخمسة وبعشرة
rule-chain-2v2 = للفرق فقط
rule-chain-2v2-about = الرد على الضربة بخمسة ثم بعشرة مسموح في لعب الفرق فقط.
rule-chain-always = دائما
rule-chain-always-about = الرد بخمسة وبعشرة مسموح حتى في اللعب الفردي.
rule-chain-never = أبدا
rule-chain-never-about = للضربة نقطة واحدة ولا رد عليها. من لعب الرقم نفسه بقيت ورقته على الطاولة.

rule-darba-across-deal = الضربة بعد التوزيع
rule-darba-across-deal-off = لا
rule-darba-across-deal-off-about = لا ضربة بأول ورقة في الجولة.
rule-darba-across-deal-on = نعم
rule-darba-across-deal-on-about = يمكن بدء الجولة بضرب آخر ورقة وضعها الموزع، ما دامت الرزمة نفسها.

rule-last-missa = الميسا بآخر ورقة
rule-last-missa-on = تحسب
rule-last-missa-on-about = الميسا بنقطة، ولو جاءت بآخر ورقة في الرزمة.
rule-last-missa-off = لا تحسب
rule-last-missa-off-about = لا ميسا بآخر ورقة في الرزمة، ولو فرغت الطاولة.

rule-missa-to = الميسا بعد الرد
rule-missa-to-last = لآخر من يضرب
rule-missa-to-last-about = آخر من يرد على الضربة يأخذ الميسا أيضا.
rule-missa-to-emptier = لأول من يضرب
rule-missa-to-emptier-about = الميسا لمن أفرغ الطاولة، يأخذها فورا ولا تضيع منه إن ردوا عليه.

rule-tringla-winner = الترينغلا الأقوى
rule-tringla-winner-lower = الأصغر
rule-tringla-winner-lower-about = الرقم الأصغر هو الأقوى: ترينغلا 2 تغلب ترينغلا 12.
rule-tringla-winner-higher = الأعلى
rule-tringla-winner-higher-about = الرقم الأعلى هو الأقوى: ترينغلا 12 تغلب ترينغلا 2.

rule-tie = تعادل الروندا
rule-tie-darbas = غرامة الضربة
rule-tie-darbas-about = لا نقاط للإعلانات، ومن ضرب رقم التعادل أعطى خصمه نقطة.
rule-tie-share = اقتسام النقاط
rule-tie-share-about = يأخذ كل طرف نقطة عن كل إعلانين في الجولة.

rule-dealer-five = خمسة الموزع
rule-dealer-five-on = نعم
rule-dealer-five-on-about = للموزع 5 نقاط إن ختم بورقة 12، ولخصمه 5 إن ختم بورقة 1 أو لم يكن آخر من أخذ.
rule-dealer-five-off = لا
rule-dealer-five-off-about = آخر من يأخذ يجمع ما بقي، ولا شيء للموزع ولا عليه.

rule-challenges = التحدي
rule-challenges-on = مسموح
rule-challenges-on-about = من كشف خصما أخفى روندا ولعب ورقتيها ربح نقطة.
rule-challenges-off = غير مسموح
rule-challenges-off-about = لا يمكن تحدي أحد، فلا خطر في إخفاء الروندا.

rule-ronda-cap = النقطة الأخيرة بالروندا
rule-ronda-cap-on = لا تحسم الفوز
rule-ronda-cap-on-about = الروندا والتعادل يقربانك، لكن آخر نقطة لا تأتي منهما.
rule-ronda-cap-off = تحسم الفوز
rule-ronda-cap-off-about = يمكنك الفوز بنقاط الروندا والتعادل، مثل باقي النقاط.
rule-target-first-to = يفوز من يبلغ { $points } نقطة أولًا.

## The rules of other tables

preset-early-calls = الإعلان المبكر
rule-group-contests = المواجهات
rule-calls = متى تحسب الروندا
rule-calls-late = في آخر الجولة
rule-calls-late-about = الإعلان ممكن ما لم تُلعب ورقة من الزوج، ويُكشف ويحسب في آخر الجولة.
rule-calls-early = عند أول ورقة للموزع
rule-calls-early-about = الإعلان قبل أول ورقة. تحسب الإعلانات عند أول ورقة للموزع، ولا تُكشف إلا إذا أعلن الطرفان.
rule-four-rondas = أربع روندات
rule-four-rondas-highest = الأعلى تغلب
rule-four-rondas-highest-about = أربع روندات مواجهة كغيرها.
rule-four-rondas-lowest = الأدنى تغلب
rule-four-rondas-lowest-about = في مواجهة من أربع روندات تأخذ الأدنى 4 نقاط. تُستبعد الأرقام المشتركة بين الطرفين، ولا تعادل.
rule-tie-void = لاغية
rule-tie-void-about = لا نقاط للإعلانات، والضربة على رقم التعادل لا تعطي الخصم شيئا.
rule-last-missa-not-in-round = ولا في آخر جولة
rule-last-missa-not-in-round-about = لا ميسا في الجولة الأخيرة من الرزمة.
refused-calls-closed = على هذه الطاولة يكون الإعلان قبل أول ورقة.
