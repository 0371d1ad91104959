//! What each value of a house rule means, as a few cards and what they score.

/// One thing in an example. They lie from left to right, in the order in which they happen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// Cards in the notation.
    Cards(&'static str),
    /// The same, with the points that they bring.
    Scoring(&'static str, i32),
    /// A place on the table with no card in it.
    Gap,
    /// The stock, for a new deal.
    Stock,
    DealersToken,
    /// A file of `assets/icons`.
    Icon(&'static str),
    /// The score, so many points short of the target.
    ShortOfTarget(u16),
}

pub fn card_count(example: &[Part]) -> usize {
    let count = |part: &Part| match part {
        Part::Cards(names) | Part::Scoring(names, _) => names.split(' ').count(),
        _ => 0,
    };
    example.iter().map(count).sum()
}

/// It is empty for a value that has none.
pub fn example(switch: &str, value: &str) -> Vec<Part> {
    use Part::{Cards, DealersToken, Gap, Icon, Scoring, ShortOfTarget, Stock};
    let raised = || vec![Scoring("5o 5c", 1), Scoring("5e", 5), Scoring("5b", 10)];
    match (switch, value) {
        ("opening", "empty") => vec![Gap; 4],
        ("opening", "four") => ["2c", "5o", "7e", "11b"].map(Cards).into(),
        ("dealer-five", "on") => vec![DealersToken, Scoring("12o", 5), Scoring("1e", -5)],
        ("dealer-five", "off") => vec![DealersToken, Scoring("12o", 0), Scoring("1e", 0)],

        ("chain", "2v2") => [vec![Icon("table-for-four")], raised()].concat(),
        ("chain", "always") => {
            [vec![Icon("table-for-four"), Icon("table-for-two")], raised()].concat()
        }
        ("chain", "never") => vec![Scoring("5o 5c", 1), Scoring("5e", 0)],
        ("darba-across-deal", "off") => vec![Cards("7o"), Stock, Scoring("7c", 0)],
        ("darba-across-deal", "on") => vec![Cards("7o"), Stock, Scoring("7c", 1)],
        ("last-missa", "on") => vec![Icon("last"), Scoring("4c 4b", 1), Icon("broom")],
        ("last-missa", "off") => vec![Icon("last"), Scoring("4c 4b", 0), Icon("broom")],
        ("last-missa", "not-in-round") => {
            vec![Stock, Icon("last"), Scoring("4c 4b", 0), Icon("broom"), Cards("7o")]
        }
        ("missa-to", "last") => vec![Cards("6o 6c"), Icon("broom"), Scoring("6e", 6)],
        ("missa-to", "emptier") => vec![Scoring("6o 6c", 1), Icon("broom"), Scoring("6e", 5)],

        ("tringla-winner", "lower") => vec![Scoring("2o 2c 2e", 6), Scoring("12o 12c 12b", 0)],
        ("tringla-winner", "higher") => vec![Scoring("2o 2c 2e", 0), Scoring("12o 12c 12b", 6)],
        ("tie", "darbas") => vec![Cards("7o 7c"), Cards("7e 7b"), Icon("slap"), Scoring("7b", -1)],
        ("tie", "void") => vec![Scoring("7o 7c", 0), Scoring("7e 7b", 0)],
        ("tie", "share") => vec![Scoring("7o 7c", 1), Scoring("7e 7b", 1)],
        ("four-rondas", "highest") => {
            vec![Cards("2o 2c"), Cards("5o 5c"), Cards("7o 7c"), Scoring("12o 12c", 4)]
        }
        ("four-rondas", "lowest") => {
            vec![Scoring("2o 2c", 4), Cards("5o 5c"), Cards("7o 7c"), Cards("12o 12c")]
        }
        ("calls", "late") => vec![Icon("talk"), Cards("1o 4c 11e"), Scoring("6o 6c", 1)],
        ("calls", "early") => vec![Icon("talk"), Scoring("6o 6c", 1), Cards("1o 4c 11e")],
        ("challenges", "on") => vec![Icon("target"), Scoring("3o 3e", 1)],
        ("challenges", "off") => vec![Icon("barred"), Scoring("3o 3e", 0)],
        ("ronda-cap", "on") => vec![ShortOfTarget(1), Cards("10o 10c"), ShortOfTarget(1)],
        ("ronda-cap", "off") => vec![ShortOfTarget(1), Cards("10o 10c"), ShortOfTarget(0)],
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Card, Switch};

    #[test]
    fn each_value_of_each_switch_has_an_example_of_its_own_in_real_cards() {
        for switch in Switch::ALL {
            let mut earlier = vec![Vec::new()];
            for value in switch.values {
                let parts = example(switch.key, value);
                assert!(!earlier.contains(&parts), "{}={value}", switch.key);
                for part in &parts {
                    let (Part::Cards(names) | Part::Scoring(names, _)) = part else { continue };
                    assert!(names.split(' ').all(|name| name.parse::<Card>().is_ok()), "{names}");
                }
                earlier.push(parts);
            }
        }
    }
}
