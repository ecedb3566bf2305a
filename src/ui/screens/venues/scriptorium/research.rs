//! Writing a list of six spells, and sending it to be researched.

use egui::{TextEdit, Ui};
use strum::VariantArray;

use crate::{
    content::{Design, MOST_MOTIFS, Pace, ResearchRules, SpellDesign, Target},
    rules::{Realm, d20},
    sim::{
        character::Identity,
        combat::Payload,
        companions::{Published, ScriptoriumRequest, Venues},
    },
    ui::{
        icon,
        play::Play,
        playing::DESIGN,
        screens::venues::{countdown, goods},
        theme::{BLOOD, GOLD, GOOD, tint},
        widgets::{
            self, Button, Gauge, Hint, Term, card, either, grid, heading, link, meter, pick, quiet,
            scrolling, small,
        },
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let Ok(rules) = play.scribes().scriptorium_rules().map(|rules| &rules.research) else { return };
    let shown: Design =
        ui.data(|data| data.get_temp(DESIGN)).unwrap_or_else(|| first_draft(play, rules));
    let mut design = shown.clone();
    scrolling(ui, "research", |ui| {
        card(ui, |ui| submit(ui, play, rules, &mut design));
        if play.scriptorium().research.is_none() {
            let realm = design.realm;
            let spells = design.spells.iter_mut().zip(rules.budgets).zip(1..);
            grid(
                ui,
                (ui.available_width() / 370.0) as usize,
                spells,
                |ui, ((spell, budget), number)| {
                    ui.push_id(number, |ui| {
                        card(ui, |ui| edit(ui, play, realm, spell, number, budget))
                    });
                },
            );
        }
    });
    if design != shown {
        ui.data_mut(|data| data.insert_temp(DESIGN, design));
    }
}

/// The published list, or else one that is sound as it stands, for the player to change.
fn first_draft(play: &Play, rules: &ResearchRules) -> Design {
    let mut motifs = play.catalog.motifs.iter().cycle().step_by(4);
    let spells = rules.budgets.map(|budget| {
        let Some((id, motif)) = motifs.next() else { return SpellDesign::default() };
        let measures = (budget / motif.price).clamp(1, motif.most);
        SpellDesign { name: motif.name.to_string(), motifs: [(id, measures)].into_iter().collect() }
    });
    let first_name = play.identity.name.chars().take_while(|letter| !letter.is_whitespace());
    let name = first_name.take(Identity::LONGEST_NAME - 6).collect::<String>() + "'s Law";
    play.get::<Published>().0.clone().unwrap_or(Design {
        name,
        realm: play.class().realm.unwrap_or(Realm::Essence),
        spells,
    })
}

fn name_field(ui: &mut Ui, name: &mut String) {
    let field = TextEdit::singleline(name).hint_text("Name").char_limit(Identity::LONGEST_NAME);
    ui.add(field.margin(egui::vec2(10.0, 10.0)).desired_width(ui.available_width()));
}

fn submit(ui: &mut Ui, play: &Play, rules: &ResearchRules, design: &mut Design) {
    let hour = play.catalog.rules.calendar.hour();
    heading(ui, rules.icon, tint(rules.colour), "A list of your own", "");
    if let Some(published) = &play.get::<Published>().0
        && link(
            ui,
            (icon::WAX_SEAL, GOLD),
            &published.name,
            "is at the Board; new research replaces it",
        )
    {
        play.open_list(play.catalog.own_list());
    }
    if let Some(research) = &play.scriptorium().research {
        countdown(ui, play, &research.design.name, research.began, research.ends);
        return either(ui, d20::chance_under(research.value), "Published", "Wasted");
    }
    ui.label(quiet(format!(
        "Research runs while you work, and ends in a d20 under your {}. A failure bars you for {}. It costs {}.",
        play.catalog[rules.skill].name,
        words::span(u64::from(rules.barred_hours) * hour),
        words::price(play.catalog, &rules.price),
    ))).terms([Term::SmallDice, Term::Gold]);
    goods(ui, play, &rules.price);
    grid(ui, (ui.available_width() / 260.0).min(2.0) as usize, [true, false], |ui, first| {
        match first {
            true => name_field(ui, &mut design.name),
            false => {
                _ = pick(ui, "realm", &mut design.realm, Realm::VARIANTS.iter().copied(), |realm| {
                    realm.to_string()
                })
            }
        }
    });
    grid(ui, (ui.available_width() / 220.0) as usize, Pace::VARIANTS, |ui, &pace| {
        let (hours, value) = play.scribes().research_terms(rules, pace);
        let terms = format!(
            "{pace}: {}, {}",
            words::span(hours * hour),
            words::chance(d20::chance_under(value))
        );
        let request = ScriptoriumRequest::Research(Box::new(design.clone()), pace);
        play.offer(
            ui,
            Button::new(terms)
                .detail("Begin research")
                .hint("How long it takes, and the chance that it is published."),
            request,
        );
    });
}

fn edit(ui: &mut Ui, play: &Play, realm: Realm, spell: &mut SpellDesign, number: u8, budget: u8) {
    let (catalog, price) = (play.catalog, spell.price(play.catalog));
    let colour = if price > budget.into() { BLOOD } else { GOOD };
    meter(
        ui,
        format!("Spell {number}, {number} PP"),
        format!("{price} of {budget}"),
        Gauge::of(price, budget, colour),
    )
    .hint("The price of its motifs, of the most that this spell may have.");
    name_field(ui, &mut spell.name);
    let whom = |target| ["on yourself", "on one foe", "on all foes"][target as usize];
    for place in 0..(spell.motifs.len() + 1).min(MOST_MOTIFS) {
        // The first motif sets the target, and the others must share it.
        let (target, held) = (
            spell.target(catalog).filter(|_| place > 0),
            spell.motifs.get(place).map(|motif| motif.0),
        );
        let free = |&id: &_| {
            Some(id) == held || place == 0 || spell.motifs.iter().all(|motif| motif.0 != id)
        };
        let open: Vec<_> = catalog
            .motifs
            .ids()
            .filter(free)
            .filter(|&id| target.is_none_or(|target: Target| catalog[id].target == target))
            .collect();
        let mut chosen = held;
        ui.push_id(place, |ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
                if let Some((id, measures)) = spell.motifs.get_mut(place) {
                    widgets::number(ui, measures, 1..=catalog[*id].most, "×");
                }
                let all = (place > 0).then_some(None).into_iter().chain(open.into_iter().map(Some));
                pick(ui, "motif", &mut chosen, all, |motif| {
                    motif.map_or("Nothing more".into(), |id| {
                        format!(
                            "{} {}, {} each",
                            catalog[id].name,
                            whom(catalog[id].target),
                            catalog[id].price
                        )
                    })
                })
                .hint(
                    "A motif, and the price of each measure of it. More measures make it stronger.",
                );
            });
        });
        if chosen != held {
            spell.motifs.truncate(place);
            spell.motifs.extend(chosen.map(|id| (id, 1)));
            break;
        }
    }
    let effects = spell.effects(catalog);
    ui.label(small(words::effects(
        play,
        Payload::of_design(play.catalog, play.body(), realm, spell, &effects),
        None,
    )))
    .terms(Term::of_effects(&effects));
}
