//! Why the last fight was lost. It stays until it is dismissed.

use egui::Ui;

use crate::{
    sim::combat::{CombatIntent, Side},
    ui::{
        icon,
        play::Play,
        theme::BLOOD,
        widgets::{Button, Hint, Term, card, heading, quiet, small},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    let Some(defeat) = &play.last_defeat else { return };
    let (catalog, fight) = (play.catalog, &defeat.fight);
    card(ui, |ui| {
        heading(ui, icon::DEATH_SKULL, BLOOD, "Your last fall", "");
        let killer = fight.last_blow.map_or("your wounds", |monster| &catalog[monster].name);
        ui.label(small(format!(
            "In room {} of {}, after {} against {}. The last blow came from {killer}. You lost {} gold.",
            u16::from(defeat.room) + 1,
            catalog[defeat.dungeon].floor(defeat.depth).name,
            words::several(fight.round, "round"),
            words::listed(defeat.foes.iter().map(|&foe| &catalog[foe].name)),
            words::count(defeat.gold_lost),
        ))).terms([Term::Floor, Term::Round, Term::AtStake]);
        let taken = fight.taken.iter().filter(|&(_, &amount)| amount > 0);
        let taken = words::listed(
            taken.map(|(element, &amount)| format!("{} {element}", words::count(amount))),
        );
        let causes = [
            Some(format!(
                "You went in with {} hits and took {taken}.",
                words::count(fight.hits_at_start)
            )),
            Some(format!("{} of your {} attacks landed.", fight.landed, fight.swings)),
            (fight.surprised == Some(Side::Hero))
                .then(|| "You were ambushed, and lost the first round.".into()),
            (fight.dry_rounds > 0).then(|| {
                format!(
                    "For {} you wanted a spell and had no PP.",
                    words::several(fight.dry_rounds, "round")
                )
            }),
        ];
        ui.label(quiet(causes.into_iter().flatten().collect::<Vec<_>>().join(" ")))
            .terms([Term::Hits, Term::Attack]);
        play.offer(ui, Button::new("Dismiss").fitted(), CombatIntent::DismissDefeat);
    });
}
