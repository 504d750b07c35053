//! Showing why with bars: tap a bar, choose what to do to it, and give a number or a sign.

mod lanes;
mod panel;

use maud::{Markup, html};

use self::panel::BarPrompt;
use super::controls::{Offer, read_aloud};
use super::icons::Icon;
use super::protocol::{Input, Switch};
use super::visit::Visit;
use crate::engine::{Action, TableView, View};
use crate::proof::{Ask, Bars, StripRole};
use crate::render::html::maths;

/// The bars that are in use on this screen.
pub(super) fn in_use<'a>(visit: &Visit, view: &'a View) -> Option<&'a Bars> {
    view.bars.as_ref().filter(|_| visit.is_on(Switch::Bars) && !view.is_at_a_smaller)
}

/// Between bars and the box for writing.
pub(super) fn switch(visit: &Visit, view: &View) -> Markup {
    let toggle = Input::Toggle { switch: Switch::Bars }.json();
    html! {
        @if in_use(visit, view).is_some() {
            button.quiet #use-bars data-send=(toggle) { (Icon::Write) "Write" }
        } @else if view.bars.is_some() && !view.is_at_a_smaller {
            button.use-bars #use-bars data-send=(toggle) { (Icon::Explain) "Use bars" }
        }
    }
}

impl Visit {
    /// In a game they are the caller's, whose view the screen is not.
    pub(super) fn bars(&self) -> Option<Bars> {
        let view = self.scene().view;
        match view.table {
            Some(TableView::Frax(table)) => self.session.view(Some(table.call?.0)).view.bars,
            _ => view.bars,
        }
    }

    /// Picks a bar up, or puts it down. One that could do nothing with those in hand takes their place.
    pub(super) fn pick_bar(&mut self, bar: usize) {
        let (Some(bars), picked) = (self.bars(), &mut self.in_hand.bars) else { return };
        if picked.contains(&bar) {
            picked.retain(|it| *it != bar);
        } else if bar < bars.strips.len() {
            picked.push(bar);
            if bars.acts(picked).is_empty() {
                *picked = vec![bar];
            }
        }
        self.in_hand.act = None;
    }
}

fn step<'a>(visit: &Visit, view: &'a View, bars: &Bars) -> (Vec<usize>, BarPrompt<'a>) {
    let terms: Vec<usize> = bars.terms().collect();
    let rival = bars
        .strips
        .iter()
        .position(|strip| matches!(strip.role, StripRole::Goal | StripRole::Other));
    let mut picked = visit.in_hand.bars.clone();
    picked.retain(|at| *at < bars.strips.len());
    match (&picked[..], &terms[..], rival, &view.asks) {
        ([], .., Some(asks)) if asks.gap().is_some() => return (picked, BarPrompt::Reply(asks)),
        // Joining is the bars' own way to a total, and the child may want to cut more of them first.
        ([], [_, _, ..], _, Some(Ask::Value(_))) => {}
        ([], [last], _, Some(Ask::Value(sum)))
            if sum.value().ok().as_ref() != Some(&bars.strips[*last].value) =>
        {
            return (picked, BarPrompt::GoBack);
        }
        ([], .., Some(asks)) => return (picked, BarPrompt::Reply(asks)),
        ([], [last], Some(rival), _)
            if !bars.lines.is_empty() && bars.strips[rival].role == StripRole::Goal =>
        {
            picked = vec![*last, rival]
        }
        _ => {}
    }
    let mut acts = bars.acts(&picked);
    let step = match visit.in_hand.act.filter(|at| *at < acts.len()) {
        Some(at) => BarPrompt::Finish(acts.swap_remove(at)),
        None if picked.len() == 1 => BarPrompt::Choose(acts),
        None => acts.pop().map_or(BarPrompt::Pick, BarPrompt::Finish),
    };
    (picked, step)
}

pub(super) fn draw(visit: &Visit, view: &View, bars: &Bars, offer: &Offer<'_>) -> Markup {
    let (picked, step) = step(visit, view, bars);
    let act = if let BarPrompt::Finish(act) = &step { Some(act) } else { None };
    let (ask, panel) = panel::draw(
        &step,
        bars,
        &picked,
        &format!("{}-{picked:?}-{:?}", visit.moment, visit.in_hand.act).replace(' ', ""),
    );
    let spoken =
        format!("{}. {ask}", bars.strips.iter().map(lanes::name).collect::<Vec<_>>().join(", "));
    html! {
        div.workbench #workbench {
            (lanes::draw(bars, &picked, act, matches!(step, BarPrompt::Pick)))
            div.tools #tools role="group" aria-labelledby="tools-ask" data-form {
                p #tools-ask aria-live="polite" { (read_aloud(&spoken)) (maths(&ask)) }
                (panel)
            }
            @if !bars.lines.is_empty() {
                div.row.written-so-far #written {
                    ol aria-label="Your working" { @for line in &bars.lines { li { (maths(line)) } } }
                    (offer.button(&Action::StepBack, "quiet", html! { (Icon::Backward) "Undo" }))
                }
            }
        }
    }
}
