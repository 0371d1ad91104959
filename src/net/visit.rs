//! The session that sits at a table.
//!
//! The [`Guest`] makes every decision, but has no sockets, clock or files. A [`Visit`] gives it a
//! link to the host, passes on the player's inputs, and saves what must outlive a crash.

use std::ops::ControlFlow;
use std::path::PathBuf;

use iroh_tickets::Ticket;
use tokio::time::Instant;

use super::autoplay::Autoplay;
use super::background_writer::BackgroundWriter;
use super::bytes::Bytes32;
use super::files::SeatFile;
use super::guest::{Guest, Introduction};
use super::host_link::{HostLink, LinkEvent};
use super::invitation::Invitation;
use super::lobby::{Lobby, TableStage};
use super::news::{Ending, News, NewsSender};
use super::session::{Inputs, Session, SessionInput};
use super::transport::{DialPlan, Dialer, Network, public_key};
use super::wire::{Body, Dismissal};
use super::witness::Witness;
use crate::config::{Limits, NetworkConfig};
use crate::host::Request;
use crate::notation::Record;
use crate::store::{self, Store};

pub struct JoinPlan {
    pub invitation: Invitation,
    pub introduction: Introduction,
    pub network: Network,
    pub config: NetworkConfig,
    pub store: Store,
    /// Where `--record` wants the finished match.
    pub record_copy: Option<PathBuf>,
}

/// Takes a seat at a table, and keeps it until the player leaves or the visit fails.
pub fn join(plan: JoinPlan, on_news: impl Fn(News) + Send + Sync + 'static) -> Session {
    Session::spawn(on_news, async move |inputs, news| {
        let mut troubles = Vec::new();
        let file = SeatFile::open(&plan.store, &plan.invitation, &mut troubles);
        for trouble in troubles {
            news.send(News::Trouble(trouble));
        }
        let dial_plan =
            DialPlan { key: file.key(), invitation: &plan.invitation, config: &plan.config };
        let dialer = match plan.network.dialer(dial_plan).await {
            Ok(dialer) => dialer,
            Err(error) => return error.into(),
        };
        let ending = Visit::new(plan, file, news).run(&*dialer, inputs).await;
        dialer.close().await;
        ending
    })
}

/// How a visit ends.
struct Parting {
    ending: Ending,
    memory: Memory,
}

/// What becomes of the guest's file for the table.
#[derive(Clone, Copy, PartialEq)]
enum Memory {
    /// The next launch goes back to the table unasked.
    ComeBack,
    /// The table is among those that the player knows.
    Keep,
    Forget,
}

impl From<Ending> for Parting {
    fn from(ending: Ending) -> Self {
        let memory = match ending {
            Ending::Dismissed(Dismissal::HostLeft | Dismissal::Removed) | Ending::BadHost(_) => {
                Memory::Forget
            }
            _ => Memory::Keep,
        };
        Self { ending, memory }
    }
}

pub struct Visit {
    guest: Guest,
    autoplay: Option<Autoplay>,
    /// The guest's time counts from here.
    began_at: Instant,
    invitation: Invitation,
    limits: Limits,
    /// Typed lines, which wait until the guest knows the position that they answer.
    typed_lines: Vec<String>,
    file: SeatFile,
    writer: BackgroundWriter,
    /// The witness as it was last saved, and how many actions had been seen by then.
    saved_witness: Option<Witness>,
    saved_length: usize,
    store: Store,
    record_copy: Option<PathBuf>,
    news: NewsSender,
}

impl Visit {
    pub fn new(plan: JoinPlan, mut file: SeatFile, news: NewsSender) -> Self {
        let witness = file.take_witness();
        Self {
            autoplay: plan.introduction.bot.clone().map(Autoplay::new),
            guest: Guest::new(plan.introduction, plan.invitation.hashed_pass(), witness),
            began_at: Instant::now(),
            invitation: plan.invitation,
            limits: plan.config.limits,
            typed_lines: Vec::new(),
            file,
            writer: BackgroundWriter::new(news.clone()),
            saved_witness: None,
            saved_length: 0,
            store: plan.store,
            record_copy: plan.record_copy,
            news,
        }
    }

    /// The public key by which the host knows this guest.
    pub fn identity(&self) -> Bytes32 {
        public_key(self.file.key()).into()
    }

    pub async fn run(mut self, dialer: &dyn Dialer, inputs: Inputs) -> Ending {
        // The host must never know a key that a crash could make this guest forget.
        self.save_now().await;
        let patience =
            if self.file.was_cut_off() { self.limits.come_back } else { self.limits.first_visit };
        let mut link =
            HostLink::new(dialer, self.invitation.clone(), self.limits.clone(), patience.0);
        let Parting { ending, memory } = self.talk_to_host(&mut link, inputs).await;
        link.send(self.guest.take_outgoing());

        // The file is let go before the farewell, which a frozen host draws out.
        self.put_away(memory).await;
        if ending == Ending::Done {
            link.close().await;
        }
        ending
    }

    async fn talk_to_host(&mut self, link: &mut HostLink<'_>, mut inputs: Inputs) -> Parting {
        loop {
            self.send_typed_lines();
            let flow = match link.send(self.guest.take_outgoing()) {
                Some(event) => self.handle_link_event(event, link).await,
                None => tokio::select! {
                    // What the host has said last is heard before the player's wish to stop.
                    biased;
                    event = link.next_event() => self.handle_link_event(event, link).await,
                    input = inputs.recv() => {
                        self.handle_input(input.unwrap_or(SessionInput::Stop)).await
                    }
                },
            };
            if let ControlFlow::Break(parting) = flow {
                return parting;
            }
        }
    }

    async fn put_away(mut self, memory: Memory) {
        let is_forgotten = memory == Memory::Forget || !self.file.is_worth_keeping();
        if is_forgotten {
            self.guest.drop_match();
            self.pass_on_news().await;
        } else if memory == Memory::Keep {
            self.file.note_leaving();
            self.save_soon();
        }
        self.writer.finish().await;
        if is_forgotten {
            self.file.remove();
        }
    }

    async fn handle_link_event(
        &mut self,
        event: LinkEvent,
        link: &mut HostLink<'_>,
    ) -> ControlFlow<Parting> {
        match event {
            LinkEvent::Connected => self.guest.connected(),
            LinkEvent::Line(line) => {
                let outcome = self.guest.received(&line, self.began_at.elapsed());
                self.pass_on_news().await;
                if let Err(ending) = outcome {
                    return ControlFlow::Break(ending.into());
                }
                // The line may have settled the move for which the bot was waiting.
                self.let_bot_answer().await;
            }
            LinkEvent::Lost => {
                if self.guest.lobby().is_some() {
                    link.try_anew(self.invitation.clone(), self.limits.come_back.0);
                    self.news.send(News::Reconnecting);
                }
                self.guest.disconnected();
            }
            LinkEvent::GaveUp(step) => return ControlFlow::Break(Ending::Unreachable(step).into()),
        }
        ControlFlow::Continue(())
    }

    async fn handle_input(&mut self, input: SessionInput) -> ControlFlow<Parting> {
        match input {
            SessionInput::Request(request) => {
                if let Request::Shown(position) = request
                    && let Some(autoplay) = &mut self.autoplay
                {
                    autoplay.note_shown(position);
                    self.let_bot_answer().await;
                }
                self.guest.send_request(request);
            }
            SessionInput::Line(line) => self.typed_lines.push(line),
            SessionInput::Guest(request) => self.guest.ask(request),
            SessionInput::Inviter(_) | SessionInput::RenewInvitation => {}
            SessionInput::ResendMatch => {
                for news in self.guest.match_so_far(self.began_at.elapsed()) {
                    self.news.send(news);
                }
            }
            SessionInput::Leave | SessionInput::Forget => {
                self.guest.leave();
                let memory =
                    if input == SessionInput::Leave { Memory::Keep } else { Memory::Forget };
                return ControlFlow::Break(Parting { ending: Ending::Done, memory });
            }
            SessionInput::Stop => {
                let is_between_matches = |lobby: &Lobby| lobby.stage != TableStage::Playing;
                let is_needed = !self.guest.lobby().is_some_and(is_between_matches);
                let memory = if is_needed { Memory::ComeBack } else { Memory::Keep };
                return ControlFlow::Break(Parting { ending: Ending::Done, memory });
            }
        }
        ControlFlow::Continue(())
    }

    async fn let_bot_answer(&mut self) {
        let Some(autoplay) = &mut self.autoplay else { return };
        let Some(knowledge) = self.guest.knowledge() else { return };
        let answer = autoplay.answer(knowledge).await;
        if let Some(request) = answer {
            self.guest.send_request(request);
        }
    }

    fn send_typed_lines(&mut self) {
        if self.guest.knows_the_position() {
            for line in self.typed_lines.drain(..) {
                self.guest.send_typed_line(&line);
            }
        }
    }

    /// Saves what each piece of the guest's news calls for, and then tells the player of it.
    async fn pass_on_news(&mut self) {
        for news in self.guest.take_news() {
            if let News::Update(update) = &news
                && let Some(autoplay) = &mut self.autoplay
                && let Some(seat) = self.guest.seat()
            {
                autoplay.follow(update, seat);
            }
            match &news {
                News::Message(checked) => {
                    if let Body::Finished { record, .. } = &checked.message.body {
                        self.write_record_copy(record);
                    }
                }
                News::Lobby(lobby) => {
                    self.follow_invitation(lobby);
                    let has_changed = !self.file.agrees_with(lobby, &self.invitation);
                    self.file.note_lobby(lobby, &self.invitation);
                    // The guest's share in the shuffle must be on disk before the host has it.
                    if has_changed || self.has_unsaved_changes() {
                        self.save_now().await;
                    }
                }
                News::Finished(record, _) | News::Abandoned(record) => {
                    self.add_to_history(record);
                    // Or a crash now would bring the match into the History a second time.
                    if self.has_unsaved_changes() {
                        self.save_now().await;
                    }
                }
                News::Recollected(record) => {
                    let added = self.store.add_to_history(record);
                    if let Err(trouble) = added {
                        self.file.keep_beside(record);
                        self.news.send(News::Trouble(trouble));
                    }
                }
                _ if self.has_unsaved_changes() => self.save_soon(),
                _ => {}
            }
            self.news.send(news);
        }
    }

    fn write_record_copy(&self, record: &str) {
        let Some(path) = &self.record_copy else { return };
        if let Err(trouble) = store::write(path, record) {
            self.news.send(News::Trouble(trouble));
        }
    }

    /// The host is told only once the record is safe, and keeps it for this guest until then.
    fn add_to_history(&mut self, record: &Record) {
        let is_there_already = self.guest.witness().is_some_and(|witness| witness.has_record);
        let added = if is_there_already { Ok(()) } else { self.store.add_to_history(record) };
        match added {
            Ok(()) => self.guest.confirm_record(),
            Err(trouble) => self.news.send(News::Trouble(trouble)),
        }
    }

    /// The host may have renewed the invitation, or reached a relay, and a guest who knocked had none.
    fn follow_invitation(&mut self, lobby: &Lobby) {
        let told =
            lobby.evening.as_ref().and_then(|it| Invitation::decode_string(&it.invitation).ok());
        if let Some(invitation) = told.filter(|told| told.table == self.invitation.table) {
            self.guest.set_pass(invitation.hashed_pass());
            self.invitation = invitation;
        }
    }

    fn has_unsaved_changes(&self) -> bool {
        self.guest.witness() != self.saved_witness.as_ref()
            || self.guest.seen().len() != self.saved_length
    }

    async fn save_now(&mut self) {
        self.mark_as_saved();
        self.writer.write_now(self.file.prepare_write(self.guest.witness_to_save())).await;
    }

    fn save_soon(&mut self) {
        self.mark_as_saved();
        self.writer.write_soon(self.file.prepare_write(self.guest.witness_to_save()));
    }

    fn mark_as_saved(&mut self) {
        self.saved_witness = self.guest.witness().cloned();
        self.saved_length = self.guest.seen().len();
    }
}
