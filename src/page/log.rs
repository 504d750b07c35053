//! The typed line, and the log of all that was said.

use std::collections::VecDeque;

use maud::{Markup, html};

use super::controls::switch_input;
use super::events;
use super::icons::Icon;
use super::protocol::{Input, Switch};
use crate::engine::{Privacy, Prompt, Reply};
use crate::syntax::limits::MAX_LINE;

const MAX_ENTRIES: usize = 60;

#[derive(Default)]
pub(super) struct Log {
    entries: VecDeque<Markup>,
    /// Numbers the entries, so that a screen reader hears each only once.
    written: usize,
    /// It is open only until the next step, to show a reply that has no other place.
    pub(super) is_peeking: bool,
}

impl Log {
    pub(super) fn add(&mut self, said: Option<&str>, reply: &Reply) {
        if reply.events.is_empty() && said.is_none() {
            return;
        }
        self.written += 1;
        let verdict = reply.standing.map(|standing| standing.verdict.word());
        self.entries.push_back(html! {
            div.entry id={ "entry-" (self.written) } data-verdict=[verdict] {
                @if let Some(said) = said { p.said { (said.chars().take(MAX_LINE).collect::<String>()) } }
                @for event in &reply.events { (events::in_words(&event.body)) }
            }
        });
        self.entries.drain(..self.entries.len().saturating_sub(MAX_ENTRIES));
    }

    pub(super) fn panel(&self, is_open: bool) -> Markup {
        html! {
            aside #log-panel .unseen[!is_open] aria-label="Log" {
                div #log role="log" aria-label="What has been said" tabindex=[is_open.then_some(0)] {
                    @for entry in &self.entries { (entry) }
                }
            }
        }
    }
}

pub(super) fn typed_line(prompt: &Prompt, is_log_open: bool) -> Markup {
    html! {
        footer #typed data-form {
            label for="line" aria-hidden="true" { (prompt.label) " ›" }
            input #line .secret[prompt.privacy == Privacy::Secret] name="text" type="text" aria-label="Type here"
                placeholder="Type here" autocomplete="off" autocorrect="off" autocapitalize="off"
                spellcheck="false" enterkeyhint="send" data-spent;
            button.quiet data-submit data-send=(Input::Line { text: String::new() }.json()) aria-label="Send" {
                (Icon::Forward)
            }
            button.quiet #log-switch data-send=(switch_input(Switch::Log)) aria-expanded=(is_log_open) aria-controls="log-panel" {
                (Icon::Log) span.wide-only { "Log" }
            }
        }
    }
}
