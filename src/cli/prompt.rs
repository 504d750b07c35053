//! The prompt: feeds typed lines to the engine and shows what comes back.

use super::keyboard::Keyboard;
use super::{Exit, Outcome, Screen};
use crate::engine::{Engine, Request, welcome};

pub(super) fn run(screen: &mut Screen) -> Outcome {
    let (mut engine, mut keyboard) = (Engine::default(), Keyboard::new()?);
    if matches!(keyboard, Keyboard::Terminal(..)) {
        screen.show(&welcome())?;
    }
    loop {
        screen.flush()?;
        let Some(line) = keyboard.read(&format!("{}> ", engine.prompt()))? else {
            return Ok(Exit::Fine);
        };
        let reply = engine.feed(&line).unwrap_or_else(|refusal| refusal.reply_to(&line));
        screen.show(&reply)?;
        if reply.requests.contains(&Request::Quit) {
            return Ok(Exit::Fine);
        }
    }
}
