//! Wakes the sleeping game from another thread, or at a set time.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Instant;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use winit::event_loop::EventLoopProxy;

#[derive(Resource, Clone)]
pub struct Waker {
    event_loop: EventLoop,
    alarms: Sender<Instant>,
}

/// `None` where there is no window, as in the tests.
#[derive(Clone)]
struct EventLoop(Option<EventLoopProxy<WinitUserEvent>>);

impl EventLoop {
    fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // An event loop that has ended needs no waking.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>();
        let event_loop = EventLoop(proxy.map(|wrapper| (**wrapper).clone()));
        let (alarms, requests) = mpsc::channel();
        let to_wake = event_loop.clone();
        std::thread::spawn(move || ring_alarms(&requests, &to_wake));
        Self { event_loop, alarms }
    }
}

impl Waker {
    /// Asks for a frame.
    pub fn wake(&self) {
        self.event_loop.wake();
    }

    /// Asks for a frame at this time, in place of any that was asked for before.
    pub fn wake_at(&self, time: Instant) {
        // The thread outlives every sender.
        let _ = self.alarms.send(time);
    }
}

/// Bevy draws a frame whenever its own timeout changes, so that cannot serve as an alarm.
fn ring_alarms(requests: &Receiver<Instant>, event_loop: &EventLoop) {
    let mut alarm: Option<Instant> = None;
    loop {
        let request = match alarm {
            Some(time) => requests.recv_timeout(time.saturating_duration_since(Instant::now())),
            None => requests.recv().map_err(RecvTimeoutError::from),
        };
        match request {
            Ok(time) => alarm = Some(time),
            Err(RecvTimeoutError::Timeout) => {
                alarm = None;
                event_loop.wake();
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
