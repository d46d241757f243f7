//! A screen's title, commands and size.

use candybar_jvm::{Array, Field, Native, Ref, Result, Vm, natives};
use candybar_phone::{Bar, Chrome, Command, CommandKind};

use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/Displayable" {
    "layOut([Ljavax/microedition/lcdui/Command;Z)V" => lay_out,
}];

const DISPLAYABLE: &str = "javax/microedition/lcdui/Displayable";
static TITLE: Field<Ref> = Field::new(DISPLAYABLE, "title");
static FULL_SCREEN: Field<bool> = Field::new(DISPLAYABLE, "fullScreen");
static CURRENT: Field<bool> = Field::new(DISPLAYABLE, "current");
static SHOWING: Field<bool> = Field::new(DISPLAYABLE, "showing");
static WIDTH: Field<i32> = Field::new(DISPLAYABLE, "width");
static HEIGHT: Field<i32> = Field::new(DISPLAYABLE, "height");

const COMMAND: &str = "javax/microedition/lcdui/Command";
static ID: Field<u32> = Field::new(COMMAND, "id");
static LABEL: Field<Ref> = Field::new(COMMAND, "label");
static LONG_LABEL: Field<Ref> = Field::new(COMMAND, "longLabel");
static TYPE: Field<i32> = Field::new(COMMAND, "type");
static PRIORITY: Field<i32> = Field::new(COMMAND, "priority");

/// Whether an object of any class is the current screen.
pub(crate) fn is_current(vm: &mut Vm, object: Ref) -> bool {
    let (Ok(class), Ok(Some(displayable))) = (vm.class_of(object), vm.find_class(DISPLAYABLE))
    else {
        return false;
    };
    vm.is_assignable(class, displayable) && vm.get(object, &CURRENT).unwrap_or(false)
}

/// Whether the user can see a screen.
pub(super) fn is_visible(vm: &Vm, host: &Host, screen: Ref) -> Result<bool> {
    Ok(vm.get(screen, &SHOWING)? && host.dispatcher.is_showing(&host.phone))
}

fn lay_out(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    offered: Array<Ref>,
    is_canvas: bool,
) -> Result<()> {
    let chrome = Chrome {
        title: vm
            .optional_text(vm.get(this, &TITLE)?)?
            .filter(|title| !title.is_empty()),
        commands: read_commands(vm, offered)?,
        fire_label: None,
        bar: if is_canvas {
            host.phone.profile.canvas_bar
        } else {
            Bar::Always
        },
        full_screen: vm.get(this, &FULL_SCREEN)?,
    };
    let area = host.phone.display.area_for(&chrome);
    set_size(vm, this, area.width, area.height)?;

    if vm.get(this, &CURRENT)? {
        vm.charge(cost::SHOW_CHROME);
        if area != host.phone.display.content_area() {
            host.dispatcher.note_resize();
            host.dispatcher.wake(vm);
        }
        host.phone_at(vm).set_chrome(chrome);
    }
    Ok(())
}

/// Sets what `getWidth` and `getHeight` return.
pub(super) fn set_size(vm: &mut Vm, this: Ref, width: i32, height: i32) -> Result<()> {
    vm.set(this, &WIDTH, width)?;
    vm.set(this, &HEIGHT, height)
}

pub(super) fn read_commands(vm: &mut Vm, commands: Array<Ref>) -> Result<Vec<Command>> {
    vm.charge(cost::COMMAND * vm.length(commands)? as u64);
    vm.slice(commands)?
        .iter()
        .map(|&command| read_command(vm, command))
        .collect()
}

pub(super) fn read_command(vm: &Vm, command: Ref) -> Result<Command> {
    Ok(Command {
        id: vm.get(command, &ID)?,
        label: vm.text(vm.get(command, &LABEL)?)?,
        long_label: vm.optional_text(vm.get(command, &LONG_LABEL)?)?,
        kind: CommandKind::from_number(vm.get(command, &TYPE)?).unwrap_or(CommandKind::Screen),
        priority: vm.get(command, &PRIORITY)?,
    })
}
