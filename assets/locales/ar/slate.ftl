slate-count = الأوراق { $count }: { $points }
slate-daily = رزمة اليوم · { $round } من { $rounds }
slate-round = الجولة { $round } من { $rounds }
