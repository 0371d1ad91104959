## A first launch

welcome-greeting = السلام! مرحبا بيك، شدينا ليك بلاصتك.
welcome-question = واش { YOU("كتعرف", "كتعرفي", "عمرك لعبتي") } الروندا؟
welcome-teach = مازال
welcome-teach-about = علموني فالطبلة
welcome-deal = معلوم
welcome-deal-about = فرّقو ليا معاكم
welcome-look = نضرب طليلة بعدا

## Home

home-regular = بلاصتك
home-stars = النجوم: { $count } من { $all }
home-next-stop = قاصدين { $town }
home-daily-waiting = كتسناك
home-daily-played = لعبتيها: { $lead }

## A café of the tour

cafe-rule = القاعدة د هاد القهوة
cafe-unmet = طرح واحد مع { $who }، وتبان ليك العادة { $who-is ->
    [she] ديالها
   *[other] ديالو
}.
cafe-won = الطبلة وضهر الكارطة ديالك، وولاد القهوة بجوج واجدين يلعبو معاك.

## The end of a match

result-onward = نقصدو { $town }
result-again = نعاودو
result-figures = النقط
prize-table = هاد الطبلة ديالك
prize-back = وحتى ضهر الكارطة
prize-partner = { $who } { $who-is ->
    [she] واجدة تلعب
   *[other] واجد يلعب
} معاك

## The notebook of puzzles

puzzles-about = فكل حجاية ورقة حسن من لخرين بزاف. فينا هي؟
puzzles-solved = فكيتي { $solved } من { $total }
puzzles-none = مازال والو. كنجمعوهم من الطروحة ديالك.

## The page of keys

help-playing = الوراق ديالك
help-at-the-table = فالطبلة
help-elsewhere = فبلايص خرين
