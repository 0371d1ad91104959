//! A day's leaf of the tear-off calendar, and the result that is written on it.

use std::cmp::Ordering;

use bevy::prelude::*;
use jiff::civil::Date;

use crate::app::art::{Prop, palette};
use crate::app::screens::dates::{month_and_year, weekday, whole_date};
use crate::app::shell::CopyText;
use crate::app::widgets::{El, Look, TextStyle, button, on_prop, without_direction_marks};
use crate::app::words::{Words, say, signed};

const BLOCK: Prop = Prop::new("day-block", 400, 690);
const STAMP_SIZE: f32 = 76.0;

/// The calendar, open at a date, with these things written under it.
pub fn leaf(words: &Words, date: Date, written: Vec<El>) -> El {
    let title = El::label(say!(words, "daily"), TextStyle::Heading).ink(palette::PALE_SAFFRON);
    let day = El::label(date.day(), TextStyle::Figure).ink(palette::RED_INK);
    let beside = El::column(0.0).align(AlignItems::FlexStart).with([
        El::label(weekday(words, date), TextStyle::Heading),
        El::label(month_and_year(words, date), TextStyle::Small).ink(palette::FADED_INK),
    ]);
    let heading =
        El::row(12.0).centred().height(92.0).spoken(whole_date(words, date)).with([day, beside]);
    let paper = El::column(0.0)
        .grow()
        .ink(palette::INK)
        .justify(JustifyContent::SpaceEvenly)
        .with([heading])
        .with(written);
    let content = El::column(6.0)
        .style(|node| node.padding = UiRect::px(44.0, 44.0, 188.0, 48.0))
        .with([El::row(0.0).centred().height(52.0).with([title]), paper]);
    on_prop(BLOCK, content)
}

/// A first try's lead, and the expert's once that is known.
#[derive(Clone, Copy)]
pub struct DayResult {
    pub date: Date,
    pub own: i32,
    pub expert: Option<i32>,
}

impl DayResult {
    pub fn against_expert(self) -> Option<Ordering> {
        Some(self.own.cmp(&self.expert?))
    }

    /// The two leads side by side, what they come to, and the button that copies them.
    pub fn written(self, words: &Words) -> Vec<El> {
        let named = |key, stamp: El| {
            let name = El::label(say!(words, key), TextStyle::Small).truncated(150.0);
            El::column(0.0).centred().grow().with([name, stamp])
        };
        let experts = self.expert.map_or_else(|| "…".to_owned(), signed);
        let plain =
            ring(STAMP_SIZE, palette::FADED_INK).with([El::label(experts, TextStyle::Heading)]);
        let leads = El::row(0.0).with([
            named("daily-first-try", self.stamp(STAMP_SIZE, TextStyle::Heading)),
            named("level-expert", plain),
        ]);
        let verdict = self.verdict(words).map(|text| El::prose(text, TextStyle::Body).centred());
        [leads].into_iter().chain(verdict).chain(self.copy_button(words)).collect()
    }

    pub fn verdict(self, words: &Words) -> Option<String> {
        let key = match self.against_expert()? {
            Ordering::Less => "daily-verdict-behind",
            Ordering::Equal => "daily-verdict-level",
            Ordering::Greater => "daily-verdict-ahead",
        };
        Some(say!(words, key))
    }

    /// The player's lead in a ring. It is filled in if it matched the expert's, and has a star if
    /// it beat it.
    pub fn stamp(self, size: f32, style: TextStyle) -> El {
        let lead = El::label(signed(self.own), style);
        let comparison = self.against_expert();
        if !comparison.is_some_and(Ordering::is_ge) {
            return ring(size, palette::GREEN_INK).with([lead]);
        }
        let star = comparison.is_some_and(Ordering::is_gt).then(|| star(size));
        let filled = ring(size, palette::GREEN_INK).filled(palette::GREEN_INK, size);
        filled.with([lead.ink(palette::PAPER)]).with(star)
    }

    fn copy_button(self, words: &Words) -> Option<El> {
        let own = signed(self.own);
        let expert = signed(self.expert?);
        let line =
            say!(words, "daily-line", date = self.date.to_string(), own = own, expert = expert);
        // Only Arabic needs the invisible marks of direction wherever it is pasted.
        let copied = if words.is_right_to_left() { line } else { without_direction_marks(&line) };
        Some(button(Look::Ink, say!(words, "daily-copy"), CopyText(copied)))
    }
}

fn ring(size: f32, ink: Color) -> El {
    El::row(0.0).centred().size(size, size).filled(Color::NONE, size).edged(ink, 2.5).ink(ink)
}

/// It sits on the shoulder of a stamp of this size.
fn star(stamp_size: f32) -> El {
    let size = 0.3 * stamp_size + 8.0;
    let place = Rect::from_center_size(Vec2::new(0.9, 0.06) * stamp_size, Vec2::splat(size));
    let icon = El::icon("star", size - 6.0).ink(palette::SAFFRON);
    El::row(0.0).centred().at(place).filled(palette::RED_INK, size).with([icon])
}
