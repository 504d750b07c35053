//! The prompt: feeds typed lines to the engine, shows what comes back, and does what it requests.

use std::io::IsTerminal;
use std::path::Path;

use super::keyboard::{Keyboard, is_dumb};
use super::student::SignedIn;
use super::{Exit, Failure, Outcome, Screen, play};
use crate::engine::{Audience, Engine, Event, Prompt, Reply, Request, Tone};

/// What is drawn between these two stays out of the scrollback.
const TO_PRIVATE_SCREEN: &str = "\x1b[?1049h\x1b[H\x1b[2J";
const FROM_PRIVATE_SCREEN: &str = "\x1b[2J\x1b[?1049l";

pub(super) struct Host<'a> {
    pub(super) engine: Engine,
    pub(super) screen: &'a mut Screen,
    keyboard: Keyboard,
    pub(super) student: Option<SignedIn>,
    seed: u64,
    /// Events for one player at a shared keyboard, held until the next line is read.
    private: Vec<Event>,
    has_quit: bool,
}

impl<'a> Host<'a> {
    pub(super) fn new(seed: u64, screen: &'a mut Screen) -> Self {
        Self {
            engine: Engine::live(seed),
            screen,
            keyboard: Keyboard::default(),
            student: None,
            seed,
            private: Vec::new(),
            has_quit: false,
        }
    }

    /// Shows `opening`, then takes lines until the end of input or `quit`.
    pub(super) fn converse(&mut self, opening: Reply) -> Outcome {
        self.act_on(opening)?;
        while !self.has_quit {
            let prompt = self.engine.prompt();
            let Some(line) = self.read(&prompt)? else { break };
            let reply = self.engine.feed(&line).unwrap_or_else(|refusal| refusal.reply_to(&line));
            self.act_on(reply)?;
        }
        Ok(Exit::Fine)
    }

    pub(super) fn act_on(&mut self, reply: Reply) -> Outcome<()> {
        let is_shared = self.engine.prompt().is_shared;
        // A record is safe on the disk before the student hears that the question is done.
        let (records, requests): (Vec<_>, Vec<_>) =
            reply.requests.into_iter().partition(|request| matches!(request, Request::Record(_)));
        records.into_iter().try_for_each(|record| self.carry_out(record).map(drop))?;
        for event in reply.events {
            if is_shared && event.audience != Audience::Everyone {
                self.private.push(event);
            } else {
                self.screen.body(&event.body)?;
            }
        }
        for request in requests {
            match self.carry_out(request) {
                Ok(reply) => self.act_on(reply)?,
                Err(Failure::Message(message)) => self.screen.say(Tone::Problem, &message)?,
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    }

    fn carry_out(&mut self, request: Request) -> Outcome<Reply> {
        match request {
            Request::Quit => {
                self.has_quit = true;
                Ok(Reply::default())
            }
            Request::Command(arguments) => {
                super::run_at_prompt(arguments, self).map(|_| Reply::default())
            }
            Request::Student(name) => self.sign_in(&name).map(|()| Reply::default()),
            Request::Record(record) => {
                self.keep(&record);
                Ok(Reply::default())
            }
            Request::Save { file, lesson } => play::save(Path::new(&file), &lesson),
            Request::Resume(file) => play::resume_from(Path::new(&file), &mut self.engine),
            Request::PlayWithDeck(setup) => play::start(&setup, &mut self.engine),
        }
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    /// Whether a person is typing, and reading the screen.
    pub(super) fn is_watched(&self) -> bool {
        self.keyboard.is_terminal() && std::io::stdout().is_terminal()
    }

    pub(super) fn read(&mut self, prompt: &Prompt) -> Outcome<Option<String>> {
        let private = std::mem::take(&mut self.private);
        let is_watched = self.is_watched();
        if private.is_empty() || !is_watched {
            private.iter().try_for_each(|event| self.screen.body(&event.body))?;
            self.screen.flush()?;
            let line = self.keyboard.read(prompt)?;
            return Ok(line.map(|line| {
                if line.trim().is_empty() && prompt.shows_hand && is_watched {
                    "hand".to_owned()
                } else {
                    line
                }
            }));
        }
        if is_dumb() {
            self.screen.say(
                Tone::Note,
                "This terminal cannot hide a hand. Use another, or play with --open-hands or \
                 --real-cards.",
            )?;
            return self.read(prompt);
        }
        self.screen.control(TO_PRIVATE_SCREEN)?;
        if let Some(Audience::Only(name)) = private.first().map(|event| &event.audience) {
            self.screen.say(
                Tone::Title,
                &format!("For {name} alone. Make your move here, or press Enter to hide this."),
            )?;
        }
        private.iter().try_for_each(|event| self.screen.body(&event.body))?;
        self.screen.flush()?;
        let line = self.keyboard.read(prompt);
        self.screen.control(FROM_PRIVATE_SCREEN)?;
        line
    }
}
