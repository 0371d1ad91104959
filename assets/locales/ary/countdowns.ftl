setting-no-countdown = بلا مگانة ملي كنلعب بوحدي
notice-no-countdown = على قبل قارئ الشاشة، الوقت د التحصال ما بقاش كيسالي فاللعب بوحدك. المگانة كترجع من الريگلاج.
spoken-seconds-left = { $count ->
    [one] بقات ليك تانية وحدة
    [two] بقاو ليك جوج تواني
    [few] بقاو ليك { $count } تواني
   *[other] بقات ليك { $count } تانية
}
