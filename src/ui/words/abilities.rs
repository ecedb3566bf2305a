//! What abilities, triggers and statuses do, said from their data.

use super::{aspect, capitalised, count, effects::doses, effects::powers, listed, several, when};
use crate::{
    content::{Ability, Catalog, Cue, Delivery, Effect, Id, Scope, Status, Trigger, When, WindUp},
    sim::{
        Hero,
        combat::{Bar, Fighter, HERO, Payload, Scene},
    },
};

/// Whose ability it is, which decides its amounts.
#[derive(Clone, Copy)]
pub enum User<'a> {
    /// The fighter in a seat. Amounts are in hits.
    Seated(Scene<'a, Fighter<'a>>, usize),
    /// Amounts are shares of its user's might or blow.
    Anyone(&'a Catalog),
}

impl<'a> User<'a> {
    pub fn catalog(self) -> &'a Catalog {
        match self {
            Self::Seated(scene, _) => scene.catalog,
            Self::Anyone(catalog) => catalog,
        }
    }

    fn effects(self, id: Id<Ability>, effects: &'a [Effect]) -> String {
        match self {
            Self::Seated(scene, seat) => {
                let mut payload = Payload::of_ability(scene.catalog, scene.sides.at(seat), id);
                payload.effects = effects;
                doses(scene.catalog, scene.foretell(payload, None))
            }
            Self::Anyone(catalog) => powers(catalog, effects, catalog[id].seconds),
        }
    }

    fn blow(self, power: u16) -> String {
        match self {
            Self::Seated(scene, seat) => {
                format!("{} damage", count(scene.blow_at_power(seat, None, power)))
            }
            Self::Anyone(_) => format!("{power}% damage"),
        }
    }
}

/// All that an ability does in the hero's hands, with a line for each status that it gives.
pub fn ability(hero: &Hero, id: Id<Ability>) -> String {
    ability_of(User::Seated(hero.scene(), HERO), id)
}

/// The same, in anyone's.
pub fn ability_of(user: User, id: Id<Ability>) -> String {
    let lines = std::iter::once(ability_alone(user, id)).chain(statuses_given(user.catalog(), id));
    lines.collect::<Vec<_>>().join("\n")
}

/// What it does and on what terms. Its statuses are only named.
pub fn ability_alone(user: User, id: Id<Ability>) -> String {
    let parts = [ability_gist(user, id), ability_terms(user.catalog(), id)];
    parts.join(" ").trim().to_owned()
}

/// A line for each status that an ability gives.
pub fn statuses_given(catalog: &Catalog, id: Id<Ability>) -> Vec<String> {
    let effects = catalog[id].effects.iter().chain(&catalog[id].own);
    let mut given: Vec<_> = effects.filter_map(|effect| Some(effect.status()?.0)).collect();
    given.sort();
    given.dedup();
    given.into_iter().map(|id| format!("{}: {}", catalog[id].name, status(catalog, id))).collect()
}

/// Whom it touches, by what roll, and with what.
pub fn ability_gist(user: User, id: Id<Ability>) -> String {
    let ability = &user.catalog()[id];
    let (whom, effects) = (scope(ability.scope), user.effects(id, &ability.effects));
    let aimed = match ability.delivery {
        Delivery::Blow(power) if effects.is_empty() => {
            format!("A blow at {whom}, for {}.", user.blow(power))
        }
        Delivery::Blow(power) => {
            format!("A blow at {whom}, for {}. If it lands: {effects}.", user.blow(power))
        }
        _ if effects.is_empty() => String::new(),
        Delivery::Resisted => format!("On {whom}, who may resist: {effects}."),
        Delivery::Sure => format!("On {whom}: {effects}."),
    };
    match user.effects(id, &ability.own) {
        own if own.is_empty() => aimed,
        own if aimed.is_empty() => format!("On oneself: {own}."),
        own => format!("{aimed} Then on oneself: {own}."),
    }
}

/// Its price, rest, needs and wind-up.
pub fn ability_terms(catalog: &Catalog, id: Id<Ability>) -> String {
    let ability = &catalog[id];
    let terms = [
        ability.swift.then(|| "Swift: it takes no round.".into()),
        ability.wind_up.map(|kind| match kind {
            WindUp::Steady => "Winds up for a round, and cannot be broken.".into(),
            WindUp::Breaks(share) => format!(
                "Winds up for a round. An interruption breaks it, as does losing that round or {share}% of one's hits."
            ),
        }),
        ability.spends.map(|(status, price)| format!("Spends {}.", stacked(catalog, status, price))),
        (ability.rests > 0).then(|| format!("Rests {}.", several(ability.rests, "round"))),
        (ability.needs != When::Always)
            .then(|| format!("Only when: {}.", when(catalog, &ability.needs))),
    ];
    terms.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn scope(scope: Scope) -> &'static str {
    match scope {
        Scope::Own => "oneself",
        Scope::Foe => "one foe",
        Scope::AllFoes => "every foe",
        Scope::Friend => "one friend",
        Scope::AllFriends => "one's whole side",
        Scope::OtherFriends => "each friend",
    }
}

/// Why an ability cannot be used now.
pub fn bar(catalog: &Catalog, id: Id<Ability>, bar: Bar) -> String {
    match (bar, catalog[id].spends) {
        (Bar::Resting(rounds), _) => format!("Rests {} more", several(rounds, "round")),
        (Bar::Unpaid, Some((status, price))) => {
            format!("Needs {}", stacked(catalog, status, price))
        }
        _ => format!("Only when: {}", when(catalog, &catalog[id].needs)),
    }
}

/// "Soaked", or "Favour ×3".
pub fn stacked(catalog: &Catalog, id: Id<Status>, stacks: u8) -> String {
    match stacks {
        0 | 1 => catalog[id].name.to_string(),
        _ => format!("{} ×{stacks}", catalog[id].name),
    }
}

/// What a status does to its bearer, how long it lasts and how it stacks.
pub fn status(catalog: &Catalog, id: Id<Status>) -> String {
    let (status, stacks) = (&catalog[id], catalog[id].most_stacks());
    let changes = status.modifiers.iter().map(|&(which, by)| aspect(catalog, which, by.into()));
    let (changes, each) = (listed(changes), if stacks > 1 { " for each stack" } else { "" });
    let replaced = status.replaces.iter().filter(|&&other| other != id);
    let replaced = listed(replaced.map(|&other| &catalog[other].name));
    let does = [
        (!changes.is_empty()).then(|| format!("{}{each}.", capitalised(&changes))),
        match status.falters {
            0 => None,
            100.. => Some("Loses every round.".into()),
            share => Some(format!("Loses {share}% of rounds.")),
        },
    ];
    let triggers = status.triggers.iter().map(|&held| trigger(User::Anyone(catalog), held));
    let terms = [
        Some(match status.rounds {
            None => "Lasts the fight.".into(),
            Some(0) => "Lasts only the round in which it comes.".into(),
            Some(rounds) => {
                format!("Lasts {} after the one in which it comes.", several(rounds, "round"))
            }
        }),
        (stacks > 1).then(|| format!("Stacks to {stacks}.")),
        (!replaced.is_empty()).then(|| format!("Ends {replaced}.")),
        status.magical.then(|| "Can be dispelled.".into()),
    ];
    let all = does.into_iter().flatten().chain(triggers).chain(terms.into_iter().flatten());
    all.collect::<Vec<_>>().join(" ")
}

/// What sets off a trigger, as "When struck".
pub fn cue(cue: Cue) -> String {
    match cue {
        Cue::Opening => "As a fight opens".into(),
        Cue::Round => "Each round".into(),
        Cue::Swings => "With each swing".into(),
        Cue::Lands => "On landing a blow".into(),
        Cue::Struck => "When struck".into(),
        Cue::Missed => "When missed".into(),
        Cue::Casts => "On casting".into(),
        Cue::FoeCasts => "When a foe casts".into(),
        Cue::Deals(element) => format!("On dealing {element} damage"),
        Cue::Hurt(element) => format!("On taking {element} damage"),
        Cue::Heals => "On healing".into(),
        Cue::HitsBelow(share) => format!("On dropping under {share}% of hits"),
        Cue::Kills => "On a kill".into(),
        Cue::Falls => "On falling".into(),
        Cue::FriendFalls => "When a friend falls".into(),
        Cue::Broken => "When a wind-up is broken".into(),
    }
}

/// A trigger's cue, with the chance that it answers if that is less than sure.
pub fn occasion(catalog: &Catalog, (cued, id): Trigger) -> String {
    match catalog[id].misfires {
        0 => cue(cued),
        misfires => format!("{}, {}% of the time", cue(cued), 100 - misfires.min(100)),
    }
}

/// What sets a trigger off, and what it then does.
pub fn trigger(user: User, trigger: Trigger) -> String {
    let (catalog, id) = (user.catalog(), trigger.1);
    format!("{}: {}. {}", occasion(catalog, trigger), catalog[id].name, ability_alone(user, id))
}
