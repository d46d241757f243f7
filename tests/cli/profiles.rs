//! `candybar run --profile`.

use candybar_gfx::Image;

use crate::support::{Folder, printed, refusal};

fn with_busy_jar() -> Folder {
    let mut classes = candybar_testkit::compile!("tests/cli/profiled");
    let picture = Image::new(32, 16).to_png();
    classes.files.insert("<b>&.png".into(), picture);
    // A name that no compiler allows, but a jar may have.
    let class = classes.files.get_mut("Busy.class").unwrap();
    let at = class.windows(6).position(|it| it == b"litter").unwrap();
    class[at..at + 6].copy_from_slice(b"<a;\x01 1");
    let folder = Folder::new();
    let manifest = "MIDlet-Name: </text><x>\nMIDlet-1: Busy, , Busy\n";
    folder.write("busy.jar", classes.jar(manifest));
    folder
}

fn profile(folder: &Folder, options: &str) -> String {
    printed(&mut folder.command(&format!(
        "run busy.jar --headless --profile p.svg {options}"
    )));
    String::from_utf8(folder.read("p.svg")).unwrap()
}

/// The number that follows some text.
#[track_caller]
fn after(svg: &str, text: &str) -> f64 {
    let (_, rest) = svg.split_once(text).expect(text);
    let number = rest.split(' ').next().unwrap();
    number.replace(',', "").parse().unwrap()
}

#[test]
fn time_goes_to_the_methods_and_natives_that_spend_it() {
    let svg = profile(&with_busy_jar(), "");
    let time = |method: &str| after(&svg, &format!("<title>{method} ("));
    let ratio = time("Busy.heavy") / time("Busy.light");
    assert!((2.95..3.05).contains(&ratio), "{ratio}");
    // The getter is three bytecodes, and does not get the time of what follows its return.
    assert_eq!(time("Busy.size"), 10.0 * 3000.0 * 30.0);
    assert!(time("Graphics.fillRect") > time("Busy.fill") / 2.0);

    let is_warm = |method: &str| {
        let (_, frame) = svg.split_once(&format!("<title>{method} (")).unwrap();
        let color = frame
            .split(['(', ')'])
            .skip_while(|it| !it.ends_with("rgb"))
            .nth(1);
        let parts: Vec<u8> = color.unwrap().split(',').flat_map(str::parse).collect();
        parts[0] > parts[2]
    };
    assert!(is_warm("Busy.fill") && !is_warm("Graphics.fillRect"));
}

#[test]
fn the_peak_has_the_images_alive_then_and_no_garbage() {
    let folder = with_busy_jar();
    let svg = profile(&folder, "");
    assert!((258.0..270.0).contains(&after(&svg, "Peak heap: ")));
    assert!(svg.contains("with 258.0 KiB in images"));
    assert!(svg.contains(">256x256, made by Busy.load<"));
    assert!(svg.contains(">32x16 /&lt;b&gt;&amp;.png, made by Busy.load<"));
    assert!(!svg.contains("64x64"));

    printed(&mut folder.command("run busy.jar --headless --for 100ms --save-state s"));
    assert!(profile(&folder, "--load-state s").contains(">32x16<"));
}

#[test]
fn names_from_the_jar_stay_text() {
    let svg = profile(&with_busy_jar(), "");
    assert!(svg.contains("<title>Busy.&lt;a_\u{fffd}_1 ("));
    assert!(svg.contains("&lt;/text&gt;&lt;x&gt;"));
    assert!(!svg.contains("<x>") && !svg.contains("<a;") && !svg.contains('\x01'));
}

#[test]
fn profiling_changes_nothing_in_the_run() {
    let folder = with_busy_jar();
    for game in [
        "busy.jar --for 200ms",
        "samples.jar --midlet 2 --monkey 1 --for 2s",
    ] {
        let run = |more: &str| {
            let files = "--report r --screenshot f.png --save-state s";
            let output =
                printed(&mut folder.command(&format!("run {game} --headless {files} {more}")));
            (output, ["r", "f.png", "s"].map(|name| folder.read(name)))
        };
        assert!(run("") == run("--profile p.svg"), "{game}");
    }
}

#[test]
fn a_run_with_nothing_to_show_is_drawn_or_refused() {
    let folder = with_busy_jar();
    assert!(profile(&folder, "--for 0s").contains("nothing ran"));
    let complaint = refusal(&mut folder.command("run snake --headless --profile p.svg"));
    assert!(complaint.contains("--profile is for jars"));
}
