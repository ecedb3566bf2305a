//! One monster or hireling, as far as the hero knows them.

use egui::Ui;
use itertools::Itertools;

use crate::{
    content::{Ability, Aim, Aspect, Catalog, Id, Monster, Move, Row, Tactic, When},
    sim::combat::{COMPANY, Creature, Effects, Expedition, Fighter, Scene, Side, Sides, Tempo},
    ui::{
        play::Play,
        screens::{
            codex::{describe_ability, describe_trigger},
            dungeons::lore,
            parts::needs,
        },
        theme::{COOL, GOLD, QUIET, WARN, tint},
        widgets::{Hint, Term, between, caption, glyph, line, link_row, quiet, small, title},
        words::{self, User},
    },
};

pub fn kills(play: &Play, id: Id<Monster>) -> u64 {
    play.bestiary.kills.get(&id).copied().unwrap_or(0)
}

/// How many of a foe's abilities the hero has yet to see.
pub fn unseen(play: &Play, id: Id<Monster>) -> usize {
    lore::abilities_of(&play.catalog[id]).into_iter().filter(|&id| !lore::is_seen(play, id)).count()
}

pub fn describe_monster(ui: &mut Ui, play: &Play, id: Id<Monster>) {
    let (catalog, monster) = (play.catalog, &play.catalog[id]);
    ui.vertical_centered(|ui| ui.label(glyph(monster.icon, 96.0, tint(monster.colour))));
    let name = title(&monster.name, 19.0);
    match &monster.hire {
        Some(hire) => between(ui, name, quiet(format!("{}% wage", hire.wage))).terms([Term::Wage]),
        None => between(ui, name, quiet(words::several(kills(play, id), "kill")))
            .hint("How many you have slain."),
    };
    ui.label(quiet(&monster.text));
    monster.hire.iter().for_each(|hire| needs(ui, play, &hire.needs));

    // It is stood up alone, so that its figures are those that a fight would use.
    let (creature, place) = match monster.hire {
        Some(_) => {
            (Creature::hired(catalog, id, play.body().style, play.career.level), COMPANY.start)
        }
        None => (Creature::wild(catalog, id, 0), Side::Foes.seats().start),
    };
    let (seat, combat, style, modifiers, hits, pools) = &creature.in_seat(catalog, place);
    let (effects, tempo) = (&Effects::default(), &Tempo::default());
    let sides = &Sides::from_iter([Fighter {
        seat,
        hits,
        pools,
        effects,
        combat,
        tempo,
        style,
        modifiers,
    }]);
    let scene = Scene { catalog, sides, expedition: &Expedition::default() };
    facts(ui, play, id, scene, place);
    ways(ui, play, id, User::Seated(scene, place));
    drops(ui, play, id);
}

fn facts(ui: &mut Ui, play: &Play, id: Id<Monster>, scene: Scene<Fighter>, seat: usize) {
    let (catalog, monster) = (play.catalog, &play.catalog[id]);
    let haunts =
        catalog.dungeons.iter().filter(|(_, dungeon)| lore::dwellers(dungeon).contains(&id));
    let is_weakness = |&(aspect, amount): &_| matches!(aspect, Aspect::Protection(_)) && amount < 0;
    let traits = monster.traits.iter().copied().filter(|it| !is_weakness(it)).collect_vec();
    let never =
        monster.immune.iter().map(|&it| catalog.rules.combat.conditions[it].name.to_lowercase());
    let rank = if monster.row == Row::Front { "in the front rank" } else { "in the back rank" };
    let class = monster.class.map(|class| catalog[class].name.to_string());
    let blow = format!("{} {}", words::count(scene.blow_from(seat, None)), monster.blow.0);
    let facts = [
        ("Found in", words::listed(haunts.map(|(_, dungeon)| &dungeon.name)), vec![]),
        ("Class", class.unwrap_or_default(), vec![]),
        ("Carries", words::listed(monster.gear.iter().map(|&item| &catalog[item].name)), vec![]),
        ("Stands", rank.into(), vec![Term::Reach]),
        ("Hits", words::count(scene.sides.at(seat).hits.max()), vec![Term::Hits, Term::Grade]),
        ("Blows", blow, vec![Term::Damage]),
        ("Weak to", words::weaknesses(scene, seat), vec![Term::Protection]),
        ("Traits", words::modifiers(catalog, &traits), Term::of_modifiers(&traits).collect()),
        ("Never", words::listed(never), vec![]),
    ];
    for (name, value, terms) in facts.into_iter().filter(|(_, value, _)| !value.is_empty()) {
        line(ui, [quiet(name), small(value)]).terms(terms);
    }
}

/// Its tactics, triggers and phases. Of a foe's abilities, only those that have been seen.
fn ways(ui: &mut Ui, play: &Play, id: Id<Monster>, user: User) {
    let (catalog, monster) = (play.catalog, &play.catalog[id]);
    let is_foe = lore::foes(catalog).contains(&id);
    let is_known = |ability| !is_foe || lore::is_seen(play, ability);
    let colour = if is_foe { WARN } else { COOL };
    let mut told: Vec<Id<Ability>> = Vec::new();
    let mut tactics = |ui: &mut Ui, lines: &[Tactic]| {
        let plain = lines.iter().filter(|line| !matches!(line.order, Move::Do(_) | Move::Strike));
        let plain = plain.map(|line| match occasion(catalog, line) {
            when if when.is_empty() => words::order(catalog, line.order),
            when => format!("{} ({when})", words::order(catalog, line.order)),
        });
        if let Some(plain) = Some(words::listed(plain)).filter(|plain| !plain.is_empty()) {
            line(ui, [quiet("Resorts to"), small(plain)]).terms([Term::Hits, Term::Round]);
        }
        for tactic in lines {
            match tactic.order {
                Move::Do(ability) if told.contains(&ability) => {
                    let note = small(occasion(catalog, tactic)).color(colour);
                    line(ui, [quiet("Also"), small(&catalog[ability].name), note])
                        .hint("As above.");
                }
                Move::Do(ability) if is_known(ability) => {
                    describe_ability(ui, user, ability, (&occasion(catalog, tactic), colour));
                    told.push(ability);
                }
                _ => {}
            }
        }
    };
    tactics(ui, &monster.tactics);
    for &trigger in monster.triggers.iter().filter(|trigger| is_known(trigger.1)) {
        describe_trigger(ui, user, trigger, colour);
    }
    for (number, phase) in
        (2..).zip(&monster.phases).filter(|(_, phase)| is_known(phase.opens_with))
    {
        caption(ui, format!("Phase {number}, under {}% of its hits", phase.below))
            .terms([Term::Phase]);
        describe_ability(ui, user, phase.opens_with, ("At once", GOLD));
        phase.tactics.iter().for_each(|lines| tactics(ui, lines));
    }
    if let unseen @ 1.. = if is_foe { unseen(play, id) } else { 0 } {
        ui.label(
            small(format!("{} yet unseen", words::several(unseen as u64, "trick"))).color(GOLD),
        )
        .hint("An ability, a trigger or a phase is written here once a foe has shown it.");
    }
}

/// When a line applies, and at whom.
fn occasion(catalog: &Catalog, line: &Tactic) -> String {
    let when = (line.when != When::Always).then(|| words::when(catalog, &line.when));
    let aim = (line.aim != Aim::Usual).then(|| format!("on {}", words::aim(catalog, line.aim)));
    words::listed(when.into_iter().chain(aim))
}

fn drops(ui: &mut Ui, play: &Play, id: Id<Monster>) {
    let (catalog, monster) = (play.catalog, &play.catalog[id]);
    if !monster.drops.is_empty() {
        caption(ui, "Drops");
    }
    for &(item, chance) in &monster.drops {
        let found = words::count(play.bestiary.drops.get(&(id, item)).copied().unwrap_or(0));
        let row = link_row(
            ui,
            (catalog[item].icon, QUIET),
            &catalog[item].name,
            &format!("{chance}%, {found} found"),
        );
        if row.hint("The chance from each kill, and how many you have had.").clicked() {
            play.open_item(item);
        }
    }
}
