//! Mutated companion files, and mutated companion parts of a save: each is refused, or plays.

use std::sync::LazyLock;

use rand_pcg::Pcg32;
use skara_brae::{content::*, rules::d20, save::Save, sim::prelude::*};
use strum::VariantArray;

use super::{requests::random_request, village::*};
use crate::keeping::{
    hamlet::saved,
    mutants::{play, survive},
};

static SAVE: LazyLock<String> = LazyLock::new(|| saved(&villager()));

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
    play(dice, content, save) && play(dice, content, saved(&game).as_bytes())
}

#[test]
fn mutated_companion_saves_cause_no_panic_or_hang() {
    let [start, end] = ["scriptorium:", "chronicle:"].map(|field| SAVE.find(field).unwrap());
    let save = SAVE.as_bytes();
    survive(1500, vec![("the companions' part", &save[start..end])], 2, move |dice, part| {
        visit(dice, &VILLAGE, &[&save[..start], &part.bytes, &save[end..]].concat())
    });
}

#[test]
fn mutated_companion_files_cause_no_panic_or_hang() {
    // A file is drawn as often as it has digits.
    let originals = COMPANION_FILES.iter().flat_map(|(name, bytes)| {
        bytes.iter().filter(|byte| byte.is_ascii_digit()).map(move |_| (&**name, &**bytes))
    });
    survive(2500, originals.collect(), 1, |dice, file| {
        file.among(village_files()).is_some_and(|content| visit(dice, &content, SAVE.as_bytes()))
    });
}
