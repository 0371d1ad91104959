//! The WAV container, for 16-bit mono PCM only.

use super::signal::{SAMPLE_RATE, Signal};

const PCM: u16 = 1;
const CHANNELS: u16 = 1;
const BYTES_PER_SAMPLE: u16 = 2;

pub fn encode(signal: &Signal) -> Vec<u8> {
    let format = [
        PCM.to_le_bytes().as_slice(),
        &CHANNELS.to_le_bytes(),
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * u32::from(BYTES_PER_SAMPLE)).to_le_bytes(),
        &BYTES_PER_SAMPLE.to_le_bytes(),
        &(8 * BYTES_PER_SAMPLE).to_le_bytes(),
    ]
    .concat();
    let data: Vec<u8> = signal
        .samples()
        .iter()
        .flat_map(|sample| ((sample * f32::from(i16::MAX)).round() as i16).to_le_bytes())
        .collect();
    let wave = [b"WAVE".as_slice(), &chunk(b"fmt ", &format), &chunk(b"data", &data)];
    chunk(b"RIFF", &wave.concat())
}

fn chunk(tag: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let length = u32::try_from(body.len()).expect("a sound lasts seconds, not hours");
    [tag.as_slice(), &length.to_le_bytes(), body].concat()
}

#[cfg(test)]
mod tests {
    use super::{super::signal::SAMPLE_PERIOD, *};

    #[test]
    fn two_samples_make_a_canonical_file() {
        let signal = Signal::silence(2.0 * SAMPLE_PERIOD).map(|_| -1.0);
        let expected = b"RIFF\x28\0\0\0WAVE\
            fmt \x10\0\0\0\x01\0\x01\0\0\x7D\0\0\0\xFA\0\0\x02\0\x10\0\
            data\x04\0\0\0\x01\x80\x01\x80";
        assert_eq!(encode(&signal), expected);
    }
}
