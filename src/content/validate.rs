//! The checks that a type cannot make as it is read.

use strum::VariantArray;

use super::{
    Catalog, Class, Consequences, CriticalTable, Dungeon, Effect, Element, Entry, Heist, Item,
    ListClass, Magic, PacingTarget, Problem, Skill, Slot, Spell, SpellKind, SpellList, Table,
    Target, Task,
    catalog::{FUMBLES_FILE, GRADES_FILE, RULES_FILE},
    reachable,
};

/// Everything wrong with a catalog that parsed.
pub(super) fn validate(catalog: &Catalog) -> Vec<Problem> {
    let mut audit = Audit { catalog, problems: Vec::new() };
    audit.rules();
    audit.each(&catalog.skills, skill);
    audit.each(&catalog.classes, class);
    audit.each(&catalog.lists, list);
    audit.each(&catalog.spells, spell);
    audit.each(&catalog.items, item);
    audit.each(&catalog.tasks, task);
    audit.each(&catalog.consequences, consequences);
    audit.each(&catalog.heists, heist);
    audit.each(&catalog.dungeons, dungeon);
    audit.each(&catalog.criticals, criticals);
    audit.each(&catalog.blessings, |_, blessing, faults| {
        faults.unless(!blessing.modifiers.is_empty(), "it changes nothing");
    });
    audit.each(&catalog.medals, |_, medal, faults| {
        faults.unless(!medal.needs.is_empty(), "it asks for nothing");
    });
    audit.each(&catalog.pacing, goal);
    super::validate_companions::audit(&mut audit);
    super::validate_fights::audit(&mut audit);
    audit.problems.extend(reachable::dead_ends(catalog));
    audit.problems
}

pub(super) struct Audit<'a> {
    pub catalog: &'a Catalog,
    pub problems: Vec<Problem>,
}

#[derive(Default)]
pub(super) struct Faults(Vec<String>);

impl Faults {
    pub fn unless(&mut self, sound: bool, cause: impl ToString) {
        if !sound {
            self.0.push(cause.to_string());
        }
    }

    pub fn effects(&mut self, effects: &[Effect], seconds: u32) {
        self.unless(!effects.is_empty(), "it does nothing: it has no effects");
        self.unless(!effects.iter().any(|effect| effect.is_void()), "an effect of 0 does nothing");
        let lasting = effects.iter().any(|effect| effect.lasts());
        self.unless(!lasting || seconds > 0, "a lasting effect does nothing without `seconds`");
    }
}

impl Audit<'_> {
    pub fn each<T: Entry>(&mut self, table: &Table<T>, check: fn(&Catalog, &T, &mut Faults)) {
        for (id, entry) in table.iter() {
            let mut faults = Faults::default();
            check(self.catalog, entry, &mut faults);
            let problem = |cause| Problem::about(table.file(id), self.catalog.key(id), cause);
            self.problems.extend(faults.0.into_iter().map(problem));
        }
    }

    fn rules(&mut self) {
        let (catalog, rules) = (self.catalog, &self.catalog.rules);
        let (practice, trade, calendar) = (&rules.practice, &rules.trade, &rules.calendar);
        let resistance = rules.resistance;
        let worst_resale =
            u32::from(trade.most_offered) * u32::from(rules.quality.0.as_slice()[0].worth);
        let checks = [
            (rules.rank_bands.is_ordered(), "rank_bands", "they must start from 1 and climb"),
            (rules.maneuver.is_ordered(), "maneuver", "its numbers must run from high to low"),
            (resistance.half_from <= resistance.resisted_from, "resistance", "half comes first"),
            (!practice.xp_for_rank.contains(&0), "xp_for_rank", "a rank cannot be free"),
            (!practice.xp_for_level.contains(&0), "xp_for_level", "a level cannot be free"),
            (practice.xp_for_rank.len() <= 1000, "xp_for_rank", "the limit is 1,000 ranks"),
            (practice.xp_for_level.len() <= 1000, "xp_for_level", "the limit is 1,000 levels"),
            (rules.combat.severities.values().is_sorted(), "severities", "they must climb"),
            (calendar.dawn < calendar.dusk, "calendar", "dawn must come before dusk"),
            (rules.recovery.rest_below <= 100, "rest_below", "it is a percent, up to 100"),
            (rules.recovery.meditate_below <= 100, "meditate_below", "it is a percent, up to 100"),
            (
                worst_resale < u32::from(trade.least_asking) * 100,
                "trade",
                "most_offered must be below least_asking, or reselling would make gold",
            ),
            (practice.at_stake <= 100, "at_stake", "it is a percent, up to 100"),
            (!rules.names.is_empty(), "names", "there must be at least one"),
        ];
        let broken = checks.into_iter().filter(|(sound, ..)| !sound);
        self.problems.extend(broken.map(|(_, key, cause)| Problem::about(RULES_FILE, key, cause)));

        let steps = || catalog.grades().map(|grade| &catalog[grade]);
        if !steps().is_sorted_by(|a, b| a.ranks < b.ranks && a.stat <= b.stat) {
            self.problems.push(Problem::new(
                GRADES_FILE,
                "ranks and stats must climb, for 256 grades at most",
            ));
        }
        for (file, count) in [
            (GRADES_FILE, steps().count()),
            (FUMBLES_FILE, catalog.fumbles.weapon.len().min(catalog.fumbles.spell.len())),
            ("classes.ron", catalog.classes.ids().len()),
            ("weather.ron", catalog.weather.ids().len()),
        ] {
            if count == 0 {
                self.problems.push(Problem::new(file, "there must be at least one entry"));
            }
        }
        for element in Element::VARIANTS {
            let tables = catalog.criticals.iter().filter(|(_, table)| table.element == *element);
            if tables.count() != 1 {
                let cause = format!("there must be exactly one table for {element}");
                self.problems.push(Problem::new("criticals", cause));
            }
        }
    }
}

fn skill(_: &Catalog, skill: &Skill, faults: &mut Faults) {
    faults.unless(!skill.stats.is_empty(), "it must link one to three stats");
}

fn class(catalog: &Catalog, class: &Class, faults: &mut Faults) {
    let base = catalog.rules.stat_curve.base.get();
    let sound = class.stats.values().all(|&stat| stat >= base);
    faults.unless(sound, format!("every stat must start at {base} or more"));
    faults.unless(class.hits > 0, "hits must be above 0");
    for list in class.base_lists.iter().map(|&list| &catalog[list]) {
        let sound = list.class == ListClass::Base && class.realm == Some(list.realm);
        faults.unless(sound, format!("\"{}\" is not a Base list of its realm", list.id));
    }
    for item in class.gear.iter().map(|&item| &catalog[item]) {
        faults.unless(item.gear.is_some(), format!("\"{}\" cannot be worn", item.id));
    }
}

fn list(catalog: &Catalog, list: &SpellList, faults: &mut Faults) {
    let most = catalog.rules.licences.len();
    let sound = (1..=most).contains(&list.spells.len());
    faults
        .unless(sound, format!("it needs 1 to {most} spells, one for each of the rules' licences"));
}

fn spell(catalog: &Catalog, spell: &Spell, faults: &mut Faults) {
    faults.effects(&spell.effects, spell.seconds);
    for effect in &spell.effects {
        if let Effect::Create(item, _) = *effect {
            faults.unless(catalog[item].worth == 0, "what a spell creates must have a worth of 0");
        }
        faults.unless(
            !matches!(effect, Effect::Restore(_)),
            "a spell that restores PP would pay for itself",
        );
    }
    let hostile = spell.target != Target::Caster;
    let aimed = match spell.kind {
        SpellKind::Bolt => spell.target == Target::Foe,
        SpellKind::Ball => hostile,
        SpellKind::Defensive => !hostile,
        SpellKind::Utility => true,
    };
    faults.unless(aimed, format!("a {} spell cannot have that target", spell.kind));
    let wanted = spell.effects.iter().any(|&effect| {
        matches!(effect, Effect::Dispel | Effect::Lift(_)) || effect.is_harmful() == hostile
    });
    faults.unless(wanted || spell.effects.is_empty(), "it does nothing that its caster would want");
}

fn item(_: &Catalog, item: &Item, faults: &mut Faults) {
    if !item.effects.is_empty() || matches!(item.magic, Some(Magic::Rune(_))) {
        faults.effects(&item.effects, item.seconds);
    }
    let charged = matches!(item.magic, Some(Magic::Charged(..)));
    let placed = item.magic.is_none() || charged == item.gear.is_some();
    faults.unless(placed, "`Charged` goes with gear, and a scroll or rune is not gear");
    let Some(gear) = &item.gear else { return };
    let armed = gear.weapon.is_some() == (gear.slot == Slot::Weapon);
    faults.unless(armed, "`weapon` goes with the Weapon slot, and only with it");
    let worn = gear.worn_with.is_some() == matches!(gear.slot, Slot::Armour | Slot::Shield);
    faults.unless(worn, "`worn_with` goes with the Armour and Shield slots, and only with them");
    let acts = !gear.abilities.is_empty() || !gear.triggers.is_empty();
    faults.unless(
        gear.weapon.is_some() || charged || acts || !gear.modifiers.is_empty(),
        "it changes nothing",
    );
}

fn task(_: &Catalog, task: &Task, faults: &mut Faults) {
    let ordered = !task.grades.is_empty() && task.grades.is_sorted_by(|a, b| a < b);
    faults.unless(ordered, "it needs one or more grades, lowest first");
    faults.unless(!task.also.contains(&task.skill), "`also` repeats its own skill");
}

fn consequences(_: &Catalog, consequences: &Consequences, faults: &mut Faults) {
    for (outcome, consequence) in &consequences.outcomes {
        faults.unless(!consequence.lines.is_empty(), format!("{outcome} has no lines"));
        let sound = outcome.succeeded() == (consequence.reward > 0);
        faults.unless(sound, format!("{outcome}: a success has a reward, and a failure none"));
    }
}

fn heist(_: &Catalog, heist: &Heist, faults: &mut Faults) {
    faults.unless((2..=12).contains(&heist.stages.len()), "it needs 2 to 12 stages");
}

fn dungeon(_: &Catalog, dungeon: &Dungeon, faults: &mut Faults) {
    faults.unless((1..=100).contains(&dungeon.floors.len()), "it needs 1 to 100 floors");
    for floor in &dungeon.floors {
        let peopled = !floor.groups.is_empty() && floor.all_groups().all(|group| !group.is_empty());
        faults.unless(peopled, format!("{} has no groups, or an empty one", floor.name));
    }
}

fn criticals(_: &Catalog, table: &CriticalTable, faults: &mut Faults) {
    for (severity, results) in &table.results {
        faults.unless(!results.is_empty(), format!("severity {severity} has no results"));
        results.iter().for_each(|result| faults.effects(&result.effects, result.seconds));
    }
}

fn goal(_: &Catalog, goal: &PacingTarget, faults: &mut Faults) {
    faults.unless(goal.least.or(goal.most).is_some(), "it needs `least`, `most` or both");
    let (least, most) = (goal.least.unwrap_or(0.0), goal.most.unwrap_or(f64::MAX));
    let ordered = 0.0 <= least && least <= most && most.is_finite();
    faults.unless(ordered, "its bounds must be numbers from 0 up, with `least` the lower");
}
