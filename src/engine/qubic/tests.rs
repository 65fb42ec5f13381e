//! The fast parts against slow twins that know only the rules.

use std::collections::{HashMap, HashSet};

use super::blockade::Blockade;
use super::board::Tables;
use super::estimate::Estimator;
use super::forcing::{ANY_LENGTH, Forcing};
use super::node::Node;
use super::prover::replays;
use super::search::{Search, Shared};
use super::table::Table;
use super::tactics::{defences, forcing_win};
use crate::engine::bits::Bits;
use crate::engine::budget::Budget;
use crate::engine::lanes::{Detected, Portable, with_lanes};
use crate::engine::random::Random;
use crate::engine::{Limits, Solver, Value};
use crate::game::{CellSet, Game, Player, Position, Settings, Variant};

fn position(moves: &str) -> Position {
    Game::from_list(Settings::new(Variant::Qubic), moves).unwrap().position()
}

/// The positions of random games in which threats are blocked.
fn random_positions(games: usize) -> Vec<Position> {
    let random = &mut Random::new(7);
    let mut next = |position: &Position| {
        let blocks = position.completing_cells(position.to_move().other());
        let cell = if blocks.is_empty() { position.free() } else { blocks }.iter().max_by_key(|_| random.next())?;
        position.play(cell).ok().filter(|next| !next.is_over())
    };
    (0..games).flat_map(|_| std::iter::successors(Some(position("")), &mut next).collect::<Vec<_>>()).collect()
}

fn threats(mine: u64, theirs: u64) -> u64 {
    let gaps = Tables::get().lines.iter().map(|line| line & !mine);
    gaps.filter(|gap| gap.count_ones() == 1).fold(0, |all, gap| all | gap) & !theirs
}

/// The fewest threats that win, trying every order of them, breadth first. An error if there are too many to try.
fn fewest_threats(start: Node) -> Result<Option<usize>, ()> {
    let mut layer = HashSet::from([start.stones()]);
    for length in 0.. {
        if layer.is_empty() || layer.iter().any(|&[mine, theirs]| threats(mine, theirs) != 0) {
            return Ok((!layer.is_empty()).then_some(length));
        }
        if layer.len() > 1000 {
            break;
        }
        let after_a_threat = |[mine, theirs]: [u64; 2]| {
            let twos = Tables::get().lines.iter().filter(|&line| line & theirs == 0 && (line & mine).count_ones() == 2);
            let after = Bits(twos.fold(0, |all, line| all | line) & !mine).map(move |cell| mine | 1 << cell);
            let safe = after.filter(move |&mine| threats(theirs, mine) == 0);
            safe.map(move |mine| [mine, theirs | 1 << threats(mine, theirs).trailing_zeros()])
        };
        layer = layer.into_iter().flat_map(after_a_threat).collect();
    }
    Err(())
}

#[test]
fn the_forcing_search_finds_exactly_the_shortest_wins() {
    let mut long_wins = 0;
    for position in random_positions(150) {
        if let Ok(fewest) = fewest_threats(Node::new(&position, position.to_move())) {
            let found = forcing_win(&position, position.to_move(), ANY_LENGTH).map(|win| win.threats.len());
            assert_eq!(found, fewest, "{position:?}");
            long_wins += usize::from(found > Some(4));
        }
    }
    assert!(long_wins > 50, "{long_wins}");
}

#[test]
fn a_forcing_win_can_be_played_through() {
    for start in random_positions(60) {
        let Some(win) = forcing_win(&start, start.to_move(), ANY_LENGTH) else { continue };
        let mut position = start;
        for (threat, block) in win.threats {
            position = position.play(threat).unwrap();
            assert!(position.completing_cells(start.to_move()).contains(block));
            assert!(position.completing_cells(position.to_move()).is_empty());
            position = position.play(block).unwrap();
        }
        assert!(position.completing_cells(start.to_move()).contains(win.finish));
    }
}

#[test]
fn zones_drop_no_defence() {
    for position in random_positions(60) {
        for length in [1, 3, ANY_LENGTH] {
            let holds = |next: &Position| next.is_over() || forcing_win(next, next.to_move(), length).is_none();
            let each: CellSet = position.successors().filter(|(_, next)| holds(next)).map(|(cell, _)| cell).collect();
            assert_eq!(defences(&position, length), each, "{position:?}");
        }
    }
}

#[test]
fn a_sequence_still_wins_after_any_move_outside_its_zone() {
    // In the first position, O's 122 touches no line of X's sequence, but turns a forced block into a threat.
    let tables = Tables::get();
    for position in [position("000 211 100 022 210 013 221 331 223")].into_iter().chain(random_positions(60)) {
        let node = Node::new(&position, position.to_move().other());
        let (attacker, defender) = node.sides::<Portable>(tables);
        let quiet = attacker.threats(&defender) | defender.threats(&attacker) == 0;
        if let Some(win) = Forcing::new().find(&attacker, &defender, ANY_LENGTH, u64::MAX).filter(|_| quiet) {
            assert!(Bits(node.free() & !win.zone).all(|cell| replays(
                tables,
                attacker,
                defender.with(tables, cell),
                &win
            )));
        }
    }
}

#[test]
fn the_hasty_search_finds_true_wins_and_misses_few() {
    let (tables, mut found, mut missed) = (Tables::get(), 0, 0);
    for position in random_positions(150) {
        let (attacker, defender) = Node::new(&position, position.to_move()).sides::<Portable>(tables);
        match Forcing::hasty().find(&attacker, &defender, ANY_LENGTH, u64::MAX) {
            Some(win) => {
                assert!(attacker.threats(&defender) != 0 || replays(tables, attacker, defender, &win), "{position:?}");
                found += 1;
            }
            None => missed += usize::from(forcing_win(&position, position.to_move(), ANY_LENGTH).is_some()),
        }
    }
    assert!(found > 500 && missed * 50 < found, "{found} {missed}");
}

/// Whether the side to move can take all the cells of one of `gaps`, if the other side only blocks.
fn fills_a_line(mut gaps: Vec<u64>, known: &mut HashMap<Vec<u64>, bool>) -> bool {
    gaps.sort_unstable();
    if let Some(&fills) = known.get(&gaps) {
        return fills;
    }
    let cells = |gaps: &[u64]| Bits(gaps.iter().fold(0, |all, gap| all | gap));
    let fills = cells(&gaps).any(|played| {
        let left: Vec<u64> = gaps.iter().map(|gap| gap & !(1 << played)).collect();
        let urgent = left.iter().find(|gap| gap.count_ones() == 1).map(std::slice::from_ref);
        left.contains(&0)
            || cells(urgent.unwrap_or(&left)).all(|block| fills_a_line(unblocked(&left, 1 << block), known))
    });
    known.insert(gaps, fills);
    fills
}

fn unblocked(gaps: &[u64], blocks: u64) -> Vec<u64> {
    gaps.iter().copied().filter(|gap| gap & blocks == 0).collect()
}

#[test]
fn a_blockade_is_claimed_only_where_the_attacker_cannot_fill_a_line() {
    let (tables, random, known) = (Tables::get(), &mut Random::new(3), &mut HashMap::new());
    let (mut blockade, mut hard_claims, mut wins) = (Blockade::new(), 0, 0);
    for _ in 0..600 {
        let mut node = Node { attacker: 0, defender: 0, attacker_moves: true };
        let gaps = |node: Node| -> Vec<u64> {
            unblocked(&tables.lines, node.defender).iter().map(|line| line & !node.attacker).collect()
        };
        while gaps(node).len() > 8 {
            node.defender |= 1 << random.below(64);
        }
        for _ in 0..20 + random.below(40) {
            let more = Node { attacker: node.attacker | node.free() & 1 << random.below(64), ..node };
            node = if threats(more.attacker, more.defender) == 0 { more } else { node };
        }
        let (attacker, defender) = node.sides::<Portable>(tables);
        let (holds, fills) = (blockade.holds(&attacker, &defender), fills_a_line(gaps(node), known));
        assert!(!(holds && fills), "{node:?}");
        if let Some(block) = blockade.first_move(&attacker, &defender) {
            assert!(block.count_ones() <= 1 && !fills_a_line(unblocked(&gaps(node), block), known), "{node:?}");
        }
        let past_erdos_and_selfridge = gaps(node).iter().map(|gap| 16 >> gap.count_ones()).sum::<u32>() >= 8;
        hard_claims += usize::from(holds && past_erdos_and_selfridge);
        wins += usize::from(fills);
    }
    assert!(hard_claims > 100 && wins > 100, "{hard_claims} {wins}");
}

#[test]
fn every_instruction_set_searches_alike() {
    let limits = Limits::none();
    for moves in ["221 030 121 033", "300 221 303 111 112 121 321 331 001 330 000 333 332 101 131 002 033 122"] {
        let run = |detected| {
            let (table, budget) = (Table::new(1 << 24), Budget::new(&limits));
            let shared = Shared::new(&table, Estimator::shipped(), &budget, 1);
            with_lanes!(detected, V => {
                let mut search = Search::<V>::new(&shared);
                let entry = search.run(Node::new(&position(moves), Player::X).key(), 3000);
                (entry.numbers, entry.moves, search.nodes())
            })
        };
        let results: Vec<_> = Detected::all().map(run).collect();
        assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
    }
}

#[test]
fn a_lost_position_is_answered_by_a_block() {
    let solution = Solver::new().solve(&position("100 333 200 132 010 213 020 322 000"), &Limits::none()).unwrap();
    assert_eq!(solution.value(), Value::Loss);
    assert!(["300", "030"].contains(&solution.best().unwrap().to_string().as_str()));
}
