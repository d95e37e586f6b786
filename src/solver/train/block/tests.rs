use std::collections::HashMap;

use super::layers::highest_sum;
use super::*;

const GOAL: u8 = 5;

/// Follows every line from a board, with none of the solve's numbering or short cuts.
struct EveryLine {
    block: u64,
    may_shift: bool,
    known: HashMap<Packed, f64>,
}

impl EveryLine {
    fn risk(&mut self, slid: Packed) -> f64 {
        let is_in_place = slid.0 & BLOCK_CELLS == self.block;
        if slid.0 & BLOCK_CELLS == self.block + GOAL_STEP {
            return 0.0;
        }
        if let Some(&risk) = self.known.get(&slid) {
            return risk;
        }
        let (packed_moves, mut total) = (PackedMoves::of(Size::default()), 0.0);
        for (board, (_, chance)) in
            packed_moves.spawns(slid).flat_map(|spawns| spawns.into_iter().zip(SPAWNS))
        {
            let (block, may_shift) = (self.block, self.may_shift && is_in_place);
            let slides = packed_moves.legal_slides(board).map(|next| next.board);
            let allowed = slides
                .filter(|next| may_shift || [block, block + GOAL_STEP].contains(&(next.0 & BLOCK_CELLS)));
            let is_given_up = is_in_place && Packed(board.0 & !BLOCK_CELLS).sum() > highest_sum(GOAL);
            let risks = allowed.filter(|_| !is_given_up).map(|next| self.risk(next));
            total += chance * risks.fold(1.0, f64::min);
        }
        *self.known.entry(slid).or_insert(total / packed_moves.empty_cells(slid).len() as f64)
    }
}

#[test]
fn its_risks_are_those_of_the_best_of_all_lines_and_shifts_lower_them() {
    let perfect = PerfectBlock::solve(GOAL, None);
    let block = perfect.layers.block.0;
    let mut lines = [true, false].map(|may_shift| EveryLine { block, may_shift, known: HashMap::new() });
    let mut saved_by_shifts = 0.0;
    for free_cells in [
        "0 0 0 2/0 0 0 4/8 4 2 0/0 2 4 8",
        "0 0 0 4/0 0 0 2/16 2 4 0/0 4 2 4",
        "0 0 0 0/0 0 0 0/32 2 4 0/0 0 0 0",
        "0 0 0 0/0 0 0 0/2 4 0 0/0 0 0 0",
    ] {
        let slid = Packed(block | Packed::shrunk(&free_cells.parse().unwrap(), 14).0);
        let [risk, risk_without_shifts] = lines.each_mut().map(|lines| lines.risk(slid));
        assert!(
            (f64::from(perfect.risk_in_place(slid)) - risk).abs() < 1e-4,
            "{free_cells} has a risk of {risk}"
        );
        saved_by_shifts += risk_without_shifts - risk;
    }
    assert!(saved_by_shifts > 0.01, "shifts save only {saved_by_shifts}");
}
