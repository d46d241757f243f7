//! Runs the test programs, each time with one of their classes mutated.

use std::io::{Cursor, Write};
use std::sync::LazyLock;

use candybar_midlet::{Machine, Suite};
use candybar_phone::{Phone, Program, Time};
use candybar_testkit::{Classes, Compiler};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::project;

static PROGRAMS: LazyLock<[Classes; 4]> = LazyLock::new(|| {
    [
        ("programs/portable", Compiler::Javac),
        ("programs/portable", Compiler::Ecj),
        ("java/connections", Compiler::Javac),
        ("java/drawing", Compiler::Javac),
    ]
    .map(|(folder, compiler)| {
        let sources = project("crates/midlet/tests").join(folder);
        Classes::compile(&sources, compiler, &project("fuzz/target/java"))
    })
});

pub fn seeds() -> Vec<Vec<u8>> {
    let files = PROGRAMS.iter().flat_map(|it| &it.files);
    let classes = files.filter(|(name, _)| name.ends_with(".class"));
    classes.map(|(_, bytes)| bytes.clone()).collect()
}

/// Runs the program that a class belongs to, saves it, and runs it on from that state.
pub fn run(class: &[u8]) {
    let Some(name) = name_of(class) else { return };
    let path = format!("{name}.class");
    let Some(program) = PROGRAMS.iter().find(|it| it.files.contains_key(&path)) else {
        return;
    };
    let files = program.files.iter();
    let jar = jar(files.map(|(it, bytes)| (&**it, if *it == path { class } else { bytes })));
    let suite = Suite::without_midlets(jar).unwrap();
    let main = name.split('$').next().unwrap();
    let mut options = Machine::options();
    options.memory_limit = 4 << 20;

    let mut machine = Machine::main(suite.clone(), main, Phone::default(), options);
    machine.run_until(Time::from_millis(1));
    if let Ok(mut machine) = Machine::import(suite, &machine.export(), options) {
        machine.run_until(Time::from_millis(2));
    }
}

fn name_of(class: &[u8]) -> Option<String> {
    let class = noak::reader::Class::new(class).ok()?;
    let name = class.pool().retrieve(class.this_class()).ok()?.name;
    Some(name.to_str()?.to_owned())
}

/// A jar that is not compressed, so that mutating it reaches its files.
pub fn jar<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let options = SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Stored);
    let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        jar.start_file(name, options).unwrap();
        jar.write_all(bytes).unwrap();
    }
    jar.finish().unwrap().into_inner()
}
