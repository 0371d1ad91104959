//! A small value network: sparse inputs, two hidden layers, one output.

use std::sync::LazyLock;

use rand::{Rng, RngExt};

use super::features::INPUTS;
use crate::rules::Mode;

/// The units in the first hidden layer, and in the second.
const WIDE: usize = 96;
const NARROW: usize = 32;
/// A weight is stored as a 16-bit whole number of these parts of 1.
const STORED_PARTS: f32 = 4096.0;

/// The weights. The first layer needs no bias, since some inputs of each block are always on.
#[derive(Clone)]
pub struct Network {
    first: Vec<[f32; WIDE]>,
    second: [[f32; NARROW]; WIDE],
    second_bias: [f32; NARROW],
    output: [f32; NARROW],
}

/// One pass through the network, kept for learning from it.
pub struct Activation {
    wide: [f32; WIDE],
    narrow: [f32; NARROW],
    pub value: f32,
}

impl Network {
    /// The network that the game ships for this mode.
    pub fn trained(mode: Mode) -> &'static Self {
        static TWO: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(INPUTS, include_bytes!("weights/2v2.bin")));
        static ONE: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(INPUTS, include_bytes!("weights/1v1.bin")));
        match mode {
            Mode::TwoVsTwo => &TWO,
            Mode::OneVsOne => &ONE,
        }
    }

    fn zeroed(inputs: usize) -> Self {
        Self {
            first: vec![[0.0; WIDE]; inputs],
            second: [[0.0; NARROW]; WIDE],
            second_bias: [0.0; NARROW],
            output: [0.0; NARROW],
        }
    }

    /// A network that knows nothing yet.
    pub fn random(inputs: usize, rng: &mut impl Rng) -> Self {
        let mut network = Self::zeroed(inputs);
        let mut scatter = |weights: &mut [f32], spread: f32| {
            weights.fill_with(|| (rng.random::<f32>() * 2.0 - 1.0) * spread);
        };
        scatter(network.first.as_flattened_mut(), 0.05);
        scatter(network.second.as_flattened_mut(), 0.25);
        scatter(&mut network.output, 0.4);
        network
    }

    fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let layers = self.first.iter_mut().flatten().chain(self.second.iter_mut().flatten());
        layers.chain(&mut self.second_bias).chain(&mut self.output)
    }

    pub fn from_bytes(inputs: usize, bytes: &[u8]) -> Self {
        let mut network = Self::zeroed(inputs);
        let (pairs, _) = bytes.as_chunks();
        for (weight, &stored) in network.weights().zip(pairs) {
            *weight = f32::from(i16::from_le_bytes(stored)) / STORED_PARTS;
        }
        network
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.weights()
            .flat_map(|weight| ((*weight * STORED_PARTS).round() as i16).to_le_bytes())
            .collect()
    }

    #[inline]
    pub fn activate(&self, features: &[u16]) -> Activation {
        // Half a row at a time fits the registers of the oldest 64-bit processors.
        const HALF: usize = WIDE / 2;
        let mut wide = [0.0; WIDE];
        let (halves, _) = wide.as_chunks_mut::<HALF>();
        for (half, sums) in halves.iter_mut().enumerate() {
            let mut sum = [0.0; HALF];
            for &input in features {
                let (row, _) = self.first[usize::from(input)].as_chunks();
                add_scaled(&mut sum, &row[half], 1.0);
            }
            *sums = sum;
        }
        let mut narrow = self.second_bias;
        for unit in Firing::of(&wide).units() {
            add_scaled(&mut narrow, &self.second[unit], wide[unit]);
        }
        let narrow = narrow.map(|sum| if sum > 0.0 { sum } else { 0.0 });
        Activation { wide, narrow, value: dot(&narrow, &self.output) }
    }

    /// Moves the output for these features by gradient descent. `step` is the error times the
    /// learning rate.
    pub fn learn(&mut self, features: &[u16], activation: &Activation, step: f32) {
        let Activation { wide, narrow, .. } = activation;
        let narrow_step: [f32; NARROW] =
            std::array::from_fn(
                |unit| if narrow[unit] > 0.0 { step * self.output[unit] } else { 0.0 },
            );
        add_scaled(&mut self.output, narrow, step);
        add_scaled(&mut self.second_bias, &narrow_step, 1.0);

        let mut wide_step = [0.0; WIDE];
        for unit in Firing::of(wide).units() {
            wide_step[unit] = dot(&self.second[unit], &narrow_step);
            add_scaled(&mut self.second[unit], &narrow_step, wide[unit]);
        }
        for &input in features {
            add_scaled(&mut self.first[usize::from(input)], &wide_step, 1.0);
        }
    }
}

/// The units of the wide layer that are above zero.
struct Firing {
    list: [u8; Self::ROOM],
    count: usize,
}

impl Firing {
    /// A power of two above `WIDE`, so that an index modulo it needs no check of its bounds.
    const ROOM: usize = 128;

    /// Every unit is written, and only one that fires is counted. A branch would be mispredicted
    /// half the time.
    #[inline]
    fn of(wide: &[f32; WIDE]) -> Self {
        let mut list = [0; Self::ROOM];
        let mut count = 0;
        for (unit, &sum) in wide.iter().enumerate() {
            list[count % Self::ROOM] = unit as u8;
            count += usize::from(sum > 0.0);
        }
        Self { list, count }
    }

    #[inline]
    fn units(&self) -> impl Iterator<Item = usize> {
        self.list[..self.count].iter().map(|&unit| usize::from(unit))
    }
}

#[inline]
fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight * scale;
    }
}

/// Summed in lanes, in a fixed order, so that it vectorises and is the same on every processor.
#[inline]
fn dot(left: &[f32; NARROW], right: &[f32; NARROW]) -> f32 {
    let mut lanes = [0.0; 4];
    let (left, _) = left.as_chunks::<4>();
    let (right, _) = right.as_chunks::<4>();
    for (left, right) in left.iter().zip(right) {
        lanes = std::array::from_fn(|lane| lanes[lane] + left[lane] * right[lane]);
    }
    lanes.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_weights_fit_the_inputs() {
        let stored: [&[u8]; 2] =
            [include_bytes!("weights/2v2.bin"), include_bytes!("weights/1v1.bin")];
        for (mode, bytes) in Mode::ALL.into_iter().zip(stored) {
            assert!(Network::trained(mode).clone().into_bytes() == bytes, "{mode} needs training");
        }
    }
}
