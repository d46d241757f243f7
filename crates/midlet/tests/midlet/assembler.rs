//! Makes a class from bytecode, for instructions that compilers seldom or never emit.

/// Calls `static void show(int)` of the class `Show`.
pub const SHOW_INT: [u8; 3] = [0xb8, 0, 12];
/// Calls `static void show(double)` of the class `Show`.
pub const SHOW_DOUBLE: [u8; 3] = [0xb8, 0, 15];
/// The constant pool's index of the int 123456.
pub const BIG_INT: u8 = 16;

/// A class of version 45.3 whose `main` is this code, with 16 stack slots and 400 locals.
pub fn class(name: &str, code: &[u8]) -> Vec<u8> {
    let short = |value: usize| (value as u16).to_be_bytes().to_vec();
    let int = |value: usize| (value as u32).to_be_bytes().to_vec();
    let shorts = |values: &[usize]| values.iter().flat_map(|&it| short(it)).collect::<Vec<_>>();
    let text = |text: &str| [vec![1], short(text.len()), text.into()].concat();
    let link = |tag: u8, indexes: &[usize]| [vec![tag], shorts(indexes)].concat();
    let (class, method, name_and_type) = (7, 10, 12);
    let pool = [
        text(name),
        link(class, &[1]),
        text("java/lang/Object"),
        link(class, &[3]),
        text("main"),
        text("([Ljava/lang/String;)V"),
        text("Show"),
        link(class, &[7]),
        text("show"),
        text("(I)V"),
        link(name_and_type, &[9, 10]),
        link(method, &[8, 11]),
        text("(D)V"),
        link(name_and_type, &[9, 13]),
        link(method, &[8, 14]),
        [vec![3], int(123_456)].concat(),
        text("Code"),
    ];
    let (public, public_static) = (0x21, 0x09);
    let body = [
        shorts(&[16, 400]),
        int(code.len()),
        code.into(),
        shorts(&[0, 0]),
    ]
    .concat();
    [
        int(0xcafe_babe),
        shorts(&[3, 45, pool.len() + 1]),
        pool.concat(),
        // No interfaces or fields; one method, whose one attribute is its code.
        shorts(&[public, 2, 4, 0, 0, 1, public_static, 5, 6, 1, pool.len()]),
        int(body.len()),
        body,
        short(0),
    ]
    .concat()
}

/// A program of the instructions and forms that the compiled programs lack.
pub fn rare_instructions() -> Vec<u8> {
    let show = |count: usize| SHOW_INT.repeat(count);
    let (one_to_four, wide) = ([0x04, 0x05, 0x06, 0x07], 0xc4);
    let mut code = Vec::new();
    let mut emit = |parts: &[&[u8]]| code.extend(parts.concat());

    // nop, pop2, dup_x1, dup_x2, dup2, dup2_x1, dup2_x2 and swap, on ints.
    for (opcode, left) in [
        (0, 4),
        (88, 2),
        (90, 5),
        (91, 5),
        (92, 6),
        (93, 6),
        (94, 6),
        (95, 4),
    ] {
        emit(&[&one_to_four, &[opcode], &show(left)]);
    }
    // dconst_1 under an int for dup_x2, and over two ints and under two for dup2_x2.
    emit(&[&[0x0f, 0x05, 91], &SHOW_INT, &SHOW_DOUBLE, &SHOW_INT]);
    emit(&[
        &[0x05, 0x06, 0x0f, 94],
        &SHOW_DOUBLE,
        &show(2),
        &SHOW_DOUBLE,
    ]);
    emit(&[&[0x0f, 0x05, 0x06, 94], &show(2), &SHOW_DOUBLE, &show(2)]);
    // Two locals trade places by swap: aload_0, iload_1, swap, astore_1, istore_0.
    emit(&[
        &[0x08, 0x3c, 0x2a, 0x1b, 95, 0x4c, 0x3b, 0x1a, 0x2b, 0xbe],
        &show(2),
    ]);

    // ldc_w, then wide istore, iinc by -1000 and iload, of local 300.
    emit(&[&[
        0x13, 0, BIG_INT, wide, 0x36, 1, 44, wide, 0x84, 1, 44, 0xfc, 0x18,
    ]]);
    emit(&[&[wide, 0x15, 1, 44], &SHOW_INT]);
    // A long, a float and a double each pass through a wide store and load, and are converted.
    emit(&[&[0x0a, wide, 0x37, 1, 50, wide, 0x16, 1, 50, 0x89]]);
    emit(&[&[wide, 0x38, 1, 51, wide, 0x17, 1, 51, 0x8d]]);
    emit(&[&[wide, 0x39, 1, 52, wide, 0x18, 1, 52], &SHOW_DOUBLE]);

    // goto_w over a subroutine, which keeps its return address by wide astore and leaves by wide
    // ret. Then two calls of it by jsr_w, each with a value under the address.
    emit(&[
        &[0xc8, 0, 0, 0, 16, wide, 0x3a, 1, 60],
        &SHOW_INT,
        &[wide, 0xa9, 1, 60],
    ]);
    emit(&[
        &[0x02, 0xc9],
        &(-12i32).to_be_bytes(),
        &[0x08, 0xc9],
        &(-18i32).to_be_bytes(),
    ]);
    emit(&[&[0xb1]]);
    class("Rare", &code)
}
