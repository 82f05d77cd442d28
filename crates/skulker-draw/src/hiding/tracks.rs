//! Agents' tracks, and the shadow at one tick.

use skulker::geometry::{Arcs, Region};
use skulker::hide::{HideError, Outcome, RunOptions, Strategy, Trial};

use crate::layout::Label;
use crate::scene::level_with;
use crate::style::areas::AreaStyle;
use crate::style::lines::LineStyle;
use crate::style::palette::GUARD_INK;
use crate::style::symbols;
use crate::{Feature, Heading, Picture, Weight};

/// More agents than this are hard to follow.
pub const AGENTS_SHOWN: usize = 120;

/// Runs as many of a trial's agents as a picture can show, with their tracks.
pub fn tracked_sample<'a>(
    trial: Trial<'a>,
    strategy: Strategy,
    options: &RunOptions,
) -> Result<(Trial<'a>, Outcome), HideError> {
    let few = trial.thinned_to(AGENTS_SHOWN);
    let outcome = few.run(strategy, &RunOptions { tracks: true, ..*options })?;
    Ok((few, outcome))
}

/// Draws the shadow at a tick, or at the last if it is past that, and each agent's track up to then.
/// An agent that has been seen is crossed out at the last place where it was hidden.
///
/// The outcome must have tracks, as that of [`tracked_sample`] has.
pub fn tracks_picture(trial: &Trial, outcome: &Outcome, tick: usize) -> Picture {
    let (level, tick) = (trial.level(), tick.min(trial.watchers().len() - 1));
    let watcher = trial.watchers()[tick];
    let view =
        level.visibility().cone(watcher.at, watcher.facing, watcher.cone(), Arcs::Inside { step: 0.05 });
    let shadow = level.ground.open().difference(&Region::from_polygons([view]).difference(&level.cover));

    let title = format!("Tick {tick}, {}", outcome.strategy);
    let (left, all) = (outcome.remaining()[tick], outcome.hidden_ticks.len());
    let heading = Heading::new(title, format!("{left} of {all} unseen; {}", super::speed_note(trial)));
    level_with(level, &heading, |sheet| {
        sheet.area(AreaStyle::SHADOW, shadow.rings());
        for (track, &hidden) in outcome.tracks.iter().zip(&outcome.hidden_ticks) {
            let track = &track[..track.len().min(tick + 1)];
            let Some(&end) = track.last() else { continue };
            sheet.line(LineStyle::TRACK, track);
            let end = sheet.frame.to_picture(end);
            if hidden as usize > tick {
                sheet.symbol(Feature::HiddenAgent, symbols::hidden_agent(end));
            } else {
                sheet.symbol(Feature::SeenAgent, symbols::seen_agent(end));
            }
        }
        if tick > 0 {
            let eye = sheet.frame.to_picture(watcher.at);
            sheet.symbol(Feature::ObserverNow, symbols::observer_now(eye));
            sheet.label(Label::new(eye, &format!("tick {tick}"), Weight::Bold, GUARD_INK));
        }
    })
}
