//! The types that descriptors spell.

/// The type of a field, such as `[I`, or of a method, such as `(JLjava/lang/String;)V`.
#[derive(Clone, Copy)]
pub struct Descriptor<'a>(pub &'a str);

impl<'a> Descriptor<'a> {
    /// The descriptor of each type in it, a method's result last.
    pub fn types(self) -> impl Iterator<Item = &'a str> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            rest = rest.trim_start_matches(['(', ')']);
            let element = rest.find(|c| c != '[')?;
            let last = match rest.as_bytes()[element] {
                b'L' => rest.find(';')?,
                _ => element,
            };
            let first;
            (first, rest) = rest.split_at_checked(last + 1)?;
            Some(first)
        })
    }

    pub fn parameters(self) -> impl Iterator<Item = &'a str> {
        Self(self.0.rsplit_once(')').unwrap_or_default().0).types()
    }

    /// The classes that it names, as such or as the elements of arrays.
    pub fn classes(self) -> impl Iterator<Item = &'a str> {
        let elements = self.types().map(|it| it.trim_start_matches('['));
        elements.filter_map(|it| it.strip_prefix('L')?.strip_suffix(';'))
    }

    pub fn has_floats(self) -> bool {
        self.types().any(|it| it.ends_with(['F', 'D']))
    }
}

/// A class itself, or that of an array's innermost elements if they are objects.
pub fn element_class(name: &str) -> Option<&str> {
    if name.starts_with('[') {
        Descriptor(name).classes().next()
    } else {
        Some(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_in_the_names_of_classes_are_not_types() {
        let method = Descriptor("(J[[LFD;L游戏/L;)[I");
        assert!(method.parameters().eq(["J", "[[LFD;", "L游戏/L;"]));
        assert!(method.classes().eq(["FD", "游戏/L"]));
        assert!(!method.has_floats() && Descriptor("()[D").has_floats());
    }
}
