//! Shares and progress: bars, steps and marks.

use accesskit::Role;
use bevy::prelude::*;
use bevy::text::FontWeight;
use silk2048::look::Area;
use silk2048::look::layout::CONTROL;

use crate::app::style::{Icon, Tone, Wording};
use crate::app::ui::controls::{Control, Slider};
use crate::app::ui::{Ui, View};

const THICKNESS: f32 = 9.0;
/// A long label wraps before it leaves its bar less than this.
const SHORTEST: f32 = 32.0;

/// One line of [`Ui::bars`].
pub struct Bar {
    /// Some words, or a tile.
    pub label: View,
    /// From 0 to 1.
    pub share: f32,
    pub tone: Tone,
    /// The share in words, with its unit.
    pub value: String,
    /// A quieter figure after the value.
    pub note: Option<String>,
}

impl Ui<'_> {
    pub fn bar(&self, label: impl Wording, share: f32, value: String, tone: Tone) -> Bar {
        Bar { label: self.text(label, 14.0, FontWeight::NORMAL), share, tone, value, note: None }
    }

    /// Labelled bars that start and end in line. Each is read out as one.
    pub fn bars(&self, bars: impl IntoIterator<Item = Bar>) -> View {
        let bars: Vec<_> = bars.into_iter().collect();
        let mut tracks = vec![
            RepeatedGridTrack::fit_content_percent(1, 45.0),
            RepeatedGridTrack::minmax(
                1,
                MinTrackSizingFunction::Px(SHORTEST),
                MaxTrackSizingFunction::Fraction(1.0),
            ),
            RepeatedGridTrack::auto(1),
        ];
        let has_notes = bars.iter().any(|bar| bar.note.is_some());
        tracks.extend(has_notes.then(|| RepeatedGridTrack::auto(1)));

        let at_the_end = |view: View| {
            view.lettered(|lettering| lettering.line_break = LineBreak::NoWrap)
                .styled(|node| node.justify_self = JustifySelf::End)
        };
        let cells = |bar: Bar| {
            let value = self.text(bar.value, 14.0, FontWeight::BOLD);
            let note = has_notes.then(|| self.quiet(bar.note.unwrap_or_default()));
            let spoken =
                View::row(0.0, [Some(bar.label.clone()), Some(value.clone()), note.clone()]).spoken_label();
            [
                bar.label.spoken_as(Role::Label, spoken),
                self.progress(bar.share, bar.tone),
                at_the_end(value.silent()),
            ]
            .into_iter()
            .chain(note.map(|note| at_the_end(note.silent())))
        };
        View::default().rigid().holding(bars.into_iter().flat_map(cells)).styled(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = tracks;
            node.align_items = AlignItems::Center;
            node.column_gap = px(8);
            node.row_gap = px(7);
        })
    }

    /// A bar alone, filled from 0 to 1. It is silent: say the figure beside it.
    pub fn progress(&self, share: f32, tone: Tone) -> View {
        let filled = View::default().filled(self.bar_colour(tone), THICKNESS / 2.0);
        let filled = filled.styled(|node| node.width = percent(100.0 * share.clamp(0.0, 1.0)));
        View::default().with(filled).at_least_high(THICKNESS).filled(self.theme.button, THICKNESS / 2.0)
    }

    /// A track with a knob, as wide as a card's inside.
    pub fn slider(&self, name: impl Wording, slider: Slider) -> View {
        const KNOB: f32 = 20.0;
        let (width, share) = (self.card_width(), slider.value as f32 / slider.last.max(1) as f32);
        let knob_centre = [KNOB / 2.0 + (width - KNOB) * share, CONTROL / 2.0];
        let track = self.progress(knob_centre[0] / width, Tone::Info);
        let track = track.at(Area::around([width / 2.0, CONTROL / 2.0], width, THICKNESS));
        let knob = View::default()
            .at(Area::around(knob_centre, KNOB, KNOB))
            .filled(self.theme.strong(Tone::Info), KNOB);
        View::default()
            .sized(width, CONTROL)
            .holding([track, knob])
            .filled(Color::NONE, 6.0)
            .spoken_as(Role::Slider, self.say(name))
            .pressable(Control::sliding(slider))
    }

    /// A dash for each step, in its tone, or empty while it is still to come. It is 6 px high and silent.
    pub fn steps(&self, steps: impl IntoIterator<Item = Option<Tone>>) -> View {
        let dash = |tone: Option<Tone>| {
            let fill = tone.map_or(self.theme.button, |tone| self.bar_colour(tone));
            View::default().growing().at_least_high(6.0).filled(fill, 3.0)
        };
        View::row(4.0, steps.into_iter().map(dash))
    }

    /// A disc, empty or with an icon, such as a day of a calendar. It is silent.
    pub fn disc(&self, content: Option<(Icon, Tone)>, side: f32) -> View {
        let fill = content.map_or(self.theme.cell, |(_, tone)| self.theme.strong(tone));
        let icon = content.map(|(icon, _)| self.icon(icon, (side / 2.0).round()).coloured(self.theme.card));
        View::row(0.0, [icon]).centred().sized(side, side).filled(fill, side / 2.0)
    }

    /// A muted bar is lighter than muted text, so that the toned ones beside it stand out.
    pub(super) fn bar_colour(&self, tone: Tone) -> Color {
        match tone {
            Tone::Muted => self.theme.muted.mix(&self.theme.card, 0.3),
            _ => self.theme.strong(tone),
        }
    }
}
