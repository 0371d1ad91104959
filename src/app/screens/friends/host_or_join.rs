//! The way in. It says who will see the player's address, and opens no socket until they choose.

use bevy::prelude::*;

use super::invitation::LETTER;
use super::known::{KnownTables, known_rows};
use super::nearby::{NearbySearch, nearby_rows};
use crate::app::art::{Prop, palette};
use crate::app::play::FriendsAction;
use crate::app::screens::shared_controls::TEA_TRAY;
use crate::app::screens::shared_controls::{name_field, portrait_choices};
use crate::app::shell::{Desktop, Dialog, Nav, Stage, Tuning, dialog_is_open, in_dialog};
use crate::app::widgets::{
    El, Field, Frame, IntentMaker, Look, Sheet, TextStyle, Ui, aside, button, control, field,
    main_button,
};
use crate::app::words::{Words, say};
use crate::net::{BadInvitation, Invitation};

/// The most that the field takes of a message, in characters.
const LONGEST_MESSAGE: usize = 4000;
const HOUSE: Prop = Prop::new("house", 130, 96);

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
        .add_systems(
            Update,
            describe_privacy.run_if(in_dialog(Dialog::Privacy)).in_set(Stage::Describe),
        )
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

fn describe(mut ui: Ui, form: Res<JoinForm>, search: Res<NearbySearch>, known: Res<KnownTables>) {
    let own_place = El::row(12.0)
        .centred()
        .with([name_field(&ui, 230.0), portrait_choices(&ui).grouped(say!(ui, "setup-portrait"))]);
    let open = main_button(say!(ui, "friends-host"), FriendsAction::Host);
    let ways_in = El::row(14.0).align(AlignItems::Stretch).with([
        way_in(TEA_TRAY, say!(ui, "friends-your-table"), [open]),
        way_in(LETTER, say!(ui, "friends-invited"), invitation_controls(&ui, &form))
            .with(form.fault.map(|fault| fault_note(&ui, fault))),
        way_in(HOUSE, say!(ui, "friends-nearby"), nearby_rows(&ui, &search)),
    ]);
    let body = El::column(8.0).with([ways_in, own_place]).with(known_rows(&ui, &known));
    let privacy = control(Look::QuietInk, Nav::Open(Dialog::Privacy))
        .pad(10.0, 2.0)
        .with([El::icon("eye", 20.0), aside(say!(ui, "friends-privacy-line"))]);
    Sheet::new(say!(ui, "friends"), 940.0, [body])
        .framed(Frame::Notebook)
        .footer([privacy])
        .show(&mut ui);
}

/// A picture card, with its controls at its foot.
fn way_in(picture: Prop, title: String, controls: impl IntoIterator<Item = El>) -> El {
    let heading = El::prose(&title, TextStyle::Heading).centred().ink(palette::GREEN_INK);
    let picture =
        El::column(0.0).centred().style(|node| node.flex_grow = 1.0).with([El::prop(picture)]);
    El::column(6.0)
        .grow()
        .align(AlignItems::Center)
        .pad(8.0, 10.0)
        .filled(palette::TOUCHED_PAPER, 14.0)
        .edged(palette::RULED, 1.5)
        .grouped(title)
        .with([heading, picture])
        .with(controls)
}

fn describe_privacy(mut ui: Ui, tuning: Res<Tuning>) {
    let has_relay = !tuning.network.relays.is_empty();
    let addresses = if has_relay { "friends-privacy" } else { "friends-privacy-no-relay" };
    let body = [addresses, "lobby-trust"].map(|key| El::prose(say!(ui, key), TextStyle::Body));
    let back = main_button(say!(ui, "back"), Nav::Close);
    Sheet::new(say!(ui, "friends-privacy-title"), 620.0, body)
        .framed(Frame::Notebook)
        .footer([back])
        .show(&mut ui);
}

fn invitation_controls(words: &Words, form: &JoinForm) -> [El; 2] {
    let invitation = Field {
        text: form.text.clone(),
        max_chars: LONGEST_MESSAGE,
        change: IntentMaker(|text| JoinAction::Edit(text).into()),
        submit: JoinAction::Submit.into(),
    };
    let submit_key = if form.is_blank() { "friends-paste" } else { "friends-join" };
    [
        // An invitation is in Latin letters.
        field(say!(words, "invitation"), 240.0, invitation).unmirrored(),
        button(Look::Plain, say!(words, submit_key), JoinAction::Submit),
    ]
}

fn fault_note(words: &Words, fault: BadInvitation) -> El {
    let key = match fault {
        BadInvitation::Missing => "invitation-missing",
        BadInvitation::Damaged => "invitation-damaged",
        BadInvitation::Newer => "ending-update-yours",
    };
    El::prose(say!(words, key), TextStyle::Small).ink(palette::RED_INK).centred()
}
