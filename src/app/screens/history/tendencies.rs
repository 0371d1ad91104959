//! The page of the player's tendencies, each beside their opponents'.

use bevy::prelude::*;

use super::page::{blank, page};
use crate::app::art::palette;
use crate::app::screens::shared_controls::fanned;
use crate::app::widgets::{El, TextStyle, meter, ruled_line};
use crate::app::words::{Words, key_of, say};
use crate::store::{Rate, Tendencies, Tendency};

const CARD_WIDTH: f32 = 40.0;
const CARDS_WIDTH: f32 = 80.0;
const WHO_WIDTH: f32 = 112.0;
const BAR: Vec2 = Vec2::new(196.0, 11.0);

pub fn tendencies_page(words: &Words, tendencies: &Tendencies) -> El {
    let page = page(say!(words, "ledger-tendencies"));
    if *tendencies == Tendencies::default() {
        return page.with([blank(say!(words, "ledger-no-results"))]);
    }
    let key = match tendencies.most_marked() {
        Some(marked) if marked.is_more_often => key_of("trait-more", marked.tendency),
        Some(marked) => key_of("trait-less", marked.tendency),
        None => "trait-none".to_owned(),
    };
    let headline = El::prose(say!(words, &key), TextStyle::Strong).centred();
    let rows = Tendency::ALL.map(|tendency| [ruled_line(), row(words, tendencies, tendency)]);
    let rest = El::column(0.0).grow().justify(JustifyContent::SpaceEvenly);
    page.with([rest.with([headline]).with(rows.into_iter().flatten())])
}

fn row(words: &Words, tendencies: &Tendencies, tendency: Tendency) -> El {
    let cards = match tendency {
        Tendency::Darba => "5o 5c",
        Tendency::Capture => "2e 3c 4o",
        Tendency::Announce => "11c 11b",
        Tendency::Bait => "7e 7o",
        Tendency::LastCapture => "12o",
    };
    let text = El::column(0.0).grow().with([
        El::prose(say!(words, &key_of("tendency", tendency)), TextStyle::Body),
        bar(words, "ledger-you", tendencies.own[tendency], palette::GREEN_INK),
        bar(words, "ledger-opponents", tendencies.opponents[tendency], palette::RED_INK),
    ]);
    let picture = El::row(0.0).centred().width(CARDS_WIDTH).with([fanned(cards, CARD_WIDTH)]);
    El::row(10.0).with([picture, text])
}

fn bar(words: &Words, who_key: &str, rate: Rate, ink: Color) -> El {
    let who = say!(words, who_key);
    let share = rate.share();
    let percent = |share: f64| say!(words, "percent", value = (100.0 * share).round());
    let Rate { taken, chances } = rate;
    El::row(8.0)
        .ink(ink)
        .spoken(say!(words, "ledger-rate", label = who.clone(), taken = taken, chances = chances))
        .with([
            El::row(0.0)
                .width(WHO_WIDTH)
                .with([El::label(who, TextStyle::Small).truncated(WHO_WIDTH)]),
            meter(BAR, share.unwrap_or(0.0) as f32, ink, palette::TOUCHED_PAPER),
            El::spacer(),
            El::label(share.map_or_else(|| "–".to_owned(), percent), TextStyle::Small),
        ])
}
