//! What hangs on the wall while the table is laid: how many play, and by which rules.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::screens::house_rules::preset_name;
use crate::app::shell::{Dialog, Nav, Set, Tuning};
use crate::app::widgets::{El, Look, TextStyle, Ui, control, slate, tacked};
use crate::app::words::say;
use crate::rules::Mode;
use crate::store::Change;

/// The room for a line of the notice.
const NOTICE_WIDTH: f32 = 232.0;

pub fn mode_slate(ui: &Ui) -> El {
    let modes = Mode::ALL.map(|mode| {
        let is_chosen = mode == ui.preferences.mode;
        let icon = if mode == Mode::TwoVsTwo { "table-for-four" } else { "table-for-two" };
        let ink = if is_chosen { palette::PALE_SAFFRON } else { palette::FAINT_CHALK };
        let name = El::label(say!(ui, &format!("mode-{mode}")), TextStyle::Strong);
        let choice =
            control(if is_chosen { Look::Bare } else { Look::Quiet }, Set(Change::Mode(mode)));
        choice
            .checked(is_chosen)
            .grow()
            .ink(ink)
            .filled(Color::NONE, 16.0)
            .edged(ink, 2.5)
            .style(|node| {
                node.flex_direction = FlexDirection::Column;
                node.row_gap = px(0);
            })
            .with([El::icon(icon, 52.0), name])
    });
    let choices = El::row(2.0).align(AlignItems::Stretch).grow().pad(3.0, 4.0).with(modes);
    slate(choices.grouped(say!(ui, "setup-mode")))
}

pub fn rules_notice(ui: &Ui, tuning: &Tuning) -> El {
    let rules = ui.preferences.rules.0;
    let line = |text, style| El::label(text, style).truncated(NOTICE_WIDTH);
    let target = say!(ui, "seat-target", points = rules.target(ui.preferences.mode));
    let text = El::column(0.0).centred().with([
        line(say!(ui, "house-rules"), TextStyle::Small).ink(palette::RED_INK),
        line(preset_name(ui, tuning, rules), TextStyle::Heading),
        line(target, TextStyle::Small),
    ]);
    let notice = control(Look::Paper, Nav::Open(Dialog::HouseRules));
    tacked(notice.filled(palette::PAPER, 3.0).with([text]))
}
