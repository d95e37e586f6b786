//! A bot of your own beside the built-in solver: `cargo run --no-default-features --example bot`.

use silk2048::solver::{Level, Solver, Weights};
use silk2048::{Board, Direction, Game, Size};

/// Takes the move that leaves the most cells empty.
fn roomiest(board: &Board) -> Option<Direction> {
    let room = |direction| Some((direction, board.slide(direction)?.board.empty_cells().count()));
    Direction::ALL.into_iter().filter_map(room).max_by_key(|&(_, room)| room).map(|(direction, _)| direction)
}

fn score(choose: impl Fn(&Board) -> Option<Direction>) -> u64 {
    let mut game = Game::new(Size::default(), 7);
    while let Some(direction) = choose(game.board()) {
        game.play(direction);
    }
    game.score()
}

fn main() {
    let solver = Solver::new(Weights::built_in());
    println!("Your bot scores {}.", score(roomiest));
    println!("The solver scores {}.", score(|board| solver.advise(board, Level::Fast).best()));
}
