//! The colours that Candybar's own games and widgets are drawn in, as `0xRRGGBB`.

#![allow(missing_docs, reason = "each is a colour, named as it looks")]

pub const INK: u32 = 0x221a2c;
pub const NIGHT: u32 = 0x372b47;
pub const SLATE: u32 = 0x575273;
pub const STONE: u32 = 0x8b89a3;
pub const MIST: u32 = 0xc5c6d4;
pub const FROST: u32 = 0xe2e6ee;
pub const WHITE: u32 = 0xfffdf5;

pub const CREAM: u32 = 0xfbeecb;
pub const STRAW: u32 = 0xf2ddb0;
pub const SAND: u32 = 0xe8cc94;
pub const TAN: u32 = 0xc99a5e;
pub const WOOD: u32 = 0x99623b;
pub const BARK: u32 = 0x643a2c;
pub const UMBER: u32 = 0x402428;

pub const WINE: u32 = 0x82233a;
pub const RED: u32 = 0xcc3a3c;
pub const CORAL: u32 = 0xf0745a;
pub const ORANGE: u32 = 0xf09a36;
pub const GOLD: u32 = 0xfbd148;
pub const SKIN: u32 = 0xf7c39a;

pub const PINE: u32 = 0x1d4a42;
pub const MOSS: u32 = 0x2f7346;
pub const LEAF: u32 = 0x4c9c48;
pub const GRASS: u32 = 0x7cc255;
pub const LIME: u32 = 0xc0e474;

pub const NAVY: u32 = 0x263a72;
pub const BLUE: u32 = 0x3672c0;
pub const SKY: u32 = 0x6cc0e8;
pub const PLUM: u32 = 0x74408e;
pub const PINK: u32 = 0xe884b0;
