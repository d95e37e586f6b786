use silk2048::store::{Motion, Settings, ThemeChoice, TrackpadSwipes};

use crate::app::action::{Action, Setting, ShareAction};
use crate::app::ui::Ui;
use crate::app::ui::view::View;
use crate::app::words::{LANGUAGES, Words};

pub fn view(ui: &Ui) -> View {
    let settings = &ui.preferences;
    let themes = [
        ("system", ThemeChoice::System),
        ("light", ThemeChoice::Light),
        ("dark", ThemeChoice::Dark),
        ("contrast", ThemeChoice::Contrast),
    ];
    let motions = [
        ("system", Motion::System),
        ("normal", Motion::Normal),
        ("fast", Motion::Fast),
        ("off", Motion::Off),
    ];
    let swipes =
        [("on", TrackpadSwipes::On), ("inverted", TrackpadSwipes::Inverted), ("off", TrackpadSwipes::Off)];
    let switch = [("on", true), ("off", false)];

    let mut sections = vec![
        ui.section("theme", choices(ui, &themes, settings.theme, Setting::Theme)),
        ui.section("motion", choices(ui, &motions, settings.motion, Setting::Motion)),
        ui.section("sound", volumes(ui)),
        ui.section("language", languages(ui)),
        ui.section("arrows", choices(ui, &switch, settings.arrows, Setting::Arrows)),
        ui.section("trackpad", choices(ui, &swipes, settings.trackpad, Setting::Trackpad)),
    ];
    if ui.around.can_vibrate {
        sections.push(ui.section("vibration", choices(ui, &switch, settings.vibration, Setting::Vibration)));
    }
    if ui.around.site.is_none() {
        sections.push(ui.section("site", site(ui)));
    }
    ui.sheet("settings", sections)
}

fn choices<T: Copy + PartialEq>(
    ui: &Ui,
    all: &[(&'static str, T)],
    chosen: T,
    setting: fn(T) -> Setting,
) -> View {
    ui.buttons(
        all.iter()
            .map(|&(label, value)| ui.button(label, Action::Set(setting(value))).chosen(value == chosen)),
    )
}

fn volumes(ui: &Ui) -> View {
    let Settings { muted, volume, .. } = ui.preferences.0;
    let level = |level: u8| {
        let percent = format!("{}%", 100 / Settings::LOUDEST * level);
        ui.button_saying(percent, Action::Set(Setting::Volume(level))).chosen(!muted && level == volume)
    };
    let mute = ui.button("mute", Action::Set(Setting::Muted(!muted))).chosen(muted);
    ui.buttons([mute].into_iter().chain((1..=Settings::LOUDEST).map(level)))
}

fn languages(ui: &Ui) -> View {
    let named = LANGUAGES.iter().map(|&(tag, source)| (Words::name_of(source).to_owned(), Some(tag)));
    let choice = |(name, tag)| {
        ui.button_saying(name, Action::Set(Setting::Language(tag)))
            .chosen(tag == ui.preferences.language.as_deref())
    };
    ui.buttons([(ui.say("system"), None)].into_iter().chain(named).map(choice))
}

pub fn site(ui: &Ui) -> View {
    let address = ui.preferences.site.clone().unwrap_or_else(|| ui.say("no-site"));
    View::row(
        8.0,
        [ui.quiet(address).growing(), ui.show(ui.button("paste", Action::Share(ShareAction::PasteSite)))],
    )
}
