//! Why the player is no longer at a table with friends.

use bevy::prelude::*;

use crate::app::play::{Friends, FriendsAction};
use crate::app::shell::{Dialog, Flags, Stage, dialog_is_open, in_dialog, print_error};
use crate::app::widgets::{El, Sheet, TextStyle, Ui, main_button};
use crate::app::words::say;
use crate::net::{Dismissal, Ending, NoAnswer};

pub fn plugin(app: &mut App) {
    let quit = quit_if_unattended.run_if(dialog_is_open(Dialog::Parted));
    app.add_systems(Update, quit.in_set(Stage::Act))
        .add_systems(Update, describe.run_if(in_dialog(Dialog::Parted)).in_set(Stage::Describe));
}

/// The key of the message that explains an ending.
pub fn ending_key(ending: &Ending) -> &'static str {
    match ending {
        Ending::Done | Ending::Dismissed(Dismissal::HostLeft) => "ending-host-left",
        Ending::Dismissed(Dismissal::Removed) => "ending-removed",
        Ending::Dismissed(Dismissal::Full) => "ending-full",
        Ending::Dismissed(Dismissal::NotInvited) => "ending-not-invited",
        Ending::Dismissed(Dismissal::Replaced) => "ending-replaced",
        Ending::Dismissed(Dismissal::Misbehaved) => "ending-dropped",
        Ending::UpdateYours => "ending-update-yours",
        Ending::HostMustUpdate | Ending::Dismissed(Dismissal::Version) => "ending-update-theirs",
        Ending::Dismissed(Dismissal::Adjourned) => "ending-adjourned",
        Ending::Unreachable(NoAnswer::Addresses) => "ending-no-address",
        Ending::Unreachable(NoAnswer::Relay) => "ending-no-relay",
        Ending::Unreachable(NoAnswer::Host) => "ending-no-host",
        Ending::Unreachable(NoAnswer::Greeting) => "ending-no-greeting",
        Ending::BadHost(_) => "ending-bad-host",
        Ending::NoNetwork(_) => "ending-no-network",
    }
}

fn quit_if_unattended(friends: Res<Friends>, flags: Res<Flags>, mut exit: MessageWriter<AppExit>) {
    if !flags.quit_when_over {
        return;
    }
    if let Some(ending) = &friends.table.ending {
        print_error(ending);
    }
    exit.write(AppExit::error());
}

fn describe(mut ui: Ui, friends: Res<Friends>) {
    let ending = friends.table.ending.as_ref().unwrap_or(&Ending::Done);
    let mut body = vec![El::prose(say!(ui, ending_key(ending)), TextStyle::Body).centred()];
    if let Ending::BadHost(cause) | Ending::NoNetwork(cause) = ending {
        body.push(El::prose(ui.letters.drawable(cause), TextStyle::Small).muted().centred());
    }
    Sheet::new(say!(ui, "friends"), 560.0, body)
        .footer([main_button(say!(ui, "main-menu"), FriendsAction::Leave)])
        .leaving_by(FriendsAction::Leave)
        .asking()
        .show(&mut ui);
}
