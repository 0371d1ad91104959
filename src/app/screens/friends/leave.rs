//! The questions of whether to leave a table with friends, and whether its host is to quit.

use bevy::prelude::*;

use crate::app::play::{Friends, FriendsAction, FriendsTable};
use crate::app::shell::{Dialog, Nav, Stage, in_dialog};
use crate::app::widgets::{
    El, Frame, Intent, Look, Sheet, TextStyle, Ui, aside, control, main_button,
};
use crate::app::words::{Words, say};
use crate::net::InviterRequest;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AbandonMatch;

pub fn plugin(app: &mut App) {
    let describe = (
        describe_leaving.run_if(in_dialog(Dialog::Leave)),
        describe_quitting.run_if(in_dialog(Dialog::Quit)),
    );
    app.add_systems(Update, describe.in_set(Stage::Describe)).add_observer(abandon);
}

fn abandon(_: On<AbandonMatch>, mut commands: Commands) {
    commands.trigger(FriendsAction::Inviter(InviterRequest::Abandon));
    commands.trigger(Nav::MenuWith(Dialog::Lobby));
}

fn describe_leaving(mut ui: Ui, friends: Res<Friends>) {
    let table = &friends.table;
    let mut ways = Vec::new();
    if table.is_host {
        ways.push(way_out(&ui, "leave-adjourn", adjourning(table), FriendsAction::Leave));
        ways.push(if table.is_in_mid_match() {
            way_out(&ui, "leave-abandon", "leave-abandon-about", AbandonMatch)
        } else {
            way_out(&ui, "known-forget", "leave-forget-about", FriendsAction::LeaveForGood)
        });
    } else {
        let has_seat = table.lobby.as_ref().is_some_and(|lobby| lobby.seat.is_some());
        let about = if has_seat { "leave-guest" } else { "leave-watcher" };
        ways.push(way_out(&ui, "leave", about, FriendsAction::Leave));
    }
    ask(&mut ui, "leave-table", ways);
}

fn describe_quitting(mut ui: Ui, friends: Res<Friends>) {
    let way = way_out(&ui, "leave-adjourn-and-quit", adjourning(&friends.table), Nav::Quit);
    ask(&mut ui, "quit", vec![way]);
}

fn adjourning(table: &FriendsTable) -> &'static str {
    if table.is_in_mid_match() { "leave-adjourn-match" } else { "leave-adjourn-table" }
}

fn way_out(words: &Words, name_key: &str, about_key: &str, intent: impl Into<Intent>) -> El {
    let name = El::prose(say!(words, name_key), TextStyle::Strong);
    let text = El::column(0.0).grow().with([name, aside(say!(words, about_key))]);
    control(Look::Ink, intent).pad(14.0, 6.0).with([text])
}

fn ask(ui: &mut Ui, title_key: &str, ways: Vec<El>) {
    let stay = main_button(say!(ui, "stay"), Nav::Close);
    Sheet::new(say!(ui, title_key), 560.0, ways).framed(Frame::Notebook).footer([stay]).show(ui);
}
