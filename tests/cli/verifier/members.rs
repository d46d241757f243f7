//! The instructions that name a field or a method.

use anyhow::{Context, Result, bail, ensure};
use noak::AccessFlags;
use noak::reader::attributes::RawInstruction::{self, *};
use noak::reader::cpool::{Index, Item};

use super::classes::{Member, member, package};
use super::frame::{Frame, Type};
use super::method::Checker;

impl<'a> Checker<'a> {
    pub fn use_member(&self, it: &RawInstruction<'a>, frame: &mut Frame) -> Result<()> {
        let number = match *it {
            GetStatic { index } | PutStatic { index } => index.as_u16(),
            GetField { index } | PutField { index } => index.as_u16(),
            InvokeStatic { index } | InvokeSpecial { index } => index.as_u16(),
            InvokeVirtual { index } => index.as_u16(),
            InvokeInterface { index, .. } => index.as_u16(),
            _ => bail!("phones have no such instruction"),
        };
        let item: &Item = self.pool.get(Index::new(number)?)?;
        let used = member(self.pool, item)?;
        let (parameters, result) = match (it, item) {
            (GetStatic { .. } | GetField { .. }, Item::FieldRef(_)) => {
                (Vec::new(), Type::list(&used.descriptor)?.pop())
            }
            (PutStatic { .. } | PutField { .. }, Item::FieldRef(_)) => {
                (Type::list(&used.descriptor)?, None)
            }
            (InvokeInterface { .. }, Item::InterfaceMethodRef(_))
            | (
                InvokeStatic { .. } | InvokeSpecial { .. } | InvokeVirtual { .. },
                Item::MethodRef(_),
            ) => Type::signature(&used.descriptor)?,
            _ => bail!("{used:?} is of the wrong kind"),
        };
        let depth = frame.stack.len();
        self.pop_all(&parameters, frame)?;
        match *it {
            InvokeSpecial { .. } if used.name == "<init>" => self.construct(&used, frame)?,
            _ if used.name.starts_with('<') => bail!("{used:?} cannot be called so"),
            GetStatic { .. } | PutStatic { .. } | InvokeStatic { .. } => {}
            InvokeSpecial { .. } => {
                let is_ours = self.classes.lineage(&self.class)?.contains(&&*used.class);
                ensure!(is_ours, "{used:?} is not of this class or a superclass");
                frame.pop(&Type::Object(self.class.clone()), self.classes)?;
            }
            _ => {
                let receiver = frame.pop(&Type::Object(used.class.clone()), self.classes)?;
                self.check_protected(&used, &receiver)?;
            }
        }
        if let InvokeInterface { count, .. } = *it {
            let is_right = depth - frame.stack.len() == usize::from(count);
            ensure!(is_right, "the count of its arguments is wrong");
        }
        result.into_iter().for_each(|it| frame.push(it));
        Ok(())
    }

    fn construct(&self, used: &Member, frame: &mut Frame) -> Result<()> {
        let object = frame.pop_reference()?;
        let made = match object {
            Type::UninitializedThis => {
                let parent = self.classes.get(&self.class)?.parent.as_ref();
                let is_near = used.class == self.class || Some(&used.class) == parent;
                ensure!(is_near, "{used:?} is no constructor for `this`");
                frame.owes_constructor = false;
                Type::Object(self.class.clone())
            }
            Type::Uninitialized(at) => {
                ensure!(
                    self.class_made_at(at)? == used.class,
                    "another class was made"
                );
                let made = Type::Object(used.class.clone());
                self.check_protected(used, &made).map(|()| made)?
            }
            other => bail!("{other:?} needs no constructor"),
        };
        frame.replace(&object, &made);
        Ok(())
    }

    /// A protected member of a superclass in another package is only for objects of this class.
    fn check_protected(&self, used: &Member, receiver: &Type) -> Result<()> {
        if self.classes.lineage(&self.class)?[1..].contains(&&*used.class)
            && let Some((owner, flags)) = self.classes.resolve(used)?
            && flags.contains(AccessFlags::PROTECTED)
            && package(owner) != package(&self.class)
        {
            let fits = receiver.must_fit(&Type::Object(self.class.clone()), self.classes);
            return fits.with_context(|| format!("{used:?} is protected"));
        }
        Ok(())
    }
}
