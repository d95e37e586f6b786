//! A board as lines of text.

use crossterm::style::{Color, Stylize, available_color_count};
use silk2048::look::{Palette, Rgb, tile_label};
use silk2048::{Board, Cell};

/// Aligned numbers, which read back as a board.
pub fn plain(board: &Board) -> String {
    let width = board.largest().map_or(1, |tile| tile.to_string().len());
    let cell =
        |&value: &u64| if value == 0 { format!("{:>width$}", ".") } else { format!("{value:>width$}") };
    let row = |values: &Vec<u64>| values.iter().map(cell).collect::<Vec<_>>().join("  ");
    board.rows().iter().map(row).collect::<Vec<_>>().join("\n")
}

/// Coloured tiles, as large as fit in `columns` by `lines`.
pub fn coloured(board: &Board, palette: &Palette, columns: usize, lines: usize) -> Vec<String> {
    let size = board.size();
    let width = (columns / size.columns()).clamp(4, 8);
    let height = if lines >= size.rows() * 3 { 3 } else { 1 };
    let draw_cell = |cell: Cell, labelled: bool| {
        let (label, ink, fill) = match board.get(cell) {
            Some(tile) => (tile_label(tile, width - 2), palette.label(tile), palette.fill(tile)),
            None => ("·".to_owned(), palette.muted, palette.board),
        };
        let label = if labelled { label.as_str() } else { "" };
        format!("{label:^width$}").with(colour(ink)).on(colour(fill)).bold().to_string()
    };
    let draw_line = |line: usize| {
        let labelled = line % height == height / 2;
        (0..size.columns()).map(|column| draw_cell(Cell { row: line / height, column }, labelled)).collect()
    };
    (0..size.rows() * height).map(draw_line).collect()
}

fn colour(Rgb([r, g, b]): Rgb) -> Color {
    if available_color_count() > 256 {
        return Color::Rgb { r, g, b };
    }
    // The six levels of the 256-colour cube are 0, then 95 to 255 in steps of 40.
    let level = |channel: u8| channel.saturating_sub(35) / 40;
    Color::AnsiValue(16 + 36 * level(r) + 6 * level(g) + level(b))
}
