//! The elements of a choice group or a list.

use candybar_jvm::{Array, Field, Native, Ref, Result, Signal, Vm, natives};
use candybar_phone::screens::{ChoiceKind, Choices, Element};

use super::item::{optional_font, optional_image};
use super::screen_peers::{body, change_body, index, numbered, refusal, set_body, update_body};
use crate::library::text::text_or_empty;
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/ChoiceGroup" {
    "start(I)V" => start,
    "put(ILjavax/microedition/lcdui/ChoiceElement;Z)V" => put,
    "putFont(ILjavax/microedition/lcdui/Font;)V" => put_font,
    "putWraps(Z)V" => put_wraps,
    "remove(I)V" => remove,
    "clear()V" => clear,
    "isSelected(I)Z" => is_selected,
    "getSelectedIndex()I" => get_selected_index,
    "getSelectedFlags([Z)I" => get_selected_flags,
    "setSelectedIndex(IZ)V" => set_selected_index,
    "setSelectedFlags([Z)V" => set_selected_flags,
}];

const ELEMENT: &str = "javax/microedition/lcdui/ChoiceElement";
static TEXT: Field<Ref> = Field::new(ELEMENT, "text");
static SNAPSHOT: Field<Ref> = Field::new(ELEMENT, "snapshot");
static FONT: Field<Ref> = Field::new(ELEMENT, "font");

/// What an element counts for against the heap, before its text.
const ELEMENT_WEIGHT: usize = 128;

fn start(vm: &mut Vm, host: &mut Host, this: Ref, kind: i32) -> Result<()> {
    use ChoiceKind::*;
    let kind = numbered(&[Exclusive, Multiple, Implicit, Popup], 1, kind).unwrap_or(Exclusive);
    set_body(vm, host, this, Choices::new::<Element>(kind, []))
}

fn put(vm: &mut Vm, host: &mut Host, this: Ref, at: i32, object: Ref, replace: bool) -> Result<()> {
    let element = Element {
        text: text_or_empty(vm, vm.get(object, &TEXT)?)?,
        image: optional_image(vm, host, vm.get(object, &SNAPSHOT)?)?,
        font: optional_font(vm, host, vm.get(object, &FONT)?)?,
    };
    // The copy counts for as long as the Java element lives. Nothing is kept under this handle.
    vm.attach(object, ELEMENT_WEIGHT + element.text.len())?;
    change_body(vm, host, this, |choices: &mut Choices| match replace {
        true => choices.get_mut(index(at)).map(|old| *old = element),
        false => choices.insert(index(at), element),
    })
}

fn put_font(vm: &mut Vm, host: &mut Host, this: Ref, at: i32, font: Ref) -> Result<()> {
    let font = optional_font(vm, host, font)?;
    change_body(vm, host, this, |choices: &mut Choices| {
        choices
            .get_mut(index(at))
            .map(|element| element.font = font)
    })
}

fn put_wraps(vm: &mut Vm, host: &mut Host, this: Ref, wraps: bool) -> Result<()> {
    update_body(vm, host, this, |choices: &mut Choices| {
        choices.set_wraps(wraps)
    })
}

fn remove(vm: &mut Vm, host: &mut Host, this: Ref, at: i32) -> Result<()> {
    change_body(vm, host, this, |choices: &mut Choices| {
        choices.remove(index(at))
    })
}

fn clear(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<()> {
    update_body(vm, host, this, Choices::clear)
}

fn is_selected(vm: &mut Vm, host: &mut Host, this: Ref, at: i32) -> Result<bool> {
    let choices = body::<Choices>(vm, host, this)?;
    choices
        .get(index(at))
        .map(|_| choices.is_selected(index(at)))
        .map_err(refusal)
}

fn get_selected_index(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    Ok(body::<Choices>(vm, host, this)?
        .selected()
        .map_or(-1, |index| index as i32))
}

fn get_selected_flags(vm: &mut Vm, host: &mut Host, this: Ref, array: Array<bool>) -> Result<i32> {
    let choices = body::<Choices>(vm, host, this)?;
    let length = vm.length(array)?;
    if length < choices.len() {
        return Err(Signal::illegal_argument(
            "there are fewer flags than elements",
        ));
    }
    vm.charge(cost::ITEM_MOVE * length as u64);
    let mut count = 0;
    for (index, flag) in vm.slice_mut(array)?.iter_mut().enumerate() {
        *flag = choices.is_selected(index).into();
        count += i32::from(*flag);
    }
    Ok(count)
}

fn set_selected_index(vm: &mut Vm, host: &mut Host, this: Ref, at: i32, on: bool) -> Result<()> {
    change_body(vm, host, this, |choices: &mut Choices| {
        choices.select(index(at), on)
    })
}

fn set_selected_flags(vm: &mut Vm, host: &mut Host, this: Ref, array: Array<bool>) -> Result<()> {
    let flags: Vec<bool> = vm.slice(array)?.iter().map(|&flag| flag != 0).collect();
    vm.charge(cost::ITEM_MOVE * flags.len() as u64);
    change_body(vm, host, this, |choices: &mut Choices| {
        choices.select_all(&flags)
    })
}
