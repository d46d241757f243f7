//! Field and method descriptors.

use crate::value::{Shape, Type};

/// The first type in `descriptor`, and what follows it.
fn split_type(descriptor: &str) -> Option<(&str, &str)> {
    let element = descriptor.trim_start_matches('[');
    let length = match *element.as_bytes().first()? {
        b'L' => element.find(';')? + 1,
        letter => Type::from_letter(letter).map(|_| 1)?,
    };
    Some(descriptor.split_at(descriptor.len() - element.len() + length))
}

/// The type that a field descriptor names.
pub(crate) fn field_type(descriptor: &str) -> Option<Type> {
    let (_, "") = split_type(descriptor)? else {
        return None;
    };
    Type::from_letter(descriptor.as_bytes()[0])
}

/// The descriptors of a method's parameters, and of its result unless that is void.
pub(crate) fn split_method(descriptor: &str) -> Option<(Vec<&str>, Option<&str>)> {
    let mut parameters = Vec::new();
    let mut rest = descriptor.strip_prefix('(')?;
    while !rest.starts_with(')') {
        let (parameter, after) = split_type(rest)?;
        parameters.push(parameter);
        rest = after;
    }
    let result = match &rest[1..] {
        "V" => None,
        result => Some(field_type(result).map(|_| result)?),
    };
    Some((parameters, result))
}

/// What a call takes from the operand stack, and what it leaves there.
#[derive(Debug)]
pub(crate) struct Signature {
    /// The receiver, if there is one, comes first.
    pub arguments: Box<[Shape]>,
    pub result: Option<Shape>,
}

impl Signature {
    pub fn parse(descriptor: &str, is_static: bool) -> Option<Self> {
        let (parameters, result) = split_method(descriptor)?;
        let shape = |descriptor: &str| field_type(descriptor).map(Type::shape);
        let receiver = (!is_static).then_some(Shape::Reference);
        let parameters = parameters.into_iter().filter_map(shape);
        Some(Self {
            arguments: receiver.into_iter().chain(parameters).collect(),
            result: result.and_then(shape),
        })
    }

    pub fn argument_slots(&self) -> usize {
        self.arguments.iter().map(|shape| shape.slots()).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_a_method_descriptor() {
        assert_eq!(
            split_method("(I[[JLa)b;)[La;"),
            Some((vec!["I", "[[J", "La)b;"], Some("[La;")))
        );
    }

    #[test]
    fn refuses_malformed_descriptors() {
        for descriptor in ["", "(", "()", "(I", "([)V", "(La)V", "()II", "(V)V", "(é)V"] {
            assert_eq!(split_method(descriptor), None, "{descriptor}");
        }
    }
}
