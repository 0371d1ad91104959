# Brahim's table talk. The English talk.ftl has the rules and the moments.

talk-brahim-greet-1 = أزول آ الجماعة! يالاه نطلعو!
talk-brahim-greet-2 = نهار زوين هادا، إفولكي!

talk-brahim-darba-1 = عنداكم الحجر لتحت!
talk-brahim-darba-2 = هوپ! شديتها مزيان.
talk-brahim-darba-3 = ضربة! سمعو الجبل كيردها!

talk-brahim-hit-1 = هاها! حجرة دخلات فصباطي.
talk-brahim-hit-2 = أوف! هادي فيقاتني.
talk-brahim-hit-3 = كنت ساهي فالمنظر!

talk-brahim-answer-1 = الفوق! ديما الفوق!
talk-brahim-answer-2 = كنعرف واحد الطريق مختصرة!

talk-brahim-answered-1 = هاها! ورا أدرار كاين أدرار آخر.
talk-brahim-answered-2 = وها أنا مكركب مع الحدورة!

talk-brahim-missa-1 = حمل أسيف ودا كلشي!
talk-brahim-missa-2 = قرعا بحال راس توبقال!

talk-brahim-catch-1 = أنا؟ أنا اللي حصلتها؟ هاها!
talk-brahim-catch-2 = حتى البغلة ديالي شافتها.

talk-brahim-caught-1 = هاها! الحجرة صغيرة وما غطاتنيش.
talk-brahim-caught-2 = خليت الجرة فالتلج، ياك؟

talk-brahim-king-1 = الطناش تغرس فراس الجبل!
talk-brahim-king-2 = هاد الطناش طلع من الطريق الطويلة.

talk-brahim-comeback-1 = شحال د العقبة، وشحال د المنظر!
talk-brahim-comeback-2 = خرجنا من الشعبة وبانت تافوكت!

talk-brahim-wait-1 = استراحة! شكون بغا اللوز؟
talk-brahim-wait-2 = معايا كل واحد كيمشي على قدو.

talk-brahim-cheer-1 = أيوز! تسمعات حتى لإمليل!
talk-brahim-cheer-2 = هاها! المرة الجاية نتبعك أنا.
talk-brahim-cheer-3 = رجلك تابتة، تبارك الله!

talk-brahim-console-1 = غير زلقة، أنا شاد الحبل.
talk-brahim-console-2 = المأوى غير ورا هاد الدورة!
talk-brahim-console-3 = هاد التقل عليا، كتافي صحاح.

talk-brahim-win-1 = ها القمة! أتاي للجميع!
talk-brahim-win-2 = وصلت وما عييت ما والو!

talk-brahim-loss-1 = هاها! بعدا تسارينا مزيان.
talk-brahim-loss-2 = أدرار باقي فبلاصتو حتى لغدا.
