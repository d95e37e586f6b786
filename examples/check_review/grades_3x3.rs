//! 3×3 grades against perfect play.

use silk2048::review::Grade;
use silk2048::solver::Level;
use silk2048::solver::train::perfect::{Solution, TARGET_TILES};
use silk2048::{Direction, Size};

use crate::players::Player;
use crate::sample::{self, Case, Mean};

/// A loss is large from this share of the final score that perfect play expects.
const LARGE_LOSS: f64 = 0.1;
const PLAYERS: [(Player, u64); 5] = [
    (Player::Random, 100),
    (Player::Corner, 100),
    (Player::Ordinary, 50),
    (Player::Solver(Level::Fast, 0.1), 50),
    (Player::Solver(Level::Fast, 0.02), 25),
];

pub fn check(seed: u64) -> bool {
    let [two, three] = [2, 3].map(|side| Solution::of(Size::new(side).expect("a board size")));
    let reproduces = reproduces_published_figures(&two, &three);

    let cases = sample::cases(&PLAYERS, 3, seed);
    let graded: Vec<_> = cases.iter().map(|case| (case.review.grade, true_loss(&three, case))).collect();
    println!("| Grade | Moves | True loss, % | Large losses |");
    for grade in Grade::ALL {
        let losses = graded.iter().filter(|one| one.0 == grade).map(|one| one.1);
        let large = losses.clone().filter(|&loss| loss >= LARGE_LOSS).count();
        let mean = Mean::of(losses.clone().map(|loss| 100.0 * loss));
        println!("| {grade} | {} | {mean} | {large} |", losses.count());
    }
    let blunders = graded.iter().filter(|(grade, _)| *grade == Grade::Blunder);
    let precision = Mean::percentage(blunders.map(|&(_, loss)| loss >= LARGE_LOSS));
    let large_losses = graded.iter().filter(|(_, loss)| *loss >= LARGE_LOSS);
    let recall = Mean::percentage(large_losses.map(|&(grade, _)| grade >= Grade::Mistake));
    println!("Blunders that are large losses: {precision}%");
    println!("Large losses called a mistake or worse: {recall}%");
    reproduces && precision.value >= 90.0 && recall.value >= 80.0
}

fn reproduces_published_figures(two: &Solution, three: &Solution) -> bool {
    let chances = three.target_chances.map(|chance| format!("{chance:.6}")).join(", ");
    let figures = [
        ("2×2 expected score", format!("{:.6}", two.expected_score), "66.964149"),
        ("3×3 expected score", format!("{:.6}", three.expected_score), "5468.486797"),
        ("3×3 positions", three.positions.to_string(), "48713519"),
        (&format!("3×3 chances of {TARGET_TILES:?}"), chances, "0.995710, 0.736774, 0.011338"),
    ];
    for (name, solved, published) in &figures {
        println!("{name}: {solved} (published: {published})");
    }
    figures.iter().all(|(_, solved, published)| solved == published)
}

fn true_loss(solution: &Solution, case: &Case) -> f64 {
    let points = |direction| solution.points_after(&case.before.board, direction);
    let best = Direction::ALL.into_iter().filter_map(points).fold(0.0, f64::max);
    let played = points(case.review.played).expect("the move played was legal");
    (best - played) / (case.before.score as f64 + best)
}
