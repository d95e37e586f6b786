//! The whole game with no window, on a clock that the tests turn.
