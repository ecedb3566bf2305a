//! Combat, tasks, time away and forecasts.

use skara_brae::{
    content::{Content, Deed},
    rules::{DAY, Millis},
    save::Save,
    sim::prelude::*,
    workbench::Forecaster,
};

use crate::time;

pub fn measure(content: &Content, name: &str, hero: &Snapshot) {
    let planned = || hero.plan.steps.iter().map(|step| step.activity);
    let delve = planned().find(|activity| matches!(activity, Activity::Delve(..)));
    let task = planned().find(
        |activity| matches!(activity, Activity::Task(job) if content[job.task].uses.is_empty()),
    );
    let away = |activity: Option<Activity>, span: Millis, deed| {
        let prepare = || {
            let mut game = Game::restore(content, hero.clone());
            if let Some(activity) = activity {
                game.apply(Start(activity)).expect("it was planned");
            }
            game
        };
        let (spent, count) = time(prepare, |game| {
            game.advance_by(span);
            game.hero().deeds.count(deed) - hero.record.count(deed)
        });
        (spent.as_secs_f64(), count as f64)
    };

    let (spent, attacks) = away(delve, DAY, Deed::Attacks);
    println!("{name}: combat, {:.0} attacks a second; a day of it {spent:.3} s", attacks / spent);
    let (spent, actions) = away(task, DAY, Deed::Actions);
    println!("{name}: tasks, {:.0} actions a second; a day of them {spent:.3} s", actions / spent);
    let [day, ten] = [DAY, 10 * DAY].map(|span| away(None, span, Deed::Actions).0);
    println!("{name}: a day of the plan {day:.3} s; ten days take {:.1} times as long", ten / day);
    if let Some(Activity::Delve(dungeon, depth)) = delve {
        let forecast =
            |_: &mut ()| Forecaster::new(content, hero.clone(), dungeon, depth, 1000).finish();
        println!("{name}: a forecast of 1,000 fights {:.1?}", time(|| (), forecast).0);
    }
    let (spent, text) = time(|| Save::new(hero.clone(), 0), |save| save.to_text(content));
    println!("{name}: a save of {} KB is written out in {spent:.1?}", text.len() / 1000);
}
