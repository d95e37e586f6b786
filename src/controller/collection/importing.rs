use crate::Position;
use crate::controller::ScreenState;
use crate::share::BrokenReplay;

/// The import screen holds it while it offers the moves before the fault.
impl ScreenState for BrokenReplay {
    fn position(&self) -> Option<Position> {
        self.before.as_ref().map(|part| part.game().position())
    }
}
