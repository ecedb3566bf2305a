//! Bouts in the Pit, where each talent adds a d20 and each die lands by itself.

use crate::{
    content::{Aptitude, Deed, Id, PitDie, PitRules, Rival},
    rules::pools::Pugilist,
    sim::*,
};

/// Keeps a pool small whatever the content offers.
const MOST_OF_A_KIND: usize = 20;

pub(super) fn finish_bout(hero: HeroParam) {
    let mut hero = hero.open();
    let (Some(pursuit @ Pursuit::Bout(id)), Ok(rules)) = (hero.pursuit(), hero.academy_rules())
    else {
        return;
    };
    let (rules, rival) = (&rules.pit, &hero.catalog[id]);
    let volleys = hero.trade_blows([hero.pugilist(rules), rival.fights_as]);
    hero.academy.advantage = false;
    let won = volleys.last().is_some_and(|last| last.ours);
    let gold = hero.catalog.gold(rival.grade, if won { rules.purse } else { rules.stake });
    if won {
        hero.earn(Account::Stakes, gold);
        hero.record.add(Deed::BoutsWon, 1);
        if hero.academy.rivals_beaten.insert(id) {
            hero.chronicle(Event::Rival(id));
        }
    } else {
        hero.spend(Account::Stakes, gold);
    }
    hero.learn_from_pursuit(hero.weapon().skill, rival.grade, won);
    hero.close_pursuit(pursuit, volleys, won, gold);
}

impl Hero<'_> {
    fn pit_talents(&self, kind: PitDie) -> u8 {
        let talents =
            self.academy.talents.iter().filter(|&&talent| self.catalog[talent].pit == Some(kind));
        talents.take(MOST_OF_A_KIND).count() as u8
    }

    pub fn pugilist(&self, rules: &PitRules) -> Pugilist {
        let [force, speed, bulk] = rules.stats.map(|stat| self.small_bonus(stat) as u8);
        let aptitudes = &self.academy.aptitudes;
        let bonus = self.pit_talents(PitDie::Bonus) + u8::from(self.academy.advantage);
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
        let rival = &self.catalog[id];
        let chance = self.pugilist(rules).chance_to_beat(rival.fights_as);
        let gold = |share| self.catalog.gold(rival.grade, share) as f64;
        chance * gold(rules.purse) - (1.0 - chance) * gold(rules.stake)
    }

    /// Rivals are met in order.
    pub(crate) fn may_fight(&self, id: Id<Rival>) -> Verdict {
        let rules = &self.academy_rules()?.pit;
        require(self.pit_talents(PitDie::Skill) > 0, Refusal::NoPitTalent)?;
        let before = self.catalog.rivals.ids().take_while(|&other| other != id).last();
        before.map_or(Ok(()), |before| {
            require(self.academy.rivals_beaten.contains(&before), Refusal::Unbeaten(before))
        })?;
        // Small dice alone would let a novice earn, and learn, at a champion's grade.
        let (grade, skill) = (self.catalog[id].grade, self.weapon().skill);
        let ranks = self.catalog[grade].opens_at;
        require(self.ranks(skill) >= ranks, Refusal::Ranks(skill, ranks))?;
        self.affords(self.catalog.gold(grade, rules.stake))
    }

    /// The last volley is the winner's.
    fn trade_blows(&mut self, sides: [Pugilist; 2]) -> Vec<Volley> {
        let (mut volleys, mut hits) = (Vec::new(), sides.map(|side| usize::from(side.hits.get())));
        for side in [0, 1].into_iter().cycle().take(MOST_VOLLEYS) {
            let (by, on) = (sides[side], sides[1 - side]);
            let faces =
                (0..by.dice).map(|_| self.d20()).map(|die| (die, by.lands(die, on))).collect();
            let volley = Volley { ours: side == 0, faces };
            hits[1 - side] = hits[1 - side].saturating_sub(volley.successes());
            volleys.push(volley);
            if hits[1 - side] == 0 {
                break;
            }
        }
        volleys
    }
}
