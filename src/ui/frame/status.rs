//! The bar along the top: who the hero is, their pools, their purse and the hour.

use egui::{Align, Layout, Ui, vec2};

use crate::{
    content::Aspect,
    rules::HOUR,
    ui::{
        icon,
        play::Play,
        screens,
        theme::{BLOOD, GAP, GOLD, GOOD, QUIET, of_realm},
        widgets::{Gauge, Hint, Term, fact, glyph, line, meter, quiet, text, title},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let roomy = ui.available_width() >= 900.0;
    ui.horizontal_centered(|ui| {
        ui.label(glyph(play.class().icon, 36.0, GOLD));
        if roomy {
            cell(ui, 176.0, |ui| identity(ui, play));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = if roomy { 18.0 } else { GAP };
            if roomy {
                hour(ui, play);
                line(
                    ui,
                    [
                        glyph(icon::UPGRADE, 18.0, GOOD),
                        text(format!("{} DP", words::count(play.dp))),
                    ],
                )
                .terms([Term::Dp]);
            }
            line(ui, [glyph(icon::TWO_COINS, 18.0, GOLD), text(words::count(play.purse.gold))])
                .terms([Term::Gold])
                .hint(format_args!("{} gold in your purse.", play.purse.gold));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| pools(ui, play));
        });
    });
}

fn cell(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, 38.0), Layout::top_down(Align::Min), |ui| {
        ui.set_width(width);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        ui.spacing_mut().item_spacing.y = 0.0;
        contents(ui);
    });
}

fn identity(ui: &mut Ui, play: &Play) {
    ui.label(title(&play.identity.name, 17.0));
    ui.label(quiet(screens::rank_and_title(play)))
        .hint("Your class and level. All XP counts towards the next.");
}

fn pools(ui: &mut Ui, play: &Play) {
    let (body, gap) = (play.body(), ui.spacing().item_spacing.x);
    let count = 1 + body.pools.held().count();
    let width = (ui.available_width() / count as f32 - gap).clamp(30.0, 190.0);
    let figure = |pool: &crate::rules::Pool| match width >= 150.0 {
        true => format!("{} / {}", words::count(pool.current()), words::count(pool.max())),
        false => words::count(pool.current()),
    };
    let a_minute = |most: u32, rate: u64| {
        let hours = (HOUR / 60) as f64 / play.catalog.rules.calendar.hour() as f64;
        words::mean(f64::from(most) * rate as f64 / 1e6 * hours)
    };
    let named = |name: &str| if width >= 70.0 { name.to_owned() } else { String::new() };
    cell(ui, width, |ui| {
        let gauge = Gauge::of(body.hits.current(), body.hits.max(), BLOOD);
        ui.add_space(4.0);
        meter(ui, named("Hits"), figure(body.hits), gauge).terms([Term::Hits]).hint(format!(
            "Hits mend by {} a minute, and {} times as fast at rest.",
            a_minute(body.hits.max(), play.recovery().mending_rate()),
            play.catalog.rules.recovery.resting,
        ));
    });
    for (realm, pool) in body.pools.held() {
        cell(ui, width, |ui| {
            let name = if width >= 150.0 { format!("{realm} PP") } else { named("PP") };
            ui.add_space(4.0);
            meter(ui, name, figure(pool), Gauge::of(pool.current(), pool.max(), of_realm(realm)))
                .terms([Term::Pp])
                .hint_ui(|ui| {
                    let rules = &play.catalog.rules;
                    fact(
                        ui,
                        format!("{realm} PP regained a minute"),
                        a_minute(pool.max(), play.recovery().renewal_rate(realm)),
                    );
                    let meditation = play.checks.skill_bonus(rules.skills.meditation).max(0);
                    fact(
                        ui,
                        &play.catalog[rules.skills.meditation].name,
                        format!("+{meditation}%"),
                    );
                    for (origin, amount) in play.explanations().sources_of(&[Aspect::Regeneration])
                    {
                        fact(
                            ui,
                            words::origin(play, origin),
                            format!("{}%", words::signed(amount)),
                        );
                    }
                    ui.label(quiet(format!(
                        "Press M to meditate, which is {} times as fast.",
                        rules.power.meditating
                    )));
                });
        });
    }
}

fn hour(ui: &mut Ui, play: &Play) {
    let (catalog, weather) = (play.catalog, &play.catalog[play.sky.weather()]);
    line(ui, [glyph(weather.icon, 18.0, QUIET), text(&weather.name).color(QUIET)])
        .hint(format!("Outdoors: {}.", words::modifiers(catalog, &weather.modifiers)));
    let sky = if play.sky.calendar.is_night() { icon::MOON } else { icon::SUN };
    let calendar = &catalog.rules.calendar;
    line(
        ui,
        [
            glyph(sky, 18.0, QUIET),
            text(format!("Day {}, {:02}:00", play.sky.calendar.day(), play.sky.calendar.hour()))
                .color(QUIET),
        ],
    )
    .hint(format!(
        "An hour passes in {}. From {}:00 to {}:00 it is night: {}.",
        words::span(calendar.hour()),
        calendar.dusk,
        calendar.dawn,
        words::modifiers(catalog, &calendar.night),
    ));
}
