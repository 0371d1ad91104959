//! The rules on which families differ, as a value.

use std::ops::RangeInclusive;

use super::Mode;

/// A set of house rules. The default is the standard game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RuleSet {
    /// The score that wins. `None` is 41 in 2v2 and 21 in 1v1.
    pub target: Option<Target>,
    /// What lies on the table as a deck opens.
    pub opening: Opening,
    /// Where a darba can grow to 5 and 10.
    pub chain: Chain,
    /// Whether a round's first card can darba the card that the dealer laid last.
    pub darba_across_deal: bool,
    /// Whether the deck's last card can make a missa.
    pub last_missa: bool,
    /// Whether any capture of the deck's last round can.
    pub last_round_missa: bool,
    /// Who gets the missa of a darba that grows.
    pub missa_to: MissaTo,
    /// Which of two tringlas is stronger.
    pub tringla_winner: TringlaWinner,
    /// What two rondas of one rank score.
    pub tie: TieRule,
    /// Whether the deck's last capture can be worth 5.
    pub dealer_five: bool,
    /// Whether a hidden ronda can be challenged.
    pub challenges: bool,
    /// Whether ronda points stop one short of the target.
    pub ronda_cap: bool,
    /// When announcements are made and paid.
    pub calls: Calls,
    /// Which of four rondas wins.
    pub four_rondas: FourRondas,
}

impl Default for RuleSet {
    fn default() -> Self {
        Self {
            target: None,
            opening: Opening::Empty,
            chain: Chain::TwoVsTwo,
            darba_across_deal: false,
            last_missa: true,
            last_round_missa: true,
            missa_to: MissaTo::Last,
            tringla_winner: TringlaWinner::Lower,
            tie: TieRule::Darbas,
            dealer_five: true,
            challenges: true,
            ronda_cap: true,
            calls: Calls::Late,
            four_rondas: FourRondas::Highest,
        }
    }
}

impl RuleSet {
    /// The score that wins a match of this mode.
    pub const fn target(&self, mode: Mode) -> u16 {
        match (self.target, mode) {
            (Some(target), _) => target.points(),
            (None, Mode::TwoVsTwo) => 41,
            (None, Mode::OneVsOne) => 21,
        }
    }

    /// Whether a darba can grow in this mode.
    pub const fn chains(&self, mode: Mode) -> bool {
        matches!((self.chain, mode), (Chain::Always, _) | (Chain::TwoVsTwo, Mode::TwoVsTwo))
    }

    /// Whether it has a rule that the first two releases do not know.
    pub(crate) fn has_later_rule(&self) -> bool {
        self.calls == Calls::Early
            || self.four_rondas == FourRondas::Lowest
            || self.tie == TieRule::Void
            || !self.last_round_missa
    }

    /// The cards dealt to each seat in each round of a deck.
    pub const fn rounds(&self, mode: Mode) -> &'static [u8] {
        match (self.opening, mode) {
            (Opening::Empty, Mode::TwoVsTwo) => &[4, 3, 3],
            (Opening::Empty, Mode::OneVsOne) => &[4; 5],
            (Opening::Four, Mode::TwoVsTwo) => &[3; 3],
            (Opening::Four, Mode::OneVsOne) => &[3; 6],
        }
    }
}

/// A score that wins a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target(u8);

impl Target {
    pub(crate) const RANGE: RangeInclusive<u8> = 11..=101;

    /// The target of so many points, from 11 to 101.
    pub fn new(points: u8) -> Option<Self> {
        Self::RANGE.contains(&points).then_some(Self(points))
    }

    /// The points needed.
    pub const fn points(self) -> u16 {
        self.0 as u16
    }
}

/// What lies on the table as a deck opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// Nothing.
    Empty,
    /// Four cards with no pair and no run of four. Every round then deals three cards each.
    Four,
}

/// Where a darba can grow to 5 and 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Chain {
    /// In 2v2 only.
    TwoVsTwo,
    /// In both modes.
    Always,
    /// Nowhere: it scores at once, and a third card is laid.
    Never,
}

/// Who gets the missa of a darba that grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MissaTo {
    /// The last player of the chain, with the darba's points.
    Last,
    /// The player who emptied the table, at once.
    Emptier,
}

/// Which of two tringlas is stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TringlaWinner {
    /// That of the lower rank.
    Lower,
    /// That of the higher rank.
    Higher,
}

/// What two rondas of one rank score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TieRule {
    /// Each darba on that rank gives the other team 1.
    Darbas,
    /// Each team gets half the number of announcements, rounded down.
    Share,
    /// Nothing.
    Void,
}

/// When announcements are made and paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Calls {
    /// Until a card of that rank is played, and at the round's end.
    Late,
    /// Before a seat's first card, and as the dealer plays theirs.
    Early,
}

/// Which wins when both teams have announced, and there are just four announcements, all rondas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FourRondas {
    /// The highest, as in any contest.
    Highest,
    /// The lowest of the ranks that only one team holds.
    Lowest,
}

/// A house rule with a few named values. The notation, the presets and the set-up screen all
/// read this one table.
#[derive(Clone, Copy)]
pub(crate) struct Switch {
    pub key: &'static str,
    /// The values' names, the default first.
    pub values: &'static [&'static str],
    /// The place in `values` of a rule set's choice.
    pub get: fn(&RuleSet) -> usize,
    pub set: fn(&mut RuleSet, usize),
}

macro_rules! switch {
    ($key:literal, $field:ident, $($name:literal => $value:expr),+) => {
        Switch {
            key: $key,
            values: &[$($name),+],
            get: |rules| [$($value),+].iter().take_while(|v| **v != rules.$field).count(),
            set: |rules, place| rules.$field = [$($value),+][place],
        }
    };
}

impl Switch {
    #[rustfmt::skip]
    pub const ALL: [Self; 12] = [
        switch!("opening", opening, "empty" => Opening::Empty, "four" => Opening::Four),
        switch!("chain", chain, "2v2" => Chain::TwoVsTwo, "always" => Chain::Always, "never" => Chain::Never),
        switch!("darba-across-deal", darba_across_deal, "off" => false, "on" => true),
        Self::LAST_MISSA,
        switch!("missa-to", missa_to, "last" => MissaTo::Last, "emptier" => MissaTo::Emptier),
        switch!("tringla-winner", tringla_winner, "lower" => TringlaWinner::Lower, "higher" => TringlaWinner::Higher),
        switch!("tie", tie, "darbas" => TieRule::Darbas, "share" => TieRule::Share, "void" => TieRule::Void),
        switch!("dealer-five", dealer_five, "on" => true, "off" => false),
        switch!("challenges", challenges, "on" => true, "off" => false),
        switch!("ronda-cap", ronda_cap, "on" => true, "off" => false),
        switch!("calls", calls, "late" => Calls::Late, "early" => Calls::Early),
        switch!("four-rondas", four_rondas, "highest" => FourRondas::Highest, "lowest" => FourRondas::Lowest),
    ];

    /// It sets two fields, since `last_missa` was released as a `bool`.
    const LAST_MISSA: Self = Self {
        key: "last-missa",
        values: &["on", "off", "not-in-round"],
        get: |rules| match (rules.last_round_missa, rules.last_missa) {
            (true, true) => 0,
            (true, false) => 1,
            (false, _) => 2,
        },
        set: |rules, place| {
            rules.last_missa = place == 0;
            rules.last_round_missa = place < 2;
        },
    };

    /// The name of a rule set's choice.
    pub fn value(&self, rules: &RuleSet) -> &'static str {
        self.values[(self.get)(rules)]
    }
}
