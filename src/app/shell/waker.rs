//! Wakes the sleeping game from another thread, or at a set time.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Instant;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use winit::event_loop::EventLoopProxy;

#[derive(Resource, Clone)]
pub struct Waker {
    /// There is no event loop without a window.
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
    alarm: Sender<Instant>,
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let event_loop = world.get_resource::<EventLoopProxyWrapper>().map(|it| (**it).clone());
        let (alarm, times) = mpsc::channel::<Instant>();
        let proxy = event_loop.clone();
        // Bevy draws a frame whenever its own timeout changes, so that cannot serve as an alarm.
        std::thread::spawn(move || {
            while let Ok(mut time) = times.recv() {
                loop {
                    match times.recv_timeout(time.saturating_duration_since(Instant::now())) {
                        Ok(later) => time = later,
                        Err(RecvTimeoutError::Timeout) => break wake(proxy.as_ref()),
                        Err(RecvTimeoutError::Disconnected) => return,
                    }
                }
            }
        });
        Self { event_loop, alarm }
    }
}

impl Waker {
    /// Asks for a frame.
    pub fn wake(&self) {
        wake(self.event_loop.as_ref());
    }

    /// Asks for a frame at this time, in place of any that was asked for before.
    pub fn wake_at(&self, time: Instant) {
        self.alarm.send(time).ok();
    }
}

fn wake(event_loop: Option<&EventLoopProxy<WinitUserEvent>>) {
    // An event loop that has ended needs no waking.
    event_loop.map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
}
