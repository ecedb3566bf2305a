//! The odds of a move, in words.

use crate::{
    content::{Ability, Delivery, Id},
    rules::{Resistance, percent},
    sim::combat::{HERO, Payload, Prospect},
    ui::{play::Play, words},
};

pub fn to_hit(chance: f64) -> String {
    format!("{} to hit", words::chance(chance))
}

pub fn prospect(prospect: Prospect) -> String {
    match prospect {
        Prospect::Attack(odds) => to_hit(odds.success()),
        Prospect::Resistance(odds) => format!(
            "{} full, {} half",
            words::chance(odds[Resistance::Full]),
            words::chance(odds[Resistance::Half])
        ),
        Prospect::Sure => "no roll".into(),
        Prospect::Nothing(why) => format!("no effect: {}", words::immunity(why)),
    }
}

/// An ability's odds on one target, with a blow's damage.
pub fn on_one(play: &Play, user: usize, id: Id<Ability>, (at, fares): (usize, Prospect)) -> String {
    let (scene, Delivery::Blow(power)) = (play.scene(), play.catalog[id].delivery) else {
        return prospect(fares);
    };
    // The hero's techniques may sweep a guard aside.
    let odds =
        if user == HERO { to_hit(play.moves().chance_to_strike(at)) } else { prospect(fares) };
    let power = percent(power.into(), scene.past_brace(id, at)) as u16;
    format!("{odds} for {}", words::count(scene.blow_at_power(user, Some(at), power)))
}

/// A line for each whom an ability would touch, with its odds and amounts on them.
pub fn of_ability(play: &Play, user: usize, aimed: usize, id: Id<Ability>) -> Vec<String> {
    let (scene, payload) =
        (play.scene(), Payload::of_ability(play.catalog, play.fighters[user], id));
    let lines = scene.ability_prospects(user, aimed, id).map(|(at, fares)| {
        let (name, odds) =
            (words::name_of(play, play.fighters[at].who()), on_one(play, user, id, (at, fares)));
        match words::effects(play, payload.share(scene.past_brace(id, at)), Some(at)) {
            effects if effects.is_empty() => format!("{name}: {odds}."),
            effects => format!("{name}: {odds}. {effects}."),
        }
    });
    let mut lines: Vec<_> = lines.collect();
    lines.dedup();
    lines
}
