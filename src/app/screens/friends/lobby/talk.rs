//! The set phrases, as they are said in the lobby.

use bevy::prelude::*;

use super::chairs::side_of;
use crate::app::figures::Perform;
use crate::app::hud::{BubbleSpot, phrase_key};
use crate::app::play::{Friends, SaidInLobby};
use crate::app::shell::{Clock, Preferences, Tuning};
use crate::app::table::{Grips, Layout, Side};
use crate::app::widgets::{El, TextStyle};
use crate::app::words::{Words, say};
use crate::config::Gesture;
use crate::host::Phrase;
use crate::store::Toggle;

#[derive(Resource, Default)]
pub struct LobbyTalk(Vec<Spoken>);

struct Spoken {
    side: Side,
    phrase: Phrase,
    until: f64,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<LobbyTalk>().add_observer(hear);
}

fn hear(
    said: On<SaidInLobby>,
    mut commands: Commands,
    mut talk: ResMut<LobbyTalk>,
    friends: Res<Friends>,
    preferences: Res<Preferences>,
    tuning: Res<Tuning>,
    clock: Res<Clock>,
) {
    let SaidInLobby(seat, phrase) = *said;
    let Some(lobby) = friends.table.lobby.as_ref().filter(|it| it.table.mode.has(seat)) else {
        return;
    };
    if lobby.seat != Some(seat) && preferences.is_on(Toggle::MutePhrases) {
        return;
    }
    let side = side_of(lobby, seat);
    let until = clock.now + f64::from(tuning.animation.player.talk.0);
    talk.0.retain(|earlier| earlier.side != side);
    talk.0.push(Spoken { side, phrase, until });
    if phrase == Phrase::Hello {
        commands.trigger(Perform { side, gesture: Gesture::Greet });
    }
}

impl LobbyTalk {
    pub fn bubbles(
        &self,
        words: &Words,
        layout: &Layout,
        grips: &Grips,
        clock: &mut Clock,
    ) -> Vec<El> {
        let now = clock.now;
        let mut bubbles = Vec::new();
        for said in self.0.iter().filter(|said| now < said.until) {
            clock.wake_at(said.until);
            let text = say!(words, phrase_key(said.phrase));
            bubbles.push(BubbleSpot::of(said.side, layout, grips).speech(
                text,
                TextStyle::Body,
                1.0,
            ));
        }
        bubbles
    }
}
