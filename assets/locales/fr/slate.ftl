slate-count = { $count } cartes : { $points }
slate-daily = Paquet du jour · { $round }/{ $rounds }
slate-round = Manche { $round } sur { $rounds }
