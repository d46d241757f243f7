//! Finds what no phone of the project's kind could run.

use std::collections::BTreeSet;

use ristretto_classfile::Constant;
use ristretto_classfile::attributes::{ArrayType, Instruction};

use super::support::AUTO_CLOSEABLE;
use super::{Place, Problem, dotted};
use crate::api::Configuration;
use crate::classes::{Class, ClassUse, Descriptor, Member, Op, Step, World, flag};

const NO_FLOATS: &str = "CLDC-1.0 has no float or double";

/// The features of the language that cannot be lowered.
pub fn language(class: &Class) -> Vec<Problem> {
    if class.is(flag::ENUM) {
        let message = "phones have no enums; use int constants";
        let is_constant_body = class.parent.as_deref() != Some("java/lang/Enum");
        return Vec::from_iter((!is_constant_body).then(|| Problem::in_class(class, message)));
    }
    let mut problems = Vec::new();
    if class.name.starts_with("java/") || class.name.starts_with("javax/") {
        let message = "phones refuse a class in a package under java or javax";
        problems.push(Problem::in_class(class, message));
    }
    for method in class.members.iter().filter(|it| it.is_method()) {
        let has_body = !method.is(flag::ABSTRACT | flag::SYNTHETIC) && method.name != "<clinit>";
        if method.is(flag::NATIVE) {
            let message = "phones run no native methods";
            problems.push(Problem::in_member(class, method, message));
        } else if class.is(flag::INTERFACE) && has_body {
            let message = "phones have no static or default methods in interfaces; use a class";
            problems.push(Problem::in_member(class, method, message));
        }
    }
    // What javac adds for a serializable lambda would only repeat the complaint, on another line.
    let written = (class.members.iter()).filter(|it| it.name != "$deserializeLambda$");
    for step in written.flat_map(Member::steps) {
        let message = match &step.ops[..] {
            [Op::Dynamic] => "phones have no lambdas or method references; use an anonymous class",
            [Op::Class(ClassUse::Test | ClassUse::Literal, name)] if is_erased(name) => {
                &format!("phones have no {} at run time", dotted(name))
            }
            _ => continue,
        };
        problems.push(Problem::at(class, Place::Line(step.line), message));
    }
    problems
}

/// Whether a type is `Object` by the time that a phone sees it.
fn is_erased(name: &str) -> bool {
    [
        AUTO_CLOSEABLE,
        "java/io/Serializable",
        "java/lang/Cloneable",
    ]
    .contains(&name)
}

/// The last word on a lowered class: all that it names must be in the jar or on the phone.
pub fn links(class: &Class, world: &World, configuration: Configuration) -> Vec<Problem> {
    let links = Links {
        world,
        has_floats: configuration.has_floats(),
    };
    let absent = links.absent(class.supertypes().map(String::as_str));
    let mut problems = Vec::from_iter(absent.map(|it| Problem::in_class(class, it)));
    let mut seen = BTreeSet::new();
    for member in &class.members {
        let mut fault = links.in_declaration(member);
        if !seen.insert((&member.name, &member.descriptor)) {
            fault = Some(format!(
                "two methods named {} are the same on a phone, where StringBuilder is \
                 StringBuffer and AutoCloseable is Object",
                member.name
            ));
        }
        problems.extend(fault.map(|it| Problem::in_member(class, member, it)));

        let Some(code) = &member.code else { continue };
        let catches = code.handlers.iter().map(|handler| {
            let fault = links.absent(handler.catches.as_deref());
            (&code.steps[handler.target], fault)
        });
        let uses = code.steps.iter().map(|step| (step, links.in_step(step)));
        for (step, fault) in catches.chain(uses) {
            problems.extend(fault.map(|it| Problem::at(class, Place::Line(step.line), it)));
        }
    }
    problems
}

struct Links<'a> {
    world: &'a World<'a>,
    has_floats: bool,
}

impl Links<'_> {
    fn absent<'a>(&self, classes: impl IntoIterator<Item = &'a str>) -> Option<String> {
        let absent = classes.into_iter().find(|it| self.world.get(it).is_none());
        absent.map(|it| format!("this project's phones have no {}", dotted(it)))
    }

    fn in_declaration(&self, member: &Member) -> Option<String> {
        let descriptor = Descriptor(&member.descriptor);
        if !self.has_floats && descriptor.has_floats() {
            return Some(NO_FLOATS.into());
        }
        self.absent(descriptor.classes())
    }

    fn in_step(&self, step: &Step) -> Option<String> {
        if !self.has_floats && step.ops.iter().any(brings_floats) {
            return Some(NO_FLOATS.into());
        }
        self.absent(step.classes()).or_else(|| {
            let absent = (step.references()).find(|it| self.world.resolve(it).is_none())?;
            let (owner, name) = (dotted(&absent.owner), &absent.name);
            Some(format!("this project's phones have no {owner}.{name}"))
        })
    }
}

/// Every float or double in a method comes from its parameters, or from one of these.
fn brings_floats(op: &Op) -> bool {
    use Instruction::*;

    match op {
        Op::Plain(it) => matches!(
            it,
            Fconst_0
                | Fconst_1
                | Fconst_2
                | Dconst_0
                | Dconst_1
                | I2f
                | I2d
                | L2f
                | L2d
                | Newarray(ArrayType::Float | ArrayType::Double)
        ),
        Op::Literal(it) => matches!(it, Constant::Float(_) | Constant::Double(_)),
        Op::Class(_, name) => name.starts_with('[') && Descriptor(name).has_floats(),
        Op::Member(_, member) => Descriptor(&member.descriptor).has_floats(),
        Op::Dynamic => false,
    }
}
