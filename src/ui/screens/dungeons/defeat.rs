//! Why the last fight was lost. It stays until it is dismissed.

use std::cmp::Reverse;

use egui::Ui;
use itertools::Itertools;

use super::answers;
use crate::{
    content::{Catalog, Icon, Id, Monster},
    sim::combat::{CombatIntent, Defeat, Injury, Side, Source},
    ui::{
        icon,
        place::{DungeonTab, Screen},
        play::Play,
        theme::{BLOOD, tint},
        widgets::{
            Button, Gauge, Hint, Term, caption, card, grid, heading, line, link, meter, quiet,
            scrolling, small, two_columns,
        },
        words,
    },
    workbench::advice::leader_of,
};

const INJURIES_SHOWN: usize = 5;

fn name(defeat: &Defeat) -> &'static str {
    if defeat.fled { "Your last flight" } else { "Your last fall" }
}

fn mark(defeat: &Defeat) -> Icon {
    if defeat.fled { icon::RUN } else { icon::DEATH_SKULL }
}

/// A card that leads to the account.
pub fn notice(ui: &mut Ui, play: &Play) {
    let Some(defeat) = play.last_defeat else { return };
    card(ui, |ui| {
        heading(ui, mark(defeat), BLOOD, name(defeat), "");
        if let Some(foe) = leader_of(play.catalog, &defeat.foes) {
            ui.label(quiet(format!("{} had the better of you.", play.catalog[foe].name)));
        }
        if Button::new("See why").show(ui) {
            play.go(Screen::Dungeons, |place| place.dungeons = DungeonTab::Defeat);
        }
    });
}

pub fn show(ui: &mut Ui, play: &Play) {
    let Some(defeat) = play.last_defeat else { return };
    match two_columns(ui, 0.46) {
        Some([mut left, mut right]) => {
            scrolling(&mut left, "defeat", |ui| account(ui, play, defeat));
            scrolling(&mut right, "answers", |ui| answers::show(ui, play, defeat));
        }
        None => scrolling(ui, "defeat", |ui| {
            account(ui, play, defeat);
            answers::show(ui, play, defeat);
        }),
    }
}

fn account(ui: &mut Ui, play: &Play, defeat: &Defeat) {
    let (catalog, fight) = (play.catalog, &defeat.fight);
    card(ui, |ui| {
        heading(ui, mark(defeat), BLOOD, name(defeat), "");
        ui.label(small(summary(catalog, defeat))).terms([Term::Floor, Term::Round, Term::AtStake]);
        let left = format!("{}%", defeat.foes_left);
        meter(ui, "Hits left to the foes", left, Gauge::of(defeat.foes_left, 100u8, BLOOD))
            .hint("Of all that they began with. Those who were called in are not counted.");
        ui.label(quiet(causes(defeat).join(" "))).terms([Term::Hits, Term::Attack]);
        grid(ui, 2, [true, false], |ui, first| {
            if !first {
                play.offer(ui, Button::new("Dismiss"), CombatIntent::DismissDefeat);
            } else if Button::new("To the floor").show(ui) {
                let floor = Some((defeat.dungeon, defeat.depth));
                play.open(Screen::Dungeons, |place| {
                    (place.dungeons, place.floor) = (DungeonTab::Delves, floor)
                });
            }
        });
    });
    caption(ui, "What did the harm");
    card(ui, |ui| {
        let total = fight.taken.values().fold(0u32, |sum, &hits| sum.saturating_add(hits));
        let worst = fight.injuries.iter().sorted_by_key(|injury| Reverse(injury.hits));
        for injury in worst.take(INJURIES_SHOWN) {
            let gauge = Gauge::of(injury.hits, total.max(injury.hits), BLOOD);
            meter(ui, cause(catalog, injury), words::count(injury.hits), gauge)
                .hint("The hits that it took from you in this fight.");
            if let Some(Source::Ability(id)) = injury.source {
                ui.label(quiet(&catalog[id].text));
            }
        }
        let taken = fight.taken.iter().filter(|&(_, &amount)| amount > 0);
        let taken = taken.map(|(element, &amount)| format!("{} {element}", words::count(amount)));
        let taken = if total == 0 { "no harm".into() } else { words::listed(taken) };
        let start = words::count(fight.hits_at_start);
        ui.label(quiet(format!("You went in with {start} hits and took {taken}.")))
            .terms([Term::Hits, Term::Damage]);
    });
    let hurt_by = |id| fight.injuries.iter().any(|it| it.source == Some(Source::Ability(id)));
    let others: Vec<_> =
        fight.seen.iter().filter(|&&id| !hurt_by(id) && !catalog[id].quiet).collect();
    if !others.is_empty() {
        caption(ui, "What else they did");
        card(ui, |ui| {
            for &id in others {
                line(ui, [small(&catalog[id].name), quiet(&catalog[id].text)])
                    .hint(words::ability_of(words::User::Anyone(catalog), id));
            }
        });
    }
    caption(ui, "In the bestiary");
    for &id in defeat.foes.iter().unique() {
        if link(ui, (catalog[id].icon, tint(catalog[id].colour)), &catalog[id].name, "") {
            play.open(Screen::Dungeons, |place| {
                (place.dungeons, place.monster) = (DungeonTab::Bestiary, Some(id))
            });
        }
    }
}

fn summary(catalog: &Catalog, defeat: &Defeat) -> String {
    let counted = |&id: &Id<Monster>| match defeat.foes.iter().filter(|&&foe| foe == id).count() {
        1 => catalog[id].name.to_string(),
        count => format!("{} ×{count}", catalog[id].name),
    };
    let end = match defeat.fled {
        false => {
            let killer = defeat.fight.last_blow.map_or("your wounds", |id| &catalog[id].name);
            format!("The last blow came from {killer}.")
        }
        true if defeat.fight.round >= catalog.rules.combat.most_rounds.get() => {
            "Neither side could finish it, and you gave up.".into()
        }
        true => "You ran.".into(),
    };
    let loss = match defeat.gold_lost {
        0 => String::new(),
        gold => format!(
            " It cost {} gold, and the {}% of the delve's practice that was at stake.",
            words::count(gold),
            catalog.rules.practice.at_stake
        ),
    };
    format!(
        "In room {} of {}, after {} against {}. {end}{loss}",
        u16::from(defeat.room) + 1,
        catalog[defeat.dungeon].floor(defeat.depth).name,
        words::several(defeat.fight.round, "round"),
        words::listed(defeat.foes.iter().unique().map(counted)),
    )
}

/// What told against the hero, besides the harm.
fn causes(defeat: &Defeat) -> Vec<String> {
    let fight = &defeat.fight;
    let dry = || words::several(fight.dry_rounds, "round");
    let causes = [
        (fight.swings > 0)
            .then(|| format!("{} of your {} attacks landed.", fight.landed, fight.swings)),
        (fight.foes_mended > 0).then(|| {
            format!("They had {} back by healing.", words::several(fight.foes_mended, "hit"))
        }),
        (fight.foes_called > 0)
            .then(|| format!("They called {} more to the fight.", fight.foes_called)),
        (fight.surprised == Some(Side::Hero))
            .then(|| "You were ambushed, and lost the first round.".into()),
        (fight.dry_rounds > 0).then(|| format!("For {} you wanted a spell and had no PP.", dry())),
    ];
    causes.into_iter().flatten().collect()
}

fn cause(catalog: &Catalog, injury: &Injury) -> String {
    let what = injury.source.map(|source| words::source(catalog, source));
    match (injury.by.map(|id| &catalog[id].name), what) {
        (Some(who), Some(what)) => format!("{who}: {what}"),
        (Some(who), None) => format!("{who}: plain blows"),
        (None, what) => what.unwrap_or("Open wounds".into()),
    }
}
