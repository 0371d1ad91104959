//! Whether the sizes in an Ogg Vorbis file's headers can be true.
//!
//! The decoder reserves whatever they claim, and a failure to reserve ends the program. So they
//! are read here first.

/// The packet's type, and the word "vorbis".
const SIGNATURE_BITS: usize = 56;
/// Of all the codebooks together. An encoder's have a few hundred thousand.
const MOST_VALUES: u64 = 8_000_000;
/// The same for their entries, each of which the decoder makes a node of a tree.
const MOST_ENTRIES: u64 = 500_000;
const LONGEST_CODEWORD: u64 = 32;

/// Reads a packet from its lowest bit up.
struct Bits<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Bits<'a> {
    fn after_signature(bytes: &'a [u8]) -> Self {
        Self { bytes, position: SIGNATURE_BITS }
    }

    fn read(&mut self, count: u32) -> Option<u64> {
        let mut value = 0;
        for place in 0..count {
            let bit = (self.bytes.get(self.position / 8)? >> (self.position % 8)) & 1;
            value |= u64::from(bit) << place;
            self.position += 1;
        }
        Some(value)
    }

    fn read_flag(&mut self) -> Option<bool> {
        Some(self.read(1)? == 1)
    }

    fn skip(&mut self, count: u64) -> Option<()> {
        self.position = self.position.checked_add(count.try_into().ok()?)?;
        (self.position <= 8 * self.bytes.len()).then_some(())
    }

    fn skip_text(&mut self) -> Option<()> {
        let length = self.read(32)?;
        self.skip(8 * length)
    }
}

/// Takes the second and third packets of a file.
pub fn has_possible_sizes(comments: &[u8], setup: &[u8]) -> bool {
    skip_comments(comments).is_some() && skip_codebooks(setup).is_some()
}

fn skip_comments(packet: &[u8]) -> Option<()> {
    let mut bits = Bits::after_signature(packet);
    // The encoder's name.
    bits.skip_text()?;
    let comments = bits.read(32)?;
    for _ in 0..comments {
        bits.skip_text()?;
    }
    Some(())
}

fn skip_codebooks(packet: &[u8]) -> Option<()> {
    let mut bits = Bits::after_signature(packet);
    let mut values = 0;
    let mut all_entries = 0;
    let codebooks = bits.read(8)? + 1;
    for _ in 0..codebooks {
        // A pattern that the decoder checks.
        bits.skip(24)?;
        let dimensions = bits.read(16)?;
        let entries = bits.read(24)?;
        values += entries * dimensions;
        all_entries += entries;
        if entries * dimensions == 0 || values > MOST_VALUES || all_entries > MOST_ENTRIES {
            return None;
        }
        skip_codeword_lengths(&mut bits, entries)?;
        skip_lookup_table(&mut bits, entries, dimensions)?;
    }
    Some(())
}

fn skip_codeword_lengths(bits: &mut Bits, entries: u64) -> Option<()> {
    let is_ordered = bits.read_flag()?;
    if is_ordered {
        let shortest = bits.read(5)? + 1;
        let mut left = entries;
        for _ in shortest..=LONGEST_CODEWORD {
            let of_this_length = bits.read(left.ilog2() + 1)?;
            left = left.checked_sub(of_this_length)?;
            if left == 0 {
                return Some(());
            }
        }
        return None;
    }
    let is_sparse = bits.read_flag()?;
    for _ in 0..entries {
        let is_used = if is_sparse { bits.read_flag()? } else { true };
        if is_used {
            bits.skip(5)?;
        }
    }
    Some(())
}

fn skip_lookup_table(bits: &mut Bits, entries: u64, dimensions: u64) -> Option<()> {
    let kind = bits.read(4)?;
    let values = match kind {
        0 => return Some(()),
        1 => whole_root(entries, dimensions as u32),
        _ => entries * dimensions,
    };
    // The least value, and the step.
    bits.skip(64)?;
    let bits_each = bits.read(4)? + 1;
    // A flag comes before the values.
    bits.skip(1 + values * bits_each)
}

/// The greatest whole number whose power of this `degree` is at most `number`.
fn whole_root(number: u64, degree: u32) -> u64 {
    let fits = |root: &u64| root.checked_pow(degree).is_some_and(|power| power <= number);
    (1..=number).take_while(fits).last().unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A header of these values, each of so many bits.
    fn packet(fields: &[(u64, usize)]) -> Vec<u8> {
        let fields = [(0, SIGNATURE_BITS)].into_iter().chain(fields.iter().copied());
        let bits: Vec<_> =
            fields.flat_map(|(value, count)| (0..count).map(move |at| (value >> at) & 1)).collect();
        let byte = |bits: &[u64]| bits.iter().rev().fold(0, |byte, &bit| byte << 1 | bit as u8);
        bits.chunks(8).map(byte).collect()
    }

    /// One ordered codebook, with room for a small table.
    fn setup(dimensions: u64, entries: u64) -> Vec<u8> {
        let count_bits = entries.ilog2() as usize + 1;
        let head = [(0, 8), (0, 24), (dimensions, 16), (entries, 24), (1, 1), (0, 5)];
        let rest = [(entries, count_bits), (1, 4), (0, 64), (0, 4), (0, 1), (0, 60)];
        packet(&[head, rest].concat())
    }

    #[test]
    fn a_header_that_claims_more_than_it_holds_or_than_any_encoder_writes_is_refused() {
        let comments = |count| packet(&[(0, 32), (count, 32), (1, 32), (0, 8)]);
        assert!(has_possible_sizes(&comments(1), &setup(2, 4)));
        assert!(!has_possible_sizes(&comments(u32::MAX.into()), &setup(2, 4)));
        assert!(!has_possible_sizes(&comments(1), &setup(60_000, 400_000)));
        assert!(!has_possible_sizes(&comments(1), &setup(5, 1_000_000)));
        assert!(!has_possible_sizes(&comments(1), &setup(0, 4)));
    }
}
