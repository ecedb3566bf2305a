//! The checks on the companion systems' content.

use super::{
    Effect, Problem, RESEARCHED_SPELLS, TechniqueEffect, TraitKind, Venue, validate::Audit,
};

/// Exact odds are worked out over every state, so these stay small.
const MOST_DICE: u8 = 20;
const MOST_HITS: u8 = 50;

pub(super) fn audit(audit: &mut Audit) {
    let catalog = audit.catalog;
    audit.each(&catalog.motifs, |_, motif, faults| {
        faults.effects(&[motif.effect], motif.seconds);
        let scales = motif.effect.times(2) != motif.effect;
        faults.unless(
            motif.most == 1 || (motif.most > 1 && scales),
            "`most` must be 1, or more if the effect has a number",
        );
        let free = matches!(motif.effect, Effect::Restore(_) | Effect::Create(..));
        faults.unless(!free, "a researched spell can neither restore PP nor create goods");
    });
    audit.each(&catalog.teachers, |_, teacher, faults| {
        faults.unless(!teacher.teaches.is_empty(), "it teaches nothing")
    });
    audit.each(&catalog.techniques, |_, technique, faults| {
        faults.unless(!technique.skills.is_empty(), "it must name a skill");
        if let TechniqueEffect::Opening(effects, seconds) = &technique.effect {
            faults.effects(effects, (*seconds).into());
        }
    });
    audit.each(&catalog.rivals, |_, rival, faults| {
        let sound = (1..=MOST_DICE).contains(&rival.fights_as.dice)
            && rival.fights_as.hits.get() <= MOST_HITS;
        faults
            .unless(sound, format!("it needs 1 to {MOST_DICE} dice, and at most {MOST_HITS} hits"));
    });
    audit.each(&catalog.crew, |catalog, held, faults| {
        let sound = match held.kind {
            TraitKind::Specialization(of) => catalog[of].kind == TraitKind::Attribute,
            TraitKind::Skill(under, _) => {
                matches!(catalog[under].kind, TraitKind::Specialization(_))
            }
            TraitKind::Attribute | TraitKind::Arcane => true,
        };
        faults.unless(sound, "a skill goes under a specialization, and that under an attribute");
    });
    audit.each(&catalog.voyages, |catalog, voyage, faults| {
        faults.unless((1..=12).contains(&voyage.hazards.len()), "it needs 1 to 12 hazards");
        for hazard in &voyage.hazards {
            let sound = matches!(catalog[hazard.skill].kind, TraitKind::Skill(..))
                && hazard.arcane.is_none_or(|arcane| catalog[arcane].kind == TraitKind::Arcane);
            faults.unless(
                sound,
                format!("{}: `skill` must be a skill, and `arcane` Arcane", hazard.name),
            );
        }
    });

    let companions = &catalog.companions;
    let bands = companions.hall.iter().flat_map(|hall| &hall.haggling.bands);
    let checks = [
        (
            Venue::Scriptorium,
            companions.scriptorium.is_none() || catalog.rules.licences.len() >= RESEARCHED_SPELLS,
            "a researched list needs six licences in the rules",
        ),
        (
            Venue::Hall,
            bands.clone().is_sorted() && bands.clone().all(|band| band.1 <= 100),
            "haggling's bands must climb, to 100 at most",
        ),
        (
            Venue::Harbor,
            companions.harbor.iter().all(|harbor| {
                (1..=usize::from(MOST_DICE)).contains(&harbor.titles.len())
                    && catalog[harbor.magic].kind == TraitKind::Attribute
            }),
            "there must be 1 to 20 titles, and `magic` must be an attribute",
        ),
    ];
    let broken = checks.into_iter().filter(|(_, sound, _)| !sound);
    audit.problems.extend(broken.map(|(venue, _, cause)| Problem::new(&venue.file(), cause)));
}
