//! Nothing is cut off, crowded or covered, at any size, in any language.

use accesskit::Role;
use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use silk2048::controller::{
    Action, AnalysisAction, AssistAction, DailyAction, Event, Exercise, ExerciseAction, GameAction,
    LearnAction, MyGames, ProgressOnSize, ReplayAction, Screen, Setting,
};
use silk2048::language::LANGUAGES;
use silk2048::learn::Step;
use silk2048::review::Reviewer;
use silk2048::share::Shared;
use silk2048::{Board, Direction, Game, Position, Record, Size};

use super::coach::lost_game;
use super::daily::{FRIENDS_LINK, win_challenge};
use super::harness::{Harness, circled, dealt};
use super::learn::{best_move, lose_try, miss, turn_to_next_day};
use crate::app::tiles::Parts;
use crate::app::ui::controls::Control;
use crate::app::ui::scroll::{Scroller, is_list};
use crate::app::ui::{Bindings, BoardPlace, WindowLayout};

const WINDOWS: [(u32, u32, f32); 5] =
    [(240, 320, 1.0), (320, 568, 2.0), (640, 360, 3.0), (1280, 800, 1.0), (3840, 2160, 1.0)];

/// Brings up each screen in turn, and each state of one that has words of its own.
fn every_screen((width, height, density): (u32, u32, f32), mut check: impl FnMut(&mut Harness, &str)) {
    let mut harness = Harness::playing(lost_game());
    let harness = &mut harness;
    harness.system().reduced_motion = true;
    harness.resize(width, height, density);
    harness.frame();
    check(harness, "game over");
    harness.act(Action::OpenReview(None));
    check(harness, "reviewing");
    while harness.think() {}
    the_coachs_screens(harness, &mut check);
    for screen in [
        Screen::Menu,
        Screen::NewGame,
        Screen::Import,
        Screen::Settings,
        Screen::Keys,
        Screen::HowToPlay,
        Screen::Share(None),
        Screen::Transfer(None),
        Screen::Progress,
        Screen::Records,
        Screen::MyGames,
    ] {
        harness.show(screen);
        check(harness, &format!("{screen:?}"));
    }
    harness.show(Screen::NewGame);
    harness.act(Action::OfferAllSizes);
    check(harness, "every size");
    harness.show(Screen::MyGames);
    let stored = harness.controller().state::<MyGames>().unwrap().games().next().unwrap().id;
    harness.show(Screen::Game(stored));
    check(harness, "a stored game");

    harness.paste("replay_ ,á€");
    check(harness, "the part of a broken replay");
    harness.paste(&silk2048::share::code(&Record::new(circled(dealt(4, 2), 30))));
    check(harness, "a game that has arrived");
    harness.act(Action::Analyse);
    harness.paste("2048 512 64 8/2 4 0 0/0 0 2 0");
    while harness.think() {}
    check(harness, "analysis");
    harness.act(Action::ToggleBookmark);
    harness.act(Action::Analysis(AnalysisAction::PlaceTiles(true)));
    harness.act(Action::Move(Direction::Down));
    check(harness, "a new tile to place");
    harness.show(Screen::Bookmarks);
    check(harness, "bookmarks");
    harness.act(Action::Set(Setting::Clock(true)));
    for _ in 0..2 {
        harness.act(Action::Game(GameAction::New(Size::new(4).ok())));
        for direction in Direction::ALL.repeat(5) {
            harness.act(Action::Move(direction));
        }
    }
    harness.act(Action::Set(Setting::Clock(false)));
    harness.settle();
    check(harness, "a clock and a split");

    for seed in 0..6 {
        harness.paste(&format!("#size=2&seed={seed}"));
        circled(dealt(2, seed), usize::MAX).moves().for_each(|way| harness.queue(Action::Move(way)));
        harness.frame();
    }
    harness.show(Screen::Progress);
    assert!(
        harness
            .controller()
            .state::<ProgressOnSize>()
            .unwrap()
            .statistics()
            .unwrap()
            .scores()
            .change()
            .is_some()
    );
    check(harness, "the charts of progress");

    let today = harness.controller().today().unwrap();
    harness.act(Action::Daily(DailyAction::Show(today)));
    check(harness, "today's challenge");
    harness.paste(FRIENDS_LINK);
    check(harness, "a result to beat");
    win_challenge(harness);
    check(harness, "the end of a challenge");
    harness.act(Action::Daily(DailyAction::Show(today)));
    check(harness, "a challenge's result");
    harness.act(Action::Daily(DailyAction::ShowMonth(today)));
    check(harness, "the calendar");

    harness.act(Action::Game(GameAction::New(Size::new(2).ok())));
    harness.settle();
    check(harness, "a notice");
    harness.act(Action::Assist(AssistAction::Hint));
    check(harness, "the cost of help");
    harness.act(Action::Set(Setting::Arrows(true)));
    harness.paste(r#"{"board":[[16,16],[0,0]],"score":123456789}"#);
    harness.act(Action::Assist(AssistAction::Hint));
    harness.think();
    check(harness, "a hint");
    harness.act(Action::Assist(AssistAction::SolverHint));
    harness.answer(Direction::Left, Some(Direction::Right));
    check(harness, "the solver's hint");
    harness.act(Action::Move(Direction::Left));
    check(harness, "the win");

    harness.act(Action::Set(Setting::LiveCoach(true)));
    let moment = Reviewer::of(&lost_game()).finish().key_moments[0];
    harness.paste(&moment.analysis.board.to_string());
    harness.act(Action::Move(moment.played));
    while harness.think() {}
    assert!(harness.controller().play().marked_move().is_some());
    check(harness, "the live coach's mark");

    harness.act(Action::Set(Setting::Arrows(false)));
    harness.settle();
    std::fs::remove_dir_all(harness.data_folder()).unwrap();
    std::fs::write(harness.data_folder(), "in the way").unwrap();
    harness.act(Action::Undo);
    harness.act(Action::Assist(AssistAction::ToggleAutoplay));
    harness.frame();
    check(harness, "autoplay and an alert");
    harness.report(Event::CloseRequested);
    harness.settle();
    assert_eq!(harness.screen(), Screen::Unsaved);
    check(harness, "closing unsaved");
}

/// From the summary of a review.
fn the_coachs_screens(harness: &mut Harness, check: &mut impl FnMut(&mut Harness, &str)) {
    let last_moment = harness.review().faults().len() - 1;
    check(harness, "a summary");
    let steps = [
        (Action::Replay(ReplayAction::ShowMoment(last_moment)), "a key moment"),
        (Action::Replay(ReplayAction::ToggleDemonstration), "show me"),
        (Action::Replay(ReplayAction::Watch), "a replay"),
        (Action::Replay(ReplayAction::GoTo(1)), "a verdict"),
        (Action::Learn(LearnAction::Practice), "practice"),
    ];
    for (action, name) in steps {
        harness.act(action);
        check(harness, name);
    }
    a_round_of_answers(harness, check);
    learns_screens(harness, check);
    harness.show(Screen::Play);
    check(harness, "game over, with its review");
    turn_to_next_day(harness);
    check(harness, "today, under a game that is over");
    harness.act(Action::Undo);
    turn_to_next_day(harness);
    check(harness, "today");
    harness.act(Action::Redo);
}

/// From the first task of practice or of a round of puzzles.
fn a_round_of_answers(harness: &mut Harness, check: &mut impl FnMut(&mut Harness, &str)) {
    for name in ["a nudge", "a poor try"] {
        miss(harness);
        check(harness, name);
    }
    while let Some(place) =
        harness.controller().state::<Exercise>().and_then(|it| it.item().and(Some(it.place())))
    {
        while let Some(best) = best_move(harness) {
            harness.act(Action::Move(best));
            if place == 0 {
                check(harness, "a move that was found");
            }
        }
        while harness.think() {}
        harness.act(Action::Exercise(ExerciseAction::Next));
    }
    check(harness, "the end of a round");
}

fn learns_screens(harness: &mut Harness, check: &mut impl FnMut(&mut Harness, &str)) {
    harness.act(Action::Learn(LearnAction::Puzzles));
    while harness.think() {}
    check(harness, "a puzzle");
    a_round_of_answers(harness, check);
    harness.show(Screen::Learn);
    for goal in Step::GOALS {
        harness.act(Action::Learn(LearnAction::Unfold(goal)));
        check(harness, "learn");
    }
    for step in Step::ALL {
        harness.act(Action::Learn(LearnAction::Drill(step)));
        check(harness, "a drill");
    }
    harness.act(Action::Exercise(ExerciseAction::ToggleExample));
    check(harness, "a drill's example");
    harness.act(Action::Exercise(ExerciseAction::ToggleExample));
    lose_try(harness);
    check(harness, "a lost try");
    while harness.controller().state::<Exercise>().unwrap().item().is_some() {
        lose_try(harness);
        harness.act(Action::Exercise(ExerciseAction::Next));
    }
    check(harness, "the end of a drill");

    harness.act(Action::Learn(LearnAction::Lesson(Step::KeepCorner)));
    check(harness, "a lesson");
    while let Some(best) = best_move(harness) {
        harness.act(Action::Move(best));
    }
    check(harness, "the end of a lesson");
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(1.5).union(inner) == outer.inflate(1.5)
}

/// Every text and control is inside all that holds it, or inside a list that scrolls.
fn what_sticks_out(harness: &mut Harness) -> Vec<String> {
    let (views, mut faults) = (harness.views(), Vec::new());
    let world = harness.app.world();
    let parent = |&child: &Entity| Some(world.get::<ChildOf>(child)?.0);
    let board = harness.app.world().resource::<BoardPlace>();
    let pixel = harness.resource::<WindowLayout>().pixel;
    for view in views {
        let text = world.get::<TextLayoutInfo>(view);
        if text.is_none() && world.get::<Control>(view).is_none() {
            continue;
        }
        let mut own = harness.bounds(view);
        // A text's size counts the space at which a line wraps.
        let ink_size =
            |text: &TextLayoutInfo| text.size * text.scale_factor - vec2(4.5, 3.0) / pixel.min(1.0);
        if text.is_some_and(|text| ink_size(text).x > own.width() + 1.5) {
            faults.push(format!("{:?} is wider than its own place", world.get::<Text>(view)));
        }
        own.max = own.max.max(own.min + text.map_or(Vec2::ZERO, ink_size));
        // A bare button may be pulled outward, since only its icon is seen.
        let margin = world.get::<Node>(view).unwrap().margin;
        if [margin.left, margin.right].iter().any(|side| matches!(side, Val::Px(length) if *length < 0.0)) {
            own = own.inflate(-10.0 / pixel);
        }
        for holder in std::iter::successors(parent(&view), parent) {
            let mut outer = harness.bounds(holder);
            if is_list(world.get::<Node>(holder).unwrap()) {
                (own.min.y, own.max.y) = (outer.center().y, outer.center().y);
            }
            // The board's arrows and a title bar's buttons reach into the page's margin.
            let is_board =
                (outer.width() * pixel - board.area.width).abs() < 2.0 && outer.height() * pixel > 100.0;
            if is_board || world.get::<Node>(holder).unwrap().position_type == PositionType::Absolute {
                outer = outer.inflate(if is_board { 14.0 } else { 12.0 } / pixel);
            }
            if !holds(outer, own) {
                faults.push(format!(
                    "{:?} {:?} at {own:?} sticks out of {outer:?}",
                    harness.label(view),
                    world.get::<Text>(view)
                ));
                break;
            }
        }
    }
    faults
}

/// No control outside the list lies on another or on the board, and all are large enough for a finger.
fn what_is_covered_or_small(harness: &mut Harness) -> Vec<String> {
    let (pixel, board) = (harness.resource::<WindowLayout>().pixel, harness.views_with(Role::Grid));
    let controls = harness.all::<Entity, With<Control>>();
    let world = harness.app.world();
    let visible = |view: Entity| match world.get::<CalculatedClip>(view) {
        Some(clip) => harness.bounds(view).intersect(clip.clip),
        None => harness.bounds(view),
    };
    let is_a_cell = |view| {
        std::iter::successors(Some(view), |&child| Some(world.get::<ChildOf>(child)?.0))
            .any(|holder| board.contains(&holder))
    };
    let mut faults = Vec::new();
    for &control in controls.iter().filter(|&&control| !is_a_cell(control)) {
        if harness.bounds(control).height() * pixel < 42.5 {
            faults.push(format!("{:?} is too low", harness.label(control)));
        }
        for &other in controls.iter().chain(&board).filter(|&&other| other != control) {
            if visible(control).intersect(visible(other)).size().min_element() > 1.5 {
                faults.push(format!("{:?} lies on {:?}", harness.label(control), harness.label(other)));
            }
        }
    }
    faults
}

/// A small board's numbers may be smaller, as in `16K`.
fn what_is_too_fine_to_read(harness: &mut Harness) -> Vec<String> {
    let is_too_fine = |(text, font): &(&Text, &TextFont)| {
        matches!(font.font_size, FontSize::Px(size) if size < 10.0)
            && text.chars().filter(|it| it.is_alphabetic()).count() > 1
    };
    let views = harness.views();
    let texts = views
        .iter()
        .filter_map(|&view| harness.app.world().entity(view).get_components::<(&Text, &TextFont)>().ok());
    texts.filter(is_too_fine).map(|(text, font)| format!("{text:?} is set at {:?}", font.font_size)).collect()
}

/// A column of text is as high as what it holds, with no blank lines for a width that it is not drawn at.
fn what_is_mismeasured(harness: &mut Harness) -> Vec<String> {
    let views = harness.views();
    let world = harness.app.world();
    let has_blank_lines = |text: Entity| {
        let column = world.get::<ChildOf>(text)?.0;
        let (node, place) = (world.get::<Node>(column)?, world.get::<ComputedNode>(column)?);
        let holder = world.get::<Node>(world.get::<ChildOf>(column)?.0)?;
        let takes_own_height = node.flex_direction == FlexDirection::Column
            && [node.height, node.min_height] == [Val::Auto; 2]
            && (holder.flex_direction == FlexDirection::Column || holder.align_items != AlignItems::Stretch);
        let parts = world.get::<Children>(column)?.iter().map(|part| harness.bounds(part));
        let held = parts.filter(|part| !part.is_empty()).reduce(|all, part| all.union(part))?;
        let lines = world.get::<TextLayoutInfo>(text)?;
        let spare = place.content_box().height() - held.height() + harness.bounds(text).height()
            - lines.size.y * lines.scale_factor;
        Some(takes_own_height && spare * place.inverse_scale_factor() > 6.0)
    };
    let texts = views.into_iter().filter(|&view| world.get::<Text>(view).is_some());
    let mismeasured = texts.filter(|&text| has_blank_lines(text) == Some(true));
    mismeasured.map(|text| format!("{:?} has blank lines", world.get::<Text>(text))).collect()
}

/// The board gives way to the cards that a page wants seen without scrolling.
fn what_must_be_whole_and_is_not(harness: &mut Harness) -> Vec<String> {
    let views = harness.views();
    let world = harness.app.world();
    let list = views.into_iter().find(|&view| world.get::<Node>(view).is_some_and(is_list)).unwrap();
    let within = |holder| world.get::<Children>(holder).into_iter().flatten().copied();
    let cards = within(list).flat_map(within).take(harness.resource::<Bindings>().whole_cards);
    let cut_off = cards.map(|card| harness.bounds(card).max.y - harness.bounds(list).max.y);
    cut_off
        .filter(|&height| height > 0.0)
        .map(|height| format!("{height} px of a card are cut off"))
        .collect()
}

fn assert_every_screen_fits(window: (u32, u32, f32), languages: &[&'static str]) {
    let mut faults = Vec::new();
    every_screen(window, |harness, name| {
        for &language in languages {
            harness.system().language = language.into();
            harness.frame();
            let found =
                [what_sticks_out, what_is_covered_or_small, what_is_too_fine_to_read, what_is_mismeasured]
                    .map(|what| what(harness))
                    .concat();
            // One fault on a screen brings others after it, which would hide those of later screens.
            faults.extend(found.first().map(|fault| format!("{name}, {language}: {fault}")));
        }
        harness.system().language = "en".into();
    });
    let first_faults = faults[..faults.len().min(30)].join("\n");
    assert!(faults.is_empty(), "{} faults in {window:?}:\n{first_faults}", faults.len());
}

/// No window has a narrower panel or less room under the board, so what fits here fits in any.
#[test]
fn every_screen_fits_the_smallest_phone_in_every_language() {
    let languages: Vec<_> = LANGUAGES.iter().map(|language| language.tag).collect();
    assert_every_screen_fits((320, 500, 1.0), &languages);
}

#[test]
fn every_screen_fits_from_a_tiny_window_to_4k() {
    for window in [(240, 320, 1.0), (640, 360, 3.0), (3840, 2160, 1.0)] {
        assert_every_screen_fits(window, &["en"]);
    }
}

#[test]
fn every_label_fits_its_tile_on_every_board() {
    let mut harness = Harness::playing(dealt(4, 1));
    harness.system().reduced_motion = true;
    let values: Vec<_> = (1..=55).map(|rank| 1_u64 << rank).collect();
    // The smallest window has the short labels and the coarsest rounding, and the other has the long ones.
    for (width, height, size) in Size::all().flat_map(|size| [(240, 320, size), (900, 540, size)]) {
        harness.resize(width, height, 1.0);
        let cell_count = size.cells().count();
        for some in values.chunks(cell_count) {
            let cells: Vec<_> = some.iter().copied().chain([0; 64]).take(cell_count).collect();
            let board = Board::from_rows(&cells.chunks(size.columns()).collect::<Vec<_>>()).unwrap();
            let game = Game::from_position(Position { board, score: 0 }, 1).unwrap();
            harness.report(Event::Opened(Ok(Shared::Start(Record::new(game)))));

            let side = harness.resource::<BoardPlace>().tile / harness.resource::<WindowLayout>().pixel;
            let labels: Vec<_> = harness.all::<&Parts, ()>().iter().map(|parts| parts.label).collect();
            assert_eq!(labels.len(), some.len());
            for label in labels {
                let (drawn, text) = (harness.bounds(label).size(), harness.app.world().get::<Text>(label));
                assert!(
                    drawn.x > 0.0 && drawn.max_element() <= 0.9 * side + 1.0,
                    "{text:?} on {size} at {width}×{height}"
                );
            }
        }
    }
}

#[test]
fn the_board_stays_inside_the_safe_area_when_the_phone_turns_in_mid_slide() {
    let mut harness = Harness::playing(dealt(4, 1));
    harness.system().unsafe_edges = [30.0, 20.0, 20.0, 20.0];
    for (direction, (width, height, density)) in circled(dealt(4, 1), 5).moves().zip(WINDOWS) {
        harness.act(Action::Move(direction));
        harness.resize(width, height, density);
        harness.frame();
        let safe =
            Rect { min: vec2(20.0, 30.0) * density, max: (uvec2(width, height).as_vec2() - 20.0) * density };
        for view in harness.all::<Entity, Or<(With<Parts>, With<Control>)>>() {
            assert!(holds(safe, harness.bounds(view)), "{width}×{height}");
        }
    }
    assert_eq!(harness.game(), &circled(dealt(4, 1), 5));
}

#[test]
fn a_menu_opens_beside_the_board_on_a_desktop_and_in_its_place_on_a_phone() {
    let mut harness = Harness::playing(dealt(4, 1));
    for (width, height, stays) in [(1280, 800, true), (640, 360, true), (375, 667, false)] {
        harness.resize(width, height, 1.0);
        harness.show(Screen::Play);
        let playing = *harness.resource::<BoardPlace>();
        harness.show(Screen::Menu);
        let under_menu = *harness.resource::<BoardPlace>();
        assert_eq!((under_menu == playing, under_menu.is_shown), (stays, stays), "{width}×{height}");
    }
}

#[test]
fn nothing_on_the_playing_screen_scrolls_whatever_it_has_to_say() {
    for (width, height, language) in [(844, 360, "de"), (360, 640, "en"), (320, 568, "ru"), (1280, 800, "en")]
    {
        let mut harness = Harness::playing(dealt(4, 1));
        harness.resize(width, height, 2.0);
        for setting in [Setting::Language(Some(language)), Setting::Arrows(true), Setting::Clock(true)] {
            harness.act(Action::Set(setting));
        }
        harness.paste("#seed=1");
        circled(dealt(4, 1), 100).moves().for_each(|way| harness.queue(Action::Move(way)));
        for action in
            [Action::Interrupt, Action::Assist(AssistAction::Hint), Action::Assist(AssistAction::Accept)]
        {
            harness.act(action);
            while harness.think() {}
            harness.settle();
            let scrolls =
                harness.app.world_mut().run_system_once(|it: Scroller| it.overflowing_list().is_some());
            assert!(!scrolls.unwrap(), "{width}×{height}, {language}, after {action:?}");
        }
        assert!(harness.controller().play().hint().is_some());
    }
}

#[test]
fn the_end_card_beside_a_message_and_the_coachs_reason_are_seen_whole_on_a_small_phone() {
    let mut harness = Harness::playing(dealt(4, 1));
    harness.system().reduced_motion = true;
    harness.resize(320, 568, 1.0);
    harness.act(Action::Set(Setting::Arrows(true)));
    harness.act(Action::Move(Direction::Left));
    let check = |harness: &mut Harness, name: &str| {
        for language in LANGUAGES {
            harness.system().language = language.tag.into();
            (0..3).for_each(|_| harness.frame());
            assert_eq!(harness.resource::<Bindings>().whole_cards, 1, "{name}");
            assert_eq!(what_must_be_whole_and_is_not(harness), [""; 0], "{name}, {}", language.tag);
        }
    };
    harness.paste(&silk2048::share::code(&Record::new(lost_game())));
    assert!(harness.controller().game_notice().is_some());
    check(&mut harness, "a notice");
    harness.paste("not a game");
    assert!(harness.controller().alert().is_some());
    check(&mut harness, "an alert");
    harness.act(Action::DismissAlert);
    harness.act(Action::Analyse);
    harness.paste("2048 512 64 8/2 4 16 4/0 0 2 0/0 2 0 0");
    while harness.think() {}
    check(&mut harness, "analysis");
}
