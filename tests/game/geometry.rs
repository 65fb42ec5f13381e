//! Lines and symmetries, against methods that share nothing with the library's.

use std::collections::{BTreeSet, HashSet};

use voxo::game::{Cell, CellSet, Variant};

/// Every set of `size` cells from `cells`, each in ascending order.
pub fn subsets(cells: &[Cell], size: u8) -> Vec<Vec<Cell>> {
    (0..size).fold(vec![Vec::new()], |starts, _| {
        let longer = |start: &Vec<Cell>| {
            let later = cells.iter().filter(|&cell| start.last().is_none_or(|last| last < cell));
            later.map(|&cell| [start.as_slice(), &[cell]].concat()).collect::<Vec<_>>()
        };
        starts.iter().flat_map(longer).collect()
    })
}

/// Whether ascending cells go in equal steps through space.
pub fn is_straight(row: &[Cell]) -> bool {
    let step = |pair: &[Cell]| [Cell::x, Cell::y, Cell::z].map(|axis| axis(pair[1]) as i8 - axis(pair[0]) as i8);
    row.windows(2).all(|pair| step(pair) == step(row))
}

fn cells(variant: Variant) -> Vec<Cell> {
    variant.cells().iter().collect()
}

#[test]
fn the_lines_are_exactly_the_straight_sets_of_cells_in_ascending_order() {
    for (variant, cell_count, line_count) in [(Variant::Qubic, 64, 76), (Variant::Points, 27, 49)] {
        let mut straight = subsets(&cells(variant), variant.size());
        straight.retain(|row| is_straight(row));
        let lines: Vec<Vec<_>> = variant.lines().iter().map(|line| line.cells().iter().collect()).collect();
        assert_eq!(lines, straight);
        assert_eq!((variant.cells().len(), lines.len()), (cell_count, line_count));
    }
}

#[test]
fn each_cell_knows_the_lines_through_it() {
    for (variant, name, count) in [
        (Variant::Qubic, "000", 7),
        (Variant::Qubic, "121", 7),
        (Variant::Qubic, "100", 4),
        (Variant::Points, "111", 13),
        (Variant::Points, "202", 7),
        (Variant::Points, "110", 5),
        (Variant::Points, "100", 4),
        (Variant::Points, "333", 0),
    ] {
        let (cell, through) = (crate::cell(name), variant.lines_through(crate::cell(name)));
        assert_eq!(through.len(), count, "{variant} {name}");
        assert!(through.iter().all(|line| line.cells().contains(cell)));
    }
}

#[test]
fn qubic_has_48_rows_24_diagonals_and_4_lines_between_far_corners() {
    let lines = Variant::Qubic.lines();
    assert_eq!([1, 2, 3].map(|axes| lines.iter().filter(|line| line.axes() == axes).count()), [48, 24, 4]);
    assert_eq!(lines.iter().filter(|line| line.crosses_layers()).count(), 36);
}

/// Adds every way to finish `images` such that two cells share a line exactly when their images do.
fn find_rearrangements(variant: Variant, cells: &[Cell], images: &mut Vec<Cell>, found: &mut BTreeSet<Vec<Cell>>) {
    let Some(&source) = cells.get(images.len()) else {
        found.insert(images.clone());
        return;
    };
    let seen_from = |cell| variant.lines_through(cell).iter().fold(CellSet::EMPTY, |seen, line| seen | line.cells());
    let before = seen_from(source);
    for &image in cells {
        let after = seen_from(image);
        let agrees = |(&cell, &other): (&Cell, &Cell)| other != image && before.contains(cell) == after.contains(other);
        if before.len() == after.len() && cells.iter().zip(images.iter()).all(agrees) {
            images.push(image);
            find_rearrangements(variant, cells, images, found);
            images.pop();
        }
    }
}

#[test]
fn the_symmetries_are_exactly_those_that_a_blind_search_finds() {
    for (variant, count) in [(Variant::Qubic, 192), (Variant::Points, 48)] {
        // The cells on most lines come first, for they cut the search soonest.
        let mut cells = cells(variant);
        cells.sort_by_key(|&cell| std::cmp::Reverse(variant.lines_through(cell).len()));
        let mut searched = BTreeSet::new();
        find_rearrangements(variant, &cells, &mut Vec::new(), &mut searched);

        let symmetries = variant.symmetries();
        let listed = symmetries.iter().map(|symmetry| cells.iter().map(|&cell| symmetry.cell(cell)).collect());
        assert_eq!(listed.collect::<BTreeSet<Vec<_>>>(), searched);
        assert_eq!((symmetries.len(), searched.len()), (count, count));
    }
}

#[test]
fn every_symmetry_keeps_the_lines_and_can_be_undone() {
    for &variant in Variant::ALL {
        let lines: HashSet<_> = variant.lines().iter().map(|line| line.cells()).collect();
        assert!(variant.cells().iter().all(|cell| variant.symmetries()[0].cell(cell) == cell));
        for symmetry in variant.symmetries() {
            assert_eq!(lines.iter().map(|&line| symmetry.cells(line)).collect::<HashSet<_>>(), lines);
            assert!(variant.cells().iter().all(|cell| symmetry.inverse().cell(symmetry.cell(cell)) == cell));
        }
    }
}
