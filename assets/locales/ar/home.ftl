## A first launch

welcome-greeting = السلام! { YOU("تفضل", "تفضلي", "أهلا") }، مقعدك محجوز.
welcome-question = هل { YOU("تعرف", "تعرفين", "سبق لك لعب") } الروندا؟
welcome-teach = ليس بعد
welcome-teach-about = علّموني على الطاولة
welcome-deal = طبعا
welcome-deal-about = وزّعوا الأوراق
welcome-look = سألقي نظرة أولا

## Home

home-regular = مكانك
home-stars = النجوم: { $count } من { $all }
home-next-stop = نحو { $town }
home-daily-waiting = في انتظارك
home-daily-played = نتيجتك: { $lead }

## A café of the tour

cafe-rule = قاعدة هذا المقهى
cafe-unmet = مباراة واحدة مع { $who } تكشف لك { $who-is ->
    [she] عادتها
   *[other] عادته
}.
cafe-won = لك أن { YOU("تختار", "تختاري") } طاولته وظهر أوراقه وأيًّا من زبونيه.

## The end of a match

result-onward = إلى { $town }
result-again = محاولة أخرى
result-figures = النقاط
prize-table = هذه الطاولة لك
prize-back = ومعها ظهر أوراقها
prize-partner = { $who } { $who-is ->
    [she] شريكتك
   *[other] شريكك
} متى شئت

## The notebook of puzzles

puzzles-about = في كل لغز ورقة أفضل من غيرها بوضوح. أيّها هي؟
puzzles-solved = المحلولة: { $solved } من { $total }
puzzles-none = لا شيء بعد. نجمعها من مبارياتك.

## The page of keys

help-playing = أوراقك
help-at-the-table = على الطاولة
help-elsewhere = في أماكن أخرى
