//! Follows a fighter's tactics to an act.

use super::{
    Act, AsFighter, COMPANY, Company, HERO, LineId, Scene, Side, TacticSets, Tactics, Usefulness,
};
use crate::{
    content::{
        Ability, Aim, Delivery, Effect, Id, Item, Monster, Move, Role, Scope, Spell, Tactic,
    },
    sim::{
        city::Policies,
        magic::{Cast, Kit, Repertoire, Spellbook},
        skills::Skills,
    },
};

/// All that a choice of act may depend on. The rest, after `judge`, is the hero's.
pub(super) struct Tactician<'a, F> {
    pub judge: Usefulness<'a, F>,
    pub skills: Skills<'a>,
    pub kit: Kit<'a>,
    pub written: (&'a Tactics, &'a TacticSets, &'a Company),
    pub repertoire: &'a Repertoire,
    pub policies: &'a Policies,
}

/// How far one fighter has got in choosing. A swift ability breaks off the choice, to be used.
pub(super) struct Deliberation {
    /// The player's own order, which is followed even if it looks useless.
    pub overrule: Option<Move>,
    /// Whether a spell was wanted and the PP was lacking.
    pub is_dry: bool,
    marks: Marks,
    lines_read: usize,
    has_focused: bool,
    was_swift: bool,
}

impl Deliberation {
    pub fn new(seat: usize, foe: usize, overrule: Option<Move>) -> Self {
        let marks = Marks { seat, foe, friend: None, named: false, insisted: false };
        Self { overrule, is_dry: false, marks, lines_read: 0, has_focused: false, was_swift: false }
    }

    /// The foe whom a `Focus` line has picked, if one has.
    pub fn focus(&self) -> Option<usize> {
        self.has_focused.then_some(self.marks.foe)
    }
}

/// Who moves, and whom the move would go to.
#[derive(Clone, Copy)]
struct Marks {
    seat: usize,
    foe: usize,
    friend: Option<usize>,
    /// The line names its target, so no other will do.
    named: bool,
    insisted: bool,
}

/// Why a move was passed over.
#[derive(PartialEq)]
enum Pass {
    Useless,
    NoPower,
}

type Choice = Result<Act, Pass>;

impl<F: AsFighter> Tactician<'_, F> {
    /// Tells `followed` of each of the hero's lines that is.
    pub fn choose(&self, turn: &mut Deliberation, mut followed: impl FnMut(LineId)) -> Act {
        let (scene, seat) = (self.judge.scene, turn.marks.seat);
        let insisted = Marks { insisted: true, ..turn.marks };
        if let Some(Ok(chosen)) = turn.overrule.take().map(|order| self.consider(insisted, order)) {
            turn.was_swift |= matches!(chosen, Act::Swift(..));
            return chosen;
        }
        let chosen = match scene.sides.at(seat).seat.creature {
            Some(creature) => {
                let place = COMPANY.contains(&seat).then(|| seat - COMPANY.start);
                let lines = self.lines_of(seat, creature.monster).iter().enumerate();
                lines.skip(turn.lines_read).find_map(|(index, line)| {
                    let id = place.map(|place| LineId::of_member(place, index));
                    self.follow(turn, line, || id.into_iter().for_each(&mut followed))
                })
            }
            None => {
                let mut lines = self.own_lines().skip(turn.lines_read);
                lines.find_map(|(id, line)| self.follow(turn, line, || followed(id)))
            }
        };
        chosen.or_else(|| self.consider(turn.marks, Move::Strike).ok()).unwrap_or_default()
    }

    fn own_lines(&self) -> impl Iterator<Item = (LineId, &Tactic)> {
        let ((tactics, sets, _), Scene { sides, expedition, .. }) =
            (self.written, self.judge.scene);
        let seats = move || sides.present(Side::Foes).map(move |seat| sides.at(seat).seat);
        let in_force = expedition.0.iter().flat_map(move |delve| sets.in_force(delve, seats()));
        let lists = in_force.map(|(place, set)| (Some(place), &set.lines));
        lists.chain([(None, &tactics.0)]).flat_map(|(set, lines)| {
            lines.iter().enumerate().map(move |(line, tactic)| (LineId { set, line }, tactic))
        })
    }

    fn lines_of(&self, seat: usize, monster: Id<Monster>) -> &[Tactic] {
        let Scene { catalog, sides, .. } = self.judge.scene;
        match self.written.2.member(monster).filter(|_| Side::of(seat) == Side::Hero) {
            Some(member) => &member.tactics,
            None => catalog[monster].tactics_in(sides.at(seat).tempo.phase),
        }
    }

    fn follow(
        &self,
        turn: &mut Deliberation,
        line: &Tactic,
        followed: impl FnOnce(),
    ) -> Option<Act> {
        turn.lines_read += 1;
        let (scene, mut marks) = (self.judge.scene, turn.marks);
        let mut target = marks.foe;
        if line.aim != Aim::Usual {
            (target, marks.named) = (scene.aimed_at(marks.seat, line.aim)?, true);
            match Side::of(target) == Side::of(marks.seat) {
                true => marks.friend = Some(target),
                false => marks.foe = target,
            }
        }
        if !scene.holds(marks.seat, target, &line.when) {
            return None;
        }
        if line.order == Move::Focus {
            if !std::mem::replace(&mut turn.has_focused, true) {
                turn.marks = Marks { named: false, ..marks };
                followed();
            }
            return None;
        }
        let considered = self.consider(marks, line.order);
        let chosen = considered.inspect_err(|pass| turn.is_dry |= *pass == Pass::NoPower).ok()?;
        if matches!(chosen, Act::Swift(..)) && std::mem::replace(&mut turn.was_swift, true) {
            return None;
        }
        followed();
        Some(chosen)
    }

    fn spellbook(&self) -> Spellbook<'_> {
        Spellbook { skills: self.skills, body: self.judge.scene.sides.at(HERO) }
    }

    fn consider(&self, marks: Marks, order: Move) -> Choice {
        let (sides, seat) = (self.judge.scene.sides, marks.seat);
        match order {
            Move::Strike => self.within_reach(marks).map(Act::Strike).ok_or(Pass::Useless),
            Move::Cast(spell) if seat == HERO && !self.skills.knows(spell) => Err(Pass::Useless),
            Move::Cast(spell) => self.consider_spell(marks, spell),
            Move::Do(ability) => self.consider_ability(marks, ability).ok_or(Pass::Useless),
            Move::Use(item) => self.consider_item(marks, item).ok_or(Pass::Useless),
            Move::Flee => Ok(Act::Flee),
            Move::Focus => Err(Pass::Useless),
            // With no seat free, there is no need to weigh each summons.
            Move::Best(Role::Summon) if sides.free_seat(Side::of(seat)).is_none() => {
                Err(Pass::Useless)
            }
            Move::Best(role) if seat == HERO => {
                self.best_spell(marks, role).or_else(|pass| self.best_item(marks, role).ok_or(pass))
            }
            Move::Best(role) => {
                let spells = sides.at(seat).style.spells.iter();
                let mut suited = spells.filter(|&&id| self.skills.catalog[id].role() == Some(role));
                suited.find_map(|&id| self.consider_spell(marks, id).ok()).ok_or(Pass::Useless)
            }
        }
    }

    fn within_reach(&self, marks: Marks) -> Option<usize> {
        let reached = self.judge.scene.within_reach(marks.seat, marks.foe);
        reached.filter(|&foe| !marks.named || foe == marks.foe)
    }

    /// Whom a spell would go to, if it would do some good.
    fn aim(&self, marks: Marks, spell: Id<Spell>) -> Option<usize> {
        let hostile = self.skills.catalog[spell].is_hostile();
        let chosen = if hostile { marks.named.then_some(marks.foe) } else { marks.friend };
        match chosen {
            Some(at) => self.judge.spell_does_good(marks.seat, at, spell).then_some(at),
            None => self.judge.aim(marks.seat, marks.foe, spell, marks.insisted),
        }
    }

    fn consider_spell(&self, marks: Marks, spell: Id<Spell>) -> Choice {
        let (catalog, caster) = (self.skills.catalog, self.judge.scene.sides.at(marks.seat));
        let at = self.aim(marks, spell).ok_or(Pass::Useless)?;
        let (cost, cast) = match marks.seat {
            HERO => (self.spellbook().spell_cost(spell), self.spellbook().cast(spell)),
            _ => (catalog[spell].number.into(), Cast::by(catalog, caster, spell)),
        };
        let paid = caster.pools[catalog.realm_of(spell)].current() >= cost;
        paid.then(|| Act::cast(catalog, cast, None, at)).ok_or(Pass::NoPower)
    }

    fn consider_ability(&self, marks: Marks, id: Id<Ability>) -> Option<Act> {
        let (scene, seat, ability) = (self.judge.scene, marks.seat, &self.skills.catalog[id]);
        let user = scene.sides.at(seat);
        // A monster's own entry is its licence.
        let named =
            |monster: &Monster| monster.all_tactics().any(|line| line.order == Move::Do(id));
        if !user.style.abilities.contains(&id) && !user.monster(scene.catalog).is_some_and(named) {
            return None;
        }
        let target = match (ability.scope, ability.delivery) {
            (_, Delivery::Blow(_)) => self.within_reach(marks)?,
            (Scope::Friend, _) => marks.friend.or(scene.aimed_at(seat, Aim::MostHurtFriend))?,
            _ => marks.foe,
        };
        // A stance that is already held keeps its round, or a later line would undo it.
        let wanted =
            || marks.insisted || ability.swift || self.judge.ability_does_good(seat, target, id);
        (scene.bar_to(seat, target, id).is_none() && wanted()).then(|| Act::of(ability, id, target))
    }

    fn consider_item(&self, marks: Marks, item: Id<Item>) -> Option<Act> {
        let (scene, seat, catalog) = (self.judge.scene, marks.seat, self.skills.catalog);
        let user = scene.sides.at(seat);
        let at_hand = match seat {
            HERO => self.kit.has_ready(item).is_ok(),
            _ => user.tempo.wait_for(Move::Use(item), scene.round()) == 0,
        };
        match catalog[item].spell() {
            _ if !at_hand => None,
            Some(spell) => {
                let cast = match seat {
                    HERO => self.spellbook().device_cast(item, spell),
                    _ => Cast::by(catalog, user, spell),
                };
                self.aim(marks, spell).map(|at| Act::cast(catalog, cast, Some(item), at))
            }
            None => (marks.insisted || self.judge.item_does_good(seat, item))
                .then_some(Act::Consume(item)),
        }
    }

    fn best_spell(&self, marks: Marks, role: Role) -> Choice {
        let (mut best, mut pass, spellbook) =
            (None::<(u64, Id<Spell>, usize)>, Pass::Useless, self.spellbook());
        let marks = Marks { insisted: false, ..marks };
        for known in &self.repertoire[role] {
            let bar = best.map_or(0, |(score, ..)| score);
            // Spells come best first, and no weakness more than doubles one.
            if bar > 0 && (known.element.is_none() || u64::from(known.worth) * 200 <= bar) {
                break;
            }
            let aimed = if known.sure { Some(marks.foe) } else { self.aim(marks, known.spell) };
            let Some(at) = aimed else { continue };
            let protection =
                known.element.map_or(0, |element| self.judge.scene.protection(at, element));
            let score = u64::from(known.worth) * u64::from((100 - protection).unsigned_abs());
            if best.is_some() && score <= bar {
                continue;
            }
            if spellbook.body.pools[known.realm].current() < spellbook.economised(known.cost) {
                pass = Pass::NoPower;
            } else if score > 0 {
                best = Some((score, known.spell, at));
            }
        }
        best.map(|(_, spell, at)| Act::cast(self.skills.catalog, spellbook.cast(spell), None, at))
            .ok_or(pass)
    }

    /// A staff or wand in hand, or a provision, that serves when no spell does.
    fn best_item(&self, marks: Marks, role: Role) -> Option<Act> {
        let catalog = self.skills.catalog;
        let serves = |&id: &Id<Item>| match catalog[id].spell() {
            Some(spell) => catalog[spell].role() == Some(role),
            None => {
                role == Role::Heal
                    && marks.friend.is_none_or(|friend| friend == HERO)
                    && catalog[id].effects.iter().any(|effect| matches!(effect, Effect::Heal(_)))
            }
        };
        let in_hand = self
            .kit
            .charges
            .keys()
            .filter_map(|&slot| self.kit.equipment.worn(slot).ok())
            .map(|good| good.item);
        in_hand
            .chain(self.policies.provisions.iter().copied())
            .filter(serves)
            .find_map(|item| self.consider_item(Marks { insisted: false, ..marks }, item))
    }
}
