//! The index page. It is XHTML Mobile Profile, with no style or script, which the browsers of
//! phones and of desktops both read.

use maud::{PreEscaped, html};

use super::folder::Offer;
use super::{escape, one_line};

const DOCTYPE: &str = "<!DOCTYPE html PUBLIC \"-//WAPFORUM//DTD XHTML Mobile 1.0//EN\" \
                       \"http://www.wapforum.org/DTD/xhtml-mobile10.dtd\">\n";

/// Written out, because XHTML closes its empty elements.
const META: &str = "<meta http-equiv=\"Content-Type\" content=\"text/html; charset=utf-8\" />\
                    <meta name=\"viewport\" content=\"width=device-width\" />";

/// A page with a link to each suite's JAD, and to its jar for phones that take only that.
pub(super) fn page(offers: impl Iterator<Item = Offer>) -> String {
    let mut offers = offers.peekable();
    let page = html! {
        (PreEscaped(DOCTYPE))
        html xmlns="http://www.w3.org/1999/xhtml" {
            head { (PreEscaped(META)) title { "Games" } }
            body {
                h1 { "Games" }
                @if offers.peek().is_none() { p { "There are none here yet." } }
                @for Offer { jad, jar, suite, .. } in offers {
                    @let version = suite.attributes().get("MIDlet-Version").unwrap_or_default();
                    p {
                        a href={ "/" (escape(&jad)) } { (one_line(suite.name())) }
                        " " (one_line(version))
                        @if !suite.vendor().is_empty() { " by " (one_line(suite.vendor())) }
                        ", " (suite.jar_bytes().len().div_ceil(1024)) " KB ("
                        a href={ "/" (escape(&jar)) } { "jar" } ")"
                    }
                    "\n"
                }
            }
        }
    };
    page.into_string()
}
