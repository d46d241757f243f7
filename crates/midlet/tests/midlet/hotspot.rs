//! The installed Java, as the judge of what a program should print.

use std::fs;
use std::path::Path;
use std::process::Command;

/// A quick start, and the settings of a phone.
const OPTIONS: &str = "-Xint -XX:+UseSerialGC -Dfile.encoding=ISO-8859-1 -Duser.timezone=GMT";

/// What the class prints. The answer is kept beside the folder, whose content must not change.
pub fn output(class_path: &Path, class: &str) -> String {
    let kept = class_path.with_extension(format!("{class}.out"));
    if let Ok(output) = fs::read_to_string(&kept) {
        return output;
    }
    let result = Command::new("java")
        .args(OPTIONS.split_whitespace())
        .arg("-cp")
        .arg(class_path)
        .arg(class)
        .output()
        .expect("the tests need java");
    let complaints = String::from_utf8_lossy(&result.stderr);
    assert!(result.status.success(), "java failed:\n{complaints}");
    fs::write(kept, &result.stdout).unwrap();
    String::from_utf8(result.stdout).unwrap()
}
