## The ledger of past matches

ledger-tab-matches = الطروحة
ledger-tab-play = لعبك وزهرك
ledger-matches = الكناش د القهوة
ledger-account = الحساب ديالك
ledger-tendencies = كيفاش { YOU("كتلعب", "كتلعبي", "داير لعبك") }
ledger-luck = واش الضميس معقول؟
ledger-no-results = هاد الصفحة كتعمر ملي يسالي الطرح اللول ديالك.
ledger-daily = ضمسة نهار { $date }
ledger-two = { $one } و{ $other }
ledger-today = اليوم، { $time }
ledger-score = { $us } مقابل { $them }
ledger-rating-change = التصنيف { $change }
ledger-rating = التصنيف
ledger-wins = الربحات
ledger-wins-of = ربحتي { $won }/{ $played }
ledger-you = أنا
ledger-opponents = الخصوم
ledger-rate = { $label }: { $taken } من { $chances }

## Tendencies

tendency-darba = الضربة ملي كتكون
tendency-capture = الماكلة فبلاصة الحطان
tendency-announce = الإعلان د الروندا
tendency-bait = الطعمة من الروندا
tendency-last-capture = القاعة فالتفراق ديالك
trait-none = حتى لدابا، اللعب ديالك بحال ديال الخصوم.
trait-more-darba = يدك خفيفة: الضربات ديالك كتر من ديال الخصوم.
trait-less-darba = يدك رزينة: { YOU("كتفلت", "كتفلتي") } الضربات كتر من الخصوم.
trait-more-capture = اللي لقيتيه { YOU("كتاكلو", "كتاكليه") }، كتر من الخصوم.
trait-less-capture = كتخلي الوراق فالطبلة كتر من الخصوم.
trait-more-announce = اللي فقلبك على لسانك: الإعلانات ديالك كتر من ديال الخصوم.
trait-less-announce = سرك فبير: كتخبي الروندات كتر من الخصوم.
trait-more-bait = عزيز عليك الفخ: { YOU("كتحط", "كتحطي") } الطعمة كتر من الخصوم.
trait-less-bait = { YOU("كتشد", "كتشدي") } فالروندات ديالك، والطعمة عندك قل من الخصوم.
trait-more-last-capture = اللخر ديالك مضمون: القاعة كتجيك كتر من الخصوم.
trait-less-last-capture = القاعة كتفلت ليك كتر من الخصوم.

## The shuffle

luck-about = كل يد فالطروحة اللي ساليتي محسوبة، بالإعلان ولا بلاش. التفريقات حتى لدابا: { $deals }.
luck-expected = الزهر كيعطي شي { $count } لكل جيهة
luck-us = جيهتك
luck-too-early = باقي الحال
luck-ordinary = عادي
luck-uncommon = ماشي ديما
luck-rare = قليل فين
luck-key = الخط هو اللي كيعطيه الزهر. الضميس المعقول كيجي فالشريط الدهبي شي 19 مرة من 20، وكيعطي عدد «قليل فين» شي مرة من 400.
