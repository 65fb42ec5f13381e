//! A network with one small hidden layer. It uses no fused or library arithmetic, so every machine gets the same bits.

use super::estimate::Features;

pub const HIDDEN: usize = 16;
pub const COUNTS: usize = 30;
/// Two kinds of plane, each with none to four or more stones of each side.
const PLANE_STATES: usize = 2 * 5 * 5;

// The rows of weights: one for each count and each plane state, then these.
pub const BIASES: usize = COUNTS + PLANE_STATES;
pub const OUTPUTS: [usize; 2] = [BIASES + 1, BIASES + 2];
pub const OUTPUT_BIASES: usize = BIASES + 3;
pub const ROWS: usize = BIASES + 4;

pub type Layer = [f32; HIDDEN];

#[repr(align(64))]
pub struct Network(pub [Layer; ROWS]);

impl Network {
    /// The hidden layer, before negative values are cut off.
    #[inline(always)]
    pub fn hidden(&self, features: &Features) -> Layer {
        // Two sums, so that an addition need not wait for the one before.
        let (mut even, mut odd) = (self.0[BIASES], [0.0; HIDDEN]);
        for (rows, counts) in self.0.as_chunks::<2>().0.iter().zip(features.counts.as_chunks::<2>().0) {
            add(&mut even, &rows[0], counts[0].into());
            add(&mut odd, &rows[1], counts[1].into());
        }
        for states in features.planes.as_chunks::<2>().0 {
            add(&mut even, &self.0[COUNTS + usize::from(states[0])], 1.0);
            add(&mut odd, &self.0[COUNTS + usize::from(states[1])], 1.0);
        }
        add(&mut even, &odd, 1.0);
        even
    }

    #[inline(always)]
    pub fn output(&self, hidden: &Layer, output: usize) -> f32 {
        let mut terms = self.0[OUTPUTS[output]];
        for (term, &unit) in terms.iter_mut().zip(hidden) {
            *term *= if unit > 0.0 { unit } else { 0.0 };
        }
        for half in [8, 4, 2, 1] {
            for unit in 0..half {
                terms[unit] += terms[unit + half];
            }
        }
        terms[0] + self.0[OUTPUT_BIASES][output]
    }
}

#[inline(always)]
fn add(sums: &mut Layer, row: &Layer, times: f32) {
    for unit in 0..HIDDEN {
        sums[unit] += row[unit] * times;
    }
}
