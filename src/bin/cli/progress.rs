use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, drawn only if that is a terminal.
pub fn bar(length: u64, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{pos}}/{{len}} {unit}, {{eta}} left  {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    let bar = ProgressBar::new(length).with_style(style);
    bar.tick();
    bar
}
