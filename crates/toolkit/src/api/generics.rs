//! Type parameters for the API's containers. Only compilers see them, so they cost a phone nothing,
//! and code that does without them compiles as before.

use crate::classes::Class;

/// A class, its generic type, and those of its methods by name.
type Generic = (&'static str, &'static str, &'static [[&'static str; 2]]);

pub const ONE_PARAMETER: &str = "<T:Ljava/lang/Object;>Ljava/lang/Object;";

const GENERICS: [Generic; 7] = [
    (
        "java/lang/Class",
        ONE_PARAMETER,
        &[["newInstance", "()TT;"]],
    ),
    (
        "java/lang/ref/Reference",
        ONE_PARAMETER,
        &[["get", "()TT;"]],
    ),
    (
        "java/lang/ref/WeakReference",
        "<T:Ljava/lang/Object;>Ljava/lang/ref/Reference<TT;>;",
        &[["<init>", "(TT;)V"]],
    ),
    (
        "java/util/Enumeration",
        ONE_PARAMETER,
        &[["nextElement", "()TT;"]],
    ),
    (
        "java/util/Hashtable",
        "<K:Ljava/lang/Object;V:Ljava/lang/Object;>Ljava/lang/Object;",
        &[
            ["elements", "()Ljava/util/Enumeration<TV;>;"],
            ["get", "(Ljava/lang/Object;)TV;"],
            ["keys", "()Ljava/util/Enumeration<TK;>;"],
            ["put", "(TK;TV;)TV;"],
            ["remove", "(Ljava/lang/Object;)TV;"],
        ],
    ),
    (
        "java/util/Stack",
        "<T:Ljava/lang/Object;>Ljava/util/Vector<TT;>;",
        &[["peek", "()TT;"], ["pop", "()TT;"], ["push", "(TT;)TT;"]],
    ),
    (
        "java/util/Vector",
        ONE_PARAMETER,
        &[
            ["addElement", "(TT;)V"],
            ["elementAt", "(I)TT;"],
            ["elements", "()Ljava/util/Enumeration<TT;>;"],
            ["firstElement", "()TT;"],
            ["insertElementAt", "(TT;I)V"],
            ["lastElement", "()TT;"],
            ["setElementAt", "(TT;I)V"],
        ],
    ),
];

/// Gives a class of the API the parameters that it has in Java SE, if any.
pub fn parameterize(class: &mut Class) {
    let Some((_, signature, methods)) = GENERICS.iter().find(|it| it.0 == class.name) else {
        return;
    };
    class.signature = Some((*signature).into());
    for member in &mut class.members {
        let method = methods.iter().find(|[name, _]| *name == member.name);
        member.signature = method.map(|[_, signature]| (*signature).into());
    }
}
