//! A month of daily decks, each day with its result. A day that was missed is only blank.

use bevy::prelude::*;
use jiff::civil::Date;

use super::leaf::DayResult;
use crate::app::art::{Picture, Prop, palette};
use crate::app::screens::dates::{day_and_month, month_and_year};
use crate::app::shell::Nav;
use crate::app::widgets::{
    El, Intent, Look, TextStyle, aside, close_button, control, icon_button, on_prop,
};
use crate::app::words::{Words, say, signed};
use crate::cafe::daily::FirstTry;

const SHEET: Prop = Prop::new("month-sheet", 700, 690);
const DAYS_IN_A_WEEK: usize = 7;
const STAMP_SIZE: f32 = 50.0;

/// Opens the calendar at this date.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ShowDay(pub Date);

pub struct Calendar {
    pub shown: Date,
    pub today: Date,
    /// The last date that can be turned to.
    pub latest: Date,
    /// Those of the month that is shown.
    pub tries: Vec<FirstTry>,
}

impl Calendar {
    pub fn sheet(&self, words: &Words) -> El {
        let cell_row = || El::row(4.0).align(AlignItems::Stretch);
        let names = (1..=DAYS_IN_A_WEEK).map(|number| {
            let name = say!(words, &format!("weekday-short-{number}"));
            let name = El::label(name, TextStyle::Small).ink(palette::RED_INK);
            El::row(0.0).centred().grow().with([name])
        });
        let cell = |day: &Option<Date>| {
            let cell = El::row(0.0).grow().align(AlignItems::Stretch);
            cell.with(day.map(|date| self.day(words, date)))
        };
        let days = days_in_weeks(self.shown);
        let weeks =
            days.chunks(DAYS_IN_A_WEEK).map(|week| cell_row().grow().with(week.iter().map(cell)));
        let paper = El::column(4.0)
            .grow()
            .ink(palette::INK)
            .with([cell_row().spoken("").with(names)])
            .with(weeks)
            .with([aside(say!(words, "daily-no-streak")).centred()]);
        let content = El::column(14.0)
            .style(|node| node.padding = UiRect::px(28.0, 28.0, 42.0, 28.0))
            .with([self.band(words), paper]);
        on_prop(SHEET, content)
    }

    /// The month's name, between the buttons for the month before and the month after.
    fn band(&self, words: &Words) -> El {
        let latest = self.latest;
        let before = self.shown.first_of_month().yesterday().ok();
        let after = self.shown.last_of_month().tomorrow().ok().filter(|&first| first <= latest);
        let after = after.map(|first| first.last_of_month().min(latest));
        let [back_icon, on_icon] =
            if words.is_right_to_left() { ["right", "left"] } else { ["left", "right"] };
        let turn = |icon, key, date: Option<Date>| {
            icon_button(Look::Quiet, icon, Intent::maybe(date.map(ShowDay))).tip(say!(words, key))
        };
        let name = El::label(month_and_year(words, self.shown), TextStyle::Heading);
        El::row(8.0).height(56.0).with([
            El::row(0.0).grow(),
            turn(back_icon, "daily-month-before", before),
            El::row(0.0).centred().width(300.0).with([name]),
            turn(on_icon, "daily-month-after", after),
            El::row(0.0).grow().justify(JustifyContent::End).with([close_button(
                words,
                Look::Quiet,
                Nav::Close,
            )]),
        ])
    }

    fn day(&self, words: &Words, date: Date) -> El {
        let first_try = self.tries.iter().find(|first_try| first_try.date == date);
        let is_open = date <= self.today || first_try.is_some();
        let is_shown = date == self.shown;
        let mut spoken = vec![day_and_month(words, date)];
        let mark = match first_try {
            Some(&FirstTry { lead: Some(own), expert, .. }) => {
                let result = DayResult { date, own, expert };
                spoken.push(signed(own));
                spoken.extend(result.verdict(words));
                Some(result.stamp(STAMP_SIZE, TextStyle::Strong))
            }
            Some(_) => {
                spoken.push(say!(words, "history-unfinished"));
                Some(El::icon("pause", 28.0).ink(palette::FADED_INK))
            }
            None => (date == self.today).then(|| El::picture(Picture::Back, 34.0)),
        };
        let number = El::label(date.day(), TextStyle::Small);
        let number = if date == self.today { number.ink(palette::RED_INK) } else { number };
        let corner = El::row(0.0).pad(5.0, 0.0).with([number]).style(|node| {
            node.position_type = PositionType::Absolute;
            node.top = px(0);
            node.left = px(0);
            node.right = px(0);
        });
        let look = if is_shown { Look::Primary } else { Look::Ink };
        control(look, Intent::when(is_open, ShowDay(date)))
            .grow()
            .checked(is_shown)
            .spoken(spoken.join(words.comma()))
            .style(|node| node.padding.top = px(14))
            .with([corner])
            .with(mark)
    }
}

/// The days of a date's month in whole weeks from Monday, with `None` outside it.
fn days_in_weeks(date: Date) -> Vec<Option<Date>> {
    let first = date.first_of_month();
    let mut days = vec![None; first.weekday().to_monday_zero_offset() as usize];
    days.extend((1..=date.days_in_month()).map(|day| first.with().day(day).build().ok()));
    days.resize(days.len().next_multiple_of(DAYS_IN_A_WEEK), None);
    days
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn each_day_stands_under_its_weekday_in_whole_weeks() {
        for (month, weeks, length) in
            [(date(2027, 2, 9), 4, 28), (date(2028, 2, 1), 5, 29), (date(2026, 11, 30), 6, 30)]
        {
            let days = days_in_weeks(month);
            assert_eq!((days.len(), days.iter().flatten().count()), (7 * weeks, length));
            for (place, day) in days.into_iter().enumerate() {
                let column = day.map(|day| day.weekday().to_monday_zero_offset() as usize);
                assert!(column.is_none_or(|column| column == place % 7), "{day:?}");
            }
        }
    }
}
