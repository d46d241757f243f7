//! A screen's title, ticker, commands and size.

use candybar_jvm::{Array, Field, Native, Ref, Result, Vm, natives};
use candybar_phone::{Bar, Chrome, Command, CommandKind, Ticker, Time};

use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/Displayable" {
    "layOut([Ljavax/microedition/lcdui/Command;Z)V" => lay_out,
}];

const DISPLAYABLE: &str = "javax/microedition/lcdui/Displayable";
static TITLE: Field<Ref> = Field::new(DISPLAYABLE, "title");
static TICKER: Field<Ref> = Field::new(DISPLAYABLE, "ticker");
static FULL_SCREEN: Field<bool> = Field::new(DISPLAYABLE, "fullScreen");
pub(super) static CURRENT: Field<bool> = Field::new(DISPLAYABLE, "current");
static SHOWING: Field<bool> = Field::new(DISPLAYABLE, "showing");
static WIDTH: Field<i32> = Field::new(DISPLAYABLE, "width");
static HEIGHT: Field<i32> = Field::new(DISPLAYABLE, "height");

static TICKER_TEXT: Field<Ref> = Field::new("javax/microedition/lcdui/Ticker", "text");
static TICKER_STARTED: Field<i64> = Field::new("javax/microedition/lcdui/Ticker", "started");

const COMMAND: &str = "javax/microedition/lcdui/Command";
static ID: Field<u32> = Field::new(COMMAND, "id");
static LABEL: Field<Ref> = Field::new(COMMAND, "label");
static LONG_LABEL: Field<Ref> = Field::new(COMMAND, "longLabel");
static TYPE: Field<i32> = Field::new(COMMAND, "type");
static PRIORITY: Field<i32> = Field::new(COMMAND, "priority");

/// No title, ticker or label of a command is shown past this many characters.
const MAX_CAPTION: usize = 4096;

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
        title: caption(vm, vm.get(this, &TITLE)?)?.filter(|title| !title.is_empty()),
        ticker: read_ticker(vm, this)?,
        commands: read_commands(vm, offered)?,
        fire_label: None,
        bar: if is_canvas {
            host.phone.profile.canvas_bar
        } else {
            Bar::Always
        },
        full_screen: vm.get(this, &FULL_SCREEN)?
            || (is_canvas && host.phone.profile.force_full_screen),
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

/// The text of a title, a ticker or a command's label.
pub(super) fn caption(vm: &mut Vm, string: Ref) -> Result<Option<String>> {
    if string.is_null() {
        return Ok(None);
    }
    let chars = vm.chars(string)?;
    let caption = String::from_utf16_lossy(&chars[..chars.len().min(MAX_CAPTION)]);
    vm.charge(cost::CHARACTER * caption.len() as u64);
    Ok(Some(caption))
}

pub(super) fn read_ticker(vm: &mut Vm, screen: Ref) -> Result<Option<Ticker>> {
    let ticker = vm.get(screen, &TICKER)?;
    if ticker.is_null() {
        return Ok(None);
    }
    let started = Time::from_nanos(vm.get(ticker, &TICKER_STARTED)? as u64);
    let text = caption(vm, vm.get(ticker, &TICKER_TEXT)?)?;
    Ok(text.map(|text| Ticker::new(&text, started)))
}

pub(super) fn read_commands(vm: &mut Vm, commands: Array<Ref>) -> Result<Vec<Command>> {
    vm.charge(cost::COMMAND * vm.length(commands)? as u64);
    let commands = vm.slice(commands)?.to_vec();
    commands
        .into_iter()
        .map(|command| read_command(vm, command))
        .collect()
}

pub(super) fn read_command(vm: &mut Vm, command: Ref) -> Result<Command> {
    Ok(Command {
        id: vm.get(command, &ID)?,
        label: caption(vm, vm.get(command, &LABEL)?)?.unwrap_or_default(),
        long_label: caption(vm, vm.get(command, &LONG_LABEL)?)?,
        kind: CommandKind::from_number(vm.get(command, &TYPE)?).unwrap_or(CommandKind::Screen),
        priority: vm.get(command, &PRIORITY)?,
    })
}
