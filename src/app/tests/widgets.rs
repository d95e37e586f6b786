//! Widgets on a page of the test's own.

use std::collections::BTreeSet;

use accesskit::Role;
use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::text::ComputedTextBlock;
use silk2048::controller::{Action, Setting};
use silk2048::look::Rgb;
use silk2048::store::ThemeChoice;
use silk2048::{Cell, Direction};

use super::harness::{Harness, dealt, set_up};
use crate::app::style::Tone;
use crate::app::ui::widgets::Bar;
use crate::app::ui::{BoardOverlay, Page, PageWriter, Root, Ui};

/// Puts the page in the place of the game's own, until the game's state next changes.
fn show(harness: &mut Harness, page: fn(&Ui) -> Page) {
    harness.settle();
    for root in harness.all::<Entity, With<Root>>() {
        harness.app.world_mut().entity_mut(root).remove::<Root>();
    }
    harness
        .app
        .world_mut()
        .run_system_once(move |ui: Ui, mut writer: PageWriter| writer.show(&ui, page(&ui), ""))
        .unwrap();
    harness.settle();
}

fn colour_of(harness: &Harness, view: Entity) -> Rgb {
    Rgb(LinearRgba::from(harness.app.world().get::<BackgroundColor>(view).unwrap().0).to_u8_array_no_alpha())
}

#[test]
fn bars_are_as_long_as_their_shares_are_read_whole_and_stand_out_in_every_theme() {
    const BARS: [(f32, Tone); 5] =
        [(1.0, Tone::Good), (0.5, Tone::Muted), (0.25, Tone::Bad), (0.1, Tone::Info), (0.8, Tone::Caution)];
    for theme in [ThemeChoice::Light, ThemeChoice::Dark, ThemeChoice::Contrast] {
        let mut harness = Harness::playing(dealt(4, 1));
        harness.act(Action::Set(Setting::Theme(theme)));
        show(&mut harness, |ui| {
            let bars = BARS.map(|(share, tone)| ui.bar(format!("{tone:?}"), share, share.to_string(), tone));
            ui.page("review").card(ui.card([ui.bars(bars)]))
        });
        assert_eq!(harness.labels(Role::Label)[..2], ["Good, 1", "Muted, 0.5"]);

        let views = harness.views();
        let world = harness.app.world();
        let is_filling = |&view: &Entity| {
            let node = world.get::<Node>(view).unwrap();
            matches!(node.width, Val::Percent(_)) && node.position_type == PositionType::Relative
        };
        let fillings: Vec<_> = views.into_iter().filter(is_filling).collect();
        assert_eq!(fillings.len(), BARS.len());
        for (filling, (share, tone)) in fillings.into_iter().zip(BARS) {
            let track = world.get::<ChildOf>(filling).unwrap().0;
            assert!((harness.bounds(filling).width() - share * harness.bounds(track).width()).abs() <= 1.0);
            let contrast = colour_of(&harness, filling).contrast(colour_of(&harness, track));
            assert!(contrast >= 2.5, "{tone:?} in {theme:?}: {contrast}");
        }
    }
}

#[test]
fn a_chart_of_any_length_is_few_nodes_and_keeps_a_dip_of_one_point() {
    let mut harness = Harness::playing(dealt(4, 1));
    show(&mut harness, |ui| {
        let points = (0..100_000).map(|index| vec2(index as f32, if index == 54_321 { 0.0 } else { 1.0 }));
        ui.page("review").card(ui.card([ui.chart("score").height(100.0).line(points)]))
    });
    let plot = harness.views_with(Role::Image)[0];
    let parts = harness.app.world().get::<Children>(plot).unwrap();
    assert!(parts.len() < 200, "{}", parts.len());
    let longest = parts.iter().map(|part| harness.bounds(part).width()).fold(0.0, f32::max);
    assert!(longest > 90.0, "the dip is a steep segment of nearly the chart's height: {longest}");
}

#[test]
fn a_chart_with_no_data_or_one_point_is_laid_out_whole() {
    let mut harness = Harness::playing(dealt(4, 1));
    show(&mut harness, |ui| {
        let one_point =
            ui.chart("score").area([Vec2::ONE]).scatter([Vec2::ONE]).x_labels([(1.0, "1".into())]);
        ui.page("review").card(ui.card([ui.chart("score").area([]), one_point]))
    });
    assert_eq!(harness.views_with(Role::Image).len(), 2);
    assert!(harness.views().into_iter().all(|view| harness.bounds(view).center().is_finite()));
}

#[test]
fn stressed_words_are_bold_and_read_without_their_marks() {
    let mut harness = Harness::playing(dealt(4, 1));
    show(&mut harness, |ui| ui.page("review").card(ui.rich("Keep the **512** in its corner.".to_owned())));
    assert_eq!(harness.labels(Role::Label), ["Keep the 512 in its corner."]);
    let views = harness.views();
    let spans = views
        .iter()
        .filter_map(|&view| harness.app.world().entity(view).get_components::<(&TextSpan, &TextFont)>().ok());
    let bold: Vec<_> = spans
        .filter(|(_, font)| font.weight == bevy::text::FontWeight::BOLD)
        .map(|(span, _)| span.0.clone())
        .collect();
    assert_eq!(bold, ["512"]);
}

#[test]
fn a_line_of_facts_wraps_between_them_and_never_beside_a_number() {
    const FACTS: &str = "240 moves · top tile 256 · größte Kachel 16384";
    let mut harness = Harness::playing(dealt(4, 1));
    show(&mut harness, |ui| {
        ui.page("review")
            .cards((100..250).step_by(2).map(|width| ui.quiet(FACTS.to_owned()).wide(width as f32)))
    });
    let mut ends = BTreeSet::new();
    for facts in harness.views_with(Role::Label) {
        assert_eq!(harness.label(facts), FACTS);
        let (text, block) = harness.app.world().entity(facts).components::<(&Text, &ComputedTextBlock)>();
        for line in block.buffer().lines() {
            let words = text[line.text_range()].replace('\u{2060}', "");
            ends.extend(words.split_whitespace().next_back().map(str::to_owned));
        }
    }
    assert_eq!(Vec::from_iter(ends), ["16384", "größte", "·"]);
}

#[test]
fn a_long_label_leaves_room_for_its_bar() {
    let mut harness = Harness::playing(dealt(4, 1));
    harness.resize(320, 568, 1.0);
    show(&mut harness, |ui| {
        let bar = ui.bar("Right (yours, and best)".to_owned(), 1.0, "100%".to_owned(), Tone::Good);
        ui.page("review").card(ui.card([ui.bars([Bar { note: Some("1,000,000".to_owned()), ..bar }])]))
    });
    let label = harness.views_with(Role::Label)[0];
    let world = harness.app.world();
    let line = world.get::<ChildOf>(label).unwrap().0;
    let track = world.get::<Children>(line).unwrap()[1];
    assert!(harness.bounds(track).width() >= 32.0);
}

#[test]
fn a_pressable_cell_is_named_by_its_place_and_answers_a_tap() {
    let mut harness = Harness::playing(set_up("0 0 0 0/0 0 8 0"));
    show(&mut harness, |ui| {
        let action = |cell| (cell == Cell { row: 1, column: 2 }).then_some(Action::Move(Direction::Left));
        ui.page("board").with_board(100.0).overlay(BoardOverlay::default().on_press(action))
    });
    assert_eq!(harness.views_with(Role::GridCell).len(), 7);
    let cell = harness.place_of("8, row 2, column 3");
    harness.queue_tap(cell);
    harness.frame();
    assert_eq!(harness.game().moves_played(), 1);
}
