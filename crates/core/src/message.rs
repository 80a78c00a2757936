//! Something to say to a user, as an id and arguments. The `i18n` crate has the words.

/// Something to say to a user, such as why a position cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: String,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value to put into a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Text, perhaps a user's. It is shortened and made safe to print.
    Text(String),
    /// A whole number.
    Number(i64),
    /// Another message.
    Message(Message),
}

/// Builds a [`Message`]: `message!("at-move", number = 3, problem = inner)`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

impl Message {
    /// Words of your own, which are the same in every language.
    pub fn text(words: impl Into<String>) -> Self {
        message!("verbatim", text = words.into())
    }

    /// The message with this id in the catalogue.
    #[doc(hidden)]
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// Fills in one of its variables.
    #[doc(hidden)]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Its id in the catalogue.
    #[doc(hidden)]
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The value of a variable, here or else in a message that this one holds.
    #[doc(hidden)]
    pub fn argument(&self, name: &str) -> Option<&Argument> {
        let own = self.arguments.iter().find(|&&(key, _)| key == name).map(|(_, value)| value);
        own.or_else(|| {
            self.arguments.iter().find_map(|(_, value)| match value {
                Argument::Message(inner) => inner.argument(name),
                _ => None,
            })
        })
    }

    /// Its variables.
    #[doc(hidden)]
    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }
}

macro_rules! arguments {
    ($($source:ty => |$value:ident| $argument:expr;)*) => {$(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )*};
}

arguments! {
    Message => |inner| Self::Message(inner);
    String => |words| Self::Text(words);
    &String => |words| Self::Text(words.clone());
    &str => |words| Self::Text(words.to_owned());
    char => |letter| Self::Text(letter.to_string());
    u32 => |number| Self::Number(number.into());
    u64 => |number| Self::Number(i64::try_from(number).unwrap_or(i64::MAX));
    usize => |number| Self::from(number as u64);
}
