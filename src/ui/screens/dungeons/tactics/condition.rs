//! The controls of a condition. A part that the player has not touched stays exactly as written.

use std::{mem::discriminant, num::NonZeroU8};

use egui::{Frame, Margin, Stroke, Ui};
use itertools::Itertools;

use super::{
    clause::{Clause, Group, Matter},
    leaving,
    vocabulary::{Vocabulary, Whom},
    within,
};
use crate::{
    content::{Catalog, MOST_FOES, Test, When},
    ui::{
        icon,
        theme::{EDGE, TARGET},
        widgets::{Button, Hint, number, pick, quiet},
        words,
    },
};

/// The most parts that the editor puts in one group.
const MOST_PARTS: usize = 5;
/// The room that a number takes in a row.
const NUMBER: f32 = 80.0;

/// With the side that the line's target is on.
type Terms<'a> = (&'a Catalog, &'a Vocabulary, Whom);

pub fn edit(ui: &mut Ui, terms: Terms, when: &mut When) {
    let mut parts = Group::of(when);
    group(ui, terms, &mut parts, true);
    if parts != Group::of(when) {
        *when = parts.whole();
    }
}

fn group(ui: &mut Ui, terms: Terms, group: &mut Group, outermost: bool) {
    let (count, mut removed) = (group.parts.len(), None);
    for (index, part) in group.parts.iter_mut().enumerate() {
        ui.push_id(index, |ui| {
            if index > 0 {
                within(ui, 84.0, |ui| {
                    let name = |any| if any { "or" } else { "and" }.to_owned();
                    pick(ui, "join", &mut group.any, [false, true].into_iter(), name)
                        .hint("Whether all of these must hold, or any one. To mix the two, make a condition a group.");
                });
            }
            let mut parsed = Clause::of(part);
            if clause(ui, terms, &mut parsed, outermost && count > 1, outermost || count > 1) {
                removed = Some(index);
            }
            if parsed != Clause::of(part) {
                *part = parsed.written();
            }
        });
    }
    ui.horizontal(|ui| {
        let full = (count >= MOST_PARTS).then(|| format!("No more than {MOST_PARTS}"));
        let label = if outermost { "Add a condition" } else { "Add to the group" };
        if Button::new(label).fitted().refused(full).show(ui) {
            group.parts.push(When::Foe(Test::WindingUp));
        }
        if count == 0 {
            ui.label(quiet(if group.any { "Never" } else { "Always" }));
        }
    });
    if let Some(index) = removed {
        group.parts.remove(index);
    }
}

/// True when it is to be removed.
fn clause(ui: &mut Ui, terms: Terms, clause: &mut Clause, may_nest: bool, may_go: bool) -> bool {
    let ((catalog, known, target), mut removed) = (terms, false);
    let matters = matters(known, target, &clause.matter, may_nest);
    ui.horizontal(|ui| {
        within(ui, 92.0, |ui| {
            let name = |unless| if unless { "Unless" } else { "If" }.to_owned();
            pick(ui, "sense", &mut clause.unless, [false, true].into_iter(), name);
        });
        let counted = matches!(clause.matter, Matter::Foes(_) | Matter::Every(_));
        leaving(ui, TARGET + 4.0 + if counted { NUMBER } else { 0.0 }, |ui| {
            pick(ui, "subject", &mut clause.matter, matters.into_iter(), |it| subject(&it).into())
                .hint("Whom or what it asks about. The target is whoever the move would go to.");
        });
        match &mut clause.matter {
            Matter::Foes(foes) if counted => bounded(ui, foes, MOST_FOES as u8, ""),
            Matter::Every(rounds) if counted => {
                number(ui, rounds, NonZeroU8::MIN..=NonZeroU8::MAX, "")
            }
            _ => {}
        }
        let remove = Button::square(icon::CANCEL, "Remove the condition");
        removed = remove.refused((!may_go).then(|| "A group needs one".into())).show(ui);
    });
    match &mut clause.matter {
        Matter::Me(held) => test(ui, catalog, known.tests(Whom::Me), held),
        Matter::Friend(held) => test(ui, catalog, known.tests(Whom::Friend), held),
        Matter::Foe(held) => test(ui, catalog, known.tests(Whom::Foe), held),
        Matter::Target(held) => test(ui, catalog, known.tests(target), held),
        Matter::Group(inner) => {
            let frame = Frame::new().inner_margin(Margin { left: 12, ..Margin::ZERO });
            let rect = frame.show(ui, |ui| group(ui, terms, inner, false)).response.rect;
            ui.painter().vline(rect.left() + 3.0, rect.y_range(), Stroke::new(2.0, EDGE));
        }
        Matter::Foes(_) | Matter::Every(_) => {}
    }
    removed
}

/// What a clause could ask about instead. Its test goes with it where it still makes sense.
fn matters(known: &Vocabulary, target: Whom, held: &Matter, may_nest: bool) -> Vec<Matter> {
    let carried = |whom| {
        let tests = known.tests(whom);
        match *held {
            Matter::Me(test) | Matter::Friend(test) | Matter::Foe(test) | Matter::Target(test)
                if tests.iter().any(|&other| is_same(other, test)) =>
            {
                test
            }
            _ => tests[0],
        }
    };
    let mut all = vec![
        Matter::Me(carried(Whom::Me)),
        Matter::Foe(carried(Whom::Foe)),
        Matter::Target(carried(target)),
        Matter::Friend(carried(Whom::Friend)),
        Matter::Foes(3),
        Matter::Every(NonZeroU8::MIN.saturating_add(2)),
    ];
    if may_nest {
        let first = Clause { unless: false, matter: held.clone() }.written();
        all.push(Matter::Group(Group { any: true, parts: vec![first] }));
    }
    let keeping =
        |other| if discriminant(&other) == discriminant(held) { held.clone() } else { other };
    all.into_iter().map(keeping).collect()
}

fn subject(matter: &Matter) -> &'static str {
    match matter {
        Matter::Me(_) => "self",
        Matter::Friend(_) => "a friend",
        Matter::Foe(_) => "a foe",
        Matter::Target(_) => "the target",
        Matter::Foes(_) => "foes, at least",
        Matter::Every(_) => "rounds, every",
        Matter::Group(_) => "a group",
    }
}

/// A kind of test, and then what it names or its number.
pub fn test(ui: &mut Ui, catalog: &Catalog, offered: &[Test], test: &mut Test) {
    let held = *test;
    let keeping = |other: Test| if kind(other) == kind(held) { held } else { other };
    let kinds = offered.iter().copied().unique_by(|&test| kind(test)).map(keeping);
    let stacks = match held {
        Test::Has(status) => Some((status, 1)),
        Test::Stacks(status, least) => Some((status, least)),
        _ => None,
    };
    let stacks = stacks.filter(|&(status, least)| catalog[status].most_stacks().max(least) > 1);
    ui.horizontal(|ui| {
        let room = ui.available_width() - if stacks.is_some() { NUMBER } else { 0.0 };
        let width = match held {
            Test::HitsBelow(_) | Test::PowerBelow(_) => room - NUMBER,
            Test::Has(_) | Test::Stacks(..) => 76.0,
            _ if named(catalog, held).is_some() => room * 0.46,
            _ => room,
        };
        within(ui, width, |ui| {
            pick(ui, "test", test, kinds, |test| lead(catalog, test))
                .hint("It offers what your side can cause, and what you have seen foes do.");
        });
        if *test != held {
            return;
        }
        if named(catalog, held).is_some() {
            let alike = offered.iter().filter(|&&other| kind(other) == kind(held));
            let alike = alike.map(|&other| if is_same(other, held) { held } else { other });
            within(ui, room - width - 4.0, |ui| {
                pick(ui, "name", test, alike, |test| named(catalog, test).unwrap_or_default())
                    .hint("Which one.");
            });
        }
        if let Test::HitsBelow(share) | Test::PowerBelow(share) = test {
            bounded(ui, share, 100, "%");
        }
        if let Some((status, least)) = stacks {
            let mut wanted = least;
            bounded(ui, &mut wanted, catalog[status].most_stacks(), "+");
            if wanted != least {
                *test = if wanted == 1 { Test::Has(status) } else { Test::Stacks(status, wanted) };
            }
        }
    });
}

/// A field clamps what it is given, so its range stretches to a number that was written by hand.
fn bounded(ui: &mut Ui, value: &mut u8, most: u8, unit: &str) {
    let range = (*value).min(1)..=(*value).max(most);
    number(ui, value, range, unit);
}

fn kind(test: Test) -> std::mem::Discriminant<Test> {
    match test {
        Test::Stacks(status, _) => discriminant(&Test::Has(status)),
        other => discriminant(&other),
    }
}

/// Whether two tests differ in their numbers at most.
fn is_same(offered: Test, held: Test) -> bool {
    match held {
        Test::HitsBelow(_) | Test::PowerBelow(_) => kind(offered) == kind(held),
        Test::Stacks(status, _) => offered == Test::Has(status),
        _ => offered == held,
    }
}

/// A test's words, up to what it names.
fn lead(catalog: &Catalog, test: Test) -> String {
    match test {
        Test::HitsBelow(_) => "has hits under".into(),
        Test::PowerBelow(_) => "has PP under".into(),
        Test::Suffers(_) => "is hindered:".into(),
        Test::Has(_) | Test::Stacks(..) => "has".into(),
        Test::Under(_) => "is under a spell:".into(),
        Test::Readying(_) => "is winding up:".into(),
        Test::WindingUp => "is winding up anything".into(),
        Test::Is(_) => "is of a kin:".into(),
        Test::Named(_) => "is called".into(),
        Test::WeakTo(_) => "is weak to".into(),
        plain => format!("is {}", words::test(catalog, plain)),
    }
}

fn named(catalog: &Catalog, test: Test) -> Option<String> {
    Some(match test {
        Test::Suffers(_) | Test::Named(_) => words::test(catalog, test),
        Test::Has(status) | Test::Stacks(status, _) => catalog[status].name.to_string(),
        Test::Under(spell) => catalog[spell].name.to_string(),
        Test::Readying(ability) => catalog[ability].name.to_string(),
        Test::Is(kin) => kin.to_string(),
        Test::WeakTo(element) => element.to_string(),
        _ => return None,
    })
}
