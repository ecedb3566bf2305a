//! The checks on abilities, statuses, paths, answers and monsters.

use super::{
    Ability, Answer, Catalog, Cue, Delivery, MOST_TACTICS, Monster, Trigger, WindUp,
    validate::{Audit, Faults},
};

pub(super) fn audit(audit: &mut Audit) {
    audit.each(&audit.catalog.abilities, ability);
    audit.each(&audit.catalog.monsters, monster);
    audit.each(&audit.catalog.answers, answer);
    audit.each(&audit.catalog.statuses, |catalog, status, faults| {
        faults.unless(status.falters <= 100, "`falters` is a percent, up to 100");
        triggers(catalog, &status.triggers, faults);
    });
    audit.each(&audit.catalog.paths, |catalog, path, faults| {
        faults.unless(!path.abilities.is_empty() || !path.triggers.is_empty(), "it gives nothing");
        triggers(catalog, &path.triggers, faults);
    });
    audit.each(&audit.catalog.classes, |catalog, class, faults| {
        triggers(catalog, &class.triggers, faults);
    });
    audit.each(&audit.catalog.items, |catalog, item, faults| {
        item.gear.iter().for_each(|gear| triggers(catalog, &gear.triggers, faults));
    });
}

fn ability(_: &Catalog, ability: &Ability, faults: &mut Faults) {
    let effects = [&ability.effects[..], &ability.own].concat();
    if !effects.is_empty() || !matches!(ability.delivery, Delivery::Blow(1..)) {
        faults.effects(&effects, ability.seconds);
    }
    let rolled = ability.delivery != Delivery::Sure;
    faults.unless(!rolled || ability.scope.is_hostile(), "only what goes to a foe is rolled");
    faults.unless(!ability.swift || ability.wind_up.is_none(), "what winds up cannot be swift");
    faults.unless(ability.misfires < 100, "`misfires` is a percent, below 100");
    faults.unless(ability.wind_up != Some(WindUp::Breaks(0)), "`Breaks` needs a percent above 0");
}

fn triggers(catalog: &Catalog, triggers: &[Trigger], faults: &mut Faults) {
    for &(cue, id) in triggers {
        let key = catalog.key(id);
        faults.unless(catalog[id].wind_up.is_none(), format!("a trigger cannot wind up \"{key}\""));
        let reached = !matches!(cue, Cue::HitsBelow(0 | 101..));
        faults.unless(reached, format!("\"{key}\" needs a percent of hits from 1 to 100"));
    }
}

fn monster(catalog: &Catalog, monster: &Monster, faults: &mut Faults) {
    triggers(catalog, &monster.triggers, faults);
    let falling = monster.phases.is_sorted_by(|earlier, later| earlier.below > later.below);
    let reached = monster.phases.iter().all(|phase| (1..=100).contains(&phase.below));
    faults.unless(falling && reached, "its phases must begin at falling percents, from 100 to 1");
    for ability in monster.phases.iter().map(|phase| &catalog[phase.opens_with]) {
        let cause = format!("a phase cannot open by winding up \"{}\"", ability.id);
        faults.unless(ability.wind_up.is_none(), cause);
    }
    for item in monster.gear.iter().map(|&item| &catalog[item]) {
        faults.unless(item.gear.is_some(), format!("\"{}\" cannot be worn", item.id));
    }
    if let Some(hire) = &monster.hire {
        faults.unless(hire.wage <= 33, "a wage is a percent, up to 33");
        faults.unless(monster.class.is_some(), "a hireling needs a `class`");
        faults
            .unless(catalog.rules.company.is_some(), "rules.ron has no `company` to hire it into");
    }
}

fn answer(_: &Catalog, answer: &Answer, faults: &mut Faults) {
    let sound = (1..MOST_TACTICS).contains(&answer.lines.len());
    faults.unless(sound, format!("it needs 1 to {} lines", MOST_TACTICS - 1));
}
