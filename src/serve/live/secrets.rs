//! Codes, keys and seeds, all from the system's entropy.

const CODES: u64 = 1_000_000;
const KEY_DIGITS: usize = 32;

pub(super) fn key() -> Result<String, getrandom::Error> {
    Ok(format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?))
}

pub(super) fn code() -> Result<String, getrandom::Error> {
    Ok(format!("{:06}", getrandom::u64()? % CODES))
}

pub(super) fn is_like_a_key(text: &str) -> bool {
    text.len() == KEY_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Takes as long however much of a guess is right.
pub(super) fn is_same(guess: &str, secret: &str) -> bool {
    let difference = guess.bytes().zip(secret.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
    guess.len() == secret.len() && difference == 0
}
