//! What `candybar build` makes of today's Java, and what it refuses.

use crate::support::{Folder, printed};

const OLDEST: &str = "configuration = 'CLDC-1.0'\nprofile = 'MIDP-1.0'";

/// A project of one class.
pub fn project(settings: &str, class: &str, source: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    let head = "name = 'Test'\nvendor = 'Acme'\nversion = '1.0'";
    let midlet = format!("[[midlet]]\nname = 'Test'\nclass = '{class}'");
    folder.write("p/candybar.toml", format!("{head}\n{settings}\n{midlet}"));
    folder.write(&format!("p/src/{class}.java"), source);
    folder
}

/// What a build that must fail says.
#[track_caller]
pub fn failure(folder: &Folder) -> String {
    let output = folder.command("build p").output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    String::from_utf8(output.stderr).unwrap()
}

/// The errors must be just those that the source's comments foretell.
#[track_caller]
fn assert_refused(settings: &str, class: &str, source: &str) -> String {
    let said = failure(&project(settings, class, source));
    let errors: Vec<_> = said.lines().filter(|it| it.contains(": error: ")).collect();
    let lines = source.lines().zip(1..);
    let foretold = lines.filter_map(|(line, number)| Some((number, line.split_once(" // ")?.1)));
    assert_eq!(errors.len(), foretold.clone().count(), "{said}");
    for (error, (number, words)) in errors.iter().zip(foretold) {
        let place = format!("p/src/{class}.java:{number}: ");
        assert!(error.starts_with(&place) && error.contains(words), "{said}");
    }
    said
}

#[test]
fn modern_java_runs_on_the_oldest_phones() {
    let folder = project(OLDEST, "Lowered", include_str!("projects/Lowered.java"));
    let expected = "closed\n1239\ntrue\né\n-128\n300\n1099511627776\ntrue\ntrue\n44\n\
                    true [[I\natrue\n42\nnull\n271 132\n";
    for build in ["build p", "build p --shrink"] {
        printed(&mut folder.command(build));
        let output = printed(&mut folder.command("run p/dist/Test.jad --headless"));
        assert_eq!(output, expected, "{build}");
    }
}

#[test]
fn features_that_cannot_be_lowered_are_refused_by_line() {
    assert_refused("", "Features", include_str!("projects/Features.java"));
}

#[test]
fn code_that_would_change_its_meaning_is_refused_by_line() {
    assert_refused("", "Inexact", include_str!("projects/Inexact.java"));
}

#[test]
fn what_only_the_compiler_has_is_refused_by_line() {
    assert_refused(OLDEST, "Links", include_str!("projects/Links.java"));
}

#[test]
fn an_api_outside_the_profile_is_refused_by_line() {
    let said = assert_refused(OLDEST, "Outside", include_str!("projects/Outside.java"));
    assert!(said.contains(r#"add apis = ["nokia"]"#), "{said}");
}

#[test]
fn a_method_too_long_for_a_phone_is_refused_by_line() {
    let source = format!(
        "public class Long extends javax.microedition.midlet.MIDlet {{
            static int[] table = {{{}}}; // too large for a phone
            protected void startApp() {{}}
            protected void pauseApp() {{}}
            protected void destroyApp(boolean unconditional) {{}}
        }}",
        "1000,".repeat(5000)
    );
    assert_refused("", "Long", &source);
}
