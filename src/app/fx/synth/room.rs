//! The tiled walls of the café: a small Schroeder reverb.

use super::sampling::{decay_per, sample_count};
use super::signal::Signal;

/// Seconds for the echoes to lose 60 dB.
const RING: f32 = 0.65;

/// Round trips between walls, in seconds, with no common beat that would sound as a pitch.
const ROUND_TRIPS: [f32; 6] = [0.0233, 0.0271, 0.0307, 0.0353, 0.0397, 0.0439];

/// Short delays that smear each echo into many.
const DIFFUSERS: [f32; 2] = [0.0051, 0.0017];

/// `dry` as it sounds in the room, with `wetness` of each wall's echo added.
pub fn reverberate(dry: Signal, wetness: f32) -> Signal {
    // Echoes in the bass would blur the drums, and in the treble would sound like a tin can.
    let mut scattered = dry.clone().high_pass(220.0).low_pass(3_800.0);
    for seconds in DIFFUSERS {
        scattered = diffuse(scattered, seconds);
    }
    let mut walls = ROUND_TRIPS.map(|trip| FeedbackDelay::new(trip, decay_per(trip, RING)));
    let echoes = scattered.map(|sample| {
        let mut echo = 0.0;
        for wall in &mut walls {
            echo += wall.step(sample);
        }
        echo
    });
    dry.mix(0.0, wetness, &echoes)
}

/// An all-pass filter: it smears a signal in time and leaves its tone alone.
fn diffuse(signal: Signal, seconds: f32) -> Signal {
    const FEEDBACK: f32 = 0.65;
    let mut line = FeedbackDelay::new(seconds, FEEDBACK);
    signal.map(|sample| {
        let delayed = line.step(sample);
        (1.0 - FEEDBACK * FEEDBACK) * delayed - FEEDBACK * sample
    })
}

/// Repeats its input at a fixed interval, quieter each time.
struct FeedbackDelay {
    buffer: Vec<f32>,
    cursor: usize,
    feedback: f32,
}

impl FeedbackDelay {
    fn new(seconds: f32, feedback: f32) -> Self {
        Self { buffer: vec![0.0; sample_count(seconds)], cursor: 0, feedback }
    }

    fn step(&mut self, input: f32) -> f32 {
        let echo = self.buffer[self.cursor];
        self.buffer[self.cursor] = input + self.feedback * echo;
        self.cursor += 1;
        if self.cursor == self.buffer.len() {
            self.cursor = 0;
        }
        echo
    }
}
