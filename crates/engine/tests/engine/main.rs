//! The engine, as small games see it.

mod drawing;
mod input;
mod saves;
mod tutorial;
mod widgets;

/// Declares a game from its fields, its update and, if it shows anything, its drawing.
macro_rules! game {
    ($name:ident { $($field:ident: $type:ty),* }
     |$game:ident, $cx:ident| $update:block $(|$screen:ident| $draw:block)?) => {
        #[derive(Debug, Default, serde::Serialize, serde::Deserialize)]
        struct $name { $($field: $type),* }

        impl Game for $name {
            const NAME: &str = stringify!($name);

            fn new(_: &mut Context) -> Self {
                Self::default()
            }

            fn update(&mut self, $cx: &mut Context) {
                let $game = self;
                $update
            }

            fn draw(&self, _screen: &mut Screen) {
                $(let $screen = _screen; $draw)?
            }
        }
    };
}
use game;
