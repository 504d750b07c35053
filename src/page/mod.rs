//! frax in a browser: inputs in, HTML out. It draws the session's views, and holds no rule of its own.

mod activity;
mod bars;
mod boxes;
mod card;
mod checker;
mod controls;
mod events;
mod frax_moves;
mod frax_table;
mod game_form;
mod home;
mod icons;
mod lent;
mod log;
mod menus;
mod moves;
mod protocol;
mod question;
mod rack;
mod rack_table;
mod receive;
mod setup;
mod sheet;
mod shell;
#[cfg(test)]
mod tests;
mod touch;
mod visit;
mod worked;

pub(crate) use protocol::{Effect, Frame, Input};
pub(crate) use visit::{Venue, Visit};

macro_rules! from_web {
    ($($file:literal),* $(,)?) => { concat!($(include_str!(concat!("../../web/", $file))),*) };
}

pub(crate) const STYLE: &str = from_web![
    "style/base.css",
    "style/menus.css",
    "style/working.css",
    "style/touch.css",
    "style/frax.css",
    "style/rack.css",
];

pub(crate) const SCRIPT: &str = from_web![
    "script/morph.js",
    "script/boxes.js",
    "script/rack.js",
    "script/touch.js",
    "script/page.js"
];
