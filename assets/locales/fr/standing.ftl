rating-adjourned = { $count ->
    [one] { $count } partie ajournée
   *[other] { $count } parties ajournées
}
rating-retuned = Une partie avec un profil modifié ne rapporte ni classement ni étoiles.

hint-warning = Prendre un conseil ?
hint-warning-about = Cette partie est classée. Après un conseil, une victoire n’ajoute rien à votre classement, mais une défaite le fait toujours baisser.
hint-warning-accept = Voir le conseil
hint-warning-decline = Jouer sans conseil

stakes-hinted = Conseil pris : seule une défaite est classée.
stakes-retuned = Profil modifié dans ai.ron : ni classement ni étoiles.
stakes-retuned-midway = Profil modifié dans ai.ron : pas d’étoiles, seule une défaite est classée.
