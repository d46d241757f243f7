//! Replaces single instructions that need more than a phone has.

use ristretto_classfile::attributes::Instruction::{Arraylength, Dup, Iconst_0, Pop, Pop2};

use super::support::{AUTO_CLOSEABLE, BOXES, CLDC11_BOXES, SUPPORT};
use super::{Place, Problem, dotted};
use crate::api::Configuration;
use crate::classes::{
    Access, CONSTRUCTOR, Class, ClassUse, Code, OBJECT, Op, Reference, World, element_class,
};

/// The most that a replacement adds to the stack.
const EXTRA_STACK: u16 = 2;

pub fn lower(class: &mut Class, world: &World, configuration: Configuration) -> Vec<Problem> {
    let mut refusals = Vec::new();
    for code in class.members.iter_mut().filter_map(|it| it.code.as_mut()) {
        disable_assertions(code);
        let max_stack = code.max_stack;
        for step in &mut code.steps {
            for op in std::mem::take(&mut step.ops) {
                match replacement(&op, world, configuration) {
                    Ok(None) => step.ops.push(op),
                    Ok(Some(ops)) => {
                        step.ops.extend(ops);
                        code.max_stack = max_stack.saturating_add(EXTRA_STACK);
                    }
                    Err(message) => refusals.push((step.line, message)),
                }
            }
        }
    }
    let problem = |(line, message)| Problem::at(class, Place::Line(line), message);
    refusals.into_iter().map(problem).collect()
}

/// A class with an `assert` asks `Outer.class.desiredAssertionStatus()` as it starts. The answer is
/// no, as it is on any JVM by default.
fn disable_assertions(code: &mut Code) {
    for index in 1..code.steps.len() {
        if let [literal, call] = &mut code.steps[index - 1..=index]
            && let [Op::Class(ClassUse::Literal, _)] = literal.ops[..]
            && call.frame.is_none()
            && (call.references())
                .any(|it| it.owner == "java/lang/Class" && it.name == "desiredAssertionStatus")
        {
            (literal.ops, call.ops) = (vec![Op::Plain(Iconst_0)], Vec::new());
        }
    }
}

fn replacement(
    op: &Op,
    world: &World,
    configuration: Configuration,
) -> Result<Option<Vec<Op>>, String> {
    let (access, member) = match op {
        Op::Class(ClassUse::Literal, name) => return Ok(Some(class_literal(name))),
        Op::Member(access, member) => (*access, member),
        _ => return Ok(None),
    };
    let Reference {
        owner,
        name,
        descriptor,
    } = member;
    Ok(Some(match (&**owner, &**name) {
        (_, "clone") if owner.starts_with('[') => array_clone(owner, world)?,
        _ if owner.starts_with('[') => vec![Op::member(access, OBJECT, name, descriptor)],
        ("java/util/Objects", "requireNonNull") => {
            vec![Op::Plain(Dup), get_class(), Op::Plain(Pop)]
        }
        // The first exception is the one that is thrown, and a phone has nowhere to keep others.
        ("java/lang/Throwable", "addSuppressed") => vec![Op::Plain(Pop2)],
        (AUTO_CLOSEABLE, "close") => vec![support("close", "(Ljava/lang/Object;)V")],
        ("java/lang/AssertionError", CONSTRUCTOR) if descriptor != "()V" => {
            let to_text = descriptor.replace(")V", ")Ljava/lang/String;");
            vec![
                Op::member(Access::Static, "java/lang/String", "valueOf", &to_text),
                Op::member(access, owner, name, "(Ljava/lang/String;)V"),
            ]
        }
        (_, "valueOf") if is_boxing(member) => {
            let is_new = configuration.has_floats() && descriptor[1..].starts_with(['Z', 'F', 'D']);
            let boxes = if is_new { CLDC11_BOXES } else { BOXES };
            vec![Op::member(Access::Static, boxes, "box", descriptor)]
        }
        _ => return Ok(None),
    }))
}

/// Whether a `valueOf` is like `Integer.valueOf(int)`.
fn is_boxing(method: &Reference) -> bool {
    let owner = &method.owner;
    owner.starts_with("java/lang/")
        && owner != "java/lang/String"
        && method.descriptor.get(2..) == Some(&format!(")L{owner};"))
}

/// The class is found through an empty array rather than by name, which obfuscation would change.
fn class_literal(name: &str) -> Vec<Op> {
    let (array, class) = if name.starts_with('[') {
        (ClassUse::NewArrays(1), get_class())
    } else {
        let descriptor = "(Ljava/lang/Object;)Ljava/lang/Class;";
        (ClassUse::NewArray, support("elementClass", descriptor))
    };
    vec![Op::Plain(Iconst_0), Op::Class(array, name.into()), class]
}

/// A phone can only make an array of a type that the code names, so that type must be exact.
fn array_clone(array: &str, world: &World) -> Result<Vec<Op>, String> {
    if let Some(element) = element_class(array).filter(|it| world.has_subtypes(it)) {
        return Err(format!(
            "phones cannot clone an array of {}, which may be an array of a subtype; \
             use System.arraycopy",
            dotted(element)
        ));
    }
    let copy = "(Ljava/lang/Object;ILjava/lang/Object;)Ljava/lang/Object;";
    let mut ops = Vec::from([Dup, Arraylength, Dup].map(Op::Plain));
    ops.push(Op::Class(ClassUse::NewArrays(1), array.into()));
    ops.push(support("copy", copy));
    Ok(ops)
}

fn get_class() -> Op {
    Op::member(Access::Virtual, OBJECT, "getClass", "()Ljava/lang/Class;")
}

fn support(name: &str, descriptor: &str) -> Op {
    Op::member(Access::Static, SUPPORT, name, descriptor)
}
