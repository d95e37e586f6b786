//! The picture of a post.

use std::io::Cursor;

use bevy::ecs::system::RunSystemOnce;
use silk2048::controller::Effect;
use silk2048::look::Rgb;

use super::harness::{BRINK, Harness, set_up};
use crate::app::platform::picture::Painter;
use crate::app::style::Theme;

type Rows = Vec<Vec<Rgb>>;

fn saved_picture(harness: &mut Harness, language: &str) -> Rows {
    let Some(Effect::SavePicture(post)) = harness.effects.last() else { panic!("nothing to save") };
    let post = post.clone();
    harness.system().language = language.into();
    harness.frame();
    let file = harness.app.world_mut().run_system_once(move |mut painter: Painter| painter.paint(&post));
    let mut reader = png::Decoder::new(Cursor::new(file.unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let row_bytes = reader.next_frame(&mut bytes).unwrap().line_size;
    bytes.chunks(row_bytes).map(|row| row.as_chunks().0.iter().copied().map(Rgb).collect()).collect()
}

#[test]
fn a_saved_picture_has_every_tile_with_its_number_between_two_lines_that_fit() {
    let mut harness = Harness::playing(set_up(BRINK));
    for label in ["Menu", "Share this game", "Save a picture"] {
        harness.press(label);
    }
    for language in ["en", "ru", "ja"] {
        let rows = saved_picture(&mut harness, language);
        let palette = &harness.resource::<Theme>().palette;
        for (nth, (_, tile)) in harness.game().board().tiles().enumerate() {
            let middle = &rows[268 + 234 * (nth / 4)][100 + 234 * (nth % 4)..][..180];
            assert!(middle[0] == palette.fill(tile) && middle.contains(&palette.label(tile)), "{tile}");
        }
        for line in [&rows[..140], &rows[1100..]] {
            assert!(line.concat().contains(&palette.ink), "{language}");
            let mut margins = line.iter().flat_map(|row| row[..50].iter().chain(&row[1030..]));
            assert!(margins.all(|&pixel| pixel == palette.page), "{language}");
        }
    }
}
