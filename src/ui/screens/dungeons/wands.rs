//! Whether each staff and wand in hand will fire, and if not, why.

use egui::Ui;

use crate::{
    content::{Id, Item, Move, Slot, Spell},
    sim::combat::CombatIntent,
    ui::{
        Play,
        theme::WARN,
        widgets::{Button, Hint, Term, fact, quiet, small},
        words,
    },
};

pub fn show(ui: &mut Ui, play: &Play) {
    for (slot, spell, most) in play.equipment.charged_gear(play.catalog) {
        let Ok(item) = play.equipment.worn(slot).map(|good| good.item) else { continue };
        let (name, charges) = (&play.catalog[item].name, play.charges.of(slot));
        fact(ui, name, format!("{charges} of {most} charges"))
            .terms([Term::Charge])
            .hint("It is recharged from your PP, outside a fight.");
        if let Some(tactics) = play.tactics.with_line_for(play.catalog, item) {
            ui.label(small("No line of your tactics fires it.").color(WARN));
            play.offer(
                ui,
                Button::new("Give it a line").fitted(),
                CombatIntent::SetTactics(tactics),
            );
        } else if let Some(why) = hindrance(play, item, slot, spell) {
            ui.label(quiet(why)).hint("Why it may not fire.");
        }
    }
}

fn hindrance(play: &Play, item: Id<Item>, slot: Slot, spell: Id<Spell>) -> Option<String> {
    let (realm, cost) = (play.catalog.realm_of(spell), play.spellbook().charge_cost(spell));
    let (pool, role) = (play.body().pools[realm].max(), play.catalog[spell].role());
    let is_named = play.tactics.0.iter().any(|line| line.order == Move::Use(item));
    if pool < cost {
        Some(format!("A charge takes {cost} {realm} PP, and your pool holds only {pool}."))
    } else if play.charges.of(slot) == 0 {
        Some(format!("It waits for {} {realm} PP.", words::count(cost)))
    } else if !is_named
        && play.skills.known_spells().any(|known| play.catalog[known].role() == role)
    {
        Some("It fires when you cannot cast such a spell yourself.".into())
    } else {
        None
    }
}
