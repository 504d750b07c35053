//! A number rack: rods of five red beads and five white.

use maud::{Markup, html};

use super::protocol::Input;
use crate::engine::Slide;
use crate::games::rack::{BEADS_ON_A_ROD, Row};

const BEAD: usize = 40;
/// The room on a rod that no bead fills, in beads.
const SLACK: usize = 6;
const POST: usize = 18;
const ROD_HEIGHT: usize = 58;
const WIDTH: usize = (BEADS_ON_A_ROD + SLACK) * BEAD + 2 * POST;

/// A bead can be tapped or dragged if one of `slides` ends at it. They are moves of `seat`.
pub(super) fn picture(rows: &[Row], slides: &[Slide], seat: Option<usize>) -> Markup {
    html! {
        div.rack {
            @for (index, row) in rows.iter().enumerate() {
                @let slides: Vec<&Slide> = slides.iter().filter(|slide| slide.row == index).collect();
                figure { (frame(index, row, &slides, seat)) figcaption { (row.caption) } }
            }
        }
    }
}

fn frame(index: usize, row: &Row, slides: &[&Slide], seat: Option<usize>) -> Markup {
    let rods = row.rods();
    let height = rods.len() * ROD_HEIGHT + 12;
    let [left, middle, right] = row.beads;
    let description = format!(
        "A row of beads: {left} at the left, {middle} in the middle and {right} at the right"
    );
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (height) } role="img" aria-label=(description) data-row=(index) {
            @for rod in 0..rods.len() { path.rod d={ "M0 " (middle_of(rod)) "h" (WIDTH) } {} }
            @for x in [0, WIDTH - POST + 4] { rect.post x=(x) width=(POST - 4) height=(height) rx="7" {} }
            @for (rod, places) in rods.iter().enumerate() {
                @for (on_rod, place) in places.iter().enumerate() {
                    @let number = rod * BEADS_ON_A_ROD + on_rod;
                    @let slack = (BEADS_ON_A_ROD + SLACK - places.len()) * BEAD;
                    @let slide = slides.iter().filter(|slide| slide.beads.contains(&number)).min_by_key(|slide| slide.beads.len());
                    g.bead.red[on_rod < BEADS_ON_A_ROD / 2]
                        data-bead=(number)
                        data-shift={ (POST + BEAD / 2 + on_rod * BEAD + slack * place / 2) " " (middle_of(rod)) }
                        data-slides=[slide.map(|slide| lifted(slide))]
                        data-send=[slide.map(|slide| Input::Press { seat, line: slide.chosen.to_string() }.json())] {
                        g { rect.reach x="-20" y="-29" width=(BEAD) height=(ROD_HEIGHT) {} ellipse rx="19" ry="22" {} ellipse.shine cx="-6" cy="-9" rx="5" ry="6" {} }
                    }
                }
            }
        }
    }
}

fn middle_of(rod: usize) -> usize {
    6 + ROD_HEIGHT / 2 + rod * ROD_HEIGHT
}

/// For the script: the row, then each bead that would move.
pub(super) fn lifted(slide: &Slide) -> String {
    std::iter::once(&slide.row)
        .chain(&slide.beads)
        .map(usize::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}
