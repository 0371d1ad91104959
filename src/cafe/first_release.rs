//! The ratings and goals of the releases whose records do not tell how a match ended. Players'
//! standings rest on these, so they never change with `tour.ron`.

use super::Goal;

/// A profile's rating, if it had one.
pub fn rating(profile: &str) -> Option<u16> {
    let rating = match profile {
        "easy" => 1370,
        "medium" => 1500,
        "hard" => 1660,
        "expert" => 1720,
        "allal" => 1240,
        "ines" => 1300,
        "zhor" => 1430,
        "yassine" => 1410,
        "driss" => 1450,
        "kenza" => 1500,
        "itto" => 1620,
        "brahim" => 1530,
        "salek" => 1630,
        "awa" => 1630,
        "rkia" => 1700,
        "mbarek" => 1730,
        _ => return None,
    };
    Some(rating)
}

/// The goals of a café's stars, if there was such a café.
pub fn goals(cafe: &str) -> Option<[Goal; 3]> {
    let [second, third] = match cafe {
        "tangier" => [Goal::Darbas(2), Goal::Margin(10)],
        "chaouen" => [Goal::Missas(1), Goal::Count(6)],
        "fes" => [Goal::Catches(1), Goal::NoHints],
        "atlas" => [Goal::Darbas(4), Goal::King],
        "merzouga" => [Goal::Answer, Goal::Missas(2)],
        "marrakech" => [Goal::NoHints, Goal::Margin(15)],
        _ => return None,
    };
    Some([Goal::Win, second, third])
}
