use proptest::prelude::*;
use silk2048::{Direction, Game};

use crate::support::{any_direction, cases, circled, size};

#[test]
fn undo_restores_the_score_and_the_same_move_gives_the_same_spawn() {
    let mut game = circled(4, 3, 40);
    let last = game.moves().last().unwrap();
    let undone = game.undo().unwrap();
    assert_eq!((game.board(), game.score()), (circled(4, 3, 39).board(), circled(4, 3, 39).score()));

    // Trying another move first must not reroll it either.
    assert!(Direction::ALL.into_iter().any(|other| other != last && game.play(other).is_some()));
    game.undo();
    assert_eq!(game.play(last), Some(undone));
}

#[test]
fn seeking_lands_on_the_played_position_on_both_sides_of_every_page() {
    let mut game = circled(8, 1, 4200);
    for moves in [0, 31, 32, 33, 2047, 2048, 2049, 4096, 4200, 1] {
        game.seek(moves);
        let played = circled(8, 1, moves);
        assert_eq!(
            (game.board(), game.score(), game.moves_ahead()),
            (played.board(), played.score(), 4200 - moves)
        );
    }
    game.seek(usize::MAX);
    assert_eq!(game.moves_played(), 4200);
}

#[derive(Clone, Debug)]
enum Step {
    Play(Direction),
    Undo,
    Redo,
    Seek(usize),
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        12 => any_direction().prop_map(Step::Play),
        3 => Just(Step::Undo),
        2 => Just(Step::Redo),
        1 => (0..120_usize).prop_map(Step::Seek),
    ]
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn any_mix_of_steps_equals_playing_the_moves_that_remain(
        side in 2..=5_usize, seed: u64, steps in prop::collection::vec(any_step(), 0..250),
    ) {
        let (mut game, mut line, mut cursor) = (Game::new(size(side), seed), Vec::new(), 0_usize);
        for step in steps {
            cursor = match step {
                Step::Play(way) if game.play(way).is_none() => cursor,
                Step::Play(way) => {
                    if line.get(cursor) != Some(&way) {
                        line.splice(cursor.., [way]);
                    }
                    cursor + 1
                }
                Step::Undo => cursor - usize::from(game.undo().is_some()),
                Step::Redo => cursor + usize::from(game.redo().is_some()),
                Step::Seek(target) => {
                    game.seek(target);
                    target.min(line.len())
                }
            };
            prop_assert_eq!((game.moves_played(), game.moves_ahead()), (cursor, line.len() - cursor));
        }
        prop_assert!(game.moves().eq(line.iter().copied()));
        let mut straight = Game::new(size(side), seed);
        prop_assert!(line[..cursor].iter().all(|&way| straight.play(way).is_some()));
        prop_assert_eq!((game.board(), game.score()), (straight.board(), straight.score()));
    }
}
