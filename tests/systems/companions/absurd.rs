//! Mutated companion files, and mutated companion parts of a save: each is refused, or plays.

use std::sync::{Arc, LazyLock};

use rand::{RngExt, seq::IteratorRandom};
use rand_pcg::Pcg32;
use skara_brae::{content::*, rules::d20, save::Save, sim::prelude::*};
use strum::VariantArray;

use super::{requests::random_request, village::*};
use crate::keeping::{
    hamlet::saved,
    mutations::{mutate, play, survive},
};

static SAVE: LazyLock<String> = LazyLock::new(|| saved(&mut villager()));

/// Works out every chance and price that the screens show.
fn look(hero: &Hero) {
    let (catalog, mut chances) = (hero.catalog, Vec::new());
    if let Ok(rules) = hero.tutors().academy_rules() {
        let ours = hero.tutors().pugilist(&rules.pit);
        chances.extend(catalog.rivals.iter().map(|(_, it)| ours.chance_to_beat(it.fights_as)));
        let passes = |id| {
            d20::chance(|die| hero.academy().passes_course(hero.catalog, &rules.courses, id, die))
        };
        chances.extend(catalog.talents.ids().map(passes));
    }
    if let Ok(rules) = hero.masters().hall_rules() {
        chances
            .extend(catalog.cases.ids().map(|id| hero.temple().chance_to_cure(&rules.temple, id)));
        chances.extend(catalog.merchants.iter().map(|(id, merchant)| {
            d20::chance_of_margin(
                hero.market().haggling_value(&rules.haggling, id),
                merchant.value.into(),
                1,
            )
        }));
    }
    if let Ok(rules) = hero.crew().harbor_rules() {
        chances.extend(catalog.voyages.ids().map(|id| hero.crew().voyage_prospects(rules, id).0));
    }
    if let Ok(rules) = hero.scribes().scriptorium_rules() {
        let value = |&pace| hero.scribes().research_terms(&rules.research, pace).1;
        chances.extend(Pace::VARIANTS.iter().map(value).map(d20::chance_under));
    }
    assert!(chances.iter().all(|chance| (0.0..=1.0 + 1e-9).contains(chance)), "{chances:?}");
}

fn visit(dice: &mut Pcg32, content: &Content, save: &[u8]) -> bool {
    let Ok(read) = Save::read(content, "hero.ron", save) else { return false };
    let mut game = Game::restore(content, read.hero);
    look(&game.hero());
    for _ in 0..30 {
        let request = random_request(dice, &game.hero());
        game.apply(request).ok();
    }
    play(dice, content, save) && play(dice, content, saved(&mut game).as_bytes())
}

fn try_save(dice: &mut Pcg32, announce: &dyn Fn(String)) -> bool {
    let [start, end] = ["scriptorium:", "chronicle:"].map(|field| SAVE.find(field).unwrap());
    let mut part = SAVE.as_bytes()[start..end].to_vec();
    announce((0..dice.random_range(1..3)).map(|_| mutate(dice, &mut part)).collect());
    visit(dice, &VILLAGE, &[&SAVE.as_bytes()[..start], &part, &SAVE.as_bytes()[end..]].concat())
}

fn try_content(dice: &mut Pcg32, announce: &dyn Fn(String)) -> bool {
    // A file is drawn as often as it has digits.
    let digits = COMPANION_FILES.iter().flat_map(|(name, bytes)| {
        bytes.iter().filter(|byte| byte.is_ascii_digit()).map(move |_| name)
    });
    let (name, mut files) = (digits.choose(dice).unwrap(), village_files());
    announce(format!("in {name}, {}", mutate(dice, files.get_mut(name).unwrap())));
    let Ok(catalog) = Catalog::from_files(&files) else { return false };
    visit(dice, &Content(Arc::new(catalog)), SAVE.as_bytes())
}

#[test]
fn mutated_companion_saves_cause_no_panic_or_hang() {
    survive(0..1500, try_save);
}

#[test]
fn mutated_companion_files_cause_no_panic_or_hang() {
    survive(0..2500, try_content);
}
