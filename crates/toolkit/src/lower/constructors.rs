//! An inner class keeps its outer object and captured variables in fields, which javac fills before
//! `super(..)`. CLDC's verifier allows no use of `this` so early, so the stores move to just after.

use std::collections::BTreeSet;
use std::mem;

use ristretto_classfile::attributes::Instruction;

use super::{Place, Problem};
use crate::classes::{Access, CONSTRUCTOR, Class, Code, Op, Reference, World};

pub fn lower(class: &mut Class, world: &World) -> Vec<Problem> {
    let mut lines = Vec::new();
    for constructor in class.members.iter_mut().filter(|it| it.name == CONSTRUCTOR) {
        let Some(code) = &mut constructor.code else {
            continue;
        };
        let Some((call, called)) = code.chained_constructor() else {
            continue;
        };
        let called = called.clone();
        let fields = postpone_stores(code, call, &class.name);
        lines.extend(early_read(&class.name, called, &fields, world));
    }
    let message = "the parent's constructor calls this, and on a phone it cannot yet use the outer \
                   object or captured variables; call it after construction";
    let problem = |line| Problem::at(class, Place::Line(line), message);
    lines.into_iter().map(problem).collect()
}

/// Gives the fields whose stores it moved.
fn postpone_stores(code: &mut Code, call: usize, class: &str) -> Vec<Reference> {
    let (mut fields, mut start) = (Vec::new(), 0);
    for end in 0..call {
        // Only the compiler can put `$` fields there, one after another from the very start.
        if let [Op::Member(Access::PutField, field)] = &code.steps[end].ops[..]
            && field.owner == class
            && (field.name.starts_with("this$") || field.name.starts_with("val$"))
            && code.steps[start].ops == [Op::Plain(Instruction::Aload_0)]
        {
            fields.push(field.clone());
            for step in start..=end {
                let ops = mem::take(&mut code.steps[step].ops);
                code.steps[call].ops.extend(ops);
            }
            start = end + 1;
        }
    }
    fields
}

/// The line at which a parent's constructor, through overridden methods, reads one of the fields.
fn early_read(class: &str, called: Reference, fields: &[Reference], world: &World) -> Option<u16> {
    if fields.is_empty() {
        return None;
    }
    let is_ours = |owner: &str| world.lineage(class).any(|it| it.name == owner);
    let (mut waiting, mut seen) = (vec![called], BTreeSet::new());
    while let Some(called) = waiting.pop() {
        let Some((_, method)) = world
            .resolve(&called)
            .filter(|_| seen.insert(called.clone()))
        else {
            continue;
        };
        for step in method.steps() {
            match &step.ops[..] {
                [Op::Member(Access::GetField, field)] if fields.contains(field) => {
                    return Some(step.line);
                }
                [Op::Member(Access::Virtual, next)] if is_ours(&next.owner) => {
                    let (owner, next) = (class.into(), next.clone());
                    waiting.push(Reference { owner, ..next });
                }
                [Op::Member(Access::Special, next)] if is_ours(&next.owner) => {
                    waiting.push(next.clone());
                }
                _ => {}
            }
        }
    }
    None
}
