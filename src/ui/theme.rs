//! The colours, fonts and spacing of every screen.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke,
    TextStyle, Theme, Visuals, vec2,
};

use super::settings::Settings;
use crate::{
    content::{Colour, Element, Icon},
    rules::{Outcome, Quality, Realm, Resistance},
};

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const WELL: Color32 = rgb(0x090d15);
pub const GROUND: Color32 = rgb(0x0d121c);
pub const PANEL: Color32 = rgb(0x141b29);
pub const CARD: Color32 = rgb(0x192233);
pub const RAISED: Color32 = rgb(0x232d48);
pub const BORDER: Color32 = rgb(0x28334a);
pub const EDGE: Color32 = rgb(0x3a4865);
pub const TEXT: Color32 = rgb(0xebe4d3);
pub const QUIET: Color32 = rgb(0x93a1b8);
pub const FAINT: Color32 = rgb(0x7c8699);
pub const GOLD: Color32 = rgb(0xe3b857);
pub const GOOD: Color32 = rgb(0x5fb98b);
pub const COOL: Color32 = rgb(0x5b9bc4);
pub const WARN: Color32 = rgb(0xd0784a);
pub const BLOOD: Color32 = rgb(0xc4486a);
pub const ARCANE: Color32 = rgb(0xb48cf2);

pub const RADIUS: u8 = 7;
pub const GAP: f32 = 8.0;
/// The least height of anything that is pressed.
pub const TARGET: f32 = 40.0;
pub const BODY: f32 = 16.0;
pub const SMALL: f32 = 14.5;

/// Arrows of the text font, which stands behind the icons.
pub const SOONER: Icon = Icon('↑');
pub const LATER: Icon = Icon('↓');

pub fn of_outcome(outcome: Outcome) -> Color32 {
    // After Okabe and Ito: successes are yellow and blues, and failures orange and pink.
    let distinct = [0xf0e442, 0x8fd3ff, 0x3d8fd6, 0x7c8699, 0xe07b00, 0xf2a7d0].map(rgb);
    let usual = [GOLD, GOOD, COOL, FAINT, WARN, BLOOD];
    (if Settings::get().colour_blind { distinct } else { usual })[outcome as usize]
}

pub fn of_quality(quality: Quality) -> Color32 {
    [QUIET, GOOD, COOL, ARCANE, GOLD][quality as usize]
}

pub fn of_realm(realm: Realm) -> Color32 {
    [rgb(0x7cc4ea), rgb(0xf0dc8c), ARCANE][realm as usize]
}

pub fn of_element(element: Element) -> Color32 {
    match element {
        Element::Slash | Element::Crush | Element::Puncture | Element::Unarmed => rgb(0xf0d9d0),
        Element::Burn => rgb(0xff8a3c),
        Element::Frost => rgb(0x8fd8ff),
        Element::Shock => rgb(0xffe96b),
        Element::Sonic => rgb(0xe59cf0),
        Element::Poison => rgb(0x9bd45a),
    }
}

pub fn of_resistance(result: Resistance) -> Color32 {
    [WARN, COOL, QUIET][result as usize]
}

/// How long ago something happened, for its animation. With reduced motion it is long over.
pub fn animated(age: u64) -> u64 {
    if Settings::get().reduced_motion { u64::MAX } else { age }
}

pub fn tint(Colour(red, green, blue): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

fn named(family: &str, size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(family.into()))
}

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    named("bold", size)
}

pub fn display(size: f32) -> FontId {
    named("title", size)
}

pub fn icons(size: f32) -> FontId {
    named("icons", size)
}

/// Installs the theme if it is missing. Fonts arrive a frame later, and until then this is false.
pub fn ready(ctx: &Context) -> bool {
    let installed = ctx.fonts(|fonts| fonts.definitions().font_data.contains_key("icons"));
    if !installed {
        ctx.set_fonts(fonts());
        ctx.set_theme(Theme::Dark);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        ctx.all_styles_mut(style);
        ctx.request_repaint();
    }
    installed
}

/// Applies the player's scale, and enlarges everything in a window that is larger than `ROOMY`.
pub fn fit(ctx: &Context) {
    const ROOMY: egui::Vec2 = vec2(1600.0, 900.0);
    let spare = (ctx.viewport_rect().size() * ctx.zoom_factor() / ROOMY).min_elem();
    let enlarged = ((spare * 5.0 + 0.05).floor() / 5.0).max(1.0);
    ctx.set_zoom_factor(enlarged * f32::from(Settings::get().scale) / 100.0);
}

fn fonts() -> FontDefinitions {
    let files: [(&str, &'static [u8]); 4] = [
        ("text", include_bytes!("../../assets/fonts/text.ttf")),
        ("bold", include_bytes!("../../assets/fonts/bold.ttf")),
        ("title", include_bytes!("../../assets/fonts/title.ttf")),
        ("icons", include_bytes!("../../assets/fonts/icons.ttf")),
    ];
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in files {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        // Cinzel has no Greek or Cyrillic.
        fonts.families.insert(FontFamily::Name(name.into()), vec![name.into(), "text".into()]);
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec!["text".into()]);
    }
    fonts
}

fn style(style: &mut egui::Style) {
    style.text_styles.values_mut().for_each(|font| *font = plain(BODY));
    style.text_styles.insert(TextStyle::Small, plain(SMALL));
    style.animation_time = 0.0;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.0;
    style.interaction.show_tooltips_only_when_still = false;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(GAP, 5.0), vec2(10.0, 8.0));
    (spacing.interact_size, spacing.tooltip_width) = (vec2(TARGET, 18.0), 300.0);
    (spacing.combo_height, spacing.menu_margin) = (360.0, 10.into());
    spacing.scroll = egui::style::ScrollStyle::thin();
    (spacing.scroll.floating_allocated_width, spacing.scroll.bar_width) = (0.0, 7.0);
    spacing.scroll.foreground_color = false;

    let mut visuals = Visuals::dark();
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, WELL);
    visuals.window_stroke = Stroke::new(1.0, EDGE);
    (visuals.selection.bg_fill, visuals.selection.stroke) = (EDGE, Stroke::new(1.0, GOLD));
    visuals.weak_text_color = Some(FAINT);
    // A blinking cursor would redraw without pause.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (look, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, BORDER),
        (&mut widgets.inactive, CARD, EDGE),
        (&mut widgets.hovered, RAISED, QUIET),
        (&mut widgets.active, RAISED, GOLD),
        (&mut widgets.open, RAISED, GOLD),
    ] {
        (look.bg_fill, look.weak_bg_fill, look.bg_stroke) = (edge, fill, Stroke::new(1.0, edge));
        (look.fg_stroke, look.expansion) = (Stroke::new(1.0, TEXT), 0.0);
        look.corner_radius = CornerRadius::same(RADIUS);
    }
    style.visuals = visuals;
}
