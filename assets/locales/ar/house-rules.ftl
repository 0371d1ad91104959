# The house rules on the set-up screen. A name has room for 26 characters, a value for 16 and
# its explanation for 120.

preset-standard = القواعد المعتادة
preset-quick = مباراة سريعة
preset-four-up = أربع مكشوفة
preset-gentle = لعب هادئ
preset-topsy-turvy = بالمقلوب
preset-custom = على ذوقك

rule-target = نقاط الفوز
rule-target-usual = عادة 41 أو 21
rule-target-about = الرصيد الذي يحسم المباراة، وهو عادة 41 في لعب الفرق و21 في اللعب الفردي.

rule-opening = الطاولة في البداية
rule-opening-empty = فارغة
rule-opening-empty-about = تبدأ كل رزمة بطاولة فارغة وأربع أوراق في يد كل لاعب.
rule-opening-four = أربع أوراق
rule-opening-four-about = تبدأ كل رزمة بأربع أوراق مكشوفة، وتوزع ثلاث أوراق لكل لاعب في كل جولة.

rule-chain = بخمسة وبعشرة
rule-chain-2v2 = للفرق فقط
rule-chain-2v2-about = ترفع الضربة إلى 5 ثم 10 في لعب الفرق، ولا ترفع في اللعب الفردي.
rule-chain-always = دائما
rule-chain-always-about = ترفع الضربة إلى 5 ثم 10، حتى في اللعب الفردي.
rule-chain-never = أبدا
rule-chain-never-about = تسجل الضربة نقطتها في الحال، وتبقى الورقة الثالثة من الرقم نفسه على الطاولة.

rule-darba-across-deal = الضربة بعد التوزيع
rule-darba-across-deal-off = لا
rule-darba-across-deal-off-about = أول ورقة في الجولة لا تصنع ضربة أبدا.
rule-darba-across-deal-on = نعم
rule-darba-across-deal-on-about = يمكن ضرب آخر ورقة وضعها الموزع بأول ورقة في الجولة التالية من الرزمة نفسها.

rule-last-missa = الميسا بآخر ورقة
rule-last-missa-on = تحسب
rule-last-missa-on-about = إفراغ الطاولة يساوي نقطة، حتى بآخر ورقة في الرزمة.
rule-last-missa-off = لا تحسب
rule-last-missa-off-about = إفراغ الطاولة بآخر ورقة في الرزمة لا يعد ميسا.

rule-missa-to = ميسا الضربة المرفوعة
rule-missa-to-last = لآخر من يضرب
rule-missa-to-last-about = آخر من يرفع الضربة يأخذ معها نقطة الميسا.
rule-missa-to-emptier = لأول من يضرب
rule-missa-to-emptier-about = من يفرغ الطاولة يسجل الميسا في الحال، وتبقى له وإن رفعت الضربة.

rule-tringla-winner = الترينغلا الأقوى
rule-tringla-winner-lower = الأصغر
rule-tringla-winner-lower-about = بين ترينغلا وأخرى يفوز الرقم الأصغر: ترينغلا 2 تغلب ترينغلا 12.
rule-tringla-winner-higher = الأعلى
rule-tringla-winner-higher-about = بين ترينغلا وأخرى يفوز الرقم الأعلى: ترينغلا 12 تغلب ترينغلا 2.

rule-tie = تعادل الروندا
rule-tie-darbas = غرامة الضربة
rule-tie-darbas-about = لا يسجل أي إعلان، وكل ضربة على رقم التعادل تمنح الطرف الآخر نقطة.
rule-tie-share = اقتسام النقاط
rule-tie-share-about = يسجل كل طرف نصف عدد الإعلانات، مع إهمال الكسر.

rule-dealer-five = خمسة الموزع
rule-dealer-five-on = نعم
rule-dealer-five-on-about = للموزع 5 نقاط إن ختم الأخذ بورقة 12، ولخصمه 5 إن ختم بورقة 1 أو لم يكن آخر من يأخذ.
rule-dealer-five-off = لا
rule-dealer-five-off-about = آخر من يأخذ يجمع الأوراق المتبقية، دون مكافأة للموزع أو غرامة عليه.

rule-challenges = التحدي
rule-challenges-on = مسموح
rule-challenges-on-about = إذا كشفت خصما لعب ورقتين من رقم واحد دون إعلان فلك نقطة.
rule-challenges-off = غير مسموح
rule-challenges-off-about = لا يمكن تحدي أحد، فلا خطر في إخفاء الروندا.

rule-ronda-cap = النقطة الأخيرة بالروندا
rule-ronda-cap-on = لا تحسم الفوز
rule-ronda-cap-on-about = تقف نقاط الروندا والتعادل قبل رصيد الفوز بنقطة واحدة.
rule-ronda-cap-off = تحسم الفوز
rule-ronda-cap-off-about = يمكن لنقاط الروندا والتعادل أن تحسم المباراة كغيرها من النقاط.
