# The house rules on the set-up screen.

preset-standard = العادية
preset-quick = طرح خفيف
preset-four-up = ربعة فالطبلة
preset-gentle = بشوية
preset-topsy-turvy = بالمقلوب
preset-custom = على گانتك

rule-target = النقط د الربحة
rule-target-usual = { $points }، كيف ديما
rule-target-points = { $points }
rule-target-about = شحال خاص باش يتربح الطرح: فالعادة 41 جوج لجوج، و21 راس لراس.
rule-target-first-to = اللي وصل اللول لـ{ $points ->
    [one] نقطة وحدة
    [two] جوج نقط
    [few] { $points } نقط
   *[other] { $points } نقطة
} ربح.

rule-opening = الطبلة فالبدية
rule-opening-empty = خاوية
rule-opening-empty-about = كل ضمسة كتبدا بطبلة خاوية، وربعة د الوراق فكل يد.
rule-opening-four = ربعة د الوراق
rule-opening-four-about = كل ضمسة كتبدا بربعة د الوراق فالطبلة، وكل يد فيها تلاتة.

rule-chain = بخمسة وبعشرة
rule-chain-2v2 = غير جوج لجوج
rule-chain-2v2-about = الضربة كتترد بخمسة ومن بعد بعشرة، ولكن ماشي فراس لراس.
rule-chain-always = ديما
rule-chain-always-about = الضربة كتترد بخمسة ومن بعد بعشرة، حتى فراس لراس.
rule-chain-never = أبدا
rule-chain-never-about = الضربة بنقطة فالبلاصة، والورقة التالتة من نفس النمرة كتبقى فالطبلة.

rule-darba-across-deal = الضربة مورا التفراق
rule-darba-across-deal-off = لا
rule-darba-across-deal-off-about = الورقة اللولة فالتفريقة عمرها ما كتضرب.
rule-darba-across-deal-on = إييه
rule-darba-across-deal-on-about = فنفس الضمسة، الورقة اللخرة اللي حط الفرّاق تقدر تتضرب فأول التفريقة الجاية.

rule-last-missa = الميسا بالورقة اللخرة
rule-last-missa-on = كتحسب
rule-last-missa-on-about = الميسا بنقطة، واخا تجي بالورقة اللخرة د الضمسة.
rule-last-missa-off = ما كتحسبش
rule-last-missa-off-about = الورقة اللخرة د الضمسة ما فيها ميسا، واخا تمسح الطبلة.

rule-missa-to = الميسا مورا الرد
rule-missa-to-last = للي ضرب اللخر
rule-missa-to-last-about = اللي رد على الضربة هو اللخر كيدي معاها حتى الميسا.
rule-missa-to-emptier = للي ضرب اللول
rule-missa-to-emptier-about = اللي مسح الطبلة كياخد الميسا فالبلاصة، وكتبقى ليه واخا يردو عليه.

rule-tringla-winner = الترينگلا اللي كتغلب
rule-tringla-winner-lower = الصغيرة
rule-tringla-winner-lower-about = بين جوج ترينگلات، النمرة الصغيرة كتغلب: ترينگلا د 2 كتغلب ديال 12.
rule-tringla-winner-higher = الكبيرة
rule-tringla-winner-higher-about = بين جوج ترينگلات، النمرة الكبيرة كتغلب: ترينگلا د 12 كتغلب ديال 2.

rule-tie = التعادل فالروندا
rule-tie-darbas = اللي ضرب يخلص
rule-tie-darbas-about = حتى إعلان ما كيتحسب، وكل ضربة على ديك النمرة كتعطي نقطة للجيهة لاخرى.
rule-tie-share = النص بالنص
rule-tie-share-about = كل جيهة كتاخد نقطة على كل جوج إعلانات فالتفريقة.

rule-dealer-five = خمسة د القاعة
rule-dealer-five-on = إييه
rule-dealer-five-on-about = الفرّاق كيربح 5 إلا كلا القاعة بالري، وكيعطي 5 إلا كلاها باللاص ولا ما كلاهاش.
rule-dealer-five-off = لا
rule-dealer-five-off-about = اللي كلا اللخر كيجمع اللي بقى، والفرّاق لا ليه لا عليه.

rule-challenges = التحصال
rule-challenges-on = مسموح
rule-challenges-on-about = اللي حصّل خصم لعب روندا بلا ما يعلنها كياخد نقطة.
rule-challenges-off = ممنوع
rule-challenges-off-about = حد ما كيحصّل حد، والروندا كتخبا بلا خوف.

rule-ronda-cap = الخروج بالروندا
rule-ronda-cap-on = ما كتخرّجش
rule-ronda-cap-on-about = النقط د الروندا والتعادل كيوصلوك للباب، والنقطة اللخرة كتجي من جيهة خرى.
rule-ronda-cap-off = كتخرّج
rule-ronda-cap-off-about = النقط د الروندا والتعادل كيربحو الطرح بحال لخرين.

## The rules of other tables

preset-early-calls = الإعلان بكري
rule-group-contests = الضد
rule-calls = فوقاش كتحسب الروندا
rule-calls-late = فاللخر د التفريقة
rule-calls-late-about = الإعلان ممكن ما حد حتى ورقة من الروندا ما طاحت، وكتبان وتحسب فاللخر د التفريقة.
rule-calls-early = مع الورقة اللولة د الفرّاق
rule-calls-early-about = الإعلان قبل الورقة اللولة. كلشي كيتحسب مع الورقة اللولة د الفرّاق، وما كيبان غير إلا علنو الجيهتين.
rule-four-rondas = ربعة د الروندات
rule-four-rondas-highest = الكبيرة كتغلب
rule-four-rondas-highest-about = ربعة د الروندات بحالها بحال أي ضد.
rule-four-rondas-lowest = الصغيرة كتغلب
rule-four-rondas-lowest-about = إلا تقابلو ربعة د الروندات، الصغيرة كتدي 4. النمرة اللي عند الجيهتين كتحيد، وما كاينش التعادل.
rule-tie-void = باطلة
rule-tie-void-about = حتى إعلان ما كيتحسب، والضربة على ديك النمرة ما كتعطي والو للخصم.
rule-last-missa-not-in-round = حتى فالتفريقة اللخرة لا
rule-last-missa-not-in-round-about = ما كايناش الميسا فالتفريقة اللخرة د الضمسة.
refused-calls-closed = فهاد الطبلة الإعلان كيكون قبل الورقة اللولة.
