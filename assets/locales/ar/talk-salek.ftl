# Salek's table talk. The English talk.ftl has the rules and the moments.

talk-salek-greet-1 = السلام عليكم، إياك لاباس؟
talk-salek-greet-2 = مرحبا وسهلا، أتاي على الجمر.

talk-salek-darba-1 = شهاب وداز. شفتوه؟
talk-salek-darba-2 = ذرك جات ساعتها.
talk-salek-darba-3 = بلا حس، كيف الخطوة فالرملة.

talk-salek-hit-1 = الريح تدي اللي بغات.
talk-salek-hit-2 = الأثر فالرملة ما يدوم.
talk-salek-hit-3 = شوي د الرملة طاح فكاسي.

talk-salek-answer-1 = الغرد تحول من بلاصتو.
talk-salek-answer-2 = كل نداء عندو جواب.

talk-salek-answered-1 = أهيه، كان غير سراب.
talk-salek-answered-2 = قافلة أخرى سبقاتني للحاسي.

talk-salek-missa-1 = ما بقى غير السما والأرض.
talk-salek-missa-2 = دازت الريح وسوات الرملة.

talk-salek-catch-1 = جوج جرات، والجمل واحد.
talk-salek-catch-2 = النجوم التوام نعرفهم من بعيد.

talk-salek-caught-1 = الگمرة ضوات ياسر الليلة.
talk-salek-caught-2 = عينك زينة فقص الأثر.

talk-salek-king-1 = الطناش طلع مع نجمة الصبح.
talk-salek-king-2 = الطناش هو تالي القافلة.

talk-salek-comeback-1 = الجمل التقيل ولى هو اللول.
talk-salek-comeback-2 = من بعد العطش بان النخل.

talk-salek-wait-1 = حتى النجوم ماهي مزروبة.
talk-salek-wait-2 = أتاي الزين يبغي الجر والجمر.

talk-salek-cheer-1 = وخيرت! هادي زينة حتى.
talk-salek-cheer-2 = بيك نهتدي كيف سهيل.
talk-salek-cheer-3 = إسكي! كيف المطر على درعة.

talk-salek-console-1 = غير سحابة، والنجوم باقية.
talk-salek-console-2 = گدامنا حاسي آخر.
talk-salek-console-3 = الطريق طويلة وحنا رفاگة.

talk-salek-win-1 = وصلات القافلة للخيام.
talk-salek-win-2 = النجوم ما خلفات الوعد.

talk-salek-loss-1 = الرفگة زينة، وهي الربح.
talk-salek-loss-2 = الفلك يدور، والليالي ياسر.
