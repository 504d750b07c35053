//! A lesson packed into the fragment of an address, which a browser sends to no server.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::draft::MAX_LESSON_BYTES;

/// The format's number and an equals sign come next, and then zlib in base64.
const START: &str = "#lesson";
const FORMAT: &str = "1";
const BEST_COMPRESSION: u8 = 9;
/// More than the biggest lesson needs. homework.js sends no more than a little over this.
const MAX_FRAGMENT_BYTES: usize = 350_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum LinkError {
    #[error(
        "Part of this link is missing or spoiled. Copy the whole of it, or ask your teacher to \
         send it again."
    )]
    Damaged,
    #[error("The lesson in this link is too big. The limit is 250 kB. Tell your teacher.")]
    TooBig,
    #[error("This link was made by a newer frax than this one. Tell your teacher.")]
    Newer,
    #[error("The lesson in this link has something wrong in it. Tell your teacher.")]
    Faulty,
}

pub(crate) fn pack(lesson: &str) -> String {
    let mut bytes = compress_to_vec_zlib(lesson.as_bytes(), BEST_COMPRESSION);
    // So the link ends in a letter. Chat programs leave a last - or _ out of it.
    bytes.push(0);
    format!("{START}{FORMAT}={}", URL_SAFE_NO_PAD.encode(bytes))
}

pub(super) fn unpack(fragment: &str) -> Result<String, LinkError> {
    if fragment.len() > MAX_FRAGMENT_BYTES {
        return Err(LinkError::TooBig);
    }
    // Mail wraps a long link, escapes its equals sign, and takes in the full stop after it.
    let mended = ["%20", "%0A", "%0D"]
        .iter()
        .fold(fragment.replace("%3D", "="), |text, space| text.replace(space, ""));
    let (format, rest) = mended
        .strip_prefix(START)
        .and_then(|rest| rest.split_once('='))
        .ok_or(LinkError::Damaged)?;
    if format != FORMAT {
        return Err(format.parse::<u32>().map_or(LinkError::Damaged, |_| LinkError::Newer));
    }
    let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c);
    let packed = URL_SAFE_NO_PAD.decode(rest.split(is_foreign).next().unwrap_or_default());
    let bytes =
        decompress_to_vec_zlib_with_limit(&packed.or(Err(LinkError::Damaged))?, MAX_LESSON_BYTES)
            .map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => LinkError::TooBig,
            _ => LinkError::Damaged,
        })?;
    String::from_utf8(bytes).or(Err(LinkError::Damaged))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::STARTER;

    #[test]
    fn a_link_survives_what_mail_does_to_it() {
        let link = pack(STARTER);
        let wrapped = format!("{}%0D%0A%20{}", &link[..70], &link[70..]);
        for sent in [&link, &wrapped, &format!("{link})."), &link.replace('=', "%3D")] {
            assert_eq!(unpack(sent).unwrap(), STARTER);
        }
    }

    #[test]
    fn a_link_that_is_cut_or_changed_never_gives_another_lesson() {
        let link = pack(STARTER);
        for at in 0..link.len() {
            let changed = format!("{}Q{}", &link[..at], &link[at + 1..]);
            for read in [unpack(&link[..at]), unpack(&changed)] {
                assert!(read == Err(LinkError::Damaged) || read.unwrap() == STARTER, "{at}");
            }
        }
    }

    #[test]
    fn the_limit_is_on_the_lesson_however_well_it_packs() {
        let packed = |bytes| pack(&"a".repeat(bytes));
        assert_eq!(unpack(&packed(MAX_LESSON_BYTES)).unwrap().len(), MAX_LESSON_BYTES);
        assert_eq!(unpack(&packed(MAX_LESSON_BYTES + 1)), Err(LinkError::TooBig));
        assert_eq!(unpack(&packed(20_000_000)), Err(LinkError::TooBig));
        assert_eq!(unpack(&"A".repeat(MAX_FRAGMENT_BYTES + 1)), Err(LinkError::TooBig));
    }

    #[test]
    fn a_link_in_format_1_still_opens_and_a_later_one_is_named() {
        let link = include_str!("../../../tests/formats/link-1.txt").trim();
        assert_eq!(unpack(link).unwrap(), "title Halves ½\nexercise a\n  problem 1/2 + 1/2\nend\n");
        assert_eq!(unpack(&link.replace("1=", "2=")), Err(LinkError::Newer));
    }
}
