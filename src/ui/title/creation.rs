//! Naming a hero and choosing a class.

use egui::{Key, Label, TextEdit, Ui, vec2};
use itertools::Itertools;

use crate::{
    content::{Affinity, Catalog, Class, Icon, Id},
    rules::{DAY, Millis},
    sim::character::Identity,
    ui::{
        icon,
        theme::{GAP, GOLD, QUIET, TARGET, TEXT, plain},
        widgets::{
            Button, Hint, Term, badge, caption, card, glyph, grid, heading, joined, line, quiet,
            small, text,
        },
        words::{self, User},
    },
};

const GIFTS_SHOWN: usize = 3;

pub struct Newcomer {
    pub name: String,
    pub class: Id<Class>,
    /// For a playtest hero, how long the autoplayer plays first.
    pub playtest_age: Option<Millis>,
    /// Which of the ready-made names was offered last.
    offered: u64,
}

impl Newcomer {
    pub fn new(catalog: &Catalog, wall: u64) -> Self {
        let class = catalog.classes.ids().next().expect("the content has a class");
        let mut newcomer = Self { name: String::new(), class, playtest_age: None, offered: wall };
        newcomer.offer_name(catalog);
        newcomer
    }

    fn offer_name(&mut self, catalog: &Catalog) {
        let names = &catalog.rules.names;
        self.offered = (self.offered + 1) % names.len().max(1) as u64;
        self.name = names.get(self.offered as usize).map(ToString::to_string).unwrap_or_default();
    }

    /// True when the player begins.
    pub fn show(&mut self, ui: &mut Ui, catalog: &Catalog) -> bool {
        caption(ui, "Who comes to the city?");
        let columns = if ui.available_width() > 560.0 { 4 } else { 2 };
        grid(ui, columns, catalog.classes.iter(), |ui, (id, class)| {
            if Button::new(&class.name).icon(class.icon, QUIET).choice(id == self.class).show(ui) {
                self.class = id;
            }
        });
        card(ui, |ui| describe(ui, catalog, self.class));
        if self.playtest_age.is_some() {
            let ages = [
                ("New", 0),
                ("A day old", DAY),
                ("A week old", 7 * DAY),
                ("A month old", 30 * DAY),
            ];
            grid(ui, columns, ages, |ui, (name, age)| {
                if Button::new(name).choice(self.playtest_age == Some(age)).show(ui) {
                    self.playtest_age = Some(age);
                }
            });
        }
        let mut begun = false;
        grid(ui, columns / 2, [true, false], |ui, naming| {
            if naming {
                begun |= self.name_field(ui, catalog);
            } else {
                let button = Button::primary("Enter the city").key(Key::Enter);
                begun |= button.refused(Identity::fault_in(&self.name)).show(ui);
            }
        });
        begun && Identity::fault_in(&self.name).is_none()
    }

    pub fn offer_playtest(&mut self, ui: &mut Ui) {
        let testing = self.playtest_age.is_some();
        if Button::new("Playtest").icon(icon::TEST_TUBES, QUIET).selected(testing).fitted().show(ui)
        {
            self.playtest_age = (!testing).then_some(0);
        }
    }

    /// True when Enter is pressed in it.
    fn name_field(&mut self, ui: &mut Ui, catalog: &Catalog) -> bool {
        let row = ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.name).hint_text("Name").font(plain(19.0));
            let field = field.char_limit(Identity::LONGEST_NAME).margin(vec2(12.0, 11.0));
            let field = ui.add(field.desired_width(ui.available_width() - TARGET - GAP));
            if Button::square(icon::ROLLING_DICES, "Another name").show(ui) {
                self.offer_name(catalog);
            }
            field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
        });
        row.inner
    }
}

fn describe(ui: &mut Ui, catalog: &Catalog, id: Id<Class>) {
    let class = &catalog[id];
    ui.set_min_height(196.0);
    let magic = class.realm.map_or("No realm of magic".into(), |realm| format!("{realm} magic"));
    heading(ui, class.icon, GOLD, &class.name, magic);
    ui.label(text(&class.text));
    ui.horizontal_wrapped(|ui| {
        for (stat, value) in class.stats {
            badge(ui, format!("{stat} {value}"), TEXT).terms([Term::Stat]);
        }
    });
    mechanic(ui, catalog, id);
    let favored = |affinity: &Affinity| *affinity == Affinity::Favored;
    let categories =
        class.categories.iter().filter(|(_, how)| favored(how)).map(|(&id, _)| &catalog[id].name);
    let skills =
        class.skills.iter().filter(|(_, how)| favored(how)).map(|(&id, _)| &catalog[id].name);
    line(ui, [quiet("Favors"), small(words::listed(categories.chain(skills)))]);
    let lists = class.base_lists.iter().map(|&id| &catalog[id].name);
    line(
        ui,
        [
            quiet("Starts with"),
            small(words::listed(lists.chain(class.gear.iter().map(|&id| &catalog[id].name)))),
        ],
    );
}

/// What only this class does in a fight, and the paths that it can take.
fn mechanic(ui: &mut Ui, catalog: &Catalog, id: Id<Class>) {
    let (class, user) = (&catalog[id], User::Anyone(catalog));
    let moves = class.abilities.iter().map(|&id| (id, words::ability_of(user, id)));
    let triggers = class.triggers.iter().map(|&trigger| (trigger.1, words::trigger(user, trigger)));
    let gifts =
        moves.chain(triggers).unique_by(|&(id, _)| id).sorted_by_key(|&(id, _)| catalog[id].level);
    let gifts = gifts.take(GIFTS_SHOWN).map(|(id, does)| {
        let ability = &catalog[id];
        let level = if ability.level > 1 {
            format!("\nFrom level {}.", ability.level)
        } else {
            String::new()
        };
        (ability.icon, &*ability.name, format!("{}\n{does}{level}", ability.text))
    });
    named_row(ui, "Fights with", gifts.collect());
    let paths = catalog.paths.iter().filter(|(_, path)| path.class == id).map(|(_, path)| {
        (path.icon, &*path.name, format!("{}\nA path, from level {}.", path.text, path.level))
    });
    named_row(ui, "Grows into", paths.collect());
}

/// Each thing has an icon, a name and a hint.
fn named_row(ui: &mut Ui, label: &str, things: Vec<(Icon, &str, String)>) {
    if things.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.label(quiet(label));
        for (icon, name, hint) in things {
            let named = joined(ui, [glyph(icon, 16.0, GOLD), small(name)]);
            ui.add(Label::new(named).extend()).hint(hint);
        }
    });
}
