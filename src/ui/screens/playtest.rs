//! The designer's bench: skip time, set stats and ranks, and try any spell on any monster.

use egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use strum::VariantArray;

use crate::{
    rules::{DAY, HOUR, Stat},
    sim::{Tweak, skills::Subject},
    ui::{
        forecasts, icon,
        play::{Play, UiCommand},
        screens::parts::named_page,
        theme::{ARCANE, GOLD, QUIET, of_resistance, plain},
        widgets::{
            Button, Hint, Term, caption, card, chances, fact, grid, heading, odds_table,
            paint_text, pick, quiet, scrolling, search, settled_number,
        },
        words,
    },
    workbench::SpellTrial,
};

const BARS: u64 = 30;

pub fn show(ui: &mut Ui, play: &Play) {
    let ui = &mut named_page(ui, "Playtest", |ui| {
        for span in [HOUR, 8 * HOUR, DAY, 7 * DAY] {
            if Button::new(format!("Skip {}", words::span(span))).fitted().show(ui) {
                play.command(UiCommand::Skip(span));
            }
        }
    });
    scrolling(ui, "playtest", |ui| {
        card(ui, |ui| laboratory(ui, play));
        card(ui, |ui| tweaks(ui, play));
    });
}

fn tweak<N: egui::emath::Numeric>(
    ui: &mut Ui,
    play: &Play,
    name: &str,
    (held, range): (N, std::ops::RangeInclusive<N>),
    set: impl Fn(N) -> Tweak,
) {
    ui.label(quiet(name));
    let mut value = held;
    ui.push_id(name, |ui| settled_number(ui, &mut value, range));
    if value != held {
        play.ask(set(value));
    }
}

fn tweaks(ui: &mut Ui, play: &Play) {
    let (catalog, columns) = (play.catalog, (ui.available_width() / 150.0) as usize);
    heading(ui, icon::GEARS, GOLD, "Set the hero", "Click a number to type");
    grid(ui, columns, Stat::VARIANTS.iter().map(Some).chain([None]), |ui, stat| match stat {
        Some(&stat) => {
            tweak(ui, play, &stat.to_string(), (play.stats.values[stat], 1..=i64::MAX), |value| {
                Tweak::Stat(stat, value)
            })
        }
        None => tweak(ui, play, "Gold", (play.purse.gold, 0..=u64::MAX), Tweak::Gold),
    });
    let wanted = search(ui, "tweaks", "Find a skill or list to set");
    let subjects =
        catalog.skills.ids().map(Subject::Skill).chain(catalog.lists.ids().map(Subject::List));
    let named = subjects.map(|subject| (subject, words::of_subject(catalog, subject).name));
    grid(ui, columns, named.filter(|(_, name)| wanted.finds(&[name])), |ui, (subject, name)| {
        tweak(
            ui,
            play,
            &name,
            (play.skills.ranks(subject), 0..=play.skills.rank_cap(subject)),
            |ranks| Tweak::Ranks(subject, ranks),
        );
    });
}

fn laboratory(ui: &mut Ui, play: &Play) {
    let (catalog, place) = (play.catalog, play.place());
    heading(
        ui,
        icon::TEST_TUBES,
        ARCANE,
        "Try a spell",
        format!("{} casts", words::count(SpellTrial::CASTS as u64)),
    );
    let spell = place
        .spell
        .or(play.skills.known_spells().find(|&spell| catalog[spell].is_bolt()))
        .or(catalog.spells.ids().next());
    let (Some(mut spell), Some(mut monster)) =
        (spell, place.monster.or(catalog.monsters.ids().next()))
    else {
        return;
    };
    grid(ui, 2, [true, false], |ui, first| match first {
        true => {
            _ = pick(ui, "spell", &mut spell, catalog.spells.ids(), |id| {
                format!(
                    "{}, {} {}",
                    catalog[id].name, catalog[catalog[id].list].name, catalog[id].number
                )
            })
        }
        false => {
            _ = pick(ui, "monster", &mut monster, catalog.monsters.ids(), |id| {
                format!("{}, grade {}", catalog[id].name, catalog[id].grade)
            })
        }
    });
    play.mark(|place| (place.spell, place.monster) = (Some(spell), Some(monster)));
    ui.label(quiet(words::spell(play, spell)));
    if Button::primary("Cast it").show(ui) {
        play.forecasts.ask(forecasts::Question::TrySpell(spell, monster));
    }
    if let Some(trial) = &play.forecasts.trial {
        results(ui, play, trial);
    }
}

fn results(ui: &mut Ui, play: &Play, trial: &SpellTrial) {
    let (catalog, amounts, casts) = (play.catalog, &trial.amounts, trial.amounts.len() as f64);
    caption(ui, format!("{} against {}", catalog[trial.spell].name, catalog[trial.monster].name));
    if trial.outcomes.values().any(|&count| count > 0) {
        odds_table(
            ui,
            crate::rules::ManeuverOdds(trial.outcomes.map(|_, count| f64::from(count) / casts)),
        );
    }
    let resisted = f64::from(trial.resistance.values().sum::<u32>());
    if resisted > 0.0 {
        let shares = trial.resistance.map(|result, count| {
            (words::resistance(result), f64::from(count) / resisted, of_resistance(result))
        });
        chances(ui, shares.as_slice());
    }
    let kills = amounts.iter().filter(|&&amount| amount >= trial.monster_hits.into()).count()
        as f64
        / casts;
    let mean = words::mean(amounts.iter().sum::<u64>() as f64 / casts);
    match catalog[trial.spell].is_hostile() {
        true => fact(
            ui,
            "Damage in the round of casting",
            format!(
                "{mean} on average, of {} hits; fells it {}",
                trial.monster_hits,
                words::chance(kills)
            ),
        )
        .terms([Term::Damage, Term::Hits]),
        false => fact(ui, "Healing in the round of casting", format!("{mean} on average"))
            .terms([Term::Hits]),
    };
    histogram(ui, amounts);
}

fn histogram(ui: &mut Ui, amounts: &[u64]) {
    let Some(&highest) = amounts.last().filter(|&&highest| highest > 0) else { return };
    let width = (highest + 1).div_ceil(BARS);
    let counts: Vec<_> = (0..=highest / width)
        .map(|bar| amounts.iter().filter(|&&amount| amount / width == bar).count())
        .collect();
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 150.0), Sense::hover());
    let (tallest, floor) = (counts.iter().copied().max().unwrap_or(1) as f32, rect.bottom() - 20.0);
    let step = rect.width() / counts.len() as f32;
    for (bar, &count) in counts.iter().enumerate() {
        let (left, from) = (rect.left() + step * bar as f32, bar as u64 * width);
        let height = (count as f32 / tallest * (floor - rect.top())).ceil();
        ui.painter().rect_filled(
            Rect::from_min_max(pos2(left + 1.0, floor - height), pos2(left + step - 1.0, floor)),
            2,
            ARCANE,
        );
        if bar % (60.0 / step).ceil() as usize == 0 {
            paint_text(
                ui.painter(),
                (pos2(left, floor), Align2::LEFT_TOP),
                60.0,
                &words::count(from),
                (plain(14.0), QUIET),
            );
        }
        let column = Rect::from_x_y_ranges(left..=left + step, rect.y_range());
        ui.interact(column, ui.id().with(bar), Sense::hover()).hint(format!(
            "{from} to {}: {}",
            from + width - 1,
            words::chance(count as f64 / amounts.len() as f64)
        ));
    }
}
