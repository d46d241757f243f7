//! What javac expects of any platform, and no phone has. Each use of it is later lowered, or
//! refused with its line, where javac itself would only crash.

use super::generics::{ONE_PARAMETER, parameterize};
use crate::classes::flag::{ABSTRACT, ANNOTATION, ENUM, INTERFACE, PUBLIC, STATIC, SUPER};
use crate::classes::{Class, Member, OBJECT, World};

const AUTO_CLOSEABLE: &str = "java/lang/AutoCloseable";

/// What `Support.close` can close, so that these may be the resource of a `try`.
const RESOURCES: [&str; 5] = [
    "java/io/InputStream",
    "java/io/OutputStream",
    "java/io/Reader",
    "java/io/Writer",
    "javax/microedition/io/Connection",
];

const BOXES: [(&str, char); 8] = [
    ("java/lang/Boolean", 'Z'),
    ("java/lang/Byte", 'B'),
    ("java/lang/Character", 'C'),
    ("java/lang/Double", 'D'),
    ("java/lang/Float", 'F'),
    ("java/lang/Integer", 'I'),
    ("java/lang/Long", 'J'),
    ("java/lang/Short", 'S'),
];

/// The API as javac is to see it.
pub fn added_to(api: &[Class], library: &World) -> Vec<Class> {
    let mut classes = api.to_vec();
    for class in &mut classes {
        parameterize(class);
        let name = &*class.name;
        if let Some((_, letter)) = BOXES.iter().find(|it| it.0 == name) {
            let value_of = format!("valueOf ({letter})L{name};");
            class.members.push(member(STATIC, &value_of));
        } else if RESOURCES.contains(&name) {
            class.interfaces.push(AUTO_CLOSEABLE.into());
        } else if name == "java/lang/Throwable" {
            (class.members).push(member(0, "addSuppressed (Ljava/lang/Throwable;)V"));
        } else if name == "java/lang/Class" {
            class.members.push(member(0, "desiredAssertionStatus ()Z"));
        }
    }
    classes.extend(library.get("java/lang/StringBuffer").map(string_builder));
    classes.extend(iteration_interfaces());
    classes.extend(annotations());
    classes.extend(helpers());
    classes.extend(for_enums_and_lambdas());
    classes
}

/// The interfaces behind `for (item : items)`. A jar that needs one carries a copy.
pub fn iteration_interfaces() -> [Class; 2] {
    let generic = |class| Class {
        signature: Some(ONE_PARAMETER.into()),
        ..class
    };
    let iterator = "iterator ()Ljava/util/Iterator; ()Ljava/util/Iterator<TT;>;";
    let next = "next ()Ljava/lang/Object; ()TT;";
    [
        generic(interface("java/lang/Iterable", &[iterator])),
        generic(interface("java/util/Iterator", &["hasNext ()Z", next])),
    ]
}

fn string_builder(buffer: &Class) -> Class {
    let mut builder = buffer.clone();
    builder.rename(&buffer.name, "java/lang/StringBuilder");
    builder.parent = Some(OBJECT.into());
    builder
}

fn helpers() -> [Class; 3] {
    let mut closeable = interface(AUTO_CLOSEABLE, &["close ()V"]);
    closeable.members[0].throws = vec!["java/lang/Exception".into()];
    let details = ["", "Ljava/lang/Object;", "Z", "C", "I", "J", "F", "D"];
    let constructors = details.map(|it| member(0, &format!("<init> ({it})V")));
    let require_non_null = "requireNonNull (Ljava/lang/Object;)Ljava/lang/Object; \
                            <T:Ljava/lang/Object;>(TT;)TT;";
    [
        closeable,
        class("java/lang/AssertionError", "java/lang/Error", constructors),
        class(
            "java/util/Objects",
            OBJECT,
            [member(STATIC, require_non_null)],
        ),
    ]
}

fn annotations() -> Vec<Class> {
    const BASE: &str = "java/lang/annotation/Annotation";
    let annotation = |name: &str, elements: &[&str]| Class {
        flags: PUBLIC | INTERFACE | ABSTRACT | ANNOTATION,
        interfaces: vec![BASE.into()],
        ..interface(&format!("java/lang/{name}"), elements)
    };
    let enumeration = |name: &str, constants: &str| {
        let name = format!("java/lang/annotation/{name}");
        let constant = |it| member(STATIC | ENUM, &format!("{it} L{name};"));
        Class {
            flags: PUBLIC | SUPER | ENUM,
            ..class(&name, "java/lang/Enum", constants.split(' ').map(constant))
        }
    };
    let retention = "value ()Ljava/lang/annotation/RetentionPolicy;";
    let target = "value ()[Ljava/lang/annotation/ElementType;";
    let targets = "TYPE FIELD METHOD PARAMETER CONSTRUCTOR LOCAL_VARIABLE ANNOTATION_TYPE PACKAGE \
                   TYPE_PARAMETER TYPE_USE";
    vec![
        interface(BASE, &[]),
        annotation("Deprecated", &[]),
        annotation("FunctionalInterface", &[]),
        annotation("Override", &[]),
        annotation("SafeVarargs", &[]),
        annotation("SuppressWarnings", &["value ()[Ljava/lang/String;"]),
        annotation("annotation/Documented", &[]),
        annotation("annotation/Retention", &[retention]),
        annotation("annotation/Target", &[target]),
        enumeration("RetentionPolicy", "SOURCE CLASS RUNTIME"),
        enumeration("ElementType", targets),
    ]
}

fn for_enums_and_lambdas() -> Vec<Class> {
    let value_of = "valueOf (Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/Enum;";
    let members = [
        member(0, "<init> (Ljava/lang/String;I)V"),
        member(0, "name ()Ljava/lang/String;"),
        member(0, "ordinal ()I"),
        member(STATIC, value_of),
    ];
    let metafactory = "metafactory (Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;\
                       Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodType;\
                       Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodType;)\
                       Ljava/lang/invoke/CallSite;";
    let alternative = "altMetafactory (Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;\
                       Ljava/lang/invoke/MethodType;[Ljava/lang/Object;)\
                       Ljava/lang/invoke/CallSite;";
    const VARARGS: u16 = 0x0080;
    let factories = [
        member(STATIC, metafactory),
        member(STATIC | VARARGS, alternative),
    ];
    let texts = "FunctionalInterfaceClass FunctionalInterfaceMethodName \
                 FunctionalInterfaceMethodSignature ImplClass ImplMethodName ImplMethodSignature";
    let getters = (texts
        .split(' ')
        .map(|it| format!("get{it} ()Ljava/lang/String;")))
    .chain(
        [
            "getImplMethodKind ()I",
            "getCapturedArg (I)Ljava/lang/Object;",
        ]
        .map(String::from),
    )
    .map(|it| member(0, &it));
    let mut classes = vec![
        Class {
            signature: Some(ONE_PARAMETER.into()),
            ..class("java/lang/Enum", OBJECT, members)
        },
        class("java/lang/NoSuchFieldError", "java/lang/Error", []),
        class("java/lang/invoke/LambdaMetafactory", OBJECT, factories),
        class("java/lang/invoke/SerializedLambda", OBJECT, getters),
    ];
    for name in "CallSite MethodHandle MethodHandles MethodHandles$Lookup MethodType".split(' ') {
        classes.push(class(&format!("java/lang/invoke/{name}"), OBJECT, []));
    }
    classes
}

fn class(name: &str, parent: &str, members: impl IntoIterator<Item = Member>) -> Class {
    Class {
        flags: PUBLIC | SUPER,
        name: name.into(),
        parent: Some(parent.into()),
        members: members.into_iter().collect(),
        ..Class::default()
    }
}

fn interface(name: &str, methods: &[&str]) -> Class {
    Class {
        flags: PUBLIC | INTERFACE | ABSTRACT,
        ..class(name, OBJECT, methods.iter().map(|it| member(ABSTRACT, it)))
    }
}

/// A public member, from its name, its descriptor and perhaps its generic type.
fn member(flags: u16, words: &str) -> Member {
    let mut words = words.split(' ').map(String::from);
    Member {
        flags: PUBLIC | flags,
        name: words.next().unwrap_or_default(),
        descriptor: words.next().unwrap_or_default(),
        signature: words.next(),
        ..Member::default()
    }
}
