//! Whether a picture or a sound is whole, and within its limit.

use std::error::Error;
use std::io::Cursor;

use lewton::inside_ogg::read_headers;

use super::vorbis::has_possible_sizes;

/// In pixels.
pub const LONGEST_SIDE: u32 = 2048;
/// Of all of a pack's pictures, which take time to check.
pub const MOST_PIXELS: u64 = 64_000_000;
pub const SECONDS_OF_A_SOUND: u64 = 10;
pub const SECONDS_OF_MUSIC: u64 = 600;

type Checked<T> = Result<T, Box<dyn Error>>;

/// How many pixels a picture says that it has. One that cannot be read has none.
pub fn pixels_of_png(bytes: &[u8]) -> u64 {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.read_header_info().map_or(0, |info| u64::from(info.width) * u64::from(info.height))
}

pub fn check_png(bytes: &[u8]) -> Checked<()> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    let (width, height) = decoder.read_header_info()?.size();
    if width.max(height) > LONGEST_SIDE {
        return Err(format!(
            "it is {width}×{height}, and a picture is at most {LONGEST_SIDE} pixels a side"
        )
        .into());
    }
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
    reader.next_frame(&mut pixels)?;
    Ok(())
}

/// A WAV file, or else Ogg Vorbis.
pub fn check_sound(bytes: &[u8], most_seconds: u64) -> Checked<()> {
    let length =
        if bytes.starts_with(b"RIFF") { length_of_wav(bytes) } else { length_of_ogg(bytes) };
    let Length { samples, rate, channels } =
        length.map_err(|error| format!("this is not a whole WAV or Ogg Vorbis file: {error}"))?;
    if !(8_000..=192_000).contains(&rate) || !(1..=2).contains(&channels) {
        return Err("a sound has one or two channels, at 8 to 192 kHz".into());
    }
    let seconds = samples.div_ceil(rate.into());
    if seconds > most_seconds {
        return Err(format!("it lasts {seconds} s, and the limit is {most_seconds} s").into());
    }
    Ok(())
}

struct Length {
    /// In each channel.
    samples: u64,
    rate: u32,
    channels: u16,
}

fn length_of_wav(bytes: &[u8]) -> Checked<Length> {
    let reader = hound::WavReader::new(bytes)?;
    let format = reader.spec();
    let claimed_bytes = u64::from(reader.len()) * u64::from(format.bits_per_sample) / 8;
    if claimed_bytes > bytes.len() as u64 {
        return Err("it is cut short".into());
    }
    Ok(Length {
        samples: reader.duration().into(),
        rate: format.sample_rate,
        channels: format.channels,
    })
}

/// Each page says how many samples there have been, so none need be decoded.
fn length_of_ogg(bytes: &[u8]) -> Checked<Length> {
    let mut packets = ogg::PacketReader::new(Cursor::new(bytes));
    let stream = packets.read_packet_expected()?.stream_serial();
    let mut headers = Vec::new();
    let mut samples = 0;
    while let Some(packet) = packets.read_packet()? {
        // The decoder would go on to a later one, whose headers and length nobody has checked.
        if packet.stream_serial() != stream {
            return Err("it holds more than one stream".into());
        }
        samples = samples.max(packet.absgp_page());
        if headers.len() < 2 {
            headers.push(packet.data);
        }
    }
    let [comments, setup] = &headers[..] else { return Err("it is cut short".into()) };
    if !has_possible_sizes(comments, setup) {
        return Err("its headers are damaged".into());
    }
    let ((format, ..), _) = read_headers(&mut ogg::PacketReader::new(Cursor::new(bytes)))?;
    Ok(Length { samples, rate: format.audio_sample_rate, channels: format.audio_channels.into() })
}
