//! Bouts in the Pit, where each talent adds a d20 and each die lands by itself.

use bevy::prelude::{Commands, Single};

use super::{Academy, Tutors};
use crate::{
    content::{AcademyRules, Aptitude, Catalog, Deed, Id, PitDie, PitRules, Rival},
    rules::{Millis, pools::Pugilist},
    sim::{
        character::Sheet,
        city::{Account, Wallet},
        companions::{
            Volley,
            throws::{MOST_VOLLEYS, Pursuing, span_of},
            visitor::Visit,
        },
        engine::{Dice, Refusal, Verdict, require},
        journal::Event,
        magic::Advantage,
        plan::{Means, Pursuit, PursuitRules},
    },
};

/// Keeps a pool small whatever the content offers.
const MOST_OF_A_KIND: usize = 20;

pub(super) struct Bouts;

impl PursuitRules for Bouts {
    fn cover(&self, pursuit: Pursuit) -> bool {
        matches!(pursuit, Pursuit::Bout(_))
    }

    fn may_begin(&self, means: &Means, pursuit: Pursuit) -> Verdict {
        let Pursuit::Bout(rival) = pursuit else { return Err(Refusal::Unavailable) };
        Tutors::of(means).may_fight(rival)
    }

    fn length(&self, catalog: &Catalog, _: Pursuit) -> Option<Millis> {
        catalog.companions.academy.as_ref().map(|rules| span_of(rules.pit.seconds))
    }
}

pub(super) fn finish_bout(
    visit: Visit,
    hero: Single<(&mut Academy, &mut Advantage)>,
    mut wallet: Wallet,
    mut pursuing: Pursuing,
    mut commands: Commands,
) {
    let (Sheet { catalog, equipment, .. }, (mut academy, mut advantage)) =
        (visit.sheet.get(), hero.into_inner());
    let (Some(Pursuit::Bout(id)), Some(AcademyRules { pit: rules, .. })) =
        (pursuing.pursuit(), &catalog.companions.academy)
    else {
        return;
    };
    let tutors = Tutors {
        academy: &academy,
        advantage: std::mem::take(&mut advantage),
        visitor: visit.paying_from(&wallet),
    };
    let rival = &catalog[id];
    let volleys = trade_blows(&mut pursuing.rolls.dice, [tutors.pugilist(rules), rival.fights_as]);
    let won = volleys.last().is_some_and(|last| last.ours);
    let gold = catalog.gold(rival.grade, if won { rules.purse } else { rules.stake });
    if won {
        wallet.earn(Account::Stakes, gold);
        pursuing.rolls.did(Deed::BoutsWon);
        if academy.rivals_beaten.insert(id) {
            commands.queue(Event::Rival(id));
        }
    } else {
        wallet.spend(Account::Stakes, gold);
    }
    pursuing.learn(catalog, (equipment.weapon(catalog).skill, rival.grade), rules.seconds, won);
    pursuing.close(volleys, won, gold);
}

impl Tutors<'_> {
    fn pit_talents(&self, kind: PitDie) -> u8 {
        let talents = self
            .academy
            .talents
            .iter()
            .filter(|&&talent| self.visitor.sheet.catalog[talent].pit == Some(kind));
        talents.take(MOST_OF_A_KIND).count() as u8
    }

    /// The hero as one side of a bout.
    pub fn pugilist(&self, rules: &PitRules) -> Pugilist {
        let [force, speed, bulk] = rules.stats.map(|stat| self.visitor.small_bonus(stat) as u8);
        let aptitudes = &self.academy.aptitudes;
        let bonus = self.pit_talents(PitDie::Bonus) + u8::from(self.advantage.0);
        Pugilist {
            dice: self.pit_talents(PitDie::Skill).min(rules.most_dice) + bonus,
            modifier: 0_i8
                .saturating_add_unsigned(aptitudes[Aptitude::Might].saturating_add(force)),
            armour: rules.armour.saturating_add(aptitudes[Aptitude::Reflex]).saturating_add(speed),
            hits: rules.hits.saturating_add(bulk),
        }
    }

    /// What a bout brings on average: the purse if it is won, less the stake if it is lost.
    pub fn mean_purse(&self, rules: &PitRules, id: Id<Rival>) -> f64 {
        let (catalog, rival) = (self.visitor.sheet.catalog, &self.visitor.sheet.catalog[id]);
        let chance = self.pugilist(rules).chance_to_beat(rival.fights_as);
        let gold = |share| catalog.gold(rival.grade, share) as f64;
        chance * gold(rules.purse) - (1.0 - chance) * gold(rules.stake)
    }

    /// Rivals are met in order.
    fn may_fight(&self, id: Id<Rival>) -> Verdict {
        let (rules, Sheet { catalog, equipment, .. }) =
            (&self.academy_rules()?.pit, self.visitor.sheet);
        require(self.pit_talents(PitDie::Skill) > 0, Refusal::NoPitTalent)?;
        let before = catalog.rivals.ids().take_while(|&other| other != id).last();
        before.map_or(Ok(()), |before| {
            require(self.academy.rivals_beaten.contains(&before), Refusal::Unbeaten(before))
        })?;
        // Small dice alone would let a novice earn, and learn, at a champion's grade.
        self.visitor.is_ready_for(equipment.weapon(catalog).skill, catalog[id].grade)?;
        self.visitor.funds.purse.affords(catalog.gold(catalog[id].grade, rules.stake))
    }
}

/// The last volley is the winner's.
fn trade_blows(dice: &mut Dice, sides: [Pugilist; 2]) -> Vec<Volley> {
    let (mut volleys, mut hits) = (Vec::new(), sides.map(|side| usize::from(side.hits.get())));
    for side in [0, 1].into_iter().cycle().take(MOST_VOLLEYS) {
        let (by, on) = (sides[side], sides[1 - side]);
        let faces = (0..by.dice).map(|_| dice.d20()).map(|die| (die, by.lands(die, on))).collect();
        let volley = Volley { ours: side == 0, faces };
        hits[1 - side] = hits[1 - side].saturating_sub(volley.successes());
        volleys.push(volley);
        if hits[1 - side] == 0 {
            break;
        }
    }
    volleys
}
