//! The hero's level, stats, pools and fighting numbers.

use egui::Ui;
use strum::VariantArray;

use crate::{
    content::{Aspect, Element},
    rules::Stat,
    sim::{
        combat::{HERO, defence_skill},
        plan::{Activity, Start},
    },
    ui::{
        icon,
        place::{CharacterTab, Screen},
        play::Play,
        screens::{
            abilities,
            parts::{lasting_effects, named_page, terms},
        },
        theme::{BLOOD, COOL, GOLD, GOOD, WARN, bold, of_realm},
        widgets::{
            Button, Gauge, Hint, Term, between, card, fact, glyph, grid, heading, joined, line,
            meter, quiet, scrolling, small, strong, tabs, text, title,
        },
        words,
    },
};

/// "Mage 7, Magician".
pub fn rank_and_title(play: &Play) -> String {
    let school = play.career.school.map(|school| &*play.catalog[school].name);
    let honour = play.deeds.is_archmage().then_some("Archmage").or(school).map(str::to_owned);
    words::listed(
        std::iter::once(format!("{} {}", play.class().name, play.career.level))
            .chain(honour)
            .chain(play.identity.playtest.then(|| "playtest".into())),
    )
}

pub fn show(ui: &mut Ui, play: &Play) {
    let tab = play.place().character;
    let ui = &mut named_page(ui, "Character", |ui| {
        if let Some(tab) = tabs(ui, CharacterTab::VARIANTS, tab) {
            play.go(Screen::Character, |place| place.character = tab);
        }
    });
    match tab {
        CharacterTab::Sheet => sheet(ui, play),
        CharacterTab::Abilities => abilities::show(ui, play),
    }
}

fn sheet(ui: &mut Ui, play: &Play) {
    scrolling(ui, "character", |ui| {
        abilities::call_to_path(ui, play);
        card(ui, |ui| career(ui, play));
        if let Some(goal) = play.goals().next() {
            line(ui, [quiet("Next"), strong(&goal.name).color(GOLD), small(&goal.text)]);
        }
        let columns = (ui.available_width() / 240.0) as usize;
        grid(ui, columns.clamp(2, 3), Stat::VARIANTS, |ui, &stat| {
            card(ui, |ui| show_stat(ui, play, stat))
        });
        grid(ui, columns.min(3) - columns.min(3) / 3, [recovery, fighting], |ui, part| {
            card(ui, |ui| part(ui, play))
        });
        lasting_effects(ui, play);
    });
}

fn career(ui: &mut Ui, play: &Play) {
    let named =
        joined(ui, [glyph(play.class().icon, 40.0, GOLD), title(&play.identity.name, 27.0)]);
    between(ui, named, text(rank_and_title(play))).hint("Your class and level.");
    if let Some(needed) = play.career.xp_for_next_level(play.catalog) {
        let label = format!(
            "Next: level {}, and {} DP",
            play.career.level + 1,
            play.development().dp_a_level()
        );
        let progress =
            format!("{} / {} XP", words::count(play.level_xp / 100), words::count(needed / 100));
        meter(ui, label, progress, Gauge::of(play.level_xp, needed, GOLD)).terms([
            Term::Level,
            Term::Dp,
            Term::Xp,
        ]);
    }
    let (weather, patron) = (
        &play.catalog[play.sky.weather()].name,
        if play.deeds.is_patron() { " Patron of the Guild." } else { "" },
    );
    ui.label(quiet(format!(
        "{} DP to spend. Day {}, {:02}:00, {}.{patron} Stats rise by themselves as you use the skills that they feed.",
        play.dp, play.sky.calendar.day(), play.sky.calendar.hour(), weather.to_lowercase(),
    ))).terms([Term::Dp, Term::Stat]);
}

fn show_stat(ui: &mut Ui, play: &Play, stat: Stat) {
    let (shown, value, bonus) =
        (words::of_stat(stat), play.stats.values[stat], play.skills.stat_bonus(stat));
    line(ui, [glyph(shown.icon, 22.0, shown.colour), strong(shown.name)]);
    between(
        ui,
        text(words::count(value.unsigned_abs())).font(bold(24.0)),
        text(words::signed(bonus)).font(bold(24.0)).color(GOOD),
    )
    .terms([Term::Stat, Term::Bonus])
    .hint_ui(|ui| {
        let fed = play.catalog.skills.iter().filter(|(_, skill)| skill.stats.contains(&stat));
        let fed = words::listed(fed.map(|(_, skill)| &skill.name));
        ui.label(small(format!("{stat} {value} adds {bonus} to the rolls of {fed}.")));
    });
    let (from, to) = (
        play.catalog.rules.stat_curve.least_stat(bonus).unwrap_or(value).min(value),
        play.skills.stat_bonuses.next_step(stat),
    );
    let gauge = Gauge::of(value.abs_diff(from), to.abs_diff(from), GOOD);
    meter(ui, "Bonus rises at", words::count(to.unsigned_abs()), gauge).hint(format_args!(
        "At this {stat} the bonus is one higher. Each doubling adds {}.",
        play.catalog.rules.stat_curve.per_doubling
    ));
}

fn recovery(ui: &mut Ui, play: &Play) {
    let recovery = play.recovery();
    let (body, rules) = (play.body(), &play.catalog.rules);
    heading(ui, icon::MEDITATION, COOL, "Recovery", "");
    let pools = body
        .pools
        .held()
        .map(|(realm, pool)| (format!("{realm} PP"), pool, of_realm(realm), Term::Pp));
    for (name, pool, colour, term) in
        std::iter::once(("Hits".into(), &body.hits.0, BLOOD, Term::Hits)).chain(pools)
    {
        meter(
            ui,
            name,
            format!("{} / {}", words::count(pool.current()), words::count(pool.max())),
            Gauge::of(pool.current(), pool.max(), colour),
        )
        .terms([term]);
    }
    let hour = words::span(rules.calendar.hour());
    fact(
        ui,
        format!("PP regained in {hour}"),
        format!("{}%", words::mean(recovery.regeneration_rate() as f64 / 1e4)),
    )
    .terms([Term::Pp])
    .hint(format_args!(
        "Of each pool. Your {} bonus raises it.",
        play.catalog[rules.skills.meditation].name
    ));
    for (realm, _) in body.pools.held().filter(|&(realm, _)| recovery.renewal_share(realm) < 100) {
        fact(
            ui,
            format!("{realm}, without its book"),
            format!("{}% of that", recovery.renewal_share(realm)),
        )
        .hint("The Scriptorium binds books.");
    }
    fact(ui, "While meditating", format!("×{}", rules.power.meditating))
        .hint("PP come back this many times as fast.");
    grid(
        ui,
        2,
        [(Activity::Meditate, "until full"), (Activity::Sleep, "refills everything")],
        |ui, (activity, detail)| {
            play.offer(
                ui,
                Button::new(words::of_activity(play.catalog, activity).name).detail(detail),
                Start(activity),
            );
        },
    );
}

fn fighting(ui: &mut Ui, play: &Play) {
    let explanations = play.explanations();
    let (catalog, body) = (play.catalog, play.body());
    heading(ui, icon::CROSSED_SWORDS, WARN, "In a fight", "");
    let (skills, weapon) = (&catalog.rules.skills, play.weapon().skill);
    let combat = &catalog.rules.combat;
    let base = format!(
        "It starts from {}. Gear, perks and effects add at most {}.",
        combat.defence_base, combat.most_defence_from_gear
    );
    let level = format!("Your level adds {}.", play.career.level);
    let rows = [
        ("Attack", play.scene().weapon_bonus(HERO).0, weapon, Aspect::Attack, ""),
        (
            "Defence",
            body.defence(catalog, 1),
            defence_skill(play.checks, play.equipment),
            Aspect::Defence,
            &base,
        ),
        ("Resistance", body.resistance(), skills.will, Aspect::Will, &level),
        (
            "Bolts",
            body.combat.bolts.0 + play.aspect(Aspect::Casting),
            skills.bolts,
            Aspect::Casting,
            "",
        ),
    ];
    for (figure, amount, skill, aspect, beyond) in rows {
        fact(ui, format!("{figure}, by {}", catalog[skill].name), words::whole(amount))
            .terms(Term::of_aspect(aspect))
            .hint_ui(|ui| {
                terms(
                    ui,
                    play,
                    &[explanations.explain_skill(skill), explanations.sources_of(&[aspect])]
                        .concat(),
                    "Together",
                );
                if !beyond.is_empty() {
                    ui.label(quiet(beyond));
                }
            });
    }
    let blow =
        format!("{} {}", words::count(play.scene().blow_from(HERO, None)), body.combat.blow.0);
    fact(ui, "A plain blow", blow).terms([Term::Damage]).hint(format_args!(
        "Your skill's might of {}, times your weapon's {}%, with {}% more damage.",
        body.combat.might,
        play.weapon().power,
        words::whole(play.aspect(Aspect::Damage)),
    ));

    let aspects = [
        Aspect::Block,
        Aspect::Parry,
        Aspect::Charge,
        Aspect::Fury,
        Aspect::Opportunism,
        Aspect::Surprise,
        Aspect::Venom,
        Aspect::Stunning,
        Aspect::Flurry,
        Aspect::SpellPower,
        Aspect::Economy,
        Aspect::Grip,
        Aspect::Resolve,
    ];
    let all = aspects
        .into_iter()
        .chain(Element::VARIANTS.iter().map(|&element| Aspect::Protection(element)));
    ui.spacing_mut().item_spacing.y = 1.0;
    for aspect in all.filter(|&aspect| play.aspect(aspect) != 0) {
        ui.label(quiet(words::aspect(catalog, aspect, play.aspect(aspect))))
            .terms(Term::of_aspect(aspect))
            .hint_ui(|ui| terms(ui, play, &explanations.sources_of(&[aspect]), "Together"));
    }
}
