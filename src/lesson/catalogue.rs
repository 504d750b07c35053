//! The built-in lessons as they are listed: by year, with their standards.

use super::course::COURSE;
use super::file::Lesson;
use super::place::places;
use crate::exercise::Standard;
use crate::syntax::Text;

pub(crate) struct Listing {
    pub(crate) number: usize,
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// Its own, then those of its exercises.
    pub(crate) standards: Vec<Standard>,
}

impl Listing {
    /// In teaching order.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        COURSE.iter().zip(1..).map(|((name, text), number)| Self::of(number, name, text))
    }

    /// The lesson that follows the one with this title.
    pub(crate) fn after(title: &str) -> Option<Self> {
        Self::all().skip_while(|listing| listing.title != title).nth(1)
    }

    fn of(number: usize, name: &'static str, text: &'static str) -> Self {
        let lines = places(text).filter_map(|place| Text::new(place.text).headed());
        let labels = lines.filter(|(word, _)| word == "standard");
        let mut standards = Vec::new();
        for standard in labels.flat_map(|(_, codes)| Standard::read(codes).unwrap_or_default()) {
            if !standards.contains(&standard) {
                standards.push(standard);
            }
        }
        Self { number, name, title: Lesson::title_in(text), standards }
    }

    /// The year or grade of its first standard that has one. The lessons on games have none.
    pub(crate) fn year(&self) -> Option<u8> {
        self.standards.iter().find_map(Standard::year)
    }
}
