//! Fits the [`Estimator`] to the search that it steers.
//!
//! Each round deals games, searches their positions briefly with the networks of the round before, and takes the work
//! done plus the work still thought to remain as the figure to predict.

use super::board::Tables;
use super::estimate::{Estimator, Features};
use super::forcing::{ANY_LENGTH, Forcing};
use super::network::{BIASES, COUNTS, HIDDEN, Layer, Network, OUTPUT_BIASES, OUTPUTS, ROWS};
use super::node::Node;
use super::search::{Search, Shared};
use super::table::Table;
use crate::engine::Limits;
use crate::engine::bits::Bits;
use crate::engine::budget::Budget;
use crate::engine::lanes::{Lanes, vectorised, with_lanes};
use crate::engine::random::Random;

/// The logarithms at which the work to prove and to disprove count as endless.
const CEILINGS: [f32; 2] = [24.0, 16.0];

struct Sample {
    features: Features,
    attacker_moves: bool,
    /// The logarithms of the work to prove and to disprove.
    logs: [f32; 2],
}

/// The bytes of a fitted estimator. Each round is a number of games to deal and the nodes to spend on a position;
/// after it, `report` is told the number of samples and the mean errors.
pub fn train(rounds: &[(usize, u64)], mut report: impl FnMut(usize, [f32; 2])) -> Vec<u8> {
    let random = &mut Random::new(1);
    let mut estimator = Estimator([(); 2].map(|()| untrained(random)));
    let mut samples: Vec<Sample> = Vec::new();
    for &(games, nodes) in rounds {
        samples.retain(|_| random.chance(33));
        for _ in 0..games {
            with_lanes!(V => vectorised!(V, deal::<V>(&estimator, nodes, random, &mut samples)));
        }
        report(samples.len(), fit(&mut estimator, &samples, random));
    }
    estimator.0.iter().flat_map(|network| network.0.as_flattened()).flat_map(|weight| weight.to_le_bytes()).collect()
}

fn untrained(random: &mut Random) -> Network {
    let mut small = || (random.below(2001) as f32 - 1000.0) / 30_000.0;
    let mut network = Network([(); ROWS].map(|()| [(); HIDDEN].map(|()| small())));
    network.0[BIASES] = [1.0; HIDDEN];
    network.0[OUTPUT_BIASES] = [3.0; HIDDEN];
    network
}

/// Plays one game as the search might explore it, and labels the quiet positions on the way.
#[inline(always)]
fn deal<V: Lanes>(estimator: &Estimator, nodes: u64, random: &mut Random, samples: &mut Vec<Sample>) {
    let (tables, mut forcing) = (Tables::get(), Forcing::new());
    let mut node = Node { attacker: 0, defender: 0, attacker_moves: random.chance(70) };
    let whims = [1 + random.below(8), 1 + random.below(4)];
    loop {
        let (attacker, defender) = node.sides::<V>(tables);
        let (mover, waiter) = if node.attacker_moves { (&attacker, &defender) } else { (&defender, &attacker) };
        let (stones, must_block) = (node.free().count_zeros(), waiter.threats(mover));
        let forced = forcing.find(mover, waiter, ANY_LENGTH, 10_000).is_some();
        // The search never asks about an attacker with a forcing win; and the first few positions repeat.
        if !(forced && node.attacker_moves) && must_block == 0 && (stones > 5 || stones >= 3 && random.chance(30)) {
            let (features, logs) = (Features::new(tables, &attacker, &defender), label::<V>(estimator, node, nodes));
            samples.push(Sample { features, attacker_moves: node.attacker_moves, logs });
            if logs[0] >= CEILINGS[0] && logs[1] < 1.0 {
                return;
            }
        }
        let moves = match must_block {
            _ if forced => return,
            0 if node.attacker_moves && random.chance(20) => node.free(),
            0 => forcing.defences((waiter, mover), node.free(), (ANY_LENGTH, 1000)),
            _ => must_block,
        };
        let whim = if random.chance(8) { 30 } else { whims[usize::from(node.attacker_moves)] };
        let cost = |next: Node| {
            let (attacker, defender) = next.sides::<V>(tables);
            let numbers = estimator.guess(tables, attacker, defender, next.attacker_moves);
            let cost = if node.attacker_moves { numbers.fail.log2() } else { -numbers.succeed.log2() };
            (cost + (random.below(1000) * whim) as f32 / 1000.0, next)
        };
        match Bits(moves).map(|cell| node.after(cell)).map(cost).min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, next)) => node = next,
            None => return,
        }
    }
}

fn label<V: Lanes>(estimator: &Estimator, node: Node, nodes: u64) -> [f32; 2] {
    let limits = Limits::none();
    let (table, budget) = (Table::new(64 << 20), Budget::new(&limits));
    let shared = Shared::new(&table, estimator, &budget, 1);
    let mut search = Search::<V>::new(&shared);
    let numbers = search.run(node.key(), nodes).numbers;
    let left = if node.attacker_moves { [numbers.succeed, numbers.fail] } else { [numbers.fail, numbers.succeed] };
    [0, 1].map(|output| (search.nodes() as f32 + 1.0 + left[output]).log2().min(CEILINGS[output]))
}

/// Adam on the Huber loss. Returns the mean error of each output towards the end.
fn fit(estimator: &mut Estimator, samples: &[Sample], random: &mut Random) -> [f32; 2] {
    const BATCH: usize = 64;
    const BATCHES: usize = 12_000;
    let zeros = [[[0.0f32; HIDDEN]; ROWS]; 2];
    let (mut means, mut squares, mut errors) = (zeros, zeros, [0.0; 2]);
    for batch in 0..BATCHES {
        let mut gradients = zeros;
        for _ in 0..BATCH {
            let sample = &samples[random.below(samples.len() as u32) as usize];
            let turn = usize::from(sample.attacker_moves);
            let missed = add_gradient(&estimator.0[turn], sample, &mut gradients[turn]);
            errors = [0, 1].map(|output| errors[output] + (missed[output].abs() - errors[output]) / 20_000.0);
        }
        let rate = 0.004 * (1.0 - batch as f32 / BATCHES as f32) * (batch as f32 / 200.0).min(1.0);
        let weights = estimator.0.iter_mut().flat_map(|network| network.0.as_flattened_mut());
        let moments = means.iter_mut().flatten().flatten().zip(squares.iter_mut().flatten().flatten());
        for ((weight, gradient), (mean, square)) in weights.zip(gradients.iter().flatten().flatten()).zip(moments) {
            // The small terms keep unused rows out of the subnormal numbers, which are slow.
            *mean += 0.1 * (gradient + 1e-9 - *mean);
            *square += 0.005 * (gradient * gradient + 1e-6 - *square);
            *weight -= rate * *mean / square.sqrt();
        }
    }
    errors
}

fn add_gradient(network: &Network, sample: &Sample, gradient: &mut [Layer; ROWS]) -> [f32; 2] {
    let hidden = network.hidden(&sample.features);
    let errors = [0, 1].map(|output| network.output(&hidden, output) - sample.logs[output]);
    let mut back = [0.0; HIDDEN];
    // The work to prove steers the search more than the work to disprove.
    for (output, importance) in [1.0, 0.3].into_iter().enumerate() {
        let slope = errors[output].clamp(-1.5, 1.5) * importance;
        gradient[OUTPUT_BIASES][output] += slope;
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            gradient[OUTPUTS[output]][unit] += slope * hidden[unit];
            back[unit] += slope * network.0[OUTPUTS[output]][unit];
        }
    }
    let counts = sample.features.counts.iter().map(|&count| f32::from(count)).enumerate();
    let planes = sample.features.planes.iter().map(|&state| (COUNTS + usize::from(state), 1.0));
    for (row, input) in counts.chain(planes).chain([(BIASES, 1.0)]) {
        gradient[row].iter_mut().zip(back).for_each(|(sum, back)| *sum += back * input);
    }
    errors
}
