use std::num::NonZeroU16;

use super::{Trainer, Training};
use crate::game::Game;
use crate::rules::{Direction, Size};
use crate::solver::Weights;
use crate::solver::board::Packed;
use crate::solver::network::Features;
use crate::solver::search::Model;
use crate::solver::weights::Knowledge;

#[test]
fn a_packed_network_values_boards_as_the_trained_one_does() {
    let size = Size::new(3).unwrap();
    let mut trainer = Trainer::new(size).unwrap();
    trainer.train_round(200_000, 0.5, NonZeroU16::MIN);
    let file = trainer.pack_into(include_bytes!("../../../assets/weights/3x3.bin")).unwrap();
    let weights = Weights::from_bytes(&file).unwrap();
    let Some(Knowledge::Points(network)) = weights.of(size) else { panic!("3×3 has a points network") };

    let Training::Points(learner) = &trainer.training else { panic!("a size trains a points network") };

    let mut game = Game::new(size, 1);
    while let Some(made) = Direction::ALL.into_iter().find_map(|direction| game.play(direction)) {
        let (board, mut features) =
            (Packed::shrunk(&made.slide.board, learner.shape.ceiling), Features::default());
        learner.indexer.index(board, &mut features);
        let (trained, packed) = (learner.value(&features), network.evaluate(board));
        assert!((trained - packed).abs() < 20.0, "{trained} in training, {packed} when packed");
    }
    assert!(game.moves_played() > 10);
}
