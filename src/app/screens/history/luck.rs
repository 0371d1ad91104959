//! The page of the shuffle: the calls dealt to each side, beside what chance predicts.

use bevy::prelude::*;

use super::page::{PAGE, blank, page};
use crate::app::art::palette;
use crate::app::screens::shared_controls::fanned;
use crate::app::widgets::{El, TextStyle, aside, ruled_line};
use crate::app::words::{Words, key_of, say};
use crate::store::{Dealt, Gap, Luck};

const CARD_WIDTH: f32 = 44.0;
const CARDS_WIDTH: f32 = 88.0;
const WHO_WIDTH: f32 = 108.0;
const COUNT_WIDTH: f32 = 72.0;
const WORD_WIDTH: f32 = 112.0;
const GAUGE: Vec2 = Vec2::new(170.0, 22.0);
/// The ordinary counts take this share of a gauge, in its middle.
const ORDINARY_SHARE: f32 = 0.5;
const MARKER_SIZE: f32 = 16.0;

/// One side's line under a call.
struct SideCount {
    who: String,
    count: u32,
    ink: Color,
}

pub fn luck_page(words: &Words, luck: &Luck) -> El {
    let page = page(say!(words, "ledger-luck"));
    if luck.deals == 0 {
        return page.with([blank(say!(words, "ledger-no-results"))]);
    }
    let rest = El::column(0.0).grow().justify(JustifyContent::SpaceEvenly).with([
        El::prose(say!(words, "luck-about", deals = luck.deals), TextStyle::Body),
        ruled_line(),
        call_rows(words, luck, luck.rondas, "stat-rondas", "10o 10e"),
        ruled_line(),
        call_rows(words, luck, luck.tringlas, "stat-tringlas", "1o 1c 1e"),
        ruled_line(),
        aside(say!(words, "luck-key")),
    ]);
    page.with([rest])
}

fn call_rows(words: &Words, luck: &Luck, dealt: Dealt, name_key: &str, cards: &str) -> El {
    let tenths = (10.0 * dealt.expected.mean).round() as u32;
    let mean = say!(words, "decimal", whole = tenths / 10, tenth = tenths % 10);
    let heading = El::row(10.0).with([
        El::row(0.0).centred().width(CARDS_WIDTH).with([fanned(cards, CARD_WIDTH)]),
        El::column(0.0).width(PAGE.x - CARDS_WIDTH - 10.0).with([
            El::prose(say!(words, name_key), TextStyle::Strong),
            aside(say!(words, "luck-expected", count = mean)),
        ]),
    ]);
    let sides = [
        SideCount { who: say!(words, "luck-us"), count: dealt.us, ink: palette::GREEN_INK },
        SideCount {
            who: say!(words, "ledger-opponents"),
            count: dealt.them,
            ink: palette::RED_INK,
        },
    ];
    El::column(4.0).with([heading]).with(sides.map(|side| side_row(words, luck, dealt, side)))
}

fn side_row(words: &Words, luck: &Luck, dealt: Dealt, side: SideCount) -> El {
    let SideCount { who, count, ink } = side;
    let gap = luck.gap(count, dealt.expected);
    let word = say!(words, &key_of("luck", gap));
    let stands_out = matches!(gap, Gap::Uncommon | Gap::Rare);
    let word_ink = if stands_out { palette::RED_INK } else { palette::INK };
    let cell = |width, label: El| El::row(0.0).width(width).with([label.truncated(width)]);
    El::row(6.0).spoken([who.clone(), count.to_string(), word.clone()].join(words.comma())).with([
        cell(WHO_WIDTH, El::label(who, TextStyle::Small).ink(ink)),
        cell(COUNT_WIDTH, El::label(count, TextStyle::Strong).ink(ink)).centred(),
        gauge(dealt, count, ink),
        cell(WORD_WIDTH, El::label(word, TextStyle::Small).ink(word_ink)).centred(),
    ])
}

/// A line with a band for the ordinary counts, a tick for the mean and a bead for this count.
fn gauge(dealt: Dealt, count: u32, ink: Color) -> El {
    let ordinary = dealt.ordinary();
    // Each end of the band takes in the whole of its count.
    let lowest = *ordinary.start() as f32 - 0.5;
    let highest = *ordinary.end() as f32 + 0.5;
    let place = |value: f32| {
        let from_middle = (value - lowest.midpoint(highest)) / (highest - lowest);
        let x = GAUGE.x * (0.5 + ORDINARY_SHARE * from_middle);
        x.clamp(MARKER_SIZE / 2.0, GAUGE.x - MARKER_SIZE / 2.0)
    };
    let mark = |x, width, height, colour| {
        let rect = Rect::from_center_size(Vec2::new(x, GAUGE.y / 2.0), Vec2::new(width, height));
        El::row(0.0).at(rect).filled(colour, height / 2.0)
    };
    El::row(0.0).size(GAUGE.x, GAUGE.y).with([
        mark(GAUGE.x / 2.0, GAUGE.x, 2.0, palette::RULED),
        mark(GAUGE.x / 2.0, GAUGE.x * ORDINARY_SHARE, 14.0, palette::BRASS),
        mark(place(dealt.expected.mean as f32), 2.0, GAUGE.y + 2.0, palette::INK),
        mark(place(count as f32), MARKER_SIZE, MARKER_SIZE, ink).edged(palette::PAPER, 2.0),
    ])
}
