//! Where `glyphs.bin` comes from. It is embedded, except in WebAssembly: it would be most of the
//! download, and few games draw more than a little of it.

use std::sync::OnceLock;

/// The most bytes that drawing reads from one place in the file.
pub const LONGEST_GLYPH: usize = 2048;

/// Gives the file from an offset on: [`LONGEST_GLYPH`] bytes at least, or all that is left.
type Supplier = fn(usize) -> &'static [u8];

#[cfg(not(target_family = "wasm"))]
const EMBEDDED: Option<&[u8]> = Some(include_bytes!("../../fonts/glyphs.bin"));
#[cfg(target_family = "wasm")]
const EMBEDDED: Option<&[u8]> = None;

static SUPPLIER: OnceLock<Supplier> = OnceLock::new();

/// Says how to read `fonts/glyphs.bin`, which a WebAssembly program must do before it draws text.
/// The supplier may block, since no virtual time passes meanwhile.
pub fn supply_glyphs(supplier: Supplier) {
    SUPPLIER.get_or_init(|| supplier);
}

#[inline]
pub(super) fn from(offset: usize) -> &'static [u8] {
    match EMBEDDED {
        Some(file) => &file[offset..],
        None => SUPPLIER.get().expect("the front end supplies glyphs")(offset),
    }
}
