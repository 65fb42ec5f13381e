//! The board as a person sees it. Marks differ in shape as well as in colour, so nothing depends on colour.

use anstyle::{AnsiColor, Style};
use voxo::game::{Cell, CellSet, Player, Position};

use super::Layout;

const FAINT: Style = Style::new().dimmed();

/// The columns that one cell takes.
const CELL_WIDTH: usize = 3;

pub struct Board {
    pub position: Position,
    pub last_move: Option<Cell>,
    /// The cells of the lines that the last move scored.
    pub lit: CellSet,
}

pub fn style(player: Player) -> Style {
    match player {
        Player::X => AnsiColor::Red,
        Player::O => AnsiColor::Cyan,
    }
    .on_default()
    .bold()
}

impl Board {
    /// Without a `layout`, the layers stand side by side if the window is wide enough for that.
    pub fn draw(&self, layout: Option<Layout>, columns: Option<usize>) -> String {
        let layers = usize::from(self.size());
        let fits = columns.is_none_or(|columns| layers * (layers * CELL_WIDTH + 3) < columns);
        match layout.unwrap_or(if fits { Layout::Side } else { Layout::Stacked }) {
            Layout::Side => self.side_by_side(),
            Layout::Stacked => self.stacked(),
        }
        .join("\n")
    }

    fn side_by_side(&self) -> Vec<String> {
        let across = |piece: &dyn Fn(u8) -> String| (0..self.size()).map(piece).collect::<Vec<_>>().join(" ");
        let width = usize::from(self.size()) * CELL_WIDTH + 2;
        let mut lines = vec![
            format!("  {}", across(&|z| format!("{:^width$}", format!("layer {z}")))),
            format!("  {}", across(&|_| self.column_numbers())),
            format!("  {}", across(&|_| self.rule('┌', '┐'))),
        ];
        lines.extend((0..self.size()).map(|y| format!("{y} {}", across(&|z| self.row(y, z)))));
        lines.push(format!("  {}", across(&|_| self.rule('└', '┘'))));
        lines
    }

    /// Neighbouring layers share a rule, so that four of them and the prompt fit in 24 rows.
    fn stacked(&self) -> Vec<String> {
        let mut lines = vec![format!("  {}", self.column_numbers())];
        for z in 0..self.size() {
            lines.push(format!("  {}", if z == 0 { self.rule('┌', '┐') } else { self.rule('├', '┤') }));
            let label = |y| if y == 0 { format!(" layer {z}") } else { String::new() };
            lines.extend((0..self.size()).map(|y| format!("{y} {}{}", self.row(y, z), label(y))));
        }
        lines.push(format!("  {}", self.rule('└', '┘')));
        lines
    }

    fn size(&self) -> u8 {
        self.position.variant().size()
    }

    fn column_numbers(&self) -> String {
        format!(" {} ", (0..self.size()).map(|x| format!("{x:^CELL_WIDTH$}")).collect::<String>())
    }

    fn rule(&self, left: char, right: char) -> String {
        format!("{FAINT}{left}{}{right}{FAINT:#}", "─".repeat(usize::from(self.size()) * CELL_WIDTH))
    }

    fn row(&self, y: u8, z: u8) -> String {
        let cells: String = (0..self.size()).filter_map(|x| Cell::new(x, y, z)).map(|cell| self.cell(cell)).collect();
        format!("{FAINT}│{FAINT:#}{cells}{FAINT}│{FAINT:#}")
    }

    fn cell(&self, cell: Cell) -> String {
        let Some(player) = self.position.at(cell) else { return format!("{FAINT} · {FAINT:#}") };
        let (style, left, right) = match (self.lit.contains(cell), self.last_move == Some(cell)) {
            (true, _) => (style(player).invert(), '*', '*'),
            (false, true) => (style(player), '[', ']'),
            (false, false) => (style(player), ' ', ' '),
        };
        format!("{style}{left}{player}{right}{style:#}")
    }
}

#[cfg(test)]
mod tests {
    use voxo::game::{Game, Settings, Variant};

    use super::*;

    fn drawn(moves: &str, columns: usize) -> String {
        let game = Game::from_list(Settings::new(Variant::Qubic), moves).unwrap();
        let lit = game.winning_lines().first().map_or(CellSet::EMPTY, |line| line.cells());
        let last_move = game.turns().last().map(|turn| turn.played().cell());
        let board = Board { position: game.position(), last_move, lit };
        anstream::adapter::strip_str(&board.draw(None, Some(columns))).to_string()
    }

    #[test]
    fn the_last_move_and_the_winning_line_show_without_colour() {
        let playing = drawn("000 031", 80);
        assert!(playing.contains("3 │ ·  ·  ·  · │ │[O] ·  ·  · │"), "{playing}");
        let won = drawn("000 100 111 200 222 300 333", 80);
        assert!(won.contains("0 │*X* O  O  O │"), "{won}");
        assert_eq!(won.matches("*X*").count(), 4);
    }

    #[test]
    fn the_board_fits_any_window_from_24_by_24() {
        for columns in 24..=80 {
            let board = drawn("000", columns);
            assert!(board.lines().all(|line| line.chars().count() <= columns), "{columns} columns:\n{board}");
            assert!(board.lines().count() <= 22);
        }
    }
}
