//! The figures on the screens are true.

use egui::Key;
use skara_brae::{
    content::{Id, Item, Spell, Task},
    rules::{Difficulty, HOUR, Quality, SECOND},
    sim::prelude::{
        Account, Activity, AnyIntent, Game, Good, Goods, Intent, Job, PlanEdit, SavedLicence,
        Snapshot, Until,
    },
    workbench::Rehearsal,
};

use crate::desk::*;

fn job(task: Id<Task>) -> Job {
    Job { task, grade: CONTENT[task].grades[0], difficulty: CONTENT[task].difficulty }
}

fn after(hero: Snapshot, intents: impl IntoIterator<Item = AnyIntent>) -> Game {
    let mut game = Game::restore(&CONTENT, hero);
    intents.into_iter().for_each(|intent| game.apply(intent).unwrap());
    game
}

/// Gives the copies of the hero the frames that they need.
#[track_caller]
fn await_words(desk: &mut Desk, words: &str) {
    let shown = (0..500).any(|_| {
        desk.wait(0);
        desk.shows(words)
    });
    assert!(shown, "nothing says \"{words}\"");
}

fn open_item(good: Good) -> Desk {
    let mut hero = newcomer("warrior");
    hero.pack.goods = Goods([(good, 1)].into());
    let mut desk = Desk::playing(hero);
    desk.click("Pack");
    desk
}

fn fighting_with(spell: Id<Spell>) -> Desk {
    let mut hero = newcomer("mage");
    let (study, number) =
        (hero.lists.entry(CONTENT[spell].list).or_default(), CONTENT[spell].number);
    (study.ranks.practice, study.licence) = (number, SavedLicence { number, credit: 0 });
    let mut desk = Desk::playing(hero);
    ["Dungeons", "Delve", "Turn by turn"].into_iter().for_each(|label| desk.click(label));
    desk.wait(60 * SECOND);
    desk
}

#[test]
fn a_legendary_dram_shows_the_penalty_that_it_gives() {
    let desk =
        open_item(Good { quality: Quality::Legendary, ..Good::plain(id("berserkers_dram")) });
    assert!(desk.shows("+50% damage, −8 defence"));
}

#[test]
fn gear_is_compared_by_outcome_and_names_what_it_takes_off() {
    let two_handed = |item: &Item| {
        item.gear.as_ref().and_then(|gear| gear.weapon).is_some_and(|it| it.two_handed)
    };
    let (weapon, _) = CONTENT.items.iter().find(|(_, item)| two_handed(item)).unwrap();
    let mut desk = open_item(Good::plain(weapon));
    let shield = desk.hero().equipment.worn(skara_brae::content::Slot::Shield).unwrap();
    await_words(&mut desk, "Delves cleared");
    assert!(desk.shows(&format!("Takes off  {}", CONTENT[shield.item].name)));
    assert!(desk.shows("Their blows land") && !desk.shows("Attack"));
}

#[test]
fn a_button_promises_nothing_against_a_foe_that_its_spell_cannot_touch() {
    let mut desk = fighting_with(id("control_undead"));
    if desk.has_button("All moves") {
        desk.click("All moves");
    }
    assert!(
        desk.texts().iter().any(|(text, ..)| text.galley.text().contains("no effect: not undead"))
    );
}

#[test]
fn a_rolls_modifier_opens_into_its_terms() {
    let mut desk = fighting_with(id("spark"));
    desk.click("Spark");
    desk.wait(2 * SECOND);
    let texts = desk.texts();
    let (_, row, _) =
        texts.iter().find(|(text, ..)| text.galley.text().contains("Spark at")).unwrap();
    desk.harness.event(egui::Event::PointerMoved(row.center()));
    await_words(&mut desk, "Added to the die");
    assert!(desk.shows("Isolde's aim") && desk.shows("'s defence"));
}

#[test]
fn a_card_shows_the_played_hour_and_what_daring_really_pays() {
    let (brew, mut hero) = (job(id("brew_healing_potion")), newcomer("mage"));
    CONTENT[brew.task]
        .uses
        .keys()
        .for_each(|&item| _ = hero.pack.goods.put_in(Good::plain(item), 40));
    let hour = Rehearsal::new(&after(hero.clone(), []), Activity::Task(brew)).unwrap().finish();
    let mut desk = Desk::playing(hero);
    desk.type_in(&CONTENT[brew.task].name);
    desk.press(Key::Tab);
    await_words(&mut desk, &format!("An hour of this  {:.0} × ", hour.products));
    assert!(desk.shows("stopping after") && desk.shows("Daring: worse odds, more XP"));
}

#[test]
fn a_report_cuts_nothing_off_and_tells_what_was_spent() {
    let mut hero = newcomer("rogue");
    hero.record.districts.extend(CONTENT.districts.ids());
    hero.pack.gold = 100_000;
    let open: Vec<_> = {
        let game = after(hero.clone(), []);
        let hero = game.hero();
        CONTENT
            .tasks
            .ids()
            .map(job)
            .filter(|job| hero.requirements.is_open(job.task, job.grade).is_ok())
            .collect()
    };
    let crafts = open.iter().filter(|job| !CONTENT[job.task].uses.is_empty()).take(14);
    let jobs: Vec<_> = crafts.copied().collect();
    for job in &jobs {
        CONTENT[job.task]
            .uses
            .keys()
            .for_each(|&item| _ = hero.pack.goods.put_in(Good::plain(item), 200));
    }
    let steps = jobs.iter().map(|&job| PlanEdit::Add(Activity::Task(job), Until::Times(20)));
    let wager = Activity::Task(Job { difficulty: Difficulty::VeryHard, ..job(id("knucklebones")) });
    let steps = std::iter::once(PlanEdit::Add(wager, Until::Times(30))).chain(steps);
    let mut desk = Desk::playing(after(hero, steps.map(Intent::any)).hero().snapshot());
    desk.wait(HOUR);

    let ledger = desk.hero().ledger();
    assert!(ledger.goods.len() > 20);
    for (good, flow) in &ledger.goods {
        assert!(desk.shows(&CONTENT[good.item].name), "{}", CONTENT.key(good.item));
        assert!(flow.lost == 0 || desk.shows(&format!("−{}", flow.lost)));
    }
    assert!(
        desk.shows("Stakes") && desk.shows(&format!("−{}", ledger.gold[&Account::Stakes].lost))
    );
}
