//! Random requests of the companion systems, sensible or not, and what each should cost.

use rand::{RngExt, seq::IteratorRandom};
use rand_pcg::Pcg32;
use skara_brae::{content::*, rules::Realm, sim::prelude::*};
use strum::VariantArray;

use crate::keeping::invariants::{count, pick};

pub fn random_pursuit(dice: &mut Pcg32, catalog: &Catalog) -> Option<Pursuit> {
    Some(match dice.random_range(0..4) {
        0 => Pursuit::Unlock(catalog.teachers.ids().choose(dice)?),
        1 => Pursuit::Session(catalog.techniques.ids().choose(dice)?),
        2 => Pursuit::Case(catalog.cases.ids().choose(dice)?),
        _ => Pursuit::Bout(catalog.rivals.ids().choose(dice)?),
    })
}

/// Half of them are sound, since a wild design has next to no chance.
fn random_design(dice: &mut Pcg32, catalog: &Catalog, realm: Realm) -> Design {
    let wild = dice.random();
    let spells = std::array::from_fn(|_| {
        let (motifs, measures) =
            if wild { (count(dice).min(3), count(dice) as u8) } else { (1, 1) };
        let motifs = (0..motifs).filter_map(|_| catalog.motifs.ids().choose(dice));
        SpellDesign { name: "Jot".into(), motifs: motifs.map(|id| (id, measures)).collect() }
    });
    Design { name: pick(dice, ["Notes", "Þ", " Notes ", ""]).into(), realm, spells }
}

fn request_of_any_venue(dice: &mut Pcg32, catalog: &Catalog) -> Option<AnyIntent> {
    use {AcademyRequest::*, HallRequest::*, HarborRequest::*, ScriptoriumRequest::*};
    let realm = *pick(dice, Realm::VARIANTS);
    Some(match dice.random_range(0..16) {
        0 => Bind(realm).any(),
        1 => BuyPoints(realm, count(dice) as u16).any(),
        2 => FinishQuest(catalog.teachers.ids().choose(dice)?).any(),
        3 => {
            let design = Box::new(random_design(dice, catalog, realm));
            Research(design, *pick(dice, Pace::VARIANTS)).any()
        }
        4 => AskLeave.any(),
        5 => Ready(catalog.techniques.ids().choose(dice)?, dice.random()).any(),
        6 => Haggle(catalog.merchants.ids().choose(dice)?).any(),
        7 => WriteManual(pick(dice, catalog.skills.ids())).any(),
        8 => BuyTalent(catalog.talents.ids().choose(dice)?).any(),
        9 => Raise(*pick(dice, Aptitude::VARIANTS)).any(),
        10 => BuyAdvantage.any(),
        11 => Enrol(catalog.talents.ids().choose(dice)?, dice.random()).any(),
        12 => Withdraw.any(),
        13 => BuyShip.any(),
        14 => Train(catalog.crew.ids().choose(dice)?).any(),
        _ => Order(catalog.voyages.ids().choose(dice).filter(|_| dice.random())).any(),
    })
}

/// Content without companion systems is still asked for what needs no id.
pub fn random_request(dice: &mut Pcg32, hero: &Hero) -> AnyIntent {
    std::iter::repeat_with(|| request_of_any_venue(dice, hero.catalog)).flatten().next().unwrap()
}

/// The gold that the screens show for an intent that is allowed. Nothing if it is no request.
pub fn gold_price(hero: &Hero, intent: &AnyIntent) -> u64 {
    use {AcademyRequest::*, HallRequest::*, HarborRequest::*, ScriptoriumRequest::*};
    let (catalog, scribes, masters) =
        (hero.catalog, hero.scribes().scriptorium_rules(), hero.masters().hall_rules());
    match (intent.get(), intent.get(), intent.get(), intent.get()) {
        (Some(&Bind(realm)), ..) => scribes.unwrap().books[realm].1.gold,
        (Some(Research(..)), ..) => scribes.unwrap().research.price.gold,
        (Some(&FinishQuest(teacher)), ..) => match &catalog[teacher].won_by {
            Winning::Quest(_, price) => price.gold,
            Winning::Grimoire(_) => panic!("a grimoire has no quest"),
        },
        (_, Some(&AskLeave), ..) => {
            masters.unwrap().leaves[hero.hall().next_leave().unwrap()].1.gold
        }
        (_, Some(WriteManual(_)), ..) => masters.unwrap().manuals.price.gold,
        (.., Some(&Enrol(talent, mentored)), _) => {
            let tutors = hero.tutors();
            tutors.course_terms(&tutors.academy_rules().unwrap().courses, talent, mentored).1
        }
        (.., Some(&BuyShip)) => hero.crew().harbor_rules().unwrap().ship.gold,
        (.., Some(&Order(Some(voyage)))) => {
            let supplies = &catalog[voyage].supplies;
            let sails = hero.harbor().away.is_none() && hero.means.funds.may_pay(supplies).is_ok();
            if sails { supplies.gold } else { 0 }
        }
        _ => 0,
    }
}
