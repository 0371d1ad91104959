slate-count = الأوراق { $count }: { $points }
slate-daily = رزمة اليوم · { $round } من { $rounds }
