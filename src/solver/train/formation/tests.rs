use std::collections::HashMap;

use super::layers::highest_sum;
use super::*;

const GOAL: u8 = 5;

/// Follows every line from a board, with none of the solve's numbering or short cuts.
struct EveryLine {
    cells: u64,
    bare: u64,
    may_shift: bool,
    known: HashMap<Packed, f64>,
}

impl EveryLine {
    fn risk(&mut self, slid: Packed) -> f64 {
        let is_in_place = slid.0 & self.cells == self.bare;
        if slid.0 & self.cells == self.bare + GOAL_STEP {
            return 0.0;
        }
        if let Some(&risk) = self.known.get(&slid) {
            return risk;
        }
        let (packed_moves, mut total) = (PackedMoves::of(Size::default()), 0.0);
        for (board, (_, chance)) in
            packed_moves.spawns(slid).flat_map(|spawns| spawns.into_iter().zip(SPAWNS))
        {
            let (cells, bare, may_shift) = (self.cells, self.bare, self.may_shift && is_in_place);
            let slides = packed_moves.legal_slides(board).map(|next| next.board);
            let allowed =
                slides.filter(|next| may_shift || [bare, bare + GOAL_STEP].contains(&(next.0 & cells)));
            let is_given_up = is_in_place && Packed(board.0 & !cells).sum() > highest_sum(GOAL);
            let risks = allowed.filter(|_| !is_given_up).map(|next| self.risk(next));
            total += chance * risks.fold(1.0, f64::min);
        }
        *self.known.entry(slid).or_insert(total / packed_moves.empty_cells(slid).len() as f64)
    }
}

#[test]
fn its_risks_are_those_of_the_best_of_all_lines_and_shifts_lower_them() {
    for formation in Formation::ALL {
        let perfect = PerfectPlay::solve(formation, GOAL, None, None);
        let (cells, bare) = (formation.cells(), perfect.layers.bare.0);
        let mut lines =
            [true, false].map(|may_shift| EveryLine { cells, bare, may_shift, known: HashMap::new() });
        let mut saved_by_shifts = 0.0;
        for (ranks_beside, lower_rows) in [
            ([1, 2], "8 4 2 0/0 2 4 8"),
            ([2, 1], "16 2 4 0/0 4 2 4"),
            ([0, 0], "32 2 4 0/0 0 0 0"),
            ([0, 0], "2 4 0 0/0 0 0 0"),
            ([0, 0], "0 0 4 2/0 0 2 8"),
        ] {
            let lower_rows = Packed::shrunk(&format!("0 0 0 0/0 0 0 0/{lower_rows}").parse().unwrap(), 14);
            let beside = formation.cells_beside().into_iter().zip(ranks_beside);
            let slid = beside.fold(Packed(bare | lower_rows.0), |board, (cell, rank)| board.with(cell, rank));
            let [risk, risk_without_shifts] = lines.each_mut().map(|lines| lines.risk(slid));
            assert!(
                (f64::from(perfect.risk_in_place(slid)) - risk).abs() < 1e-4,
                "{slid:x?} has a risk of {risk}"
            );
            saved_by_shifts += risk_without_shifts - risk;
        }
        assert!(saved_by_shifts > 0.01, "shifts save a {formation:?} only {saved_by_shifts}");
    }
}
