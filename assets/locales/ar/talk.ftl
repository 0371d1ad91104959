# The café regulars, all fictional. Each one's table talk is in talk-<regular>.ftl.
# A name has room for 11 characters, `about` for 60, `habit` for 70 and a line of talk for 40.
# A line is talk-<regular>-<moment>-<number>, numbered from 1 without a gap. It suits a listener of
# any gender, gives no advice, and tells nothing of the speaker's hand. No message has a variable.
# The English file lists the moments. `about` and `habit` are in standard Arabic. Talk is in
# Darija, and `ary` reads these same files of it.

## Ba Allal

name-allal = با علال
about-allal = صياد متقاعد من طنجة، عمره 75 سنة وحكاياته لا تنتهي
habit-allal = ينسى الأوراق التي خرجت، ومن يعدّها يغلبه.

## Inès

name-ines = إيناس
about-ines = طالبة من بروكسيل، 23 سنة، تقضي الصيف عند جديها بطنجة
habit-ines = لا تفوت ضربة مهما كان الخطر. { YOU("استعد", "استعدي") } للرد.

## Lalla Zhor

name-zhor = لالة زهور
about-zhor = نساجة من شفشاون، عمرها 68 سنة ولا تضيع خيطا
habit-zhor = تريد دائما أكبر كومة. لا { YOU("تترك", "تتركي") } لها تسلسلا طويلا.

## Yassine

name-yassine = ياسين
about-yassine = شاب في العشرين يصبغ جدران شفشاون بالأزرق
habit-yassine = يرمي ورقة من الروندا طعما. { YOU("فكر", "فكري") } قبل ضربها.

## Si Driss

name-driss = السي إدريس
about-driss = معلم زليج من فاس، عمره 58 سنة وكلامه قليل
habit-driss = كثيرا ما يخفي الروندا. { YOU("انتبه", "انتبهي") } إذا لعب الرقم نفسه مرتين.

## Kenza

name-kenza = كنزة
about-kenza = أمينة مكتبة في فاس، عمرها 35 سنة ولا يفوتها حرف
habit-kenza = تكشف كل روندا مخفية. الأفضل إعلان ما عندك.

## Itto

name-itto = يطو
about-itto = أمازيغية في الثانية والخمسين، لها مأوى في الأطلس الكبير
habit-itto = تترك الضربة إن خافت الرد. فإذا ضربت { YOU("فاحذر", "فاحذري") }.

## Brahim

name-brahim = إبراهيم
about-brahim = مرشد جبلي، عمره 31 سنة وضحكته تسمع من بعيد
habit-brahim = لا ينتبه للروندا المخفية. يمكنك إخفاؤها بلا خوف.

## Salek

name-salek = السالك
about-salek = دليل قوافل من الجنوب، عمره 47 سنة ويهتدي بالنجوم
habit-salek = يترك ورقة 12 والأوراق الكبيرة للآخر. { YOU("توقعها", "توقعيها") } في النهاية.

## Awa

name-awa = آوا
about-awa = سائقة شاحنة من دكار، عمرها 34 سنة وطريقها طويل
habit-awa = تضرب أولا ثم تفكر. { YOU("انتظر", "انتظري") } ضربتها { YOU("ورد", "وردي") } عليها.

## Hajja Rkia

name-rkia = الحاجة رقية
about-rkia = بطلة مراكش التي لم تهزم، عمرها 81 سنة وبالها هادئ
habit-rkia = تتذكر كل ورقة خرجت. { YOU("عد", "عدي") } الأوراق أنت أيضا.

## M’barek

name-mbarek = مبارك
about-mbarek = معلم كناوي من مراكش، عمره 56 سنة ويحب المزاح
habit-mbarek = يحب أن يرمي الطعم. الضربة السهلة قد تكون فخا.

## Naïma

name-naima = نعيمة
about-naima = صاحبة المقهى، عمرها 55 سنة، تطعم الجميع وتعاتب الجميع

## Hamid

name-hamid = حميد
about-hamid = نادل المقهى، عمره 40 سنة وكل طلب عنده مسرحية

## Samira

name-samira = سميرة
about-samira = سائقة طاكسي صغير أحمر، عمرها 29 سنة وصوتها يسبقها

## Larbi

name-larbi = العربي
about-larbi = حلاق الحي، عمره 66 سنة وعنده كل الأخبار
