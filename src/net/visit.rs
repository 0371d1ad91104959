//! Runs a [`Guest`]: reaching the host, reaching it again, and keeping what must outlive a crash.

use std::path::PathBuf;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep, timeout};

use super::files::SeatFile;
use super::guest::{Guest, Introduction};
use super::invitation::Invitation;
use super::pipe::Pipe;
use super::scribe::Scribe;
use super::session::{Ending, News, Session, SessionInput, Tell};
use super::transport::{Network, Outlet};
use super::wire::Dismissal;
use super::witness::Verdict;
use crate::config::{Limits, NetworkConfig};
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

pub fn join(plan: JoinPlan, tell: impl Fn(News) + Send + Sync + 'static) -> Session {
    Session::run(tell, async move |orders, tell| {
        let JoinPlan { invitation, introduction: who, network, config, store, record_copy: copy } =
            plan;
        let mut troubles = Vec::new();
        let file = SeatFile::open(&store, &mut troubles);
        troubles.into_iter().for_each(|trouble| tell(News::Trouble(trouble)));
        let outlet = match Outlet::towards(&network, &config, file.saved.key, &invitation).await {
            Ok(outlet) => outlet,
            Err(ending) => return ending,
        };
        let visit = Visit::new(file, &invitation, who, (store, copy), orders, tell);
        let ending = visit.run(async || outlet.dial(&invitation).await, &config.limits).await;
        outlet.close().await;
        ending
    })
}

pub(super) struct Visit {
    guest: Guest,
    invitation: Invitation,
    file: SeatFile,
    scribe: Scribe,
    store: Store,
    copy: Option<PathBuf>,
    orders: UnboundedReceiver<SessionInput>,
    /// Typed lines that wait for a seat.
    lines: Vec<String>,
    tell: Tell,
    began: Instant,
    is_bot: bool,
    finished: Option<News>,
}

impl Visit {
    pub fn new(
        mut file: SeatFile,
        invitation: &Invitation,
        who: Introduction,
        (store, copy): (Store, Option<PathBuf>),
        orders: UnboundedReceiver<SessionInput>,
        tell: Tell,
    ) -> Self {
        let saved = &mut file.saved;
        if saved.invitation.as_ref().is_none_or(|last| last.table != invitation.table) {
            (saved.invitation, saved.witness) = (None, None);
        }
        let is_bot = who.is_bot;
        let guest = Guest::new(who, invitation.proof(), saved.witness.clone());
        let (invitation, scribe) = (invitation.clone(), Scribe::new(tell.clone()));
        Self {
            guest,
            invitation,
            file,
            scribe,
            store,
            copy,
            orders,
            lines: Vec::new(),
            tell,
            began: Instant::now(),
            is_bot,
            finished: None,
        }
    }

    pub async fn run(mut self, dial: impl AsyncFn() -> Option<Pipe>, limits: &Limits) -> Ending {
        // The host must never know a key that a crash could make this guest forget.
        self.scribe.write_now(self.file.keep()).await;
        let mut lost_at = Instant::now();
        let ending = loop {
            let has_seat = self.file.saved.invitation.is_some();
            let patience = if has_seat { limits.come_back.0 } else { limits.first_visit.0 };
            let pipe =
                match self.reach(timeout(patience.saturating_sub(lost_at.elapsed()), dial())).await
                {
                    Ok(Ok(pipe)) if lost_at.elapsed() < patience => pipe,
                    Ok(_) => break Ending::Unreachable,
                    Err(ending) => break ending,
                };
            if let Some(pipe) = pipe {
                if let Err(ending) = self.converse(pipe, limits).await {
                    break ending;
                }
                if self.guest.is_seated() {
                    lost_at = Instant::now();
                    (self.tell)(News::Reconnecting);
                }
            }
            if let Err(ending) = self.reach(sleep(limits.retry.0)).await {
                break ending;
            }
        };
        if !matches!(ending, Ending::Done | Ending::Dismissed(Dismissal::Replaced)) {
            self.forget_the_table();
        }
        self.scribe.finish().await;
        ending
    }

    fn resend_match(&self) {
        for news in
            self.guest.match_so_far(self.began.elapsed()).into_iter().chain(self.finished.clone())
        {
            (self.tell)(news);
        }
    }

    fn forget_the_table(&mut self) {
        self.file.saved.invitation = None;
        self.scribe.write(self.file.keep());
    }

    /// Waits for something while there is no connection, unless the player stops waiting.
    async fn reach<T>(&mut self, wait: impl Future<Output = T>) -> Result<T, Ending> {
        let mut wait = std::pin::pin!(wait);
        loop {
            tokio::select! {
                done = &mut wait => return Ok(done),
                order = self.orders.recv() => match order {
                    Some(SessionInput::Line(line)) => self.lines.push(line),
                    Some(SessionInput::ResendMatch) => self.resend_match(),
                    Some(SessionInput::Request(_) | SessionInput::Inviter(_)) => {}
                    Some(SessionInput::Leave) => break self.forget_the_table(),
                    Some(SessionInput::Stop) | None => break,
                },
            }
        }
        Err(Ending::Done)
    }

    /// Ends well if the connection is lost, and the host should be sought again.
    async fn converse(&mut self, mut pipe: Pipe, limits: &Limits) -> Result<(), Ending> {
        self.guest.connected();
        let (mut is_answered, opened) = (false, Instant::now());
        let ending = loop {
            if self.guest.knows_the_position() {
                self.lines.drain(..).for_each(|line| self.guest.line(&line));
            }
            if self.guest.outgoing().into_iter().any(|line| pipe.outgoing.try_send(line).is_err()) {
                return Ok(());
            }
            tokio::select! {
                () = tokio::time::sleep_until(opened + limits.answer.0), if !is_answered => return Ok(()),
                line = pipe.incoming.recv() => {
                    let Some(line) = line else { return Ok(()) };
                    is_answered = true;
                    let taken = self.guest.received(&line, self.began.elapsed());
                    self.pass_on_news().await;
                    taken?;
                }
                order = self.orders.recv() => match order {
                    Some(SessionInput::Request(request)) => self.guest.request(request),
                    Some(SessionInput::Line(line)) => self.lines.push(line),
                    Some(SessionInput::ResendMatch) => self.resend_match(),
                    Some(SessionInput::Inviter(_)) => {}
                    Some(SessionInput::Leave) => {
                        self.guest.leave();
                        self.forget_the_table();
                        break Ending::Done;
                    }
                    Some(SessionInput::Stop) | None => break Ending::Done,
                },
            }
        };
        self.guest.outgoing().into_iter().for_each(|line| drop(pipe.outgoing.try_send(line)));
        // The host closes its end once it has read all that was sent.
        drop(pipe.outgoing);
        timeout(limits.farewell.0, async { while pipe.incoming.recv().await.is_some() {} })
            .await
            .ok();
        Err(ending)
    }

    async fn pass_on_news(&mut self) {
        for mut news in self.guest.news() {
            match &mut news {
                News::Finished(record, verdict) => self.file_the_record(record, *verdict),
                News::Lobby(_) => self.file.saved.invitation = Some(self.invitation.clone()),
                _ => {}
            }
            // A guest's share must be on disk before the host has it, and a record's receipt too.
            let must_wait = matches!(news, News::Lobby(_) | News::Finished(..));
            if !matches!(news, News::Message(_))
                && self.guest.witness() != self.file.saved.witness.as_ref()
            {
                self.file.saved.witness = self.guest.witness().cloned();
                if must_wait {
                    self.scribe.write_now(self.file.keep()).await
                } else {
                    self.scribe.write(self.file.keep())
                }
            }
            match &news {
                News::Finished(..) => self.finished = Some(news.clone()),
                News::Lobby(lobby) if lobby.stage != super::wire::TableStage::Over => {
                    self.finished = None
                }
                _ => {}
            }
            (self.tell)(news);
        }
    }

    /// Makes the record this guest's own, and gives the host a receipt once it is in the History.
    fn file_the_record(&mut self, record: &mut Record, verdict: Verdict) {
        let copied = self.copy.as_ref().map(|path| store::write(path, &record.to_string()));
        let Some(witness) = self.guest.witness() else { return };
        let header = &mut record.header;
        header.owner = self.guest.seat().unwrap_or(header.owner);
        header.hinted = self.guest.may_have_hints();
        header.practice = self.is_bot || witness.was_covered || verdict == Verdict::Differs;
        let filed = if witness.has_record { Ok(()) } else { self.store.add_to_history(record) };
        if filed.is_ok() {
            self.guest.has_filed_the_record();
        }
        for trouble in copied.into_iter().chain([filed]).filter_map(Result::err) {
            (self.tell)(News::Trouble(trouble));
        }
    }
}
