## The ledger of past matches

ledger-tab-matches = المباريات
ledger-tab-play = لعبك وحظك
ledger-matches = دفتر المقهى
ledger-account = حسابك
ledger-tendencies = أسلوبك في اللعب
ledger-luck = هل الخلط نزيه؟
ledger-no-results = تُكتب هذه الصفحة بعد أول مباراة مكتملة.
ledger-daily = رزمة يوم { $date }
ledger-two = { $one } و{ $other }
ledger-today = اليوم، { $time }
ledger-score = { $us } مقابل { $them }
ledger-rating-change = التصنيف { $change }
ledger-rating = التصنيف
ledger-wins = نسبة الفوز
ledger-wins-of = الفوز { $won }/{ $played }
ledger-you = أنت
ledger-opponents = الخصوم
ledger-rate = { $label }: { $taken } من { $chances }

## Tendencies. Each is the share of the chances that were taken: 32 characters.

tendency-darba = الضربة حين تتاح
tendency-capture = الأخذ بدل وضع ورقة
tendency-announce = إعلان الروندا
tendency-bait = وضع طعم من ورقتين متماثلتين
tendency-last-capture = الأخذة الأخيرة في توزيعك
trait-none = حتى الآن، لعبك قريب من لعب خصومك.
trait-more-darba = يدك سريعة: ضرباتك أكثر من ضربات خصومك.
trait-less-darba = يدك حذرة: الضربات التي تفوتك أكثر مما يفوت خصومك.
trait-more-capture = الأخذ عندك أسرع منه عند خصومك.
trait-less-capture = صبرك على أوراق الطاولة أطول من صبر خصومك.
trait-more-announce = كتاب مفتوح: إعلاناتك أكثر من إعلانات خصومك.
trait-less-announce = كتاب مغلق: إعلاناتك أقل من إعلانات خصومك.
trait-more-bait = فخاخك كثيرة: الطُعم عندك أكثر منه عند خصومك.
trait-less-bait = فخاخك قليلة: الطُعم عندك أقل منه عند خصومك.
trait-more-last-capture = ختامك محكم: الأخذة الأخيرة في توزيعك تأتيك أكثر مما تأتي خصومك.
trait-less-last-capture = الأخذة الأخيرة في توزيعك تفوتك أكثر مما تفوت خصومك.

## The shuffle

luck-about = تُحسب كل يد في مبارياتك المكتملة، أُعلن عنها أو لم يُعلن. عدد التوزيعات: { $deals }.
luck-expected = المتوقع بالصدفة: { $count } لكل طرف
luck-us = جهتك
luck-too-early = لم يتضح بعد
luck-ordinary = عادي
luck-uncommon = غير معتاد
luck-rare = نادر
luck-key = الخط هو المتوقع بالصدفة. الخلط النزيه يقع في الشريط الذهبي نحو 19 مرة من 20، ويعطي عددا نادرا نحو مرة من 400.
