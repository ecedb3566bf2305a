//! What the player has not yet read is saved, and outlasts changed content.

use skara_brae::{
    content::{Content, Design, SpellDesign},
    rules::{HOUR, MINUTE, Realm},
    save::{Session, state_hash},
};

use super::{
    changed_content::renamed,
    hamlet::{HAMLET, NOON, busy_witch, read, with_number},
    mutants::{play, survive},
    stores::{Memory, catch_up, reopen, sit_down},
};
use crate::support::{CONTENT, hash, newcomer};

/// Back from an absence in which the burrow was cleared.
fn returned(store: &Memory) -> Session {
    let mut session = sit_down(&store.slots(), busy_witch());
    catch_up(&mut session, NOON + HOUR);
    session
}

fn report(session: &Session) -> String {
    let absence = session.absence.as_ref().expect("there is a report");
    let states = [&absence.before, absence.after.as_ref().unwrap()];
    format!("{:?} {:?}", states.map(|hero| state_hash(&HAMLET, hero)), absence.ledger)
}

fn text_of(session: &Session, content: &Content) -> String {
    session.to_save().to_text(content)
}

#[test]
fn an_unread_report_is_the_same_after_reloads_even_in_mid_catch_up() {
    let store = Memory::default();
    let mut session = sit_down(&store.slots(), busy_witch());
    session.tick(NOON + HOUR, std::time::Duration::ZERO);
    session.save();
    let unbroken = returned(&Memory::default());
    for _ in 0..2 {
        session = reopen(&store.slots(), session.key(), NOON + HOUR);
        catch_up(&mut session, NOON + HOUR);
        assert_eq!(report(&session), report(&unbroken));
    }
    assert_eq!(hash(&session.game), hash(&unbroken.game));
}

#[test]
fn a_report_and_an_ending_outlast_content_that_goes_and_returns() {
    let mut session = returned(&Memory::default());
    session.pending.endings.insert("burrow".into());
    let text = text_of(&session, &HAMLET);
    for key in ["digging", "dig", "ore", "tooth", "larder", "burrow", "hexes", "witch"] {
        let content = renamed(key);
        let mut session =
            Session::adopt(&content, &Memory::default().slots(), read(&content, &text), NOON);
        catch_up(&mut session, NOON + MINUTE);
        let absence = session.absence.as_ref().unwrap();
        assert!(absence.ledger.tally.fights > 0, "{key}");
        // With no unknown ids in scope, writing one would fail.
        let written = content.with_ids(|| ron::to_string(absence)).unwrap();
        assert!(!written.contains(&format!("\"{key}\"")), "{key}");

        let back = read(&HAMLET, text_of(&session, &content));
        assert!(back.pending.endings.contains("burrow"));
        let before = back.absence.unwrap().before;
        assert!(back.hero.lists.keys().all(|list| before.lists.contains_key(list)), "{key}");
    }
}

#[test]
fn a_report_that_cannot_be_the_heros_past_is_dropped() {
    let text = text_of(&returned(&Memory::default()), &HAMLET);
    assert!(read(&HAMLET, &text).absence.is_some());
    let (hero, absence) = text.split_once("absence:").unwrap();
    let later = format!("{hero}absence:{}", with_number(absence, "now:", 2 * HOUR));
    assert!(read(&HAMLET, later).absence.is_none());
}

#[test]
fn a_design_loses_only_the_motif_that_has_gone() {
    let motifs: Vec<_> = CONTENT.motifs.ids().take(2).map(|id| (id, 1)).collect();
    let spell = SpellDesign { name: "Eel".into(), motifs: motifs.iter().copied().collect() };
    let spells = std::array::from_fn(|_| spell.clone());
    let mut save = skara_brae::save::Save::new(newcomer("mage", 1).hero().snapshot(), NOON);
    save.pending.design = Some(Design { name: "Eels".into(), realm: Realm::Essence, spells });
    let text = save.to_text(&CONTENT);
    assert_eq!(read(&CONTENT, &text).pending, save.pending);

    let gone = text.replace(&format!("(\"{}\", 1)", CONTENT.key(motifs[0].0)), "(\"gone\", 1)");
    let design = read(&CONTENT, gone).pending.design.unwrap();
    assert!(design.spells.iter().all(|spell| spell.name == "Eel" && *spell.motifs == motifs[1..]));
}

#[test]
fn a_mutated_report_causes_no_panic_or_hang() {
    static SAVE: std::sync::LazyLock<String> =
        std::sync::LazyLock::new(|| text_of(&returned(&Memory::default()), &HAMLET));
    let parts = || SAVE.split_at(SAVE.find("absence:").unwrap());
    survive(300, vec![("the report", parts().1.as_bytes())], 1, move |dice, absence| {
        play(dice, &HAMLET, &[parts().0.as_bytes(), &absence.bytes].concat())
    });
}
