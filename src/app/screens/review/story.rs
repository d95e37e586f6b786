//! What a review leads with: why the game ended, or else its best move.

use accesskit::Role;
use bevy::prelude::*;
use silk2048::controller::{Action, ReplayAction};
use silk2048::review::coach::ShownBoard;
use silk2048::review::{BestMove, TurningPoint};

use crate::app::screens::parts::board_words::whole_board;
use crate::app::screens::parts::{sentences, verdict_view};
use crate::app::style::{Icon, Phrase, Tone};
use crate::app::ui::{BoardOverlay, Ui, View};

const BETWEEN_BOARDS: f32 = 8.0;
const LARGEST_BOARD: f32 = 136.0;

/// With the way to its key moment, where it is one.
pub fn turning_point(ui: &Ui, point: &TurningPoint, moment: Option<usize>) -> View {
    let fall = point.story.fall;
    let title = ui.toned("why-it-ended", Tone::Bad).meaning(Role::Heading, ui.say("why-it-ended"));
    let heading = View::row(8.0, [title.growing(), verdict_view::fall(ui, fall, Tone::Bad)]);

    let width = ((ui.card_width() - 2.0 * BETWEEN_BOARDS) / 3.0).floor();
    let pictures = point.story.boards.iter().zip(sentences::captions(point));
    let pictures =
        View::row(BETWEEN_BOARDS, pictures.map(|(shown, caption)| picture(ui, shown, caption, width)))
            .styled(|node| node.align_items = AlignItems::Start);

    let show =
        |nth| ui.icon_button(Icon::ChevronRight, "show-me", Action::Replay(ReplayAction::ShowMoment(nth)));
    let sentence = ui.rich(sentences::turning_point(point)).growing();
    ui.card([heading, View::row(0.0, [sentence, moment.map(|nth| show(nth).bare()).into()]), pictures])
}

/// For the board before the turning point's move.
pub fn turning_point_overlay(point: &TurningPoint) -> BoardOverlay {
    let named = BoardOverlay::default().naming(&point.story.boards[0].outlined);
    match point.better {
        Some(better) => named.arrow(point.played, Tone::Bad).arrow(better, Tone::Good),
        None => named.arrow(point.played, Tone::Muted),
    }
}

pub fn best_move(ui: &Ui, best: &BestMove) -> View {
    let title = ui.toned("your-best-move", Tone::Good).meaning(Role::Heading, ui.say("your-best-move"));
    let words = View::column(2.0, [title, ui.rich(sentences::best_move(best))]);
    // A wide window has the same board beside the panel.
    let picture = (!ui.layout.is_wide()).then(|| ui.small_board(&best.analysis.board, 96.0, &[]));
    let show = Action::Replay(ReplayAction::ShowMove(best.index));
    let row = ui.row_saying(words).on_press(show);
    ui.list([match picture {
        Some(picture) => row.leading(picture),
        None => row.chevron(),
    }])
}

fn picture(ui: &Ui, shown: &ShownBoard, caption: Phrase, width: f32) -> View {
    let spoken = format!("{}. {}", ui.say(caption.clone()), whole_board(&shown.board, &ui.words));
    let board = ui.small_board(&shown.board, width.min(LARGEST_BOARD), &shown.outlined);
    View::column(4.0, [board, ui.quiet(caption)]).wide(width).centred().spoken_as(Role::Image, spoken)
}
