//! Writes random programs that use the stack far more wildly than a compiler does.
//!
//! Locals 0 to 7 hold numbers, 8 an `int[]`, 9 a `Test`, and the rest count loops.

use fastrand::Rng;

use crate::assembler::{ClassWriter, Handler, STATIC};
use crate::rig::{OBJECT, emit};

const ARRAY: u8 = 8;
const INSTANCE: u8 = 9;
const FIRST_COUNTER: u8 = 10;
const MAX_NESTING: u8 = 3;

/// Bytecode, what it pops and what it pushes: `n` a slot of a number, `a` an array, `o` an object.
type Snippet = (Vec<u8>, &'static str, &'static str);

struct Generator {
    random: Rng,
    snippets: Vec<Snippet>,
    /// Ways to get the array: from a local, a static and a field.
    arrays: [Vec<u8>; 3],
    emit: Vec<u8>,
    code: Vec<u8>,
    stack: String,
}

pub fn program(seed: u64) -> Vec<u8> {
    let mut class = ClassWriter::default();
    for (flags, name, ty) in [(STATIC, "s", "I"), (STATIC, "t", "[I"), (0, "f", "[I")] {
        class.field(flags, name, ty);
    }
    // Returns its first and last arguments combined, after allocating.
    let mix = [0x06, 0xbc, 10, 0x57, 0x1a, 0x1f, 0x88, 0x64, 0xac];
    class.method("mix", "(IJ)I", &mix, &[]);
    let mut generator = Generator {
        random: Rng::with_seed(seed),
        snippets: snippets(&mut class),
        arrays: arrays(&mut class),
        emit: emit(&mut class),
        code: setup(&mut class),
        stack: String::new(),
    };
    let handlers: Vec<Handler> = (0..12).map(|_| generator.statement()).collect();
    generator.code.push(0xb1);
    class.method("main", "()V", &generator.code, &handlers);
    class.finish("Test", Some(OBJECT))
}

fn setup(class: &mut ClassWriter) -> Vec<u8> {
    let numbers = (0..ARRAY).flat_map(|local| [0x10, local * 3, 0x36, local]);
    [
        numbers.collect(),
        vec![0x10, 6, 0xbc, 10, 0x59, 0x3a, ARRAY],
        class.on_member(0xb3, "Test", "t", "[I"),
        class.on_class(0xbb, "Test"),
        vec![0x59, 0x3a, INSTANCE, 0x19, ARRAY],
        class.on_member(0xb5, "Test", "f", "[I"),
    ]
    .concat()
}

fn arrays(class: &mut ClassWriter) -> [Vec<u8>; 3] {
    let mut member = |opcode, name| class.on_member(opcode, "Test", name, "[I");
    let field = [vec![0x19, INSTANCE], member(0xb4, "f")].concat();
    [vec![0x19, ARRAY], member(0xb2, "t"), field]
}

fn snippets(class: &mut ClassWriter) -> Vec<Snippet> {
    let mut member = |opcode, name, ty| class.on_member(opcode, "Test", name, ty);
    let mut all = vec![
        (member(0xb2, "s", "I"), "", "n"),
        (member(0xb3, "s", "I"), "n", ""),
        (member(0xb4, "f", "[I"), "o", "a"),
        (member(0xb8, "mix", "(IJ)I"), "nnn", "n"),
        (vec![0x19, INSTANCE], "", "o"),
        (vec![0x10, 6, 0xbc, 10], "", "a"),
        (vec![0x3a, ARRAY], "a", ""),
        (vec![0xbe], "a", "n"),
        (vec![0x06, 0x7e, 0x2e], "an", "n"),
        (vec![0x06, 0x7e, 0x04, 0x60, 0x2e], "an", "n"),
        (vec![0x04, 0x64, 0x2e], "an", "n"),
        (vec![0x05, 0x2e], "a", "n"),
        (vec![0x05, 0x5f, 0x4f], "an", ""),
        (vec![0x06, 0x7e, 0x10, 77, 0x4f], "an", ""),
        (vec![0x0a], "", "nn"),
        (vec![0x85, 0x15, 3, 0x85, 0x69], "n", "nn"),
        (vec![0x85, 0x5c, 0x57, 0x85, 0x69], "n", "nn"),
        (vec![0x85, 0x15, 4, 0x85, 0x69, 0x05, 0x7b, 0x88], "n", "n"),
        (vec![0x10, 65, 0x7b], "nn", "nn"),
    ];
    for array in arrays(class) {
        all.push(([&array[..], &[0x15, 1, 0x2e]].concat(), "", "n"));
        all.push(([&array[..], &[0xbe]].concat(), "", "n"));
        all.push((array, "", "a"));
    }
    for local in 0..ARRAY - 1 {
        all.extend([
            (vec![0x15, local], "", "n"),
            (vec![0x16, local], "", "nn"),
            (vec![0x10, local.wrapping_sub(2)], "", "n"),
            (vec![0x36, local], "n", ""),
            (vec![0x37, local], "nn", ""),
            (vec![0x84, local, 1], "", ""),
        ]);
    }
    let families: [(&[u8], _, _); 6] = [
        (
            &[0x60, 0x64, 0x68, 0x6c, 0x78, 0x7c, 0x82, 0x88, 0x95],
            "nn",
            "n",
        ),
        (&[0x61, 0x65, 0x69, 0x83], "nnnn", "nn"),
        (&[0x79, 0x7b], "nnn", "nn"),
        (&[0x94, 0x98], "nnnn", "n"),
        (&[0x74, 0x91, 0x86], "n", "n"),
        (&[0x85], "n", "nn"),
    ];
    for (opcodes, pops, pushes) in families {
        all.extend(opcodes.iter().map(|&opcode| (vec![opcode], pops, pushes)));
    }
    all
}

impl Generator {
    /// Some code whose exceptions are caught, and then all the locals are emitted.
    fn statement(&mut self) -> Handler {
        let start = self.code.len();
        self.block(0);
        self.code.push(0x01);
        let end = self.code.len();
        self.code.push(0x57);
        for local in 0..ARRAY {
            self.code.extend([0x15, local].iter().chain(&self.emit));
        }
        [start, end, end]
    }

    /// Leaves the stack with the kinds that it had, though perhaps with other values.
    fn block(&mut self, depth: u8) {
        let wanted = self.stack.clone();
        for _ in 0..self.random.usize(1..16) {
            match self.random.u8(..20) {
                0 if depth < MAX_NESTING => self.conditional(depth),
                1 if depth < MAX_NESTING => self.repetition(depth),
                2..6 => self.shuffle(),
                _ => self.snippet(),
            }
        }
        while !wanted.starts_with(&self.stack) {
            match self.stack.pop() {
                Some('n') => self.code.extend(&self.emit),
                _ => self.code.push(0x57),
            }
        }
        for kind in wanted[self.stack.len()..].chars() {
            self.code.extend(match kind {
                'n' => [0x15, 2],
                'a' => [0x19, ARRAY],
                _ => [0x19, INSTANCE],
            });
        }
        self.stack = wanted;
    }

    fn snippet(&mut self) {
        let fitting = self.snippets.iter().filter(|it| self.stack.ends_with(it.1));
        let (code, pops, pushes) = self.random.choice(fitting.collect::<Vec<_>>()).unwrap();
        self.code.extend(code);
        self.stack.truncate(self.stack.len() - pops.len());
        self.stack.push_str(pushes);
    }

    fn shuffle(&mut self) {
        let shuffles = [
            (0x59, 1, "00"),
            (0x5a, 2, "101"),
            (0x5b, 3, "2012"),
            (0x5c, 2, "0101"),
            (0x5d, 3, "12012"),
            (0x5e, 4, "230123"),
            (0x5f, 2, "10"),
        ];
        let (opcode, count, order) = self.random.choice(shuffles).unwrap();
        if let Some(first) = self.stack.len().checked_sub(count) {
            let taken = self.stack.split_off(first).into_bytes();
            let kinds = order
                .bytes()
                .map(|it| char::from(taken[usize::from(it - b'0')]));
            self.stack.extend(kinds);
            self.code.push(opcode);
        }
    }

    fn conditional(&mut self, depth: u8) {
        let tests = [(None, 0x99, 1), (None, 0x9f, 2), (Some(0x94), 0x99, 4)];
        let floats = [
            (Some(0x95), 0x99, 2),
            (Some(0x96), 0x99, 2),
            (Some(0x98), 0x99, 4),
        ];
        let (compare, first, slots) = self.random.choice([tests, floats].concat()).unwrap();
        if self.stack.ends_with(&"n".repeat(slots)) {
            self.stack.truncate(self.stack.len() - slots);
            self.code.extend(compare);
            let opcode = first + self.random.u8(..6);
            let mut skip = self.jump(opcode);
            self.block(depth + 1);
            if self.random.bool() {
                let over_else = self.jump(0xa7);
                self.aim(skip, self.code.len());
                self.block(depth + 1);
                skip = over_else;
            }
            self.aim(skip, self.code.len());
        }
    }

    /// A counting loop, with its test at the top as javac has it, or at the bottom as ecj does.
    fn repetition(&mut self, depth: u8) {
        let (counter, limit) = (FIRST_COUNTER + 2 * depth, FIRST_COUNTER + 2 * depth + 1);
        self.code.extend([0x03, 0x36, counter, 0x06, 0x36, limit]);
        let ends = [
            vec![0x07],
            vec![0x15, limit],
            [&self.arrays[self.random.usize(..3)][..], &[0xbe]].concat(),
            vec![0x05, 0x74, 0x74],
        ];
        let test = [vec![0x15, counter], self.random.choice(ends).unwrap()].concat();
        let (head, is_at_top) = (self.code.len(), self.random.bool());
        self.code.extend(test.iter().filter(|_| is_at_top));
        let forward = self.jump(if is_at_top { 0xa2 } else { 0xa7 });
        let body = self.code.len();
        self.block(depth + 1);
        if self.random.bool() {
            // As `continue` does.
            let ahead = self.jump(0xa7);
            self.aim(ahead, self.code.len());
        }
        self.code.extend([0x84, counter, 1]);
        if is_at_top {
            let back = self.jump(0xa7);
            self.aim(back, head);
            self.aim(forward, self.code.len());
        } else {
            self.aim(forward, self.code.len());
            self.code.extend(test);
            let back = self.jump(0xa1);
            self.aim(back, body);
        }
    }

    fn jump(&mut self, opcode: u8) -> usize {
        self.code.extend([opcode, 0, 0]);
        self.code.len() - 3
    }

    fn aim(&mut self, jump: usize, target: usize) {
        let offset = (target as i16 - jump as i16).to_be_bytes();
        self.code[jump + 1..jump + 3].copy_from_slice(&offset);
    }
}
