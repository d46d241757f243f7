//! Just enough of a class file writer.

pub const STATIC: u16 = 0x0008;
pub const NATIVE: u16 = 0x0100;

/// Start, end and target, for any exception.
pub type Handler = [usize; 3];

#[derive(Default)]
pub struct ClassWriter {
    pool: Vec<Vec<u8>>,
    fields: Vec<Vec<u8>>,
    methods: Vec<Vec<u8>>,
}

fn short(value: usize) -> [u8; 2] {
    (value as u16).to_be_bytes()
}

fn counted(items: &[Vec<u8>]) -> Vec<u8> {
    [&short(items.len())[..], &items.concat()].concat()
}

impl ClassWriter {
    fn constant(&mut self, tag: u8, parts: &[&[u8]]) -> [u8; 2] {
        self.pool.push([&[tag][..], &parts.concat()].concat());
        short(self.pool.len())
    }

    fn text(&mut self, text: &str) -> [u8; 2] {
        self.constant(1, &[&short(text.len()), text.as_bytes()])
    }

    fn class(&mut self, name: &str) -> [u8; 2] {
        let name = self.text(name);
        self.constant(7, &[&name])
    }

    /// An instruction that names a class.
    pub fn on_class(&mut self, opcode: u8, name: &str) -> Vec<u8> {
        [&[opcode][..], &self.class(name)].concat()
    }

    /// An instruction that names a field or method.
    pub fn on_member(&mut self, opcode: u8, class: &str, name: &str, ty: &str) -> Vec<u8> {
        let (class, name, descriptor) = (self.class(class), self.text(name), self.text(ty));
        let name_and_type = self.constant(12, &[&name, &descriptor]);
        let tag = if ty.starts_with('(') { 10 } else { 9 };
        [
            &[opcode][..],
            &self.constant(tag, &[&class, &name_and_type]),
        ]
        .concat()
    }

    fn member(&mut self, flags: u16, name: &str, ty: &str, attributes: &[Vec<u8>]) -> Vec<u8> {
        let head = [flags.to_be_bytes(), self.text(name), self.text(ty)];
        [head.concat(), counted(attributes)].concat()
    }

    pub fn field(&mut self, flags: u16, name: &str, ty: &str) {
        let field = self.member(flags, name, ty, &[]);
        self.fields.push(field);
    }

    pub fn native(&mut self, name: &str, ty: &str) {
        let method = self.member(STATIC | NATIVE, name, ty, &[]);
        self.methods.push(method);
    }

    /// A static method. It declares no locals and no stack, which the machine must not mind.
    pub fn method(&mut self, name: &str, ty: &str, code: &[u8], handlers: &[Handler]) {
        let entry = |it: &Handler| [it[0], it[1], it[2], 0].map(short).concat();
        let handlers = counted(&handlers.iter().map(entry).collect::<Vec<_>>());
        let sized = |bytes: &[u8]| [&(bytes.len() as u32).to_be_bytes()[..], bytes].concat();
        let body = [&[0; 4][..], &sized(code), &handlers, &[0; 2]].concat();
        let attribute = [&self.text("Code")[..], &sized(&body)].concat();
        let method = self.member(STATIC, name, ty, &[attribute]);
        self.methods.push(method);
    }

    pub fn finish(mut self, name: &str, superclass: Option<&str>) -> Vec<u8> {
        let name = self.class(name);
        let superclass = superclass.map_or([0; 2], |it| self.class(it));
        let parts: [&[u8]; 10] = [
            &[0xca, 0xfe, 0xba, 0xbe, 0, 3, 0, 45],
            &short(self.pool.len() + 1),
            &self.pool.concat(),
            &[0, 0x21],
            &name,
            &superclass,
            &[0, 0],
            &counted(&self.fields),
            &counted(&self.methods),
            &[0, 0],
        ];
        parts.concat()
    }
}
