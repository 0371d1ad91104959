slate-count = { $count ->
    [one] ورقة وحدة
    [two] جوج وراق
    [few] { $count } وراق
   *[other] { $count } ورقة
}: { $points }
slate-daily = ضمسة اليوم · { $round } من { $rounds }
slate-round = التفريقة { $round } من { $rounds }
