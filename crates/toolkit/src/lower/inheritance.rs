//! Since 1.2, javac names a member by the type that it is used on, and leaves the VM to search that
//! type's interfaces. The VMs of phones search only its parents.

use crate::classes::{Access, Class, Member, OBJECT, Op, World, flag};

pub fn lower(class: &mut Class, world: &World) {
    if class.is(flag::ABSTRACT) && !class.is(flag::INTERFACE) {
        declare_interface_methods(class, world);
    }
    let bodies = class.members.iter_mut().filter_map(|it| it.code.as_mut());
    for op in (bodies.flat_map(|code| &mut code.steps)).flat_map(|step| &mut step.ops) {
        let Op::Member(access @ (Access::Interface | Access::GetStatic), member) = op else {
            continue;
        };
        let Some((owner, _)) = world.resolve(member) else {
            continue;
        };
        let is_visible = owner.is(flag::PUBLIC) || package(&owner.name) == package(&class.name);
        if owner.name == OBJECT {
            (*access, member.owner) = (Access::Virtual, OBJECT.into());
        } else if owner.is(flag::INTERFACE) && is_visible {
            member.owner.clone_from(&owner.name);
        }
    }
}

/// Declares the methods that an abstract class leaves to its children to implement.
fn declare_interface_methods(class: &mut Class, world: &World) {
    let ancestry = world.ancestry(&class.name);
    let interfaces = ancestry.iter().filter(|it| it.is(flag::INTERFACE));
    for method in interfaces.flat_map(|it| &it.members) {
        let has_it = |class: &Class| class.member(&method.name, &method.descriptor).is_some();
        if method.is(flag::ABSTRACT) && !has_it(class) && !world.lineage(&class.name).any(has_it) {
            class.members.push(Member {
                flags: flag::PUBLIC | flag::ABSTRACT,
                name: method.name.clone(),
                descriptor: method.descriptor.clone(),
                ..Member::default()
            });
        }
    }
}

fn package(class: &str) -> &str {
    class.rsplit_once('/').unwrap_or_default().0
}
