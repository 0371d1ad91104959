//! Leaving a table with friends, and being parted from one.

use bevy::prelude::*;

use crate::app::play::{Friends, FriendsAction};
use crate::app::shell::{Dialog, Dialogs, Flags, Nav, Stage, complain};
use crate::app::widgets::{El, Look, Sheet, Type, Ui, button, main_button};
use crate::app::words::say;
use crate::net::{Dismissal, Ending};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, quit_if_unattended.in_set(Stage::Act))
        .add_systems(Update, describe.in_set(Stage::Describe));
}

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
        Ending::Unreachable => "ending-unreachable",
        Ending::BadHost(_) => "ending-bad-host",
        Ending::NoNetwork(_) => "ending-no-network",
    }
}

fn quit_if_unattended(
    (friends, dialogs, flags): (Res<Friends>, Res<Dialogs>, Res<Flags>),
    mut exit: MessageWriter<AppExit>,
) {
    if flags.quit_when_over && dialogs.holds(Dialog::Parted) {
        friends.table.ending.iter().for_each(complain);
        exit.write(AppExit::error());
    }
}

fn describe(mut ui: Ui, (dialogs, friends): (Res<Dialogs>, Res<Friends>)) {
    let prose = |key| El::prose(say!(ui, key), Type::Body).centred();
    let sheet = match (dialogs.top(), &friends.table.ending) {
        (Some(Dialog::Leave), _) => {
            let key = if friends.table.is_host { "leave-host" } else { "leave-guest" };
            Sheet::new(say!(ui, "leave-table"), 520.0, [prose(key)]).footer([
                button(Look::Plain, say!(ui, "leave"), FriendsAction::Leave),
                main_button(say!(ui, "stay"), Nav::Close),
            ])
        }
        (Some(Dialog::Parted), ending) => {
            let ending = ending.as_ref().unwrap_or(&Ending::Done);
            let cause = match ending {
                Ending::BadHost(cause) | Ending::NoNetwork(cause) => Some(cause),
                _ => None,
            };
            let cause = cause.map(|it| El::prose(ui.letters.drawable(it), Type::Small).muted());
            let body = [prose(ending_key(ending))].into_iter().chain(cause.map(El::centred));
            let sheet =
                Sheet::new(say!(ui, "friends"), 560.0, body).leaving_by(FriendsAction::Leave);
            sheet.footer([main_button(say!(ui, "main-menu"), FriendsAction::Leave)]).asking()
        }
        _ => return,
    };
    sheet.show(&mut ui);
}
