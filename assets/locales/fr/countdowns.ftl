setting-no-countdown = Sans compte à rebours en solo
notice-no-countdown = Pour votre lecteur d’écran, le délai pour démasquer une paire ne s’écoule plus en solo. Vous pouvez le rétablir dans les réglages.
spoken-seconds-left = { $count ->
    [one] Il reste une seconde pour jouer
   *[other] Il reste { $count } secondes pour jouer
}
