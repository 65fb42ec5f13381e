//! Proofs, without search, that the defender can block every line.

use super::board::{Side, Tables};
use crate::engine::bits::{Bits, lowest};
use crate::engine::lanes::Lanes;

/// Whether the attacker can never complete a line, if the defender plays well.
#[inline(always)]
pub fn holds<V: Lanes>(tables: &Tables, attacker: &Side<V>, defender: &Side<V>, attacker_moves: bool) -> bool {
    let open = tables.every_line::<V>().without(defender.one);
    let room = open.any() & !attacker.stones;
    // Every line is counted at each of its four cells.
    if open.counts().total() / 4 > 32 {
        return false;
    }
    // Erdős and Selfridge: a line that lacks k stones weighs 2^-k, and taking the heaviest cell keeps the sum down.
    let sixteenths = attacker.weights(tables, defender).total() / 4;
    sixteenths < if attacker_moves { 8 } else { 16 }
        || open.counts().total() / 2 <= room.count_ones() && can_pair(tables, attacker.stones, defender.stones)
}

/// Whether each open line can be given two free cells of its own. The defender then answers one with the other.
fn can_pair(tables: &Tables, attacker: u64, defender: u64) -> bool {
    let mut pairing = Pairing { line_of: [0; 64], taken: 0, seen: 0 };
    let mut open = tables.lines.iter().filter(|&line| line & defender == 0).map(|line| line & !attacker);
    open.all(|cells| pairing.assign(cells) && pairing.assign(cells))
}

/// A matching of lines to cells, grown along augmenting paths.
struct Pairing {
    /// For each taken cell, the free cells of the line that has it.
    line_of: [u64; 64],
    taken: u64,
    seen: u64,
}

impl Pairing {
    fn assign(&mut self, cells: u64) -> bool {
        self.seen = 0;
        self.augment(cells)
    }

    fn augment(&mut self, cells: u64) -> bool {
        let spare = cells & !self.taken;
        let unseen = cells & !self.seen;
        self.seen |= cells;
        let found =
            if spare == 0 { Bits(unseen).find(|&cell| self.augment(self.line_of[cell])) } else { Some(lowest(spare)) };
        if let Some(cell) = found {
            self.line_of[cell] = cells;
            self.taken |= 1 << cell;
        }
        found.is_some()
    }
}
