//! The articles on how fights go, with the numbers of the content in play.

use super::{User, ability_of, listed};
use crate::{
    content::{Catalog, MOST_TACTICS},
    sim::combat::MOST_SETS,
};

/// Each with its title. A line is a paragraph.
pub fn fighting(catalog: &Catalog) -> Vec<(&'static str, String)> {
    let (combat, practice) = (&catalog.rules.combat, &catalog.rules.practice);
    let common = catalog.abilities.iter().filter(|(_, ability)| ability.common).map(|(id, it)| {
        format!("\nAnyone can use {}. {}", it.name, ability_of(User::Anyone(catalog), id))
    });
    let articles = [
        (
            "Wind-ups",
            format!(
                "Some moves take a round to make ready, in plain sight. Your side acts once more before one is let go.\n\
                 Most break: by an interruption, by a round lost to a condition or a status, or by enough damage. The fight shows how much. A steady one stops only if its user falls.\n\
                 Either kind can be braced against, and a tactic can wait for one.{}",
                common.collect::<String>()
            ),
        ),
        (
            "Ranks and reach",
            format!(
                "Each side has a front rank and a back one. The back is covered while anyone stands in the front.\n\
                 Only a weapon with reach strikes at someone who is covered, or from cover. A blow that cannot get to its target goes to the weakest who is in reach.\n\
                 Spells go anywhere. Blows and bolts at the covered are at −{}.",
                combat.cover
            ),
        ),
        (
            "Statuses",
            "A status changes its bearer's figures, gives them triggers, or is kept to be spent. Some stack, and some end others. None outlasts the fight.\n\
             One comes whole or not at all: at least half of the move that brings it must get through.\n\
             In a fight each is an icon under its bearer. Point at it, or tap it."
                .into(),
        ),
        (
            "Abilities, triggers and phases",
            "An ability costs no PP. It may rest for some rounds after use, spend a status, or need something to be true. A swift one takes no round, and one may be used a round.\n\
             A trigger is an ability that goes off by itself at a cue, such as being struck. Classes, paths, gear, statuses and monsters all have them.\n\
             A boss may enter a new phase as its hits drop, and healing does not undo that. The bestiary keeps whatever a foe has shown you."
                .into(),
        ),
        (
            "Tactics and their sets",
            format!(
                "Each round, the first line that applies and would do some good is followed. A line whose aim finds nobody is passed over. Focus takes no round, and sets the target for the lines below it.\n\
                 A set is up to {MOST_TACTICS} more lines, tied to a dungeon, a floor or a monster. Where it applies it is tried before your everyday lines, and its gear is worn for the fight. You may keep {MOST_SETS}."
            ),
        ),
        (
            "Practice from fights",
            format!(
                "A fight pays for the foes that you beat, and not for the rounds that it took. That is shared among the skills and lists that you used, as often as you used them. A miss counts for at most {}% of a hit.\n\
                 Of that practice, {}% is at stake until you leave the floor, and is lost if you flee or fall.",
                practice.failure_share, practice.at_stake
            ),
        ),
    ];
    let company = catalog.rules.company.as_ref().map(|rules| {
        let text = format!(
            "Up to {} adventurers can be hired, one each at {} ranks of {}. They fight at your level, {} points below your best skill, by tactics that you may rewrite.\n\
             Each takes a wage from the gold and the practice of every foe. They patch themselves up between rooms, but one who falls stays down until the delve ends.",
            rules.ranks.len(),
            listed(rules.ranks),
            catalog[rules.skill].name,
            rules.lag
        );
        ("The company", text)
    });
    articles.into_iter().chain(company).collect()
}
