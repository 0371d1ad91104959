## The daily deck’s calendar

daily-rules = Un seul paquet, le même pour tous. Votre premier essai compte, face à celui de l’expert.
daily-play-past = Jouer ce paquet
daily-unfinished = Votre premier essai vous attend là où vous l’avez laissé.
daily-not-yet = Ce paquet n’est pas encore battu.
daily-first-try = Premier essai
daily-verdict-ahead = Vous battez l’expert !
daily-verdict-level = À égalité avec l’expert
daily-verdict-behind = L’expert a fait mieux
daily-no-streak = Aucune série à perdre : un jour manqué se rattrape.
daily-month-before = Le mois précédent
daily-month-after = Le mois suivant
daily-calendar = Calendrier
daily-lead = L’écart de cet essai : { $lead }
daily-waiting = L’expert joue les mêmes cartes…
daily-uncounted = Cet essai ne compte pas.

## Dates. In the first, $month may have its year.

date-day-month = { $day ->
    [1] 1er
   *[other] { $day }
} { $month }
date-month-year = { $month } { $year }
month-1 = janvier
month-2 = février
month-3 = mars
month-4 = avril
month-5 = mai
month-6 = juin
month-7 = juillet
month-8 = août
month-9 = septembre
month-10 = octobre
month-11 = novembre
month-12 = décembre
weekday-1 = lundi
weekday-2 = mardi
weekday-3 = mercredi
weekday-4 = jeudi
weekday-5 = vendredi
weekday-6 = samedi
weekday-7 = dimanche
weekday-short-1 = lun.
weekday-short-2 = mar.
weekday-short-3 = mer.
weekday-short-4 = jeu.
weekday-short-5 = ven.
weekday-short-6 = sam.
weekday-short-7 = dim.
