//! What is shown round a lesson: its title, the coach's words, and what they point at.

use bevy::prelude::*;

use super::course::Course;
use super::lesson::{Beat, Highlight};
use super::playing::OpenLesson;
use crate::app::art::palette;
use crate::app::hud::{Wording, go_on_button, in_prompt};
use crate::app::play::{Continue, Director, Feedback, Rules};
use crate::app::shell::{Stage, TableKind};
use crate::app::table::{Layout, Marks};
use crate::app::widgets::{El, Panel, TextStyle, Ui, plate};
use crate::app::words::say;
use crate::rules::CardSet;

const PILE_SIZE: Vec2 = Vec2::new(70.0, 100.0);
/// How far the Ronda button's top and bottom are above the foot of the hand's buttons.
const RONDA_BUTTON_TOP: f32 = 116.0;
const RONDA_BUTTON_BOTTOM: f32 = 66.0;

pub fn plugin(app: &mut App) {
    let describe = (describe_title, describe_speech).run_if(resource_equals(TableKind::Lesson));
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

/// A refusal takes the title's place, so as not to hide the words that the learner is to follow.
fn describe_title(
    mut ui: Ui,
    open: Res<OpenLesson>,
    course: Res<Course>,
    rules: Res<Rules>,
    feedback: Res<Feedback>,
    layout: Res<Layout>,
) {
    let frame = plate(El::column(0.0).pad(12.0, 4.0));
    let title = if let Some(refusal) = feedback.rejected {
        let why = El::prose(Wording::new(&ui, &rules).refusal(refusal), TextStyle::Small);
        frame.edged(palette::THEM, 2.0).with([why.ink(palette::THEM)])
    } else {
        let id = &open.lesson.id;
        let number = 1 + course.place_of(id).unwrap_or(0);
        let caption = say!(ui, "lesson-number", number = number, count = course.len());
        frame.with([
            El::prose(caption, TextStyle::Small).muted(),
            El::prose(say!(ui, &format!("lesson-{id}")), TextStyle::Strong).ink(palette::BRASS),
        ])
    };
    ui.show(Panel::Log, [El::column(0.0).at(layout.side_panel()).with([title])]);
}

fn describe_speech(
    mut ui: Ui,
    mut marks: ResMut<Marks>,
    open: Res<OpenLesson>,
    course: Res<Course>,
    director: Res<Director>,
    layout: Res<Layout>,
) {
    marks.advised = CardSet::EMPTY;
    if !director.is_idle() {
        return;
    }
    let Some(beat @ (Beat::Say(speech) | Beat::Goal(speech, _))) = open.beat() else { return };
    let key = &speech.key;
    let bubble = if let Beat::Say(_) = beat {
        let label = say!(ui, go_on_key(&open, &course));
        ui.show(Panel::Prompt, [go_on_button(&layout, label, Continue)]);
        speech_bubble(say!(ui, key), palette::BRASS)
    } else if open.has_missed_goal {
        speech_bubble(say!(ui, &format!("{key}-wrong")), palette::THEM)
    } else {
        speech_bubble(say!(ui, key), palette::US)
    };
    ui.show(Panel::Prompt, in_prompt(&layout, bubble));

    marks.advised = speech.cards;
    let rings = speech.highlights.iter().map(|&highlight| ring(area_of(highlight, &layout)));
    ui.show(Panel::Banners, rings);
}

fn go_on_key(open: &OpenLesson, course: &Course) -> &'static str {
    if !open.is_at_end() {
        "continue"
    } else if course.place_after(&open.lesson.id).is_some() {
        "lesson-next"
    } else {
        "lesson-play"
    }
}

fn speech_bubble(text: String, edge: Color) -> El {
    plate(El::row(0.0).pad(12.0, 3.0))
        .edged(edge, 2.0)
        .style(|node| node.max_width = percent(100))
        .with([El::prose(text, TextStyle::Body).centred()])
}

fn ring(area: Rect) -> El {
    El::row(0.0).at(area.inflate(4.0)).filled(Color::NONE, 16.0).edged(palette::US, 3.5)
}

fn area_of(highlight: Highlight, layout: &Layout) -> Rect {
    match highlight {
        Highlight::Score => layout.scoreboard(),
        Highlight::Pile(team) => {
            Rect::from_center_size(layout.pile(team), PILE_SIZE).union(layout.pile_label(team))
        }
        Highlight::RondaButton => {
            let Rect { min, max } = layout.hand_buttons();
            Rect::new(min.x, max.y - RONDA_BUTTON_TOP, max.x, max.y - RONDA_BUTTON_BOTTOM)
        }
        Highlight::Face(seat) => layout.face(layout.side(seat)),
        Highlight::Trail(seat) => layout.trail(seat),
        Highlight::Target(seat) => layout.target(seat),
    }
}
