//! The café's radio, which plays the packs' music, one track after another and round again.

use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use bevy::log::warn;
use rodio::{Decoder, Player, Source};

use super::stream::Stream;
use crate::pack::SECONDS_OF_MUSIC;

#[derive(Default)]
pub struct Radio {
    tracks: Vec<Arc<[u8]>>,
    volume: f32,
    tracks_begun: usize,
    /// Dropping it ends its track.
    player: Option<Player>,
}

impl Radio {
    pub fn is_on(&self) -> bool {
        !self.tracks.is_empty()
    }

    /// A change of volume alone lets the track go on.
    pub fn tune(&mut self, tracks: Vec<Arc<[u8]>>, volume: f32) {
        if tracks != self.tracks {
            self.tracks = tracks;
            self.end_track();
        }
        self.volume = volume;
    }

    pub fn end_track(&mut self) {
        self.player = None;
    }

    pub fn keep_playing(&mut self, stream: &mut Stream) {
        let player = self.player.get_or_insert_with(|| stream.new_player());
        player.set_volume(self.volume);
        if !player.empty() {
            return;
        }
        let track =
            self.tracks_begun.checked_rem(self.tracks.len()).map(|place| &self.tracks[place]);
        self.tracks_begun += 1;
        if let Some(source) = track.and_then(|track| decode(track, SECONDS_OF_MUSIC)) {
            player.append(source);
        }
    }
}

/// It is cut off at the limit, whatever length the file has claimed.
pub fn decode(file: &Arc<[u8]>, most_seconds: u64) -> Option<impl Source + Send + use<>> {
    let decoder = Decoder::new(Cursor::new(file.clone()));
    let decoder =
        decoder.inspect_err(|error| warn!("a pack's sound cannot be played: {error}")).ok()?;
    Some(decoder.take_duration(Duration::from_secs(most_seconds)))
}
