# M’barek's table talk. The English talk.ftl has the rules and the moments.

talk-mbarek-greet-1 = الگنبري واجد، شكون يجدب؟
talk-mbarek-greet-2 = مرحبا! الليلة حتى للصباح.

talk-mbarek-darba-1 = طاق! جات على الميزان.
talk-mbarek-darba-2 = دوم، دوم، ضربة!
talk-mbarek-darba-3 = هاد الورقة بغات تشطح.

talk-mbarek-hit-1 = أهاه! شي حد عندو الميزان.
talk-mbarek-hit-2 = أياي، خطفتي لي النغمة!
talk-mbarek-hit-3 = التصفاق قبل ما تسالي الغنية؟

talk-mbarek-answer-1 = منك الكلمة ومني الردة!
talk-mbarek-answer-2 = وها اللازمة جات!

talk-mbarek-answered-1 = غلبتيني فالنغمة ديالي!
talk-mbarek-answered-2 = هاها! وقفات لي الشوشة.

talk-mbarek-missa-1 = ششش… سمعتو؟ ميسا.
talk-mbarek-missa-2 = ناضو كاملين يشطحو!

talk-mbarek-catch-1 = هاد النغمة سمعتها جوج مرات!
talk-mbarek-catch-2 = جوج كيغنيو وما عرضوش عليا؟

talk-mbarek-caught-1 = وأنا غير كندندن بشوية!
talk-mbarek-caught-2 = القراقب هوما اللي فضحوني.

talk-mbarek-king-1 = الطناش هو اللي ختم الليلة.
talk-mbarek-king-2 = دقو الطبل للطناش!

talk-mbarek-comeback-1 = كنبداو تقال، وعاد كنسخنو!
talk-mbarek-comeback-2 = دابا عاد بدات الليلة.

talk-mbarek-wait-1 = حتى السكات من الموسيقى.
talk-mbarek-wait-2 = على خاطرك، نساوي الگنبري.

talk-mbarek-cheer-1 = الله الله! نغمة ما كتشبعش!
talk-mbarek-cheer-2 = من اليوم بلاصتك فالرباعة.
talk-mbarek-cheer-3 = الشوشة دارت بوحدها!

talk-mbarek-console-1 = تقطع الوتر والغنية غادة.
talk-mbarek-console-2 = هادا ماشي غلط، هادا ارتجال.
talk-mbarek-console-3 = نشدو الميزان فالدورة الجاية.

talk-mbarek-win-1 = ليلة هادي! رجليا باقين كيشطحو.
talk-mbarek-win-2 = هاد الطرح غادي ندير عليه غنية.

talk-mbarek-loss-1 = اليوم كنت غير كنرد مع الكويو.
talk-mbarek-loss-2 = مشى الطرح وبقى النشاط!
