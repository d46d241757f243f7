//! The little reflection that CLDC has, and the suite's resources.

use candybar_jvm::{Array, Native, Ref, Result, Signal, Vm, natives};

use crate::library::text::text_or_empty;
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["java/lang/Class" {
    "forName(Ljava/lang/String;)Ljava/lang/Class;" => for_name,
    "allocate()Ljava/lang/Object;" => allocate,
    "construct(Ljava/lang/Object;)V" => construct,
    "isInstance(Ljava/lang/Object;)Z" => is_instance,
    "isAssignableFrom(Ljava/lang/Class;)Z" => is_assignable_from,
    "isInterface()Z" => is_interface,
    "isArray()Z" => is_array,
    "readResource(Ljava/lang/String;)[B" => read_resource,
}];

fn for_name(vm: &mut Vm, name: Ref) -> Result<Ref> {
    let name = text_or_empty(vm, name)?;
    vm.charge(cost::LOOKUP);
    let found = if name.is_empty() || name.contains('/') {
        None
    } else {
        vm.find_class(&name.replace('.', "/"))?
    };
    let class = found.ok_or_else(|| Signal::throw("java/lang/ClassNotFoundException", name))?;
    vm.initialize(class)?;
    vm.mirror(class)
}

fn allocate(vm: &mut Vm, this: Ref) -> Result<Ref> {
    let class = vm.mirrored(this)?;
    vm.instantiate(class)
}

fn construct(vm: &mut Vm, instance: Ref) -> Result<()> {
    Err(vm.construct(instance))
}

fn is_instance(vm: &mut Vm, this: Ref, object: Ref) -> Result<bool> {
    Ok(!object.is_null() && vm.is_assignable(vm.class_of(object)?, vm.mirrored(this)?))
}

fn is_assignable_from(vm: &mut Vm, this: Ref, other: Ref) -> Result<bool> {
    Ok(vm.is_assignable(vm.mirrored(other)?, vm.mirrored(this)?))
}

fn is_interface(vm: &mut Vm, this: Ref) -> Result<bool> {
    Ok(vm.is_interface(vm.mirrored(this)?))
}

fn is_array(vm: &mut Vm, this: Ref) -> Result<bool> {
    Ok(vm.is_array(vm.mirrored(this)?))
}

fn read_resource(vm: &mut Vm, host: &mut Host, this: Ref, path: Ref) -> Result<Array<u8>> {
    let path = text_or_empty(vm, path)?;
    vm.charge(cost::LOOKUP);
    let found = host
        .suite
        .resource_near(vm.class_name(vm.mirrored(this)?), &path);
    found.map_or(Ok(Array::NULL), |bytes| vm.array_from(&bytes))
}
