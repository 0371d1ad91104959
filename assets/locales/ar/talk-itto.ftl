# Itto's table talk. The English talk.ftl has the rules and the moments.

talk-itto-greet-1 = أزول! مرحبا، أغروم باقي سخون.
talk-itto-greet-2 = أتاي هو اللول، عاد الكارطة.

talk-itto-darba-1 = شفت وعاودت شفت: ضربة.
talk-itto-darba-2 = هادي غادي تبات عندي الليلة.
talk-itto-darba-3 = يالاه، غير هاد المرة.

talk-itto-hit-1 = عرفت راسي خليت شي باب محلول.
talk-itto-hit-2 = مشات قبل الفطور!
talk-itto-hit-3 = المعزة دخلات للجنان عاوتاني.

talk-itto-answer-1 = وها الحساب ديال المبات.
talk-itto-answer-2 = الطاجين كيطيب على نار مهيلة.

talk-itto-answered-1 = وكيقولو لي علاش كتخافي!
talk-itto-answered-2 = نهار خرجت بلا حنديرة طاح التلج.

talk-itto-missa-1 = الدار مشطبة وواجدة للضياف.
talk-itto-missa-2 = القصعة تمسحات، هاكا كنبغي.

talk-itto-catch-1 = جوج ضياف وما تقيدوش فالكناش!
talk-itto-catch-2 = حتى حاجة ما كتدوز من ورا كوزينتي.

talk-itto-caught-1 = كنت غير خازناها لليالي.
talk-itto-caught-2 = شكون هز الغطا على الگدرة؟

talk-itto-king-1 = الطناش سد الباب وطفا القنديل.
talk-itto-king-2 = الطناش ضيف جا معطل، ومرحبا بيه.

talk-itto-comeback-1 = داب التلج وتحلات تيزي.
talk-itto-comeback-2 = إيميك س إيميك، عمرات الخابية.

talk-itto-wait-1 = المقراج فوق العافية، ما كاين زربة.
talk-itto-wait-2 = فداري حتى حد ما كيتزرب عليه.

talk-itto-cheer-1 = أيوز! الله يعطيك الصحة.
talk-itto-cheer-2 = أحسن بيت فالدار ديالك الليلة.
talk-itto-cheer-3 = هادي جزاها العسل والگرگاع.

talk-itto-console-1 = زلافة د أسكيف وكلشي يتنسى.
talk-itto-console-2 = باقي عندنا الحطب للشتوة.
talk-itto-console-3 = السقف داز عليه ما كتر.

talk-itto-win-1 = تانميرت! العشا من عندي.
talk-itto-win-2 = بالمهل وصلنا للدوار.

talk-itto-loss-1 = الصابة قليلة، واللوز غادي ينور.
talk-itto-loss-2 = رابح ولا خاسر، كلشي يتعشى.
