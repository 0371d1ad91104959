//! The way to the host: one in this process, or one at the far end of a channel.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::saving::Saving;
use crate::app::shell::{Disk, SaveStatus};
use crate::config::AiConfig;
use crate::host::{Host, JobResult, Pacing, Request, Update, sitters};
use crate::rules::{Action, Seat};
use crate::store::Save;

pub struct Link(Way);

enum Way {
    Here(Box<Local>),
    Afar { send: Box<dyn Fn(Request) + Send + Sync>, updates: Mutex<Receiver<Update>> },
}

struct Local {
    host: Host,
    seat: Seat,
    unread: VecDeque<Update>,
    thought: Option<Task<JobResult>>,
    saving: Option<Saving>,
}

/// When the host next needs a frame.
pub enum Wake {
    Now,
    At(Duration),
    OnInput,
}

impl Link {
    /// To a host that saves nothing, for the seat of its record's owner.
    pub fn to(mut host: Host) -> Self {
        let seat = host.record().header.owner;
        host.attach(seat);
        let (unread, thought, saving) = Default::default();
        Self(Way::Here(Box::new(Local { host, seat, unread, thought, saving })))
    }

    /// To a host that saves every action, in this file or else in a new one.
    pub fn saving(host: Host, save: Option<Save>, copy: Option<std::path::PathBuf>) -> Self {
        let mut link = Self::to(host);
        if let Way::Here(local) = &mut link.0 {
            local.saving = Some(Saving::new(save, copy));
        }
        link
    }

    pub fn afar(send: impl Fn(Request) + Send + Sync + 'static, updates: Receiver<Update>) -> Self {
        Self(Way::Afar { send: Box::new(send), updates: Mutex::new(updates) })
    }

    fn local(&mut self) -> Option<&mut Local> {
        if let Way::Here(local) = &mut self.0 { Some(local) } else { None }
    }

    pub(super) fn send(&mut self, request: Request, now: Duration) {
        match &mut self.0 {
            Way::Here(local) => local.host.handle(local.seat, request, now),
            Way::Afar { send, .. } => send(request),
        }
    }

    pub(super) fn next_update(&mut self) -> Option<Update> {
        match &mut self.0 {
            Way::Here(local) => {
                local
                    .unread
                    .extend(local.host.take_updates().into_iter().map(|(_, update)| update));
                local.unread.pop_front()
            }
            Way::Afar { updates, .. } => updates.get_mut().ok()?.try_recv().ok(),
        }
    }

    /// Gives a host in this process its time. One afar has its own.
    pub(super) fn tick(&mut self, now: Duration, pacing: Pacing, disk: &Disk) -> Wake {
        let Some(Local { host, thought, saving, .. }) = self.local() else { return Wake::OnInput };
        if saving.as_ref().is_some_and(|saving| saving.is_under_way(now, disk)) {
            return Wake::Now;
        }
        if let Some(done) = thought.as_mut().and_then(check_ready) {
            host.finish_job(done);
            *thought = None;
        }
        host.set_pacing(pacing);
        let deadline = host.tick(now);
        if let Some(job) = host.take_job() {
            *thought = Some(AsyncComputeTaskPool::get().spawn(async { job.run() }));
        }
        if thought.is_some() { Wake::Now } else { deadline.map_or(Wake::OnInput, Wake::At) }
    }

    pub(super) fn save(&mut self, now: Duration, disk: &Disk, status: &SaveStatus) {
        let Some(Local { host, saving: Some(saving), .. }) = self.local() else { return };
        saving.keep(host.record(), now, disk, status);
        if host.record().is_finished() {
            self.close_file(disk, status);
        }
    }

    pub(super) fn close_file(&mut self, disk: &Disk, status: &SaveStatus) {
        if let Some(saving) = self.local().and_then(|local| local.saving.take()) {
            saving.close(disk, status);
        }
    }

    pub(super) fn is_afar(&self) -> bool {
        matches!(self.0, Way::Afar { .. })
    }

    pub(super) fn has_file(&self) -> bool {
        matches!(&self.0, Way::Here(local) if local.saving.is_some())
    }

    /// Makes the bots anew from the config as it is now.
    pub(super) fn reseat(&mut self, ai: &AiConfig, is_playing: bool) {
        if let Some(Local { host, seat: own, saving: Some(_), .. }) = self.local() {
            host.reseat(sitters(&host.record().header, ai, |seat| is_playing && seat == *own));
        }
    }

    pub(super) fn dictate(&mut self, action: Action) {
        // A lesson's lines are tested, and a replay's have been read as a record.
        self.local().map(|local| local.host.dictate(action));
    }

    pub(super) fn note_hint(&mut self) {
        if let Some(local) = self.local() {
            local.host.note_hint();
        }
    }

    pub(super) fn give_up(&mut self) {
        if let Some(local) = self.local() {
            local.host.give_up();
        }
    }

    #[cfg(test)]
    pub(super) fn record(&self) -> Option<&crate::notation::Record> {
        if let Way::Here(local) = &self.0 { Some(local.host.record()) } else { None }
    }
}
