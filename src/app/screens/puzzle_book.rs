//! The notebook from which a topic of puzzles is chosen.

use bevy::prelude::*;

use super::puzzles::{Puzzles, StartPuzzle};
use super::things::{faces, fan, sealed};
use crate::app::art::Picture;
use crate::app::art::palette::{FADED_INK, GREEN_INK, RULED};
use crate::app::shell::{Dialog, Stage, in_dialog};
use crate::app::widgets::{El, Frame, Intent, Look, Sheet, TextStyle, Ui, control};
use crate::app::words::say;
use crate::cafe::Topic;
use crate::rules::Suit::{Clubs, Coins, Cups, Swords};

const TOPICS_IN_A_ROW: usize = 3;
const CARD_WIDTH: f32 = 66.0;
/// The tally under a topic has a dot for each puzzle, unless there are more than this.
const MOST_DOTS: usize = 24;
const DOT_SIZE: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Puzzles)).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, puzzles: Res<Puzzles>) {
    let topics: Vec<_> = Topic::MINED.into_iter().chain([Topic::Own]).collect();
    let is_unfinished = |&topic: &Topic| {
        let count = puzzles.count(topic, &ui.preferences);
        count.solved < count.total
    };
    let next = topics.iter().copied().find(is_unfinished).unwrap_or(Topic::Darba);
    let entry = |&topic: &Topic| entry(&ui, &puzzles, topic).default_focus(topic == next);
    let rows = topics
        .chunks(TOPICS_IN_A_ROW)
        .map(|row| El::row(12.0).align(AlignItems::Stretch).with(row.iter().map(entry)));

    let about = El::prose(say!(ui, "puzzles-about"), TextStyle::Body).ink(FADED_INK).centred();
    let body: Vec<_> = [about].into_iter().chain(rows).collect();
    Sheet::new(say!(ui, "puzzles"), 900.0, body).framed(Frame::Notebook).show(&mut ui);
}

fn entry(ui: &Ui, puzzles: &Puzzles, topic: Topic) -> El {
    let count = puzzles.count(topic, &ui.preferences);
    let has_puzzles = count.total > 0;
    let sketch = fan(cards_of(topic), CARD_WIDTH).faded(if has_puzzles { 1.0 } else { 0.4 });
    let name = El::prose(say!(ui, &format!("topic-{}", topic.id())), TextStyle::Strong).centred();
    let progress = if has_puzzles {
        say!(ui, "puzzles-solved", solved = count.solved, total = count.total)
    } else {
        say!(ui, "puzzles-none")
    };
    control(Look::Ink, Intent::when(has_puzzles, StartPuzzle(topic)))
        .style(|node| {
            node.flex_direction = FlexDirection::Column;
            node.row_gap = px(4);
        })
        .justify(JustifyContent::FlexStart)
        .grow()
        .pad(10.0, 14.0)
        .with([
            sealed(sketch, has_puzzles && count.solved == count.total).pad(0.0, 5.0),
            if has_puzzles { name } else { name.ink(FADED_INK) },
            tally(count.solved, count.total),
            El::prose(progress, TextStyle::Small).ink(FADED_INK).centred(),
        ])
}

/// A few cards that call the topic to mind.
fn cards_of(topic: Topic) -> Vec<Picture> {
    match topic {
        Topic::Darba => faces(&[(7, Cups), (7, Coins)]),
        Topic::Run => faces(&[(4, Clubs), (5, Cups), (6, Swords), (7, Coins)]),
        Topic::Count => vec![Picture::Back; 4],
        Topic::Dealer => faces(&[(1, Swords), (12, Coins)]),
        Topic::Announcement => [faces(&[(11, Cups), (11, Clubs)]), vec![Picture::Back]].concat(),
        Topic::Own => [vec![Picture::Back], faces(&[(10, Swords)])].concat(),
    }
}

fn tally(solved: usize, total: usize) -> El {
    let dots = total.min(MOST_DOTS);
    let filled = (solved * dots).checked_div(total).unwrap_or(0);
    let dot = |place| {
        let colour = if place < filled { GREEN_INK } else { RULED };
        El::row(0.0).size(DOT_SIZE, DOT_SIZE).filled(colour, DOT_SIZE)
    };
    El::row(2.0).with((0..dots).map(dot))
}
