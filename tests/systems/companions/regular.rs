//! A hero who is known at every venue, and the moves that these tests share.

pub use crate::play::prepared::*;

pub fn academy() -> &'static AcademyRules {
    CONTENT.companions.academy.as_ref().unwrap()
}

pub fn scriptorium() -> &'static ScriptoriumRules {
    CONTENT.companions.scriptorium.as_ref().unwrap()
}

pub fn hall() -> &'static HallRules {
    CONTENT.companions.hall.as_ref().unwrap()
}

pub fn harbor() -> &'static HarborRules {
    CONTENT.companions.harbor.as_ref().unwrap()
}

/// Rich, travelled and in mid career. Every medal is held, so that none comes to change a number.
pub fn regular(class: &str) -> Prepared {
    let hero = a(class).at_grade(grade(10)).level(20).gold(RICH).travelled().at_hour(9);
    hero.welcomed().with(|hero| hero.record.medals.extend(CONTENT.medals.ids()))
}

/// The least ranks that give a value.
pub fn ranks_for(value: i32) -> u16 {
    let a_value = i32::from(CONTENT.rules.small_dice.rank_bonus_a_value.get());
    (0..=100).find(|&ranks| CONTENT.rules.rank_bands.bonus(ranks) / a_value >= value).unwrap()
}

/// The least stat that adds so much to a small die.
pub fn stat_for(bonus: i32) -> i64 {
    let a_point = i32::from(CONTENT.rules.small_dice.stat_bonus_a_point.get());
    CONTENT.rules.stat_curve.least_stat(bonus * a_point).unwrap()
}

impl Prepared {
    pub fn welcomed(self) -> Self {
        self.with(|hero| hero.record.venues.extend(Venue::VARIANTS))
    }

    pub fn valued(self, skill: Id<Skill>, value: i32) -> Self {
        self.ranks(skill, ranks_for(value))
    }

    /// Knows a technique, and has it in hand.
    pub fn technique(self, key: &str, value: u8) -> Self {
        let technique: Id<Technique> = id(key);
        self.with(|hero| {
            hero.hall.values.insert(technique, value);
            let readied = CONTENT[technique].effect.must_be_readied();
            hero.hall.readied.extend(readied.then_some(technique));
        })
    }

    pub fn talents(self, keys: &[&str]) -> Self {
        self.with(|hero| hero.academy.talents.extend(keys.iter().map(|key| id::<Talent>(key))))
    }

    pub fn crew(self, levels: &[(&str, u8)]) -> Self {
        self.with(|hero| {
            hero.harbor.has_ship = true;
            hero.harbor.crew.extend(levels.iter().map(|&(key, level)| (id(key), level)));
        })
    }

    /// Carries plenty of everything that is not worn.
    pub fn stocked(self) -> Self {
        let goods = CONTENT.items.iter().filter(|(_, item)| item.gear.is_none());
        goods.fold(self, |hero, (item, _)| hero.carrying(item, 100_000))
    }

    pub fn publishing(self, design: Design) -> Self {
        self.with(|hero| hero.scriptorium.published = Some(design))
    }
}

pub fn spell_of(motifs: &[(&str, u8)]) -> SpellDesign {
    let motifs = motifs.iter().map(|&(key, measures)| (id(key), measures)).collect();
    SpellDesign { name: "Scribble".into(), motifs }
}

/// A bolt, a ward, a ball, a heal, a help at work and a second bolt.
pub fn design() -> Design {
    let spells = [
        spell_of(&[("flame", 10)]),
        spell_of(&[("shell", 6), ("edge", 2)]),
        spell_of(&[("hail", 6), ("dread", 1)]),
        spell_of(&[("mend", 11)]),
        spell_of(&[("harvest", 10)]),
        spell_of(&[("levin", 9), ("numb", 1)]),
    ];
    Design { name: "Marginalia".into(), realm: Realm::Essence, spells }
}

pub fn research(design: Design, pace: Pace) -> AnyIntent {
    ScriptoriumRequest::Research(Box::new(design), pace).any()
}

pub fn order(voyage: &str) -> AnyIntent {
    HarborRequest::Order(Some(id(voyage))).any()
}

pub fn enrol(talent: &str, mentored: bool) -> AnyIntent {
    AcademyRequest::Enrol(id(talent), mentored).any()
}

pub fn haggle(merchant: &str) -> AnyIntent {
    HallRequest::Haggle(id(merchant)).any()
}

pub fn pursue(pursuit: Pursuit) -> AnyIntent {
    Start(Activity::Pursuit(pursuit)).any()
}

pub fn next_throw(game: &mut Game) -> Throw {
    game.world_mut().resource_mut::<LastThrow>().0 = None;
    game.play_until(|hero| hero.last_throw().is_some());
    game.hero().last_throw().unwrap().clone()
}

/// Brings the end of the course, research and voyage under way to within so many game hours.
pub fn hasten(game: &mut Game, hours: u64) {
    let ends = game.hero().sky.calendar.hours_on(hours);
    let world = game.world_mut();
    hero_mut::<Academy>(world).course.iter_mut().for_each(|course| course.ends = ends);
    hero_mut::<Scriptorium>(world).research.iter_mut().for_each(|research| research.ends = ends);
    hero_mut::<Harbor>(world).away.iter_mut().for_each(|passage| passage.ends = ends);
}

/// Ends them at the next stroke of the hour.
pub fn skip_the_wait(game: &mut Game) {
    hasten(game, 0);
    game.advance_by(game_hour());
}

/// Through a real save, under the content as it was loaded.
pub fn reloaded(game: &Game) -> Game {
    use crate::keeping::hamlet::{read, saved};
    Game::restore(&CONTENT, read(&CONTENT, saved(game)).hero)
}
