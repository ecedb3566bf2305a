//! A round's events, spread over its length as things to draw.

use egui::Color32;

use crate::{
    content::{Ability, Catalog, Element, Icon, Id},
    rules::{Millis, Resistance},
    sim::combat::{CombatEvent, Reason, Side, Source, Who},
    ui::{
        play::Play,
        theme::{
            ARCANE, BLOOD, GOLD, GOOD, QUIET, TEXT, WARN, of_element, of_outcome, of_resistance,
        },
        words::{self, Emblem},
    },
};

/// From a move's start to its landing.
pub const FLIGHT: Millis = 300;
/// How long what it leaves takes to fade.
pub const AFTERGLOW: Millis = 700;
/// The last move starts within this, and none waits longer than `PAUSE` on the one before.
const SPREAD: Millis = 850;
const PAUSE: Millis = 420;

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    /// Its maker lunges.
    Blow {
        lands: bool,
    },
    /// It flies from its maker.
    Bolt {
        lands: bool,
    },
    /// It bursts on its target, at this share of its full size.
    Burst(f32),
    /// A spell or ability shows over its user.
    Sign(Icon),
    Sparks,
    /// A ring goes out over the whole stage.
    Shock,
    Fall,
    /// There is only a number to show.
    Still,
}

pub struct Beat {
    /// When it lands, from the start of the round.
    pub lands: Millis,
    pub motion: Motion,
    pub by: Option<usize>,
    pub on: usize,
    pub colour: Color32,
    /// The hits gained or lost.
    pub change: i64,
    /// What rises when no number does.
    pub word: &'static str,
    pub die: Option<Die>,
}

#[derive(Clone, Copy)]
pub struct Die {
    pub seat: usize,
    /// Every die of the roll, summed.
    pub face: i32,
    pub colour: Color32,
}

/// A spell or ability, for the herald.
pub struct Named {
    pub lands: Millis,
    pub by: Who,
    pub what: Emblem,
}

#[derive(Default)]
pub struct Script {
    pub beats: Vec<Beat>,
    pub named: Vec<Named>,
}

/// Reads events in order. Until it is done, a beat's `lands` is the number of its move.
struct Reader<'a> {
    play: &'a Play<'a>,
    script: Script,
    moves: Millis,
    /// Who last cast or used something, and what.
    announced: Option<(Who, Source)>,
    /// Whom the last blow was at.
    struck: Option<Who>,
}

impl Script {
    pub fn of(play: &Play) -> Self {
        let mut reader =
            Reader { play, script: Self::default(), moves: 0, announced: None, struck: None };
        play.round.events.iter().for_each(|event| reader.read(event));
        let Reader { mut script, moves, .. } = reader;
        let pause = (SPREAD / moves.saturating_sub(1).max(1)).min(PAUSE);
        // What comes before the first move, such as bleeding, lands as that sets out.
        let time = |number: Millis| number.checked_sub(1).map_or(0, |past| FLIGHT + past * pause);
        script.beats.iter_mut().for_each(|beat| beat.lands = time(beat.lands));
        script.named.iter_mut().for_each(|named| named.lands = time(named.lands));
        script
    }

    /// When nothing moves any more.
    pub fn length(&self) -> Millis {
        self.beats.last().map_or(0, |beat| beat.lands + AFTERGLOW)
    }

    pub fn on(&self, seat: usize) -> impl Iterator<Item = &Beat> + Clone {
        self.beats.iter().filter(move |beat| beat.on == seat)
    }
}

impl Reader<'_> {
    fn read(&mut self, event: &CombatEvent) {
        let catalog = self.play.catalog;
        match *event {
            CombatEvent::Attack { .. } => self.attack(event),
            CombatEvent::Cast { by, spell } => self.announce(by, Source::Spell(spell)),
            CombatEvent::Performed { by, ability } | CombatEvent::WindsUp { by, ability } => {
                self.announce(by, Source::Ability(ability))
            }
            CombatEvent::Consumed(by, item) => self.announce(by, Source::Item(item)),
            CombatEvent::Resist { who, source, ref roll, result, damage, .. } => {
                let by = self.announced.filter(|&(_, named)| named == source).map(|(by, _)| by);
                let size = [1.0, 0.65, 0.3][result as usize];
                let die = Die { seat: who.seat, face: roll.total, colour: of_resistance(result) };
                let word = if result == Resistance::Resisted { "Resisted" } else { "" };
                if let Some(beat) = self.add(Motion::Burst(size), who, hue(catalog, source), damage)
                {
                    (beat.by, beat.die, beat.word) = (by.map(|by| by.seat), Some(die), word);
                }
            }
            CombatEvent::Critical { on, damage, .. } => {
                _ = self.add(Motion::Sparks, on, GOLD, damage)
            }
            CombatEvent::Fumble { by, damage, .. } => {
                self.say(Motion::Sparks, by, BLOOD, "Fumble", damage)
            }
            CombatEvent::Hurt { who, element, damage, .. } => {
                _ = self.add(Motion::Burst(0.5), who, of_element(element), damage)
            }
            CombatEvent::Technique { damage: damage @ 1.., .. } if let Some(on) = self.struck => {
                _ = self.add(Motion::Still, on, TEXT, damage)
            }
            CombatEvent::Healed { reason: Reason::Mending, .. } => {}
            CombatEvent::Healed { who, hits, .. } | CombatEvent::Revived(who, hits) => {
                if let Some(beat) = self.add(Motion::Sparks, who, GOOD, hits) {
                    beat.change = -beat.change;
                }
            }
            CombatEvent::Broken { by, .. } => self.say(Motion::Sparks, by, GOLD, "Broken", 0),
            CombatEvent::Phase(who, _) => _ = self.add(Motion::Shock, who, GOLD, 0),
            CombatEvent::Unaffected(who, _) => self.say(Motion::Still, who, QUIET, "No effect", 0),
            CombatEvent::Faltered(who, _) | CombatEvent::Hindered(who, _) => {
                self.say(Motion::Still, who, ARCANE, "Falters", 0)
            }
            CombatEvent::Fell(who) => _ = self.add(Motion::Fall, who, BLOOD, 0),
            _ => {}
        }
    }

    fn attack(&mut self, event: &CombatEvent) {
        let &CombatEvent::Attack { by, at, spell, ability, ref maneuver, blocked, damage, .. } =
            event
        else {
            return;
        };
        let (catalog, scene, lands) =
            (self.play.catalog, self.play.scene(), maneuver.outcome.succeeded());
        // An ability's blows go together with its sign.
        if ability.is_none_or(|id| self.announced != Some((by, Source::Ability(id)))) {
            self.moves += 1;
        }
        if let Some(spell) = spell {
            self.script.named.push(Named {
                lands: self.moves,
                by,
                what: words::of_spell(catalog, spell),
            });
        }
        self.struck = Some(at);
        if !self.is_present(by) || !self.is_present(at) {
            self.add(Motion::Still, at, TEXT, damage);
            return;
        }
        let from_afar = spell.is_some() || scene.is_covered(by.seat) || scene.is_covered(at.seat);
        let motion = if from_afar { Motion::Bolt { lands } } else { Motion::Blow { lands } };
        let weapon = of_element(self.play.fighters[by.seat].combat.blow.0);
        let colour = spell.map_or(weapon, |spell| hue(catalog, Source::Spell(spell)));
        let die =
            Die { seat: by.seat, face: maneuver.roll.total, colour: of_outcome(maneuver.outcome) };
        if let Some(beat) = self.add(motion, at, colour, damage) {
            let word = if blocked {
                "Blocked"
            } else if lands {
                ""
            } else {
                "Miss"
            };
            (beat.by, beat.die, beat.word) = (Some(by.seat), Some(die), word);
        }
    }

    fn announce(&mut self, by: Who, source: Source) {
        let what = words::of_source(self.play.catalog, source);
        self.moves += 1;
        self.announced = Some((by, source));
        let colour = match (source, Side::of(by.seat)) {
            (Source::Ability(id), side) if element_of(self.play.catalog, id).is_none() => {
                if side == Side::Hero { GOLD } else { WARN }
            }
            _ => hue(self.play.catalog, source),
        };
        self.add(Motion::Sign(what.icon), by, colour, 0);
        self.script.named.push(Named { lands: self.moves, by, what: Emblem { colour, ..what } });
    }

    fn say(&mut self, motion: Motion, on: Who, colour: Color32, word: &'static str, damage: u64) {
        self.add(motion, on, colour, damage).into_iter().for_each(|beat| beat.word = word);
    }

    /// Nothing is drawn for one who has left the stage.
    fn add(&mut self, motion: Motion, on: Who, colour: Color32, damage: u64) -> Option<&mut Beat> {
        let (lands, change) = (self.moves, -i64::from(u32::try_from(damage).unwrap_or(u32::MAX)));
        let beat =
            Beat { lands, motion, by: None, on: on.seat, colour, change, word: "", die: None };
        self.is_present(on).then(|| self.script.beats.push_mut(beat))
    }

    fn is_present(&self, who: Who) -> bool {
        self.play.fighters.get(who.seat).is_some_and(|fighter| fighter.who() == who)
    }
}

fn element_of(catalog: &Catalog, ability: Id<Ability>) -> Option<Element> {
    catalog[ability].effects.iter().find_map(|effect| effect.element())
}

/// The colour of its element, or else its own.
fn hue(catalog: &Catalog, source: Source) -> Color32 {
    let element = match source {
        Source::Spell(spell) => catalog[spell].element(),
        Source::Ability(ability) => element_of(catalog, ability),
        _ => None,
    };
    element.map_or_else(|| words::of_source(catalog, source).colour, of_element)
}
