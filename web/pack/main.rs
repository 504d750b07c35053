//! Takes the shim's wasm on standard input, and writes the single file to standard output.

use std::error::Error;
use std::io::{Read, Write};

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

/// Small enough to attach to an email or an assignment.
const MAX_BYTES: usize = 3_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut wasm = Vec::new();
    std::io::stdin().read_to_end(&mut wasm)?;
    let mut bound = Bindgen::new()
        .input_bytes("frax", wasm)
        .remove_name_section(true)
        .no_modules(true)?
        .generate_output()?;

    let mut zipped = GzEncoder::new(Vec::new(), Compression::best());
    zipped.write_all(&bound.wasm_mut().emit_wasm())?;
    let engine = STANDARD.encode(zipped.finish()?);

    let page = frax::single_file(bound.js(), &engine, |text| STANDARD.encode(Sha256::digest(text)));
    if page.len() >= MAX_BYTES {
        return Err(
            format!("the page has {} bytes, and must have under {MAX_BYTES}", page.len()).into()
        );
    }
    Ok(std::io::stdout().write_all(page.as_bytes())?)
}
