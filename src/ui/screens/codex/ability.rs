//! An ability as a card tells it, wherever it is met.

use egui::{Color32, Ui};

use crate::{
    content::{Ability, Id, Trigger},
    ui::{
        widgets::{Hint, Term, glyph, line, quiet, small, strong},
        words::{self, User},
    },
};

/// `note` says when it is used.
pub fn describe_ability(ui: &mut Ui, user: User, id: Id<Ability>, (note, colour): (&str, Color32)) {
    let (catalog, ability) = (user.catalog(), &user.catalog()[id]);
    let terms = || Term::of_ability(ability).into_iter().chain([Term::Might]);
    ui.add_space(2.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        line(
            ui,
            [glyph(ability.icon, 20.0, colour), strong(&ability.name), small(note).color(colour)],
        )
        .hint("Its name, and when it is used.");
        ui.label(quiet(&ability.text));
        let does = words::ability_alone(user, id);
        if !does.is_empty() {
            ui.label(small(does)).terms(terms());
        }
        for status in words::statuses_given(catalog, id) {
            ui.label(quiet(status)).terms([Term::Status, Term::Round]);
        }
    });
}

pub fn describe_trigger(ui: &mut Ui, user: User, trigger: Trigger, colour: Color32) {
    describe_ability(ui, user, trigger.1, (&words::occasion(user.catalog(), trigger), colour));
}
