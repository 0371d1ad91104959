## Setting up, by seating people

seat-ask-right = من يلعب عن يمينك؟
seat-ask-left = من يلعب عن يسارك؟
seat-ask-partner = من يلعب في فريقك؟
seat-ask-rival = من يلعب ضدك؟
seat-ask-own = أي هذه الصور صورتك؟
seat-locked = { $town }: الفوز هناك يأتي برواد المقهى إلى طاولتك
seat-swap = على الطاولة الآن: يجري تبادل المقعدين
seat-unrated = بلا تصنيف
seat-target = الفوز عند { $points }
more-choices = المزيد

## Tables and card backs

tables = الطاولة والأوراق
tables-locked = الفوز في أحد المقاهي يمنحك طاولته وظهر أوراقه.
tables-not-won = { $name }: لا فوز هناك بعد

## The groups of the house rules

rule-group-match = المباراة
rule-group-captures = الضربة والميسا
rule-group-calls = الإعلانات
rules-changed = التعديلات: { $count }

## The groups of the settings

settings-screen = الشاشة
settings-sound = الصوت والكلام
settings-pace = الإيقاع
settings-help = المساعدة أثناء اللعب
