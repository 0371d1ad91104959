//! The way in. It says who will see the player's address, and opens no socket until they choose.

use bevy::prelude::*;

use super::nearby::{NearbySearch, nearby_rows};
use crate::app::art::palette;
use crate::app::play::FriendsAction;
use crate::app::screens::shared_controls::{name_row, portrait_row};
use crate::app::shell::{Desktop, Dialog, Stage, Tuning, dialog_is_open, in_dialog};
use crate::app::widgets::{
    El, Field, IntentMaker, Look, Sheet, TextStyle, Ui, button, field, main_button, setting,
};
use crate::app::words::{Words, say};
use crate::net::{BadInvitation, Invitation};

/// The most that the field takes of a message, in characters.
const LONGEST_MESSAGE: usize = 4000;

#[derive(Event, Clone, Debug, PartialEq)]
pub enum JoinAction {
    /// The field now holds this text.
    Edit(String),
    /// Joins by what is in the field or, if nothing is, on the clipboard.
    Submit,
}

#[derive(Resource, Default)]
struct JoinForm {
    text: String,
    /// What was wrong when it was last submitted.
    fault: Option<BadInvitation>,
}

impl JoinForm {
    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

pub fn plugin(app: &mut App) {
    let clear_form = clear_form.run_if(not(dialog_is_open(Dialog::Friends)));
    app.init_resource::<JoinForm>()
        .add_systems(Update, clear_form.in_set(Stage::Prepare))
        .add_systems(Update, describe.run_if(in_dialog(Dialog::Friends)).in_set(Stage::Describe))
        .add_observer(edit_or_submit);
}

fn clear_form(mut form: ResMut<JoinForm>) {
    *form = JoinForm::default();
}

fn edit_or_submit(
    action: On<JoinAction>,
    mut commands: Commands,
    mut form: ResMut<JoinForm>,
    mut desktop: Desktop,
) {
    match action.event() {
        JoinAction::Edit(text) => *form = JoinForm { text: text.clone(), fault: None },
        JoinAction::Submit => {
            let message = if form.is_blank() { desktop.paste() } else { form.text.clone() };
            match Invitation::find(&message) {
                Ok(invitation) => commands.trigger(FriendsAction::Join(invitation)),
                Err(fault) => form.fault = Some(fault),
            }
        }
    }
}

fn describe(mut ui: Ui, form: Res<JoinForm>, search: Res<NearbySearch>, tuning: Res<Tuning>) {
    let body = El::column(8.0)
        .with([privacy_note(&ui, &tuning), name_row(&ui), portrait_row(&ui)])
        .with([invitation_row(&ui, &form)])
        .with(form.fault.map(|fault| fault_note(&ui, fault)))
        .with(nearby_rows(&ui, &search));
    let host = main_button(say!(ui, "friends-host"), FriendsAction::Host);
    Sheet::new(say!(ui, "friends"), 820.0, [body]).footer([host]).show(&mut ui);
}

fn privacy_note(words: &Words, tuning: &Tuning) -> El {
    let has_relay = !tuning.network.relays.is_empty();
    let key = if has_relay { "friends-privacy" } else { "friends-privacy-no-relay" };
    El::row(12.0).pad(12.0, 8.0).filled(palette::RAISED, 10.0).with([
        El::icon("eye", 26.0).ink(palette::BRASS),
        El::prose(say!(words, key), TextStyle::Small).grow(),
    ])
}

fn invitation_row(words: &Words, form: &JoinForm) -> El {
    let invitation = Field {
        text: form.text.clone(),
        max_chars: LONGEST_MESSAGE,
        change: IntentMaker(|text| JoinAction::Edit(text).into()),
        submit: JoinAction::Submit.into(),
    };
    let submit_key = if form.is_blank() { "friends-paste" } else { "friends-join" };
    let controls = El::row(10.0).with([
        // An invitation is in Latin letters.
        field(say!(words, "invitation"), 240.0, invitation).unmirrored(),
        button(Look::Plain, say!(words, submit_key), JoinAction::Submit),
    ]);
    setting(say!(words, "friends-invited"), controls)
}

fn fault_note(words: &Words, fault: BadInvitation) -> El {
    let key = match fault {
        BadInvitation::Missing => "invitation-missing",
        BadInvitation::Damaged => "invitation-damaged",
        BadInvitation::Newer => "ending-update-yours",
    };
    El::prose(say!(words, key), TextStyle::Body).ink(palette::THEM).centred()
}
