//! The platforms' scroll units, as the fingers' travel in logical pixels.

use super::trackpad::QUICK_SWIPE_PX;

/// What Chrome and Safari make of a line on macOS. One notch of a wheel is a line or more elsewhere.
const LINE_PX: f32 = 40.0;
/// Only its order of size matters: a page comes from a notch, and any notch is a move.
const PAGE_PX: f32 = 400.0;
/// macOS accelerates wheels from a tenth of a line, in 16.16 fixed point: 4.000244 px, too short
/// for a swipe. Trackpads there report whole pixels, so the odd fraction gives the notch away.
const MACOS_SLOW_NOTCH_PX: f32 = LINE_PX * 6554.0 / 65536.0;

/// From a native delta in physical pixels.
pub fn from_pixels(delta: [f32; 2], scale_factor: f32) -> [f32; 2] {
    delta.map(|pixels| pixels / scale_factor)
}

/// From a native delta in lines, whole or fractional.
pub fn from_lines(delta: [f32; 2]) -> [f32; 2] {
    delta.map(|lines| lengthen_slow_notch(lines * LINE_PX))
}

/// From a DOM `wheel` event's `[deltaX, deltaY]` and `deltaMode`, which point against the fingers.
pub fn from_dom(delta: [f32; 2], delta_mode: u32) -> [f32; 2] {
    let unit_px = match delta_mode {
        1 => LINE_PX,
        2 => PAGE_PX,
        _ => 1.0,
    };
    delta.map(|units| lengthen_slow_notch(-units * unit_px))
}

/// Just far enough for a move: any more, and the next notch of a roll would look like a lull.
fn lengthen_slow_notch(px: f32) -> f32 {
    if (px.abs() - MACOS_SLOW_NOTCH_PX).abs() < 1e-4 { QUICK_SWIPE_PX.copysign(px) } else { px }
}
