//! Each of a game's limits gives the error that a phone would, within a cap on memory and time.

use std::process::Command;

use crate::support::{Folder, printed, scene};

/// 256 MiB of data, and far more processor time than any case takes.
const CAPS: &str = r#"ulimit -d 262144 && ulimit -t 60 && exec "$0" "$@""#;

#[test]
fn a_glutton_is_refused_at_each_limit() {
    let folder = Folder::new();
    for (what, allowed, refusal) in [
        ("heap", 60..64, "OutOfMemoryError"),
        ("images", 60..64, "OutOfMemoryError"),
        ("pixels", 0..1, "OutOfMemoryError"),
        ("records", 15..16, "RecordStoreFullException"),
        ("files", 15..16, "IOException"),
        ("names", 4095..4096, "IOException"),
        ("threads", 505..512, "OutOfMemoryError"),
        ("stack", 9990..10_000, "StackOverflowError"),
    ] {
        let game = scene(&folder, "Glutton", what, "");
        let mut capped = Command::new("sh");
        capped.args(["-c", CAPS]).arg(game.get_program());
        let said = printed(capped.args(game.get_args()).current_dir(folder.path("")));
        let (taken, error) = said.trim_end().split_once('\n').unwrap();
        assert_eq!(error, refusal, "{what}");
        assert!(allowed.contains(&taken.parse().unwrap()), "{what}: {taken}");
    }
}
