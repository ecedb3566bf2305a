//! The hamlet with a little of each companion system. It loads in a moment.

use std::sync::LazyLock;

use skara_brae::{content::*, rules::Realm, sim::prelude::*};

use crate::{
    keeping::hamlet::{FILES, content_of, files_in, in_repository, plan, read, saved, witch},
    play::prepared::Play,
};

pub static COMPANION_FILES: LazyLock<Files> = LazyLock::new(|| {
    let files = files_in(&in_repository("tests/fixtures/companions")).into_iter();
    files.map(|(name, bytes)| (format!("companions/{name}"), bytes)).collect()
});

pub static VILLAGE: LazyLock<Content> = LazyLock::new(|| content_of(&village_files()));

pub fn village_files() -> Files {
    FILES.clone().into_iter().chain(COMPANION_FILES.clone()).collect()
}

fn id<T: Entry>(key: &str) -> Id<T> {
    VILLAGE.find(key).unwrap_or_else(|| panic!("the village has no {} \"{key}\"", T::KIND))
}

/// The witch, with a list of her own and something soon to end at every venue.
pub fn villager() -> Game {
    let mut hero = read(&VILLAGE, saved(&witch())).hero;
    hero.pack.gold = 100_000;
    hero.pack.goods.put_in(Good::plain(id("ore")), 500);
    hero.record.kills.insert(id("hag"), 1);
    hero.academy.talents.insert(id("brawling"));
    hero.academy.failures.insert(id("logic"), 1);
    hero.hall.values.extend(VILLAGE.techniques.ids().map(|technique| (technique, 12)));
    hero.hall.readied.extend(VILLAGE.techniques.ids());
    hero.hall.schooling.insert(id("whistling"), 1);
    let spell = |motifs: &[(&str, u8)]| SpellDesign {
        name: "Jot".into(),
        motifs: motifs.iter().map(|&(key, measures)| (id(key), measures)).collect(),
    };
    let (bolt, ward) = (spell(&[("spark", 3), ("drag", 1)]), spell(&[("husk", 2)]));
    let spells = std::array::from_fn(|place| if place % 2 == 0 { &bolt } else { &ward }.clone());
    let design = Design { name: "Jottings".into(), realm: Realm::Essence, spells };
    hero.scriptorium.published = Some(design.clone());
    hero.lists.insert(VILLAGE.own_list(), hero.lists[&id::<SpellList>("hexes")]);
    let mut game = Game::restore(&VILLAGE, hero);
    let intents = [
        ScriptoriumRequest::Research(Box::new(design), Pace::Steady).any(),
        AcademyRequest::Enrol(id("logic"), true).any(),
        HallRequest::Haggle(id("pedlar")).any(),
        HallRequest::WriteManual(id("whistling")).any(),
        HarborRequest::BuyShip.any(),
        HarborRequest::Train(id("wind")).any(),
        HarborRequest::Order(Some(id("pond"))).any(),
        PlanEdit::Loop(true).any(),
    ];
    intents.into_iter().for_each(|intent| game.ask(intent));
    let pursuits = [
        Pursuit::Bout(id("bully")),
        Pursuit::Session(id("jab")),
        Pursuit::Case(id("spook")),
        Pursuit::Case(id("colic")),
        Pursuit::Unlock(id("diary")),
    ];
    let others = [Activity::Drill(id("researched_1")), Activity::Delve(id("burrow"), 0)];
    let activities = pursuits.map(Activity::Pursuit).into_iter().chain(others);
    plan(&mut game, &activities.map(|activity| (activity, Until::Times(1))).collect::<Vec<_>>());
    game
}
