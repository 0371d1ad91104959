setting-no-countdown = No countdown when I play alone
notice-no-countdown = For your screen reader, the time to catch a pair no longer runs out when you play alone. Settings can bring the countdown back.
spoken-seconds-left = { $count ->
    [one] One second left to play
   *[other] { $count } seconds left to play
}
