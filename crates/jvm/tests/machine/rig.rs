//! Runs a class named `Test` on the smallest possible library.

use std::borrow::Cow;

use candybar_jvm::{
    ClassPath, Handle, Host, ImportError, Native, Options, Outcome, Snapshot, Vm, natives,
};

use crate::assembler::{ClassWriter, Handler};

pub const OBJECT: &str = "java/lang/Object";

struct TestPath(Vec<u8>);

impl ClassPath for TestPath {
    fn class_file(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        let mut class = ClassWriter::default();
        let mut superclass = Some(OBJECT);
        match name {
            "Test" => return Some(Cow::Borrowed(&self.0)),
            "Probe" => class.native("emit", "(I)V"),
            OBJECT => superclass = None,
            "java/lang/String" => class.field(0, "value", "[C"),
            "java/lang/Class" => class.field(0, "name", "Ljava/lang/String;"),
            "java/lang/Throwable" => {
                class.field(0, "message", "Ljava/lang/String;");
                class.field(0, "trace", "[I");
            }
            _ if name.starts_with("java/lang/") => superclass = Some("java/lang/Throwable"),
            _ => return None,
        }
        Some(class.finish(name, superclass).into())
    }
}

/// What the program emitted, and the virtual time of each.
#[derive(Debug, Default, PartialEq)]
pub struct Log(pub Vec<(i32, u64)>);

const NATIVES: &[Native<Log>] = natives!["Probe" {
    "emit(I)V" => |vm: &mut Vm, log: &mut Log, value: i32| log.0.push((value, vm.now())),
}];

impl Host for Log {
    fn find_native(class: &str, signature: &str) -> Option<&'static Native<Self>> {
        NATIVES
            .iter()
            .find(|it| (it.class, it.signature) == (class, signature))
    }

    fn release(&mut self, _: Handle) {}
}

/// The instruction that emits the top of the stack.
pub fn emit(class: &mut ClassWriter) -> Vec<u8> {
    class.on_member(0xb8, "Probe", "emit", "(I)V")
}

/// A class whose `main` is what `write` returns.
pub fn program(write: impl FnOnce(&mut ClassWriter) -> Vec<u8>, handlers: &[Handler]) -> Vec<u8> {
    let mut class = ClassWriter::default();
    let code = write(&mut class);
    class.method("main", "()V", &code, handlers);
    class.finish("Test", Some(OBJECT))
}

pub fn start(class: &[u8], options: Options) -> candybar_jvm::Result<Vm> {
    let mut vm = Vm::new(options, Box::new(TestPath(class.to_vec())));
    vm.spawn("Test", "main()V", &[]).map(|_| vm)
}

pub fn import(class: &[u8], options: Options, snapshot: &Snapshot) -> Result<Vm, ImportError> {
    Vm::import(options, Box::new(TestPath(class.to_vec())), snapshot)
}

/// Runs to the end, and gives what was emitted and the first line of each uncaught exception.
pub fn run(class: &[u8], options: Options) -> (Log, Vec<String>) {
    let mut log = Log::default();
    let mut vm = match start(class, options) {
        Ok(vm) => vm,
        Err(signal) => return (log, vec![signal.to_string()]),
    };
    assert_eq!(vm.run(&mut log, 1_000_000_000), Outcome::Finished);
    let headline = |text: String| text.lines().next().unwrap().to_owned();
    (log, vm.take_uncaught().into_iter().map(headline).collect())
}

pub fn unfused() -> Options {
    Options {
        fusion: false,
        ..Options::default()
    }
}
