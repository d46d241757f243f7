//! Turns what a modern javac emits into classes for a phone, or says which lines stand in the way.
//!
//! javac's own frames become the `StackMap`. They stay true because each replacement is straight
//! code that leaves the same types behind as the instruction that it replaces.

mod check;
mod constructors;
mod inheritance;
mod instructions;
mod support;

use crate::api::Api;
use crate::archive::Files;
use crate::classes::{Class, Edition, Member, OBJECT, TooLarge, World, flag};

pub use support::sources as support_sources;

/// A reason why the sources cannot run on a phone.
#[derive(Debug)]
pub struct Problem {
    /// The class that has it.
    pub class: String,
    /// The name of that class's source file.
    pub source: String,
    pub place: Place,
    pub message: String,
}

/// Where a problem is in its file.
#[derive(Debug)]
pub enum Place {
    Line(u16),
    /// At the declaration of this name. Class files give lines only to code.
    Declaration(String),
}

impl Problem {
    fn at(class: &Class, place: Place, message: impl ToString) -> Self {
        Self {
            class: class.name.clone(),
            source: class.source.clone().unwrap_or_default(),
            place,
            message: message.to_string(),
        }
    }

    fn in_class(class: &Class, message: impl ToString) -> Self {
        let name = class.name.rsplit(['/', '$']).next().unwrap_or_default();
        let place = match class.steps().next() {
            // An anonymous class has a number for a name.
            Some(step) if name.starts_with(|c: char| c.is_ascii_digit()) => Place::Line(step.line),
            _ => Place::Declaration(name.into()),
        };
        Self::at(class, place, message)
    }

    fn in_member(class: &Class, member: &Member, message: impl ToString) -> Self {
        let place = match member.steps().first() {
            Some(step) => Place::Line(step.line),
            None => Place::Declaration(member.name.clone()),
        };
        Self::at(class, place, message)
    }
}

/// Lowers a project's classes, which were compiled together with the [`support_sources`].
pub fn lower(mut classes: Vec<Class>, api: &Api) -> Result<Vec<Class>, Vec<Problem>> {
    // Annotations are for the compiler alone.
    classes.retain(|it| !it.is(flag::ANNOTATION) && !it.name.ends_with("package-info"));
    refuse(classes.iter().flat_map(check::language).collect())?;
    classes.extend(support::interfaces());

    let compiled = classes.clone();
    let world = World::new(api.classes.iter().chain(&compiled));
    let mut problems = Vec::new();
    for class in &mut classes {
        problems.extend(constructors::lower(class, &world));
        problems.extend(instructions::lower(class, &world, api.configuration));
        support::adopt(class);
        class.rename("java/lang/StringBuilder", "java/lang/StringBuffer");
        // javac takes these for the common type of unlike arrays.
        for marker in ["java/io/Serializable", "java/lang/Cloneable"] {
            class.interfaces.retain(|it| it != marker);
            class.rename(marker, OBJECT);
        }
        // Only a compiler reads which exceptions a method throws.
        class.members.iter_mut().for_each(|it| it.throws.clear());
    }
    refuse(problems)?;

    let lowered = classes.clone();
    let world = World::new(api.classes.iter().chain(&lowered));
    for class in &mut classes {
        inheritance::lower(class, &world);
    }
    support::prune(&mut classes);
    let links = |class| check::links(class, &world, api.configuration);
    refuse(classes.iter().flat_map(links).collect())?;
    Ok(classes)
}

/// The files of lowered classes.
pub fn write(classes: &[Class]) -> Result<Files, Vec<Problem>> {
    let (mut files, mut problems) = (Files::new(), Vec::new());
    for class in classes {
        match class
            .write(Edition::Phone)
            .map_err(|it| it.downcast::<TooLarge>())
        {
            Ok(bytes) => drop(files.insert(format!("{}.class", class.name), bytes)),
            Err(Ok(method)) => problems.push(Problem::at(class, Place::Line(method.line), method)),
            Err(Err(error)) => problems.push(Problem::in_class(class, error)),
        }
    }
    refuse(problems).map(|()| files)
}

fn refuse(problems: Vec<Problem>) -> Result<(), Vec<Problem>> {
    if problems.is_empty() {
        Ok(())
    } else {
        Err(problems)
    }
}

/// A class's name as Java writes it.
fn dotted(name: &str) -> String {
    name.replace('/', ".")
}
