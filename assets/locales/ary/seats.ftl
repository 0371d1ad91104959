## Setting up, by seating people

seat-ask-right = شكون على ليمن ديالك؟
seat-ask-left = شكون على ليسر ديالك؟
seat-ask-partner = شكون معاك؟
seat-ask-rival = شكون ضدك؟
seat-ask-own = أشمن تصويرة ديالك؟
seat-locked = { $town }: ربحة تما، وولاد القهوة يگلسو معاك
seat-swap = ديجا فالطبلة: غادي يتبادلو الكراسا
seat-unrated = بلا تصنيف
seat-target = الطرح فـ{ $points }
more-choices = كتر

## Tables and card backs

tables = الطبلة والكارطة
tables-locked = إلا ربحتي فشي قهوة د الدورة، ليك الطبلة وضهر الكارطة ديالها.
tables-not-won = { $name }: مازال ما ربحتي تما

## The groups of the house rules

rule-group-match = الطرح
rule-group-captures = الضربة والميسا
rule-group-calls = الإعلانات
rules-changed = اللي تبدل: { $count }

## The groups of the settings

settings-screen = الشاشة
settings-sound = الصوت والهضرة
settings-pace = الريتم
settings-help = المعاونة فالطبلة
