//! A house rule, added from outside the game to an ordinary Bevy app.
//!
//! Second wind: a skill that has gained a rank teaches double for its next twenty uses.
//!
//!     cargo run --example house_rule

use bevy::prelude::*;
use skara_brae::{
    content::{Content, Id, Task},
    rules::HOUR,
    sim::{
        Hero, SkaraBraePlugin, begin_career,
        character::Player,
        city::Job,
        engine::{Reckoning, Step, advance_to, apply},
        journal::Event,
        plan::{Activity, Start},
        skills::{Lesson, StudyIndex},
    },
};

/// On a skill's own entity: how many more of its lessons count double.
#[derive(Component)]
struct SecondWind(u8);

fn second_wind(app: &mut App) {
    app.add_observer(catch_second_wind)
        .add_systems(Step::Reckon, double_lessons.in_set(Reckoning::Adjust));
}

fn catch_second_wind(
    event: On<Event>,
    index: Single<&StudyIndex, With<Player>>,
    mut commands: Commands,
) {
    if let Event::Rank(subject, _) = *event
        && let Some(study) = index.get(subject)
    {
        commands.entity(study).insert(SecondWind(20));
    }
}

fn double_lessons(
    mut lessons: MessageMutator<Lesson>,
    index: Single<&StudyIndex, With<Player>>,
    mut winds: Query<&mut SecondWind>,
) {
    for lesson in lessons.read() {
        let wind = index.get(lesson.subject).and_then(|study| winds.get_mut(study).ok());
        if let Some(mut wind) = wind.filter(|wind| wind.0 > 0) {
            wind.0 -= 1;
            lesson.weight *= 2;
        }
    }
}

/// The XP from a new Warrior's first hour, at the first task that is open to them.
fn first_hour(app: &mut App) -> u64 {
    let content = Content::built_in();
    app.add_plugins(SkaraBraePlugin(content.clone()));
    let world = app.world_mut();
    begin_career(world, "Isolde", content.find("warrior").expect("the class exists"), 7);

    let hero = Hero::of(world);
    let start = |task: Id<Task>| Start(Activity::Task(Job::suggested(hero.sheet, task)));
    let work = content.tasks.ids().map(start).find(|start| hero.allows(start).is_ok());
    apply(world, work.expect("a newcomer has work")).expect("it was allowed");
    advance_to(world, HOUR);
    Hero::of(world).tally.xp / 100
}

fn main() {
    let plain = first_hour(&mut App::new());
    let ruled = first_hour(App::new().add_plugins(second_wind));
    println!("An hour's work: {plain} XP by the book, and {ruled} XP with a second wind.");
    assert!(ruled > plain);
}
