//! Settings, the keys, and the ways out.

use egui::Ui;
use strum::VariantArray;

use crate::ui::{
    icon,
    place::Screen,
    play::{Play, UiCommand},
    screens::parts::named_page,
    settings::{SCALES, Settings},
    theme::{GOLD, QUIET},
    widgets::{Button, card, grid, heading, line, quiet, scrolling, small, strong},
    words,
};

pub(super) const OTHER_KEYS: [(&str, &str); 12] = [
    ("Enter", "The gold button"),
    ("Tab, Space", "Move and press"),
    ("Arrows", "Down enters the screen"),
    ("Page Up, Down", "Scroll"),
    ("Comma, full stop", "Change tab"),
    ("Esc", "Let go of a control"),
    ("G", "Show the next goal"),
    ("M", "Meditate"),
    ("1 to 8", "A move in a fight"),
    ("T", "Turn by turn"),
    ("Space", "Follow tactics"),
    ("F", "Flee"),
];

pub fn show(ui: &mut Ui, play: &Play) {
    let ui = &mut named_page(ui, "Settings", |ui| {
        for (icon, label, command) in [
            (icon::SAVE, "Export hero", UiCommand::Export),
            (icon::EXIT_DOOR, "Title screen", UiCommand::Leave),
        ] {
            if Button::new(label).icon(icon, QUIET).fitted().show(ui) {
                play.command(command);
            }
        }
    });
    scrolling(ui, "settings", |ui| {
        #[cfg(target_arch = "wasm32")]
        card(ui, storage);
        card(ui, looks);
        card(ui, |ui| {
            heading(ui, icon::KEYBOARD, GOLD, "Keys", "");
            let screens = Screen::VARIANTS
                .iter()
                .filter_map(|screen| Some((screen.key().name(), screen.sign(play)?.1)));
            let keys = screens.chain(OTHER_KEYS.map(|(key, does)| (key, does.to_owned())));
            grid(ui, (ui.available_width() / 240.0) as usize, keys, |ui, (key, does)| {
                _ = line(ui, [strong(key).color(GOLD), small(does)])
            });
        });
        let saving = "The game saves by itself, after each decision and every few seconds.";
        ui.label(quiet(format!(
            "{saving} Time away counts in full, up to {}.",
            words::span(crate::save::LONGEST_ABSENCE)
        )));
        ui.label(quiet(crate::ui::title::CREDITS));
    });
}

#[cfg(target_arch = "wasm32")]
fn storage(ui: &mut Ui) {
    use crate::ui::{page, theme::WARN};

    let (colour, promise) = if page::is_durable() {
        (GOLD, "This browser has promised to keep your heroes until you clear its data.")
    } else {
        (
            WARN,
            "This browser may clear your heroes. Safari does after a week away. Install the game, or export a copy now and then.",
        )
    };
    heading(ui, icon::SAVE, colour, "Storage", "");
    ui.label(small(promise));
}

fn looks(ui: &mut Ui) {
    let mut settings = Settings::get();
    heading(ui, icon::GEARS, GOLD, "Size and looks", "");
    grid(ui, SCALES.len(), SCALES, |ui, scale| {
        if Button::new(format!("{scale}%"))
            .hint("The size of all text and controls.")
            .selected(scale == settings.scale)
            .show(ui)
        {
            settings.scale = scale;
        }
    });
    let switches = [
        ("Reduced motion", &mut settings.reduced_motion),
        ("Colour-blind palette", &mut settings.colour_blind),
    ];
    grid(ui, 2, switches, |ui, (name, on)| {
        *on ^= Button::new(name).detail(if *on { "On" } else { "Off" }).selected(*on).show(ui)
    });
    settings.set();
}
